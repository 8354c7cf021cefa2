--
-- PostgreSQL database dump
--

\restrict FBZeu9CA3gbeOYawkG53BVRojChSrpfzKZEMyUMChwa1Elp4Gd0Hmh7XnwsTpH0

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alias_moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alias_moves (
    id bigint NOT NULL,
    name text NOT NULL,
    alias text NOT NULL,
    version integer,
    previous_version integer,
    action text NOT NULL,
    job_id bigint,
    moved_at timestamp with time zone NOT NULL
);


--
-- Name: alias_history; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.alias_history AS
 SELECT alias_moves.id,
    alias_moves.name,
    alias_moves.alias,
    alias_moves.action,
    alias_moves.version,
    alias_moves.previous_version,
    alias_moves.job_id,
    alias_moves.moved_at
   FROM public.alias_moves;


--
-- Name: alias_moves_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.alias_moves_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: alias_moves_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.alias_moves_id_seq OWNED BY public.alias_moves.id;


--
-- Name: alias_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alias_records (
    name text NOT NULL,
    alias text NOT NULL,
    model_id bigint NOT NULL
);


--
-- Name: model_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_records (
    id bigint NOT NULL,
    name text NOT NULL,
    version integer,
    lease_until timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    job_id bigint,
    dataset_id bigint,
    seed bigint,
    uses_encoder boolean NOT NULL,
    feature_count integer NOT NULL,
    recipe json NOT NULL,
    CONSTRAINT model_records_draft CHECK (((version IS NULL) <> (lease_until IS NULL)))
);


--
-- Name: aliases; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.aliases AS
 SELECT a.name,
    a.alias,
    a.model_id,
    m.version
   FROM (public.alias_records a
     JOIN public.model_records m ON ((m.id = a.model_id)));


--
-- Name: job_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_parts (
    job_id bigint NOT NULL,
    number integer NOT NULL,
    stage integer NOT NULL,
    step text NOT NULL,
    state text NOT NULL,
    claims integer DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    share double precision NOT NULL,
    progress double precision DEFAULT '0'::double precision NOT NULL,
    worker text,
    lease_until timestamp with time zone,
    queued_at timestamp with time zone,
    rung_at timestamp with time zone,
    rings integer DEFAULT 0 NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    arguments json NOT NULL,
    output json,
    CONSTRAINT job_parts_state CHECK ((state = ANY (ARRAY['waiting'::text, 'queued'::text, 'running'::text, 'done'::text, 'dropped'::text])))
);


--
-- Name: job_setbacks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_setbacks (
    job_id bigint NOT NULL,
    number integer NOT NULL,
    claim integer NOT NULL,
    step text NOT NULL,
    worker text NOT NULL,
    outcome text NOT NULL,
    error text,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone NOT NULL
);


--
-- Name: attempts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.attempts AS
 SELECT job_setbacks.job_id,
    job_setbacks.number AS part,
    job_setbacks.claim AS attempt,
    job_setbacks.step,
    job_setbacks.worker,
    job_setbacks.outcome,
    job_setbacks.error,
    job_setbacks.started_at,
    job_setbacks.finished_at
   FROM public.job_setbacks
UNION ALL
 SELECT job_parts.job_id,
    job_parts.number AS part,
    job_parts.claims AS attempt,
    job_parts.step,
    job_parts.worker,
    job_parts.state AS outcome,
    NULL::text AS error,
    job_parts.started_at,
    job_parts.finished_at
   FROM public.job_parts
  WHERE (job_parts.state = ANY (ARRAY['running'::text, 'done'::text]));


--
-- Name: change_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.change_records (
    job_id bigint NOT NULL,
    "position" integer NOT NULL,
    external_id text,
    actual text,
    label text,
    rival_label text,
    probability double precision,
    rival_probability double precision,
    seen integer NOT NULL,
    part integer NOT NULL
);


--
-- Name: document_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.document_records (
    dataset_id bigint NOT NULL,
    "position" integer NOT NULL,
    external_id text,
    label text,
    metadata text,
    text text NOT NULL
);
ALTER TABLE ONLY public.document_records ALTER COLUMN text SET STORAGE EXTERNAL;


--
-- Name: job_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_records (
    id bigint NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    queue text NOT NULL,
    dataset_id bigint,
    model_id bigint,
    rival_id bigint,
    retry_of bigint,
    idempotency_key text,
    spec_digest bytea,
    time_limit double precision,
    created_at timestamp with time zone NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    error text,
    result json,
    recipe json,
    spec json NOT NULL,
    CONSTRAINT job_records_finished CHECK (((state = ANY (ARRAY['queued'::text, 'running'::text])) = (finished_at IS NULL))),
    CONSTRAINT job_records_result CHECK (((state = 'succeeded'::text) = (result IS NOT NULL))),
    CONSTRAINT job_records_state CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text])))
);


--
-- Name: changed_predictions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.changed_predictions AS
 SELECT r.job_id,
    r."position",
    r.external_id,
    COALESCE(r.external_id, (r."position")::text) AS id,
    d.text,
    r.actual,
    r.label,
    r.probability,
    r.rival_label,
    r.rival_probability,
    r.seen
   FROM ((public.change_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     JOIN public.document_records d ON (((d.dataset_id = j.dataset_id) AND (d."position" = r."position"))));


--
-- Name: class_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.class_records (
    job_id bigint NOT NULL,
    fold integer NOT NULL,
    label text NOT NULL,
    "precision" double precision,
    recall double precision,
    f1 double precision,
    support integer NOT NULL,
    part integer NOT NULL
);


--
-- Name: class_metrics; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.class_metrics AS
 SELECT r.job_id,
    NULLIF(r.fold, '-1'::integer) AS fold,
    r.label,
    r."precision",
    r.recall,
    r.f1,
    r.support
   FROM (public.class_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: comparison_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.comparison_records (
    job_id bigint NOT NULL,
    scope text NOT NULL,
    row_count integer NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    accuracy double precision,
    rival_accuracy double precision,
    difference double precision,
    low double precision,
    high double precision,
    p_value double precision,
    part integer NOT NULL
);


--
-- Name: comparisons; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.comparisons AS
 SELECT r.job_id,
    j.model_id,
    j.rival_id,
    j.dataset_id,
    r.scope,
    r.row_count,
    r.accuracy,
    r.rival_accuracy,
    r.difference,
    r.low,
    r.high,
    r.wins,
    r.losses,
    r.p_value
   FROM (public.comparison_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: confusion_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.confusion_records (
    job_id bigint NOT NULL,
    fold integer NOT NULL,
    cell integer NOT NULL,
    actual text NOT NULL,
    predicted text,
    row_count integer NOT NULL,
    part integer NOT NULL
);


--
-- Name: confusion; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.confusion AS
 SELECT r.job_id,
    NULLIF(r.fold, '-1'::integer) AS fold,
    r.actual,
    r.predicted,
    r.row_count
   FROM (public.confusion_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: curve_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.curve_records (
    job_id bigint NOT NULL,
    label text NOT NULL,
    threshold double precision NOT NULL,
    "precision" double precision,
    recall double precision,
    coverage double precision,
    part integer NOT NULL
);


--
-- Name: dataset_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dataset_records (
    id bigint NOT NULL,
    name text NOT NULL,
    version integer,
    lease_until timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    job_id bigint,
    row_count integer,
    character_count bigint,
    label_counts json,
    report json,
    CONSTRAINT dataset_records_draft CHECK (((version IS NULL) <> (lease_until IS NULL)))
);


--
-- Name: dataset_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.dataset_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: dataset_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.dataset_records_id_seq OWNED BY public.dataset_records.id;


--
-- Name: datasets; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.datasets AS
 SELECT dataset_records.id,
    dataset_records.name,
    dataset_records.version,
    dataset_records.row_count,
    (dataset_records.label_counts)::jsonb AS label_counts,
    (dataset_records.report)::jsonb AS report,
    dataset_records.created_at
   FROM public.dataset_records
  WHERE (dataset_records.version IS NOT NULL);


--
-- Name: documents; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.documents AS
 SELECT r.dataset_id,
    r."position",
    r.external_id,
    r.text,
    r.label,
    (r.metadata)::jsonb AS metadata
   FROM (public.document_records r
     JOIN public.dataset_records d ON (((d.id = r.dataset_id) AND (d.version IS NOT NULL))));


--
-- Name: prediction_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prediction_records (
    job_id bigint NOT NULL,
    "position" integer NOT NULL,
    external_id text,
    fold integer,
    actual text,
    label text,
    probability double precision NOT NULL,
    actual_probability double precision,
    probabilities text NOT NULL,
    explanation text,
    part integer NOT NULL
);


--
-- Name: explanations; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.explanations AS
 SELECT r.job_id,
    r."position",
    r.external_id,
    e.label,
    e.score,
    e.bias,
    c.rank,
    (c.value ->> 'feature'::text) AS feature,
    ((c.value ->> 'contribution'::text))::double precision AS contribution,
    (c.value -> 'spans'::text) AS spans
   FROM (((public.prediction_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     CROSS JOIN LATERAL jsonb_to_record((r.explanation)::jsonb) e(label text, score double precision, bias double precision, contributions jsonb))
     CROSS JOIN LATERAL jsonb_array_elements(e.contributions) WITH ORDINALITY c(value, rank))
  WHERE (r.explanation IS NOT NULL);


--
-- Name: feature_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feature_blocks (
    model_id bigint NOT NULL,
    block integer NOT NULL,
    features text NOT NULL
);
ALTER TABLE ONLY public.feature_blocks ALTER COLUMN features SET STORAGE EXTERNAL;


--
-- Name: fold_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fold_records (
    job_id bigint NOT NULL,
    fold integer NOT NULL,
    row_count integer NOT NULL,
    accuracy double precision,
    macro_f1 double precision,
    log_loss double precision,
    calibration_error double precision,
    coverage double precision,
    part integer NOT NULL
);


--
-- Name: fold_metrics; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.fold_metrics AS
 SELECT r.job_id,
    NULLIF(r.fold, '-1'::integer) AS fold,
    r.row_count,
    r.accuracy,
    r.macro_f1,
    r.log_loss,
    r.calibration_error,
    r.coverage
   FROM (public.fold_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: job_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.job_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: job_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.job_records_id_seq OWNED BY public.job_records.id;


--
-- Name: jobs; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.jobs AS
 SELECT j.id,
    j.kind,
    j.state,
        CASE
            WHEN (j.state = 'succeeded'::text) THEN (1.0)::double precision
            ELSE ( SELECT sum((p.share * p.progress)) AS sum
               FROM public.job_parts p
              WHERE (p.job_id = j.id))
        END AS progress,
    ( SELECT max(p.attempts) AS max
           FROM public.job_parts p
          WHERE (p.job_id = j.id)) AS attempts,
    j.error,
    (j.spec)::jsonb AS spec,
    (j.recipe)::jsonb AS recipe,
    (j.result)::jsonb AS result,
    j.queue,
    j.dataset_id,
    j.model_id,
    j.idempotency_key,
    j.retry_of,
    j.created_at,
    j.started_at,
    j.finished_at
   FROM public.job_records j;


--
-- Name: kanjo_identity; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kanjo_identity (
    id text NOT NULL
);


--
-- Name: kanjo_revision; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kanjo_revision (
    version_num character varying(32) NOT NULL
);


--
-- Name: leftovers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leftovers (
    owner text NOT NULL,
    owner_id bigint NOT NULL
);


--
-- Name: model_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_chunks (
    model_id bigint NOT NULL,
    "position" integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.model_chunks ALTER COLUMN data SET STORAGE EXTERNAL;


--
-- Name: model_labels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_labels (
    model_id bigint NOT NULL,
    "position" integer NOT NULL,
    label text NOT NULL,
    weight_column integer NOT NULL,
    sign integer NOT NULL,
    threshold double precision
);


--
-- Name: model_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.model_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: model_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.model_records_id_seq OWNED BY public.model_records.id;


--
-- Name: models; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.models AS
 SELECT model_records.id,
    model_records.name,
    model_records.version,
    model_records.job_id,
    model_records.dataset_id,
    (model_records.recipe)::jsonb AS recipe,
    model_records.seed,
    model_records.feature_count,
    model_records.created_at
   FROM public.model_records
  WHERE (model_records.version IS NOT NULL);


--
-- Name: name_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.name_versions (
    owner text NOT NULL,
    name text NOT NULL,
    last integer NOT NULL
);


--
-- Name: owed_replies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.owed_replies (
    message_id text NOT NULL,
    job_id bigint NOT NULL,
    reply_to text NOT NULL
);


--
-- Name: predictions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.predictions AS
 SELECT r.job_id,
    j.model_id,
    j.dataset_id,
    r."position",
    r.external_id,
    r.fold,
    r.actual,
    r.label,
    r.probability,
    (r.probabilities)::jsonb AS probabilities
   FROM (public.prediction_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: prepared_texts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prepared_texts (
    dataset_id bigint NOT NULL,
    preparation bigint NOT NULL,
    "position" integer NOT NULL,
    digest bytea NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.prepared_texts ALTER COLUMN data SET STORAGE EXTERNAL;


--
-- Name: reliability_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reliability_records (
    job_id bigint NOT NULL,
    bin double precision NOT NULL,
    row_count integer NOT NULL,
    mean_probability double precision,
    accuracy double precision,
    part integer NOT NULL
);


--
-- Name: reliability; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.reliability AS
 SELECT r.job_id,
    r.bin,
    r.row_count,
    r.mean_probability,
    r.accuracy
   FROM (public.reliability_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: suspect_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.suspect_labels AS
 SELECT r.job_id,
    j.dataset_id,
    row_number() OVER (PARTITION BY r.job_id ORDER BY r.actual_probability, r.probability DESC, r."position") AS rank,
    r."position",
    r.external_id,
    COALESCE(r.external_id, (r."position")::text) AS id,
    d.text,
    r.actual AS label,
    r.actual_probability AS label_probability,
    r.label AS suggested,
    r.probability AS suggested_probability
   FROM ((public.prediction_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     JOIN public.document_records d ON (((d.dataset_id = j.dataset_id) AND (d."position" = r."position"))))
  WHERE ((r.fold IS NOT NULL) AND (r.label <> r.actual));


--
-- Name: target_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.target_records (
    job_id bigint NOT NULL,
    label text NOT NULL,
    target double precision NOT NULL,
    answered integer NOT NULL,
    threshold double precision,
    "precision" double precision,
    recall double precision,
    best_precision double precision,
    part integer NOT NULL
);


--
-- Name: threshold_curve; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.threshold_curve AS
 SELECT r.job_id,
    r.label,
    r.threshold,
    r."precision",
    r.recall,
    r.coverage
   FROM (public.curve_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: thresholds; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.thresholds AS
 SELECT m.id AS model_id,
    m.job_id,
    l.label,
        CASE
            WHEN (l.threshold <= (1)::double precision) THEN l.threshold
            ELSE NULL::double precision
        END AS threshold,
    r.target,
    r.answered,
    r."precision",
    r.recall,
    r.best_precision
   FROM ((public.model_records m
     JOIN public.model_labels l ON (((l.model_id = m.id) AND (l.threshold IS NOT NULL))))
     LEFT JOIN public.target_records r ON (((r.job_id = m.job_id) AND (r.label = l.label))))
  WHERE (m.version IS NOT NULL);


--
-- Name: trial_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.trial_records (
    job_id bigint NOT NULL,
    trial integer NOT NULL,
    parent integer,
    change text,
    row_count integer NOT NULL,
    score double precision,
    accuracy double precision,
    macro_f1 double precision,
    log_loss double precision,
    seconds double precision,
    recipe text NOT NULL,
    part integer NOT NULL
);


--
-- Name: trials; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.trials AS
 SELECT r.job_id,
    r.trial,
    row_number() OVER (PARTITION BY r.job_id ORDER BY r.score DESC, r.log_loss, r.trial) AS rank,
    r.parent,
    r.change,
    r.score,
    r.accuracy,
    r.macro_f1,
    r.log_loss,
    r.row_count,
    r.seconds,
    (r.recipe)::jsonb AS recipe
   FROM (public.trial_records r
     JOIN public.job_records j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: weight_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.weight_blocks (
    model_id bigint NOT NULL,
    weight_column integer NOT NULL,
    block integer NOT NULL,
    weights text NOT NULL
);
ALTER TABLE ONLY public.weight_blocks ALTER COLUMN weights SET STORAGE EXTERNAL;


--
-- Name: weights; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.weights AS
 SELECT m.id AS model_id,
    l.label,
    json_array_elements_text((f.features)::json) AS feature,
    ((l.sign)::double precision * unnest((translate(b.weights, '[]'::text, '{}'::text))::double precision[])) AS weight
   FROM (((public.model_records m
     JOIN public.model_labels l ON ((l.model_id = m.id)))
     JOIN public.weight_blocks b ON (((b.model_id = m.id) AND (b.weight_column = l.weight_column))))
     JOIN public.feature_blocks f ON (((f.model_id = m.id) AND (f.block = b.block))))
  WHERE (m.version IS NOT NULL);


--
-- Name: worker_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.worker_records (
    name text NOT NULL,
    embedded boolean NOT NULL,
    slots integer NOT NULL,
    queues json NOT NULL,
    started_at timestamp with time zone NOT NULL,
    alive_until timestamp with time zone NOT NULL
);


--
-- Name: alias_moves id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alias_moves ALTER COLUMN id SET DEFAULT nextval('public.alias_moves_id_seq'::regclass);


--
-- Name: dataset_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dataset_records ALTER COLUMN id SET DEFAULT nextval('public.dataset_records_id_seq'::regclass);


--
-- Name: job_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_records ALTER COLUMN id SET DEFAULT nextval('public.job_records_id_seq'::regclass);


--
-- Name: model_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_records ALTER COLUMN id SET DEFAULT nextval('public.model_records_id_seq'::regclass);


--
-- Data for Name: alias_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alias_moves (id, name, alias, version, previous_version, action, job_id, moved_at) FROM stdin;
1	default	live	1	\N	promote	6	2027-01-02 08:30:18.76856+00
\.


--
-- Data for Name: alias_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alias_records (name, alias, model_id) FROM stdin;
default	live	1
\.


--
-- Data for Name: change_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.change_records (job_id, "position", external_id, actual, label, rival_label, probability, rival_probability, seen, part) FROM stdin;
10	0	en-001	positive	positive	mixed	0.88616893	0.66731343	1	1
\.


--
-- Data for Name: class_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.class_records (job_id, fold, label, "precision", recall, f1, support, part) FROM stdin;
7	1	negative	0.25	0.14285714285714285	0.18181818181818182	7	2
7	1	positive	0.45454545454545453	0.625	0.5263157894736842	8	2
7	0	negative	0.42857142857142855	0.375	0.4	8	1
7	0	positive	0.375	0.42857142857142855	0.4	7	1
8	-1	negative	0.75	1	0.8571428571428571	3	3
8	-1	positive	1	0.6666666666666666	0.8	3	3
9	0	negative	0.42857142857142855	0.375	0.4	8	1
9	0	positive	0.375	0.42857142857142855	0.4	7	1
9	1	negative	0.25	0.14285714285714285	0.18181818181818182	7	2
9	1	positive	0.45454545454545453	0.625	0.5263157894736842	8	2
\.


--
-- Data for Name: comparison_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.comparison_records (job_id, scope, row_count, wins, losses, accuracy, rival_accuracy, difference, low, high, p_value, part) FROM stdin;
10	all	30	1	0	1	0.9666666666666667	0.03333333333333333	-0.040872797540369724	0.10337279754036972	0.25	2
\.


--
-- Data for Name: confusion_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.confusion_records (job_id, fold, cell, actual, predicted, row_count, part) FROM stdin;
7	1	0	negative	negative	1	2
7	1	1	negative	positive	6	2
7	1	2	positive	negative	3	2
7	1	3	positive	positive	5	2
7	0	0	negative	negative	3	1
7	0	1	negative	positive	5	1
7	0	2	positive	negative	4	1
7	0	3	positive	positive	3	1
8	-1	0	negative	negative	3	3
8	-1	1	positive	negative	1	3
8	-1	2	positive	positive	2	3
9	0	0	negative	negative	3	1
9	0	1	negative	positive	5	1
9	0	2	positive	negative	4	1
9	0	3	positive	positive	3	1
9	1	0	negative	negative	1	2
9	1	1	negative	positive	6	2
9	1	2	positive	negative	3	2
9	1	3	positive	positive	5	2
\.


--
-- Data for Name: curve_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.curve_records (job_id, label, threshold, "precision", recall, coverage, part) FROM stdin;
7	negative	0	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.01	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.02	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.03	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.04	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.05	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.06	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.07	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.08	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.09	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.1	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.11	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.12	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.13	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.14	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.15	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.16	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.17	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.18	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.19	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.2	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.21	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.22	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.23	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.24	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.25	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.26	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.27	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.28	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.29	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.3	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.31	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.32	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.33	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.34	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.35	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.36	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.37	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.38	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.39	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.4	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.41	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.42	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.43	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.44	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.45	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.46	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.47	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.48	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.49	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.5	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.51	0.36363636363636365	0.26666666666666666	1	3
7	negative	0.52	0.4	0.26666666666666666	0.9333333333333333	3
7	negative	0.53	0.2857142857142857	0.13333333333333333	0.8333333333333334	3
7	negative	0.54	0.4	0.13333333333333333	0.7666666666666667	3
7	negative	0.55	0	0	0.5666666666666667	3
7	negative	0.56	0	0	0.5666666666666667	3
7	negative	0.57	0	0	0.5	3
7	negative	0.58	0	0	0.43333333333333335	3
7	negative	0.59	0	0	0.26666666666666666	3
7	negative	0.6	0	0	0.23333333333333334	3
7	negative	0.61	\N	0	0.2	3
7	negative	0.62	\N	0	0.13333333333333333	3
7	negative	0.63	\N	0	0.1	3
7	negative	0.64	\N	0	0.06666666666666667	3
7	negative	0.65	\N	0	0.06666666666666667	3
7	negative	0.66	\N	0	0.03333333333333333	3
7	negative	0.67	\N	0	0.03333333333333333	3
7	negative	0.68	\N	0	0	3
7	negative	0.69	\N	0	0	3
7	negative	0.7	\N	0	0	3
7	negative	0.71	\N	0	0	3
7	negative	0.72	\N	0	0	3
7	negative	0.73	\N	0	0	3
7	negative	0.74	\N	0	0	3
7	negative	0.75	\N	0	0	3
7	negative	0.76	\N	0	0	3
7	negative	0.77	\N	0	0	3
7	negative	0.78	\N	0	0	3
7	negative	0.79	\N	0	0	3
7	negative	0.8	\N	0	0	3
7	negative	0.81	\N	0	0	3
7	negative	0.82	\N	0	0	3
7	negative	0.83	\N	0	0	3
7	negative	0.84	\N	0	0	3
7	negative	0.85	\N	0	0	3
7	negative	0.86	\N	0	0	3
7	negative	0.87	\N	0	0	3
7	negative	0.88	\N	0	0	3
7	negative	0.89	\N	0	0	3
7	negative	0.9	\N	0	0	3
7	negative	0.91	\N	0	0	3
7	negative	0.92	\N	0	0	3
7	negative	0.93	\N	0	0	3
7	negative	0.94	\N	0	0	3
7	negative	0.95	\N	0	0	3
7	negative	0.96	\N	0	0	3
7	negative	0.97	\N	0	0	3
7	negative	0.98	\N	0	0	3
7	negative	0.99	\N	0	0	3
7	negative	1	\N	0	0	3
7	positive	0	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.01	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.02	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.03	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.04	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.05	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.06	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.07	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.08	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.09	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.1	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.11	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.12	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.13	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.14	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.15	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.16	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.17	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.18	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.19	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.2	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.21	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.22	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.23	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.24	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.25	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.26	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.27	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.28	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.29	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.3	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.31	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.32	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.33	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.34	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.35	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.36	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.37	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.38	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.39	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.4	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.41	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.42	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.43	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.44	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.45	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.46	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.47	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.48	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.49	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.5	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.51	0.42105263157894735	0.5333333333333333	1	3
7	positive	0.52	0.3888888888888889	0.4666666666666667	0.9333333333333333	3
7	positive	0.53	0.3888888888888889	0.4666666666666667	0.8333333333333334	3
7	positive	0.54	0.3888888888888889	0.4666666666666667	0.7666666666666667	3
7	positive	0.55	0.35714285714285715	0.3333333333333333	0.5666666666666667	3
7	positive	0.56	0.35714285714285715	0.3333333333333333	0.5666666666666667	3
7	positive	0.57	0.3076923076923077	0.26666666666666666	0.5	3
7	positive	0.58	0.2727272727272727	0.2	0.43333333333333335	3
7	positive	0.59	0.42857142857142855	0.2	0.26666666666666666	3
7	positive	0.6	0.3333333333333333	0.13333333333333333	0.23333333333333334	3
7	positive	0.61	0.3333333333333333	0.13333333333333333	0.2	3
7	positive	0.62	0.5	0.13333333333333333	0.13333333333333333	3
7	positive	0.63	0.6666666666666666	0.13333333333333333	0.1	3
7	positive	0.64	0.5	0.06666666666666667	0.06666666666666667	3
7	positive	0.65	0.5	0.06666666666666667	0.06666666666666667	3
7	positive	0.66	0	0	0.03333333333333333	3
7	positive	0.67	0	0	0.03333333333333333	3
7	positive	0.68	\N	0	0	3
7	positive	0.69	\N	0	0	3
7	positive	0.7	\N	0	0	3
7	positive	0.71	\N	0	0	3
7	positive	0.72	\N	0	0	3
7	positive	0.73	\N	0	0	3
7	positive	0.74	\N	0	0	3
7	positive	0.75	\N	0	0	3
7	positive	0.76	\N	0	0	3
7	positive	0.77	\N	0	0	3
7	positive	0.78	\N	0	0	3
7	positive	0.79	\N	0	0	3
7	positive	0.8	\N	0	0	3
7	positive	0.81	\N	0	0	3
7	positive	0.82	\N	0	0	3
7	positive	0.83	\N	0	0	3
7	positive	0.84	\N	0	0	3
7	positive	0.85	\N	0	0	3
7	positive	0.86	\N	0	0	3
7	positive	0.87	\N	0	0	3
7	positive	0.88	\N	0	0	3
7	positive	0.89	\N	0	0	3
7	positive	0.9	\N	0	0	3
7	positive	0.91	\N	0	0	3
7	positive	0.92	\N	0	0	3
7	positive	0.93	\N	0	0	3
7	positive	0.94	\N	0	0	3
7	positive	0.95	\N	0	0	3
7	positive	0.96	\N	0	0	3
7	positive	0.97	\N	0	0	3
7	positive	0.98	\N	0	0	3
7	positive	0.99	\N	0	0	3
7	positive	1	\N	0	0	3
8	negative	0	0.75	1	1	3
8	negative	0.01	0.75	1	1	3
8	negative	0.02	0.75	1	1	3
8	negative	0.03	0.75	1	1	3
8	negative	0.04	0.75	1	1	3
8	negative	0.05	0.75	1	1	3
8	negative	0.06	0.75	1	1	3
8	negative	0.07	0.75	1	1	3
8	negative	0.08	0.75	1	1	3
8	negative	0.09	0.75	1	1	3
8	negative	0.1	0.75	1	1	3
8	negative	0.11	0.75	1	1	3
8	negative	0.12	0.75	1	1	3
8	negative	0.13	0.75	1	1	3
8	negative	0.14	0.75	1	1	3
8	negative	0.15	0.75	1	1	3
8	negative	0.16	0.75	1	1	3
8	negative	0.17	0.75	1	1	3
8	negative	0.18	0.75	1	1	3
8	negative	0.19	0.75	1	1	3
8	negative	0.2	0.75	1	1	3
8	negative	0.21	0.75	1	1	3
8	negative	0.22	0.75	1	1	3
8	negative	0.23	0.75	1	1	3
8	negative	0.24	0.75	1	1	3
8	negative	0.25	0.75	1	1	3
8	negative	0.26	0.75	1	1	3
8	negative	0.27	0.75	1	1	3
8	negative	0.28	0.75	1	1	3
8	negative	0.29	0.75	1	1	3
8	negative	0.3	0.75	1	1	3
8	negative	0.31	0.75	1	1	3
8	negative	0.32	0.75	1	1	3
8	negative	0.33	0.75	1	1	3
8	negative	0.34	0.75	1	1	3
8	negative	0.35	0.75	1	1	3
8	negative	0.36	0.75	1	1	3
8	negative	0.37	0.75	1	1	3
8	negative	0.38	0.75	1	1	3
8	negative	0.39	0.75	1	1	3
8	negative	0.4	0.75	1	1	3
8	negative	0.41	0.75	1	1	3
8	negative	0.42	0.75	1	1	3
8	negative	0.43	0.75	1	1	3
8	negative	0.44	0.75	1	1	3
8	negative	0.45	0.75	1	1	3
8	negative	0.46	0.75	1	1	3
8	negative	0.47	0.75	1	1	3
8	negative	0.48	0.75	1	1	3
8	negative	0.49	0.75	1	1	3
8	negative	0.5	0.75	1	1	3
8	negative	0.51	1	1	0.8333333333333334	3
8	negative	0.52	1	1	0.8333333333333334	3
8	negative	0.53	1	1	0.8333333333333334	3
8	negative	0.54	1	1	0.6666666666666666	3
8	negative	0.55	1	0.6666666666666666	0.3333333333333333	3
8	negative	0.56	\N	0	0	3
8	negative	0.57	\N	0	0	3
8	negative	0.58	\N	0	0	3
8	negative	0.59	\N	0	0	3
8	negative	0.6	\N	0	0	3
8	negative	0.61	\N	0	0	3
8	negative	0.62	\N	0	0	3
8	negative	0.63	\N	0	0	3
8	negative	0.64	\N	0	0	3
8	negative	0.65	\N	0	0	3
8	negative	0.66	\N	0	0	3
8	negative	0.67	\N	0	0	3
8	negative	0.68	\N	0	0	3
8	negative	0.69	\N	0	0	3
8	negative	0.7	\N	0	0	3
8	negative	0.71	\N	0	0	3
8	negative	0.72	\N	0	0	3
8	negative	0.73	\N	0	0	3
8	negative	0.74	\N	0	0	3
8	negative	0.75	\N	0	0	3
8	negative	0.76	\N	0	0	3
8	negative	0.77	\N	0	0	3
8	negative	0.78	\N	0	0	3
8	negative	0.79	\N	0	0	3
8	negative	0.8	\N	0	0	3
8	negative	0.81	\N	0	0	3
8	negative	0.82	\N	0	0	3
8	negative	0.83	\N	0	0	3
8	negative	0.84	\N	0	0	3
8	negative	0.85	\N	0	0	3
8	negative	0.86	\N	0	0	3
8	negative	0.87	\N	0	0	3
8	negative	0.88	\N	0	0	3
8	negative	0.89	\N	0	0	3
8	negative	0.9	\N	0	0	3
8	negative	0.91	\N	0	0	3
8	negative	0.92	\N	0	0	3
8	negative	0.93	\N	0	0	3
8	negative	0.94	\N	0	0	3
8	negative	0.95	\N	0	0	3
8	negative	0.96	\N	0	0	3
8	negative	0.97	\N	0	0	3
8	negative	0.98	\N	0	0	3
8	negative	0.99	\N	0	0	3
8	negative	1	\N	0	0	3
8	positive	0	1	0.6666666666666666	1	3
8	positive	0.01	1	0.6666666666666666	1	3
8	positive	0.02	1	0.6666666666666666	1	3
8	positive	0.03	1	0.6666666666666666	1	3
8	positive	0.04	1	0.6666666666666666	1	3
8	positive	0.05	1	0.6666666666666666	1	3
8	positive	0.06	1	0.6666666666666666	1	3
8	positive	0.07	1	0.6666666666666666	1	3
8	positive	0.08	1	0.6666666666666666	1	3
8	positive	0.09	1	0.6666666666666666	1	3
8	positive	0.1	1	0.6666666666666666	1	3
8	positive	0.11	1	0.6666666666666666	1	3
8	positive	0.12	1	0.6666666666666666	1	3
8	positive	0.13	1	0.6666666666666666	1	3
8	positive	0.14	1	0.6666666666666666	1	3
8	positive	0.15	1	0.6666666666666666	1	3
8	positive	0.16	1	0.6666666666666666	1	3
8	positive	0.17	1	0.6666666666666666	1	3
8	positive	0.18	1	0.6666666666666666	1	3
8	positive	0.19	1	0.6666666666666666	1	3
8	positive	0.2	1	0.6666666666666666	1	3
8	positive	0.21	1	0.6666666666666666	1	3
8	positive	0.22	1	0.6666666666666666	1	3
8	positive	0.23	1	0.6666666666666666	1	3
8	positive	0.24	1	0.6666666666666666	1	3
8	positive	0.25	1	0.6666666666666666	1	3
8	positive	0.26	1	0.6666666666666666	1	3
8	positive	0.27	1	0.6666666666666666	1	3
8	positive	0.28	1	0.6666666666666666	1	3
8	positive	0.29	1	0.6666666666666666	1	3
8	positive	0.3	1	0.6666666666666666	1	3
8	positive	0.31	1	0.6666666666666666	1	3
8	positive	0.32	1	0.6666666666666666	1	3
8	positive	0.33	1	0.6666666666666666	1	3
8	positive	0.34	1	0.6666666666666666	1	3
8	positive	0.35	1	0.6666666666666666	1	3
8	positive	0.36	1	0.6666666666666666	1	3
8	positive	0.37	1	0.6666666666666666	1	3
8	positive	0.38	1	0.6666666666666666	1	3
8	positive	0.39	1	0.6666666666666666	1	3
8	positive	0.4	1	0.6666666666666666	1	3
8	positive	0.41	1	0.6666666666666666	1	3
8	positive	0.42	1	0.6666666666666666	1	3
8	positive	0.43	1	0.6666666666666666	1	3
8	positive	0.44	1	0.6666666666666666	1	3
8	positive	0.45	1	0.6666666666666666	1	3
8	positive	0.46	1	0.6666666666666666	1	3
8	positive	0.47	1	0.6666666666666666	1	3
8	positive	0.48	1	0.6666666666666666	1	3
8	positive	0.49	1	0.6666666666666666	1	3
8	positive	0.5	1	0.6666666666666666	1	3
8	positive	0.51	1	0.6666666666666666	0.8333333333333334	3
8	positive	0.52	1	0.6666666666666666	0.8333333333333334	3
8	positive	0.53	1	0.6666666666666666	0.8333333333333334	3
8	positive	0.54	1	0.3333333333333333	0.6666666666666666	3
8	positive	0.55	\N	0	0.3333333333333333	3
8	positive	0.56	\N	0	0	3
8	positive	0.57	\N	0	0	3
8	positive	0.58	\N	0	0	3
8	positive	0.59	\N	0	0	3
8	positive	0.6	\N	0	0	3
8	positive	0.61	\N	0	0	3
8	positive	0.62	\N	0	0	3
8	positive	0.63	\N	0	0	3
8	positive	0.64	\N	0	0	3
8	positive	0.65	\N	0	0	3
8	positive	0.66	\N	0	0	3
8	positive	0.67	\N	0	0	3
8	positive	0.68	\N	0	0	3
8	positive	0.69	\N	0	0	3
8	positive	0.7	\N	0	0	3
8	positive	0.71	\N	0	0	3
8	positive	0.72	\N	0	0	3
8	positive	0.73	\N	0	0	3
8	positive	0.74	\N	0	0	3
8	positive	0.75	\N	0	0	3
8	positive	0.76	\N	0	0	3
8	positive	0.77	\N	0	0	3
8	positive	0.78	\N	0	0	3
8	positive	0.79	\N	0	0	3
8	positive	0.8	\N	0	0	3
8	positive	0.81	\N	0	0	3
8	positive	0.82	\N	0	0	3
8	positive	0.83	\N	0	0	3
8	positive	0.84	\N	0	0	3
8	positive	0.85	\N	0	0	3
8	positive	0.86	\N	0	0	3
8	positive	0.87	\N	0	0	3
8	positive	0.88	\N	0	0	3
8	positive	0.89	\N	0	0	3
8	positive	0.9	\N	0	0	3
8	positive	0.91	\N	0	0	3
8	positive	0.92	\N	0	0	3
8	positive	0.93	\N	0	0	3
8	positive	0.94	\N	0	0	3
8	positive	0.95	\N	0	0	3
8	positive	0.96	\N	0	0	3
8	positive	0.97	\N	0	0	3
8	positive	0.98	\N	0	0	3
8	positive	0.99	\N	0	0	3
8	positive	1	\N	0	0	3
9	negative	0	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.01	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.02	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.03	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.04	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.05	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.06	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.07	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.08	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.09	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.1	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.11	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.12	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.13	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.14	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.15	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.16	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.17	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.18	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.19	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.2	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.21	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.22	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.23	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.24	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.25	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.26	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.27	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.28	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.29	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.3	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.31	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.32	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.33	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.34	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.35	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.36	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.37	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.38	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.39	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.4	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.41	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.42	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.43	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.44	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.45	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.46	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.47	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.48	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.49	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.5	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.51	0.36363636363636365	0.26666666666666666	1	3
9	negative	0.52	0.4	0.26666666666666666	0.9333333333333333	3
9	negative	0.53	0.2857142857142857	0.13333333333333333	0.8333333333333334	3
9	negative	0.54	0.4	0.13333333333333333	0.7666666666666667	3
9	negative	0.55	0	0	0.5666666666666667	3
9	negative	0.56	0	0	0.5666666666666667	3
9	negative	0.57	0	0	0.5	3
9	negative	0.58	0	0	0.43333333333333335	3
9	negative	0.59	0	0	0.26666666666666666	3
9	negative	0.6	0	0	0.23333333333333334	3
9	negative	0.61	\N	0	0.2	3
9	negative	0.62	\N	0	0.13333333333333333	3
9	negative	0.63	\N	0	0.1	3
9	negative	0.64	\N	0	0.06666666666666667	3
9	negative	0.65	\N	0	0.06666666666666667	3
9	negative	0.66	\N	0	0.03333333333333333	3
9	negative	0.67	\N	0	0.03333333333333333	3
9	negative	0.68	\N	0	0	3
9	negative	0.69	\N	0	0	3
9	negative	0.7	\N	0	0	3
9	negative	0.71	\N	0	0	3
9	negative	0.72	\N	0	0	3
9	negative	0.73	\N	0	0	3
9	negative	0.74	\N	0	0	3
9	negative	0.75	\N	0	0	3
9	negative	0.76	\N	0	0	3
9	negative	0.77	\N	0	0	3
9	negative	0.78	\N	0	0	3
9	negative	0.79	\N	0	0	3
9	negative	0.8	\N	0	0	3
9	negative	0.81	\N	0	0	3
9	negative	0.82	\N	0	0	3
9	negative	0.83	\N	0	0	3
9	negative	0.84	\N	0	0	3
9	negative	0.85	\N	0	0	3
9	negative	0.86	\N	0	0	3
9	negative	0.87	\N	0	0	3
9	negative	0.88	\N	0	0	3
9	negative	0.89	\N	0	0	3
9	negative	0.9	\N	0	0	3
9	negative	0.91	\N	0	0	3
9	negative	0.92	\N	0	0	3
9	negative	0.93	\N	0	0	3
9	negative	0.94	\N	0	0	3
9	negative	0.95	\N	0	0	3
9	negative	0.96	\N	0	0	3
9	negative	0.97	\N	0	0	3
9	negative	0.98	\N	0	0	3
9	negative	0.99	\N	0	0	3
9	negative	1	\N	0	0	3
9	positive	0	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.01	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.02	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.03	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.04	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.05	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.06	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.07	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.08	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.09	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.1	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.11	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.12	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.13	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.14	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.15	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.16	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.17	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.18	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.19	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.2	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.21	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.22	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.23	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.24	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.25	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.26	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.27	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.28	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.29	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.3	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.31	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.32	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.33	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.34	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.35	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.36	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.37	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.38	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.39	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.4	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.41	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.42	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.43	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.44	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.45	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.46	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.47	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.48	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.49	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.5	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.51	0.42105263157894735	0.5333333333333333	1	3
9	positive	0.52	0.3888888888888889	0.4666666666666667	0.9333333333333333	3
9	positive	0.53	0.3888888888888889	0.4666666666666667	0.8333333333333334	3
9	positive	0.54	0.3888888888888889	0.4666666666666667	0.7666666666666667	3
9	positive	0.55	0.35714285714285715	0.3333333333333333	0.5666666666666667	3
9	positive	0.56	0.35714285714285715	0.3333333333333333	0.5666666666666667	3
9	positive	0.57	0.3076923076923077	0.26666666666666666	0.5	3
9	positive	0.58	0.2727272727272727	0.2	0.43333333333333335	3
9	positive	0.59	0.42857142857142855	0.2	0.26666666666666666	3
9	positive	0.6	0.3333333333333333	0.13333333333333333	0.23333333333333334	3
9	positive	0.61	0.3333333333333333	0.13333333333333333	0.2	3
9	positive	0.62	0.5	0.13333333333333333	0.13333333333333333	3
9	positive	0.63	0.6666666666666666	0.13333333333333333	0.1	3
9	positive	0.64	0.5	0.06666666666666667	0.06666666666666667	3
9	positive	0.65	0.5	0.06666666666666667	0.06666666666666667	3
9	positive	0.66	0	0	0.03333333333333333	3
9	positive	0.67	0	0	0.03333333333333333	3
9	positive	0.68	\N	0	0	3
9	positive	0.69	\N	0	0	3
9	positive	0.7	\N	0	0	3
9	positive	0.71	\N	0	0	3
9	positive	0.72	\N	0	0	3
9	positive	0.73	\N	0	0	3
9	positive	0.74	\N	0	0	3
9	positive	0.75	\N	0	0	3
9	positive	0.76	\N	0	0	3
9	positive	0.77	\N	0	0	3
9	positive	0.78	\N	0	0	3
9	positive	0.79	\N	0	0	3
9	positive	0.8	\N	0	0	3
9	positive	0.81	\N	0	0	3
9	positive	0.82	\N	0	0	3
9	positive	0.83	\N	0	0	3
9	positive	0.84	\N	0	0	3
9	positive	0.85	\N	0	0	3
9	positive	0.86	\N	0	0	3
9	positive	0.87	\N	0	0	3
9	positive	0.88	\N	0	0	3
9	positive	0.89	\N	0	0	3
9	positive	0.9	\N	0	0	3
9	positive	0.91	\N	0	0	3
9	positive	0.92	\N	0	0	3
9	positive	0.93	\N	0	0	3
9	positive	0.94	\N	0	0	3
9	positive	0.95	\N	0	0	3
9	positive	0.96	\N	0	0	3
9	positive	0.97	\N	0	0	3
9	positive	0.98	\N	0	0	3
9	positive	0.99	\N	0	0	3
9	positive	1	\N	0	0	3
\.


--
-- Data for Name: dataset_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dataset_records (id, name, version, lease_until, created_at, job_id, row_count, character_count, label_counts, report) FROM stdin;
1	reviews	1	\N	2027-01-02 08:30:16.527591+00	\N	30	1125	{"positive":15,"negative":15}	{"rows":30,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":30,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"positive":15,"negative":15},"unlabelled":0,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[]}
2	reviews	2	\N	2027-01-02 08:30:17.800753+00	1	30	1125	{"negative":15,"positive":14,"mixed":1}	{"corrected_from":"reviews:1","corrected":1}
\.


--
-- Data for Name: document_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.document_records (dataset_id, "position", external_id, label, metadata, text) FROM stdin;
1	0	en-001	positive	{"product":"toys"}	A bit noisy, but the baby is so happy that I don't mind.
1	1	en-002	negative	{"product":"garden"}	Flimsy frame that folded in a light breeze. Terrible.
1	2	en-003	positive	{"product":"garden"}	Love this feeder, we had finches within a day.
1	3	en-004	negative	{"product":"garden"}	Trimmer battery is dead in eight minutes, so I returned it.
1	4	en-005	negative	{"product":"toys"}	My son was excited, but the track is so flimsy it collapses every lap.
1	5	en-006	negative	{"product":"electronics"}	The cable doesn't work unless you hold it at an angle.
1	6	en-007	positive	{"product":"furniture"}	Two house moves later, this bed frame is still silent and solid.
1	7	en-008	positive	{"product":"kitchen"}	These containers don't leak, even with soup sideways in my bag. Excellent.
1	8	en-009	positive	{"product":"headphones"}	Clear calls, easy controls, great fit.
1	9	en-010	negative	{"product":"toys"}	Slime arrived dried solid. Total waste.
1	10	en-011	negative	{"product":"shoes"}	No support whatsoever, like walking on cardboard. Waste of money.
1	11	en-012	positive	{"product":"toys"}	Easy to learn and fun for the whole family.
1	12	en-013	positive	{"product":"kitchen"}	Works well and takes up hardly any counter space.
1	13	en-014	negative	{"product":"kitchen"}	The motor stopped working on my third smoothie.
1	14	en-015	negative	{"product":"clothing"}	Shrank two sizes in a cold wash. What a waste.
1	15	ja-001	positive	{"product":"キッチン用品"}	切れ味が良く、千切りが楽しくなりました。
1	16	ja-002	positive	{"product":"おもちゃ"}	遊びながらひらがなを覚えました。3歳前後の子におすすめ。
1	17	ja-003	positive	{"product":"おもちゃ"}	塗装が丁寧で、細部までよくできている。
1	18	ja-004	positive	{"product":"化粧品"}	もう何本目かわからないくらいリピートしてます。
1	19	ja-005	negative	{"product":"衣類"}	生地がﾍﾟﾗﾍﾟﾗで安っぽい｡
1	20	ja-006	negative	{"product":"化粧品"}	1本使い切っても効果なし。期待外れです。
1	21	ja-007	positive	{"product":"本"}	亡き祖母を思い出して涙が止まりませんでした。良い本です。
1	22	ja-008	negative	{"product":"家電"}	安物買いの銭失いでした。ゴミをほとんど吸わない。
1	23	ja-009	negative	{"product":"化粧品"}	伸びが悪くてムラになります😞
1	24	ja-010	negative	{"product":"衣類"}	画像ではベージュ、届いたのはどう見ても黄色。がっかり。
1	25	ja-011	negative	{"product":"家電"}	焦げたような臭いがして、怖くて使えません。
1	26	ja-012	positive	{"product":"食品"}	個包装なので職場で配るのに便利でした。
1	27	ja-013	positive	{"product":"靴・バッグ"}	部活で毎日使っていますが丈夫です。
1	28	ja-014	positive	{"product":"衣類"}	敏感肌の息子も嫌がらずに着てくれます。買ってよかった。
1	29	ja-015	negative	{"product":"本"}	誤植が多すぎて参考書としては使えません。
2	0	en-001	mixed	{"product":"toys"}	A bit noisy, but the baby is so happy that I don't mind.
2	1	en-002	negative	{"product":"garden"}	Flimsy frame that folded in a light breeze. Terrible.
2	2	en-003	positive	{"product":"garden"}	Love this feeder, we had finches within a day.
2	3	en-004	negative	{"product":"garden"}	Trimmer battery is dead in eight minutes, so I returned it.
2	4	en-005	negative	{"product":"toys"}	My son was excited, but the track is so flimsy it collapses every lap.
2	5	en-006	negative	{"product":"electronics"}	The cable doesn't work unless you hold it at an angle.
2	6	en-007	positive	{"product":"furniture"}	Two house moves later, this bed frame is still silent and solid.
2	7	en-008	positive	{"product":"kitchen"}	These containers don't leak, even with soup sideways in my bag. Excellent.
2	8	en-009	positive	{"product":"headphones"}	Clear calls, easy controls, great fit.
2	9	en-010	negative	{"product":"toys"}	Slime arrived dried solid. Total waste.
2	10	en-011	negative	{"product":"shoes"}	No support whatsoever, like walking on cardboard. Waste of money.
2	11	en-012	positive	{"product":"toys"}	Easy to learn and fun for the whole family.
2	12	en-013	positive	{"product":"kitchen"}	Works well and takes up hardly any counter space.
2	13	en-014	negative	{"product":"kitchen"}	The motor stopped working on my third smoothie.
2	14	en-015	negative	{"product":"clothing"}	Shrank two sizes in a cold wash. What a waste.
2	15	ja-001	positive	{"product":"キッチン用品"}	切れ味が良く、千切りが楽しくなりました。
2	16	ja-002	positive	{"product":"おもちゃ"}	遊びながらひらがなを覚えました。3歳前後の子におすすめ。
2	17	ja-003	positive	{"product":"おもちゃ"}	塗装が丁寧で、細部までよくできている。
2	18	ja-004	positive	{"product":"化粧品"}	もう何本目かわからないくらいリピートしてます。
2	19	ja-005	negative	{"product":"衣類"}	生地がﾍﾟﾗﾍﾟﾗで安っぽい｡
2	20	ja-006	negative	{"product":"化粧品"}	1本使い切っても効果なし。期待外れです。
2	21	ja-007	positive	{"product":"本"}	亡き祖母を思い出して涙が止まりませんでした。良い本です。
2	22	ja-008	negative	{"product":"家電"}	安物買いの銭失いでした。ゴミをほとんど吸わない。
2	23	ja-009	negative	{"product":"化粧品"}	伸びが悪くてムラになります😞
2	24	ja-010	negative	{"product":"衣類"}	画像ではベージュ、届いたのはどう見ても黄色。がっかり。
2	25	ja-011	negative	{"product":"家電"}	焦げたような臭いがして、怖くて使えません。
2	26	ja-012	positive	{"product":"食品"}	個包装なので職場で配るのに便利でした。
2	27	ja-013	positive	{"product":"靴・バッグ"}	部活で毎日使っていますが丈夫です。
2	28	ja-014	positive	{"product":"衣類"}	敏感肌の息子も嫌がらずに着てくれます。買ってよかった。
2	29	ja-015	negative	{"product":"本"}	誤植が多すぎて参考書としては使えません。
\.


--
-- Data for Name: feature_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.feature_blocks (model_id, block, features) FROM stdin;
1	0	["bit","noisy",",","baby","happy","don","mind","a bit","bit noisy","noisy ,","the baby","baby is","so happy","happy that","that i","i don","don '","t mind","mind .","nois*","baby*","happ*","mind*","flimsy","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fold*","ligh*","bree*","terr*","love","this","feeder","we","had","finches","within","day","love this","this feeder","feeder ,",", we","we had","had finches","finches within","within a","a day","day .","love*","this*","feed*","finc*","with*","trimmer","battery","dead","eight","minutes","returned","it","trimmer battery","battery is","is dead","dead in","in eight","eight minutes","minutes ,",", so","so i","i returned","returned it","it .","trim*","batt*","dead*","eigh*","minu*","retu*","my","son","was","excited","track","collapses","every","lap","my son","son was","was excited","excited ,","the track","track is","so flimsy","flimsy it","it collapses","collapses every","every lap","lap .","exci*","trac*","coll*","ever*","cable","doesn","work","unless","you","hold","at","an","angle","the cable","cable doesn","doesn '","t work","work unless","unless you","you hold","hold it","it at","at an","an angle","angle .","cabl*","does*","work*","unle*","hold*","angl*","house","moves","later","bed","still","silent","and","two house","house moves","moves later","later ,",", this","this bed","bed frame","frame is","is still","still silent","silent and","and solid","hous*","move*","late*","stil*","sile*","these","containers","leak","even","with","soup","sideways","bag","excellent","these containers","containers don","t leak","leak ,",", even","even with","with soup","soup sideways","sideways in","in my","my bag","bag .",". excellent","excellent .","thes*","cont*","leak*","even*","soup*","side*","exce*","clear","calls","easy","controls","great","fit","clear calls","calls ,",", easy","easy controls","controls ,",", great","great fit","fit .","clea*","call*","easy*","grea*","slime","arrived","dried","total","waste","slime arrived","arrived dried","dried solid",". total","total waste","waste .","slim*","arri*","drie*","tota*","wast*","no","support","whatsoever","like","walking","on","cardboard","of","money","no support","support whatsoever","whatsoever ,",", like","like walking","walking on","on cardboard","cardboard .",". waste","waste of","of money","money .","supp*","what*","like*","walk*"]
1	1	["card*","mone*","to","learn","fun","for","whole","family","easy to","to learn","learn and","and fun","fun for","for the","the whole","whole family","family .","lear*","whol*","fami*","works","well","takes","up","hardly","any","counter","space","works well","well and","and takes","takes up","up hardly","hardly any","any counter","counter space","space .","well*","take*","hard*","coun*","spac*","motor","stopped","working","third","smoothie","the motor","motor stopped","stopped working","working on","on my","my third","third smoothie","smoothie .","moto*","stop*","thir*","smoo*","shrank","sizes","cold","wash","what","shrank two","two sizes","sizes in","a cold","cold wash","wash .",". what","what a","a waste","shra*","size*","cold*","wash*","味","良","く","千","楽","ま","た","切れ","れ味","味が","が良","良く","く、","、千","千切","切り","りが","が楽","楽し","しく","くな","まし","した","た。","切れ味","れ味が","味が良","が良く","良く、","く、千","、千切","千切り","切りが","りが楽","が楽し","楽しく","しくな","くなり","りまし","ました","した。","遊","ら","ひ","覚","3","歳","前","後","子","に","お","め","遊び","びな","なが","がら","らひ","ひら","らが","がな","なを","を覚","覚え","。 3","3 歳","歳前","前後","後の","の子","子に","にお","おす","すす","すめ","め。","遊びな","びなが","ながら","がらひ","らひら","ひらが","らがな","がなを","なを覚","を覚え","覚えま","えまし","歳前後","前後の","後の子","の子に","子にお","におす","おすす","すすめ","すめ。","塗","装","丁","寧","細","部","き","る","塗装","装が","が丁","丁寧","寧で","で、","、細","細部","部ま","まで","でよ","よく","くで","でき","きて","てい","いる","る。","塗装が","装が丁","が丁寧","丁寧で","寧で、","で、細","、細部","細部ま","部まで","までよ","でよく","よくで","くでき","できて","きてい","ている","いる。","何","目","リ","ピ","ト","もう","う何","何本","本目","目か","かわ","わか","から","らな","いく","くら","らい","いリ","リピ","ピー","ート","トし","てま","ます","す。","もう何","う何本","何本目","本目か","目かわ","かわか","わから","からな","らない","ないく","いくら","くらい","らいリ","いリピ"]
1	2	["リピー","ピート","ートし","トして","してま","てます","ます。","生","地","ペ","ラ","安","ぽ","生地","地が","がペ","ペラ","ラペ","ラで","で安","安っ","っぽ","ぽい","い。","生地が","地がペ","がペラ","ペラペ","ラペラ","ペラで","ラで安","で安っ","安っぽ","っぽい","ぽい。","1","使","効","果","期","待","外","1 本","本使","使い","い切","切っ","ても","も効","効果","果な","なし","し。","。期","期待","待外","外れ","れで","本使い","使い切","い切っ","切って","っても","ても効","も効果","効果な","果なし","なし。","し。期","。期待","期待外","待外れ","外れで","れです","亡","祖","母","思","出","涙","止","ん","亡き","き祖","祖母","母を","を思","思い","い出","出し","て涙","涙が","が止","止ま","まり","んで","。良","良い","い本","本で","亡き祖","き祖母","祖母を","母を思","を思い","思い出","い出し","出して","して涙","て涙が","涙が止","が止ま","止まり","まりま","りませ","せんで","んでし","た。良","。良い","良い本","い本で","本です","物","銭","失","ゴ","ミ","ほ","と","ど","吸","安物","物買","買い","いの","の銭","銭失","失い","いで","。ゴ","ゴミ","ミを","をほ","ほと","とん","んど","ど吸","吸わ","わな","安物買","物買い","買いの","いの銭","の銭失","銭失い","失いで","いでし","た。ゴ","。ゴミ","ゴミを","ミをほ","をほと","ほとん","とんど","んど吸","ど吸わ","吸わな","わない","ない。","伸","悪","ム","😞","伸び","びが","が悪","悪く","くて","てム","ムラ","ラに","にな","す 😞","伸びが","びが悪","が悪く","悪くて","くてム","てムラ","ムラに","ラにな","になり","ります","画","像","は","ベ","ジ","ュ","届","見","黄","色","画像","像で","では","はベ","ベー","ージ","ジュ","ュ、","、届","届い","いた","たの","のは","はど","どう","う見","見て","も黄","黄色","色。","。が","がっ","っか","かり","り。","画像で","像では","ではベ","はベー","ベージ","ージュ","ジュ、","ュ、届","、届い","届いた","いたの","たのは","のはど","はどう","どう見","う見て","見ても","ても黄","も黄色","黄色。","色。が","。がっ","がっか","っかり","かり。","焦","げ","臭"]
1	3	["怖","焦げ","げた","たよ","よう","うな","な臭","臭い","いが","がし","て、","、怖","怖く","て使","使え","ん。","焦げた","げたよ","たよう","ような","うな臭","な臭い","臭いが","いがし","がして","して、","て、怖","、怖く","怖くて","くて使","て使え","使えま","えませ","せん。","個","包","職","場","配","便","利","個包","包装","装な","なの","ので","で職","職場","場で","で配","配る","るの","のに","に便","便利","利で","個包装","包装な","装なの","なので","ので職","で職場","職場で","場で配","で配る","配るの","るのに","のに便","に便利","便利で","利でし","活","毎","日","丈","夫","部活","活で","で毎","毎日","日使","使っ","いま","すが","が丈","丈夫","夫で","部活で","活で毎","で毎日","毎日使","日使っ","使って","ってい","ていま","います","ますが","すが丈","が丈夫","丈夫で","夫です","敏","感","肌","息","嫌","ず","着","敏感","感肌","肌の","の息","息子","子も","も嫌","嫌が","らず","ずに","に着","着て","てく","くれ","れま","。買","買っ","てよ","よか","かっ","った","敏感肌","感肌の","肌の息","の息子","息子も","子も嫌","も嫌が","嫌がら","がらず","らずに","ずに着","に着て","着てく","てくれ","くれま","れます","す。買","。買っ","買って","ってよ","てよか","よかっ","かった","った。","誤","植","多","ぎ","参","考","書","誤植","植が","が多","多す","すぎ","ぎて","て参","参考","考書","書と","とし","ては","は使","誤植が","植が多","が多す","多すぎ","すぎて","ぎて参","て参考","参考書","考書と","書とし","として","しては","ては使","は使え"]
2	0	["bit","noisi","babi","happi","don't","mind","flimsi","frame","fold","light","breez","terribl","love","feeder","finch","day","trimmer","batteri","dead","eight","minut","return","son","excit","track","collaps","lap","cabl","doesn't","work","hold","angl","two","hous","move","later","bed","still","silent","solid","contain","leak","even","soup","sideway","bag","excel","clear","call","easi","control","great","fit","slime","arriv","dri","total","wast","no","support","whatsoev","like","walk","cardboard","money","learn","fun","whole","famili","well","take","hardli","counter","space","motor","stop","third","smoothi","shrank","size","cold","wash","切れ味が良く、千切りが楽しくなりました。","遊びながらひらがなを覚えました。3歳前後の子におすすめ。","塗装が丁寧で、細部までよくできている。","もう何本目かわからないくらいリピートしてます。","生地がペラペラで安っぽい。","1本使い切っても効果なし。期待外れです。","亡き祖母を思い出して涙が止まりませんでした。良い本です。","安物買いの銭失いでした。ゴミをほとんど吸わない。","伸びが悪くてムラになります😞","画像ではベージュ、届いたのはどう見ても黄色。がっかり。","焦げたような臭いがして、怖くて使えません。","個包装なので職場で配るのに便利でした。","部活で毎日使っていますが丈夫です。","敏感肌の息子も嫌がらずに着てくれます。買ってよかった。","誤植が多すぎて参考書としては使えません。"]
3	0	["a","bit","noisy","but","the","baby","is","so","happy","that","i","don","t","mind","flimsy","frame","folded","in","light","breeze","terrible","love","this","feeder","we","had","finches","within","day","trimmer","battery","dead","eight","minutes","returned","it","my","son","was","excited","track","collapses","every","lap","cable","doesn","work","unless","you","hold","at","an","angle","two","house","moves","later","bed","still","silent","and","solid","these","containers","leak","even","with","soup","sideways","bag","excellent","clear","calls","easy","controls","great","fit","slime","arrived","dried","total","waste","no","support","whatsoever","like","walking","on","cardboard","of","money","to","learn","fun","for","whole","family","works","well","takes","up","hardly","any","counter","space","motor","stopped","working","third","smoothie","shrank","sizes","cold","wash","what","切れ味","が","良く","千切り","楽しく","なり","まし","た","遊び","ながら","ひ","ら","な","を","覚え","3","歳","前後","の","子","に","おすすめ","塗装","丁寧","で","細部","まで","よく","でき","て","いる","もう","何","本","目","か","わから","ない","くらい","リピート","し","ます","生地","ペラペラ","安っぽい","1","使い切っ","も","効果","なし","期待","外れ","です","亡き","祖母","思い出し","涙","止まり","ませ","ん","でし","良い","安物","買い","銭","失い","ゴミ","ほとんど","吸わ","伸び","悪く","ムラ","画像","は","ベージュ","届い","どう","見","黄色","がっかり","焦げ","よう","臭い","怖く","使え","個","包装","ので","職場","配る","便利","部活","毎日","使っ","い","丈夫","敏感","肌","息子","嫌がら","ず","着","くれ","買っ","よかっ","誤植","多","すぎ","参考","書","として"]
4	0	["a","bit","noisy",",","but","the","baby","is","so","happy","that","i","don","'","t","mind",".","a bit","bit noisy","noisy ,",", but","but the","the baby","baby is","is so","so happy","happy that","that i","i don","don '","' t","t mind","mind .","nois*","baby*","happ*","that*","mind*","bi*","*bit*","*it","no*","*noi*","*ois*","*isy*","*sy","bu*","*but*","*ut","th*","*the*","*he","ba*","*bab*","*aby*","*by","is*","*is","so*","*so","ha*","*hap*","*app*","*ppy*","*py","*tha*","*hat*","*at","do*","*don*","*on","mi*","*min*","*ind*","*nd","flimsy","frame","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fram*","fold*","ligh*","bree*","terr*","fl*","*fli*","*lim*","*ims*","*msy*","fr*","*fra*","*ram*","*ame*","*me","fo*","*fol*","*old*","*lde*","*ded*","*ed","in*","*in","li*","*lig*","*igh*","*ght*","*ht","br*","*bre*","*ree*","*eez*","*ter*","*rri*","*ble*","*le","this","this*","with*","*ove*","*thi*","*his*","*er","we*","*ad","fi*","*hes*","*es","wi*","*wit*","*ith*","it","tr*","*ery*","*ry","it*","my","my*","*my","wa*","*was*","ex*","*exc*","co*","*col*","ev*","*eve*","*ver*","la*","work*","ca*","wo*","*wor*","*ork*","ho*","*hol*","*ld","an*","two","and","solid","solid .","soli*","tw*","*two*","*wo","*se","mo*","st*","*ll","si*","*len*","*ent*","*nt","*and*","*sol*","*oli*","*lid*","*id","cont*","*con*","*ont*","le*","*lea*","*up","*ell*","easy","easy*","*ear*","ea*","*eas*","*asy*","waste","waste .","wast*","to*","*ast*","*ste*","*te","on","what*","wh*","*wha*","*kin*","*ing*","*ng","on*","*ard*","*rd","*or","*ly","切","れ","が","良","く","、","り","し","な","ま","た","。","なり","りま","まし","した","た。","なりま","ました","した。","び","ら","を","え","の","子","に","す","がら","えま","装","で"]
4	1	["部","よ","き","て","い","る","てい","も","う","本","か","わ","ー","ない","して","ます","す。","ます。","ラ","安","っ","い。","使","って","ても","です","です。","せ","ん","ませ","せん","でし","ません","でした","買","と","ど","くて","は","使え","ん。","使えま","えませ","せん。"]
5	0	["bit","noisy",",","baby","happy","don","mind","a bit","bit noisy","noisy ,","the baby","baby is","so happy","happy that","that i","i don","don '","t mind","mind .","nois*","baby*","happ*","mind*","flimsy","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fold*","ligh*","bree*","terr*","love","this","feeder","we","had","finches","within","day","love this","this feeder","feeder ,",", we","we had","had finches","finches within","within a","a day","day .","love*","this*","feed*","finc*","with*","trimmer","battery","dead","eight","minutes","returned","it","trimmer battery","battery is","is dead","dead in","in eight","eight minutes","minutes ,",", so","so i","i returned","returned it","it .","trim*","batt*","dead*","eigh*","minu*","retu*","my","son","was","excited","track","collapses","every","lap","my son","son was","was excited","excited ,","the track","track is","so flimsy","flimsy it","it collapses","collapses every","every lap","lap .","exci*","trac*","coll*","ever*","cable","doesn","work","unless","you","hold","at","an","angle","the cable","cable doesn","doesn '","t work","work unless","unless you","you hold","hold it","it at","at an","an angle","angle .","cabl*","does*","work*","unle*","hold*","angl*","house","moves","later","bed","still","silent","and","two house","house moves","moves later","later ,",", this","this bed","bed frame","frame is","is still","still silent","silent and","and solid","hous*","move*","late*","stil*","sile*","these","containers","leak","even","with","soup","sideways","bag","excellent","these containers","containers don","t leak","leak ,",", even","even with","with soup","soup sideways","sideways in","in my","my bag","bag .",". excellent","excellent .","thes*","cont*","leak*","even*","soup*","side*","exce*","clear","calls","easy","controls","great","fit","clear calls","calls ,",", easy","easy controls","controls ,",", great","great fit","fit .","clea*","call*","easy*","grea*","slime","arrived","dried","total","waste","slime arrived","arrived dried","dried solid",". total","total waste","waste .","slim*","arri*","drie*","tota*","wast*","no","support","whatsoever","like","walking","on","cardboard","of","money","no support","support whatsoever","whatsoever ,",", like","like walking","walking on","on cardboard","cardboard .",". waste","waste of","of money","money .","supp*","what*","like*","walk*"]
5	1	["card*","mone*","to","learn","fun","for","whole","family","easy to","to learn","learn and","and fun","fun for","for the","the whole","whole family","family .","lear*","whol*","fami*","works","well","takes","up","hardly","any","counter","space","works well","well and","and takes","takes up","up hardly","hardly any","any counter","counter space","space .","well*","take*","hard*","coun*","spac*","motor","stopped","working","third","smoothie","the motor","motor stopped","stopped working","working on","on my","my third","third smoothie","smoothie .","moto*","stop*","thir*","smoo*","shrank","sizes","cold","wash","what","shrank two","two sizes","sizes in","a cold","cold wash","wash .",". what","what a","a waste","shra*","size*","cold*","wash*","味","良","く","千","楽","ま","た","切れ","れ味","味が","が良","良く","く、","、千","千切","切り","りが","が楽","楽し","しく","くな","まし","した","た。","切れ味","れ味が","味が良","が良く","良く、","く、千","、千切","千切り","切りが","りが楽","が楽し","楽しく","しくな","くなり","りまし","ました","した。","遊","ら","ひ","覚","3","歳","前","後","子","に","お","め","遊び","びな","なが","がら","らひ","ひら","らが","がな","なを","を覚","覚え","。 3","3 歳","歳前","前後","後の","の子","子に","にお","おす","すす","すめ","め。","遊びな","びなが","ながら","がらひ","らひら","ひらが","らがな","がなを","なを覚","を覚え","覚えま","えまし","歳前後","前後の","後の子","の子に","子にお","におす","おすす","すすめ","すめ。","塗","装","丁","寧","細","部","き","る","塗装","装が","が丁","丁寧","寧で","で、","、細","細部","部ま","まで","でよ","よく","くで","でき","きて","てい","いる","る。","塗装が","装が丁","が丁寧","丁寧で","寧で、","で、細","、細部","細部ま","部まで","までよ","でよく","よくで","くでき","できて","きてい","ている","いる。","何","目","リ","ピ","ト","もう","う何","何本","本目","目か","かわ","わか","から","らな","いく","くら","らい","いリ","リピ","ピー","ート","トし","てま","ます","す。","もう何","う何本","何本目","本目か","目かわ","かわか","わから","からな","らない","ないく","いくら","くらい","らいリ","いリピ"]
5	2	["リピー","ピート","ートし","トして","してま","てます","ます。","生","地","ペ","ラ","安","ぽ","生地","地が","がペ","ペラ","ラペ","ラで","で安","安っ","っぽ","ぽい","い。","生地が","地がペ","がペラ","ペラペ","ラペラ","ペラで","ラで安","で安っ","安っぽ","っぽい","ぽい。","1","使","効","果","期","待","外","1 本","本使","使い","い切","切っ","ても","も効","効果","果な","なし","し。","。期","期待","待外","外れ","れで","本使い","使い切","い切っ","切って","っても","ても効","も効果","効果な","果なし","なし。","し。期","。期待","期待外","待外れ","外れで","れです","亡","祖","母","思","出","涙","止","ん","亡き","き祖","祖母","母を","を思","思い","い出","出し","て涙","涙が","が止","止ま","まり","んで","。良","良い","い本","本で","亡き祖","き祖母","祖母を","母を思","を思い","思い出","い出し","出して","して涙","て涙が","涙が止","が止ま","止まり","まりま","りませ","せんで","んでし","た。良","。良い","良い本","い本で","本です","物","銭","失","ゴ","ミ","ほ","と","ど","吸","安物","物買","買い","いの","の銭","銭失","失い","いで","。ゴ","ゴミ","ミを","をほ","ほと","とん","んど","ど吸","吸わ","わな","安物買","物買い","買いの","いの銭","の銭失","銭失い","失いで","いでし","た。ゴ","。ゴミ","ゴミを","ミをほ","をほと","ほとん","とんど","んど吸","ど吸わ","吸わな","わない","ない。","伸","悪","ム","😞","伸び","びが","が悪","悪く","くて","てム","ムラ","ラに","にな","す 😞","伸びが","びが悪","が悪く","悪くて","くてム","てムラ","ムラに","ラにな","になり","ります","画","像","は","ベ","ジ","ュ","届","見","黄","色","画像","像で","では","はベ","ベー","ージ","ジュ","ュ、","、届","届い","いた","たの","のは","はど","どう","う見","見て","も黄","黄色","色。","。が","がっ","っか","かり","り。","画像で","像では","ではベ","はベー","ベージ","ージュ","ジュ、","ュ、届","、届い","届いた","いたの","たのは","のはど","はどう","どう見","う見て","見ても","ても黄","も黄色","黄色。","色。が","。がっ","がっか","っかり","かり。","焦","げ","臭"]
5	3	["怖","焦げ","げた","たよ","よう","うな","な臭","臭い","いが","がし","て、","、怖","怖く","て使","使え","ん。","焦げた","げたよ","たよう","ような","うな臭","な臭い","臭いが","いがし","がして","して、","て、怖","、怖く","怖くて","くて使","て使え","使えま","えませ","せん。","個","包","職","場","配","便","利","個包","包装","装な","なの","ので","で職","職場","場で","で配","配る","るの","のに","に便","便利","利で","個包装","包装な","装なの","なので","ので職","で職場","職場で","場で配","で配る","配るの","るのに","のに便","に便利","便利で","利でし","活","毎","日","丈","夫","部活","活で","で毎","毎日","日使","使っ","いま","すが","が丈","丈夫","夫で","部活で","活で毎","で毎日","毎日使","日使っ","使って","ってい","ていま","います","ますが","すが丈","が丈夫","丈夫で","夫です","敏","感","肌","息","嫌","ず","着","敏感","感肌","肌の","の息","息子","子も","も嫌","嫌が","らず","ずに","に着","着て","てく","くれ","れま","。買","買っ","てよ","よか","かっ","った","敏感肌","感肌の","肌の息","の息子","息子も","子も嫌","も嫌が","嫌がら","がらず","らずに","ずに着","に着て","着てく","てくれ","くれま","れます","す。買","。買っ","買って","ってよ","てよか","よかっ","かった","った。","誤","植","多","ぎ","参","考","書","誤植","植が","が多","多す","すぎ","ぎて","て参","参考","考書","書と","とし","ては","は使","誤植が","植が多","が多す","多すぎ","すぎて","ぎて参","て参考","参考書","考書と","書とし","として","しては","ては使","は使え"]
6	0	["bit","noisy",",","baby","happy","don","mind","a bit","bit noisy","noisy ,","the baby","baby is","so happy","happy that","that i","i don","don '","t mind","mind .","nois*","baby*","happ*","mind*","flimsy","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fold*","ligh*","bree*","terr*","love","this","feeder","we","had","finches","within","day","love this","this feeder","feeder ,",", we","we had","had finches","finches within","within a","a day","day .","love*","this*","feed*","finc*","with*","trimmer","battery","dead","eight","minutes","returned","it","trimmer battery","battery is","is dead","dead in","in eight","eight minutes","minutes ,",", so","so i","i returned","returned it","it .","trim*","batt*","dead*","eigh*","minu*","retu*","my","son","was","excited","track","collapses","every","lap","my son","son was","was excited","excited ,","the track","track is","so flimsy","flimsy it","it collapses","collapses every","every lap","lap .","exci*","trac*","coll*","ever*","cable","doesn","work","unless","you","hold","at","an","angle","the cable","cable doesn","doesn '","t work","work unless","unless you","you hold","hold it","it at","at an","an angle","angle .","cabl*","does*","work*","unle*","hold*","angl*","house","moves","later","bed","still","silent","and","two house","house moves","moves later","later ,",", this","this bed","bed frame","frame is","is still","still silent","silent and","and solid","hous*","move*","late*","stil*","sile*","these","containers","leak","even","with","soup","sideways","bag","excellent","these containers","containers don","t leak","leak ,",", even","even with","with soup","soup sideways","sideways in","in my","my bag","bag .",". excellent","excellent .","thes*","cont*","leak*","even*","soup*","side*","exce*","clear","calls","easy","controls","great","fit","clear calls","calls ,",", easy","easy controls","controls ,",", great","great fit","fit .","clea*","call*","easy*","grea*","slime","arrived","dried","total","waste","slime arrived","arrived dried","dried solid",". total","total waste","waste .","slim*","arri*","drie*","tota*","wast*","no","support","whatsoever","like","walking","on","cardboard","of","money","no support","support whatsoever","whatsoever ,",", like","like walking","walking on","on cardboard","cardboard .",". waste","waste of","of money","money .","supp*","what*","like*","walk*"]
6	1	["card*","mone*","to","learn","fun","for","whole","family","easy to","to learn","learn and","and fun","fun for","for the","the whole","whole family","family .","lear*","whol*","fami*","works","well","takes","up","hardly","any","counter","space","works well","well and","and takes","takes up","up hardly","hardly any","any counter","counter space","space .","well*","take*","hard*","coun*","spac*","motor","stopped","working","third","smoothie","the motor","motor stopped","stopped working","working on","on my","my third","third smoothie","smoothie .","moto*","stop*","thir*","smoo*","shrank","sizes","cold","wash","what","shrank two","two sizes","sizes in","a cold","cold wash","wash .",". what","what a","a waste","shra*","size*","cold*","wash*","味","良","く","千","楽","ま","た","切れ","れ味","味が","が良","良く","く、","、千","千切","切り","りが","が楽","楽し","しく","くな","まし","した","た。","切れ味","れ味が","味が良","が良く","良く、","く、千","、千切","千切り","切りが","りが楽","が楽し","楽しく","しくな","くなり","りまし","ました","した。","遊","ら","ひ","覚","3","歳","前","後","子","に","お","め","遊び","びな","なが","がら","らひ","ひら","らが","がな","なを","を覚","覚え","。 3","3 歳","歳前","前後","後の","の子","子に","にお","おす","すす","すめ","め。","遊びな","びなが","ながら","がらひ","らひら","ひらが","らがな","がなを","なを覚","を覚え","覚えま","えまし","歳前後","前後の","後の子","の子に","子にお","におす","おすす","すすめ","すめ。","塗","装","丁","寧","細","部","き","る","塗装","装が","が丁","丁寧","寧で","で、","、細","細部","部ま","まで","でよ","よく","くで","でき","きて","てい","いる","る。","塗装が","装が丁","が丁寧","丁寧で","寧で、","で、細","、細部","細部ま","部まで","までよ","でよく","よくで","くでき","できて","きてい","ている","いる。","何","目","リ","ピ","ト","もう","う何","何本","本目","目か","かわ","わか","から","らな","いく","くら","らい","いリ","リピ","ピー","ート","トし","てま","ます","す。","もう何","う何本","何本目","本目か","目かわ","かわか","わから","からな","らない","ないく","いくら","くらい","らいリ","いリピ"]
6	2	["リピー","ピート","ートし","トして","してま","てます","ます。","生","地","ペ","ラ","安","ぽ","生地","地が","がペ","ペラ","ラペ","ラで","で安","安っ","っぽ","ぽい","い。","生地が","地がペ","がペラ","ペラペ","ラペラ","ペラで","ラで安","で安っ","安っぽ","っぽい","ぽい。","1","使","効","果","期","待","外","1 本","本使","使い","い切","切っ","ても","も効","効果","果な","なし","し。","。期","期待","待外","外れ","れで","本使い","使い切","い切っ","切って","っても","ても効","も効果","効果な","果なし","なし。","し。期","。期待","期待外","待外れ","外れで","れです","亡","祖","母","思","出","涙","止","ん","亡き","き祖","祖母","母を","を思","思い","い出","出し","て涙","涙が","が止","止ま","まり","んで","。良","良い","い本","本で","亡き祖","き祖母","祖母を","母を思","を思い","思い出","い出し","出して","して涙","て涙が","涙が止","が止ま","止まり","まりま","りませ","せんで","んでし","た。良","。良い","良い本","い本で","本です","物","銭","失","ゴ","ミ","ほ","と","ど","吸","安物","物買","買い","いの","の銭","銭失","失い","いで","。ゴ","ゴミ","ミを","をほ","ほと","とん","んど","ど吸","吸わ","わな","安物買","物買い","買いの","いの銭","の銭失","銭失い","失いで","いでし","た。ゴ","。ゴミ","ゴミを","ミをほ","をほと","ほとん","とんど","んど吸","ど吸わ","吸わな","わない","ない。","伸","悪","ム","😞","伸び","びが","が悪","悪く","くて","てム","ムラ","ラに","にな","す 😞","伸びが","びが悪","が悪く","悪くて","くてム","てムラ","ムラに","ラにな","になり","ります","画","像","は","ベ","ジ","ュ","届","見","黄","色","画像","像で","では","はベ","ベー","ージ","ジュ","ュ、","、届","届い","いた","たの","のは","はど","どう","う見","見て","も黄","黄色","色。","。が","がっ","っか","かり","り。","画像で","像では","ではベ","はベー","ベージ","ージュ","ジュ、","ュ、届","、届い","届いた","いたの","たのは","のはど","はどう","どう見","う見て","見ても","ても黄","も黄色","黄色。","色。が","。がっ","がっか","っかり","かり。","焦","げ","臭"]
6	3	["怖","焦げ","げた","たよ","よう","うな","な臭","臭い","いが","がし","て、","、怖","怖く","て使","使え","ん。","焦げた","げたよ","たよう","ような","うな臭","な臭い","臭いが","いがし","がして","して、","て、怖","、怖く","怖くて","くて使","て使え","使えま","えませ","せん。","個","包","職","場","配","便","利","個包","包装","装な","なの","ので","で職","職場","場で","で配","配る","るの","のに","に便","便利","利で","個包装","包装な","装なの","なので","ので職","で職場","職場で","場で配","で配る","配るの","るのに","のに便","に便利","便利で","利でし","活","毎","日","丈","夫","部活","活で","で毎","毎日","日使","使っ","いま","すが","が丈","丈夫","夫で","部活で","活で毎","で毎日","毎日使","日使っ","使って","ってい","ていま","います","ますが","すが丈","が丈夫","丈夫で","夫です","敏","感","肌","息","嫌","ず","着","敏感","感肌","肌の","の息","息子","子も","も嫌","嫌が","らず","ずに","に着","着て","てく","くれ","れま","。買","買っ","てよ","よか","かっ","った","敏感肌","感肌の","肌の息","の息子","息子も","子も嫌","も嫌が","嫌がら","がらず","らずに","ずに着","に着て","着てく","てくれ","くれま","れます","す。買","。買っ","買って","ってよ","てよか","よかっ","かった","った。","誤","植","多","ぎ","参","考","書","誤植","植が","が多","多す","すぎ","ぎて","て参","参考","考書","書と","とし","ては","は使","誤植が","植が多","が多す","多すぎ","すぎて","ぎて参","て参考","参考書","考書と","書とし","として","しては","ては使","は使え"]
\.


--
-- Data for Name: fold_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fold_records (job_id, fold, row_count, accuracy, macro_f1, log_loss, calibration_error, coverage, part) FROM stdin;
7	1	15	0.4	0.354066985645933	0.7537724989420581	0.1896180486679917	1	2
7	0	15	0.4	0.4	0.7479431135893535	0.21262594816022537	1	1
8	-1	6	0.8333333333333334	0.8285714285714285	0.6204551533891794	0.4619363061363532	1	3
9	0	15	0.4	0.4	0.7479431135893535	0.21262594816022537	1	1
9	1	15	0.4	0.354066985645933	0.7537724989420581	0.1896180486679917	1	2
\.


--
-- Data for Name: job_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.job_parts (job_id, number, stage, step, state, claims, attempts, share, progress, worker, lease_until, queued_at, rung_at, rings, started_at, finished_at, arguments, output) FROM stdin;
1	0	0	correct.start	done	1	1	1	1	vm-362f3d/2	2027-01-02 08:30:37.772129+00	2027-01-02 08:30:16.540725+00	2027-01-02 08:30:16.540725+00	0	2027-01-02 08:30:17.77213+00	2027-01-02 08:30:17.793591+00	{}	\N
2	0	0	train.start	done	1	1	1	1	vm-362f3d/2	2027-01-02 08:30:37.819565+00	2027-01-02 08:30:17.809102+00	2027-01-02 08:30:17.809102+00	0	2027-01-02 08:30:17.819565+00	2027-01-02 08:30:17.853729+00	{}	\N
11	0	0	cross_validate.start	done	1	1	0	1	vm-362f3d/1	2027-01-02 08:30:38.986967+00	2027-01-02 08:30:18.984829+00	2027-01-02 08:30:18.984829+00	0	2027-01-02 08:30:18.986967+00	2027-01-02 08:30:18.987729+00	{}	{}
3	0	0	train.start	done	1	1	1	1	vm-362f3d/2	2027-01-02 08:30:38.489846+00	2027-01-02 08:30:17.858063+00	2027-01-02 08:30:17.858063+00	0	2027-01-02 08:30:17.860577+00	2027-01-02 08:30:18.514405+00	{}	\N
7	3	2	train.run	done	1	1	0.3333333333333333	1	vm-362f3d/2	2027-01-02 08:30:38.808022+00	2027-01-02 08:30:18.804816+00	2027-01-02 08:30:18.804816+00	0	2027-01-02 08:30:18.808022+00	2027-01-02 08:30:18.819772+00	{}	\N
7	0	0	train.start	done	1	1	0	1	vm-362f3d/2	2027-01-02 08:30:38.78119+00	2027-01-02 08:30:18.776287+00	2027-01-02 08:30:18.776287+00	0	2027-01-02 08:30:18.78119+00	2027-01-02 08:30:18.782692+00	{}	\N
7	1	1	cross_validate.run_fold	done	1	1	0.3333333333333333	1	vm-362f3d/1	2027-01-02 08:30:38.789477+00	2027-01-02 08:30:18.785519+00	2027-01-02 08:30:18.785519+00	0	2027-01-02 08:30:18.789478+00	2027-01-02 08:30:18.803322+00	{"fold":0}	\N
7	2	1	cross_validate.run_fold	done	1	1	0.3333333333333333	1	vm-362f3d/2	2027-01-02 08:30:38.791148+00	2027-01-02 08:30:18.785534+00	2027-01-02 08:30:18.785534+00	0	2027-01-02 08:30:18.791148+00	2027-01-02 08:30:18.800278+00	{"fold":1}	\N
4	2	2	train.run	done	1	1	0.5	1	vm-362f3d/1	2027-01-02 08:30:38.692427+00	2027-01-02 08:30:18.677527+00	2027-01-02 08:30:18.677527+00	0	2027-01-02 08:30:18.692427+00	2027-01-02 08:30:18.704997+00	{}	\N
4	0	0	train.start	done	1	1	0	1	vm-362f3d/1	2027-01-02 08:30:38.53867+00	2027-01-02 08:30:18.519358+00	2027-01-02 08:30:18.519358+00	0	2027-01-02 08:30:18.53867+00	2027-01-02 08:30:18.546607+00	{}	\N
4	1	1	prepare.run_shard	done	1	1	0.5	1	vm-362f3d/2	2027-01-02 08:30:38.66867+00	2027-01-02 08:30:18.549292+00	2027-01-02 08:30:18.549292+00	0	2027-01-02 08:30:18.561821+00	2027-01-02 08:30:18.675375+00	{"start":0,"stop":30,"model_id":null}	\N
5	0	0	train.start	done	1	1	1	1	vm-362f3d/2	2027-01-02 08:30:38.715434+00	2027-01-02 08:30:18.711681+00	2027-01-02 08:30:18.711681+00	0	2027-01-02 08:30:18.715434+00	2027-01-02 08:30:18.733385+00	{}	\N
6	0	0	promote.start	done	1	1	1	1	vm-362f3d/3	2027-01-02 08:30:38.757041+00	2027-01-02 08:30:18.7391+00	2027-01-02 08:30:18.7391+00	0	2027-01-02 08:30:18.757041+00	2027-01-02 08:30:18.764971+00	{}	\N
12	0	0	predict.start	done	1	1	1	1	vm-362f3d/3	2027-01-02 08:30:39.021738+00	2027-01-02 08:30:19.013849+00	2027-01-02 08:30:19.013849+00	0	2027-01-02 08:30:19.021738+00	2027-01-02 08:30:19.052039+00	{}	\N
8	5	3	tune.finish	done	1	1	0.25	1	vm-362f3d/2	2027-01-02 08:30:38.890297+00	2027-01-02 08:30:18.886431+00	2027-01-02 08:30:18.886431+00	0	2027-01-02 08:30:18.890297+00	2027-01-02 08:30:18.898629+00	{}	\N
8	0	0	tune.start	done	1	1	0	1	vm-362f3d/1	2027-01-02 08:30:38.829832+00	2027-01-02 08:30:18.827166+00	2027-01-02 08:30:18.827166+00	0	2027-01-02 08:30:18.829832+00	2027-01-02 08:30:18.831648+00	{}	\N
8	1	1	tune.run_trial	done	1	1	0.25	1	vm-362f3d/2	2027-01-02 08:30:38.836115+00	2027-01-02 08:30:18.833039+00	2027-01-02 08:30:18.833039+00	0	2027-01-02 08:30:18.836115+00	2027-01-02 08:30:18.845116+00	{"number":0}	\N
8	2	1	tune.run_trial	done	1	1	0.25	1	vm-362f3d/1	2027-01-02 08:30:38.841416+00	2027-01-02 08:30:18.833053+00	2027-01-02 08:30:18.833053+00	0	2027-01-02 08:30:18.841416+00	2027-01-02 08:30:18.868474+00	{"number":1}	\N
8	3	2	tune.score_winner	done	1	1	0.125	1	vm-362f3d/2	2027-01-02 08:30:38.872727+00	2027-01-02 08:30:18.869789+00	2027-01-02 08:30:18.869789+00	0	2027-01-02 08:30:18.872727+00	2027-01-02 08:30:18.877557+00	{}	\N
8	4	2	tune.score_start	done	1	1	0.125	1	vm-362f3d/1	2027-01-02 08:30:38.876107+00	2027-01-02 08:30:18.869803+00	2027-01-02 08:30:18.869803+00	0	2027-01-02 08:30:18.876107+00	2027-01-02 08:30:18.885671+00	{}	\N
10	2	2	compare.summarise	done	1	1	0.09090909090909091	1	vm-362f3d/1	2027-01-02 08:30:38.974793+00	2027-01-02 08:30:18.972151+00	2027-01-02 08:30:18.972151+00	0	2027-01-02 08:30:18.974793+00	2027-01-02 08:30:18.980259+00	{}	\N
9	3	2	cross_validate.summarise	done	1	1	0.047619047619047616	1	vm-362f3d/2	2027-01-02 08:30:38.939166+00	2027-01-02 08:30:18.936491+00	2027-01-02 08:30:18.936491+00	0	2027-01-02 08:30:18.939167+00	2027-01-02 08:30:18.940879+00	{}	\N
9	0	0	cross_validate.start	done	1	1	0	1	vm-362f3d/1	2027-01-02 08:30:38.907404+00	2027-01-02 08:30:18.905031+00	2027-01-02 08:30:18.905031+00	0	2027-01-02 08:30:18.907404+00	2027-01-02 08:30:18.908887+00	{}	\N
9	1	1	cross_validate.run_fold	done	1	1	0.47619047619047616	1	vm-362f3d/2	2027-01-02 08:30:38.913347+00	2027-01-02 08:30:18.910047+00	2027-01-02 08:30:18.910048+00	0	2027-01-02 08:30:18.913347+00	2027-01-02 08:30:18.919055+00	{"fold":0}	\N
9	2	1	cross_validate.run_fold	done	1	1	0.47619047619047616	1	vm-362f3d/1	2027-01-02 08:30:38.916893+00	2027-01-02 08:30:18.910061+00	2027-01-02 08:30:18.910061+00	0	2027-01-02 08:30:18.916893+00	2027-01-02 08:30:18.935123+00	{"fold":1}	\N
10	0	0	compare.start	done	1	1	0	1	vm-362f3d/2	2027-01-02 08:30:38.953373+00	2027-01-02 08:30:18.949811+00	2027-01-02 08:30:18.949811+00	0	2027-01-02 08:30:18.953373+00	2027-01-02 08:30:18.959881+00	{}	\N
10	1	1	compare.run_shard	done	1	1	0.9090909090909091	1	vm-362f3d/2	2027-01-02 08:30:38.963888+00	2027-01-02 08:30:18.960792+00	2027-01-02 08:30:18.960792+00	0	2027-01-02 08:30:18.963888+00	2027-01-02 08:30:18.971262+00	{"start":0,"stop":30}	\N
11	1	1	cross_validate.run_fold	dropped	1	1	0.00999000999000999	0	vm-362f3d/2	2027-01-02 08:30:38.99465+00	2027-01-02 08:30:19.001225+00	2027-01-02 08:30:19.001225+00	0	2027-01-02 08:30:18.99465+00	\N	{"fold":0}	\N
11	2	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991335+00	2027-01-02 08:30:18.991335+00	0	\N	\N	{"fold":1}	\N
11	3	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991338+00	2027-01-02 08:30:18.991338+00	0	\N	\N	{"fold":2}	\N
11	4	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99134+00	2027-01-02 08:30:18.99134+00	0	\N	\N	{"fold":3}	\N
11	5	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991341+00	2027-01-02 08:30:18.991341+00	0	\N	\N	{"fold":4}	\N
11	6	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991342+00	2027-01-02 08:30:18.991342+00	0	\N	\N	{"fold":5}	\N
11	7	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991344+00	2027-01-02 08:30:18.991344+00	0	\N	\N	{"fold":6}	\N
11	8	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991345+00	2027-01-02 08:30:18.991345+00	0	\N	\N	{"fold":7}	\N
11	9	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991346+00	2027-01-02 08:30:18.991346+00	0	\N	\N	{"fold":8}	\N
11	31	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991395+00	2027-01-02 08:30:18.991395+00	0	\N	\N	{"fold":30}	\N
11	32	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991397+00	2027-01-02 08:30:18.991397+00	0	\N	\N	{"fold":31}	\N
11	33	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991401+00	2027-01-02 08:30:18.991401+00	0	\N	\N	{"fold":32}	\N
11	101	2	cross_validate.summarise	dropped	0	0	0.0009990009990009992	0	\N	\N	\N	\N	0	\N	\N	{}	\N
11	10	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991348+00	2027-01-02 08:30:18.991348+00	0	\N	\N	{"fold":9}	\N
11	11	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991354+00	2027-01-02 08:30:18.991354+00	0	\N	\N	{"fold":10}	\N
11	12	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991357+00	2027-01-02 08:30:18.991357+00	0	\N	\N	{"fold":11}	\N
11	13	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991359+00	2027-01-02 08:30:18.991359+00	0	\N	\N	{"fold":12}	\N
11	14	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991361+00	2027-01-02 08:30:18.991361+00	0	\N	\N	{"fold":13}	\N
11	15	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991363+00	2027-01-02 08:30:18.991363+00	0	\N	\N	{"fold":14}	\N
11	16	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991365+00	2027-01-02 08:30:18.991365+00	0	\N	\N	{"fold":15}	\N
11	17	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991367+00	2027-01-02 08:30:18.991367+00	0	\N	\N	{"fold":16}	\N
11	18	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991368+00	2027-01-02 08:30:18.991368+00	0	\N	\N	{"fold":17}	\N
11	19	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99137+00	2027-01-02 08:30:18.99137+00	0	\N	\N	{"fold":18}	\N
11	20	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991374+00	2027-01-02 08:30:18.991374+00	0	\N	\N	{"fold":19}	\N
11	21	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991376+00	2027-01-02 08:30:18.991376+00	0	\N	\N	{"fold":20}	\N
11	22	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991378+00	2027-01-02 08:30:18.991378+00	0	\N	\N	{"fold":21}	\N
11	23	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99138+00	2027-01-02 08:30:18.99138+00	0	\N	\N	{"fold":22}	\N
11	24	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991382+00	2027-01-02 08:30:18.991382+00	0	\N	\N	{"fold":23}	\N
11	25	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991384+00	2027-01-02 08:30:18.991384+00	0	\N	\N	{"fold":24}	\N
11	26	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991386+00	2027-01-02 08:30:18.991386+00	0	\N	\N	{"fold":25}	\N
11	27	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991388+00	2027-01-02 08:30:18.991388+00	0	\N	\N	{"fold":26}	\N
11	28	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99139+00	2027-01-02 08:30:18.99139+00	0	\N	\N	{"fold":27}	\N
11	29	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991391+00	2027-01-02 08:30:18.991391+00	0	\N	\N	{"fold":28}	\N
11	30	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991393+00	2027-01-02 08:30:18.991394+00	0	\N	\N	{"fold":29}	\N
11	44	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991423+00	2027-01-02 08:30:18.991423+00	0	\N	\N	{"fold":43}	\N
11	34	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991403+00	2027-01-02 08:30:18.991403+00	0	\N	\N	{"fold":33}	\N
11	35	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991405+00	2027-01-02 08:30:18.991405+00	0	\N	\N	{"fold":34}	\N
11	36	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991407+00	2027-01-02 08:30:18.991407+00	0	\N	\N	{"fold":35}	\N
11	37	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991409+00	2027-01-02 08:30:18.991409+00	0	\N	\N	{"fold":36}	\N
11	38	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991411+00	2027-01-02 08:30:18.991411+00	0	\N	\N	{"fold":37}	\N
11	39	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991413+00	2027-01-02 08:30:18.991413+00	0	\N	\N	{"fold":38}	\N
11	40	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991415+00	2027-01-02 08:30:18.991415+00	0	\N	\N	{"fold":39}	\N
11	41	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991417+00	2027-01-02 08:30:18.991417+00	0	\N	\N	{"fold":40}	\N
11	42	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991419+00	2027-01-02 08:30:18.991419+00	0	\N	\N	{"fold":41}	\N
11	43	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991421+00	2027-01-02 08:30:18.991421+00	0	\N	\N	{"fold":42}	\N
11	45	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991445+00	2027-01-02 08:30:18.991445+00	0	\N	\N	{"fold":44}	\N
11	46	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991447+00	2027-01-02 08:30:18.991447+00	0	\N	\N	{"fold":45}	\N
11	47	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991449+00	2027-01-02 08:30:18.991449+00	0	\N	\N	{"fold":46}	\N
11	48	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991451+00	2027-01-02 08:30:18.991451+00	0	\N	\N	{"fold":47}	\N
11	49	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991453+00	2027-01-02 08:30:18.991453+00	0	\N	\N	{"fold":48}	\N
11	50	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991455+00	2027-01-02 08:30:18.991455+00	0	\N	\N	{"fold":49}	\N
11	51	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991457+00	2027-01-02 08:30:18.991457+00	0	\N	\N	{"fold":50}	\N
11	52	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991459+00	2027-01-02 08:30:18.991459+00	0	\N	\N	{"fold":51}	\N
11	53	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991461+00	2027-01-02 08:30:18.991461+00	0	\N	\N	{"fold":52}	\N
11	54	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991463+00	2027-01-02 08:30:18.991463+00	0	\N	\N	{"fold":53}	\N
11	55	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991465+00	2027-01-02 08:30:18.991465+00	0	\N	\N	{"fold":54}	\N
11	56	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991467+00	2027-01-02 08:30:18.991467+00	0	\N	\N	{"fold":55}	\N
11	57	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991468+00	2027-01-02 08:30:18.991469+00	0	\N	\N	{"fold":56}	\N
11	58	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991472+00	2027-01-02 08:30:18.991472+00	0	\N	\N	{"fold":57}	\N
11	59	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991474+00	2027-01-02 08:30:18.991474+00	0	\N	\N	{"fold":58}	\N
11	60	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991476+00	2027-01-02 08:30:18.991476+00	0	\N	\N	{"fold":59}	\N
11	61	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991478+00	2027-01-02 08:30:18.991478+00	0	\N	\N	{"fold":60}	\N
11	62	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99148+00	2027-01-02 08:30:18.99148+00	0	\N	\N	{"fold":61}	\N
11	63	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991482+00	2027-01-02 08:30:18.991482+00	0	\N	\N	{"fold":62}	\N
11	64	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991484+00	2027-01-02 08:30:18.991484+00	0	\N	\N	{"fold":63}	\N
11	65	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991486+00	2027-01-02 08:30:18.991486+00	0	\N	\N	{"fold":64}	\N
11	66	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991488+00	2027-01-02 08:30:18.991488+00	0	\N	\N	{"fold":65}	\N
11	67	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99149+00	2027-01-02 08:30:18.99149+00	0	\N	\N	{"fold":66}	\N
11	68	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991492+00	2027-01-02 08:30:18.991492+00	0	\N	\N	{"fold":67}	\N
11	69	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991494+00	2027-01-02 08:30:18.991494+00	0	\N	\N	{"fold":68}	\N
11	70	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991496+00	2027-01-02 08:30:18.991496+00	0	\N	\N	{"fold":69}	\N
11	71	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.9915+00	2027-01-02 08:30:18.9915+00	0	\N	\N	{"fold":70}	\N
11	72	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991502+00	2027-01-02 08:30:18.991502+00	0	\N	\N	{"fold":71}	\N
11	73	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991504+00	2027-01-02 08:30:18.991504+00	0	\N	\N	{"fold":72}	\N
11	74	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991505+00	2027-01-02 08:30:18.991505+00	0	\N	\N	{"fold":73}	\N
11	75	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991508+00	2027-01-02 08:30:18.991508+00	0	\N	\N	{"fold":74}	\N
11	76	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99151+00	2027-01-02 08:30:18.99151+00	0	\N	\N	{"fold":75}	\N
11	77	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991512+00	2027-01-02 08:30:18.991512+00	0	\N	\N	{"fold":76}	\N
11	78	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991514+00	2027-01-02 08:30:18.991514+00	0	\N	\N	{"fold":77}	\N
11	79	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991516+00	2027-01-02 08:30:18.991516+00	0	\N	\N	{"fold":78}	\N
11	80	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991518+00	2027-01-02 08:30:18.991518+00	0	\N	\N	{"fold":79}	\N
11	81	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.99152+00	2027-01-02 08:30:18.99152+00	0	\N	\N	{"fold":80}	\N
11	82	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991522+00	2027-01-02 08:30:18.991522+00	0	\N	\N	{"fold":81}	\N
11	83	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991524+00	2027-01-02 08:30:18.991524+00	0	\N	\N	{"fold":82}	\N
11	84	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991527+00	2027-01-02 08:30:18.991527+00	0	\N	\N	{"fold":83}	\N
11	85	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991529+00	2027-01-02 08:30:18.991529+00	0	\N	\N	{"fold":84}	\N
11	86	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991531+00	2027-01-02 08:30:18.991531+00	0	\N	\N	{"fold":85}	\N
11	87	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991533+00	2027-01-02 08:30:18.991533+00	0	\N	\N	{"fold":86}	\N
11	88	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991535+00	2027-01-02 08:30:18.991535+00	0	\N	\N	{"fold":87}	\N
11	89	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991537+00	2027-01-02 08:30:18.991537+00	0	\N	\N	{"fold":88}	\N
11	90	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991539+00	2027-01-02 08:30:18.991539+00	0	\N	\N	{"fold":89}	\N
11	91	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991541+00	2027-01-02 08:30:18.991541+00	0	\N	\N	{"fold":90}	\N
11	92	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991543+00	2027-01-02 08:30:18.991543+00	0	\N	\N	{"fold":91}	\N
11	93	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991544+00	2027-01-02 08:30:18.991544+00	0	\N	\N	{"fold":92}	\N
11	94	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991546+00	2027-01-02 08:30:18.991546+00	0	\N	\N	{"fold":93}	\N
11	95	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991548+00	2027-01-02 08:30:18.991548+00	0	\N	\N	{"fold":94}	\N
11	96	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991551+00	2027-01-02 08:30:18.991551+00	0	\N	\N	{"fold":95}	\N
11	97	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991554+00	2027-01-02 08:30:18.991554+00	0	\N	\N	{"fold":96}	\N
11	98	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991556+00	2027-01-02 08:30:18.991556+00	0	\N	\N	{"fold":97}	\N
11	99	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991557+00	2027-01-02 08:30:18.991557+00	0	\N	\N	{"fold":98}	\N
11	100	1	cross_validate.run_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-02 08:30:18.991559+00	2027-01-02 08:30:18.991559+00	0	\N	\N	{"fold":99}	\N
\.


--
-- Data for Name: job_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.job_records (id, kind, state, queue, dataset_id, model_id, rival_id, retry_of, idempotency_key, spec_digest, time_limit, created_at, started_at, finished_at, error, result, recipe, spec) FROM stdin;
1	correct	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:16.539672+00	2027-01-02 08:30:17.766582+00	2027-01-02 08:30:17.80126+00	\N	{"dataset_id":2,"name":"reviews","row_count":30,"label_counts":{"negative":15,"positive":14,"mixed":1},"report":{"corrected_from":"reviews:1","corrected":1},"corrected":1,"version":2}	\N	{"kind":"correct","dataset":"reviews","labels":{"en-001":"mixed"},"by":"id","new_labels":true}
7	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:18.776003+00	2027-01-02 08:30:18.780775+00	2027-01-02 08:30:18.82278+00	\N	{"model_id":5,"name":"default","labels":["negative","positive"],"feature_count":955,"row_count":30,"counts":{},"target":{"target":0.3,"precision":0.4,"coverage":1.0,"out_of_reach":[],"labels":[{"label":"negative","threshold":0.0,"answered":11,"precision":0.36363636363636365,"recall":0.26666666666666666,"best_precision":0.36363636363636365},{"label":"positive","threshold":0.0,"answered":19,"precision":0.42105263157894735,"recall":0.5333333333333333,"best_precision":0.5}]},"cross_validation":{"row_count":30,"accuracy":0.4,"macro_f1":0.3891402714932127,"log_loss":0.7508578062657059,"calibration_error":0.19817137989001077,"coverage":1.0,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.36363636363636365,"recall":0.26666666666666666,"f1":0.3076923076923077,"support":15},{"label":"positive","precision":0.42105263157894735,"recall":0.5333333333333333,"f1":0.47058823529411764,"support":15}],"folds":[{"fold":0,"row_count":15,"accuracy":0.4,"macro_f1":0.4,"log_loss":0.7479431135893535,"calibration_error":0.21262594816022537,"coverage":1.0},{"fold":1,"row_count":15,"accuracy":0.4,"macro_f1":0.354066985645933,"log_loss":0.7537724989420581,"calibration_error":0.1896180486679917,"coverage":1.0}],"rare_labels":[],"counts":{}},"version":2}	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"train","dataset":"reviews:1","name":"default","recipe":"default","seed":0,"precision":0.3,"folds":2}
2	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:17.808725+00	2027-01-02 08:30:17.81919+00	2027-01-02 08:30:17.855273+00	\N	{"model_id":1,"name":"default","labels":["negative","positive"],"feature_count":955,"row_count":30,"counts":{},"version":1}	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"train","dataset":"reviews:1","name":"default","recipe":"default","seed":0,"folds":5}
5	train	succeeded	bulk	2	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:18.711359+00	2027-01-02 08:30:18.714762+00	2027-01-02 08:30:18.734422+00	\N	{"model_id":4,"name":"letters","labels":["mixed","negative","positive"],"feature_count":300,"row_count":30,"counts":{},"version":1}	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[3,3],"counts":true,"min_documents":"auto","max_documents":null,"limit":300},"model":{"class_weight":"none","kind":"logistic","weighting":"idf","c":10.0}}	{"kind":"train","dataset":"reviews:2","name":"letters","recipe":{"preset":"logistic","features":{"character_ngrams":[3,3],"counts":true,"limit":300}},"seed":0,"folds":5}
3	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:17.85768+00	2027-01-02 08:30:17.860245+00	2027-01-02 08:30:18.515559+00	\N	{"model_id":2,"name":"stems","labels":["negative","positive"],"feature_count":97,"row_count":30,"counts":{},"version":1}	{"tokenizer":{"stem":true,"stop_words":"english","kind":"split","separators":",.:;"},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"sgd","rate":0.6,"decay":0.9999,"dead_zone":0.0002,"epochs":1}}	{"kind":"train","dataset":"reviews:1","name":"stems","recipe":"stemmed-sgd","seed":0,"folds":5}
6	promote	succeeded	quick	\N	1	\N	\N	\N	\N	\N	2027-01-02 08:30:18.738591+00	2027-01-02 08:30:18.755403+00	2027-01-02 08:30:18.76932+00	\N	{"name":"default","alias":"live","promoted":true,"comparison":null,"version":1,"previous_version":null}	\N	{"kind":"promote","model":"default","alias":"live","thresholds":false}
4	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:18.519027+00	2027-01-02 08:30:18.536849+00	2027-01-02 08:30:18.707648+00	\N	{"model_id":3,"name":"words","labels":["negative","positive"],"feature_count":226,"row_count":30,"counts":{},"version":1}	{"tokenizer":{"stem":false,"stop_words":[],"kind":"janome","base_forms":false,"parts_of_speech":[],"punctuation":false,"user_dictionary":["使いやすい"]},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"bernoulli-nb","alpha":1.0}}	{"kind":"train","dataset":"reviews:1","name":"words","recipe":{"preset":"bernoulli-nb","tokenizer":{"user_dictionary":["使いやすい"]}},"seed":0,"folds":5}
8	tune	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:18.826852+00	2027-01-02 08:30:18.829403+00	2027-01-02 08:30:18.899992+00	\N	{"model_id":6,"name":"tuned","labels":["negative","positive"],"feature_count":955,"row_count":30,"counts":{},"objective":"accuracy","score":0.8333333333333334,"starting_score":0.8333333333333334,"held_out":{"row_count":6,"accuracy":0.8333333333333334,"macro_f1":0.8285714285714285,"log_loss":0.6204551533891794,"calibration_error":0.4619363061363532,"coverage":1.0,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.75,"recall":1.0,"f1":0.8571428571428571,"support":3},{"label":"positive","precision":1.0,"recall":0.6666666666666666,"f1":0.8,"support":3}],"counts":{}},"recipe":{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}},"changes":[],"trial_count":2,"best_trial":0,"version":1}	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"tune","dataset":"reviews:1","name":"tuned","recipe":"default","objective":"accuracy","trials":2,"seed":0}
10	compare	succeeded	bulk	1	2	4	\N	\N	\N	\N	2027-01-02 08:30:18.949138+00	2027-01-02 08:30:18.952971+00	2027-01-02 08:30:18.981108+00	\N	{"model":"stems:1","against":"letters:1","dataset":"reviews:1","row_count":30,"accuracy":1.0,"rival_accuracy":0.9666666666666667,"difference":0.03333333333333333,"low":-0.040872797540369724,"high":0.10337279754036972,"wins":1,"losses":0,"p_value":0.25,"changed":1,"seen_rows":30,"unseen":null,"verdict":"unclear"}	\N	{"kind":"compare","model":"stems","against":"letters","dataset":"reviews:1","thresholds":false}
12	predict	succeeded	quick	\N	1	\N	\N	\N	\N	\N	2027-01-02 08:30:19.012696+00	2027-01-02 08:30:19.021275+00	2027-01-02 08:30:19.05401+00	\N	{"row_count":5,"abstained":1,"label_counts":{"negative":3,"positive":1},"counts":{}}	\N	{"kind":"predict","model":"default","all_probabilities":false,"texts":["Great, I love it","It broke and I returned it","とても使いやすくて満足です","すぐ壊れて残念",""],"explain":true}
9	cross_validate	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:18.904763+00	2027-01-02 08:30:18.907073+00	2027-01-02 08:30:18.942472+00	\N	{"row_count":30,"accuracy":0.4,"macro_f1":0.3891402714932127,"log_loss":0.7508578062657059,"calibration_error":0.19817137989001077,"coverage":1.0,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.36363636363636365,"recall":0.26666666666666666,"f1":0.3076923076923077,"support":15},{"label":"positive","precision":0.42105263157894735,"recall":0.5333333333333333,"f1":0.47058823529411764,"support":15}],"folds":[{"fold":0,"row_count":15,"accuracy":0.4,"macro_f1":0.4,"log_loss":0.7479431135893535,"calibration_error":0.21262594816022537,"coverage":1.0},{"fold":1,"row_count":15,"accuracy":0.4,"macro_f1":0.354066985645933,"log_loss":0.7537724989420581,"calibration_error":0.1896180486679917,"coverage":1.0}],"rare_labels":[],"counts":{}}	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"cross_validate","dataset":"reviews:1","folds":2,"recipe":"default","seed":0}
11	cross_validate	failed	bulk	2	\N	\N	\N	\N	\N	\N	2027-01-02 08:30:18.984502+00	2027-01-02 08:30:18.986707+00	2027-01-02 08:30:19.005934+00	100 folds need 100 distinct texts, and there are 30. Use fewer folds or more rows.	\N	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"cross_validate","dataset":"reviews","folds":100,"recipe":"default","seed":0}
\.


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.job_setbacks (job_id, number, claim, step, worker, outcome, error, started_at, finished_at) FROM stdin;
11	1	1	cross_validate.run_fold	vm-362f3d/2	failed	100 folds need 100 distinct texts, and there are 30. Use fewer folds or more rows.	2027-01-02 08:30:18.99465+00	2027-01-02 08:30:18.999034+00
\.


--
-- Data for Name: kanjo_identity; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kanjo_identity (id) FROM stdin;
3fcbcc9f95484ae0b02f9dd035a103f9
\.


--
-- Data for Name: kanjo_revision; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kanjo_revision (version_num) FROM stdin;
0001
\.


--
-- Data for Name: leftovers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.leftovers (owner, owner_id) FROM stdin;
job	11
\.


--
-- Data for Name: model_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_chunks (model_id, "position", data) FROM stdin;
1	0	\\x08010000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b302c383132385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b383132382c383336385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b383336382c383337365d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b383337362c31323434305d7d7d202020994e69eb8860b12b9677d9c11350cad72c00000000000000ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb974a667da33a5d504e74ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b20963da8823f644cab0344ce5bd12e93594a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419b42ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e8987211ac5639920d41f5d768a4870c7aa7a2f0b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07b2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cd1013d82aa4cf4674c1097196af081e5f377185b502c09cb216b32ccdededfcf4f944f033e67495e8d940e11b5a05cc24519adbc16b7848f3a4a8c91a1e3ec3a72946a6623e122b3946e44f9f6a7cf544f00227453c1e0c77b8983d466e1b4e84e8ddd316f1bc494afa66071512c2d28e987f770a737ae86db83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4c1047b7b4d39af7c8128d333970221270abea1363efb72f359a299637465421a149680e0db0ad3379e80c880c679b43f477184180000d762b4c202d007071f7cd95d175cac5f3e5c5624fae0ea610b12d0cecc7afa445844fdea2561e5e4b294f4f84e220425e207ffee31f59f02da43a25a0b6e1d34d8a8a1bb38e01ff5d96377942b065f56a459b6ad818bbd16d5fbf8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c76242f0d55d2e84eabcbe2328f48748aefa36b1851b05a06de6851a3f8abbaf7383f18c0a1b7abd8e331fbd6f6cb8b7238d2762eb47ea929df0ac2ec9ca0dcfab5be44f70ac31d28a9cc051aa2c2e8f23a789aa4d2778b992dc217f2f1911094a5f9228c6c3deb2f1ec934fb1e55c88aba6fdb763c9900c3846a8acc6b81a0ae11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405ea6caa2021b764abf6ee9b2c647065d5bc990b0e2be552f8a9e81e464371485fa1a6e97601c82bdfe52e89c645c35f4760329468a026a9840c1ba146f0077ff4840ecb6892c91d93f6ae0b2290c335ab8445448c6aeee5a6894ff81b97453798d6f6c65b9e54815d799451d23dc1704e8963144b8579c0a30c019f38176fc9e6972abfe831cf3502b820eb25fc4a340508f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f83859f0ba3c195186d20859a665d2d9cf765b9bc0d6341c8e48ec6f8584d716330eef0391a2548b8b6780382c140f0551dee3ab916252417631e6be93e27583cd865be4b0e4f692f249526566022d6981600e6f816bdb75d3c216c2b4decae8f8cdf113528be142e0e1eefe8dfc1e09b4d4e0435844e87b60aed2ef1eba71a7d1bb04073b9ffb5e508fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f2f3be06ee194d53209665934042ea0cea3143d5e1bc290ef7b4d3459cb1fb3222ee9f72079717ec7585a09431db824ee8501ab3ce8bb71275c34b59cf2af11f94e04df627f5d976f7b1aff11b528ca0e8c82f3f40e2b24c02209b125f4996199d8097a6c956c604db8818d089762e5de54ed242f1b94d65c44a6bbfcb12a7848e71ed42f328e44e4187a60cf859ac235d7a07bf5a17c7ba4f3add50cf9ec6f013909f98e86560db7410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce7285382b8a416ccf8b1303d4aeb2eb7f028ffe62ec9dd2993535fc889b33da69d286acef4fcd3455e497d45e7c45909ad20d2268e5cb034b5342203ed2d67823181e1f90b18efaa86167a50a38415ee262c4080f46786ab8308c80f81c1603bdff75cec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa9982519c69eeb21c1b530ec5f25f5928097316e01d6675b21a957836a90db14c0291f54038fb65ccc426bcb5cf76a267b1472d8bb4cef7db460716b153200aa10c597c9a334b56465a1c3003af795a52eb1e22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a654c52446944eb2cf223f462954aa2bf2bf674167552fce44cf70a52422b0df17d7c5caaa194079b8f3e88e72b476e89af21f3f9c6004299f694c514e38f8a5685a4976a5c8bc413f5ed8930104b935ebe7b3074aa1ba3110ab6c306c28a293a1eec8fe66609691322de81de71c2888d8a4b6659778814965b099618473abcb8658ec3d5bd1ea4a3091998cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20b1d03d8bbd03ddd60b21f07b41187b73ffd1c228f1187c6e6228f615abfe7536887a5fba933eb238de6638050572a992f86e440d1c77d7f04538673cc6279679466d0e84e40e7c60a483ddaa44e2c837e4f860489914f4a2ab1df337d79d5a66d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a8d8df0b85a69e95c06902a5bbadfb923f131b53d9959055f073f420d1509803b0c535d1c68fe545712c347d7b01b879b3e8e8dacf931a03de9e11a2a435ab1c8be003598dacd4b4e2b095e94f53c4e34dbbbe0babcbfd96af435f0d2ae0a7943a91e967692a7d3c98679b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261995ee83ec0147f5b9c561059d6c22fb1e7daf05992327211e9be6cfb72b120b4ee21a20ec7362db87cef37aed48a32af2f0bb50e0d8045ac2cbcb5fd3fb7f9f9783d725bfb911c784e30c4bebe9ca3b8059d1cf3c6b4a116e6e0e1c80ebcf016a64d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd2dd8d11f05d45fea12c4b974f38c8f0007df4a83d6225b7d53ac0b087c814f8e9f8713bdc8aa31c0bd3b4e240a540907b62d464dfecd7981bd61a27c97ee925b2ff14b2af3012339827420fe1d7c37c0995cdd0b4255815ae28e877c70cb44d1a74da431df7b239073540000000000006f820000000000004f3000000000000043530000000000007d690000000000007e300000000000005f30000000000000493bca56d8be8118374301944f5929ed6dcc2e9f188cdc46736a62c1efea4a5f04b6510412faddc5568c413f1c58f1395edf8f7697410a05188ebb76d1fffb64473bca56d8be8118da266c95dc65bab0815162c1efea4a5f86dc45b4c88403027c6d9539e825ad2bbf8c413f1c58f139a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681d26f125767aad900419eb96ef89f18b46eedd769f692e115c701e2fe351ea144e6d52f0a1cc4fd4ed55c8bfa655d7da6af1688a64bbc6314912cd8b59a7d5cb5dc9d4907707ba21c87b1a3e86b78c3ecbf244239308753a8a715aeb12ebafa43e7ecca29d80fcb0eeaf8c4cdc6ac49b4f9b1eca62f25214b25a3427b9b6313a21c68d4a92189828d24a90000000000000893000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f000000000000505b0000000000006b300000000000004a300000000000008130000000000000414057b1388781f08b00bb253276be797aa31cacac2ecbe98d1862c1efea4a5fe5aa211623ec82128f8470a678fc86dbbfaa211623ec82126e1862c1efea4a5fc0a31cacac2ecbe90061c08fa83376a2864b396fb57e83dd4589e49ceedf02f50e78ca4f9334237e6e5b55508836cc42ab5928259107ad5b3214ca40ae67821ceabe46a99215a962db91644137fa9a29931f672b66a802882720cdc27cf7db22bc652a385b191c68e4652a385b191c689dc9cd1b571ec72045731dc9f26ce9a2f5922aac5686cfb2678678cd1e52828f5113fff462dcb99ab02286a56bbc9cfd616f6950f861a9918fb677c0e2aa60812c0cfa8aec1e0272daced69bd79aadd2486b4662232f6698a00f5ccadfbbc113a912b365171ae0a6264c16d1cf68bd4777791e37077c956696b48c5b538bce1e19ab9364b9e8498163a68f6a31dd9f7cdab8a9948040f19c76787b8bf145975c55fb1722698197b00e5fbb05658642695758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d300000000000008b30000000000000f2fdf9dccb21b2d6130940865e375b39053662c1efea4a5f02121b3182fe4d85c4c55356a1c6537cde2e3d2e80c1240f4b09907697410a05f804913cef65d6c0f6d84f41b5a7be96b155ee9d2ab12046652f3d2e80c1240fa72ed79669724b74bc8c413f1c58f1392a2f3d2e80c1240f8594ac40a96482fd06b3f2aec647ed70b7370ec7231d8f6daba2b61496dff14ed23053dba91a64990277a439bdbc02176e7af80fc2ee840d9d0e287db87c0061adfb4815cc2aa2959af653314803a857d1df5f2ad92c0ca5a6d663192ce49dc7593a9f513d093d0633f6cead4ecdb104f61b9b511a34e9c6040091783a36291221186d5e3e57f574d48170fb592620504b469653db1902432dfa0bbcfffc4e764fb462c52fc13988554f000000000000ee76000000000000ea30000000000000d430000000000000c830000000000000fc45189b1098febeb74ea3c59610fea923f10740dfa8fba692a8bcd8188e8283650374ac20abaea9789c1742367113c16093e0117cc6cfc7729c1742367113c1ddaa211623ec82127b370ec7231d8f6dde8c413f1c58f139b7aa211623ec821216380ec7231d8f6d82b15a516c0b88055807f4607b95c36c5c6b9744779a6e256f357669c9e0290240b3f2aec647ed70a355ee9d2ab1204665652a385b191c68e9c04d5cb8a302c77958407c224eff739fd9c1aac632df82b1afc0654517aea1367813782f7873b3f3d0f72ae7d42806a93bd2e3257c5c9e70e8382f8efadb50934132ab9feee00b55a524d35284c69d829eedefb5393973ae935146e181537837d623c616dda48f26c3060206edcf3eb2e11f500de7eb8b1097bb34c08385eb0b1391405113ec521b976fe437795d7bfff2530d2becac251918ec920691e04e332cbcb72925a95d1f750000000000003057000000000000da30000000000000e930000000000000895b0000000000007d3000000000000075b5bd74a38459835ca2242e0addc484de1862c1efea4a5fe7efb25cd46f10226d3510d2b2915067fa3410d2b2915067665a3d2e80c1240fd633fa988414f563ee3e13319ada469673d9a31e7137e9a72e370ec7231d8f6da3ffb8b23174d9de8ee0192f0b92a4a05358903b146047aa3762d964f8c59ae8689f188691df5af7c461d964f8c59ae8e709a3573d316fe42521be5335d692b60f505b79c5574bfd5e1b4fc2ce710fd323d3d9801d473e1931000000000000007f4f000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000151e3ec4e97067ea2381bcd8188e8283a91640224ea1159c33590ec7231d8f6d203bca56d8be811844b3f2aec647ed706f68189b1098febe1fbd94d8d261141bdead528940cfc7bb85a31cacac2ecbe92f6d9539e825ad2b556fdaf550bb41a3ca43f461ad5fb17a1dd8c0c59b13fec8de3d8cd531f315e22b1f01944f5929edf5c28cdb720d1594da91960bbace528bc44c760772a0c951c6ec3713c52eaead2ff59d522482139ce52a1690ec77bec7512f3f6ff4f41838af2641ef5c29762fc10e1cece767dd3209dbab45178de45b14af3b54b55f01587c4989156c08c5a86457fd73f207b9009b07671f213c2a99d13eee775ababd69e24da57ef126d40ea14e0000000000005679000000000000cd6b0000000000001d60000000000000fa51000000000000996d000000000000626b00000000000093300000000000004877a8bf7112fa6775ddac40a96482fddfdfaef77a912b5f31db8410bf014de28337c08fa83376a2535ffa59bf59eeb926590ec7231d8f6db5ed01e06c90b00f5bf0f2aec647ed706fdb5bca0fbbfb2d665362c1efea4a5fd4fb62dc36211dc1d455ee9d2ab12046e8830a0f62adad40a58adaf550bb41a3f9b5510412faddc5586e0ec7231d8f6d0b62bcd8188e8283eeed5b03bc3fdc0c2473529c8f63403117d1572bb4709492483a59c3b4f98786157f074d2d0ad174bb93927e687c610059ffad900672f8487deea9104502d0821a30540d2becac25e59d59bfeb9abb36175410554f7b0efe406440bb76115449e66fb3274813754adaedfd14ab7147a69f1eca62f25214b20b6f848419d9e41ccf7910e7c253e5132c216d825b6ef0a6abbbe6b7d0a2f1f36f34bd29d4147221af736889b26fcabc82db89e7a42d24076972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000683000000000000069300000000000003854000000000000dc75fa988414f563ca79d160c487f59891ab1dba367539709a370ec7231d8f6d47f646a99215a962709d1d80f30ce98e6f546742c2c9ef9193370ec7231d8f6dea38daf550bb41a3db83a4774b5ed4a5175c27d973d02539e107c08fa83376a261e10e20fe437a6b8bab87ad393b5cadea830a0f62adad404b4bd22cf3b4934b77320449587e13d07f93e0117cc6cfc7eb8a19a9ef04faff92e079178ed5cb8ab984258765e8ab92eb07f3592cf7f09baeb64ca375fb97e6140bc2ed56bfac071cdce1869f4f8ab4d840e9de19a36c4871cf6c825b6ef0a68d89392b0a07e8d3ab2c8610247f80c3e80a68ff15d1159523011c136cf45c26cef1c6db89a14fc5129c948fe75029dde695a5e5354754507875548fb2036db6f726495becfd72bea942d74d9c3914c708a524d35284c69d384f000000000000aa60000000000000e0300000000000001ef60100000000005bab97d4dbdeb2ba6d00bb253276be79ae4862c1efea4a5f3dba0076ea647cdebb8c413f1c58f139a2b3f2aec647ed7089d871582d4a5dd7fe3410d2b2915067b31f672b66a80288ef0e3fd33d9f6a0fe5564d90c585f81a293870c199424f28a922de542a55b366d560ebe49119f97b999c22df84ddbdd6ff9a6f4d092a1de0de627e07f510cea334cfcc5423184d5d6b3cf97db077e0639d1eca62f25214b23b75000000000000cf500000000000006f30000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000842e360edd46ad13cfa0234c564e5444c2f3d2e80c1240f8e1091284c8fe000df7368dd1af6d8834c6b9744779a6e254d74ce743145b21e2844e6d4ccaa72ee65e88f7697410a0512c421905dd9c7ab8b370ec7231d8f6d734ee933b4f3681d099446a99215a9621e1091284c8fe0005927d22cf3b4934bed88a3c59610fea90f06dcf9d65c43987ab4189b1098febe1e31a06d95ae995f082a31823e6784a08238daf550bb41a3671862c1efea4a5fbc3e13319ada4696739c1742367113c190266c95dc65bab03f07445a32af3eb3c3a4dd065ada2020ddfd54e3fc507e53f6b75dc671c665253d6d9a11e8ecda5ce951e94bb977746f20c05d23d0e044a082ecdc88012addb2eb9ef07d47a0fd8f4596bc29b8dbda84176095e44dd5b056902ad9359dc857665c29c04bce7d8f58706bc7154a8520edeecbf30bf1955790656d14361a02476517187a1e25c4414af0761690ec77bec750a34a04b7419e7c2ce65b3c36a0c61f247fdba97f58be34191ef774ae935e8d28a7f00fdaca7d1e5edec2e593ab39ec236483ae477413ef26710000000000005230000000000000ed8100000000000016600000000000005487d6c5b8f2f6f8050121bd48c597148d4ee933b4f3681d9e2ed79669724b74cc2fa3c59610fea91bf51cacac2ecbe943b07e60df29b26d78370ec7231d8f6d5b1862c1efea4a5fc3b2f2aec647ed7031ec8f7697410a05a1faf0deac056a6641d2f2aec647ed70ad1640224ea1159c83830a0f62adad403b2675912a3636fc0fb86bb5f02ed36025c569237425fa7714a3f2feb4ee3582715c55e8efd3ceb61d1e956c0e91e99d5d3b1bbbc766c59eff290e7289cc9298ffd572182816e4b382f2530d2becac25a7ae8d6b7321ca0d7ad5bfcc96cc9f4a619b5a8e8f8ab2c738bb22df84ddbdd623d93d172a81d5a4bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c0b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f00000000000029520000000000002e18fcbebf326c224cb6b1a2e4848c13310940865e375b399ca31cacac2ecbe9019446a99215a962547f3d2e80c1240fc188ad69df54a648e3adca756f7d1c352a903d2e80c1240faacfb279e4ada10217a3b61496dff14e059446a99215a962083f672b66a802884e3fdff4ad0ff429bab6ae3e7be9df1b9f5d990fd7b6a7966e3a03a3a59ce89a99e45e247a0083a1db015db5c17ce09292986c5102b0d366107671249016449bc218557a3ada2a7c3edc3879b4c4d755f9bc7634956f3f555c6f96cf9a509833d887e8332f997a184658964ee896b1df01d8bbc6b15809a4a1a5c1f442101cb1f58db354ed1304f63b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000b3155041b5a7be96a049020df3089d15ab6a3d2e80c1240f9f8ccf8f787b8480a6fa97402712a66ac81640224ea1159caa370ec7231d8f6daf652a385b191c680c3662c1efea4a5f037424ac9452d2d8f06ba84669efa2dc482eb3c00561b9d5aeaf2723bf656f8eee79934a293d22d34428f73908ba9598e5076c3baa96a9397e779b75308c0ab4f1f49d522482139c20fa0bbcfffc4e7647679a4ec492687f7d2cbcb72925a95d7dcb4fabfd52c6a76fdc018bd4420961b8e0e7d551d260c6a9d26b4bffa8ec9a4f650000000000001f610000000000008c800000000000006f60000000000000cc5a0000000000005a3000000000000040770000000000007454f3aa76bf24b6d1c20ba3b106d72d328fc9da1651334309c446a99215a962054bd61f2a57b367f291644137fa9a298270189b1098febed093fc9e91360095cdaa211623ec8212e9e174b7149353068966672b66a8028826c44f728ba8735711b3f2aec647ed70e18c413f1c58f139421f01944f5929eded94daf550bb41a3b0ab1dba367539704ab3f2aec647ed70a32ed79669724b744c9c1742367113c1d03e13319ada4696c8981ada61a9688379f804e4ca48a347b5b212e7d1f8eab843640543ac4562bf09866252a3af7f6552f740dadbcc9bb30206a735b3c904b279875c0605ae7f3d3913fff462dcb99a0a808ab607536928d3261bdb48f25b1ad95c2c448ff188d15148683ee7a45f0c574f3f34f837b142390831c40deff9524f7456ee9b16d0455e2ac8df5e23bdeb62b1b26df51d4d9ef68b2af1dba563bb35f59d522482139c19f1d48b45520b7d940f677b544f4b99637c2a4a05e99fd4f28f94d7112e8f48a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000059789eb273f92743ab90af03a143bec91e4162c1efea4a5f172eb6d217daf35ab1652a385b191c68a010f7bf62deb99b84d6f2aec647ed70794daf9cd76281e2495bedbbd12c8397902c9bfd6ad43d604fab87ad393b5cad31b3f2aec647ed70342f91284c8fe000affdbb898ca29fb7236f0514dca72f21839693b157ca2ae3bb303033b901280c11a6e4a9704635e4a2945c19b0fbdf8cef0fad91b34241ebbb2efedb2e4ce0811b2d5a64ccdcc12e87a3933a26c849a4bb851fba6dc928c8f0f2530d2becac25aaf18e1d286fa009c45a350ba571a23d6100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000270000000000000074000000000000002e00000000000000a9c937b443a963611ed0b1504dbce2528227a679057587e0e30a800a9a9ebc070bbe5697818696d339bb4ef8d90b1d63feba4ef8d90b1d63501b6bc9a3e95304b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab807520000000000008c300000000000004c3000000000000001300000000000008a3000000000000057300000000000006a300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0e69482a10bcdf1e07330000000000000923000000000000048300000000000006e300000000000005930000000000000162838c409046de66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2b6330000000000000d73e13319ada4696362f3d2e80c1240fb452eef20bdbb9ba5b30000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c0000000000003478b74edc9a221d6929913cab42a81f4bb5101e4ba0c52f0db78a2f04d1b3316d1870e017efef39fa0db525472f083fc00e9d62c926943f4dc7267070189b4995f740c12abc3a4c9741995647a0f254f4273447efb9c05a8f5a23435d97de619bb49ba96bc7cc6f841f0b0eb0bde47142d9ed2959216472357f9a9f4d8d087870451175e3422078350fb8801f068d80f9208f6b59ab1787e77271d97e95fd8be2d2b19ea5ab5f95cda17e8027f988972f6a85e34514c8a994608585f315b8aa88cb0e3521d45bb25fe531db9dfdabbf94c2b629ace7b8c8c4d3a2d7d5581bcb1e71a3d53301aacb7013945107319bcdfcba2f2364c286bfb12e923fb12e923f4330653eb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923feb90c43f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43f787ca73eb12e923fb12e923f9253ad3e4330653eb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283f186c3a3fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fe7cb0c3fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923ffbb3b43ffbb3b43ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe7cb0c3f78ba283fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe3a9273fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43feb90c43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fee13e33d9a12063ea0169a3eee13e33dbb56f53e9a12063e9a12063e075cbb3e075cbb3e79e3df3d9a12063e9a12063e9a12063e075cbb3e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e075cbb3e4309973dee13e33dee13e33db9e1c53db8d2b33d9decd03d9a12063e075cbb3e9a12063e9a12063e075cbb3ebb56f53e2fa54f3e4330653ebb56f53eb8d2b33d075cbb3eb8b0a33d5609343eee13e33dbb56f53e075cbb3e075cbb3e9a12063e9a12063e9a12063eee13e33da0169a3e075cbb3e075cbb3e075cbb3ebb56f53ebb56f53ebb56f53e075cbb3ebb56f53e075cbb3e9a12063e
2	0	\\xc0000000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b39375d2c22646174615f6f666673657473223a5b302c3737365d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b3737362c313031365d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b313031362c313032345d7d7d2020994e69eb8860b12b8677d9c11350cad7de55f953c64a1e2214dbfe95e8987211603e2cfca68ec5eea667da33a5d504e758a4870c7aa7a2f039bb4ef8d90b1d63510a3fa707f45ea4822f20de61fac40e16d6b3f15fc2e4a47681e85783271390b2a871eed50a77c123620f9b387beebb3867071512c2d28e78c3a17c6656b1cdb83cc155b91b2baa99909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963c1942b065f56a459386260d4eba802a39e0f5109033abac8eff9228c6c3deb2f5fc934fb1e55c88a8cb95b7a59604e50371ad3aa0c65a01cc4f65a365e2e9bf4c6fe14893d39d74b0da279ab76ebf653174c026c37bb58498a4e1cf99b3ffb26501b6bc9a3e9530419a9a0e5bc024cd99549d3d06deef3931ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4b3ba7a8614382ab8c4330fa4862aab0a07ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e4f43a7030dcc3a093b46d15f1bc92f5397b09f98e86560db7410c18efaa86167ad2cf432f9defc5225276106fdf0a441bcdf4f6c10004b4a75981c1603bdff75cfdf98102dce72853ec472d8bb4cef7db920716b153200aa1330194f0b76b604f9c1c3003af795a5253c6ed598d0b0ce8095401b2b44dd6fb038829f75145d04ec953bcc13dabd0be735299d3e084e1398d61e4de7ab787947652d4d35f90d9be6898cd5f56101a65e883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a268f4a4e23052bb20f20cfdf5cd3effbbc30275b8f992d97e707f1f8160f7093cbc1f38041eb642c9a29b99ed2e8dd1a885725bfb911c784e7280f2801259b2a0d71cf3c6b4a116e6fb0421726297b2c14d393881a726e62e3dfea179e6df8b40a8271a004049e82c47c6ed598d0b0ce8f4fc4d6824ddc08a6a379b8047f40f9e9503044fd8bd1f9d27ed2bbf28c17be9a31db0fed6bff04aba3732cb6cabf4ff12a3c8e8804710763d49dc2ea31b5160a58ad42d3bc5f403718c3a2d8d854bc888708df99b62a769da06f066e7531787c1b7b803def53101de043ba32f6807965271c297c177497e3478b74edc9a221d6929913cab42a81f4bb5101e4ba0c52f0db78a2f04d1b3316d1870e017efef39fa0db525472f083fc00e9d62c926943f4dc7267070189b4995f740c12abc3a4c9741995647a0f254f4273447efb9c05a8f5a23435d97de619bb49ba96bc7cc6f841f0b0eb0bde47142d9ed2959216472357f9a9f4d8d087870451175e3422078350fb8801f068d80f9208f6b59ab1787e77271d97e95fd8be2d2b19ea5ab5f95cda17e8027f988972f6a85e34514c8a994608585f315b8aa88cb0e3521d45bb25fe531db9dfdabbf94c2b629ace7b8c8c4d3a2d7d5581bcb1e71a3d53301aacb7013945107319bcd0000000000000000
3	0	\\xc8000000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b3232365d2c22646174615f6f666673657473223a5b302c313830385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b313830382c323034385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b323034382c323035365d7d7d202020202020206100000000000000994e69eb8860b12b9677d9c11350cad7dd1fe7e23a154b96b1d50d54c5c713bfee55f953c64a1e2286e78c3515edc0e490c0752e54aeeb1224dbfe95e8987211b355f7278cfebf556900000000000000e78cb4728bfeb9747400000000000000a667da33a5d504e768a4870c7aa7a2f039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1eb2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cdb83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4f8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f8b3ba7a8614382ab88fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce72853ec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261994d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd26f125767aad90044c3000000000000004b6510412faddc512cd8b59a7d5cb5d715aeb12ebafa43eb8a31cacac2ecbe9a155ee9d2ab120465f30000000000000414057b1388781f0678678cd1e52828f723000000000000089300000000000006a300000000000009230000000000000864b396fb57e83dd3300000000000000736b000000000000ab5928259107ad5b6e30000000000000505b0000000000006b30000000000000f30c7be0c2c55df3f2fdf9dccb21b2d602121b3182fe4d856730000000000000f804913cef65d6c0b155ee9d2ab12046a72ed79669724b742a2f3d2e80c1240f6630000000000000b7370ec7231d8f6dfc45189b1098febe554f0000000000002c67000000000000ee760000000000004b30000000000000a93bd2e3257c5c9e72a31cacac2ecbe9ae935146e18153788e36237007075abc5730000000000000a355ee9d2ab1204675b5bd74a3845983b630669b5a2961a0d9e5be9c8f3bccdc3100000000000000612a8b76a767fa4782300000000000001fbd94d8d261141b85a31cacac2ecbe9ca43f461ad5fb17ade3d8cd531f315e2362f3d2e80c1240f4877a8bf7112fa67dfdfaef77a912b5f105912d21f2f77f6996d000000000000e66fb3274813754aa555ee9d2ab120469330000000000000342f3d2e80c1240ff9b5510412faddc5dc75fa988414f56391ab1dba36753970ad920000000000006f546742c2c9ef91db83a4774b5ed4a52379a7a25325d76977320449587e13d05bab97d4dbdeb2ba3dba0076ea647cde89d871582d4a5dd70842e360edd46ad16f300000000000005442d57eeaddfd4512c421905dd9c7ab5927d22cf3b4934b8b890000000000001e31a06d95ae995fc231e9681db7f9d35487d6c5b8f2f6f89e2ed79669724b7443b07e60df29b26da1faf0deac056a66ad1640224ea1159c0b500000000000004cb6b1a2e4848c13019446a99215a962c188ad69df54a648aacfb279e4ada1024e3fdff4ad0ff429b3155041b5a7be969f8ccf8f787b8480c81640224ea1159c4430000000000000037424ac9452d2d87454f3aa76bf24b68c80000000000000054bd61f2a57b36779875c0605ae7f3d5a300000000000004077000000000000e18c413f1c58f139b0ab1dba36753970940f677b544f4b9959789eb273f927431a59000000000000b1652a385b191c68794daf9cd76281e2f866000000000000bb851fba6dc928c83478b74edc9a221d6929913cab42a81f4bb5101e4ba0c52f0db78a2f04d1b3316d1870e017efef39fa0db525472f083fc00e9d62c926943f4dc7267070189b4995f740c12abc3a4c9741995647a0f254f4273447efb9c05a8f5a23435d97de619bb49ba96bc7cc6f841f0b0eb0bde47142d9ed2959216472357f9a9f4d8d087870451175e3422078350fb8801f068d80f9208f6b59ab1787e77271d97e95fd8be2d2b19ea5ab5f95cda17e8027f988972f6a85e34514c8a994608585f315b8aa88cb0e3521d45bb25fe531db9dfdabbf94c2b629ace7b8c8c4d3a2d7d5581bcb1e71a3d53301aacb7013945107319bcd704689380ad8f5bf
4	0	\\x08010000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b3330305d2c22646174615f6f666673657473223a5b302c323430305d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b323430302c323634305d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b323634302c323636345d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b3330305d2c22646174615f6f666673657473223a5b323636342c333836345d7d7d2020202020206100000000000000994e69eb8860b12b9677d9c11350cad72c00000000000000dd1fe7e23a154b96b1d50d54c5c713bfee55f953c64a1e2286e78c3515edc0e490c0752e54aeeb1224dbfe95e8987211b355f7278cfebf556900000000000000e78cb4728bfeb97427000000000000007400000000000000a667da33a5d504e72e000000000000004ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b2a9c937b443a963611ed0b1504dbce2520963da8823f644cab0344ce5bd12e9358227a679057587e094a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419be30a800a9a9ebc0742ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e89872110bbe5697818696d3ac5639920d41f5d74f4e69eb8860b12bd71bd4680308769221ef0fa8fdf927031d39722cdbd064576852d92f26c3215f43cb7e68001d96a40d9bb1cf1974a04d34c8f8a03cbb5231931fe7e23a154b96031e1eaefc9ddc0865c08d9fafaec16d76d50d54c5c713bf5ffb8d18fe0420d0f772c5284480f064776d15f1bc92f539290b6647526aa0238cbb7b9a3958fdd1698a062deba5a3af4c53bd4c994eed5e20ef0fa8fdf927035a0f5109033abac82ac8f8a03cbb52318d6eba93b9dd28f5f599c28b066896b977b6b3f1566a2c4cb7800aafc2077131e3531923104eac56f30a641b181e4257618aec88ec4e7432490ebcad312c6c11a38cb4728bfeb97411767dd4d63f563dbdd7cea356d474b8a225ed6aad143a58f61c472731f586e89996b681ba0ebee1985b84249d5a3d1a68a4870c7aa7a2f039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3feba4ef8d90b1d63b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07046e61800855cf2dc5ca79cbe800a1edf8ff9ac5df97d27755b14d31c44e20dd991e385979029497a656207c612f1ce303ebca73197e18b7826eb3e5c8ded017c3e02d28e08930a27edf39a5e3e0057c55e240fe34c27508a1bfab9a9313e1a539067444a0a0ef3ce34868eeeb60c11489f0d62148ac802ca5fee5aa17134a8ac5e648d0f9edd7471bef0fa8fdf92703c9fa26a5d8325c0e5617dcc986bd85c2165b7516cfc88a556d15f60e269808650673c5284480f06442ab07650ea8a4bbe3576ee79fd602e60e39780250988c4dbe3b9ff4d005c29733c8033eeb8d57fb7f56b20a04f7ae86cd56c944a38bcf2a6363ef252a67cedd8a364b2258cc7b47b8983d466e1b4e84987f770a737ae86dce2e7c7da9ecd1bdcbebb715e4ebfd480e65d337d9e32be3b3fee5aa17134a8ab0e18027170007c2390ebcad312c6c11b3f98102dce72853aab9ba20865cb4bbb4fee5aa17134a8a1cd2aa24fde6e43a764ed6fa78b3b4d61b8885219d40cf1587e78c3515edc0e484aef64c04893eeda8ec6480e503cfb9194cae2183411b9367cf07cc52c824fdf8d7b632fbd39e5d52e7945f45b0b13b92df39a5e3e0057c44f1562a31192949937b5a4d192b8ee96f1419b2e5278b4e6c43a332f1d83ddcca61eeacb61cdc2af8dc86f3cb686a2e391c84b372341c12f0e5aba5ba08f184f909c7021b5551a0f119d3aa0c65a01c8963144b8579c0a35098dbb69174d383beba692056c131f05657e69e020b79550c6c2262af3fa74b0738cd89de85319c67016f5fc3dada4a6263ef252a67ceddfd8f17a253dfe8f8501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab80b1b6bc9a3e95304245713a8b4014b5296b8229e22a230aa20c8f8a03cbb5231440eac6606ef860de17bc585a29acfdf6a63ef252a67ceddb826920daa5f6d13afd0cc2d468a92eebdd4d7ecf21b427ba85b84249d5a3d1a818fa96efbf1d64d28eba0194aa23856c072e8c03f01055405a3fc4b5a50dfe711ef0fa8fdf9270344a6bbfcb12a78482ed51bf23e5cd96a9b1da8c4e1ff22b45d0afda7f24b7e95508304b7da5bc1e561c08d9fafaec16d339ef7667d8acaf56276106fdf0a441b80f46786ab8308c882af32e3b1b08e7e02ee67423b388f179d2b7d626b2ac61cf593a4bc5a57b9b9261f22299130bdfac426bcb5cf76a267eb1e22299130bdfa333a17cfd71b98126e273040bbf6a3a2a85c767b5fb709743b444320f6348acf23d04b316ec70d9ade81de71c2888d8a015660a5436dad9c9ced88c2dfc8b8ce30db8362012e8d43ea0a96ffe67b64bc9b5b84249d5a3d1adbe7ed72f6380b03e53ac2854e794e75044cae2183411b93c1d7cea356d474b87763ef252a67cedd07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681de69482a10bcdf1e05a3427b9b6313a21c68d4a92189828d273300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b3000000000000059300000000000008d1862c1efea4a5f162838c409046de6c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b3000000000000006b3f2aec647ed70823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2ba355ee9d2ab1204665652a385b191c68332cbcb72925a95de930000000000000895b00000000000063300000000000002e370ec7231d8f6d7f4f000000000000d73e13319ada469644b3f2aec647ed70362f3d2e80c1240fb452eef20bdbb9ba5b300000000000009330000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c00000000000068300000000000006930000000000000bb8c413f1c58f1396f30000000000000ad1640224ea1159c83830a0f62adad40bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c3478b74edc9a221d6929913cab42a81f4bb5101e4ba0c52f0db78a2f04d1b3316d1870e017efef39fa0db525472f083fc00e9d62c926943f4dc7267070189b4995f740c12abc3a4c9741995647a0f254f4273447efb9c05a8f5a23435d97de619bb49ba96bc7cc6f841f0b0eb0bde47142d9ed2959216472357f9a9f4d8d087870451175e3422078350fb8801f068d80f9208f6b59ab1787e77271d97e95fd8be2d2b19ea5ab5f95cda17e8027f988972f6a85e34514c8a994608585f315b8aa88cb0e3521d45bb25fe531db9dfdabbf94c2b629ace7b8c8c4d3a2d7d5581bcb1e71a3d53301aacb7013945107319bcdf80c24189d4800c0aad149792da3f33f5691fc6d19dce93f071a753f7f4ea23f7f4ea23f9f18423fe3b6903fd747653f7f4ea23f071a753f873b843f7f4ea23fe3b6903fe3b6903fe3b6903f873b843f873b843f7f4ea23f2e2b103f7f4ea23f7f4ea23f7f4ea23fe3b6903fe3b6903f7f4ea23f7f4ea23fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f873b843f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f7f4ea23f7f4ea23f7f4ea23fd747653fe3b6903f7f4ea23f7f4ea23f7f4ea23fd747653fe3b6903fe3b6903fe3b6903f17f4383f75e7573fd747653f873b843f7f4ea23f7f4ea23f7f4ea23f071a753fd747653f75e7573f873b843f873b843f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f071a753fd747653f873b843fe3b6903fd747653fe3b6903fe3b6903f7f4ea23f071a753fe3b6903fe3b6903f7f4ea23f071a753f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903f7f4ea23f873b843f7f4ea23f7f4ea23f75e7573f071a753fd747653fe3b6903f7f4ea23fe3b6903fe3b6903fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23f071a753fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903fd747653fe3b6903fe3b6903fe3b6903fe3b6903f75e7573fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903f873b843f873b843f873b843f873b843f071a753f071a753fe3b6903fe3b6903fd747653fe3b6903fe3b6903f873b843fe3b6903fe3b6903f873b843f873b843f873b843f873b843f873b843fe3b6903fe3b6903fe3b6903f071a753fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903f873b843fe3b6903f873b843f873b843f873b843fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe721293fe3b6903f75e7573f071a753f071a753f17f4383f9f18423fd1ae303f9f18423fdfc4153fe3b6903f873b843fe3b6903fd747653f75e7573fe3b6903fe3b6903fd747653fe3b6903f873b843f873b843f873b843fd747653fe3b6903f071a753f9f18423fe3b6903f873b843fe3b6903f9f18423fe3b6903f873b843fe3b6903fd1ae303f17f4383fe3b6903fe3b6903f071a753f873b843f873b843f873b843fe3b6903fe3b6903fe3b6903f071a753f071a753fd747653fe3b6903fe3b6903fe3b6903fd747653fe3b6903f071a753f873b843fe3b6903f873b843f873b843f873b843f071a753f873b843f873b843f873b843f873b843f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f
5	0	\\x08010000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b302c383132385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b383132382c383336385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b383336382c383337365d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b383337362c31323434305d7d7d202020994e69eb8860b12b9677d9c11350cad72c00000000000000ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb974a667da33a5d504e74ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b20963da8823f644cab0344ce5bd12e93594a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419b42ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e8987211ac5639920d41f5d768a4870c7aa7a2f0b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07b2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cd1013d82aa4cf4674c1097196af081e5f377185b502c09cb216b32ccdededfcf4f944f033e67495e8d940e11b5a05cc24519adbc16b7848f3a4a8c91a1e3ec3a72946a6623e122b3946e44f9f6a7cf544f00227453c1e0c77b8983d466e1b4e84e8ddd316f1bc494afa66071512c2d28e987f770a737ae86db83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4c1047b7b4d39af7c8128d333970221270abea1363efb72f359a299637465421a149680e0db0ad3379e80c880c679b43f477184180000d762b4c202d007071f7cd95d175cac5f3e5c5624fae0ea610b12d0cecc7afa445844fdea2561e5e4b294f4f84e220425e207ffee31f59f02da43a25a0b6e1d34d8a8a1bb38e01ff5d96377942b065f56a459b6ad818bbd16d5fbf8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c76242f0d55d2e84eabcbe2328f48748aefa36b1851b05a06de6851a3f8abbaf7383f18c0a1b7abd8e331fbd6f6cb8b7238d2762eb47ea929df0ac2ec9ca0dcfab5be44f70ac31d28a9cc051aa2c2e8f23a789aa4d2778b992dc217f2f1911094a5f9228c6c3deb2f1ec934fb1e55c88aba6fdb763c9900c3846a8acc6b81a0ae11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405ea6caa2021b764abf6ee9b2c647065d5bc990b0e2be552f8a9e81e464371485fa1a6e97601c82bdfe52e89c645c35f4760329468a026a9840c1ba146f0077ff4840ecb6892c91d93f6ae0b2290c335ab8445448c6aeee5a6894ff81b97453798d6f6c65b9e54815d799451d23dc1704e8963144b8579c0a30c019f38176fc9e6972abfe831cf3502b820eb25fc4a340508f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f83859f0ba3c195186d20859a665d2d9cf765b9bc0d6341c8e48ec6f8584d716330eef0391a2548b8b6780382c140f0551dee3ab916252417631e6be93e27583cd865be4b0e4f692f249526566022d6981600e6f816bdb75d3c216c2b4decae8f8cdf113528be142e0e1eefe8dfc1e09b4d4e0435844e87b60aed2ef1eba71a7d1bb04073b9ffb5e508fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f2f3be06ee194d53209665934042ea0cea3143d5e1bc290ef7b4d3459cb1fb3222ee9f72079717ec7585a09431db824ee8501ab3ce8bb71275c34b59cf2af11f94e04df627f5d976f7b1aff11b528ca0e8c82f3f40e2b24c02209b125f4996199d8097a6c956c604db8818d089762e5de54ed242f1b94d65c44a6bbfcb12a7848e71ed42f328e44e4187a60cf859ac235d7a07bf5a17c7ba4f3add50cf9ec6f013909f98e86560db7410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce7285382b8a416ccf8b1303d4aeb2eb7f028ffe62ec9dd2993535fc889b33da69d286acef4fcd3455e497d45e7c45909ad20d2268e5cb034b5342203ed2d67823181e1f90b18efaa86167a50a38415ee262c4080f46786ab8308c80f81c1603bdff75cec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa9982519c69eeb21c1b530ec5f25f5928097316e01d6675b21a957836a90db14c0291f54038fb65ccc426bcb5cf76a267b1472d8bb4cef7db460716b153200aa10c597c9a334b56465a1c3003af795a52eb1e22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a654c52446944eb2cf223f462954aa2bf2bf674167552fce44cf70a52422b0df17d7c5caaa194079b8f3e88e72b476e89af21f3f9c6004299f694c514e38f8a5685a4976a5c8bc413f5ed8930104b935ebe7b3074aa1ba3110ab6c306c28a293a1eec8fe66609691322de81de71c2888d8a4b6659778814965b099618473abcb8658ec3d5bd1ea4a3091998cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20b1d03d8bbd03ddd60b21f07b41187b73ffd1c228f1187c6e6228f615abfe7536887a5fba933eb238de6638050572a992f86e440d1c77d7f04538673cc6279679466d0e84e40e7c60a483ddaa44e2c837e4f860489914f4a2ab1df337d79d5a66d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a8d8df0b85a69e95c06902a5bbadfb923f131b53d9959055f073f420d1509803b0c535d1c68fe545712c347d7b01b879b3e8e8dacf931a03de9e11a2a435ab1c8be003598dacd4b4e2b095e94f53c4e34dbbbe0babcbfd96af435f0d2ae0a7943a91e967692a7d3c98679b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261995ee83ec0147f5b9c561059d6c22fb1e7daf05992327211e9be6cfb72b120b4ee21a20ec7362db87cef37aed48a32af2f0bb50e0d8045ac2cbcb5fd3fb7f9f9783d725bfb911c784e30c4bebe9ca3b8059d1cf3c6b4a116e6e0e1c80ebcf016a64d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd2dd8d11f05d45fea12c4b974f38c8f0007df4a83d6225b7d53ac0b087c814f8e9f8713bdc8aa31c0bd3b4e240a540907b62d464dfecd7981bd61a27c97ee925b2ff14b2af3012339827420fe1d7c37c0995cdd0b4255815ae28e877c70cb44d1a74da431df7b239073540000000000006f820000000000004f3000000000000043530000000000007d690000000000007e300000000000005f30000000000000493bca56d8be8118374301944f5929ed6dcc2e9f188cdc46736a62c1efea4a5f04b6510412faddc5568c413f1c58f1395edf8f7697410a05188ebb76d1fffb64473bca56d8be8118da266c95dc65bab0815162c1efea4a5f86dc45b4c88403027c6d9539e825ad2bbf8c413f1c58f139a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681d26f125767aad900419eb96ef89f18b46eedd769f692e115c701e2fe351ea144e6d52f0a1cc4fd4ed55c8bfa655d7da6af1688a64bbc6314912cd8b59a7d5cb5dc9d4907707ba21c87b1a3e86b78c3ecbf244239308753a8a715aeb12ebafa43e7ecca29d80fcb0eeaf8c4cdc6ac49b4f9b1eca62f25214b25a3427b9b6313a21c68d4a92189828d24a90000000000000893000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f000000000000505b0000000000006b300000000000004a300000000000008130000000000000414057b1388781f08b00bb253276be797aa31cacac2ecbe98d1862c1efea4a5fe5aa211623ec82128f8470a678fc86dbbfaa211623ec82126e1862c1efea4a5fc0a31cacac2ecbe90061c08fa83376a2864b396fb57e83dd4589e49ceedf02f50e78ca4f9334237e6e5b55508836cc42ab5928259107ad5b3214ca40ae67821ceabe46a99215a962db91644137fa9a29931f672b66a802882720cdc27cf7db22bc652a385b191c68e4652a385b191c689dc9cd1b571ec72045731dc9f26ce9a2f5922aac5686cfb2678678cd1e52828f5113fff462dcb99ab02286a56bbc9cfd616f6950f861a9918fb677c0e2aa60812c0cfa8aec1e0272daced69bd79aadd2486b4662232f6698a00f5ccadfbbc113a912b365171ae0a6264c16d1cf68bd4777791e37077c956696b48c5b538bce1e19ab9364b9e8498163a68f6a31dd9f7cdab8a9948040f19c76787b8bf145975c55fb1722698197b00e5fbb05658642695758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d300000000000008b30000000000000f2fdf9dccb21b2d6130940865e375b39053662c1efea4a5f02121b3182fe4d85c4c55356a1c6537cde2e3d2e80c1240f4b09907697410a05f804913cef65d6c0f6d84f41b5a7be96b155ee9d2ab12046652f3d2e80c1240fa72ed79669724b74bc8c413f1c58f1392a2f3d2e80c1240f8594ac40a96482fd06b3f2aec647ed70b7370ec7231d8f6daba2b61496dff14ed23053dba91a64990277a439bdbc02176e7af80fc2ee840d9d0e287db87c0061adfb4815cc2aa2959af653314803a857d1df5f2ad92c0ca5a6d663192ce49dc7593a9f513d093d0633f6cead4ecdb104f61b9b511a34e9c6040091783a36291221186d5e3e57f574d48170fb592620504b469653db1902432dfa0bbcfffc4e764fb462c52fc13988554f000000000000ee76000000000000ea30000000000000d430000000000000c830000000000000fc45189b1098febeb74ea3c59610fea923f10740dfa8fba692a8bcd8188e8283650374ac20abaea9789c1742367113c16093e0117cc6cfc7729c1742367113c1ddaa211623ec82127b370ec7231d8f6dde8c413f1c58f139b7aa211623ec821216380ec7231d8f6d82b15a516c0b88055807f4607b95c36c5c6b9744779a6e256f357669c9e0290240b3f2aec647ed70a355ee9d2ab1204665652a385b191c68e9c04d5cb8a302c77958407c224eff739fd9c1aac632df82b1afc0654517aea1367813782f7873b3f3d0f72ae7d42806a93bd2e3257c5c9e70e8382f8efadb50934132ab9feee00b55a524d35284c69d829eedefb5393973ae935146e181537837d623c616dda48f26c3060206edcf3eb2e11f500de7eb8b1097bb34c08385eb0b1391405113ec521b976fe437795d7bfff2530d2becac251918ec920691e04e332cbcb72925a95d1f750000000000003057000000000000da30000000000000e930000000000000895b0000000000007d3000000000000075b5bd74a38459835ca2242e0addc484de1862c1efea4a5fe7efb25cd46f10226d3510d2b2915067fa3410d2b2915067665a3d2e80c1240fd633fa988414f563ee3e13319ada469673d9a31e7137e9a72e370ec7231d8f6da3ffb8b23174d9de8ee0192f0b92a4a05358903b146047aa3762d964f8c59ae8689f188691df5af7c461d964f8c59ae8e709a3573d316fe42521be5335d692b60f505b79c5574bfd5e1b4fc2ce710fd323d3d9801d473e1931000000000000007f4f000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000151e3ec4e97067ea2381bcd8188e8283a91640224ea1159c33590ec7231d8f6d203bca56d8be811844b3f2aec647ed706f68189b1098febe1fbd94d8d261141bdead528940cfc7bb85a31cacac2ecbe92f6d9539e825ad2b556fdaf550bb41a3ca43f461ad5fb17a1dd8c0c59b13fec8de3d8cd531f315e22b1f01944f5929edf5c28cdb720d1594da91960bbace528bc44c760772a0c951c6ec3713c52eaead2ff59d522482139ce52a1690ec77bec7512f3f6ff4f41838af2641ef5c29762fc10e1cece767dd3209dbab45178de45b14af3b54b55f01587c4989156c08c5a86457fd73f207b9009b07671f213c2a99d13eee775ababd69e24da57ef126d40ea14e0000000000005679000000000000cd6b0000000000001d60000000000000fa51000000000000996d000000000000626b00000000000093300000000000004877a8bf7112fa6775ddac40a96482fddfdfaef77a912b5f31db8410bf014de28337c08fa83376a2535ffa59bf59eeb926590ec7231d8f6db5ed01e06c90b00f5bf0f2aec647ed706fdb5bca0fbbfb2d665362c1efea4a5fd4fb62dc36211dc1d455ee9d2ab12046e8830a0f62adad40a58adaf550bb41a3f9b5510412faddc5586e0ec7231d8f6d0b62bcd8188e8283eeed5b03bc3fdc0c2473529c8f63403117d1572bb4709492483a59c3b4f98786157f074d2d0ad174bb93927e687c610059ffad900672f8487deea9104502d0821a30540d2becac25e59d59bfeb9abb36175410554f7b0efe406440bb76115449e66fb3274813754adaedfd14ab7147a69f1eca62f25214b20b6f848419d9e41ccf7910e7c253e5132c216d825b6ef0a6abbbe6b7d0a2f1f36f34bd29d4147221af736889b26fcabc82db89e7a42d24076972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000683000000000000069300000000000003854000000000000dc75fa988414f563ca79d160c487f59891ab1dba367539709a370ec7231d8f6d47f646a99215a962709d1d80f30ce98e6f546742c2c9ef9193370ec7231d8f6dea38daf550bb41a3db83a4774b5ed4a5175c27d973d02539e107c08fa83376a261e10e20fe437a6b8bab87ad393b5cadea830a0f62adad404b4bd22cf3b4934b77320449587e13d07f93e0117cc6cfc7eb8a19a9ef04faff92e079178ed5cb8ab984258765e8ab92eb07f3592cf7f09baeb64ca375fb97e6140bc2ed56bfac071cdce1869f4f8ab4d840e9de19a36c4871cf6c825b6ef0a68d89392b0a07e8d3ab2c8610247f80c3e80a68ff15d1159523011c136cf45c26cef1c6db89a14fc5129c948fe75029dde695a5e5354754507875548fb2036db6f726495becfd72bea942d74d9c3914c708a524d35284c69d384f000000000000aa60000000000000e0300000000000001ef60100000000005bab97d4dbdeb2ba6d00bb253276be79ae4862c1efea4a5f3dba0076ea647cdebb8c413f1c58f139a2b3f2aec647ed7089d871582d4a5dd7fe3410d2b2915067b31f672b66a80288ef0e3fd33d9f6a0fe5564d90c585f81a293870c199424f28a922de542a55b366d560ebe49119f97b999c22df84ddbdd6ff9a6f4d092a1de0de627e07f510cea334cfcc5423184d5d6b3cf97db077e0639d1eca62f25214b23b75000000000000cf500000000000006f30000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000842e360edd46ad13cfa0234c564e5444c2f3d2e80c1240f8e1091284c8fe000df7368dd1af6d8834c6b9744779a6e254d74ce743145b21e2844e6d4ccaa72ee65e88f7697410a0512c421905dd9c7ab8b370ec7231d8f6d734ee933b4f3681d099446a99215a9621e1091284c8fe0005927d22cf3b4934bed88a3c59610fea90f06dcf9d65c43987ab4189b1098febe1e31a06d95ae995f082a31823e6784a08238daf550bb41a3671862c1efea4a5fbc3e13319ada4696739c1742367113c190266c95dc65bab03f07445a32af3eb3c3a4dd065ada2020ddfd54e3fc507e53f6b75dc671c665253d6d9a11e8ecda5ce951e94bb977746f20c05d23d0e044a082ecdc88012addb2eb9ef07d47a0fd8f4596bc29b8dbda84176095e44dd5b056902ad9359dc857665c29c04bce7d8f58706bc7154a8520edeecbf30bf1955790656d14361a02476517187a1e25c4414af0761690ec77bec750a34a04b7419e7c2ce65b3c36a0c61f247fdba97f58be34191ef774ae935e8d28a7f00fdaca7d1e5edec2e593ab39ec236483ae477413ef26710000000000005230000000000000ed8100000000000016600000000000005487d6c5b8f2f6f8050121bd48c597148d4ee933b4f3681d9e2ed79669724b74cc2fa3c59610fea91bf51cacac2ecbe943b07e60df29b26d78370ec7231d8f6d5b1862c1efea4a5fc3b2f2aec647ed7031ec8f7697410a05a1faf0deac056a6641d2f2aec647ed70ad1640224ea1159c83830a0f62adad403b2675912a3636fc0fb86bb5f02ed36025c569237425fa7714a3f2feb4ee3582715c55e8efd3ceb61d1e956c0e91e99d5d3b1bbbc766c59eff290e7289cc9298ffd572182816e4b382f2530d2becac25a7ae8d6b7321ca0d7ad5bfcc96cc9f4a619b5a8e8f8ab2c738bb22df84ddbdd623d93d172a81d5a4bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c0b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f00000000000029520000000000002e18fcbebf326c224cb6b1a2e4848c13310940865e375b399ca31cacac2ecbe9019446a99215a962547f3d2e80c1240fc188ad69df54a648e3adca756f7d1c352a903d2e80c1240faacfb279e4ada10217a3b61496dff14e059446a99215a962083f672b66a802884e3fdff4ad0ff429bab6ae3e7be9df1b9f5d990fd7b6a7966e3a03a3a59ce89a99e45e247a0083a1db015db5c17ce09292986c5102b0d366107671249016449bc218557a3ada2a7c3edc3879b4c4d755f9bc7634956f3f555c6f96cf9a509833d887e8332f997a184658964ee896b1df01d8bbc6b15809a4a1a5c1f442101cb1f58db354ed1304f63b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000b3155041b5a7be96a049020df3089d15ab6a3d2e80c1240f9f8ccf8f787b8480a6fa97402712a66ac81640224ea1159caa370ec7231d8f6daf652a385b191c680c3662c1efea4a5f037424ac9452d2d8f06ba84669efa2dc482eb3c00561b9d5aeaf2723bf656f8eee79934a293d22d34428f73908ba9598e5076c3baa96a9397e779b75308c0ab4f1f49d522482139c20fa0bbcfffc4e7647679a4ec492687f7d2cbcb72925a95d7dcb4fabfd52c6a76fdc018bd4420961b8e0e7d551d260c6a9d26b4bffa8ec9a4f650000000000001f610000000000008c800000000000006f60000000000000cc5a0000000000005a3000000000000040770000000000007454f3aa76bf24b6d1c20ba3b106d72d328fc9da1651334309c446a99215a962054bd61f2a57b367f291644137fa9a298270189b1098febed093fc9e91360095cdaa211623ec8212e9e174b7149353068966672b66a8028826c44f728ba8735711b3f2aec647ed70e18c413f1c58f139421f01944f5929eded94daf550bb41a3b0ab1dba367539704ab3f2aec647ed70a32ed79669724b744c9c1742367113c1d03e13319ada4696c8981ada61a9688379f804e4ca48a347b5b212e7d1f8eab843640543ac4562bf09866252a3af7f6552f740dadbcc9bb30206a735b3c904b279875c0605ae7f3d3913fff462dcb99a0a808ab607536928d3261bdb48f25b1ad95c2c448ff188d15148683ee7a45f0c574f3f34f837b142390831c40deff9524f7456ee9b16d0455e2ac8df5e23bdeb62b1b26df51d4d9ef68b2af1dba563bb35f59d522482139c19f1d48b45520b7d940f677b544f4b99637c2a4a05e99fd4f28f94d7112e8f48a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000059789eb273f92743ab90af03a143bec91e4162c1efea4a5f172eb6d217daf35ab1652a385b191c68a010f7bf62deb99b84d6f2aec647ed70794daf9cd76281e2495bedbbd12c8397902c9bfd6ad43d604fab87ad393b5cad31b3f2aec647ed70342f91284c8fe000affdbb898ca29fb7236f0514dca72f21839693b157ca2ae3bb303033b901280c11a6e4a9704635e4a2945c19b0fbdf8cef0fad91b34241ebbb2efedb2e4ce0811b2d5a64ccdcc12e87a3933a26c849a4bb851fba6dc928c8f0f2530d2becac25aaf18e1d286fa009c45a350ba571a23d6100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000270000000000000074000000000000002e00000000000000a9c937b443a963611ed0b1504dbce2528227a679057587e0e30a800a9a9ebc070bbe5697818696d339bb4ef8d90b1d63feba4ef8d90b1d63501b6bc9a3e95304b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab807520000000000008c300000000000004c3000000000000001300000000000008a3000000000000057300000000000006a300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0e69482a10bcdf1e07330000000000000923000000000000048300000000000006e300000000000005930000000000000162838c409046de66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2b6330000000000000d73e13319ada4696362f3d2e80c1240fb452eef20bdbb9ba5b30000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c0000000000003478b74edc9a221d6929913cab42a81f4bb5101e4ba0c52f0db78a2f04d1b3316d1870e017efef39fa0db525472f083fc00e9d62c926943f4dc7267070189b4995f740c12abc3a4c9741995647a0f254f4273447efb9c05a8f5a23435d97de619bb49ba96bc7cc6f841f0b0eb0bde47142d9ed2959216472357f9a9f4d8d087870451175e3422078350fb8801f068d80f9208f6b59ab1787e77271d97e95fd8be2d2b19ea5ab5f95cda17e8027f988972f6a85e34514c8a994608585f315b8aa88cb0e3521d45bb25fe531db9dfdabbf94c2b629ace7b8c8c4d3a2d7d5581bcb1e71a3d53301aacb7013945107319bcdfcba2f2364c286bfb12e923fb12e923f4330653eb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923feb90c43f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43f787ca73eb12e923fb12e923f9253ad3e4330653eb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283f186c3a3fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fe7cb0c3fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923ffbb3b43ffbb3b43ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe7cb0c3f78ba283fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe3a9273fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43feb90c43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fee13e33d9a12063ea0169a3eee13e33dbb56f53e9a12063e9a12063e075cbb3e075cbb3e79e3df3d9a12063e9a12063e9a12063e075cbb3e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e075cbb3e4309973dee13e33dee13e33db9e1c53db8d2b33d9decd03d9a12063e075cbb3e9a12063e9a12063e075cbb3ebb56f53e2fa54f3e4330653ebb56f53eb8d2b33d075cbb3eb8b0a33d5609343eee13e33dbb56f53e075cbb3e075cbb3e9a12063e9a12063e9a12063eee13e33da0169a3e075cbb3e075cbb3e075cbb3ebb56f53ebb56f53ebb56f53e075cbb3ebb56f53e075cbb3e9a12063e
6	0	\\x08010000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b302c383132385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b383132382c383336385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b383336382c383337365d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b383337362c31323434305d7d7d202020994e69eb8860b12b9677d9c11350cad72c00000000000000ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb974a667da33a5d504e74ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b20963da8823f644cab0344ce5bd12e93594a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419b42ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e8987211ac5639920d41f5d768a4870c7aa7a2f0b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07b2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cd1013d82aa4cf4674c1097196af081e5f377185b502c09cb216b32ccdededfcf4f944f033e67495e8d940e11b5a05cc24519adbc16b7848f3a4a8c91a1e3ec3a72946a6623e122b3946e44f9f6a7cf544f00227453c1e0c77b8983d466e1b4e84e8ddd316f1bc494afa66071512c2d28e987f770a737ae86db83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4c1047b7b4d39af7c8128d333970221270abea1363efb72f359a299637465421a149680e0db0ad3379e80c880c679b43f477184180000d762b4c202d007071f7cd95d175cac5f3e5c5624fae0ea610b12d0cecc7afa445844fdea2561e5e4b294f4f84e220425e207ffee31f59f02da43a25a0b6e1d34d8a8a1bb38e01ff5d96377942b065f56a459b6ad818bbd16d5fbf8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c76242f0d55d2e84eabcbe2328f48748aefa36b1851b05a06de6851a3f8abbaf7383f18c0a1b7abd8e331fbd6f6cb8b7238d2762eb47ea929df0ac2ec9ca0dcfab5be44f70ac31d28a9cc051aa2c2e8f23a789aa4d2778b992dc217f2f1911094a5f9228c6c3deb2f1ec934fb1e55c88aba6fdb763c9900c3846a8acc6b81a0ae11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405ea6caa2021b764abf6ee9b2c647065d5bc990b0e2be552f8a9e81e464371485fa1a6e97601c82bdfe52e89c645c35f4760329468a026a9840c1ba146f0077ff4840ecb6892c91d93f6ae0b2290c335ab8445448c6aeee5a6894ff81b97453798d6f6c65b9e54815d799451d23dc1704e8963144b8579c0a30c019f38176fc9e6972abfe831cf3502b820eb25fc4a340508f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f83859f0ba3c195186d20859a665d2d9cf765b9bc0d6341c8e48ec6f8584d716330eef0391a2548b8b6780382c140f0551dee3ab916252417631e6be93e27583cd865be4b0e4f692f249526566022d6981600e6f816bdb75d3c216c2b4decae8f8cdf113528be142e0e1eefe8dfc1e09b4d4e0435844e87b60aed2ef1eba71a7d1bb04073b9ffb5e508fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f2f3be06ee194d53209665934042ea0cea3143d5e1bc290ef7b4d3459cb1fb3222ee9f72079717ec7585a09431db824ee8501ab3ce8bb71275c34b59cf2af11f94e04df627f5d976f7b1aff11b528ca0e8c82f3f40e2b24c02209b125f4996199d8097a6c956c604db8818d089762e5de54ed242f1b94d65c44a6bbfcb12a7848e71ed42f328e44e4187a60cf859ac235d7a07bf5a17c7ba4f3add50cf9ec6f013909f98e86560db7410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce7285382b8a416ccf8b1303d4aeb2eb7f028ffe62ec9dd2993535fc889b33da69d286acef4fcd3455e497d45e7c45909ad20d2268e5cb034b5342203ed2d67823181e1f90b18efaa86167a50a38415ee262c4080f46786ab8308c80f81c1603bdff75cec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa9982519c69eeb21c1b530ec5f25f5928097316e01d6675b21a957836a90db14c0291f54038fb65ccc426bcb5cf76a267b1472d8bb4cef7db460716b153200aa10c597c9a334b56465a1c3003af795a52eb1e22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a654c52446944eb2cf223f462954aa2bf2bf674167552fce44cf70a52422b0df17d7c5caaa194079b8f3e88e72b476e89af21f3f9c6004299f694c514e38f8a5685a4976a5c8bc413f5ed8930104b935ebe7b3074aa1ba3110ab6c306c28a293a1eec8fe66609691322de81de71c2888d8a4b6659778814965b099618473abcb8658ec3d5bd1ea4a3091998cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20b1d03d8bbd03ddd60b21f07b41187b73ffd1c228f1187c6e6228f615abfe7536887a5fba933eb238de6638050572a992f86e440d1c77d7f04538673cc6279679466d0e84e40e7c60a483ddaa44e2c837e4f860489914f4a2ab1df337d79d5a66d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a8d8df0b85a69e95c06902a5bbadfb923f131b53d9959055f073f420d1509803b0c535d1c68fe545712c347d7b01b879b3e8e8dacf931a03de9e11a2a435ab1c8be003598dacd4b4e2b095e94f53c4e34dbbbe0babcbfd96af435f0d2ae0a7943a91e967692a7d3c98679b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261995ee83ec0147f5b9c561059d6c22fb1e7daf05992327211e9be6cfb72b120b4ee21a20ec7362db87cef37aed48a32af2f0bb50e0d8045ac2cbcb5fd3fb7f9f9783d725bfb911c784e30c4bebe9ca3b8059d1cf3c6b4a116e6e0e1c80ebcf016a64d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd2dd8d11f05d45fea12c4b974f38c8f0007df4a83d6225b7d53ac0b087c814f8e9f8713bdc8aa31c0bd3b4e240a540907b62d464dfecd7981bd61a27c97ee925b2ff14b2af3012339827420fe1d7c37c0995cdd0b4255815ae28e877c70cb44d1a74da431df7b239073540000000000006f820000000000004f3000000000000043530000000000007d690000000000007e300000000000005f30000000000000493bca56d8be8118374301944f5929ed6dcc2e9f188cdc46736a62c1efea4a5f04b6510412faddc5568c413f1c58f1395edf8f7697410a05188ebb76d1fffb64473bca56d8be8118da266c95dc65bab0815162c1efea4a5f86dc45b4c88403027c6d9539e825ad2bbf8c413f1c58f139a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681d26f125767aad900419eb96ef89f18b46eedd769f692e115c701e2fe351ea144e6d52f0a1cc4fd4ed55c8bfa655d7da6af1688a64bbc6314912cd8b59a7d5cb5dc9d4907707ba21c87b1a3e86b78c3ecbf244239308753a8a715aeb12ebafa43e7ecca29d80fcb0eeaf8c4cdc6ac49b4f9b1eca62f25214b25a3427b9b6313a21c68d4a92189828d24a90000000000000893000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f000000000000505b0000000000006b300000000000004a300000000000008130000000000000414057b1388781f08b00bb253276be797aa31cacac2ecbe98d1862c1efea4a5fe5aa211623ec82128f8470a678fc86dbbfaa211623ec82126e1862c1efea4a5fc0a31cacac2ecbe90061c08fa83376a2864b396fb57e83dd4589e49ceedf02f50e78ca4f9334237e6e5b55508836cc42ab5928259107ad5b3214ca40ae67821ceabe46a99215a962db91644137fa9a29931f672b66a802882720cdc27cf7db22bc652a385b191c68e4652a385b191c689dc9cd1b571ec72045731dc9f26ce9a2f5922aac5686cfb2678678cd1e52828f5113fff462dcb99ab02286a56bbc9cfd616f6950f861a9918fb677c0e2aa60812c0cfa8aec1e0272daced69bd79aadd2486b4662232f6698a00f5ccadfbbc113a912b365171ae0a6264c16d1cf68bd4777791e37077c956696b48c5b538bce1e19ab9364b9e8498163a68f6a31dd9f7cdab8a9948040f19c76787b8bf145975c55fb1722698197b00e5fbb05658642695758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d300000000000008b30000000000000f2fdf9dccb21b2d6130940865e375b39053662c1efea4a5f02121b3182fe4d85c4c55356a1c6537cde2e3d2e80c1240f4b09907697410a05f804913cef65d6c0f6d84f41b5a7be96b155ee9d2ab12046652f3d2e80c1240fa72ed79669724b74bc8c413f1c58f1392a2f3d2e80c1240f8594ac40a96482fd06b3f2aec647ed70b7370ec7231d8f6daba2b61496dff14ed23053dba91a64990277a439bdbc02176e7af80fc2ee840d9d0e287db87c0061adfb4815cc2aa2959af653314803a857d1df5f2ad92c0ca5a6d663192ce49dc7593a9f513d093d0633f6cead4ecdb104f61b9b511a34e9c6040091783a36291221186d5e3e57f574d48170fb592620504b469653db1902432dfa0bbcfffc4e764fb462c52fc13988554f000000000000ee76000000000000ea30000000000000d430000000000000c830000000000000fc45189b1098febeb74ea3c59610fea923f10740dfa8fba692a8bcd8188e8283650374ac20abaea9789c1742367113c16093e0117cc6cfc7729c1742367113c1ddaa211623ec82127b370ec7231d8f6dde8c413f1c58f139b7aa211623ec821216380ec7231d8f6d82b15a516c0b88055807f4607b95c36c5c6b9744779a6e256f357669c9e0290240b3f2aec647ed70a355ee9d2ab1204665652a385b191c68e9c04d5cb8a302c77958407c224eff739fd9c1aac632df82b1afc0654517aea1367813782f7873b3f3d0f72ae7d42806a93bd2e3257c5c9e70e8382f8efadb50934132ab9feee00b55a524d35284c69d829eedefb5393973ae935146e181537837d623c616dda48f26c3060206edcf3eb2e11f500de7eb8b1097bb34c08385eb0b1391405113ec521b976fe437795d7bfff2530d2becac251918ec920691e04e332cbcb72925a95d1f750000000000003057000000000000da30000000000000e930000000000000895b0000000000007d3000000000000075b5bd74a38459835ca2242e0addc484de1862c1efea4a5fe7efb25cd46f10226d3510d2b2915067fa3410d2b2915067665a3d2e80c1240fd633fa988414f563ee3e13319ada469673d9a31e7137e9a72e370ec7231d8f6da3ffb8b23174d9de8ee0192f0b92a4a05358903b146047aa3762d964f8c59ae8689f188691df5af7c461d964f8c59ae8e709a3573d316fe42521be5335d692b60f505b79c5574bfd5e1b4fc2ce710fd323d3d9801d473e1931000000000000007f4f000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000151e3ec4e97067ea2381bcd8188e8283a91640224ea1159c33590ec7231d8f6d203bca56d8be811844b3f2aec647ed706f68189b1098febe1fbd94d8d261141bdead528940cfc7bb85a31cacac2ecbe92f6d9539e825ad2b556fdaf550bb41a3ca43f461ad5fb17a1dd8c0c59b13fec8de3d8cd531f315e22b1f01944f5929edf5c28cdb720d1594da91960bbace528bc44c760772a0c951c6ec3713c52eaead2ff59d522482139ce52a1690ec77bec7512f3f6ff4f41838af2641ef5c29762fc10e1cece767dd3209dbab45178de45b14af3b54b55f01587c4989156c08c5a86457fd73f207b9009b07671f213c2a99d13eee775ababd69e24da57ef126d40ea14e0000000000005679000000000000cd6b0000000000001d60000000000000fa51000000000000996d000000000000626b00000000000093300000000000004877a8bf7112fa6775ddac40a96482fddfdfaef77a912b5f31db8410bf014de28337c08fa83376a2535ffa59bf59eeb926590ec7231d8f6db5ed01e06c90b00f5bf0f2aec647ed706fdb5bca0fbbfb2d665362c1efea4a5fd4fb62dc36211dc1d455ee9d2ab12046e8830a0f62adad40a58adaf550bb41a3f9b5510412faddc5586e0ec7231d8f6d0b62bcd8188e8283eeed5b03bc3fdc0c2473529c8f63403117d1572bb4709492483a59c3b4f98786157f074d2d0ad174bb93927e687c610059ffad900672f8487deea9104502d0821a30540d2becac25e59d59bfeb9abb36175410554f7b0efe406440bb76115449e66fb3274813754adaedfd14ab7147a69f1eca62f25214b20b6f848419d9e41ccf7910e7c253e5132c216d825b6ef0a6abbbe6b7d0a2f1f36f34bd29d4147221af736889b26fcabc82db89e7a42d24076972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000683000000000000069300000000000003854000000000000dc75fa988414f563ca79d160c487f59891ab1dba367539709a370ec7231d8f6d47f646a99215a962709d1d80f30ce98e6f546742c2c9ef9193370ec7231d8f6dea38daf550bb41a3db83a4774b5ed4a5175c27d973d02539e107c08fa83376a261e10e20fe437a6b8bab87ad393b5cadea830a0f62adad404b4bd22cf3b4934b77320449587e13d07f93e0117cc6cfc7eb8a19a9ef04faff92e079178ed5cb8ab984258765e8ab92eb07f3592cf7f09baeb64ca375fb97e6140bc2ed56bfac071cdce1869f4f8ab4d840e9de19a36c4871cf6c825b6ef0a68d89392b0a07e8d3ab2c8610247f80c3e80a68ff15d1159523011c136cf45c26cef1c6db89a14fc5129c948fe75029dde695a5e5354754507875548fb2036db6f726495becfd72bea942d74d9c3914c708a524d35284c69d384f000000000000aa60000000000000e0300000000000001ef60100000000005bab97d4dbdeb2ba6d00bb253276be79ae4862c1efea4a5f3dba0076ea647cdebb8c413f1c58f139a2b3f2aec647ed7089d871582d4a5dd7fe3410d2b2915067b31f672b66a80288ef0e3fd33d9f6a0fe5564d90c585f81a293870c199424f28a922de542a55b366d560ebe49119f97b999c22df84ddbdd6ff9a6f4d092a1de0de627e07f510cea334cfcc5423184d5d6b3cf97db077e0639d1eca62f25214b23b75000000000000cf500000000000006f30000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000842e360edd46ad13cfa0234c564e5444c2f3d2e80c1240f8e1091284c8fe000df7368dd1af6d8834c6b9744779a6e254d74ce743145b21e2844e6d4ccaa72ee65e88f7697410a0512c421905dd9c7ab8b370ec7231d8f6d734ee933b4f3681d099446a99215a9621e1091284c8fe0005927d22cf3b4934bed88a3c59610fea90f06dcf9d65c43987ab4189b1098febe1e31a06d95ae995f082a31823e6784a08238daf550bb41a3671862c1efea4a5fbc3e13319ada4696739c1742367113c190266c95dc65bab03f07445a32af3eb3c3a4dd065ada2020ddfd54e3fc507e53f6b75dc671c665253d6d9a11e8ecda5ce951e94bb977746f20c05d23d0e044a082ecdc88012addb2eb9ef07d47a0fd8f4596bc29b8dbda84176095e44dd5b056902ad9359dc857665c29c04bce7d8f58706bc7154a8520edeecbf30bf1955790656d14361a02476517187a1e25c4414af0761690ec77bec750a34a04b7419e7c2ce65b3c36a0c61f247fdba97f58be34191ef774ae935e8d28a7f00fdaca7d1e5edec2e593ab39ec236483ae477413ef26710000000000005230000000000000ed8100000000000016600000000000005487d6c5b8f2f6f8050121bd48c597148d4ee933b4f3681d9e2ed79669724b74cc2fa3c59610fea91bf51cacac2ecbe943b07e60df29b26d78370ec7231d8f6d5b1862c1efea4a5fc3b2f2aec647ed7031ec8f7697410a05a1faf0deac056a6641d2f2aec647ed70ad1640224ea1159c83830a0f62adad403b2675912a3636fc0fb86bb5f02ed36025c569237425fa7714a3f2feb4ee3582715c55e8efd3ceb61d1e956c0e91e99d5d3b1bbbc766c59eff290e7289cc9298ffd572182816e4b382f2530d2becac25a7ae8d6b7321ca0d7ad5bfcc96cc9f4a619b5a8e8f8ab2c738bb22df84ddbdd623d93d172a81d5a4bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c0b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f00000000000029520000000000002e18fcbebf326c224cb6b1a2e4848c13310940865e375b399ca31cacac2ecbe9019446a99215a962547f3d2e80c1240fc188ad69df54a648e3adca756f7d1c352a903d2e80c1240faacfb279e4ada10217a3b61496dff14e059446a99215a962083f672b66a802884e3fdff4ad0ff429bab6ae3e7be9df1b9f5d990fd7b6a7966e3a03a3a59ce89a99e45e247a0083a1db015db5c17ce09292986c5102b0d366107671249016449bc218557a3ada2a7c3edc3879b4c4d755f9bc7634956f3f555c6f96cf9a509833d887e8332f997a184658964ee896b1df01d8bbc6b15809a4a1a5c1f442101cb1f58db354ed1304f63b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000b3155041b5a7be96a049020df3089d15ab6a3d2e80c1240f9f8ccf8f787b8480a6fa97402712a66ac81640224ea1159caa370ec7231d8f6daf652a385b191c680c3662c1efea4a5f037424ac9452d2d8f06ba84669efa2dc482eb3c00561b9d5aeaf2723bf656f8eee79934a293d22d34428f73908ba9598e5076c3baa96a9397e779b75308c0ab4f1f49d522482139c20fa0bbcfffc4e7647679a4ec492687f7d2cbcb72925a95d7dcb4fabfd52c6a76fdc018bd4420961b8e0e7d551d260c6a9d26b4bffa8ec9a4f650000000000001f610000000000008c800000000000006f60000000000000cc5a0000000000005a3000000000000040770000000000007454f3aa76bf24b6d1c20ba3b106d72d328fc9da1651334309c446a99215a962054bd61f2a57b367f291644137fa9a298270189b1098febed093fc9e91360095cdaa211623ec8212e9e174b7149353068966672b66a8028826c44f728ba8735711b3f2aec647ed70e18c413f1c58f139421f01944f5929eded94daf550bb41a3b0ab1dba367539704ab3f2aec647ed70a32ed79669724b744c9c1742367113c1d03e13319ada4696c8981ada61a9688379f804e4ca48a347b5b212e7d1f8eab843640543ac4562bf09866252a3af7f6552f740dadbcc9bb30206a735b3c904b279875c0605ae7f3d3913fff462dcb99a0a808ab607536928d3261bdb48f25b1ad95c2c448ff188d15148683ee7a45f0c574f3f34f837b142390831c40deff9524f7456ee9b16d0455e2ac8df5e23bdeb62b1b26df51d4d9ef68b2af1dba563bb35f59d522482139c19f1d48b45520b7d940f677b544f4b99637c2a4a05e99fd4f28f94d7112e8f48a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000059789eb273f92743ab90af03a143bec91e4162c1efea4a5f172eb6d217daf35ab1652a385b191c68a010f7bf62deb99b84d6f2aec647ed70794daf9cd76281e2495bedbbd12c8397902c9bfd6ad43d604fab87ad393b5cad31b3f2aec647ed70342f91284c8fe000affdbb898ca29fb7236f0514dca72f21839693b157ca2ae3bb303033b901280c11a6e4a9704635e4a2945c19b0fbdf8cef0fad91b34241ebbb2efedb2e4ce0811b2d5a64ccdcc12e87a3933a26c849a4bb851fba6dc928c8f0f2530d2becac25aaf18e1d286fa009c45a350ba571a23d6100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000270000000000000074000000000000002e00000000000000a9c937b443a963611ed0b1504dbce2528227a679057587e0e30a800a9a9ebc070bbe5697818696d339bb4ef8d90b1d63feba4ef8d90b1d63501b6bc9a3e95304b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab807520000000000008c300000000000004c3000000000000001300000000000008a3000000000000057300000000000006a300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0e69482a10bcdf1e07330000000000000923000000000000048300000000000006e300000000000005930000000000000162838c409046de66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2b6330000000000000d73e13319ada4696362f3d2e80c1240fb452eef20bdbb9ba5b30000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c0000000000003478b74edc9a221d6929913cab42a81f4bb5101e4ba0c52f0db78a2f04d1b3316d1870e017efef39fa0db525472f083fc00e9d62c926943f4dc7267070189b4995f740c12abc3a4c9741995647a0f254f4273447efb9c05a8f5a23435d97de619bb49ba96bc7cc6f841f0b0eb0bde47142d9ed2959216472357f9a9f4d8d087870451175e3422078350fb8801f068d80f9208f6b59ab1787e77271d97e95fd8be2d2b19ea5ab5f95cda17e8027f988972f6a85e34514c8a994608585f315b8aa88cb0e3521d45bb25fe531db9dfdabbf94c2b629ace7b8c8c4d3a2d7d5581bcb1e71a3d53301aacb7013945107319bcdfcba2f2364c286bfb12e923fb12e923f4330653eb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923feb90c43f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43f787ca73eb12e923fb12e923f9253ad3e4330653eb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283f186c3a3fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fe7cb0c3fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923ffbb3b43ffbb3b43ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe7cb0c3f78ba283fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe3a9273fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43feb90c43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fee13e33d9a12063ea0169a3eee13e33dbb56f53e9a12063e9a12063e075cbb3e075cbb3e79e3df3d9a12063e9a12063e9a12063e075cbb3e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e075cbb3e4309973dee13e33dee13e33db9e1c53db8d2b33d9decd03d9a12063e075cbb3e9a12063e9a12063e075cbb3ebb56f53e2fa54f3e4330653ebb56f53eb8d2b33d075cbb3eb8b0a33d5609343eee13e33dbb56f53e075cbb3e075cbb3e9a12063e9a12063e9a12063eee13e33da0169a3e075cbb3e075cbb3e075cbb3ebb56f53ebb56f53ebb56f53e075cbb3ebb56f53e075cbb3e9a12063e
\.


--
-- Data for Name: model_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_labels (model_id, "position", label, weight_column, sign, threshold) FROM stdin;
1	0	negative	0	-1	\N
1	1	positive	0	1	\N
2	0	negative	0	-1	\N
2	1	positive	0	1	\N
3	0	negative	0	-1	\N
3	1	positive	0	1	\N
4	0	mixed	0	1	\N
4	1	negative	1	1	\N
4	2	positive	2	1	\N
5	0	negative	0	-1	0
5	1	positive	0	1	0
6	0	negative	0	-1	\N
6	1	positive	0	1	\N
\.


--
-- Data for Name: model_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_records (id, name, version, lease_until, created_at, job_id, dataset_id, seed, uses_encoder, feature_count, recipe) FROM stdin;
3	words	1	\N	2027-01-02 08:30:18.706605+00	4	1	0	f	226	{"tokenizer":{"stem":false,"stop_words":[],"kind":"janome","base_forms":false,"parts_of_speech":[],"punctuation":false,"user_dictionary":["使いやすい"]},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"bernoulli-nb","alpha":1.0}}
1	default	1	\N	2027-01-02 08:30:17.855028+00	2	1	0	f	955	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}
6	tuned	1	\N	2027-01-02 08:30:18.899393+00	8	1	0	f	955	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}
4	letters	1	\N	2027-01-02 08:30:18.734122+00	5	2	0	f	300	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[3,3],"counts":true,"min_documents":"auto","max_documents":null,"limit":300},"model":{"class_weight":"none","kind":"logistic","weighting":"idf","c":10.0}}
2	stems	1	\N	2027-01-02 08:30:18.515315+00	3	1	0	f	97	{"tokenizer":{"stem":true,"stop_words":"english","kind":"split","separators":",.:;"},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"sgd","rate":0.6,"decay":0.9999,"dead_zone":0.0002,"epochs":1}}
5	default	2	\N	2027-01-02 08:30:18.82188+00	7	1	0	f	955	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}
\.


--
-- Data for Name: name_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.name_versions (owner, name, last) FROM stdin;
dataset	reviews	2
model	stems	1
model	words	1
model	letters	1
model	default	2
model	tuned	1
\.


--
-- Data for Name: owed_replies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.owed_replies (message_id, job_id, reply_to) FROM stdin;
\.


--
-- Data for Name: prediction_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prediction_records (job_id, "position", external_id, fold, actual, label, probability, actual_probability, probabilities, explanation, part) FROM stdin;
7	2	en-003	1	positive	negative	0.51943112	0.48056888123132896	{"negative":0.51943112,"positive":0.48056888}	\N	2
7	4	en-005	1	negative	negative	0.52482816	0.5248281590927955	{"negative":0.52482816,"positive":0.47517184}	\N	2
7	5	en-006	1	negative	positive	0.54051786	0.45948213762196743	{"positive":0.54051786,"negative":0.45948214}	\N	2
7	6	en-007	1	positive	negative	0.60423109	0.3957689078547199	{"negative":0.60423109,"positive":0.39576891}	\N	2
7	8	en-009	1	positive	positive	0.54727917	0.5472791742181554	{"positive":0.54727917,"negative":0.45272083}	\N	2
7	12	en-013	1	positive	negative	0.53719744	0.4628025613225282	{"negative":0.53719744,"positive":0.46280256}	\N	2
7	15	ja-001	1	positive	positive	0.59419128	0.5941912842299422	{"positive":0.59419128,"negative":0.40580872}	\N	2
7	17	ja-003	1	positive	positive	0.57906209	0.5790620888978262	{"positive":0.57906209,"negative":0.42093791}	\N	2
7	20	ja-006	1	negative	positive	0.67206157	0.32793843055873206	{"positive":0.67206157,"negative":0.32793843}	\N	2
7	22	ja-008	1	negative	positive	0.61280873	0.387191274246478	{"positive":0.61280873,"negative":0.38719127}	\N	2
7	24	ja-010	1	negative	positive	0.58441439	0.41558560544359446	{"positive":0.58441439,"negative":0.41558561}	\N	2
7	25	ja-011	1	negative	positive	0.61650688	0.38349312305758954	{"positive":0.61650688,"negative":0.38349312}	\N	2
7	26	ja-012	1	positive	positive	0.63118039	0.6311803915415357	{"positive":0.63118039,"negative":0.36881961}	\N	2
7	28	ja-014	1	positive	positive	0.65061127	0.6506112696716257	{"positive":0.65061127,"negative":0.34938873}	\N	2
7	29	ja-015	1	negative	positive	0.62994928	0.37005071629506636	{"positive":0.62994928,"negative":0.37005072}	\N	2
7	0	en-001	0	positive	negative	0.56844704	0.4315529576150491	{"negative":0.56844704,"positive":0.43155296}	\N	1
7	1	en-002	0	negative	positive	0.54048473	0.45951526688506444	{"positive":0.54048473,"negative":0.45951527}	\N	1
7	3	en-004	0	negative	negative	0.52008103	0.5200810327787952	{"negative":0.52008103,"positive":0.47991897}	\N	1
7	7	en-008	0	positive	positive	0.51520173	0.5152017260047951	{"positive":0.51520173,"negative":0.48479827}	\N	1
7	9	en-010	0	negative	positive	0.58014804	0.41985196013310805	{"positive":0.58014804,"negative":0.41985196}	\N	1
7	10	en-011	0	negative	positive	0.58250781	0.41749218592602955	{"positive":0.58250781,"negative":0.41749219}	\N	1
7	11	en-012	0	positive	positive	0.56849096	0.5684909586278319	{"positive":0.56849096,"negative":0.43150904}	\N	1
7	13	en-014	0	negative	negative	0.547121	0.5471210049840047	{"negative":0.547121,"positive":0.452879}	\N	1
7	14	en-015	0	negative	positive	0.57662827	0.4233717342898505	{"positive":0.57662827,"negative":0.42337173}	\N	1
7	16	ja-002	0	positive	positive	0.54003842	0.5400384239411868	{"positive":0.54003842,"negative":0.45996158}	\N	1
7	18	ja-004	0	positive	negative	0.53908037	0.46091963183497264	{"negative":0.53908037,"positive":0.46091963}	\N	1
7	19	ja-005	0	negative	negative	0.54184088	0.541840881853934	{"negative":0.54184088,"positive":0.45815912}	\N	1
7	21	ja-007	0	positive	negative	0.58927015	0.41072984783266087	{"negative":0.58927015,"positive":0.41072985}	\N	1
7	23	ja-009	0	negative	positive	0.58023579	0.4197642122903858	{"positive":0.58023579,"negative":0.41976421}	\N	1
7	27	ja-013	0	positive	negative	0.52962149	0.4703785085871346	{"negative":0.52962149,"positive":0.47037851}	\N	1
8	2	en-003	\N	positive	positive	0.54395438	0.5439543818646092	{"positive":0.54395438,"negative":0.45604562}	\N	3
8	10	en-011	\N	negative	negative	0.54565444	0.5456544439843259	{"negative":0.54565444,"positive":0.45434556}	\N	3
8	12	en-013	\N	positive	negative	0.50433043	0.49566956721585426	{"negative":0.50433043,"positive":0.49566957}	\N	3
8	14	en-015	\N	negative	negative	0.5512209	0.5512208983925826	{"negative":0.5512209,"positive":0.4487791}	\N	3
8	16	ja-002	\N	positive	positive	0.53998399	0.5399839915473429	{"positive":0.53998399,"negative":0.46001601}	\N	3
8	29	ja-015	\N	negative	negative	0.55189888	0.5518988801771657	{"negative":0.55189888,"positive":0.44810112}	\N	3
9	0	en-001	0	positive	negative	0.56844704	0.4315529576150491	{"negative":0.56844704,"positive":0.43155296}	\N	1
9	1	en-002	0	negative	positive	0.54048473	0.45951526688506444	{"positive":0.54048473,"negative":0.45951527}	\N	1
9	3	en-004	0	negative	negative	0.52008103	0.5200810327787952	{"negative":0.52008103,"positive":0.47991897}	\N	1
9	7	en-008	0	positive	positive	0.51520173	0.5152017260047951	{"positive":0.51520173,"negative":0.48479827}	\N	1
9	9	en-010	0	negative	positive	0.58014804	0.41985196013310805	{"positive":0.58014804,"negative":0.41985196}	\N	1
9	10	en-011	0	negative	positive	0.58250781	0.41749218592602955	{"positive":0.58250781,"negative":0.41749219}	\N	1
9	11	en-012	0	positive	positive	0.56849096	0.5684909586278319	{"positive":0.56849096,"negative":0.43150904}	\N	1
9	13	en-014	0	negative	negative	0.547121	0.5471210049840047	{"negative":0.547121,"positive":0.452879}	\N	1
9	14	en-015	0	negative	positive	0.57662827	0.4233717342898505	{"positive":0.57662827,"negative":0.42337173}	\N	1
9	16	ja-002	0	positive	positive	0.54003842	0.5400384239411868	{"positive":0.54003842,"negative":0.45996158}	\N	1
9	18	ja-004	0	positive	negative	0.53908037	0.46091963183497264	{"negative":0.53908037,"positive":0.46091963}	\N	1
9	19	ja-005	0	negative	negative	0.54184088	0.541840881853934	{"negative":0.54184088,"positive":0.45815912}	\N	1
9	21	ja-007	0	positive	negative	0.58927015	0.41072984783266087	{"negative":0.58927015,"positive":0.41072985}	\N	1
9	23	ja-009	0	negative	positive	0.58023579	0.4197642122903858	{"positive":0.58023579,"negative":0.41976421}	\N	1
9	27	ja-013	0	positive	negative	0.52962149	0.4703785085871346	{"negative":0.52962149,"positive":0.47037851}	\N	1
9	2	en-003	1	positive	negative	0.51943112	0.48056888123132896	{"negative":0.51943112,"positive":0.48056888}	\N	2
9	4	en-005	1	negative	negative	0.52482816	0.5248281590927955	{"negative":0.52482816,"positive":0.47517184}	\N	2
9	5	en-006	1	negative	positive	0.54051786	0.45948213762196743	{"positive":0.54051786,"negative":0.45948214}	\N	2
9	6	en-007	1	positive	negative	0.60423109	0.3957689078547199	{"negative":0.60423109,"positive":0.39576891}	\N	2
9	8	en-009	1	positive	positive	0.54727917	0.5472791742181554	{"positive":0.54727917,"negative":0.45272083}	\N	2
9	12	en-013	1	positive	negative	0.53719744	0.4628025613225282	{"negative":0.53719744,"positive":0.46280256}	\N	2
9	15	ja-001	1	positive	positive	0.59419128	0.5941912842299422	{"positive":0.59419128,"negative":0.40580872}	\N	2
9	17	ja-003	1	positive	positive	0.57906209	0.5790620888978262	{"positive":0.57906209,"negative":0.42093791}	\N	2
9	20	ja-006	1	negative	positive	0.67206157	0.32793843055873206	{"positive":0.67206157,"negative":0.32793843}	\N	2
9	22	ja-008	1	negative	positive	0.61280873	0.387191274246478	{"positive":0.61280873,"negative":0.38719127}	\N	2
9	24	ja-010	1	negative	positive	0.58441439	0.41558560544359446	{"positive":0.58441439,"negative":0.41558561}	\N	2
9	25	ja-011	1	negative	positive	0.61650688	0.38349312305758954	{"positive":0.61650688,"negative":0.38349312}	\N	2
9	26	ja-012	1	positive	positive	0.63118039	0.6311803915415357	{"positive":0.63118039,"negative":0.36881961}	\N	2
9	28	ja-014	1	positive	positive	0.65061127	0.6506112696716257	{"positive":0.65061127,"negative":0.34938873}	\N	2
9	29	ja-015	1	negative	positive	0.62994928	0.37005071629506636	{"positive":0.62994928,"negative":0.37005072}	\N	2
12	0	\N	\N	\N	positive	0.51284385	\N	{"positive":0.51284385,"negative":0.48715615}	{"label":"positive","score":0.051386723552921114,"bias":-0.011112959216885702,"contributions":[{"feature":"it","contribution":-0.3359358549140668,"spans":[[14,16]]},{"feature":"great","contribution":0.09374953725136953,"spans":[[0,5]]},{"feature":"grea*","contribution":0.09374953725136953,"spans":[[0,4]]},{"feature":"love","contribution":0.08593707726893977,"spans":[[9,13]]},{"feature":"love*","contribution":0.08593707726893977,"spans":[[9,13]]},{"feature":",","contribution":0.03906230864325501,"spans":[[5,6]]}]}	0
12	1	\N	\N	\N	negative	0.57970959	\N	{"negative":0.57970959,"positive":0.42029041}	{"label":"negative","score":0.32158135366985136,"bias":0.011112959216885702,"contributions":[{"feature":"and","contribution":-0.3035690830907829,"spans":[[9,12]]},{"feature":"it","contribution":0.29666979229010876,"spans":[[0,2],[24,26]]},{"feature":"returned","contribution":0.07934192131340995,"spans":[[15,23]]},{"feature":"i returned","contribution":0.07934192131340995,"spans":[[13,23]]},{"feature":"returned it","contribution":0.07934192131340995,"spans":[[15,26]]},{"feature":"retu*","contribution":0.07934192131340995,"spans":[[15,19]]}]}	0
12	2	\N	\N	\N	negative	0.64511299	\N	{"negative":0.64511299,"positive":0.35488701}	{"label":"negative","score":0.5976260423430575,"bias":0.011112959216885702,"contributions":[{"feature":"くて","contribution":0.18128585883094545,"spans":[[7,9]]},{"feature":"ても","contribution":0.15284886676793025,"spans":[[1,3]]},{"feature":"と","contribution":0.1457396134553728,"spans":[[0,1]]},{"feature":"使い","contribution":0.07109249604794887,"spans":[[3,5]]},{"feature":"使","contribution":0.060428621375916355,"spans":[[3,4]]},{"feature":"く","contribution":-0.024882373351941923,"spans":[[7,8]]}]}	0
12	3	\N	\N	\N	negative	0.50277821	\N	{"negative":0.50277821,"positive":0.49722179}	{"label":"negative","score":0.011112959216885702,"bias":0.011112959216885702,"contributions":[]}	0
12	4	\N	\N	\N	\N	0.50277821	\N	{"negative":0.50277821,"positive":0.49722179}	{"label":"negative","score":0.011112959216885702,"bias":0.011112959216885702,"contributions":[]}	0
\.


--
-- Data for Name: prepared_texts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prepared_texts (dataset_id, preparation, "position", digest, data) FROM stdin;
1	-54018174058452069	0	\\x030e1a2fc65f0805edaf10f5350b9389	\\x6120626974206e6f6973792062757420746865206261627920697320736f2068617070792074686174206920646f6e2074206d696e64
1	-54018174058452069	1	\\x41c8eda59b01e406b2d791ca5d9436af	\\x666c696d7379206672616d65207468617420666f6c64656420696e2061206c6967687420627265657a65207465727269626c65
1	-54018174058452069	2	\\x94e146c3fd19ce003f1b73d7588c6ee4	\\x6c6f7665207468697320666565646572207765206861642066696e636865732077697468696e206120646179
1	-54018174058452069	3	\\x250d8d920967f7c34b63e6dcb8f397ca	\\x7472696d6d65722062617474657279206973206465616420696e206569676874206d696e7574657320736f20692072657475726e6564206974
1	-54018174058452069	4	\\xd68959b80205177755748a0c736f20a1	\\x6d7920736f6e207761732065786369746564206275742074686520747261636b20697320736f20666c696d737920697420636f6c6c6170736573206576657279206c6170
1	-54018174058452069	5	\\x44f5ba0c9019de50cc3ceb0feac7be41	\\x746865206361626c6520646f65736e207420776f726b20756e6c65737320796f7520686f6c6420697420617420616e20616e676c65
1	-54018174058452069	6	\\x6d6437666a42ef3a4911d5c3c32df802	\\x74776f20686f757365206d6f766573206c61746572207468697320626564206672616d65206973207374696c6c2073696c656e7420616e6420736f6c6964
1	-54018174058452069	7	\\x44782cabd08f6149c36280159fe051a0	\\x746865736520636f6e7461696e65727320646f6e2074206c65616b206576656e207769746820736f757020736964657761797320696e206d792062616720657863656c6c656e74
1	-54018174058452069	8	\\x98842f6c7a29230a6a824b35fa35bbb2	\\x636c6561722063616c6c73206561737920636f6e74726f6c7320677265617420666974
1	-54018174058452069	9	\\x6e251424a544f478290faf938ef343e7	\\x736c696d65206172726976656420647269656420736f6c696420746f74616c207761737465
1	-54018174058452069	10	\\x8bf91c7fbd3151896769cf7d3c63ace5	\\x6e6f20737570706f72742077686174736f65766572206c696b652077616c6b696e67206f6e2063617264626f617264207761737465206f66206d6f6e6579
1	-54018174058452069	11	\\xfaececbc66026fea123e01050563d463	\\x6561737920746f206c6561726e20616e642066756e20666f72207468652077686f6c652066616d696c79
1	-54018174058452069	12	\\x7cbdd20938f8130ed1cb9b6cda881e91	\\x776f726b732077656c6c20616e642074616b657320757020686172646c7920616e7920636f756e746572207370616365
1	-54018174058452069	13	\\x406cdd5a226cbb66c23c12ab05472a06	\\x746865206d6f746f722073746f7070656420776f726b696e67206f6e206d7920746869726420736d6f6f74686965
1	-54018174058452069	14	\\x4f809cb8e809fd50004b5069b86bbafe	\\x736872616e6b2074776f2073697a657320696e206120636f6c64207761736820776861742061207761737465
1	-54018174058452069	15	\\xfdd258001dbcd708f0f6341eab75fa05	\\xe58887e3828ce591b320e3818c20e889afe3818f20e58d83e58887e3828a20e3818c20e6a5bde38197e3818f20e381aae3828a20e381bee3819720e3819f
1	-54018174058452069	16	\\x2ee9f6fcd2d6ece26d4fabf355df837c	\\xe9818ae381b320e381aae3818ce3828920e381b220e3828920e3818c20e381aa20e3829220e8a69ae3818820e381bee3819720e3819f203320e6adb320e5898de5be8c20e381ae20e5ad9020e381ab20e3818ae38199e38199e38281
1	-54018174058452069	17	\\x00d98111f5c83c2f209cb8a49341bbe8	\\xe5a197e8a38520e3818c20e4b881e5afa720e381a720e7b4b0e983a820e381bee381a720e38288e3818f20e381a7e3818d20e381a620e38184e3828b
1	-54018174058452069	18	\\xc438e905be604fd290e008e8c299531b	\\xe38282e3818620e4bd9520e69cac20e79bae20e3818b20e3828fe3818be3828920e381aae3818420e3818fe38289e3818420e383aae38394e383bce3838820e3819720e381a620e381bee38199
1	-54018174058452069	19	\\x044edaf3e3d615fa002fc28e314803dd	\\xe7949fe59cb020e3818c20e3839ae383a9e3839ae383a920e381a720e5ae89e381a3e381bde38184
1	-54018174058452069	20	\\x193b4ef11b0d0ff7e0f8d7f58ac24538	\\x3120e69cac20e4bdbfe38184e58887e381a320e381a620e3828220e58ab9e69e9c20e381aae3819720e69c9fe5be8520e5a496e3828c20e381a7e38199
1	-54018174058452069	21	\\x51fa7b90cd62860c422f9ceec42744f0	\\xe4baa1e3818d20e7a596e6af8d20e3829220e6809de38184e587bae3819720e381a620e6b69920e3818c20e6ada2e381bee3828a20e381bee3819b20e3829320e381a7e3819720e3819f20e889afe3818420e69cac20e381a7e38199
1	-54018174058452069	22	\\xdd25a3a71630e820f6d4a6c426e32e73	\\xe5ae89e789a920e8b2b7e3818420e381ae20e98aad20e5a4b1e3818420e381a7e3819720e3819f20e382b4e3839f20e3829220e381bbe381a8e38293e381a920e590b8e3828f20e381aae38184
1	-54018174058452069	23	\\x8f68137ed289893ed42e9a961403d039	\\xe4bcb8e381b320e3818c20e682aae3818f20e381a620e383a0e383a920e381ab20e381aae3828a20e381bee38199
1	-54018174058452069	24	\\x708cc66cbc2c7dcd86325463d3e3b79e	\\xe794bbe5838f20e381a720e381af20e38399e383bce382b8e383a520e5b18ae3818420e3819f20e381ae20e381af20e381a9e3818620e8a68b20e381a620e3828220e9bb84e889b220e3818ce381a3e3818be3828a
1	-54018174058452069	25	\\xdfed2910e39751e7f7c6a161d54bd126	\\xe784a6e3819220e3819f20e38288e3818620e381aa20e887ade3818420e3818c20e3819720e381a620e68096e3818f20e381a620e4bdbfe3818820e381bee3819b20e38293
1	-54018174058452069	26	\\x2fe544cdaf11b32e8dff19540e0ff401	\\xe5808b20e58c85e8a38520e381aa20e381aee381a720e881b7e5a0b420e381a720e9858de3828b20e381ae20e381ab20e4bebfe588a920e381a7e3819720e3819f
1	-54018174058452069	27	\\xfc993504a5732c6b340d71542febd971	\\xe983a8e6b4bb20e381a720e6af8ee697a520e4bdbfe381a320e381a620e3818420e381bee3819920e3818c20e4b888e5a4ab20e381a7e38199
1	-54018174058452069	28	\\x77bc3ee8036b16fa7a10d40d05f2cdff	\\xe6958fe6849f20e8828c20e381ae20e681afe5ad9020e3828220e5ab8ce3818ce3828920e3819a20e381ab20e79d8020e381a620e3818fe3828c20e381bee3819920e8b2b7e381a320e381a620e38288e3818be381a320e3819f
1	-54018174058452069	29	\\x62409fe2a9dc68752909bca283f33203	\\xe8aaa4e6a48d20e3818c20e5a49a20e38199e3818e20e381a620e58f82e8808320e69bb820e381a8e38197e381a620e381af20e4bdbfe3818820e381bee3819b20e38293
\.


--
-- Data for Name: reliability_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reliability_records (job_id, bin, row_count, mean_probability, accuracy, part) FROM stdin;
7	0.4666666666666667	5	0.5218327056115845	0.6	3
7	0.5333333333333333	18	0.5631642064198705	0.3888888888888889	3
7	0.6	6	0.6242146066265513	0.3333333333333333	3
7	0.6666666666666666	1	0.6720615694412679	0	3
8	0.4666666666666667	1	0.5043304327841457	0	3
8	0.5333333333333333	5	0.5465425191932053	1	3
9	0.4666666666666667	5	0.5218327056115845	0.6	3
9	0.5333333333333333	18	0.5631642064198705	0.3888888888888889	3
9	0.6	6	0.6242146066265513	0.3333333333333333	3
9	0.6666666666666666	1	0.6720615694412679	0	3
\.


--
-- Data for Name: target_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.target_records (job_id, label, target, answered, threshold, "precision", recall, best_precision, part) FROM stdin;
7	negative	0.3	11	0	0.36363636363636365	0.26666666666666666	0.36363636363636365	3
7	positive	0.3	19	0	0.42105263157894735	0.5333333333333333	0.5	3
\.


--
-- Data for Name: trial_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.trial_records (job_id, trial, parent, change, row_count, score, accuracy, macro_f1, log_loss, seconds, recipe, part) FROM stdin;
8	0	\N	\N	24	0.5	0.5	0.49650349650349646	0.7267391437180178	0.007660545999897295	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	1
8	1	0	model.kind = "nbsvm"	24	0.4583333333333333	0.4583333333333333	0.4497354497354497	0.7258203080122163	0.024445850000120117	{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"nbsvm","alpha":1.0,"beta":0.25,"c":1.0,"epochs":20}}	2
\.


--
-- Data for Name: weight_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.weight_blocks (model_id, weight_column, block, weights) FROM stdin;
1	0	0	[0.23,0.23,0.1,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,-0.55,-0.25,-0.24,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.54,-0.25,-0.25,-0.25,-0.25,-0.25,-0.55,-0.25,-0.25,-0.25,-0.25,0.22,0.53,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.53,0.22,0.22,0.51,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.86,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.11,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.09,-0.23,-0.23,-0.23,0.2,0.2,0.2,0.2,0.2,0.2,0.88,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.53,0.19,0.19,0.19,0.19,0.19,0.24,0.24,0.58,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.58,0.24,-0.26,-0.26,-0.26,-0.26,-0.84,-0.26,-0.26,-0.26,-0.26,-0.26,-0.56,-0.26,-0.26,-0.26,-0.26,-0.84,-0.2,-0.2,-0.2,-0.2,-0.2,-0.57,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.48,-0.2,-0.2]
1	0	1	[-0.2,-0.2,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.17,0.4,0.07,0.17,0.17,0.17,0.06,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.38,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.13,0.57,0.13,0.13,0.13,0.13,0.13,0.13,0.33,0.1,0.13,0.13,0.13,0.13,0.13,0.33,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.16,0.41,0.16,0.16,0.16,0.44,0.39,0.41,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.44,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.13,0.27,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16]
1	0	2	[0.16,0.16,0.16,0.16,0.16,0.16,0.37,-0.22,-0.22,-0.22,-0.56,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.2,-0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.43,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.39,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.51,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.15,-0.15,-0.38,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.18,-0.18,-0.18]
1	0	3	[-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17]
2	0	0	[0.29955032,0.29955032,0.29955032,0.29955032,0.55444044,0.29955032,-0.59899324,0.00058691297,-0.2991432,-0.2991432,-0.2991432,-0.2991432,0.3,0.3,0.3,0.3,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.29985002,-0.29985002,-0.29985002,-0.29985002,-0.29985002,-0.29271877,-0.29271877,-0.337165,-0.29271877,-0.29271877,0.00044178436,0.29973012,0.29973012,0.29973012,0.29973012,0.29973012,0.29973012,0.044950996,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25498164,0.25498164,0.55495167,0.25498164,0.25498164,0.25498164,-0.2547791,-0.2547791,-0.2547791,-0.2547791,-0.85394746,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,0.29997,0.29997,0.29997,0.29997,0.29949042,0.29949042,0.29949042,0.29949042,0.29949042,-0.34393662,-0.34393662,-0.34393662,-0.34393662,-0.29928833,-0.29928833,-0.29928833,-0.29928833,0.2991312,0.29979005,0.2993407,0.29970014,-0.29952037,-0.29946047,0.29991,-0.29928082,-0.29976007,-0.29919106,-0.29967016,0.29994,0.29922098,0.29982004,-0.29961023]
3	0	0	[0.0,0.7576857,0.7576857,0.0,-0.36179003,0.7576857,0.0,-0.47445798,0.7576857,0.0,0.0,1.2321436,0.47445798,0.7576857,-1.2321436,0.0,-0.7576857,-0.83624804,-0.7576857,-0.7576857,-0.7576857,0.7576857,1.2321436,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.5939337,-0.47445798,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.0,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,1.5939337,0.0,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,1.2321436,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.5939337,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,-0.7576857,-0.7576857,-0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.7576857,0.26933295,0.7576857,0.7576857,0.7576857,0.0,1.2321436,0.5725192,0.7576857,0.7576857,0.7576857,0.7576857,0.47445798,0.47445798,0.7576857,0.7576857,0.7576857,0.7576857,0.36179003,0.7576857,0.83624804,0.7576857,0.7576857,0.7576857,0.36179003,0.7576857,0.7576857,0.7576857,0.7576857,0.0,0.7576857,0.7576857,0.7576857,0.47445798,0.7576857,0.7576857,0.7576857,0.0,0.7576857,0.7576857,0.0,0.83624804,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.47445798,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.47445798,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.47445798,-0.47445798,0.47445798,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857]
4	0	0	[0.27385306,0.4541515,0.4541515,0.10352417,0.36616307,0.20868063,0.4541515,0.2539217,0.29343283,0.4541515,0.3880057,0.35989442,0.37011647,0.301452,0.301452,0.4541515,-0.050290804,0.4541515,0.4541515,0.4541515,0.36616307,0.36616307,0.4541515,0.4541515,0.36616307,0.4541515,0.4541515,0.4541515,0.4541515,0.37011647,0.301452,0.4541515,0.4541515,0.4541515,0.4541515,0.4541515,0.3880057,0.4541515,0.4541515,0.4541515,0.19735025,0.38732067,0.4541515,0.4541515,0.4541515,0.22549723,0.36616307,0.36616307,0.36616307,0.34260696,0.17053881,0.20868063,0.29704526,0.4541515,0.4541515,0.4541515,0.2539217,0.19733231,0.1546745,0.29343283,0.3201272,0.4541515,0.4541515,0.4541515,0.4541515,0.3880057,0.29878065,0.2363975,0.301452,0.37011647,0.2249863,0.35989442,0.35989442,0.4541515,0.27583972,-0.055684358,-0.03820786,-0.018977847,-0.09683447,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.034504954,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.055684358,-0.03820786,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.055684358,-0.055684358,-0.068171896,-0.055684358,-0.055684358,-0.03820786,-0.03820786,-0.03820786,-0.03820786,-0.052202772,-0.04971064,-0.018977847,-0.06827011,-0.018977847,-0.018977847,-0.14142603,-0.09683447,-0.11391972,-0.034526754,-0.018977847,-0.061952997,-0.061952997,-0.061952997,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.091767564,-0.035843372,-0.057130262,-0.118905544,-0.05074459,-0.05074459,-0.06426768,-0.05074459,-0.12763283,-0.05074459,-0.10972255,-0.054581504,-0.07448973,-0.061257128,-0.06426768,-0.1322212,-0.06426768,-0.06426768,-0.06426768,-0.11330938,-0.08379563,-0.08379563,-0.08379563,-0.11330938,-0.09440185,-0.09440185,-0.09440185,-0.108452186,-0.0935427,-0.07357358,-0.07357358,-0.11730738,-0.05634759,-0.07357358,-0.08331509,-0.05636939,-0.060050495,-0.08687232,-0.0818854,-0.08687232,-0.08687232,-0.08687232,-0.0614964,-0.07299918,-0.057793494,-0.15644924,-0.03887109,-0.07236949,-0.04020951,-0.04020951,-0.04020951,-0.03887109,-0.03887109,-0.03887109,-0.056097087,-0.06271243,-0.05102617,-0.04641091,-0.06732605,-0.056097087,-0.056097087,-0.056097087,-0.07236949,-0.04020951,-0.04020951,-0.04020951,-0.04020951,-0.06660963,-0.06660963,-0.06660963,-0.06759987,-0.090826035,-0.059934005,-0.059934005,-0.064589314,-0.064589314,-0.064589314,-0.064589314,-0.064589314,-0.064589314,-0.0494452,-0.036506604,-0.0494452,-0.051712286,-0.0494452,-0.0494452,-0.0494452,-0.047345065,-0.03518999,-0.062116392,-0.03518999,-0.047345065,-0.047345065,-0.047345065,-0.047345065,-0.060335703,-0.047345065,-0.06252895,-0.05791369,-0.06515718,-0.05720395,-0.14778383,-0.033567846,-0.10732589,-0.06305304,-0.09089323,-0.13008344,-0.12458959,-0.12670872,-0.09589436,-0.200523,-0.05296432,-0.061335865,-0.03370709,-0.07064754,-0.07909768,-0.05296432,-0.03370709,-0.07064754,-0.047858216,-0.07881558,-0.04552883,-0.04419927,-0.089685485,-0.031153535,-0.07169317,-0.13610493,-0.031153535,-0.04419927,-0.038037322,-0.18874936]
4	0	1	[-0.040652987,-0.046695698,-0.032250803,-0.1573528,-0.16778447,-0.038037322,-0.040652987,-0.071471214,-0.0524133,-0.055652607,-0.07168679,-0.041765314,-0.0411999,-0.041765314,-0.05812138,-0.07907409,-0.079473644,-0.037253648,-0.08433077,-0.046751227,-0.10203265,-0.046751227,-0.07026986,-0.0600885,-0.047143277,-0.05762888,-0.05762888,-0.044072032,-0.058937818,-0.044072032,-0.044072032,-0.05068901,-0.044072032,-0.05068901,-0.038217746,-0.03927473,-0.042163998,-0.049718585,-0.05950861,-0.03407089,-0.03407089,-0.03407089,-0.03407089,-0.03407089]
4	1	0	[-0.0404625,-0.26955763,-0.26955763,-0.5152,-0.093219794,0.1588873,-0.26955763,-0.03754488,0.14319082,-0.26955763,-0.12245623,0.009586282,-0.4407893,-0.14706394,-0.14706394,-0.26955763,0.14323154,-0.26955763,-0.26955763,-0.26955763,-0.093219794,-0.093219794,-0.26955763,-0.26955763,-0.093219794,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.4407893,-0.14706394,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.12245623,-0.26955763,-0.26955763,-0.26955763,0.17203188,-0.114569046,-0.26955763,-0.26955763,-0.26955763,-0.34146664,-0.093219794,-0.093219794,-0.093219794,-0.18120885,0.000089634224,0.1588873,-0.17440023,-0.26955763,-0.26955763,-0.26955763,-0.03754488,-0.3611038,0.0615111,0.14319082,-0.6530078,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.12245623,0.12353934,0.06382208,-0.14706394,-0.4407893,0.06525128,0.009586282,0.009586282,-0.26955763,-0.79735094,0.26500514,-0.08315767,0.13221498,0.26246208,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.26045072,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.26500514,-0.08315767,0.13221498,0.13221498,0.13221498,0.13221498,0.26500514,0.26500514,0.4067334,0.26500514,0.26500514,-0.08315767,-0.08315767,-0.08315767,-0.08315767,0.08860022,-0.1184364,0.13221498,0.4936929,0.13221498,0.13221498,0.6895699,0.26246208,0.07880014,0.24365589,0.13221498,0.36781123,0.36781123,0.36781123,0.13221498,0.13221498,0.13221498,0.13221498,-0.082212575,0.29800552,0.39772788,0.40319198,-0.41149879,-0.41149879,-0.41090548,-0.41149879,-0.11095068,-0.41149879,-0.23737803,-0.47430682,0.03947012,-0.4298456,-0.41090548,-0.1012536,-0.41090548,-0.41090548,-0.41090548,0.6185081,0.39704767,0.39704767,0.39704767,0.6185081,0.17995173,0.17995173,0.17995173,0.73160547,0.6250963,-0.053327937,-0.053327937,-0.31212056,0.28968716,-0.053327937,0.06619522,0.27289233,-0.05392123,0.24329402,0.17016387,0.24329402,0.24329402,0.24329402,0.07880149,0.043522764,0.4224099,-0.343291,-0.05847565,-0.640732,-0.020920862,-0.020920862,-0.020920862,-0.05847565,-0.05847565,-0.05847565,-0.40149075,0.15990177,0.04922389,-0.46489212,-0.2365917,-0.40149075,-0.40149075,-0.40149075,-0.640732,-0.020920862,-0.020920862,-0.020920862,-0.020920862,-0.4198376,-0.4198376,-0.4198376,-0.4367695,-0.59956354,-0.4642988,-0.4642988,-0.4557096,-0.4557096,-0.4557096,-0.4557096,-0.4557096,-0.4557096,0.40977868,0.32268754,0.40977868,-0.05619959,0.40977868,0.40977868,0.40977868,0.37603745,0.2683379,0.029255625,0.2683379,0.37603745,0.37603745,0.37603745,0.37603745,-0.012306995,0.37603745,0.01394516,-0.5001708,0.013446009,0.06544304,-0.28812602,-0.6325785,-0.44640902,0.033145893,0.064142495,-0.29873943,0.5019327,-0.76278585,-0.20676562,0.30780217,0.3586446,0.05800914,-0.52241445,-0.48818555,-0.66801107,0.3586446,-0.52241445,-0.48818555,0.5110676,-1.2644675,-0.017810186,0.25160778,-0.13671958,-0.46424,-0.023305222,-0.38669264,-0.46424,0.25160778,-0.46996093,-0.7423367]
4	1	1	[-0.64668334,-0.23059522,-0.50577736,0.4804907,0.6087559,-0.46996093,-0.64668334,0.3314736,0.2009169,0.023601258,-0.6068721,0.09336958,-0.017617889,0.09336958,-0.17114826,-0.32734102,-0.54619527,-0.64653885,1.2295942,0.7274296,0.24571241,0.7274296,0.60343826,-0.024695538,1.0379602,-0.039238296,-0.039238296,0.15094554,0.5300054,0.15094554,0.15094554,-0.08574519,0.15094554,-0.08574519,0.18141986,0.68351775,0.8103408,0.93356335,0.92220694,0.4603536,0.4603536,0.4603536,0.4603536,0.4603536]
4	2	0	[-0.23339055,-0.1845939,-0.1845939,0.41167584,-0.2729433,-0.36756793,-0.1845939,-0.21637681,-0.43662363,-0.1845939,-0.26554948,-0.36948073,0.07067283,-0.15438807,-0.15438807,-0.1845939,-0.09294074,-0.1845939,-0.1845939,-0.1845939,-0.2729433,-0.2729433,-0.1845939,-0.1845939,-0.2729433,-0.1845939,-0.1845939,-0.1845939,-0.1845939,0.07067283,-0.15438807,-0.1845939,-0.1845939,-0.1845939,-0.1845939,-0.1845939,-0.26554948,-0.1845939,-0.1845939,-0.1845939,-0.3693821,-0.27275163,-0.1845939,-0.1845939,-0.1845939,0.1159694,-0.2729433,-0.2729433,-0.2729433,-0.16139813,-0.17062844,-0.36756793,-0.12264502,-0.1845939,-0.1845939,-0.1845939,-0.21637681,0.1637715,-0.2161856,-0.43662363,0.33288062,-0.1845939,-0.1845939,-0.1845939,-0.1845939,-0.26554948,-0.42231998,-0.30021957,-0.15438807,0.07067283,-0.29023758,-0.36948073,-0.36948073,-0.1845939,0.5215112,-0.20932078,0.12136553,-0.11323713,-0.1656276,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.22594577,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.20932078,0.12136553,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.20932078,-0.20932078,-0.3385615,-0.20932078,-0.20932078,0.12136553,0.12136553,0.12136553,0.12136553,-0.036397446,0.16814704,-0.11323713,-0.42542282,-0.11323713,-0.11323713,-0.5481439,-0.1656276,0.035119582,-0.20912914,-0.11323713,-0.30585822,-0.30585822,-0.30585822,-0.11323713,-0.11323713,-0.11323713,-0.11323713,0.17398013,-0.26216215,-0.3405976,-0.28428644,0.46224335,0.46224335,0.47517315,0.46224335,0.2385835,0.46224335,0.3471006,0.52888834,0.035019606,0.49110273,0.47517315,0.2334748,0.47517315,0.47517315,0.47517315,-0.5051987,-0.31325203,-0.31325203,-0.31325203,-0.5051987,-0.08554988,-0.08554988,-0.08554988,-0.62315327,-0.5315536,0.12690152,0.12690152,0.42942795,-0.23333958,0.12690152,0.01711987,-0.21652295,0.113971725,-0.15642169,-0.08827847,-0.15642169,-0.15642169,-0.15642169,-0.017305093,0.029476415,-0.3646164,0.49974027,0.097346745,0.7131015,0.061130367,0.061130367,0.061130367,0.097346745,0.097346745,0.097346745,0.45758784,-0.09718934,0.0018022812,0.511303,0.30391774,0.45758784,0.45758784,0.45758784,0.7131015,0.061130367,0.061130367,0.061130367,0.061130367,0.48644722,0.48644722,0.48644722,0.5043694,0.6903896,0.5242328,0.5242328,0.52029896,0.52029896,0.52029896,0.52029896,0.52029896,0.52029896,-0.3603335,-0.28618094,-0.3603335,0.10791188,-0.3603335,-0.3603335,-0.3603335,-0.3286924,-0.23314793,0.032860767,-0.23314793,-0.3286924,-0.3286924,-0.3286924,-0.3286924,0.0726427,-0.3286924,0.04858379,0.55808455,0.051711172,-0.008239087,0.43590984,0.66614634,0.5537349,0.029907148,0.026750736,0.42882288,-0.37734312,0.8894946,0.30266,-0.107279174,-0.3056803,0.0033267275,0.5561215,0.5588331,0.74710876,-0.3056803,0.5561215,0.5588331,-0.4632094,1.343283,0.06333902,-0.20740852,0.22640507,0.49539354,0.09499839,0.5227976,0.49539354,-0.20740852,0.5079982,0.93108606]
4	2	1	[0.6873363,0.2772909,0.5380282,-0.32313794,-0.44097137,0.5079982,0.6873363,-0.26000237,-0.1485036,0.032051347,0.6785588,-0.051604267,0.05881779,-0.051604267,0.22926964,0.4064151,0.6256689,0.68379253,-1.1452634,-0.68067837,-0.14367977,-0.68067837,-0.5331684,0.08478404,-0.99081683,0.096867174,0.096867174,-0.10687352,-0.47106758,-0.10687352,-0.10687352,0.13643421,-0.10687352,0.13643421,-0.14320211,-0.644243,-0.76817685,-0.88384473,-0.8626984,-0.4262827,-0.4262827,-0.4262827,-0.4262827,-0.4262827]
5	0	0	[0.23,0.23,0.1,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,-0.55,-0.25,-0.24,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.54,-0.25,-0.25,-0.25,-0.25,-0.25,-0.55,-0.25,-0.25,-0.25,-0.25,0.22,0.53,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.53,0.22,0.22,0.51,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.86,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.11,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.09,-0.23,-0.23,-0.23,0.2,0.2,0.2,0.2,0.2,0.2,0.88,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.53,0.19,0.19,0.19,0.19,0.19,0.24,0.24,0.58,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.58,0.24,-0.26,-0.26,-0.26,-0.26,-0.84,-0.26,-0.26,-0.26,-0.26,-0.26,-0.56,-0.26,-0.26,-0.26,-0.26,-0.84,-0.2,-0.2,-0.2,-0.2,-0.2,-0.57,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.48,-0.2,-0.2]
5	0	1	[-0.2,-0.2,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.17,0.4,0.07,0.17,0.17,0.17,0.06,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.38,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.13,0.57,0.13,0.13,0.13,0.13,0.13,0.13,0.33,0.1,0.13,0.13,0.13,0.13,0.13,0.33,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.16,0.41,0.16,0.16,0.16,0.44,0.39,0.41,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.44,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.13,0.27,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16]
5	0	2	[0.16,0.16,0.16,0.16,0.16,0.16,0.37,-0.22,-0.22,-0.22,-0.56,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.2,-0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.43,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.39,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.51,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.15,-0.15,-0.38,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.18,-0.18,-0.18]
5	0	3	[-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17]
6	0	0	[0.23,0.23,0.1,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,-0.55,-0.25,-0.24,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.54,-0.25,-0.25,-0.25,-0.25,-0.25,-0.55,-0.25,-0.25,-0.25,-0.25,0.22,0.53,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.53,0.22,0.22,0.51,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.86,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.11,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.09,-0.23,-0.23,-0.23,0.2,0.2,0.2,0.2,0.2,0.2,0.88,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.53,0.19,0.19,0.19,0.19,0.19,0.24,0.24,0.58,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.58,0.24,-0.26,-0.26,-0.26,-0.26,-0.84,-0.26,-0.26,-0.26,-0.26,-0.26,-0.56,-0.26,-0.26,-0.26,-0.26,-0.84,-0.2,-0.2,-0.2,-0.2,-0.2,-0.57,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.48,-0.2,-0.2]
6	0	1	[-0.2,-0.2,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.17,0.4,0.07,0.17,0.17,0.17,0.06,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.38,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.13,0.57,0.13,0.13,0.13,0.13,0.13,0.13,0.33,0.1,0.13,0.13,0.13,0.13,0.13,0.33,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.16,0.41,0.16,0.16,0.16,0.44,0.39,0.41,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.44,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.13,0.27,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16]
6	0	2	[0.16,0.16,0.16,0.16,0.16,0.16,0.37,-0.22,-0.22,-0.22,-0.56,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.2,-0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.43,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.39,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.51,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.15,-0.15,-0.38,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.18,-0.18,-0.18]
6	0	3	[-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17]
\.


--
-- Data for Name: worker_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.worker_records (name, embedded, slots, queues, started_at, alive_until) FROM stdin;
\.


--
-- Name: alias_moves_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.alias_moves_id_seq', 1, true);


--
-- Name: dataset_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.dataset_records_id_seq', 2, true);


--
-- Name: job_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.job_records_id_seq', 12, true);


--
-- Name: model_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.model_records_id_seq', 6, true);


--
-- Name: alias_moves alias_moves_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alias_moves
    ADD CONSTRAINT alias_moves_pk PRIMARY KEY (id);


--
-- Name: alias_records alias_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alias_records
    ADD CONSTRAINT alias_records_pk PRIMARY KEY (name, alias);


--
-- Name: change_records change_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.change_records
    ADD CONSTRAINT change_records_pk PRIMARY KEY (job_id, "position");


--
-- Name: class_records class_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.class_records
    ADD CONSTRAINT class_records_pk PRIMARY KEY (job_id, fold, label);


--
-- Name: comparison_records comparison_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.comparison_records
    ADD CONSTRAINT comparison_records_pk PRIMARY KEY (job_id, scope);


--
-- Name: confusion_records confusion_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.confusion_records
    ADD CONSTRAINT confusion_records_pk PRIMARY KEY (job_id, fold, cell);


--
-- Name: curve_records curve_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.curve_records
    ADD CONSTRAINT curve_records_pk PRIMARY KEY (job_id, label, threshold);


--
-- Name: dataset_records dataset_records_name_version_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dataset_records
    ADD CONSTRAINT dataset_records_name_version_unique UNIQUE (name, version);


--
-- Name: dataset_records dataset_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dataset_records
    ADD CONSTRAINT dataset_records_pk PRIMARY KEY (id);


--
-- Name: document_records document_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_records
    ADD CONSTRAINT document_records_pk PRIMARY KEY (dataset_id, "position");


--
-- Name: feature_blocks feature_blocks_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feature_blocks
    ADD CONSTRAINT feature_blocks_pk PRIMARY KEY (model_id, block);


--
-- Name: fold_records fold_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fold_records
    ADD CONSTRAINT fold_records_pk PRIMARY KEY (job_id, fold);


--
-- Name: job_parts job_parts_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_parts
    ADD CONSTRAINT job_parts_pk PRIMARY KEY (job_id, number);


--
-- Name: job_records job_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_records
    ADD CONSTRAINT job_records_pk PRIMARY KEY (id);


--
-- Name: job_setbacks job_setbacks_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_setbacks
    ADD CONSTRAINT job_setbacks_pk PRIMARY KEY (job_id, number, claim);


--
-- Name: kanjo_identity kanjo_identity_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kanjo_identity
    ADD CONSTRAINT kanjo_identity_pk PRIMARY KEY (id);


--
-- Name: kanjo_revision kanjo_revision_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kanjo_revision
    ADD CONSTRAINT kanjo_revision_pkc PRIMARY KEY (version_num);


--
-- Name: leftovers leftovers_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leftovers
    ADD CONSTRAINT leftovers_pk PRIMARY KEY (owner, owner_id);


--
-- Name: model_chunks model_chunks_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_chunks
    ADD CONSTRAINT model_chunks_pk PRIMARY KEY (model_id, "position");


--
-- Name: model_labels model_labels_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_labels
    ADD CONSTRAINT model_labels_pk PRIMARY KEY (model_id, "position");


--
-- Name: model_records model_records_name_version_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_records
    ADD CONSTRAINT model_records_name_version_unique UNIQUE (name, version);


--
-- Name: model_records model_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_records
    ADD CONSTRAINT model_records_pk PRIMARY KEY (id);


--
-- Name: name_versions name_versions_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_versions
    ADD CONSTRAINT name_versions_pk PRIMARY KEY (owner, name);


--
-- Name: owed_replies owed_replies_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.owed_replies
    ADD CONSTRAINT owed_replies_pk PRIMARY KEY (message_id);


--
-- Name: prediction_records prediction_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prediction_records
    ADD CONSTRAINT prediction_records_pk PRIMARY KEY (job_id, "position");


--
-- Name: prepared_texts prepared_texts_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prepared_texts
    ADD CONSTRAINT prepared_texts_pk PRIMARY KEY (dataset_id, preparation, "position");


--
-- Name: reliability_records reliability_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reliability_records
    ADD CONSTRAINT reliability_records_pk PRIMARY KEY (job_id, bin);


--
-- Name: target_records target_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.target_records
    ADD CONSTRAINT target_records_pk PRIMARY KEY (job_id, label);


--
-- Name: trial_records trial_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trial_records
    ADD CONSTRAINT trial_records_pk PRIMARY KEY (job_id, trial);


--
-- Name: weight_blocks weight_blocks_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.weight_blocks
    ADD CONSTRAINT weight_blocks_pk PRIMARY KEY (model_id, weight_column, block);


--
-- Name: worker_records worker_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.worker_records
    ADD CONSTRAINT worker_records_pk PRIMARY KEY (name);


--
-- Name: alias_moves_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX alias_moves_by_name ON public.alias_moves USING btree (name);


--
-- Name: job_records_active; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_active ON public.job_records USING btree (id) WHERE (finished_at IS NULL);


--
-- Name: job_records_by_dataset; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_dataset ON public.job_records USING btree (dataset_id) WHERE (dataset_id IS NOT NULL);


--
-- Name: job_records_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX job_records_by_key ON public.job_records USING btree (idempotency_key) WHERE (idempotency_key IS NOT NULL);


--
-- Name: job_records_by_model; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_model ON public.job_records USING btree (model_id) WHERE (model_id IS NOT NULL);


--
-- Name: job_records_by_rival; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_rival ON public.job_records USING btree (rival_id) WHERE (rival_id IS NOT NULL);


--
-- Name: model_records_by_dataset_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_records_by_dataset_id ON public.model_records USING btree (dataset_id);


--
-- Name: model_records_by_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_records_by_job_id ON public.model_records USING btree (job_id);


--
-- Name: owed_replies_by_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX owed_replies_by_job_id ON public.owed_replies USING btree (job_id);


--
-- Name: prepared_texts_by_preparation_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX prepared_texts_by_preparation_digest ON public.prepared_texts USING btree (preparation, digest);


--
-- Name: alias_records alias_records_model_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alias_records
    ADD CONSTRAINT alias_records_model_id_fk FOREIGN KEY (model_id) REFERENCES public.model_records(id);


--
-- Name: job_parts job_parts_job_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_parts
    ADD CONSTRAINT job_parts_job_id_fk FOREIGN KEY (job_id) REFERENCES public.job_records(id) ON DELETE CASCADE;


--
-- Name: job_records job_records_dataset_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_records
    ADD CONSTRAINT job_records_dataset_id_fk FOREIGN KEY (dataset_id) REFERENCES public.dataset_records(id);


--
-- Name: job_records job_records_model_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_records
    ADD CONSTRAINT job_records_model_id_fk FOREIGN KEY (model_id) REFERENCES public.model_records(id);


--
-- Name: job_records job_records_rival_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_records
    ADD CONSTRAINT job_records_rival_id_fk FOREIGN KEY (rival_id) REFERENCES public.model_records(id);


--
-- Name: job_setbacks job_setbacks_job_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_setbacks
    ADD CONSTRAINT job_setbacks_job_id_fk FOREIGN KEY (job_id) REFERENCES public.job_records(id) ON DELETE CASCADE;


--
-- Name: model_labels model_labels_model_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_labels
    ADD CONSTRAINT model_labels_model_id_fk FOREIGN KEY (model_id) REFERENCES public.model_records(id) ON DELETE CASCADE;


--
-- Name: owed_replies owed_replies_job_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.owed_replies
    ADD CONSTRAINT owed_replies_job_id_fk FOREIGN KEY (job_id) REFERENCES public.job_records(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict FBZeu9CA3gbeOYawkG53BVRojChSrpfzKZEMyUMChwa1Elp4Gd0Hmh7XnwsTpH0

