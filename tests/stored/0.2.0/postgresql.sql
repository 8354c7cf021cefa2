--
-- PostgreSQL database dump
--

\restrict aF9Kt3g3QHjGpn1AB8TJbX6aRVXqVxSDt7gmFzrKgeDTHXWC5DSKZQP6Pu0SXKo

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
-- Name: deletions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deletions (
    id bigint NOT NULL,
    kind text NOT NULL,
    target_id bigint,
    name text,
    until timestamp with time zone,
    lease_until timestamp with time zone NOT NULL
);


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
    schedule text,
    holdout_id bigint,
    token_id bigint DEFAULT '0'::bigint NOT NULL,
    submitted_by text,
    webhook text,
    CONSTRAINT job_records_finished CHECK (((state = ANY (ARRAY['queued'::text, 'running'::text])) = (finished_at IS NULL))),
    CONSTRAINT job_records_result CHECK (((state = 'succeeded'::text) = (result IS NOT NULL))),
    CONSTRAINT job_records_state CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text])))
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
    uid text NOT NULL,
    text_columns json DEFAULT '[]'::json NOT NULL,
    target json,
    multi_label boolean DEFAULT false NOT NULL,
    CONSTRAINT model_records_draft CHECK (((version IS NULL) <> (lease_until IS NULL)))
);


--
-- Name: verdict_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.verdict_records (
    id bigint NOT NULL,
    name text NOT NULL,
    alias text NOT NULL,
    kind text NOT NULL,
    version integer NOT NULL,
    against_version integer NOT NULL,
    promoted boolean NOT NULL,
    verdict text,
    reason text NOT NULL,
    dataset text,
    row_count integer,
    difference double precision,
    low double precision,
    high double precision,
    p_value double precision,
    result json NOT NULL,
    job_id bigint NOT NULL,
    decided_at timestamp with time zone NOT NULL
);


--
-- Name: alias_history; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.alias_history AS
 SELECT m.id,
    m.name,
    m.alias,
    m.action,
    m.version,
    m.previous_version,
    j.id AS job_id,
    m.moved_at,
    v.id AS verdict_id,
    v.verdict,
    v.reason
   FROM ((public.alias_moves m
     LEFT JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON ((j.id = m.job_id)))
     LEFT JOIN public.verdict_records v ON (((v.job_id = m.job_id) AND (m.action = 'promote'::text))));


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
    sent_at timestamp with time zone,
    resends integer DEFAULT 0 NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    arguments json NOT NULL,
    output json,
    CONSTRAINT job_parts_state CHECK ((state = ANY (ARRAY['waiting'::text, 'queued'::text, 'running'::text, 'done'::text, 'dropped'::text])))
);


--
-- Name: unfinished_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.unfinished_attempts (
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
 SELECT unfinished_attempts.job_id,
    unfinished_attempts.number AS part,
    unfinished_attempts.claim AS attempt,
    unfinished_attempts.step,
    unfinished_attempts.worker,
    unfinished_attempts.outcome,
    unfinished_attempts.error,
    unfinished_attempts.started_at,
    unfinished_attempts.finished_at
   FROM public.unfinished_attempts
  WHERE (EXISTS ( SELECT 1
           FROM ( SELECT job_records.id,
                    job_records.kind,
                    job_records.state,
                    job_records.queue,
                    job_records.dataset_id,
                    job_records.model_id,
                    job_records.rival_id,
                    job_records.retry_of,
                    job_records.idempotency_key,
                    job_records.spec_digest,
                    job_records.time_limit,
                    job_records.created_at,
                    job_records.started_at,
                    job_records.finished_at,
                    job_records.error,
                    job_records.result,
                    job_records.recipe,
                    job_records.spec,
                    job_records.schedule,
                    job_records.holdout_id,
                    job_records.token_id,
                    job_records.submitted_by,
                    job_records.webhook
                   FROM public.job_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                               FROM public.model_records
                              WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                            ELSE true
                        END) j
          WHERE (j.id = unfinished_attempts.job_id)))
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
  WHERE ((job_parts.state = ANY (ARRAY['running'::text, 'done'::text])) AND (EXISTS ( SELECT 1
           FROM ( SELECT job_records.id,
                    job_records.kind,
                    job_records.state,
                    job_records.queue,
                    job_records.dataset_id,
                    job_records.model_id,
                    job_records.rival_id,
                    job_records.retry_of,
                    job_records.idempotency_key,
                    job_records.spec_digest,
                    job_records.time_limit,
                    job_records.created_at,
                    job_records.started_at,
                    job_records.finished_at,
                    job_records.error,
                    job_records.result,
                    job_records.recipe,
                    job_records.spec,
                    job_records.schedule,
                    job_records.holdout_id,
                    job_records.token_id,
                    job_records.submitted_by,
                    job_records.webhook
                   FROM public.job_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                               FROM public.model_records
                              WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                            ELSE true
                        END) j
          WHERE (j.id = job_parts.job_id))));


--
-- Name: audit_draws; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_draws (
    audit_id bigint NOT NULL,
    number integer NOT NULL,
    id text NOT NULL,
    digest bytea NOT NULL,
    shown_id text NOT NULL,
    version integer NOT NULL,
    served_at timestamp with time zone NOT NULL,
    live_id bigint,
    job_id bigint,
    "position" integer,
    predicted text,
    text text
);


--
-- Name: audit_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_records (
    id bigint NOT NULL,
    name text NOT NULL,
    version integer,
    job_id bigint,
    since timestamp with time zone,
    until timestamp with time zone NOT NULL,
    seed bigint NOT NULL,
    row_count bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: audit_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.audit_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: audit_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.audit_records_id_seq OWNED BY public.audit_records.id;


--
-- Name: feedback_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feedback_records (
    name text NOT NULL,
    id text NOT NULL,
    digest bytea NOT NULL,
    label text NOT NULL,
    multi_label boolean NOT NULL,
    given_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    served_at timestamp with time zone NOT NULL,
    live_id bigint,
    job_id bigint,
    "position" integer,
    predicted text,
    text text
);


--
-- Name: audit_rows; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audit_rows AS
 SELECT d.audit_id,
    a.name,
    d.number,
    d.id,
    d.text,
    f.label,
    d.predicted,
    d.version,
    d.served_at,
    d.live_id,
    d.job_id,
    d."position"
   FROM ((public.audit_draws d
     JOIN ( SELECT audit_records.id,
            audit_records.name,
            audit_records.version,
            audit_records.job_id,
            audit_records.since,
            audit_records.until,
            audit_records.seed,
            audit_records.row_count,
            audit_records.created_at
           FROM public.audit_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN (audit_records.created_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = audit_records.name)))) THEN false
                    ELSE true
                END) a ON ((a.id = d.audit_id)))
     LEFT JOIN ( SELECT feedback_records.name,
            feedback_records.id,
            feedback_records.digest,
            feedback_records.label,
            feedback_records.multi_label,
            feedback_records.given_at,
            feedback_records.version,
            feedback_records.served_at,
            feedback_records.live_id,
            feedback_records.job_id,
            feedback_records."position",
            feedback_records.predicted,
            feedback_records.text
           FROM public.feedback_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN (feedback_records.given_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = feedback_records.name)))) THEN false
                    ELSE true
                END) f ON (((f.name = a.name) AND (f.id = d.id) AND (f.digest = d.digest) AND ((d.text IS NOT NULL) OR (d.served_at <= f.given_at)))));


--
-- Name: audits; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.audits AS
 SELECT a.id,
    a.name,
    a.version,
    a.job_id,
    a.since,
    a.until,
    a.seed,
    a.row_count,
    ( SELECT count(*) AS count
           FROM public.audit_draws d
          WHERE (d.audit_id = a.id)) AS audited_rows,
    ( SELECT count(r.label) AS count
           FROM public.audit_rows r
          WHERE (r.audit_id = a.id)) AS audit_answers,
    a.created_at
   FROM ( SELECT audit_records.id,
            audit_records.name,
            audit_records.version,
            audit_records.job_id,
            audit_records.since,
            audit_records.until,
            audit_records.seed,
            audit_records.row_count,
            audit_records.created_at
           FROM public.audit_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN (audit_records.created_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = audit_records.name)))) THEN false
                    ELSE true
                END) a;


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
    seen integer,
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
    uid text NOT NULL,
    series_id bigint,
    layout json,
    text_columns json DEFAULT '[]'::json NOT NULL,
    multi_label boolean DEFAULT false NOT NULL,
    labelled_rows integer,
    temporary boolean DEFAULT false NOT NULL,
    CONSTRAINT dataset_records_draft CHECK (((version IS NULL) <> (lease_until IS NULL)))
);


--
-- Name: document_edits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.document_edits (
    dataset_id bigint NOT NULL,
    "position" integer NOT NULL,
    since integer NOT NULL,
    until integer,
    label text,
    metadata text,
    text text,
    original text,
    imported_label text,
    relabelled_at bigint
);
ALTER TABLE ONLY public.document_edits ALTER COLUMN text SET STORAGE EXTERNAL;


--
-- Name: document_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.document_records (
    dataset_id bigint NOT NULL,
    "position" integer NOT NULL,
    external_id text,
    label text,
    metadata text,
    text text NOT NULL,
    original text
);
ALTER TABLE ONLY public.document_records ALTER COLUMN text SET STORAGE EXTERNAL;


--
-- Name: documents; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.documents AS
 SELECT d.id AS dataset_id,
    r."position",
    r.external_id,
    COALESCE(e.text, r.text) AS text,
        CASE
            WHEN (e."position" IS NULL) THEN r.label
            ELSE e.label
        END AS label,
    (
        CASE
            WHEN (e.text IS NULL) THEN r.metadata
            ELSE e.metadata
        END)::jsonb AS metadata
   FROM ((public.dataset_records d
     JOIN public.document_records r ON (((r.dataset_id = d.series_id) AND (r."position" < d.row_count))))
     LEFT JOIN public.document_edits e ON (((e.dataset_id = d.series_id) AND (e."position" = r."position") AND (e.since <= d.version) AND ((e.until IS NULL) OR (e.until > d.version)))))
  WHERE (d.version IS NOT NULL);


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
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     JOIN public.documents d ON (((d.dataset_id =
        CASE j.kind
            WHEN 'retrain'::text THEN j.holdout_id
            ELSE j.dataset_id
        END) AND (d."position" = r."position"))));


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
    part integer NOT NULL,
    average_precision double precision,
    roc_auc double precision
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
    r.support,
    r.average_precision,
    r.roc_auc
   FROM (public.class_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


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
    part integer NOT NULL,
    coverage double precision,
    rival_coverage double precision,
    unknown_label_rows integer,
    overlap_known integer,
    micro_f1 double precision,
    rival_micro_f1 double precision
);


--
-- Name: comparisons; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.comparisons AS
 SELECT r.job_id,
    COALESCE(j.model_id, ( SELECT m.id
           FROM public.model_records m
          WHERE ((m.job_id = j.id) AND (m.version IS NOT NULL)))) AS model_id,
    j.rival_id,
        CASE j.kind
            WHEN 'retrain'::text THEN j.holdout_id
            ELSE j.dataset_id
        END AS dataset_id,
    r.scope,
    r.row_count,
    r.accuracy,
    r.rival_accuracy,
    r.difference,
    r.low,
    r.high,
    r.wins,
    r.losses,
    r.p_value,
    r.coverage,
    r.rival_coverage,
    r.unknown_label_rows,
    r.overlap_known,
    r.micro_f1,
    r.rival_micro_f1
   FROM (public.comparison_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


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
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    name text NOT NULL,
    model text NOT NULL,
    labels text NOT NULL,
    value double precision NOT NULL
);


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
    part integer NOT NULL,
    given integer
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
    dataset_records.created_at,
    (dataset_records.text_columns)::jsonb AS text_columns,
    dataset_records.labelled_rows,
    dataset_records.multi_label
   FROM public.dataset_records
  WHERE (dataset_records.version IS NOT NULL);


--
-- Name: deletions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.deletions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: deletions_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.deletions_id_seq OWNED BY public.deletions.id;


--
-- Name: document_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.document_labels AS
 SELECT d.dataset_id,
    d."position",
    d.external_id,
    d.text,
    l.value AS label
   FROM ((public.documents d
     JOIN public.dataset_records s ON ((s.id = d.dataset_id)))
     CROSS JOIN LATERAL jsonb_array_elements_text(
        CASE
            WHEN s.multi_label THEN (d.label)::jsonb
            ELSE to_jsonb(ARRAY[d.label])
        END) l(value))
  WHERE (d.label IS NOT NULL);


--
-- Name: ended_jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ended_jobs (
    job_id bigint NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    queue text NOT NULL,
    webhook text,
    model_id bigint,
    wait_seconds double precision,
    run_seconds double precision,
    predictions integer,
    abstentions integer
);


--
-- Name: ended_sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ended_sessions (
    id text NOT NULL,
    until timestamp with time zone NOT NULL
);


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
    part integer NOT NULL,
    familiarity double precision,
    reason text,
    labels text
);


--
-- Name: weight_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.weight_blocks (
    model_id bigint NOT NULL,
    weight_column integer NOT NULL,
    block integer NOT NULL,
    weights text NOT NULL,
    features text
);
ALTER TABLE ONLY public.weight_blocks ALTER COLUMN weights SET STORAGE EXTERNAL;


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
    COALESCE((c.entry ->> 'feature'::text), ( SELECT ((f.features)::json ->> (p.number % 256))
           FROM public.feature_blocks f
          WHERE ((f.model_id = j.model_id) AND (f.block = (p.number / 256))))) AS feature,
    COALESCE(((c.entry ->> 'contribution'::text))::double precision, ((((( SELECT ((split_part(btrim(b.weights, '[]'::text), ','::text, ((p.number % 256) + 1)))::double precision)::real AS split_part
           FROM public.weight_blocks b
          WHERE ((b.model_id = j.model_id) AND (b.weight_column = e.weight_column) AND (b.block = (p.number / 256)))))::double precision * (e.sign)::double precision) * (GREATEST(1, (e.counts * jsonb_array_length(o.occurrences))))::double precision) / e.length)) AS contribution,
    COALESCE((c.entry -> 'spans'::text), ( SELECT jsonb_agg(DISTINCT jsonb_build_array(s.start, (s.start + ((n.value)::bigint % e.width_limit)))) AS jsonb_agg
           FROM jsonb_array_elements(o.occurrences) n(value),
            LATERAL ( SELECT (((n.value)::bigint / e.width_limit) % e.start_limit) AS start) s)) AS spans
   FROM (((((public.prediction_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     CROSS JOIN LATERAL ( SELECT COALESCE(l.label, (parsed.whole ->> 'label'::text)) AS label,
            l.weight_column,
            l.sign,
            (COALESCE((parsed.whole ->> 1), (parsed.whole ->> 'score'::text)))::double precision AS score,
            (COALESCE((parsed.whole ->> 2), (parsed.whole ->> 'bias'::text)))::double precision AS bias,
            ((parsed.whole ->> 3))::double precision AS length,
            ((parsed.whole ->> 4))::integer AS counts,
            ((parsed.whole ->> 5))::bigint AS start_limit,
            ((parsed.whole ->> 6))::bigint AS width_limit,
            COALESCE((parsed.whole -> 7), (parsed.whole -> 'contributions'::text)) AS entries
           FROM (( SELECT (r.explanation)::jsonb AS whole
                 OFFSET 0) parsed
             LEFT JOIN public.model_labels l ON (((l.model_id = j.model_id) AND (l."position" = ((parsed.whole ->> 0))::integer))))
         OFFSET 0) e)
     CROSS JOIN LATERAL jsonb_array_elements(e.entries) WITH ORDINALITY c(entry, rank))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (e.length IS NOT NULL) THEN ('[]'::jsonb || c.entry)
                    ELSE NULL::jsonb
                END AS occurrences) o)
     CROSS JOIN LATERAL ( SELECT (((((o.occurrences ->> 0))::bigint / e.start_limit) / e.width_limit))::integer AS number) p)
  WHERE (r.explanation IS NOT NULL)
UNION ALL
 SELECT r.job_id,
    r."position",
    r.external_id,
    (o.other ->> 'label'::text) AS label,
    ((o.other ->> 'score'::text))::double precision AS score,
    ((o.other ->> 'bias'::text))::double precision AS bias,
    c.rank,
    (c.entry ->> 'feature'::text) AS feature,
    ((c.entry ->> 'contribution'::text))::double precision AS contribution,
    (c.entry -> 'spans'::text) AS spans
   FROM (((public.prediction_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     CROSS JOIN LATERAL jsonb_array_elements(((r.explanation)::jsonb -> 'others'::text)) o(other))
     CROSS JOIN LATERAL jsonb_array_elements((o.other -> 'contributions'::text)) WITH ORDINALITY c(entry, rank))
  WHERE (r.labels IS NOT NULL);


--
-- Name: feedback; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.feedback AS
 SELECT f.name,
    f.id,
    f.text,
    f.label,
    f.multi_label,
    f.given_at,
    (EXISTS ( SELECT 1
           FROM (public.audit_draws d
             CROSS JOIN ( SELECT audit_records.id,
                    audit_records.name,
                    audit_records.version,
                    audit_records.job_id,
                    audit_records.since,
                    audit_records.until,
                    audit_records.seed,
                    audit_records.row_count,
                    audit_records.created_at
                   FROM public.audit_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN (audit_records.created_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = audit_records.name)))) THEN false
                            ELSE true
                        END) a)
          WHERE ((d.id = f.id) AND (d.digest = f.digest) AND (a.id = d.audit_id) AND (a.name = f.name) AND (a.created_at <= f.given_at)))) AS audited,
    f.predicted,
    f.version,
    f.served_at,
    f.live_id,
    f.job_id,
    f."position"
   FROM ( SELECT feedback_records.name,
            feedback_records.id,
            feedback_records.digest,
            feedback_records.label,
            feedback_records.multi_label,
            feedback_records.given_at,
            feedback_records.version,
            feedback_records.served_at,
            feedback_records.live_id,
            feedback_records.job_id,
            feedback_records."position",
            feedback_records.predicted,
            feedback_records.text
           FROM public.feedback_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN (feedback_records.given_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = feedback_records.name)))) THEN false
                    ELSE true
                END) f;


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
    part integer NOT NULL,
    label_count integer,
    micro_f1 double precision,
    exact_match double precision,
    micro_precision double precision,
    micro_recall double precision,
    precision_at_1 double precision,
    precision_at_3 double precision,
    precision_at_5 double precision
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
    r.coverage,
        CASE
            WHEN (r.exact_match IS NULL) THEN (r.accuracy / NULLIF(r.coverage, (0)::double precision))
            ELSE NULL::double precision
        END AS answered_accuracy,
    r.label_count,
    r.micro_f1,
    r.exact_match,
    r.micro_precision,
    r.micro_recall,
    r.precision_at_1,
    r.precision_at_3,
    r.precision_at_5
   FROM (public.fold_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: follow_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.follow_records (
    id bigint NOT NULL,
    name text NOT NULL,
    spec json NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    relabelling boolean DEFAULT false NOT NULL,
    claims integer DEFAULT 0 NOT NULL,
    worker text,
    lease_until timestamp with time zone,
    passed_at timestamp with time zone,
    failing boolean DEFAULT false NOT NULL,
    last_error text,
    last_error_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: follow_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.follow_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: follow_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.follow_records_id_seq OWNED BY public.follow_records.id;


--
-- Name: followed_rows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.followed_rows (
    follow_id bigint NOT NULL,
    external_id text NOT NULL,
    bucket smallint NOT NULL,
    digest bigint NOT NULL,
    state bigint NOT NULL,
    model_id bigint NOT NULL,
    version integer NOT NULL,
    labelled_at timestamp with time zone NOT NULL,
    probability double precision NOT NULL,
    familiarity double precision,
    label text,
    labels text,
    reason text,
    given text,
    written text,
    text text
);


--
-- Name: followed; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.followed AS
 SELECT f.name AS follow,
    r.external_id,
    r.text,
    r.label,
    (r.labels)::jsonb AS labels,
    r.probability,
    r.familiarity,
    r.reason,
    r.model_id,
    r.version,
    r.labelled_at
   FROM (public.followed_rows r
     JOIN public.follow_records f ON ((f.id = r.follow_id)));


--
-- Name: follows; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.follows AS
 SELECT follow_records.id,
    follow_records.name,
    (follow_records.spec)::jsonb AS spec,
    follow_records.paused,
    follow_records.worker,
    follow_records.lease_until,
    follow_records.passed_at,
    follow_records.failing,
    follow_records.last_error,
    follow_records.last_error_at,
    follow_records.created_at
   FROM public.follow_records;


--
-- Name: hash_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.hash_blocks (
    dataset_id bigint NOT NULL,
    field text NOT NULL,
    block integer NOT NULL,
    since integer NOT NULL,
    lowest bigint NOT NULL,
    highest bigint NOT NULL,
    entries bytea NOT NULL
);
ALTER TABLE ONLY public.hash_blocks ALTER COLUMN entries SET STORAGE EXTERNAL;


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
-- Name: job_texts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_texts (
    job_id bigint NOT NULL,
    "position" integer NOT NULL,
    part integer NOT NULL,
    text text NOT NULL
);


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
    j.finished_at,
    j.schedule,
    j.submitted_by
   FROM ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j;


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
-- Name: kanjo_views; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kanjo_views (
    name text NOT NULL,
    digest text NOT NULL
);


--
-- Name: labelling_answers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.labelling_answers (
    id bigint NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    series_id bigint,
    audit_id bigint,
    "row" text NOT NULL,
    person text NOT NULL,
    question json NOT NULL,
    shown_at timestamp with time zone NOT NULL,
    answered_at timestamp with time zone,
    label json,
    undone boolean DEFAULT false NOT NULL,
    stored boolean DEFAULT false NOT NULL
);


--
-- Name: labelling_answers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.labelling_answers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: labelling_answers_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.labelling_answers_id_seq OWNED BY public.labelling_answers.id;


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
    model_records.created_at,
    (model_records.text_columns)::jsonb AS text_columns,
    (model_records.target)::jsonb AS target,
    model_records.multi_label
   FROM public.model_records
  WHERE (model_records.version IS NOT NULL);


--
-- Name: monitor_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.monitor_records (
    job_id bigint NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    version integer,
    created_at timestamp with time zone NOT NULL,
    since timestamp with time zone,
    until timestamp with time zone,
    dataset text,
    scope text NOT NULL,
    value text,
    row_count bigint NOT NULL,
    audited_rows bigint NOT NULL,
    audit_answers bigint NOT NULL,
    covered_rows bigint NOT NULL,
    answered double precision,
    unfamiliar double precision,
    accuracy double precision,
    low double precision,
    high double precision,
    drift double precision,
    basis text,
    drift_method text,
    drifted boolean NOT NULL,
    alarm boolean NOT NULL,
    new_words json NOT NULL,
    old_words json NOT NULL,
    shares json NOT NULL
);


--
-- Name: monitoring; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.monitoring AS
 SELECT monitor_records.job_id,
    monitor_records.name,
    monitor_records.version,
    monitor_records.scope,
    monitor_records.value,
    monitor_records.created_at,
    monitor_records.since,
    monitor_records.until,
    monitor_records.dataset,
    monitor_records.row_count,
    monitor_records.answered,
    monitor_records.unfamiliar,
    monitor_records.accuracy,
    monitor_records.low,
    monitor_records.high,
    monitor_records.basis,
    monitor_records.covered_rows,
    monitor_records.audited_rows,
    monitor_records.audit_answers,
    monitor_records.drift,
    monitor_records.drift_method,
    monitor_records.drifted,
    (monitor_records.new_words)::jsonb AS new_words,
    (monitor_records.old_words)::jsonb AS old_words,
    monitor_records.alarm
   FROM ( SELECT monitor_records_1.job_id,
            monitor_records_1.number,
            monitor_records_1.name,
            monitor_records_1.version,
            monitor_records_1.created_at,
            monitor_records_1.since,
            monitor_records_1.until,
            monitor_records_1.dataset,
            monitor_records_1.scope,
            monitor_records_1.value,
            monitor_records_1.row_count,
            monitor_records_1.audited_rows,
            monitor_records_1.audit_answers,
            monitor_records_1.covered_rows,
            monitor_records_1.answered,
            monitor_records_1.unfamiliar,
            monitor_records_1.accuracy,
            monitor_records_1.low,
            monitor_records_1.high,
            monitor_records_1.drift,
            monitor_records_1.basis,
            monitor_records_1.drift_method,
            monitor_records_1.drifted,
            monitor_records_1.alarm,
            monitor_records_1.new_words,
            monitor_records_1.old_words,
            monitor_records_1.shares
           FROM public.monitor_records monitor_records_1
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN (monitor_records_1.created_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = monitor_records_1.name)))) THEN false
                    ELSE true
                END) monitor_records;


--
-- Name: monitoring_shares; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.monitoring_shares AS
 SELECT r.job_id,
    r.name,
    r.version,
    r.scope,
    r.value,
    s.key AS label,
    ((s.value ->> 0))::double precision AS given,
    ((s.value ->> 1))::double precision AS share,
    ((s.value ->> 2))::double precision AS low,
    ((s.value ->> 3))::double precision AS high,
    (s.value ->> 4) AS basis
   FROM (( SELECT monitor_records.job_id,
            monitor_records.number,
            monitor_records.name,
            monitor_records.version,
            monitor_records.created_at,
            monitor_records.since,
            monitor_records.until,
            monitor_records.dataset,
            monitor_records.scope,
            monitor_records.value,
            monitor_records.row_count,
            monitor_records.audited_rows,
            monitor_records.audit_answers,
            monitor_records.covered_rows,
            monitor_records.answered,
            monitor_records.unfamiliar,
            monitor_records.accuracy,
            monitor_records.low,
            monitor_records.high,
            monitor_records.drift,
            monitor_records.basis,
            monitor_records.drift_method,
            monitor_records.drifted,
            monitor_records.alarm,
            monitor_records.new_words,
            monitor_records.old_words,
            monitor_records.shares
           FROM public.monitor_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN (monitor_records.created_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = monitor_records.name)))) THEN false
                    ELSE true
                END) r
     CROSS JOIN LATERAL json_each(r.shares) s(key, value));


--
-- Name: name_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.name_versions (
    owner text NOT NULL,
    name text NOT NULL,
    last integer NOT NULL
);


--
-- Name: offer_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.offer_records (
    job_id bigint NOT NULL,
    "position" integer NOT NULL,
    rank integer NOT NULL,
    reason text NOT NULL,
    external_id text,
    suggested text,
    part integer NOT NULL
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
-- Name: prediction_labels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prediction_labels (
    job_id bigint NOT NULL,
    part integer NOT NULL,
    code integer NOT NULL,
    label text NOT NULL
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
        CASE
            WHEN (r.probabilities ~~ '{%'::text) THEN (r.probabilities)::jsonb
            ELSE ( SELECT jsonb_object_agg(( SELECT l.label
                       FROM public.prediction_labels l
                      WHERE ((l.job_id = r.job_id) AND (l.part = r.part) AND (l.code = (n.n / 1000000000)))), (trim_scale((((n.n % (1000000000)::bigint))::numeric * 0.00000001)) + 0.0)) AS jsonb_object_agg
               FROM unnest((string_to_array(r.probabilities, ','::text))::bigint[]) n(n))
        END AS probabilities,
    r.familiarity,
    r.reason,
    (r.labels)::jsonb AS labels
   FROM (public.prediction_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: predicted_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.predicted_labels AS
 SELECT p.job_id,
    p.model_id,
    p.dataset_id,
    p."position",
    p.external_id,
    p.fold,
    l.value AS label,
    ((p.probabilities ->> l.value))::double precision AS probability
   FROM (public.predictions p
     CROSS JOIN LATERAL jsonb_array_elements_text(COALESCE(p.labels, to_jsonb(ARRAY[p.label]))) l(value))
  WHERE (p.label IS NOT NULL);


--
-- Name: prepared_texts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prepared_texts (
    dataset_id bigint NOT NULL,
    preparation bigint NOT NULL,
    "position" integer NOT NULL,
    digest bytea NOT NULL,
    data bytea NOT NULL,
    since integer NOT NULL
);
ALTER TABLE ONLY public.prepared_texts ALTER COLUMN data SET STORAGE EXTERNAL;


--
-- Name: redis_pairings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.redis_pairings (
    id text NOT NULL,
    heartbeats bigint NOT NULL
);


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
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: rows_to_label; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.rows_to_label AS
 SELECT r.job_id,
    j.dataset_id,
    r.rank,
    r."position",
    r.external_id,
    COALESCE(r.external_id, (r."position")::text) AS id,
    d.text,
    r.suggested,
    r.reason
   FROM ((public.offer_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     JOIN public.documents d ON (((d.dataset_id = j.dataset_id) AND (d."position" = r."position"))));


--
-- Name: schedule_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedule_records (
    name text NOT NULL,
    spec json NOT NULL,
    every text NOT NULL,
    starting text NOT NULL,
    next_run_at timestamp with time zone,
    last_run_at timestamp with time zone,
    error text,
    skipped integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: schedules; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.schedules AS
 SELECT s.name,
    (s.spec)::jsonb AS spec,
    s.every,
    s.starting,
    (s.next_run_at IS NULL) AS paused,
    s.next_run_at,
    s.last_run_at,
    j.id AS job_id,
    j.state AS job_state,
    COALESCE(s.error, j.error) AS error,
    s.skipped,
    s.created_at
   FROM (public.schedule_records s
     LEFT JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON ((j.id = ( SELECT max(r.id) AS max
           FROM ( SELECT job_records.id,
                    job_records.kind,
                    job_records.state,
                    job_records.queue,
                    job_records.dataset_id,
                    job_records.model_id,
                    job_records.rival_id,
                    job_records.retry_of,
                    job_records.idempotency_key,
                    job_records.spec_digest,
                    job_records.time_limit,
                    job_records.created_at,
                    job_records.started_at,
                    job_records.finished_at,
                    job_records.error,
                    job_records.result,
                    job_records.recipe,
                    job_records.spec,
                    job_records.schedule,
                    job_records.holdout_id,
                    job_records.token_id,
                    job_records.submitted_by,
                    job_records.webhook
                   FROM public.job_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                               FROM public.model_records
                              WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                            ELSE true
                        END) r
          WHERE ((r.schedule = s.name) AND (r.created_at >= s.last_run_at))))));


--
-- Name: served_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.served_records (
    id bigint NOT NULL,
    model_id bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    probability double precision NOT NULL,
    familiarity double precision,
    label smallint,
    reason text,
    external_id text,
    text text,
    labels text
);


--
-- Name: served; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.served AS
 SELECT s.created_at,
    s.model_id,
    s.external_id,
    s.text,
    s.label,
    s.probability,
    s.familiarity,
    s.reason,
    ( SELECT f.label
           FROM ( SELECT feedback_records.name,
                    feedback_records.id,
                    feedback_records.digest,
                    feedback_records.label,
                    feedback_records.multi_label,
                    feedback_records.given_at,
                    feedback_records.version,
                    feedback_records.served_at,
                    feedback_records.live_id,
                    feedback_records.job_id,
                    feedback_records."position",
                    feedback_records.predicted,
                    feedback_records.text
                   FROM public.feedback_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN (feedback_records.given_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE ((deletions.kind = 'feedback'::text) AND (deletions.name = feedback_records.name)))) THEN false
                            ELSE true
                        END) f
          WHERE ((f.name = ( SELECT m.name
                   FROM public.model_records m
                  WHERE (m.id = s.model_id))) AND (f.id = COALESCE(s.external_id, ('live:'::text || s.live_id), ((('job:'::text || s.job_id) || ':'::text) || s."position"))) AND ((f.text = s.text) OR ((f.text IS NULL) AND (s.text IS NULL) AND (s.created_at <= f.given_at))))) AS actual,
    s.live_id,
    s.job_id,
    s."position",
    s.labels
   FROM ( SELECT r.created_at,
            r.model_id,
            r.external_id,
            r.text,
            l.label,
            r.probability,
            r.familiarity,
            r.reason,
            r.id AS live_id,
            NULL::bigint AS job_id,
            NULL::integer AS "position",
            (r.labels)::jsonb AS labels
           FROM ((( SELECT served_records.id,
                    served_records.model_id,
                    served_records.created_at,
                    served_records.probability,
                    served_records.familiarity,
                    served_records.label,
                    served_records.reason,
                    served_records.external_id,
                    served_records.text,
                    served_records.labels
                   FROM public.served_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN ((served_records.model_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (served_records.created_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE (deletions.kind = 'served'::text)))) THEN false
                            ELSE true
                        END) r
             JOIN public.model_records m ON ((m.id = r.model_id)))
             LEFT JOIN public.model_labels l ON (((l.model_id = r.model_id) AND (l."position" = r.label))))
        UNION ALL
         SELECT j.finished_at,
            j.model_id,
            p.external_id,
            COALESCE(( SELECT d.text
                   FROM public.documents d
                  WHERE ((d.dataset_id = j.dataset_id) AND (d."position" = p."position"))), ( SELECT t.text
                   FROM public.job_texts t
                  WHERE ((t.job_id = j.id) AND (t."position" = p."position"))), (((j.spec -> 'texts'::text) -> p."position") ->> 'text'::text), ((j.spec -> 'texts'::text) ->> p."position")) AS "coalesce",
            p.label,
            p.probability,
            p.familiarity,
            p.reason,
            NULL::bigint AS int8,
            p.job_id,
            p."position",
            p.labels
           FROM (public.predictions p
             JOIN ( SELECT job_records.id,
                    job_records.kind,
                    job_records.state,
                    job_records.queue,
                    job_records.dataset_id,
                    job_records.model_id,
                    job_records.rival_id,
                    job_records.retry_of,
                    job_records.idempotency_key,
                    job_records.spec_digest,
                    job_records.time_limit,
                    job_records.created_at,
                    job_records.started_at,
                    job_records.finished_at,
                    job_records.error,
                    job_records.result,
                    job_records.recipe,
                    job_records.spec,
                    job_records.schedule,
                    job_records.holdout_id,
                    job_records.token_id,
                    job_records.submitted_by,
                    job_records.webhook
                   FROM public.job_records
                  WHERE
                        CASE
                            WHEN (NOT (EXISTS ( SELECT 1
                               FROM public.deletions))) THEN true
                            WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                               FROM public.deletions
                              WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                               FROM public.deletions
                              WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                               FROM public.model_records
                              WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                            ELSE true
                        END) j ON ((j.id = p.job_id)))
          WHERE (j.kind = 'predict'::text)) s;


--
-- Name: served_labels; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.served_labels AS
 SELECT s.created_at,
    s.model_id,
    s.external_id,
    s.text,
    l.value AS label,
    s.live_id,
    s.job_id,
    s."position"
   FROM (public.served s
     CROSS JOIN LATERAL jsonb_array_elements_text(COALESCE(s.labels, to_jsonb(ARRAY[s.label]))) l(value))
  WHERE (s.label IS NOT NULL);


--
-- Name: served_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.served_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: served_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.served_records_id_seq OWNED BY public.served_records.id;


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
    COALESCE(r.labels, r.label) AS suggested,
    r.probability AS suggested_probability
   FROM ((public.prediction_records r
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))))
     JOIN public.documents d ON (((d.dataset_id = j.dataset_id) AND (d."position" = r."position"))))
  WHERE ((r.fold IS NOT NULL) AND (r.reason IS NULL) AND (COALESCE(r.labels, r.label) <> r.actual));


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
-- Name: taught_rows; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.taught_rows (
    dataset_id bigint NOT NULL,
    "position" integer NOT NULL,
    name text NOT NULL,
    digest bytea NOT NULL,
    label text,
    former_label text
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
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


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
-- Name: token_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.token_records (
    id bigint NOT NULL,
    name text NOT NULL,
    digest text NOT NULL,
    scopes json NOT NULL,
    model text,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);


--
-- Name: token_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.token_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: token_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.token_records_id_seq OWNED BY public.token_records.id;


--
-- Name: tokens; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.tokens AS
 SELECT token_records.id,
    token_records.name,
    (token_records.scopes)::jsonb AS scopes,
    token_records.model,
    token_records.created_at,
    token_records.revoked_at
   FROM public.token_records;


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
     JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON (((j.id = r.job_id) AND (j.state = 'succeeded'::text))));


--
-- Name: verdict_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.verdict_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: verdict_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.verdict_records_id_seq OWNED BY public.verdict_records.id;


--
-- Name: verdicts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.verdicts AS
 SELECT v.id,
    v.name,
    v.alias,
    v.kind,
    v.version,
    v.against_version,
    v.promoted,
    v.verdict,
    v.reason,
    v.dataset,
    v.row_count,
    v.difference,
    v.low,
    v.high,
    v.p_value,
    (v.result)::jsonb AS result,
    j.id AS job_id,
    v.decided_at
   FROM (public.verdict_records v
     LEFT JOIN ( SELECT job_records.id,
            job_records.kind,
            job_records.state,
            job_records.queue,
            job_records.dataset_id,
            job_records.model_id,
            job_records.rival_id,
            job_records.retry_of,
            job_records.idempotency_key,
            job_records.spec_digest,
            job_records.time_limit,
            job_records.created_at,
            job_records.started_at,
            job_records.finished_at,
            job_records.error,
            job_records.result,
            job_records.recipe,
            job_records.spec,
            job_records.schedule,
            job_records.holdout_id,
            job_records.token_id,
            job_records.submitted_by,
            job_records.webhook
           FROM public.job_records
          WHERE
                CASE
                    WHEN (NOT (EXISTS ( SELECT 1
                       FROM public.deletions))) THEN true
                    WHEN ((job_records.model_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.rival_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'model'::text))) OR (job_records.dataset_id IN ( SELECT deletions.target_id
                       FROM public.deletions
                      WHERE (deletions.kind = 'dataset'::text))) OR ((job_records.finished_at <= ( SELECT max(deletions.until) AS max
                       FROM public.deletions
                      WHERE (deletions.kind = 'jobs'::text))) AND (NOT (job_records.id IN ( SELECT model_records.job_id
                       FROM public.model_records
                      WHERE ((model_records.job_id IS NOT NULL) AND (model_records.version IS NOT NULL))))))) THEN false
                    ELSE true
                END) j ON ((j.id = v.job_id)));


--
-- Name: webhook_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_records (
    id bigint NOT NULL,
    endpoint text NOT NULL,
    webhook_id text NOT NULL,
    type text NOT NULL,
    job_id bigint NOT NULL,
    body text NOT NULL,
    state text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    created_at timestamp with time zone NOT NULL,
    next_attempt_at timestamp with time zone,
    finished_at timestamp with time zone,
    CONSTRAINT webhook_records_state CHECK ((state = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);


--
-- Name: webhook_deliveries; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.webhook_deliveries AS
 SELECT webhook_records.id,
    webhook_records.endpoint,
    webhook_records.webhook_id,
    webhook_records.type,
    webhook_records.job_id,
    (webhook_records.body)::jsonb AS body,
    webhook_records.state,
    webhook_records.attempts,
    webhook_records.error,
    webhook_records.created_at,
    webhook_records.next_attempt_at,
    webhook_records.finished_at
   FROM public.webhook_records;


--
-- Name: webhook_endpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_endpoints (
    name text NOT NULL,
    events json NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: webhook_records_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.webhook_records_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: webhook_records_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.webhook_records_id_seq OWNED BY public.webhook_records.id;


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
  WHERE ((m.version IS NOT NULL) AND (b.features IS NULL))
UNION ALL
 SELECT m.id AS model_id,
    l.label,
    ( SELECT ((f.features)::json ->> (w.number % 256))
           FROM public.feature_blocks f
          WHERE ((f.model_id = m.id) AND (f.block = (w.number / 256)))) AS feature,
    w.weight
   FROM (((public.model_records m
     JOIN public.model_labels l ON ((l.model_id = m.id)))
     JOIN public.weight_blocks b ON (((b.model_id = m.id) AND (b.weight_column = l.weight_column))))
     CROSS JOIN LATERAL UNNEST((translate(b.features, '[]'::text, '{}'::text))::integer[], (translate(b.weights, '[]'::text, '{}'::text))::double precision[]) w(number, weight))
  WHERE ((m.version IS NOT NULL) AND (b.features IS NOT NULL));


--
-- Name: worker_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.worker_records (
    name text NOT NULL,
    embedded boolean NOT NULL,
    slots integer NOT NULL,
    queues json NOT NULL,
    started_at timestamp with time zone NOT NULL,
    alive_until timestamp with time zone NOT NULL,
    problem text
);


--
-- Name: written_columns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.written_columns (
    source text NOT NULL,
    table_name text NOT NULL,
    column_name text NOT NULL,
    first_follow_id bigint NOT NULL
);


--
-- Name: alias_moves id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alias_moves ALTER COLUMN id SET DEFAULT nextval('public.alias_moves_id_seq'::regclass);


--
-- Name: audit_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_records ALTER COLUMN id SET DEFAULT nextval('public.audit_records_id_seq'::regclass);


--
-- Name: dataset_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dataset_records ALTER COLUMN id SET DEFAULT nextval('public.dataset_records_id_seq'::regclass);


--
-- Name: deletions id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deletions ALTER COLUMN id SET DEFAULT nextval('public.deletions_id_seq'::regclass);


--
-- Name: follow_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follow_records ALTER COLUMN id SET DEFAULT nextval('public.follow_records_id_seq'::regclass);


--
-- Name: job_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_records ALTER COLUMN id SET DEFAULT nextval('public.job_records_id_seq'::regclass);


--
-- Name: labelling_answers id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.labelling_answers ALTER COLUMN id SET DEFAULT nextval('public.labelling_answers_id_seq'::regclass);


--
-- Name: model_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_records ALTER COLUMN id SET DEFAULT nextval('public.model_records_id_seq'::regclass);


--
-- Name: served_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.served_records ALTER COLUMN id SET DEFAULT nextval('public.served_records_id_seq'::regclass);


--
-- Name: token_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.token_records ALTER COLUMN id SET DEFAULT nextval('public.token_records_id_seq'::regclass);


--
-- Name: verdict_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.verdict_records ALTER COLUMN id SET DEFAULT nextval('public.verdict_records_id_seq'::regclass);


--
-- Name: webhook_records id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_records ALTER COLUMN id SET DEFAULT nextval('public.webhook_records_id_seq'::regclass);


--
-- Data for Name: alias_moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alias_moves (id, name, alias, version, previous_version, action, job_id, moved_at) FROM stdin;
1	default	live	1	\N	promote	6	2027-01-04 01:01:50.374133+00
2	shop	live	1	\N	pin	19	2027-01-04 01:01:51.403403+00
\.


--
-- Data for Name: alias_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alias_records (name, alias, model_id) FROM stdin;
default	live	1
shop	live	8
\.


--
-- Data for Name: audit_draws; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_draws (audit_id, number, id, digest, shown_id, version, served_at, live_id, job_id, "position", predicted, text) FROM stdin;
1	0	en-062	\\x3e52256c1d8a7c48e88e90b44eea4347	en-062	1	2027-01-04 01:01:51.219554+00	3	\N	\N	\N	I keep noticing new details in albums I've had for years. Love them!
1	2	en-075	\\x979b3ecd6c327f0ed9ceb0c0757dd30a	en-075	1	2027-01-04 01:01:51.219554+00	16	\N	\N	\N	Perfect beach read 📚
1	3	en-071	\\xcdbeed85dc5f45feafc0513ccbcae6e7	en-071	1	2027-01-04 01:01:51.219554+00	12	\N	\N	negative	Planters cracked and faded in one summer, such a disappointment.
1	4	en-083	\\xecb91f76273ab1329f0e39154188a009	en-083	1	2027-01-04 01:01:51.219554+00	24	\N	\N	negative	Soft pads and a sturdy headband. Very pleased so far.
1	5	en-073	\\x02eb4a4a8f438f60bacbe66285f748ea	en-073	1	2027-01-04 01:01:51.219554+00	14	\N	\N	positive	Poor stitching, with loose threads hanging from every seam.
1	6	en-080	\\x64f44ff6e97bba7a52acf217d9586df6	en-080	1	2027-01-04 01:01:51.219554+00	21	\N	\N	positive	The hose burst the second time I used it. Waste of money.
1	7	en-081	\\x540dedbf954c4b97a9dcc63b2c4fe973	en-081	1	2027-01-04 01:01:51.219554+00	22	\N	\N	positive	Good quality boards that haven't warped or stained. Happy with the set.
1	8	en-067	\\x6e4f81b1a05c571e45099a8154936607	en-067	1	2027-01-04 01:01:51.219554+00	8	\N	\N	\N	Looked good in spring, rusted through by fall. Poor quality.
1	9	en-066	\\x60ea63dc42fbc143b135d908f843e79b	en-066	1	2027-01-04 01:01:51.219554+00	7	\N	\N	\N	Works well, charges fast, doesn't get hot.
1	10	en-087	\\x8804eb7ba865271de8026896c1fa6abc	en-087	1	2027-01-04 01:01:51.219554+00	28	\N	\N	negative	The mower never starts without a fight. Bad purchase.
1	11	en-072	\\xedc32f5e4406c1f0214b44fc7420d465	en-072	1	2027-01-04 01:01:51.219554+00	13	\N	\N	positive	Surprisingly big sound from a tiny speaker. Great buy!
1	12	en-077	\\xa0db4d285e201f1ceed8e97b0e45b13a	en-077	1	2027-01-04 01:01:51.219554+00	18	\N	\N	\N	Quiet, comfortable mouse, perfect for a shared office.
1	13	en-076	\\xd7edcd148987744f87ebda80b775841b	en-076	1	2027-01-04 01:01:51.219554+00	17	\N	\N	negative	A leg broke when I sat down, and I weigh 140 pounds.
1	14	en-089	\\x4b757a9c05a00b1fd4f9b179b687aa0d	en-089	1	2027-01-04 01:01:51.219554+00	30	\N	\N	negative	A wonderful story with characters I really miss now.
1	15	en-074	\\x79db963eb99861cceda450598c9e71a0	en-074	1	2027-01-04 01:01:51.219554+00	15	\N	\N	positive	Slippery on tile, I nearly fell twice. Would not recommend.
1	16	en-063	\\x636a84b5eff3dd01cf42fc3f030a66e9	en-063	1	2027-01-04 01:01:51.219554+00	4	\N	\N	\N	Shelves sag under a few paperbacks. Poor quality.
1	17	en-069	\\xfde5f265ce3b434b2c55f564aaa25098	en-069	1	2027-01-04 01:01:51.219554+00	10	\N	\N	positive	My kids love this one and ask for it every bedtime.
1	18	en-078	\\x1ee3785f72ca1d45cd43d4d41d5cb08f	en-078	1	2027-01-04 01:01:51.219554+00	19	\N	\N	positive	Strap broke on the first day of our trip.
1	19	en-079	\\x4bca3a46922cf278d7c20785d70857a1	en-079	1	2027-01-04 01:01:51.219554+00	20	\N	\N	\N	Uncomfortable and far too tight for an adult head.
\.


--
-- Data for Name: audit_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_records (id, name, version, job_id, since, until, seed, row_count, created_at) FROM stdin;
1	shop	\N	\N	2026-12-05 01:01:51.224+00	2027-01-04 01:01:51.224+00	0	30	2027-01-04 01:01:51.242833+00
\.


--
-- Data for Name: change_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.change_records (job_id, "position", external_id, actual, label, rival_label, probability, rival_probability, seen, part) FROM stdin;
10	0	en-001	positive	positive	mixed	0.88616893	0.66746066	1	1
19	0	en-063	negative	negative	\N	0.56189096	0.60147593	0	0
19	1	en-067	negative	negative	\N	0.56934154	0.61203507	0	0
19	3	en-072	positive	negative	positive	0.56189096	0.55060403	0	0
19	6	en-077	positive	negative	\N	0.59564282	0.58855447	0	0
19	7	en-078	negative	negative	positive	0.5480151	0.60268128	0	0
19	10	en-087	negative	positive	negative	0.60484098	0.57327111	0	0
\.


--
-- Data for Name: class_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.class_records (job_id, fold, label, "precision", recall, f1, support, part, average_precision, roc_auc) FROM stdin;
7	0	negative	0.42857142857142855	0.375	0.4	8	1	0.4522359584859585	0.26785714285714285
7	0	positive	0.375	0.42857142857142855	0.4	7	1	0.3797309833024119	0.26785714285714285
7	1	negative	0.3333333333333333	0.14285714285714285	0.2	7	2	0.4130119880119881	0.3392857142857143
7	1	positive	0.5	0.625	0.5555555555555556	8	2	0.4882936507936508	0.3392857142857143
8	-1	negative	0.6666666666666666	0.6666666666666666	0.6666666666666666	3	3	0.8666666666666667	0.7777777777777778
8	-1	positive	1	0.6666666666666666	0.8	3	3	0.8055555555555555	0.7777777777777778
9	0	negative	0.42857142857142855	0.375	0.4	8	1	0.4522359584859585	0.26785714285714285
9	0	positive	0.375	0.42857142857142855	0.4	7	1	0.3797309833024119	0.26785714285714285
9	1	negative	0.3333333333333333	0.14285714285714285	0.2	7	2	0.4130119880119881	0.3392857142857143
9	1	positive	0.5	0.625	0.5555555555555556	8	2	0.4882936507936508	0.3392857142857143
\.


--
-- Data for Name: comparison_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.comparison_records (job_id, scope, row_count, wins, losses, accuracy, rival_accuracy, difference, low, high, p_value, part, coverage, rival_coverage, unknown_label_rows, overlap_known, micro_f1, rival_micro_f1) FROM stdin;
10	all	30	1	0	1	0.9666666666666667	0.03333333333333333	\N	\N	\N	2	1	1	0	1	\N	\N
19	all	11	3	2	0.45454545454545453	0.36363636363636365	0.09090909090909091	-0.23101088584818663	0.3848570396943405	0.34375000000000033	0	0.9090909090909091	0.6363636363636364	0	1	\N	\N
19	unseen	11	3	2	0.45454545454545453	0.36363636363636365	0.09090909090909091	-0.23101088584818663	0.3848570396943405	0.34375000000000033	0	0.9090909090909091	0.6363636363636364	0	1	\N	\N
\.


--
-- Data for Name: confusion_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.confusion_records (job_id, fold, cell, actual, predicted, row_count, part) FROM stdin;
7	0	0	negative	negative	3	1
7	0	1	negative	positive	5	1
7	0	2	positive	negative	4	1
7	0	3	positive	positive	3	1
7	1	0	negative	\N	1	2
7	1	1	negative	negative	1	2
7	1	2	negative	positive	5	2
7	1	3	positive	\N	1	2
7	1	4	positive	negative	2	2
7	1	5	positive	positive	5	2
8	-1	0	negative	\N	1	3
8	-1	1	negative	negative	2	3
8	-1	2	positive	negative	1	3
8	-1	3	positive	positive	2	3
9	0	0	negative	negative	3	1
9	0	1	negative	positive	5	1
9	0	2	positive	negative	4	1
9	0	3	positive	positive	3	1
9	1	0	negative	\N	1	2
9	1	1	negative	negative	1	2
9	1	2	negative	positive	5	2
9	1	3	positive	\N	1	2
9	1	4	positive	negative	2	2
9	1	5	positive	positive	5	2
\.


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.counters (name, model, labels, value) FROM stdin;
abstentions	shop		13
abstentions	tickets		1
live_request_seconds	shop		0.006342911000047025
live_request_seconds	tickets		0.010392458000012539
live_request_seconds<=0.01	shop		1
live_request_seconds<=0.025	tickets		1
predictions	shop		30
predictions	tickets		1
\.


--
-- Data for Name: curve_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.curve_records (job_id, label, threshold, "precision", recall, coverage, part, given) FROM stdin;
7	negative	0	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.01	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.02	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.03	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.04	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.05	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.06	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.07	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.08	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.09	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.1	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.11	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.12	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.13	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.14	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.15	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.16	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.17	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.18	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.19	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.2	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.21	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.22	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.23	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.24	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.25	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.26	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.27	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.28	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.29	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.3	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.31	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.32	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.33	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.34	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.35	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.36	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.37	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.38	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.39	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.4	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.41	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.42	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.43	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.44	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.45	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.46	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.47	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.48	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.49	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.5	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.51	0.4	0.26666666666666666	0.9333333333333333	3	10
7	negative	0.52	0.4444444444444444	0.26666666666666666	0.8666666666666667	3	9
7	negative	0.53	0.3333333333333333	0.13333333333333333	0.7666666666666667	3	6
7	negative	0.54	0.4	0.13333333333333333	0.7	3	5
7	negative	0.55	0	0	0.5666666666666667	3	3
7	negative	0.56	0	0	0.5666666666666667	3	3
7	negative	0.57	0	0	0.5	3	3
7	negative	0.58	0	0	0.36666666666666664	3	2
7	negative	0.59	\N	0	0.2	3	0
7	negative	0.6	\N	0	0.16666666666666666	3	0
7	negative	0.61	\N	0	0.13333333333333333	3	0
7	negative	0.62	\N	0	0.06666666666666667	3	0
7	negative	0.63	\N	0	0.03333333333333333	3	0
7	negative	0.64	\N	0	0.03333333333333333	3	0
7	negative	0.65	\N	0	0	3	0
7	negative	0.66	\N	0	0	3	0
7	negative	0.67	\N	0	0	3	0
7	negative	0.68	\N	0	0	3	0
7	negative	0.69	\N	0	0	3	0
7	negative	0.7	\N	0	0	3	0
7	negative	0.71	\N	0	0	3	0
7	negative	0.72	\N	0	0	3	0
7	negative	0.73	\N	0	0	3	0
7	negative	0.74	\N	0	0	3	0
7	negative	0.75	\N	0	0	3	0
7	negative	0.76	\N	0	0	3	0
7	negative	0.77	\N	0	0	3	0
7	negative	0.78	\N	0	0	3	0
7	negative	0.79	\N	0	0	3	0
7	negative	0.8	\N	0	0	3	0
7	negative	0.81	\N	0	0	3	0
7	negative	0.82	\N	0	0	3	0
7	negative	0.83	\N	0	0	3	0
7	negative	0.84	\N	0	0	3	0
7	negative	0.85	\N	0	0	3	0
7	negative	0.86	\N	0	0	3	0
7	negative	0.87	\N	0	0	3	0
7	negative	0.88	\N	0	0	3	0
7	negative	0.89	\N	0	0	3	0
7	negative	0.9	\N	0	0	3	0
7	negative	0.91	\N	0	0	3	0
7	negative	0.92	\N	0	0	3	0
7	negative	0.93	\N	0	0	3	0
7	negative	0.94	\N	0	0	3	0
7	negative	0.95	\N	0	0	3	0
7	negative	0.96	\N	0	0	3	0
7	negative	0.97	\N	0	0	3	0
7	negative	0.98	\N	0	0	3	0
7	negative	0.99	\N	0	0	3	0
7	negative	1	\N	0	0	3	0
7	positive	0	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.01	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.02	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.03	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.04	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.05	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.06	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.07	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.08	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.09	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.1	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.11	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.12	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.13	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.14	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.15	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.16	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.17	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.18	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.19	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.2	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.21	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.22	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.23	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.24	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.25	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.26	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.27	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.28	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.29	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.3	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.31	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.32	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.33	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.34	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.35	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.36	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.37	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.38	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.39	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.4	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.41	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.42	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.43	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.44	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.45	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.46	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.47	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.48	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.49	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.5	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.51	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
7	positive	0.52	0.4117647058823529	0.4666666666666667	0.8666666666666667	3	17
7	positive	0.53	0.4117647058823529	0.4666666666666667	0.7666666666666667	3	17
7	positive	0.54	0.4375	0.4666666666666667	0.7	3	16
7	positive	0.55	0.35714285714285715	0.3333333333333333	0.5666666666666667	3	14
7	positive	0.56	0.35714285714285715	0.3333333333333333	0.5666666666666667	3	14
7	positive	0.57	0.25	0.2	0.5	3	12
7	positive	0.58	0.2222222222222222	0.13333333333333333	0.36666666666666664	3	9
7	positive	0.59	0.3333333333333333	0.13333333333333333	0.2	3	6
7	positive	0.6	0.4	0.13333333333333333	0.16666666666666666	3	5
7	positive	0.61	0.5	0.13333333333333333	0.13333333333333333	3	4
7	positive	0.62	0.5	0.06666666666666667	0.06666666666666667	3	2
7	positive	0.63	0	0	0.03333333333333333	3	1
7	positive	0.64	0	0	0.03333333333333333	3	1
7	positive	0.65	\N	0	0	3	0
7	positive	0.66	\N	0	0	3	0
7	positive	0.67	\N	0	0	3	0
7	positive	0.68	\N	0	0	3	0
7	positive	0.69	\N	0	0	3	0
7	positive	0.7	\N	0	0	3	0
7	positive	0.71	\N	0	0	3	0
7	positive	0.72	\N	0	0	3	0
7	positive	0.73	\N	0	0	3	0
7	positive	0.74	\N	0	0	3	0
7	positive	0.75	\N	0	0	3	0
7	positive	0.76	\N	0	0	3	0
7	positive	0.77	\N	0	0	3	0
7	positive	0.78	\N	0	0	3	0
7	positive	0.79	\N	0	0	3	0
7	positive	0.8	\N	0	0	3	0
7	positive	0.81	\N	0	0	3	0
7	positive	0.82	\N	0	0	3	0
7	positive	0.83	\N	0	0	3	0
7	positive	0.84	\N	0	0	3	0
7	positive	0.85	\N	0	0	3	0
7	positive	0.86	\N	0	0	3	0
7	positive	0.87	\N	0	0	3	0
7	positive	0.88	\N	0	0	3	0
7	positive	0.89	\N	0	0	3	0
7	positive	0.9	\N	0	0	3	0
7	positive	0.91	\N	0	0	3	0
7	positive	0.92	\N	0	0	3	0
7	positive	0.93	\N	0	0	3	0
7	positive	0.94	\N	0	0	3	0
7	positive	0.95	\N	0	0	3	0
7	positive	0.96	\N	0	0	3	0
7	positive	0.97	\N	0	0	3	0
7	positive	0.98	\N	0	0	3	0
7	positive	0.99	\N	0	0	3	0
7	positive	1	\N	0	0	3	0
8	negative	0	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.01	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.02	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.03	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.04	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.05	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.06	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.07	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.08	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.09	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.1	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.11	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.12	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.13	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.14	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.15	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.16	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.17	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.18	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.19	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.2	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.21	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.22	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.23	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.24	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.25	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.26	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.27	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.28	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.29	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.3	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.31	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.32	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.33	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.34	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.35	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.36	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.37	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.38	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.39	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.4	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.41	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.42	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.43	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.44	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.45	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.46	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.47	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.48	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.49	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.5	0.6666666666666666	0.6666666666666666	0.8333333333333334	3	3
8	negative	0.51	1	0.3333333333333333	0.3333333333333333	3	1
8	negative	0.52	\N	0	0.16666666666666666	3	0
8	negative	0.53	\N	0	0	3	0
8	negative	0.54	\N	0	0	3	0
8	negative	0.55	\N	0	0	3	0
8	negative	0.56	\N	0	0	3	0
8	negative	0.57	\N	0	0	3	0
8	negative	0.58	\N	0	0	3	0
8	negative	0.59	\N	0	0	3	0
8	negative	0.6	\N	0	0	3	0
8	negative	0.61	\N	0	0	3	0
8	negative	0.62	\N	0	0	3	0
8	negative	0.63	\N	0	0	3	0
8	negative	0.64	\N	0	0	3	0
8	negative	0.65	\N	0	0	3	0
8	negative	0.66	\N	0	0	3	0
8	negative	0.67	\N	0	0	3	0
8	negative	0.68	\N	0	0	3	0
8	negative	0.69	\N	0	0	3	0
8	negative	0.7	\N	0	0	3	0
8	negative	0.71	\N	0	0	3	0
8	negative	0.72	\N	0	0	3	0
8	negative	0.73	\N	0	0	3	0
8	negative	0.74	\N	0	0	3	0
8	negative	0.75	\N	0	0	3	0
8	negative	0.76	\N	0	0	3	0
8	negative	0.77	\N	0	0	3	0
8	negative	0.78	\N	0	0	3	0
8	negative	0.79	\N	0	0	3	0
8	negative	0.8	\N	0	0	3	0
8	negative	0.81	\N	0	0	3	0
8	negative	0.82	\N	0	0	3	0
8	negative	0.83	\N	0	0	3	0
8	negative	0.84	\N	0	0	3	0
8	negative	0.85	\N	0	0	3	0
8	negative	0.86	\N	0	0	3	0
8	negative	0.87	\N	0	0	3	0
8	negative	0.88	\N	0	0	3	0
8	negative	0.89	\N	0	0	3	0
8	negative	0.9	\N	0	0	3	0
8	negative	0.91	\N	0	0	3	0
8	negative	0.92	\N	0	0	3	0
8	negative	0.93	\N	0	0	3	0
8	negative	0.94	\N	0	0	3	0
8	negative	0.95	\N	0	0	3	0
8	negative	0.96	\N	0	0	3	0
8	negative	0.97	\N	0	0	3	0
8	negative	0.98	\N	0	0	3	0
8	negative	0.99	\N	0	0	3	0
8	negative	1	\N	0	0	3	0
8	positive	0	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.01	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.02	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.03	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.04	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.05	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.06	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.07	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.08	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.09	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.1	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.11	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.12	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.13	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.14	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.15	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.16	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.17	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.18	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.19	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.2	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.21	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.22	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.23	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.24	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.25	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.26	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.27	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.28	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.29	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.3	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.31	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.32	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.33	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.34	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.35	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.36	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.37	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.38	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.39	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.4	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.41	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.42	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.43	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.44	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.45	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.46	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.47	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.48	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.49	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.5	1	0.6666666666666666	0.8333333333333334	3	2
8	positive	0.51	1	0.3333333333333333	0.3333333333333333	3	1
8	positive	0.52	1	0.3333333333333333	0.16666666666666666	3	1
8	positive	0.53	\N	0	0	3	0
8	positive	0.54	\N	0	0	3	0
8	positive	0.55	\N	0	0	3	0
8	positive	0.56	\N	0	0	3	0
8	positive	0.57	\N	0	0	3	0
8	positive	0.58	\N	0	0	3	0
8	positive	0.59	\N	0	0	3	0
8	positive	0.6	\N	0	0	3	0
8	positive	0.61	\N	0	0	3	0
8	positive	0.62	\N	0	0	3	0
8	positive	0.63	\N	0	0	3	0
8	positive	0.64	\N	0	0	3	0
8	positive	0.65	\N	0	0	3	0
8	positive	0.66	\N	0	0	3	0
8	positive	0.67	\N	0	0	3	0
8	positive	0.68	\N	0	0	3	0
8	positive	0.69	\N	0	0	3	0
8	positive	0.7	\N	0	0	3	0
8	positive	0.71	\N	0	0	3	0
8	positive	0.72	\N	0	0	3	0
8	positive	0.73	\N	0	0	3	0
8	positive	0.74	\N	0	0	3	0
8	positive	0.75	\N	0	0	3	0
8	positive	0.76	\N	0	0	3	0
8	positive	0.77	\N	0	0	3	0
8	positive	0.78	\N	0	0	3	0
8	positive	0.79	\N	0	0	3	0
8	positive	0.8	\N	0	0	3	0
8	positive	0.81	\N	0	0	3	0
8	positive	0.82	\N	0	0	3	0
8	positive	0.83	\N	0	0	3	0
8	positive	0.84	\N	0	0	3	0
8	positive	0.85	\N	0	0	3	0
8	positive	0.86	\N	0	0	3	0
8	positive	0.87	\N	0	0	3	0
8	positive	0.88	\N	0	0	3	0
8	positive	0.89	\N	0	0	3	0
8	positive	0.9	\N	0	0	3	0
8	positive	0.91	\N	0	0	3	0
8	positive	0.92	\N	0	0	3	0
8	positive	0.93	\N	0	0	3	0
8	positive	0.94	\N	0	0	3	0
8	positive	0.95	\N	0	0	3	0
8	positive	0.96	\N	0	0	3	0
8	positive	0.97	\N	0	0	3	0
8	positive	0.98	\N	0	0	3	0
8	positive	0.99	\N	0	0	3	0
8	positive	1	\N	0	0	3	0
9	negative	0	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.01	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.02	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.03	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.04	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.05	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.06	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.07	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.08	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.09	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.1	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.11	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.12	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.13	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.14	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.15	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.16	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.17	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.18	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.19	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.2	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.21	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.22	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.23	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.24	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.25	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.26	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.27	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.28	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.29	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.3	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.31	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.32	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.33	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.34	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.35	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.36	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.37	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.38	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.39	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.4	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.41	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.42	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.43	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.44	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.45	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.46	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.47	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.48	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.49	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.5	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.51	0.4	0.26666666666666666	0.9333333333333333	3	10
9	negative	0.52	0.4444444444444444	0.26666666666666666	0.8666666666666667	3	9
9	negative	0.53	0.3333333333333333	0.13333333333333333	0.7666666666666667	3	6
9	negative	0.54	0.4	0.13333333333333333	0.7	3	5
9	negative	0.55	0	0	0.5666666666666667	3	3
9	negative	0.56	0	0	0.5666666666666667	3	3
9	negative	0.57	0	0	0.5	3	3
9	negative	0.58	0	0	0.36666666666666664	3	2
9	negative	0.59	\N	0	0.2	3	0
9	negative	0.6	\N	0	0.16666666666666666	3	0
9	negative	0.61	\N	0	0.13333333333333333	3	0
9	negative	0.62	\N	0	0.06666666666666667	3	0
9	negative	0.63	\N	0	0.03333333333333333	3	0
9	negative	0.64	\N	0	0.03333333333333333	3	0
9	negative	0.65	\N	0	0	3	0
9	negative	0.66	\N	0	0	3	0
9	negative	0.67	\N	0	0	3	0
9	negative	0.68	\N	0	0	3	0
9	negative	0.69	\N	0	0	3	0
9	negative	0.7	\N	0	0	3	0
9	negative	0.71	\N	0	0	3	0
9	negative	0.72	\N	0	0	3	0
9	negative	0.73	\N	0	0	3	0
9	negative	0.74	\N	0	0	3	0
9	negative	0.75	\N	0	0	3	0
9	negative	0.76	\N	0	0	3	0
9	negative	0.77	\N	0	0	3	0
9	negative	0.78	\N	0	0	3	0
9	negative	0.79	\N	0	0	3	0
9	negative	0.8	\N	0	0	3	0
9	negative	0.81	\N	0	0	3	0
9	negative	0.82	\N	0	0	3	0
9	negative	0.83	\N	0	0	3	0
9	negative	0.84	\N	0	0	3	0
9	negative	0.85	\N	0	0	3	0
9	negative	0.86	\N	0	0	3	0
9	negative	0.87	\N	0	0	3	0
9	negative	0.88	\N	0	0	3	0
9	negative	0.89	\N	0	0	3	0
9	negative	0.9	\N	0	0	3	0
9	negative	0.91	\N	0	0	3	0
9	negative	0.92	\N	0	0	3	0
9	negative	0.93	\N	0	0	3	0
9	negative	0.94	\N	0	0	3	0
9	negative	0.95	\N	0	0	3	0
9	negative	0.96	\N	0	0	3	0
9	negative	0.97	\N	0	0	3	0
9	negative	0.98	\N	0	0	3	0
9	negative	0.99	\N	0	0	3	0
9	negative	1	\N	0	0	3	0
9	positive	0	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.01	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.02	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.03	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.04	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.05	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.06	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.07	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.08	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.09	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.1	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.11	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.12	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.13	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.14	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.15	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.16	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.17	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.18	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.19	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.2	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.21	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.22	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.23	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.24	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.25	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.26	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.27	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.28	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.29	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.3	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.31	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.32	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.33	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.34	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.35	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.36	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.37	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.38	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.39	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.4	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.41	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.42	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.43	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.44	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.45	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.46	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.47	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.48	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.49	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.5	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.51	0.4444444444444444	0.5333333333333333	0.9333333333333333	3	18
9	positive	0.52	0.4117647058823529	0.4666666666666667	0.8666666666666667	3	17
9	positive	0.53	0.4117647058823529	0.4666666666666667	0.7666666666666667	3	17
9	positive	0.54	0.4375	0.4666666666666667	0.7	3	16
9	positive	0.55	0.35714285714285715	0.3333333333333333	0.5666666666666667	3	14
9	positive	0.56	0.35714285714285715	0.3333333333333333	0.5666666666666667	3	14
9	positive	0.57	0.25	0.2	0.5	3	12
9	positive	0.58	0.2222222222222222	0.13333333333333333	0.36666666666666664	3	9
9	positive	0.59	0.3333333333333333	0.13333333333333333	0.2	3	6
9	positive	0.6	0.4	0.13333333333333333	0.16666666666666666	3	5
9	positive	0.61	0.5	0.13333333333333333	0.13333333333333333	3	4
9	positive	0.62	0.5	0.06666666666666667	0.06666666666666667	3	2
9	positive	0.63	0	0	0.03333333333333333	3	1
9	positive	0.64	0	0	0.03333333333333333	3	1
9	positive	0.65	\N	0	0	3	0
9	positive	0.66	\N	0	0	3	0
9	positive	0.67	\N	0	0	3	0
9	positive	0.68	\N	0	0	3	0
9	positive	0.69	\N	0	0	3	0
9	positive	0.7	\N	0	0	3	0
9	positive	0.71	\N	0	0	3	0
9	positive	0.72	\N	0	0	3	0
9	positive	0.73	\N	0	0	3	0
9	positive	0.74	\N	0	0	3	0
9	positive	0.75	\N	0	0	3	0
9	positive	0.76	\N	0	0	3	0
9	positive	0.77	\N	0	0	3	0
9	positive	0.78	\N	0	0	3	0
9	positive	0.79	\N	0	0	3	0
9	positive	0.8	\N	0	0	3	0
9	positive	0.81	\N	0	0	3	0
9	positive	0.82	\N	0	0	3	0
9	positive	0.83	\N	0	0	3	0
9	positive	0.84	\N	0	0	3	0
9	positive	0.85	\N	0	0	3	0
9	positive	0.86	\N	0	0	3	0
9	positive	0.87	\N	0	0	3	0
9	positive	0.88	\N	0	0	3	0
9	positive	0.89	\N	0	0	3	0
9	positive	0.9	\N	0	0	3	0
9	positive	0.91	\N	0	0	3	0
9	positive	0.92	\N	0	0	3	0
9	positive	0.93	\N	0	0	3	0
9	positive	0.94	\N	0	0	3	0
9	positive	0.95	\N	0	0	3	0
9	positive	0.96	\N	0	0	3	0
9	positive	0.97	\N	0	0	3	0
9	positive	0.98	\N	0	0	3	0
9	positive	0.99	\N	0	0	3	0
9	positive	1	\N	0	0	3	0
\.


--
-- Data for Name: dataset_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dataset_records (id, name, version, lease_until, created_at, job_id, row_count, character_count, label_counts, report, uid, series_id, layout, text_columns, multi_label, labelled_rows, temporary) FROM stdin;
1	reviews	1	\N	2027-01-04 01:01:48.861042+00	\N	30	1125	{"positive":15,"negative":15}	{"rows":30,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":30,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"positive":15,"negative":15},"unlabelled":0,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[],"repeated_ids":0,"repeated_id_examples":[]}	5e515f514de54fa6b6e176a6a3cbac77	1	{"columns":["text","label","id","product"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	30	f
2	reviews	2	\N	2027-01-04 01:01:48.938106+00	1	30	1125	{"negative":15,"positive":14,"mixed":1}	{"corrected_from":"reviews:1","corrected":1}	38389cce7d754b169db784aee0c177e2	1	{"columns":["text","label","id","product"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	30	f
8	shop-audited	1	\N	2027-01-04 01:01:51.398114+00	19	11	569	{"negative":6,"positive":5}	{"rows":11,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":11,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"negative":6,"positive":5},"unlabelled":0,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[],"repeated_ids":0,"repeated_id_examples":[]}	f117c5778d4f4a3c928f45de1de355bd	8	{"columns":["id","text","label"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	11	f
9	shop	2	\N	2027-01-04 01:01:51.394477+00	19	29	1551	{"negative":14,"positive":14}	{"appended_to":"shop:1","feedback":{"added":9}}	49bfc0f1c36043399a3a58a1ec4a9e96	6	{"columns":["text","label","id","product"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	28	f
6	shop	1	\N	2027-01-04 01:01:51.188005+00	\N	20	1111	{"positive":10,"negative":10}	{"rows":20,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":20,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"positive":10,"negative":10},"unlabelled":0,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[],"repeated_ids":0,"repeated_id_examples":[]}	b336e6edbc6048c7805d235d14d243e8	6	{"columns":["text","label","id","product"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	20	f
3	tickets	1	\N	2027-01-04 01:01:50.888039+00	\N	20	1200	{"performance":5,"bug":5,"login":5,"feature-request":4,"billing":4,"refund":3,"shipping":3}	{"rows":20,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"labels","id":"id"},"rows":20,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"performance":5,"bug":5,"login":5,"feature-request":4,"billing":4,"refund":3,"shipping":3},"unlabelled":0,"respellings":{},"label_sets":{"none":0,"one":11,"several":9},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[],"repeated_ids":0,"repeated_id_examples":[]}	24606a4ff6b340a2b24e89aefd76b9e3	3	{"columns":["text","labels","id"],"text":["text"],"label":"labels","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":{"separators":[],"blank_is_none":false,"pattern":[]}}	["text"]	t	20	f
4	pool	1	\N	2027-01-04 01:01:50.960812+00	\N	20	1078	{"negative":5,"positive":5}	{"rows":20,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":20,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"negative":5,"positive":5},"unlabelled":10,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[],"repeated_ids":0,"repeated_id_examples":[]}	7f7489bba04e4838b5d23308a4b4507b	4	{"columns":["text","label","id","product"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	10	f
5	pool	2	\N	2027-01-04 01:01:51.148054+00	\N	20	1037	{"negative":5,"positive":5}	{"rows":1,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":1,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"negative":1},"unlabelled":0,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[],"repeated_ids":0,"repeated_id_examples":[],"appended_to":"pool:1","added":0,"replaced":1,"unchanged":0,"kept_labels":0}	d8533c7bf2594784baa10a860eec6206	4	{"columns":["text","label","id","product"],"text":["text"],"label":"label","id":"id","rated":false,"typed":[],"headings":{},"titles":[],"other_rows":[],"text_guessed":true,"spread":null,"notation":null}	["text"]	f	10	f
\.


--
-- Data for Name: deletions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deletions (id, kind, target_id, name, until, lease_until) FROM stdin;
\.


--
-- Data for Name: document_edits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.document_edits (dataset_id, "position", since, until, label, metadata, text, original, imported_label, relabelled_at) FROM stdin;
1	0	2	\N	mixed	\N	\N	\N	positive	1799024508934
4	0	2	\N	negative	{"product":"electronics"}	Replaced, and still fine	\N	negative	\N
6	20	2	\N	positive	\N	\N	\N	\N	\N
6	21	2	\N	positive	\N	\N	\N	\N	\N
6	22	2	\N	negative	\N	\N	\N	\N	\N
6	23	2	\N	negative	\N	\N	\N	\N	\N
6	24	2	\N	negative	\N	\N	\N	\N	\N
6	25	2	\N	negative	\N	\N	\N	\N	\N
6	26	2	\N	positive	\N	\N	\N	\N	\N
6	27	2	\N	positive	\N	\N	\N	\N	\N
\.


--
-- Data for Name: document_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.document_records (dataset_id, "position", external_id, label, metadata, text, original) FROM stdin;
1	0	en-001	positive	{"product":"toys"}	A bit noisy, but the baby is so happy that I don't mind.	\N
1	1	en-002	negative	{"product":"garden"}	Flimsy frame that folded in a light breeze. Terrible.	\N
1	2	en-003	positive	{"product":"garden"}	Love this feeder, we had finches within a day.	\N
1	3	en-004	negative	{"product":"garden"}	Trimmer battery is dead in eight minutes, so I returned it.	\N
1	4	en-005	negative	{"product":"toys"}	My son was excited, but the track is so flimsy it collapses every lap.	\N
1	5	en-006	negative	{"product":"electronics"}	The cable doesn't work unless you hold it at an angle.	\N
1	6	en-007	positive	{"product":"furniture"}	Two house moves later, this bed frame is still silent and solid.	\N
1	7	en-008	positive	{"product":"kitchen"}	These containers don't leak, even with soup sideways in my bag. Excellent.	\N
1	8	en-009	positive	{"product":"headphones"}	Clear calls, easy controls, great fit.	\N
1	9	en-010	negative	{"product":"toys"}	Slime arrived dried solid. Total waste.	\N
1	10	en-011	negative	{"product":"shoes"}	No support whatsoever, like walking on cardboard. Waste of money.	\N
1	11	en-012	positive	{"product":"toys"}	Easy to learn and fun for the whole family.	\N
1	12	en-013	positive	{"product":"kitchen"}	Works well and takes up hardly any counter space.	\N
1	13	en-014	negative	{"product":"kitchen"}	The motor stopped working on my third smoothie.	\N
1	14	en-015	negative	{"product":"clothing"}	Shrank two sizes in a cold wash. What a waste.	\N
1	15	ja-001	positive	{"product":"キッチン用品"}	切れ味が良く、千切りが楽しくなりました。	\N
1	16	ja-002	positive	{"product":"おもちゃ"}	遊びながらひらがなを覚えました。3歳前後の子におすすめ。	\N
1	17	ja-003	positive	{"product":"おもちゃ"}	塗装が丁寧で、細部までよくできている。	\N
1	18	ja-004	positive	{"product":"化粧品"}	もう何本目かわからないくらいリピートしてます。	\N
1	19	ja-005	negative	{"product":"衣類"}	生地がﾍﾟﾗﾍﾟﾗで安っぽい｡	\N
1	20	ja-006	negative	{"product":"化粧品"}	1本使い切っても効果なし。期待外れです。	\N
1	21	ja-007	positive	{"product":"本"}	亡き祖母を思い出して涙が止まりませんでした。良い本です。	\N
1	22	ja-008	negative	{"product":"家電"}	安物買いの銭失いでした。ゴミをほとんど吸わない。	\N
1	23	ja-009	negative	{"product":"化粧品"}	伸びが悪くてムラになります😞	\N
1	24	ja-010	negative	{"product":"衣類"}	画像ではベージュ、届いたのはどう見ても黄色。がっかり。	\N
1	25	ja-011	negative	{"product":"家電"}	焦げたような臭いがして、怖くて使えません。	\N
1	26	ja-012	positive	{"product":"食品"}	個包装なので職場で配るのに便利でした。	\N
1	27	ja-013	positive	{"product":"靴・バッグ"}	部活で毎日使っていますが丈夫です。	\N
1	28	ja-014	positive	{"product":"衣類"}	敏感肌の息子も嫌がらずに着てくれます。買ってよかった。	\N
1	29	ja-015	negative	{"product":"本"}	誤植が多すぎて参考書としては使えません。	\N
3	0	t-001	["feature-request","performance"]	\N	Would love an offline cache, because start-up is so slow on the train.	[{},{"":["feature-request","performance"]}]
3	1	t-002	["feature-request","performance"]	\N	The clip list is slow to load. A lite mode without thumbnails would be welcome.	[{},{"":["feature-request","performance"]}]
3	2	t-003	["feature-request"]	\N	Idea: a holiday mode that switches lights at random.	[{},{"":["feature-request"]}]
3	3	t-004	["bug"]	\N	Filters reset themselves when I go to page two. Is that broken for everyone?	[{},{"":["bug"]}]
3	4	t-005	["refund"]	\N	Does the 30-day money-back guarantee cover sale items?	[{},{"":["refund"]}]
3	5	t-006	["login"]	\N	password is definitely right but it keeps saying invalid credentials	[{},{"":["login"]}]
3	6	t-007	["bug","refund"]	\N	The app has crashed daily since I bought this. I want my money back.	[{},{"":["bug","refund"]}]
3	7	t-008	["billing"]	\N	How much will the renewal cost with five more users?	[{},{"":["billing"]}]
3	8	t-009	["bug","login"]	\N	Passwords with an ampersand are rejected at login. Looks like a bug.	[{},{"":["bug","login"]}]
3	9	t-010	["performance"]	\N	Video buffers constantly even on gigabit fibre.	[{},{"":["performance"]}]
3	10	t-011	["billing","login"]	\N	Our bookkeeper forgot her password and needs last quarter's invoices.	[{},{"":["billing","login"]}]
3	11	t-012	["feature-request","shipping"]	\N	Would you consider offering locker delivery in future?	[{},{"":["feature-request","shipping"]}]
3	12	t-013	["bug"]	\N	App closes by itself when I rotate the phone.	[{},{"":["bug"]}]
3	13	t-014	["shipping"]	\N	where is my stuff?? ordered three weeks ago	[{},{"":["shipping"]}]
3	14	t-015	["bug","performance"]	\N	Export runs for ten minutes and ends with an error.	[{},{"":["bug","performance"]}]
3	15	t-016	["login"]	\N	Account suspended message when I try to sign in. Why?	[{},{"":["login"]}]
3	16	t-017	["performance"]	\N	Everything crawls between 6 and 9 in the evening.	[{},{"":["performance"]}]
3	17	t-018	["billing","login"]	\N	Someone changed my password and upgraded the plan on my card.	[{},{"":["billing","login"]}]
3	18	t-019	["billing","shipping"]	\N	The invoice includes a delivery charge, though shipping was advertised as free.	[{},{"":["billing","shipping"]}]
3	19	t-020	["refund"]	\N	You gave me store credit but I asked for the money on my card.	[{},{"":["refund"]}]
4	0	en-021	negative	{"product":"electronics"}	Every useful feature needs a subscription. What a waste of money.	\N
4	1	en-022	negative	{"product":"furniture"}	Awful smell, we had to move the dresser to the garage.	\N
4	2	en-023	positive	{"product":"shoes"}	This is my third pair. Still the best running shoes I've tried.	\N
4	3	en-024	negative	{"product":"beauty"}	The pump broke, so I can't get anything out.	\N
4	4	en-025	negative	{"product":"toys"}	Cheap plastic with sharp edges, not safe for a child.	\N
4	5	en-026	negative	{"product":"kitchen"}	Takes longer to clean than chopping by hand would. Useless gadget.	\N
4	6	en-027	positive	{"product":"headphones"}	I've owned pairs that cost three times as much and I prefer these.	\N
4	7	en-028	positive	{"product":"toys"}	My grandson loves it and has played with it every day since his birthday.	\N
4	8	en-029	positive	{"product":"shoes"}	Stiff for the first few days, now they fit perfectly.	\N
4	9	en-030	positive	{"product":"headphones"}	Not bad at all! The bass is deeper than I expected.	\N
4	10	en-031	\N	\N	Our whole book club loved it, which never happens.	\N
4	11	en-032	\N	\N	It eats batteries and has no volume control. Awful.	\N
4	12	en-033	\N	\N	Beautiful scarf, even nicer in person.	\N
4	13	en-034	\N	\N	On my fifth bottle. Please never change it.	\N
4	14	en-035	\N	\N	Didn't shrink, didn't fade, couldn't be happier.	\N
4	15	en-036	\N	\N	My skin feels soft all day. Love this cream.	\N
4	16	en-037	\N	\N	Comfortable chair with excellent back support.	\N
4	17	en-038	\N	\N	This mascara lasted through a wedding and a lot of crying. Recommend!	\N
4	18	en-039	\N	\N	Beautiful illustrations on thick, good quality paper.	\N
4	19	en-040	\N	\N	Left my hair dry, dull and tangled. Never again.	\N
6	0	en-041	positive	{"product":"shoes"}	Warm and dry all winter. Very happy with these boots.	\N
6	1	en-042	positive	{"product":"toys"}	The kite went up on our first try. Fantastic day out.	\N
6	2	en-043	negative	{"product":"furniture"}	Cheap particleboard, not the "solid oak" described.	\N
6	3	en-044	positive	{"product":"headphones"}	Excellent noise cancelling. Slept through most of an 11-hour flight.	\N
6	4	en-045	negative	{"product":"shoes"}	"Waterproof" boots, soaked socks. Very disappointed.	\N
6	5	en-046	positive	{"product":"toys"}	Bought it for the kids, ended up building it myself. Great fun.	\N
6	6	en-047	negative	{"product":"headphones"}	Worst pair I have owned. The low battery warning is deafening.	\N
6	7	en-048	negative	{"product":"electronics"}	Charger gets too hot to touch. Avoid this one.	\N
6	8	en-049	positive	{"product":"books"}	The best mystery I've read this year.	\N
6	9	en-050	negative	{"product":"books"}	The travel information is years out of date. I want my money back.	\N
6	10	en-051	negative	{"product":"headphones"}	won't charge, won't pair, want a refund	\N
6	11	en-052	positive	{"product":"books"}	Slow first chapter, but stick with it, the ending is excellent.	\N
6	12	en-053	negative	{"product":"beauty"}	Smells like cheap air freshener. Disappointed.	\N
6	13	en-054	negative	{"product":"kitchen"}	The handle broke off with a full pot of pasta in it. Dangerous.	\N
6	14	en-055	positive	{"product":"furniture"}	Our hallway is finally tidy. Love this shoe rack.	\N
6	15	en-056	positive	{"product":"clothing"}	The jacket kept me dry through a week of hiking. Highly recommend.	\N
6	16	en-057	positive	{"product":"electronics"}	Does exactly what it says. Would recommend.	\N
6	17	en-058	positive	{"product":"books"}	Great guide with accurate maps, we used it every day of the trip.	\N
6	18	en-059	negative	{"product":"books"}	I loved the first book, so this lazy sequel was a real disappointment.	\N
6	19	en-060	negative	{"product":"kitchen"}	Labeled "dishwasher safe" and it melted on the top rack.	\N
8	0	en-063	negative	\N	Shelves sag under a few paperbacks. Poor quality.	\N
8	1	en-067	negative	\N	Looked good in spring, rusted through by fall. Poor quality.	\N
8	2	en-069	positive	\N	My kids love this one and ask for it every bedtime.	\N
8	3	en-072	positive	\N	Surprisingly big sound from a tiny speaker. Great buy!	\N
8	4	en-073	negative	\N	Poor stitching, with loose threads hanging from every seam.	\N
8	5	en-075	positive	\N	Perfect beach read 📚	\N
8	6	en-077	positive	\N	Quiet, comfortable mouse, perfect for a shared office.	\N
8	7	en-078	negative	\N	Strap broke on the first day of our trip.	\N
8	8	en-080	negative	\N	The hose burst the second time I used it. Waste of money.	\N
8	9	en-081	positive	\N	Good quality boards that haven't warped or stained. Happy with the set.	\N
8	10	en-087	negative	\N	The mower never starts without a fight. Bad purchase.	\N
6	20	en-062	positive	\N	I keep noticing new details in albums I've had for years. Love them!	\N
6	21	en-066	positive	\N	Works well, charges fast, doesn't get hot.	\N
6	22	en-071	negative	\N	Planters cracked and faded in one summer, such a disappointment.	\N
6	23	en-074	negative	\N	Slippery on tile, I nearly fell twice. Would not recommend.	\N
6	24	en-076	negative	\N	A leg broke when I sat down, and I weigh 140 pounds.	\N
6	25	en-079	negative	\N	Uncomfortable and far too tight for an adult head.	\N
6	26	en-083	positive	\N	Soft pads and a sturdy headband. Very pleased so far.	\N
6	27	en-089	positive	\N	A wonderful story with characters I really miss now.	\N
6	28	\N	\N	\N		\N
\.


--
-- Data for Name: ended_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ended_jobs (job_id, kind, state, queue, webhook, model_id, wait_seconds, run_seconds, predictions, abstentions) FROM stdin;
1	correct	succeeded	bulk	\N	\N	0.022	0.051	\N	\N
2	train	succeeded	bulk	\N	\N	0.003	0.042	\N	\N
3	train	succeeded	bulk	\N	\N	0.003	1.063	\N	\N
4	train	succeeded	bulk	\N	\N	0.003	0.212	\N	\N
5	train	succeeded	bulk	\N	\N	0.002	0.023	\N	\N
6	promote	succeeded	quick	\N	1	0.018	0.025	\N	\N
7	train	succeeded	bulk	\N	\N	0.005	0.08	\N	\N
8	tune	succeeded	bulk	\N	\N	0.002	0.131	\N	\N
9	cross_validate	succeeded	bulk	\N	\N	0.003	0.044	\N	\N
10	compare	succeeded	bulk	\N	2	0.003	0.036	\N	\N
11	cross_validate	failed	bulk	\N	\N	0.004	0.022	\N	\N
12	predict	succeeded	quick	\N	1	0.003	0.02	5	1
13	predict	succeeded	bulk	\N	2	0.057	0.009	258	0
14	train	succeeded	bulk	\N	\N	0.003	0.018	\N	\N
15	predict	succeeded	bulk	\N	7	0.002	0.011	20	0
16	next_to_label	succeeded	bulk	\N	\N	0.002	0.013	\N	\N
17	train	succeeded	bulk	\N	\N	0.002	0.015	\N	\N
18	monitor	succeeded	bulk	\N	8	0.002	0.037	\N	\N
19	retrain	succeeded	bulk	\N	\N	0.002	0.107	\N	\N
\.


--
-- Data for Name: ended_sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ended_sessions (id, until) FROM stdin;
signed-out	2027-01-04 02:01:53.394248+00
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
7	0	["would","an","is","on","the",".","woul*","wou*","*woul*","*ould*","*uld","the*","*the","a","with*","wit*","*with*","when","i","for","?","when i","when*","*ers","whe*","for*","*very*","pass*","pas*","*pass*","*assw*","*sswo*","*swor*","*word*","*ing","my","*and","and","and*"]
8	0	["dry","up","our","day","out","cheap","\\"","chea*","excellent","through","of","exce*","thro*","disappointed","disappointed .","disa*","it","great","grea*","pair","pair*","a"]
9	0	["and","dry","very","with",". very","very*","with*","up","on","our","first","day","firs*","cheap",",","\\"","of","disa*","it","i","is","char*","'","year*","a","broke","brok*","love*","recommend","recommend .","reco*"]
\.


--
-- Data for Name: feedback_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.feedback_records (name, id, digest, label, multi_label, given_at, version, served_at, live_id, job_id, "position", predicted, text) FROM stdin;
shop	en-062	\\x3e52256c1d8a7c48e88e90b44eea4347	positive	f	2027-01-04 01:01:51.252294+00	1	2027-01-04 01:01:51.219554+00	3	\N	\N	\N	I keep noticing new details in albums I've had for years. Love them!
shop	en-063	\\x636a84b5eff3dd01cf42fc3f030a66e9	negative	f	2027-01-04 01:01:51.252413+00	1	2027-01-04 01:01:51.219554+00	4	\N	\N	\N	Shelves sag under a few paperbacks. Poor quality.
shop	en-066	\\x60ea63dc42fbc143b135d908f843e79b	positive	f	2027-01-04 01:01:51.25242+00	1	2027-01-04 01:01:51.219554+00	7	\N	\N	\N	Works well, charges fast, doesn't get hot.
shop	en-067	\\x6e4f81b1a05c571e45099a8154936607	negative	f	2027-01-04 01:01:51.252423+00	1	2027-01-04 01:01:51.219554+00	8	\N	\N	\N	Looked good in spring, rusted through by fall. Poor quality.
shop	en-069	\\xfde5f265ce3b434b2c55f564aaa25098	positive	f	2027-01-04 01:01:51.252426+00	1	2027-01-04 01:01:51.219554+00	10	\N	\N	positive	My kids love this one and ask for it every bedtime.
shop	en-071	\\xcdbeed85dc5f45feafc0513ccbcae6e7	negative	f	2027-01-04 01:01:51.252437+00	1	2027-01-04 01:01:51.219554+00	12	\N	\N	negative	Planters cracked and faded in one summer, such a disappointment.
shop	en-072	\\xedc32f5e4406c1f0214b44fc7420d465	positive	f	2027-01-04 01:01:51.252441+00	1	2027-01-04 01:01:51.219554+00	13	\N	\N	positive	Surprisingly big sound from a tiny speaker. Great buy!
shop	en-073	\\x02eb4a4a8f438f60bacbe66285f748ea	negative	f	2027-01-04 01:01:51.252445+00	1	2027-01-04 01:01:51.219554+00	14	\N	\N	positive	Poor stitching, with loose threads hanging from every seam.
shop	en-074	\\x79db963eb99861cceda450598c9e71a0	negative	f	2027-01-04 01:01:51.252449+00	1	2027-01-04 01:01:51.219554+00	15	\N	\N	positive	Slippery on tile, I nearly fell twice. Would not recommend.
shop	en-075	\\x979b3ecd6c327f0ed9ceb0c0757dd30a	positive	f	2027-01-04 01:01:51.252454+00	1	2027-01-04 01:01:51.219554+00	16	\N	\N	\N	Perfect beach read 📚
shop	en-076	\\xd7edcd148987744f87ebda80b775841b	negative	f	2027-01-04 01:01:51.252457+00	1	2027-01-04 01:01:51.219554+00	17	\N	\N	negative	A leg broke when I sat down, and I weigh 140 pounds.
shop	en-077	\\xa0db4d285e201f1ceed8e97b0e45b13a	positive	f	2027-01-04 01:01:51.25246+00	1	2027-01-04 01:01:51.219554+00	18	\N	\N	\N	Quiet, comfortable mouse, perfect for a shared office.
shop	en-078	\\x1ee3785f72ca1d45cd43d4d41d5cb08f	negative	f	2027-01-04 01:01:51.252464+00	1	2027-01-04 01:01:51.219554+00	19	\N	\N	positive	Strap broke on the first day of our trip.
shop	en-079	\\x4bca3a46922cf278d7c20785d70857a1	negative	f	2027-01-04 01:01:51.252468+00	1	2027-01-04 01:01:51.219554+00	20	\N	\N	\N	Uncomfortable and far too tight for an adult head.
shop	en-080	\\x64f44ff6e97bba7a52acf217d9586df6	negative	f	2027-01-04 01:01:51.252471+00	1	2027-01-04 01:01:51.219554+00	21	\N	\N	positive	The hose burst the second time I used it. Waste of money.
shop	en-081	\\x540dedbf954c4b97a9dcc63b2c4fe973	positive	f	2027-01-04 01:01:51.252475+00	1	2027-01-04 01:01:51.219554+00	22	\N	\N	positive	Good quality boards that haven't warped or stained. Happy with the set.
shop	en-083	\\xecb91f76273ab1329f0e39154188a009	positive	f	2027-01-04 01:01:51.252479+00	1	2027-01-04 01:01:51.219554+00	24	\N	\N	negative	Soft pads and a sturdy headband. Very pleased so far.
shop	en-087	\\x8804eb7ba865271de8026896c1fa6abc	negative	f	2027-01-04 01:01:51.252484+00	1	2027-01-04 01:01:51.219554+00	28	\N	\N	negative	The mower never starts without a fight. Bad purchase.
shop	en-089	\\x4b757a9c05a00b1fd4f9b179b687aa0d	positive	f	2027-01-04 01:01:51.25249+00	1	2027-01-04 01:01:51.219554+00	30	\N	\N	negative	A wonderful story with characters I really miss now.
\.


--
-- Data for Name: fold_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.fold_records (job_id, fold, row_count, accuracy, macro_f1, log_loss, calibration_error, coverage, part, label_count, micro_f1, exact_match, micro_precision, micro_recall, precision_at_1, precision_at_3, precision_at_5) FROM stdin;
7	0	15	0.4	0.4	0.7479484010015973	0.21283393287112837	1	1	2	0.4	\N	\N	\N	\N	\N	\N
7	1	15	0.4	0.37777777777777777	0.7419045031441819	0.1765476659642318	0.8666666666666667	2	2	0.42857142857142855	\N	\N	\N	\N	\N	\N
8	-1	6	0.6666666666666666	0.7333333333333334	0.6786729373641984	0.1545623538364925	0.8333333333333334	3	2	0.7272727272727273	\N	\N	\N	\N	\N	\N
9	0	15	0.4	0.4	0.7479484010015973	0.21283393287112837	1	1	2	0.4	\N	\N	\N	\N	\N	\N
9	1	15	0.4	0.37777777777777777	0.7419045031441819	0.1765476659642318	0.8666666666666667	2	2	0.42857142857142855	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: follow_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.follow_records (id, name, spec, paused, relabelling, claims, worker, lease_until, passed_at, failing, last_error, last_error_at, created_at) FROM stdin;
1	notes	{"model":"default","source":"app","table":"notes","id":"id","text":["text"],"overwrite":false}	t	f	4	\N	\N	2027-01-04 01:01:52.831196+00	f	\N	\N	2027-01-04 01:01:51.534781+00
\.


--
-- Data for Name: followed_rows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.followed_rows (follow_id, external_id, bucket, digest, state, model_id, version, labelled_at, probability, familiarity, label, labels, reason, given, written, text) FROM stdin;
1	2	559	908430757600	908430757600	1	1	2027-01-04 01:01:52.143885+00	0.5552191	0.5146	negative	\N	\N	\N	\N	It broke and I returned it
1	1	655	649482397846	649482397846	1	1	2027-01-04 01:01:52.143885+00	0.50974176	0.4916	positive	\N	\N	\N	\N	Great, I love it
1	3	3710	1081362928313	1081362928313	1	1	2027-01-04 01:01:52.143885+00	0.6035405	0.9899	negative	\N	\N	\N	\N	とても使いやすくて満足です
\.


--
-- Data for Name: hash_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.hash_blocks (dataset_id, field, block, since, lowest, highest, entries) FROM stdin;
1	text	0	0	488807132	3449499911	\\x15000000dc9a221d0e000000ab42a81f1b0000004ba0c52f0200000004d1b3311900000017efef3905000000472f083f11000000c926943f1000000070189b490a0000002abc3a4c0c00000047a0f2541a000000efb9c05a170000005d97de61120000006bc7cc6f01000000b0bde47100000000592164721d0000004d8d087806000000e3422078130000001f068d801400000059ab1787040000007e95fd8b16000000a5ab5f950b00000027f988970f0000004514c8a907000000f315b8aa1c00000021d45bb20d0000009dfdabbf08000000ace7b8c803000000d5581bcb090000003301aacb1800000007319bcd
1	external_id	0	0	317017401	4137768618	\\x0c000000394de5121b000000c20b7c1c0700000083fbcb2c1a000000abe59a311800000017bb464508000000bef0864b17000000903f7667110000007b1b5168140000006631ef68190000000258336a1500000008c0826a1000000059529d6d0e000000dc46b66e1d0000002ee71f76090000003c03757a1600000086e4cc821c000000fbcc6b860200000019dd94890b0000001ac8c88a13000000a0ff8f8d030000009851198f010000006ccd09940f000000efbc3e9604000000dc6a94980d0000008d47b4b7050000006ce456bd06000000328a1ccc00000000fe863bcf12000000853becdd0a000000aa56a1f6
3	text	0	0	197336445	4186382976	\\x070000007d1dc30b130000002a44650c110000001de7c51404000000395c0c15060000008728391710000000fe00fc2b01000000584bf338090000005b70d8450a00000011eb904c00000000c150264d0e0000004ce4d2500f00000043838e5c0d0000005df8566608000000a9355f84020000007fb97a910b00000030f0e0bf03000000d3183ec40c00000060d110e10500000058d3fff312000000802287f9
3	external_id	0	0	66335687	3840564093	\\x01000000c733f40311000000ea6f4d1e07000000ca98e4230a000000b62f25550d00000080e8d25810000000d01c1a5e120000000ff9a863030000003c69bc73080000005060a98f02000000fe24b596130000000622309c0c00000028cdf0a004000000e740edb40f000000a0db1eb90500000023ab1cbb09000000e373f4c10b0000004b14a4c2000000007d82d8ca0e00000090638fd9060000007d5beae4
4	text	0	0	158044945	4290872090	\\x0400000011936b0907000000d8929a140c000000a2c57b1503000000b0ab2f200d0000009d170522100000005790fc600e000000a54dbe6b02000000816ae4721200000025730482060000001cb8fd91090000000ddffba400000000f4f235a70500000066d69aaa130000008eaaa9be0a00000051b68cc30b000000cac05ed0080000002ac337e61100000002a355e60f000000b99badf6010000001a83c1ff
4	external_id	0	0	177151555	4282332905	\\x0e000000431e8f0a090000007d54532d050000005294b83a060000002a6b413b0f00000007ce143f0400000022aa00421000000088a5a14e080000002b3c345002000000001c45540000000018e5a6550d000000df8a0c670c00000041d138670b000000c71ccc8b0a000000498ac68f11000000d8b2d19001000000c026b89412000000622f97a70300000063b20bf213000000363cd4f607000000e9363fff
4	text	1	2	2263161376	2263161376	\\x00000000201ae586
6	text	0	0	52152922	4097303694	\\x010000005aca1b030d000000eb6f0d13080000002b4b9f1613000000a3fec418060000000535181e090000009339d03d07000000e8a2ee4c10000000a3aab24f0b000000029011550f000000a033ae7a0200000028f5137b00000000b484588603000000d7db3694050000006ac7889c0a000000c18c45a91200000055bc65aa0e00000038d667bf0400000089d357c20c0000006c733be3110000008ee437f4
6	external_id	0	0	206993299	4195733362	\\x000000009377560c0d00000061b6e31a0e0000004d139c2304000000e89017560f0000005b14ff6a050000000bc0056f11000000170be97a0a000000fe702d8403000000fed441981000000011afca9b070000008cca5da80800000049d26db2120000000efed3b20c0000004304c6b306000000cf0192c209000000a693bcd213000000ef1a0dd40100000029e0dbe102000000e2421ff50b00000072cf15fa
8	text	0	0	132477128	3186300503	\\x05000000c870e5070800000053be9914060000003e10dd1e03000000ae786826010000000f0589370a00000048d9753a090000001a09447d00000000b0ee8ca002000000030fd0ab070000009f5f8fb1040000005716ebbd
8	external_id	0	0	600633048	4093153352	\\x0a000000d8eecc23080000002c4b1f4400000000df2a285f06000000505a6d6005000000a96a186a070000003325ca750900000085b1faa40200000067266dd501000000e0d8f9d50400000037ba1de7030000004890f8f3
6	text	1	2	13327243	3500580893	\\x190000008b5bcb0017000000e619b107160000008ae4905d18000000d40bbf781a0000000e38f0921b000000f1c8299914000000bb22dfaf150000001da0a6d0
6	external_id	1	2	689667568	4244618676	\\x17000000f07d1b2919000000dd0360691b000000b0c7ed811500000023a77bb41a000000455be8ba14000000834b1adc1800000063dc0ee516000000b4bdfffc
\.


--
-- Data for Name: job_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.job_parts (job_id, number, stage, step, state, claims, attempts, share, progress, worker, lease_until, queued_at, sent_at, resends, started_at, finished_at, arguments, output) FROM stdin;
11	0	0	cross_validate.start	done	1	1	0	1	vm-273463/1	2027-01-04 01:02:10.734361+00	2027-01-04 01:01:50.728437+00	2027-01-04 01:01:50.729036+00	0	2027-01-04 01:01:50.734361+00	2027-01-04 01:01:50.735914+00	{}	{}
1	0	0	correct.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:08.892046+00	2027-01-04 01:01:48.867859+00	2027-01-04 01:01:48.869838+00	0	2027-01-04 01:01:48.892046+00	2027-01-04 01:01:48.927734+00	{}	\N
2	0	0	train.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:08.959509+00	2027-01-04 01:01:48.955106+00	2027-01-04 01:01:48.955791+00	0	2027-01-04 01:01:48.959509+00	2027-01-04 01:01:48.994999+00	{}	\N
16	0	0	next_to_label.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:11.156351+00	2027-01-04 01:01:51.153546+00	2027-01-04 01:01:51.153914+00	0	2027-01-04 01:01:51.156351+00	2027-01-04 01:01:51.167272+00	{}	\N
3	0	0	train.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:09.832781+00	2027-01-04 01:01:49.007485+00	2027-01-04 01:01:49.007974+00	0	2027-01-04 01:01:49.010892+00	2027-01-04 01:01:50.072007+00	{}	\N
7	3	2	train.run	done	1	1	0.3333333333333333	1	vm-273463/1	2027-01-04 01:02:10.445191+00	2027-01-04 01:01:50.441975+00	2027-01-04 01:01:50.441975+00	0	2027-01-04 01:01:50.445191+00	2027-01-04 01:01:50.47121+00	{}	\N
7	0	0	train.start	done	1	1	0	1	vm-273463/1	2027-01-04 01:02:10.397076+00	2027-01-04 01:01:50.391891+00	2027-01-04 01:01:50.392349+00	0	2027-01-04 01:01:50.397076+00	2027-01-04 01:01:50.399003+00	{}	\N
7	2	1	cross_validate.score_fold	done	1	1	0.3333333333333333	1	vm-273463/1	2027-01-04 01:02:10.427141+00	2027-01-04 01:01:50.401535+00	2027-01-04 01:01:50.401535+00	0	2027-01-04 01:01:50.427141+00	2027-01-04 01:01:50.438621+00	{"fold":1}	\N
17	0	0	train.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:11.193381+00	2027-01-04 01:01:51.190014+00	2027-01-04 01:01:51.190572+00	0	2027-01-04 01:01:51.193381+00	2027-01-04 01:01:51.206549+00	{}	\N
11	37	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742701+00	2027-01-04 01:01:50.742702+00	0	\N	\N	{"fold":36}	\N
8	0	0	tune.start	done	1	1	0	1	vm-273463/1	2027-01-04 01:02:10.485822+00	2027-01-04 01:01:50.483248+00	2027-01-04 01:01:50.483731+00	0	2027-01-04 01:01:50.485822+00	2027-01-04 01:01:50.48789+00	{}	\N
11	38	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742715+00	2027-01-04 01:01:50.742715+00	0	\N	\N	{"fold":37}	\N
4	2	2	train.run	done	1	1	0.5	1	vm-273463/1	2027-01-04 01:02:10.275988+00	2027-01-04 01:01:50.271744+00	2027-01-04 01:01:50.271744+00	0	2027-01-04 01:01:50.275988+00	2027-01-04 01:01:50.29373+00	{}	\N
4	0	0	train.start	done	1	1	0	1	vm-273463/1	2027-01-04 01:02:10.08523+00	2027-01-04 01:01:50.081064+00	2027-01-04 01:01:50.081875+00	0	2027-01-04 01:01:50.08523+00	2027-01-04 01:01:50.093351+00	{}	\N
4	1	1	prepare.run_shard	done	1	1	0.5	1	vm-273463/1	2027-01-04 01:02:10.264339+00	2027-01-04 01:01:50.097385+00	2027-01-04 01:01:50.097385+00	0	2027-01-04 01:01:50.100894+00	2027-01-04 01:01:50.269904+00	{"start":0,"stop":30,"model_id":null}	\N
11	39	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742718+00	2027-01-04 01:01:50.742718+00	0	\N	\N	{"fold":38}	\N
5	0	0	train.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:10.305206+00	2027-01-04 01:01:50.302606+00	2027-01-04 01:01:50.303121+00	0	2027-01-04 01:01:50.305206+00	2027-01-04 01:01:50.32616+00	{}	\N
11	40	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74272+00	2027-01-04 01:01:50.74272+00	0	\N	\N	{"fold":39}	\N
6	0	0	promote.start	done	1	1	1	1	vm-273463/2	2027-01-04 01:02:10.356283+00	2027-01-04 01:01:50.336664+00	2027-01-04 01:01:50.337467+00	0	2027-01-04 01:01:50.356283+00	2027-01-04 01:01:50.366946+00	{}	\N
9	0	0	cross_validate.start	done	1	1	0	1	vm-273463/1	2027-01-04 01:02:10.627905+00	2027-01-04 01:01:50.624059+00	2027-01-04 01:01:50.624784+00	0	2027-01-04 01:01:50.627905+00	2027-01-04 01:01:50.630978+00	{}	\N
11	41	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742722+00	2027-01-04 01:01:50.742723+00	0	\N	\N	{"fold":40}	\N
11	42	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742724+00	2027-01-04 01:01:50.742724+00	0	\N	\N	{"fold":41}	\N
12	0	0	predict.start	done	1	1	1	1	vm-273463/2	2027-01-04 01:02:10.766354+00	2027-01-04 01:01:50.762754+00	2027-01-04 01:01:50.763298+00	0	2027-01-04 01:01:50.766354+00	2027-01-04 01:01:50.783788+00	{}	\N
10	0	0	compare.start	done	1	1	0	1	vm-273463/1	2027-01-04 01:02:10.685894+00	2027-01-04 01:01:50.68298+00	2027-01-04 01:01:50.683569+00	0	2027-01-04 01:01:50.685895+00	2027-01-04 01:01:50.692474+00	{}	\N
18	0	0	monitor.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:11.257282+00	2027-01-04 01:01:51.25415+00	2027-01-04 01:01:51.254615+00	0	2027-01-04 01:01:51.257282+00	2027-01-04 01:01:51.29058+00	{}	\N
13	0	0	predict.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:10.850208+00	2027-01-04 01:01:50.79219+00	2027-01-04 01:01:50.792833+00	0	2027-01-04 01:01:50.850208+00	2027-01-04 01:01:50.855858+00	{}	\N
14	0	0	train.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:10.89397+00	2027-01-04 01:01:50.890299+00	2027-01-04 01:01:50.890709+00	0	2027-01-04 01:01:50.89397+00	2027-01-04 01:01:50.910228+00	{}	\N
19	0	0	retrain.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:11.304673+00	2027-01-04 01:01:51.302321+00	2027-01-04 01:01:51.302707+00	0	2027-01-04 01:01:51.304673+00	2027-01-04 01:01:51.385583+00	{}	\N
15	0	0	predict.start	done	1	1	1	1	vm-273463/1	2027-01-04 01:02:10.92063+00	2027-01-04 01:01:50.918064+00	2027-01-04 01:01:50.918499+00	0	2027-01-04 01:01:50.92063+00	2027-01-04 01:01:50.930368+00	{}	\N
7	1	1	cross_validate.score_fold	done	1	1	0.3333333333333333	1	vm-273463/1	2027-01-04 01:02:10.403996+00	2027-01-04 01:01:50.401521+00	2027-01-04 01:01:50.401521+00	0	2027-01-04 01:01:50.403996+00	2027-01-04 01:01:50.420874+00	{"fold":0}	\N
10	2	2	compare.summarise	done	1	1	0.09090909090909091	1	vm-273463/1	2027-01-04 01:02:10.712956+00	2027-01-04 01:01:50.710874+00	2027-01-04 01:01:50.710874+00	0	2027-01-04 01:01:50.712956+00	2027-01-04 01:01:50.720426+00	{}	\N
10	1	1	compare.score_shard	done	1	1	0.9090909090909091	1	vm-273463/1	2027-01-04 01:02:10.695385+00	2027-01-04 01:01:50.693581+00	2027-01-04 01:01:50.693581+00	0	2027-01-04 01:01:50.695385+00	2027-01-04 01:01:50.709549+00	{"start":0,"stop":30}	\N
9	3	2	cross_validate.summarise	done	1	1	0.047619047619047616	1	vm-273463/1	2027-01-04 01:02:10.666102+00	2027-01-04 01:01:50.663443+00	2027-01-04 01:01:50.663443+00	0	2027-01-04 01:01:50.666102+00	2027-01-04 01:01:50.668935+00	{}	\N
9	1	1	cross_validate.score_fold	done	1	1	0.47619047619047616	1	vm-273463/1	2027-01-04 01:02:10.636453+00	2027-01-04 01:01:50.63295+00	2027-01-04 01:01:50.63295+00	0	2027-01-04 01:01:50.636453+00	2027-01-04 01:01:50.64887+00	{"fold":0}	\N
9	2	1	cross_validate.score_fold	done	1	1	0.47619047619047616	1	vm-273463/1	2027-01-04 01:02:10.654203+00	2027-01-04 01:01:50.63297+00	2027-01-04 01:01:50.63297+00	0	2027-01-04 01:01:50.654203+00	2027-01-04 01:01:50.661351+00	{"fold":1}	\N
8	5	3	tune.finish	done	1	1	0.25	1	vm-273463/1	2027-01-04 01:02:10.590803+00	2027-01-04 01:01:50.588006+00	2027-01-04 01:01:50.588006+00	0	2027-01-04 01:01:50.590803+00	2027-01-04 01:01:50.612282+00	{}	\N
8	1	1	tune.trial	done	1	1	0.25	1	vm-273463/1	2027-01-04 01:02:10.491863+00	2027-01-04 01:01:50.489708+00	2027-01-04 01:01:50.489708+00	0	2027-01-04 01:01:50.491863+00	2027-01-04 01:01:50.515032+00	{"number":0}	\N
8	2	1	tune.trial	done	1	1	0.25	1	vm-273463/1	2027-01-04 01:02:10.518164+00	2027-01-04 01:01:50.489723+00	2027-01-04 01:01:50.489723+00	0	2027-01-04 01:01:50.518164+00	2027-01-04 01:01:50.544935+00	{"number":1}	\N
8	3	2	tune.evaluate_winner	done	1	1	0.125	1	vm-273463/1	2027-01-04 01:02:10.552058+00	2027-01-04 01:01:50.548117+00	2027-01-04 01:01:50.548117+00	0	2027-01-04 01:01:50.552058+00	2027-01-04 01:01:50.562778+00	{}	\N
8	4	2	tune.evaluate_start	done	1	1	0.125	1	vm-273463/1	2027-01-04 01:02:10.573234+00	2027-01-04 01:01:50.548136+00	2027-01-04 01:01:50.548136+00	0	2027-01-04 01:01:50.573235+00	2027-01-04 01:01:50.586185+00	{}	\N
11	1	1	cross_validate.score_fold	dropped	1	1	0.00999000999000999	0	vm-273463/1	2027-01-04 01:02:10.746844+00	2027-01-04 01:01:50.752067+00	2027-01-04 01:01:50.752067+00	0	2027-01-04 01:01:50.746844+00	\N	{"fold":0}	\N
11	2	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742729+00	2027-01-04 01:01:50.742729+00	0	\N	\N	{"fold":1}	\N
11	3	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742731+00	2027-01-04 01:01:50.742731+00	0	\N	\N	{"fold":2}	\N
11	4	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742732+00	2027-01-04 01:01:50.742732+00	0	\N	\N	{"fold":3}	\N
11	5	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742734+00	2027-01-04 01:01:50.742734+00	0	\N	\N	{"fold":4}	\N
11	6	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742735+00	2027-01-04 01:01:50.742735+00	0	\N	\N	{"fold":5}	\N
11	7	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742737+00	2027-01-04 01:01:50.742737+00	0	\N	\N	{"fold":6}	\N
11	8	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742738+00	2027-01-04 01:01:50.742739+00	0	\N	\N	{"fold":7}	\N
11	9	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74274+00	2027-01-04 01:01:50.74274+00	0	\N	\N	{"fold":8}	\N
11	101	2	cross_validate.summarise	dropped	0	0	0.0009990009990009992	0	\N	\N	\N	\N	0	\N	\N	{}	\N
11	10	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742741+00	2027-01-04 01:01:50.742741+00	0	\N	\N	{"fold":9}	\N
11	11	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742748+00	2027-01-04 01:01:50.742748+00	0	\N	\N	{"fold":10}	\N
11	12	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742751+00	2027-01-04 01:01:50.742751+00	0	\N	\N	{"fold":11}	\N
11	13	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74278+00	2027-01-04 01:01:50.74278+00	0	\N	\N	{"fold":12}	\N
11	14	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742783+00	2027-01-04 01:01:50.742783+00	0	\N	\N	{"fold":13}	\N
11	15	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742785+00	2027-01-04 01:01:50.742785+00	0	\N	\N	{"fold":14}	\N
11	16	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742787+00	2027-01-04 01:01:50.742788+00	0	\N	\N	{"fold":15}	\N
11	17	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74279+00	2027-01-04 01:01:50.74279+00	0	\N	\N	{"fold":16}	\N
11	18	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742793+00	2027-01-04 01:01:50.742793+00	0	\N	\N	{"fold":17}	\N
11	19	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742795+00	2027-01-04 01:01:50.742795+00	0	\N	\N	{"fold":18}	\N
11	20	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742798+00	2027-01-04 01:01:50.742798+00	0	\N	\N	{"fold":19}	\N
11	21	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.7428+00	2027-01-04 01:01:50.7428+00	0	\N	\N	{"fold":20}	\N
11	22	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742802+00	2027-01-04 01:01:50.742802+00	0	\N	\N	{"fold":21}	\N
11	23	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742805+00	2027-01-04 01:01:50.742805+00	0	\N	\N	{"fold":22}	\N
11	24	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742807+00	2027-01-04 01:01:50.742807+00	0	\N	\N	{"fold":23}	\N
11	25	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742809+00	2027-01-04 01:01:50.742809+00	0	\N	\N	{"fold":24}	\N
11	26	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742812+00	2027-01-04 01:01:50.742812+00	0	\N	\N	{"fold":25}	\N
11	27	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742814+00	2027-01-04 01:01:50.742814+00	0	\N	\N	{"fold":26}	\N
11	28	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742817+00	2027-01-04 01:01:50.742817+00	0	\N	\N	{"fold":27}	\N
11	29	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742819+00	2027-01-04 01:01:50.742819+00	0	\N	\N	{"fold":28}	\N
11	30	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742821+00	2027-01-04 01:01:50.742822+00	0	\N	\N	{"fold":29}	\N
11	31	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742824+00	2027-01-04 01:01:50.742824+00	0	\N	\N	{"fold":30}	\N
11	32	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742826+00	2027-01-04 01:01:50.742827+00	0	\N	\N	{"fold":31}	\N
11	33	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742829+00	2027-01-04 01:01:50.742829+00	0	\N	\N	{"fold":32}	\N
11	34	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742831+00	2027-01-04 01:01:50.742831+00	0	\N	\N	{"fold":33}	\N
11	35	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742834+00	2027-01-04 01:01:50.742834+00	0	\N	\N	{"fold":34}	\N
11	36	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742836+00	2027-01-04 01:01:50.742836+00	0	\N	\N	{"fold":35}	\N
11	43	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74284+00	2027-01-04 01:01:50.74284+00	0	\N	\N	{"fold":42}	\N
11	44	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742842+00	2027-01-04 01:01:50.742842+00	0	\N	\N	{"fold":43}	\N
11	45	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742845+00	2027-01-04 01:01:50.742845+00	0	\N	\N	{"fold":44}	\N
11	46	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742847+00	2027-01-04 01:01:50.742847+00	0	\N	\N	{"fold":45}	\N
11	47	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74285+00	2027-01-04 01:01:50.74285+00	0	\N	\N	{"fold":46}	\N
11	48	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742852+00	2027-01-04 01:01:50.742852+00	0	\N	\N	{"fold":47}	\N
11	49	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742854+00	2027-01-04 01:01:50.742854+00	0	\N	\N	{"fold":48}	\N
11	50	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742857+00	2027-01-04 01:01:50.742857+00	0	\N	\N	{"fold":49}	\N
11	51	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742859+00	2027-01-04 01:01:50.742859+00	0	\N	\N	{"fold":50}	\N
11	52	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742861+00	2027-01-04 01:01:50.742861+00	0	\N	\N	{"fold":51}	\N
11	53	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742864+00	2027-01-04 01:01:50.742864+00	0	\N	\N	{"fold":52}	\N
11	54	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742866+00	2027-01-04 01:01:50.742866+00	0	\N	\N	{"fold":53}	\N
11	55	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742868+00	2027-01-04 01:01:50.742868+00	0	\N	\N	{"fold":54}	\N
11	56	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742871+00	2027-01-04 01:01:50.742871+00	0	\N	\N	{"fold":55}	\N
11	57	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742873+00	2027-01-04 01:01:50.742873+00	0	\N	\N	{"fold":56}	\N
11	58	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742875+00	2027-01-04 01:01:50.742875+00	0	\N	\N	{"fold":57}	\N
11	59	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742878+00	2027-01-04 01:01:50.742878+00	0	\N	\N	{"fold":58}	\N
11	60	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74288+00	2027-01-04 01:01:50.74288+00	0	\N	\N	{"fold":59}	\N
11	61	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742883+00	2027-01-04 01:01:50.742883+00	0	\N	\N	{"fold":60}	\N
11	62	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742885+00	2027-01-04 01:01:50.742885+00	0	\N	\N	{"fold":61}	\N
11	63	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742888+00	2027-01-04 01:01:50.742888+00	0	\N	\N	{"fold":62}	\N
11	64	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74289+00	2027-01-04 01:01:50.74289+00	0	\N	\N	{"fold":63}	\N
11	65	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742894+00	2027-01-04 01:01:50.742894+00	0	\N	\N	{"fold":64}	\N
11	66	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742901+00	2027-01-04 01:01:50.742901+00	0	\N	\N	{"fold":65}	\N
11	67	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742906+00	2027-01-04 01:01:50.742906+00	0	\N	\N	{"fold":66}	\N
11	68	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742909+00	2027-01-04 01:01:50.742909+00	0	\N	\N	{"fold":67}	\N
11	69	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742913+00	2027-01-04 01:01:50.742913+00	0	\N	\N	{"fold":68}	\N
11	70	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742917+00	2027-01-04 01:01:50.742917+00	0	\N	\N	{"fold":69}	\N
11	71	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74292+00	2027-01-04 01:01:50.74292+00	0	\N	\N	{"fold":70}	\N
11	72	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742924+00	2027-01-04 01:01:50.742924+00	0	\N	\N	{"fold":71}	\N
11	73	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742927+00	2027-01-04 01:01:50.742927+00	0	\N	\N	{"fold":72}	\N
11	74	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742945+00	2027-01-04 01:01:50.742945+00	0	\N	\N	{"fold":73}	\N
11	75	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742949+00	2027-01-04 01:01:50.742949+00	0	\N	\N	{"fold":74}	\N
11	76	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742953+00	2027-01-04 01:01:50.742953+00	0	\N	\N	{"fold":75}	\N
11	77	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742955+00	2027-01-04 01:01:50.742955+00	0	\N	\N	{"fold":76}	\N
11	78	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742958+00	2027-01-04 01:01:50.742958+00	0	\N	\N	{"fold":77}	\N
11	79	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.74296+00	2027-01-04 01:01:50.74296+00	0	\N	\N	{"fold":78}	\N
11	80	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742962+00	2027-01-04 01:01:50.742962+00	0	\N	\N	{"fold":79}	\N
11	81	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742964+00	2027-01-04 01:01:50.742965+00	0	\N	\N	{"fold":80}	\N
11	82	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742967+00	2027-01-04 01:01:50.742967+00	0	\N	\N	{"fold":81}	\N
11	83	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742969+00	2027-01-04 01:01:50.742969+00	0	\N	\N	{"fold":82}	\N
11	84	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742972+00	2027-01-04 01:01:50.742972+00	0	\N	\N	{"fold":83}	\N
11	85	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742974+00	2027-01-04 01:01:50.742974+00	0	\N	\N	{"fold":84}	\N
11	86	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742977+00	2027-01-04 01:01:50.742977+00	0	\N	\N	{"fold":85}	\N
11	87	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742979+00	2027-01-04 01:01:50.742979+00	0	\N	\N	{"fold":86}	\N
11	88	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742981+00	2027-01-04 01:01:50.742981+00	0	\N	\N	{"fold":87}	\N
11	89	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742984+00	2027-01-04 01:01:50.742984+00	0	\N	\N	{"fold":88}	\N
11	90	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742986+00	2027-01-04 01:01:50.742986+00	0	\N	\N	{"fold":89}	\N
11	91	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742989+00	2027-01-04 01:01:50.742989+00	0	\N	\N	{"fold":90}	\N
11	92	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742991+00	2027-01-04 01:01:50.742991+00	0	\N	\N	{"fold":91}	\N
11	93	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742993+00	2027-01-04 01:01:50.742993+00	0	\N	\N	{"fold":92}	\N
11	94	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742996+00	2027-01-04 01:01:50.742996+00	0	\N	\N	{"fold":93}	\N
11	95	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.742998+00	2027-01-04 01:01:50.742998+00	0	\N	\N	{"fold":94}	\N
11	96	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.743004+00	2027-01-04 01:01:50.743004+00	0	\N	\N	{"fold":95}	\N
11	97	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.743009+00	2027-01-04 01:01:50.743009+00	0	\N	\N	{"fold":96}	\N
11	98	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.743013+00	2027-01-04 01:01:50.743013+00	0	\N	\N	{"fold":97}	\N
11	99	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.743017+00	2027-01-04 01:01:50.743017+00	0	\N	\N	{"fold":98}	\N
11	100	1	cross_validate.score_fold	dropped	0	0	0.00999000999000999	0	\N	\N	2027-01-04 01:01:50.743021+00	2027-01-04 01:01:50.743021+00	0	\N	\N	{"fold":99}	\N
\.


--
-- Data for Name: job_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.job_records (id, kind, state, queue, dataset_id, model_id, rival_id, retry_of, idempotency_key, spec_digest, time_limit, created_at, started_at, finished_at, error, result, recipe, spec, schedule, holdout_id, token_id, submitted_by, webhook) FROM stdin;
4	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.081064+00	2027-01-04 01:01:50.084419+00	2027-01-04 01:01:50.296383+00	\N	{"model_id":3,"name":"words","version":1,"labels":["negative","positive"],"row_count":30,"feature_count":226,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"janome","base_forms":false,"parts_of_speech":[],"punctuation":false,"user_dictionary":["使いやすい"]},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"bernoulli-nb","alpha":1.0}}	{"kind":"train","dataset":"reviews:1","name":"words","recipe":{"preset":"bernoulli-nb","tokenizer":{"user_dictionary":["使いやすい"]}},"drop_target":false,"seed":0,"folds":5}	\N	\N	0	\N	\N
1	correct	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:48.867859+00	2027-01-04 01:01:48.889642+00	2027-01-04 01:01:48.940199+00	\N	{"dataset_id":2,"name":"reviews","version":2,"row_count":30,"label_counts":{"negative":15,"positive":14,"mixed":1},"labelled_rows":30,"multi_label":false,"report":{"corrected_from":"reviews:1","corrected":1},"corrected":1}	\N	{"kind":"correct","dataset":"reviews","labels":{"en-001":"mixed"},"by":"id","new_labels":true}	\N	\N	0	\N	\N
2	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:48.955106+00	2027-01-04 01:01:48.958843+00	2027-01-04 01:01:49.000297+00	\N	{"model_id":1,"name":"default","version":1,"labels":["negative","positive"],"row_count":30,"feature_count":955,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"train","dataset":"reviews:1","name":"default","recipe":"default","drop_target":false,"seed":0,"folds":5}	\N	\N	0	\N	\N
3	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:49.007485+00	2027-01-04 01:01:49.010233+00	2027-01-04 01:01:50.073752+00	\N	{"model_id":2,"name":"stems","version":1,"labels":["negative","positive"],"row_count":30,"feature_count":97,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":true,"stop_words":"english","look_alikes":true,"kind":"split","separators":",.:;"},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"sgd","rate":0.6,"decay":0.9999,"dead_zone":0.0002,"epochs":1}}	{"kind":"train","dataset":"reviews:1","name":"stems","recipe":"stemmed-sgd","drop_target":false,"seed":0,"folds":5}	\N	\N	0	\N	\N
5	train	succeeded	bulk	2	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.302606+00	2027-01-04 01:01:50.304822+00	2027-01-04 01:01:50.327951+00	\N	{"model_id":4,"name":"letters","version":1,"labels":["mixed","negative","positive"],"row_count":30,"feature_count":300,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[3,3],"counts":true,"min_documents":"auto","max_documents":null,"limit":300},"model":{"class_weight":"none","kind":"logistic","weighting":"idf","c":10.0}}	{"kind":"train","dataset":"reviews:2","name":"letters","recipe":{"preset":"logistic","features":{"character_ngrams":[3,3],"counts":true,"limit":300}},"drop_target":false,"seed":0,"folds":5}	\N	\N	0	\N	\N
6	promote	succeeded	quick	\N	1	\N	\N	\N	\N	\N	2027-01-04 01:01:50.336664+00	2027-01-04 01:01:50.354076+00	2027-01-04 01:01:50.379821+00	\N	{"name":"default","alias":"live","version":1,"previous_version":null,"promoted":true,"comparison":null}	\N	{"kind":"promote","model":"default","alias":"live","thresholds":false,"drop_target":false}	\N	\N	0	\N	\N
7	train	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.391891+00	2027-01-04 01:01:50.396392+00	2027-01-04 01:01:50.476782+00	\N	{"model_id":5,"name":"default","version":2,"labels":["negative","positive"],"row_count":30,"feature_count":955,"counts":{},"grouped_rows":0,"target":{"measure":"precision","target":0.3,"precision":0.4230769230769231,"coverage":0.8666666666666667,"out_of_reach":[],"labels":[{"label":"negative","threshold":0.51715122,"answered":10,"precision":0.4,"recall":0.26666666666666666,"best_precision":0.4},{"label":"positive","threshold":0.53856144,"answered":16,"precision":0.4375,"recall":0.4666666666666667,"best_precision":0.4375}]},"cross_validation":{"row_count":30,"accuracy":0.4,"micro_f1":0.41379310344827586,"macro_f1":0.40242424242424246,"label_count":2,"log_loss":0.7449264520728895,"calibration_error":0.1657984278976245,"coverage":0.9333333333333333,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.4,"recall":0.26666666666666666,"f1":0.32,"support":15,"average_precision":0.4164765366847748,"roc_auc":0.3244444444444444},{"label":"positive","precision":0.4444444444444444,"recall":0.5333333333333333,"f1":0.48484848484848486,"support":15,"average_precision":0.4329032048945645,"roc_auc":0.3244444444444444}],"counts":{},"folds":[{"row_count":15,"accuracy":0.4,"micro_f1":0.4,"macro_f1":0.4,"label_count":2,"log_loss":0.7479484010015973,"calibration_error":0.21283393287112837,"coverage":1.0,"fold":0,"answered_accuracy":0.4},{"row_count":15,"accuracy":0.4,"micro_f1":0.42857142857142855,"macro_f1":0.37777777777777777,"label_count":2,"log_loss":0.7419045031441819,"calibration_error":0.1765476659642318,"coverage":0.8666666666666667,"fold":1,"answered_accuracy":0.46153846153846156}],"rare_labels":[],"grouped_rows":0,"picked_rows":0,"answered_accuracy":0.4285714285714286,"never_given":[],"beats_baseline":false,"remarks":["In accuracy, the model does no better than the baseline of always answering \\"negative\\"."]},"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"train","dataset":"reviews:1","name":"default","recipe":"default","drop_target":false,"seed":0,"precision":0.3,"folds":2}	\N	\N	0	\N	\N
11	cross_validate	failed	bulk	2	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.728437+00	2027-01-04 01:01:50.7321+00	2027-01-04 01:01:50.754908+00	100 folds need 100 distinct texts, and there are 30: near copies count as one, as do rows that share an id or a group. Add rows, or if the job has `folds`, lower it to 30.	\N	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[2,3],"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":2.5,"epochs":6,"prune":0.001}}	{"kind":"cross_validate","dataset":"reviews","folds":100,"recipe":"default","seed":0}	\N	\N	0	\N	\N
10	compare	succeeded	bulk	1	2	4	\N	\N	\N	\N	2027-01-04 01:01:50.68298+00	2027-01-04 01:01:50.685517+00	2027-01-04 01:01:50.721801+00	\N	{"row_count":30,"accuracy":1.0,"rival_accuracy":0.9666666666666667,"difference":0.03333333333333333,"low":null,"high":null,"wins":1,"losses":0,"p_value":null,"coverage":1.0,"rival_coverage":1.0,"unknown_label_rows":0,"model":"stems:1","against":"letters:1","dataset":"reviews:1","changed":1,"seen_rows":30,"unseen":null,"verdict":"unclear","without_fingerprints":[],"unknown_labels":[],"no_evidence":"stems:1 or letters:1 was trained on every labelled row of reviews:1.","remarks":[]}	\N	{"kind":"compare","model":"stems","against":"letters","dataset":"reviews:1","thresholds":false}	\N	\N	0	\N	\N
12	predict	succeeded	quick	\N	1	\N	\N	\N	\N	\N	2027-01-04 01:01:50.762754+00	2027-01-04 01:01:50.765786+00	2027-01-04 01:01:50.785221+00	\N	{"row_count":5,"abstained":1,"label_counts":{"negative":3,"positive":1},"counts":{}}	\N	{"kind":"predict","model":"default","all_probabilities":false,"texts":["Great, I love it","It broke and I returned it","とても使いやすくて満足です","すぐ壊れて残念",""],"explain":true}	\N	\N	0	\N	\N
8	tune	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.483248+00	2027-01-04 01:01:50.48545+00	2027-01-04 01:01:50.616134+00	\N	{"model_id":6,"name":"tuned","version":1,"labels":["negative","positive"],"row_count":30,"feature_count":955,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null,"objective":"accuracy","score":0.6666666666666666,"starting_score":0.6666666666666666,"held_out":{"row_count":6,"accuracy":0.6666666666666666,"micro_f1":0.7272727272727273,"macro_f1":0.7333333333333334,"label_count":2,"log_loss":0.6786729373641984,"calibration_error":0.1545623538364925,"coverage":0.8333333333333334,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.6666666666666666,"recall":0.6666666666666666,"f1":0.6666666666666666,"support":3,"average_precision":0.8666666666666667,"roc_auc":0.7777777777777778},{"label":"positive","precision":1.0,"recall":0.6666666666666666,"f1":0.8,"support":3,"average_precision":0.8055555555555555,"roc_auc":0.7777777777777778}],"counts":{},"answered_accuracy":0.7999999999999999,"never_given":[],"beats_baseline":false,"remarks":["In accuracy, the model does no better than the baseline of always answering \\"negative\\", beyond what luck explains."]},"recipe":{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}},"changes":[],"trial_count":2,"best_trial":0}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"tune","dataset":"reviews:1","name":"tuned","recipe":"default","trials":2,"seed":0}	\N	\N	0	\N	\N
9	cross_validate	succeeded	bulk	1	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.624059+00	2027-01-04 01:01:50.627102+00	2027-01-04 01:01:50.67126+00	\N	{"row_count":30,"accuracy":0.4,"micro_f1":0.41379310344827586,"macro_f1":0.40242424242424246,"label_count":2,"log_loss":0.7449264520728895,"calibration_error":0.1657984278976245,"coverage":0.9333333333333333,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.4,"recall":0.26666666666666666,"f1":0.32,"support":15,"average_precision":0.4164765366847748,"roc_auc":0.3244444444444444},{"label":"positive","precision":0.4444444444444444,"recall":0.5333333333333333,"f1":0.48484848484848486,"support":15,"average_precision":0.4329032048945645,"roc_auc":0.3244444444444444}],"counts":{},"folds":[{"row_count":15,"accuracy":0.4,"micro_f1":0.4,"macro_f1":0.4,"label_count":2,"log_loss":0.7479484010015973,"calibration_error":0.21283393287112837,"coverage":1.0,"fold":0,"answered_accuracy":0.4},{"row_count":15,"accuracy":0.4,"micro_f1":0.42857142857142855,"macro_f1":0.37777777777777777,"label_count":2,"log_loss":0.7419045031441819,"calibration_error":0.1765476659642318,"coverage":0.8666666666666667,"fold":1,"answered_accuracy":0.46153846153846156}],"rare_labels":[],"grouped_rows":0,"picked_rows":0,"answered_accuracy":0.4285714285714286,"never_given":[],"beats_baseline":false,"remarks":["In accuracy, the model does no better than the baseline of always answering \\"negative\\"."]}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"cross_validate","dataset":"reviews:1","folds":2,"recipe":"default","seed":0}	\N	\N	0	\N	\N
13	predict	succeeded	bulk	\N	2	\N	\N	\N	\N	\N	2027-01-04 01:01:50.79219+00	2027-01-04 01:01:50.84977+00	2027-01-04 01:01:50.858394+00	\N	{"row_count":258,"abstained":0,"label_counts":{"negative":258},"counts":{}}	\N	{"kind":"predict","model":"stems","all_probabilities":false,"texts":["good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad","good","bad"],"explain":true}	\N	\N	0	\N	\N
17	train	succeeded	bulk	6	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:51.190014+00	2027-01-04 01:01:51.192826+00	2027-01-04 01:01:51.20791+00	\N	{"model_id":8,"name":"shop","version":1,"labels":["negative","positive"],"row_count":20,"feature_count":22,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":40},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"train","dataset":"shop","recipe":{"features":{"limit":40}},"drop_target":false,"seed":0,"folds":5}	\N	\N	0	\N	\N
14	train	succeeded	bulk	3	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:50.890299+00	2027-01-04 01:01:50.893267+00	2027-01-04 01:01:50.911713+00	\N	{"model_id":7,"name":"tickets","version":1,"labels":["billing","bug","feature-request","login","performance","refund","shipping"],"row_count":20,"feature_count":39,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[4,4],"counts":false,"min_documents":"auto","max_documents":null,"limit":40},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"train","dataset":"tickets","recipe":{"features":{"limit":40}},"drop_target":false,"seed":0,"folds":5}	\N	\N	0	\N	\N
15	predict	succeeded	bulk	3	7	\N	\N	\N	\N	\N	2027-01-04 01:01:50.918064+00	2027-01-04 01:01:50.920151+00	2027-01-04 01:01:50.931321+00	\N	{"row_count":20,"abstained":0,"label_counts":{"billing":8,"bug":12,"feature-request":4,"login":5,"performance":5,"refund":3,"shipping":3},"counts":{},"multi_label":true}	\N	{"kind":"predict","model":"tickets","all_probabilities":false,"dataset":"tickets","explain":false}	\N	\N	0	\N	\N
16	next_to_label	succeeded	bulk	5	\N	\N	\N	\N	\N	\N	2027-01-04 01:01:51.153546+00	2027-01-04 01:01:51.155875+00	2027-01-04 01:01:51.168107+00	\N	{"dataset":"pool:2","recipe":"svm","labels":["negative","positive"],"multi_label":false,"labelled_rows":10,"rows":[{"id":"en-039","position":18,"text":"Beautiful illustrations on thick, good quality paper.","suggested":"negative","likeliest":["negative","positive"],"reason":"varied"},{"id":"en-034","position":13,"text":"On my fifth bottle. Please never change it.","suggested":"positive","likeliest":["positive","negative"],"reason":"varied"},{"id":"en-031","position":10,"text":"Our whole book club loved it, which never happens.","suggested":"negative","likeliest":["negative","positive"],"reason":"random"}],"progress":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"next_to_label","dataset":"pool","n":3,"labels":{},"recipe":"default","skip":[],"seed":0}	\N	\N	0	\N	\N
18	monitor	succeeded	bulk	\N	8	\N	\N	\N	\N	\N	2027-01-04 01:01:51.25415+00	2027-01-04 01:01:51.256648+00	2027-01-04 01:01:51.29325+00	\N	{"accuracy":{"estimate":0.281659,"low":0.187231,"high":0.394356,"basis":"audit"},"covered_accuracy":{"estimate":0.281659,"low":0.187231,"high":0.394356,"basis":"audit"},"shares":{"negative":{"estimate":0.549117,"low":0.424447,"high":0.667819,"basis":"audit","given":0.233333},"positive":{"estimate":0.450883,"low":0.332181,"high":0.575553,"basis":"audit","given":0.333333}},"covered_rows":30,"audited_rows":20,"audit_answers":20,"volunteered":0,"version":null,"group":null,"row_count":30,"seen_rows":0,"answered":0.5666666666666667,"unfamiliar":0.43333333333333335,"drift":{"size":0.3155,"drifted":false,"method":"familiarity","new_words":[],"old_words":[]},"recent_drift":null,"name":"shop","since":"2026-12-05T01:01:51.262000Z","until":"2027-01-04T01:01:51.262000Z","dataset":null,"predict_job":null,"multi_label":false,"alarm":false,"min_accuracy":null,"unfinished_audits":[],"without_fingerprints":[],"versions":[{"accuracy":{"estimate":0.281659,"low":0.187231,"high":0.394356,"basis":"audit"},"covered_accuracy":{"estimate":0.281659,"low":0.187231,"high":0.394356,"basis":"audit"},"shares":{"negative":{"estimate":0.549117,"low":0.424447,"high":0.667819,"basis":"audit","given":0.233333},"positive":{"estimate":0.450883,"low":0.332181,"high":0.575553,"basis":"audit","given":0.333333}},"covered_rows":30,"audited_rows":20,"audit_answers":20,"volunteered":0,"version":1,"group":null,"row_count":30,"seen_rows":0,"answered":0.5666666666666667,"unfamiliar":0.43333333333333335,"drift":{"size":0.3155,"drifted":false,"method":"familiarity","new_words":[],"old_words":[]},"recent_drift":null,"drifted":false}],"every":"day","periods":[{"accuracy":{"estimate":0.281659,"low":0.187231,"high":0.394356,"basis":"audit"},"covered_accuracy":{"estimate":0.281659,"low":0.187231,"high":0.394356,"basis":"audit"},"shares":{"negative":{"estimate":0.549117,"low":0.424447,"high":0.667819,"basis":"audit","given":0.233333},"positive":{"estimate":0.450883,"low":0.332181,"high":0.575553,"basis":"audit","given":0.333333}},"covered_rows":30,"audited_rows":20,"audit_answers":20,"volunteered":0,"version":null,"group":"2027-01-04","row_count":30,"seen_rows":0,"answered":0.5666666666666667,"unfamiliar":0.43333333333333335,"drift":{"size":0.3155,"drifted":false,"method":"familiarity","new_words":[],"old_words":[]},"recent_drift":null,"drifted":false}],"by":null,"groups":[],"drifted":false}	\N	{"kind":"monitor","model":"shop","seed":0}	\N	\N	0	\N	\N
19	retrain	succeeded	bulk	9	\N	8	\N	\N	\N	\N	2027-01-04 01:01:51.302321+00	2027-01-04 01:01:51.304188+00	2027-01-04 01:01:51.411048+00	\N	{"name":"shop","alias":"live","version":1,"previous_version":1,"promoted":false,"comparison":{"row_count":11,"accuracy":0.45454545454545453,"rival_accuracy":0.36363636363636365,"difference":0.09090909090909091,"low":-0.23101088584818663,"high":0.3848570396943405,"wins":3,"losses":2,"p_value":0.34375000000000033,"coverage":0.9090909090909091,"rival_coverage":0.6363636363636364,"unknown_label_rows":0,"model":"shop:2","against":"shop:1","dataset":"shop-audited:1","changed":6,"seen_rows":0,"unseen":{"row_count":11,"accuracy":0.45454545454545453,"rival_accuracy":0.36363636363636365,"difference":0.09090909090909091,"low":-0.23101088584818663,"high":0.3848570396943405,"wins":3,"losses":2,"p_value":0.34375000000000033,"coverage":0.9090909090909091,"rival_coverage":0.6363636363636364,"unknown_label_rows":0},"verdict":"unclear","without_fingerprints":[],"unknown_labels":[],"no_evidence":null,"remarks":["shop:2 is right on 50.0% of the rows that it answers, and it answers 90.9%. The comparison counts each abstention as wrong.","shop:1 is right on 57.1% of the rows that it answers, and it answers 63.6%. The comparison counts each abstention as wrong."]},"reason":"shop:2 is not shown to be better than shop:1 on 11 unseen rows of shop-audited:1: +9.1 points, with a 90% interval of -23.1 to +38.5. That is too little evidence. Audit more rows.","model":{"model_id":9,"name":"shop","version":2,"labels":["negative","positive"],"row_count":29,"feature_count":31,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null},"against":"shop:1","dataset":"shop:2","if_better":null,"feedback":{"row_count":20,"until":"2027-01-04T01:01:51.252495Z","added":9,"relabelled":0,"withdrawn":0,"held_out":11,"unfinished_audit_rows":0,"without_text":0,"without_label":0,"new_labels":[],"waiting_labels":[]},"unlearnt_version":null}	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":40},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	{"kind":"retrain","model":"shop","dataset":"shop","promote":true,"thresholds":false}	\N	8	0	\N	\N
\.


--
-- Data for Name: job_texts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.job_texts (job_id, "position", part, text) FROM stdin;
13	0	0	good
13	1	0	bad
13	2	0	good
13	3	0	bad
13	4	0	good
13	5	0	bad
13	6	0	good
13	7	0	bad
13	8	0	good
13	9	0	bad
13	10	0	good
13	11	0	bad
13	12	0	good
13	13	0	bad
13	14	0	good
13	15	0	bad
13	16	0	good
13	17	0	bad
13	18	0	good
13	19	0	bad
13	20	0	good
13	21	0	bad
13	22	0	good
13	23	0	bad
13	24	0	good
13	25	0	bad
13	26	0	good
13	27	0	bad
13	28	0	good
13	29	0	bad
13	30	0	good
13	31	0	bad
13	32	0	good
13	33	0	bad
13	34	0	good
13	35	0	bad
13	36	0	good
13	37	0	bad
13	38	0	good
13	39	0	bad
13	40	0	good
13	41	0	bad
13	42	0	good
13	43	0	bad
13	44	0	good
13	45	0	bad
13	46	0	good
13	47	0	bad
13	48	0	good
13	49	0	bad
13	50	0	good
13	51	0	bad
13	52	0	good
13	53	0	bad
13	54	0	good
13	55	0	bad
13	56	0	good
13	57	0	bad
13	58	0	good
13	59	0	bad
13	60	0	good
13	61	0	bad
13	62	0	good
13	63	0	bad
13	64	0	good
13	65	0	bad
13	66	0	good
13	67	0	bad
13	68	0	good
13	69	0	bad
13	70	0	good
13	71	0	bad
13	72	0	good
13	73	0	bad
13	74	0	good
13	75	0	bad
13	76	0	good
13	77	0	bad
13	78	0	good
13	79	0	bad
13	80	0	good
13	81	0	bad
13	82	0	good
13	83	0	bad
13	84	0	good
13	85	0	bad
13	86	0	good
13	87	0	bad
13	88	0	good
13	89	0	bad
13	90	0	good
13	91	0	bad
13	92	0	good
13	93	0	bad
13	94	0	good
13	95	0	bad
13	96	0	good
13	97	0	bad
13	98	0	good
13	99	0	bad
13	100	0	good
13	101	0	bad
13	102	0	good
13	103	0	bad
13	104	0	good
13	105	0	bad
13	106	0	good
13	107	0	bad
13	108	0	good
13	109	0	bad
13	110	0	good
13	111	0	bad
13	112	0	good
13	113	0	bad
13	114	0	good
13	115	0	bad
13	116	0	good
13	117	0	bad
13	118	0	good
13	119	0	bad
13	120	0	good
13	121	0	bad
13	122	0	good
13	123	0	bad
13	124	0	good
13	125	0	bad
13	126	0	good
13	127	0	bad
13	128	0	good
13	129	0	bad
13	130	0	good
13	131	0	bad
13	132	0	good
13	133	0	bad
13	134	0	good
13	135	0	bad
13	136	0	good
13	137	0	bad
13	138	0	good
13	139	0	bad
13	140	0	good
13	141	0	bad
13	142	0	good
13	143	0	bad
13	144	0	good
13	145	0	bad
13	146	0	good
13	147	0	bad
13	148	0	good
13	149	0	bad
13	150	0	good
13	151	0	bad
13	152	0	good
13	153	0	bad
13	154	0	good
13	155	0	bad
13	156	0	good
13	157	0	bad
13	158	0	good
13	159	0	bad
13	160	0	good
13	161	0	bad
13	162	0	good
13	163	0	bad
13	164	0	good
13	165	0	bad
13	166	0	good
13	167	0	bad
13	168	0	good
13	169	0	bad
13	170	0	good
13	171	0	bad
13	172	0	good
13	173	0	bad
13	174	0	good
13	175	0	bad
13	176	0	good
13	177	0	bad
13	178	0	good
13	179	0	bad
13	180	0	good
13	181	0	bad
13	182	0	good
13	183	0	bad
13	184	0	good
13	185	0	bad
13	186	0	good
13	187	0	bad
13	188	0	good
13	189	0	bad
13	190	0	good
13	191	0	bad
13	192	0	good
13	193	0	bad
13	194	0	good
13	195	0	bad
13	196	0	good
13	197	0	bad
13	198	0	good
13	199	0	bad
13	200	0	good
13	201	0	bad
13	202	0	good
13	203	0	bad
13	204	0	good
13	205	0	bad
13	206	0	good
13	207	0	bad
13	208	0	good
13	209	0	bad
13	210	0	good
13	211	0	bad
13	212	0	good
13	213	0	bad
13	214	0	good
13	215	0	bad
13	216	0	good
13	217	0	bad
13	218	0	good
13	219	0	bad
13	220	0	good
13	221	0	bad
13	222	0	good
13	223	0	bad
13	224	0	good
13	225	0	bad
13	226	0	good
13	227	0	bad
13	228	0	good
13	229	0	bad
13	230	0	good
13	231	0	bad
13	232	0	good
13	233	0	bad
13	234	0	good
13	235	0	bad
13	236	0	good
13	237	0	bad
13	238	0	good
13	239	0	bad
13	240	0	good
13	241	0	bad
13	242	0	good
13	243	0	bad
13	244	0	good
13	245	0	bad
13	246	0	good
13	247	0	bad
13	248	0	good
13	249	0	bad
13	250	0	good
13	251	0	bad
13	252	0	good
13	253	0	bad
13	254	0	good
13	255	0	bad
13	256	0	good
13	257	0	bad
\.


--
-- Data for Name: kanjo_identity; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kanjo_identity (id) FROM stdin;
618ad74e3db84ed2b92c06d45ace40b7
\.


--
-- Data for Name: kanjo_revision; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kanjo_revision (version_num) FROM stdin;
0014
\.


--
-- Data for Name: kanjo_views; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.kanjo_views (name, digest) FROM stdin;
datasets	81787798fd5182b5912dd9673d99315d58af0f63a083ccf79722ed6e60ad7253
documents	83b8af62a63697ed4954c9235d9c10e29d95fc1421e3bd4010d8d2d3f130341c
jobs	7dc15182aa896ff8a27ea40d0c4265e4b4c40f477831f5be6b6e50517e438693
attempts	fd4b9897155e7bbc4f04f1eca42a537184fa4fc04f34a05a42358bec47b7a154
models	d9a08fe5ceb209df0a3760f2a29d1400ca1242aea93813b393136c33968c081a
fold_metrics	5e352aeaf06b81290163c6f9e4aac3277faf177e231758f6fa347b76f4734a99
class_metrics	d35ca176dcc0ea49bb521f8918aef47c79efd949ca9fcad0af03d82a25ffe330
confusion	e07dd00e4987d19793f50a783727f75b19d7aa7fe6df701667e0dd47b130cd0e
threshold_curve	265ef35e76995b2c2a292b0ed7c087d6107367cbf226839cceba39319d362540
reliability	21cd6d6ee4d342f6eb085b19b441a28bd69d3e7e09eaa058eab3510d8e53abc8
thresholds	0bc2f171e9506b49638e6155bf39d35ba0233e6b61367a3c0bf07eb3f2d688f7
trials	3f6adabdfc93a74dba5eb31a551f9468b1428ec71420ecfeab1b5be83eb17618
comparisons	9f1f9e4bcdcf771b8e4a3a006209b7429e419840e38e767424c38985a1c6d2f5
changed_predictions	ae708d82765f72f128f521eb49bab87b41b93d130a4fed49fdd6872af635ac4d
aliases	39403f6a4fcc342952fd01b6451fdb78a3f6b155b53ab97756c078981ab6ba1c
suspect_labels	181351304eba6865aec0f8c6a2d32140b1e0159d530dc7a18dc77c6caf2f38b8
tokens	b9a1a458256ef1cab9c5837e8b0cc01aef1f421c031aab0e6ce206f8f4b110b2
weights	1e42dac37bf9a863fca07c90b6f60305099b5e584a09dd5303249c61957a092e
predictions	d5906ec8b40b44b27ea5c5518320ff4e7be5cc264a2cd6ef6c40322f1dcdf295
explanations	fe6fa7c234678df9e2dc3772350e822a0ba954828b5de5035159c5dbf76025d2
alias_history	55aa1febbeab19f5c3587a87e4e517a7759996ae766a99e9d5b9df580b4fdeb0
verdicts	c8cb7f380387cbbaabf06d2497b23f7c894303ad548b0869bc67d5ac8d3d4867
schedules	83575df0f9b10be56838e93ee7b30cb3da2c7b92510495fc0e12da6191d41be8
served	4950b3dec28cfe6a81bfe88d285943faa9165bc9e1fce85fd1a5002149ad7bb1
rows_to_label	19164bd8483da013601ebc125d32aa04b2aa7301ca40b4ccc55699ef1a025879
document_labels	1a4a36eb9dbb4e00652b8168ac980576c5df5fa3300736d07b7b8787d59e9c35
predicted_labels	35df89127608a9f9dccbf47138913c13173714769c99ef7bff6b332991c92255
served_labels	7e095a10d3b52224983f4fc6afe6b52fb74c51350224a4ccc0a54cef14c68e44
follows	59f52f4f7a223b2c1161d27439c64ab9aae51092cfecb7a8fee911b09ebad7fc
followed	a50a9a6fad2e70500f0db04fa7ab336061666cfc104d9c44bfeabcd46159b30b
feedback	53b4b8245c270404c52db6d0c3096775e4e436dc9ec331540552939db934c363
audit_rows	18898bf8c4eca8b5f20f6e3268e86eb9bc51c4bf64fd3be5cfa40e7ed797a311
audits	191e5eff9b15f53788f9e497f8ebac513f96e4802a63551fe8691a40daee00b0
monitoring	31327d8fc5c579b2145050ceea9af7c9c595855dcc3eb9369237bffcfe0950f8
monitoring_shares	6c254651d5d5dc370ba8abdf53c5fc853432aafb8ce10e64515589c710f08e38
webhook_deliveries	932789020ce008b756cb9cfc6d6bf1fd4b85e0cd7259630bc0b347e57fd80002
\.


--
-- Data for Name: labelling_answers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.labelling_answers (id, kind, name, series_id, audit_id, "row", person, question, shown_at, answered_at, label, undone, stored) FROM stdin;
1	rows	pool	4	\N	18	someone	{"id":"en-039","text":"Beautiful illustrations on thick, good quality paper."}	2027-01-04 01:01:51.174021+00	2027-01-04 01:01:51.175732+00	"positive"	f	f
\.


--
-- Data for Name: leftovers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.leftovers (owner, owner_id) FROM stdin;
\.


--
-- Data for Name: model_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_chunks (model_id, "position", data) FROM stdin;
1	0	\\x70040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b302c383132385d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b383132382c31303436345d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b31303436342c31343736385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b31343736382c31353030385d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b31353030382c31353532385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b31353532382c31353533365d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b31353533362c31353536305d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b31353536302c31373136385d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b31373136382c32313233325d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b32313233322c32333338345d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b32333338342c32333339325d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b32333339322c32333439365d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b32333439362c32343636345d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b32343636342c32343932345d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b33302c33325d2c22646174615f6f666673657473223a5b32343932342c32353838345d7d7d202020994e69eb8860b12b9677d9c11350cad72c00000000000000ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb974a667da33a5d504e74ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b20963da8823f644cab0344ce5bd12e93594a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419b42ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e8987211ac5639920d41f5d768a4870c7aa7a2f0b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07b2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cd1013d82aa4cf4674c1097196af081e5f377185b502c09cb216b32ccdededfcf4f944f033e67495e8d940e11b5a05cc24519adbc16b7848f3a4a8c91a1e3ec3a72946a6623e122b3946e44f9f6a7cf544f00227453c1e0c77b8983d466e1b4e84e8ddd316f1bc494afa66071512c2d28e987f770a737ae86db83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4c1047b7b4d39af7c8128d333970221270abea1363efb72f359a299637465421a149680e0db0ad3379e80c880c679b43f477184180000d762b4c202d007071f7cd95d175cac5f3e5c5624fae0ea610b12d0cecc7afa445844fdea2561e5e4b294f4f84e220425e207ffee31f59f02da43a25a0b6e1d34d8a8a1bb38e01ff5d96377942b065f56a459b6ad818bbd16d5fbf8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c76242f0d55d2e84eabcbe2328f48748aefa36b1851b05a06de6851a3f8abbaf7383f18c0a1b7abd8e331fbd6f6cb8b7238d2762eb47ea929df0ac2ec9ca0dcfab5be44f70ac31d28a9cc051aa2c2e8f23a789aa4d2778b992dc217f2f1911094a5f9228c6c3deb2f1ec934fb1e55c88aba6fdb763c9900c3846a8acc6b81a0ae11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405ea6caa2021b764abf6ee9b2c647065d5bc990b0e2be552f8a9e81e464371485fa1a6e97601c82bdfe52e89c645c35f4760329468a026a9840c1ba146f0077ff4840ecb6892c91d93f6ae0b2290c335ab8445448c6aeee5a6894ff81b97453798d6f6c65b9e54815d799451d23dc1704e8963144b8579c0a30c019f38176fc9e6972abfe831cf3502b820eb25fc4a340508f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f83859f0ba3c195186d20859a665d2d9cf765b9bc0d6341c8e48ec6f8584d716330eef0391a2548b8b6780382c140f0551dee3ab916252417631e6be93e27583cd865be4b0e4f692f249526566022d6981600e6f816bdb75d3c216c2b4decae8f8cdf113528be142e0e1eefe8dfc1e09b4d4e0435844e87b60aed2ef1eba71a7d1bb04073b9ffb5e508fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f2f3be06ee194d53209665934042ea0cea3143d5e1bc290ef7b4d3459cb1fb3222ee9f72079717ec7585a09431db824ee8501ab3ce8bb71275c34b59cf2af11f94e04df627f5d976f7b1aff11b528ca0e8c82f3f40e2b24c02209b125f4996199d8097a6c956c604db8818d089762e5de54ed242f1b94d65c44a6bbfcb12a7848e71ed42f328e44e4187a60cf859ac235d7a07bf5a17c7ba4f3add50cf9ec6f013909f98e86560db7410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce7285382b8a416ccf8b1303d4aeb2eb7f028ffe62ec9dd2993535fc889b33da69d286acef4fcd3455e497d45e7c45909ad20d2268e5cb034b5342203ed2d67823181e1f90b18efaa86167a50a38415ee262c4080f46786ab8308c80f81c1603bdff75cec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa9982519c69eeb21c1b530ec5f25f5928097316e01d6675b21a957836a90db14c0291f54038fb65ccc426bcb5cf76a267b1472d8bb4cef7db460716b153200aa10c597c9a334b56465a1c3003af795a52eb1e22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a654c52446944eb2cf223f462954aa2bf2bf674167552fce44cf70a52422b0df17d7c5caaa194079b8f3e88e72b476e89af21f3f9c6004299f694c514e38f8a5685a4976a5c8bc413f5ed8930104b935ebe7b3074aa1ba3110ab6c306c28a293a1eec8fe66609691322de81de71c2888d8a4b6659778814965b099618473abcb8658ec3d5bd1ea4a3091998cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20b1d03d8bbd03ddd60b21f07b41187b73ffd1c228f1187c6e6228f615abfe7536887a5fba933eb238de6638050572a992f86e440d1c77d7f04538673cc6279679466d0e84e40e7c60a483ddaa44e2c837e4f860489914f4a2ab1df337d79d5a66d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a8d8df0b85a69e95c06902a5bbadfb923f131b53d9959055f073f420d1509803b0c535d1c68fe545712c347d7b01b879b3e8e8dacf931a03de9e11a2a435ab1c8be003598dacd4b4e2b095e94f53c4e34dbbbe0babcbfd96af435f0d2ae0a7943a91e967692a7d3c98679b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261995ee83ec0147f5b9c561059d6c22fb1e7daf05992327211e9be6cfb72b120b4ee21a20ec7362db87cef37aed48a32af2f0bb50e0d8045ac2cbcb5fd3fb7f9f9783d725bfb911c784e30c4bebe9ca3b8059d1cf3c6b4a116e6e0e1c80ebcf016a64d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd2dd8d11f05d45fea12c4b974f38c8f0007df4a83d6225b7d53ac0b087c814f8e9f8713bdc8aa31c0bd3b4e240a540907b62d464dfecd7981bd61a27c97ee925b2ff14b2af3012339827420fe1d7c37c0995cdd0b4255815ae28e877c70cb44d1a74da431df7b239073540000000000006f820000000000004f3000000000000043530000000000007d690000000000007e300000000000005f30000000000000493bca56d8be8118374301944f5929ed6dcc2e9f188cdc46736a62c1efea4a5f04b6510412faddc5568c413f1c58f1395edf8f7697410a05188ebb76d1fffb64473bca56d8be8118da266c95dc65bab0815162c1efea4a5f86dc45b4c88403027c6d9539e825ad2bbf8c413f1c58f139a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681d26f125767aad900419eb96ef89f18b46eedd769f692e115c701e2fe351ea144e6d52f0a1cc4fd4ed55c8bfa655d7da6af1688a64bbc6314912cd8b59a7d5cb5dc9d4907707ba21c87b1a3e86b78c3ecbf244239308753a8a715aeb12ebafa43e7ecca29d80fcb0eeaf8c4cdc6ac49b4f9b1eca62f25214b25a3427b9b6313a21c68d4a92189828d24a90000000000000893000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f000000000000505b0000000000006b300000000000004a300000000000008130000000000000414057b1388781f08b00bb253276be797aa31cacac2ecbe98d1862c1efea4a5fe5aa211623ec82128f8470a678fc86dbbfaa211623ec82126e1862c1efea4a5fc0a31cacac2ecbe90061c08fa83376a2864b396fb57e83dd4589e49ceedf02f50e78ca4f9334237e6e5b55508836cc42ab5928259107ad5b3214ca40ae67821ceabe46a99215a962db91644137fa9a29931f672b66a802882720cdc27cf7db22bc652a385b191c68e4652a385b191c689dc9cd1b571ec72045731dc9f26ce9a2f5922aac5686cfb2678678cd1e52828f5113fff462dcb99ab02286a56bbc9cfd616f6950f861a9918fb677c0e2aa60812c0cfa8aec1e0272daced69bd79aadd2486b4662232f6698a00f5ccadfbbc113a912b365171ae0a6264c16d1cf68bd4777791e37077c956696b48c5b538bce1e19ab9364b9e8498163a68f6a31dd9f7cdab8a9948040f19c76787b8bf145975c55fb1722698197b00e5fbb05658642695758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d300000000000008b30000000000000f2fdf9dccb21b2d6130940865e375b39053662c1efea4a5f02121b3182fe4d85c4c55356a1c6537cde2e3d2e80c1240f4b09907697410a05f804913cef65d6c0f6d84f41b5a7be96b155ee9d2ab12046652f3d2e80c1240fa72ed79669724b74bc8c413f1c58f1392a2f3d2e80c1240f8594ac40a96482fd06b3f2aec647ed70b7370ec7231d8f6daba2b61496dff14ed23053dba91a64990277a439bdbc02176e7af80fc2ee840d9d0e287db87c0061adfb4815cc2aa2959af653314803a857d1df5f2ad92c0ca5a6d663192ce49dc7593a9f513d093d0633f6cead4ecdb104f61b9b511a34e9c6040091783a36291221186d5e3e57f574d48170fb592620504b469653db1902432dfa0bbcfffc4e764fb462c52fc13988554f000000000000ee76000000000000ea30000000000000d430000000000000c830000000000000fc45189b1098febeb74ea3c59610fea923f10740dfa8fba692a8bcd8188e8283650374ac20abaea9789c1742367113c16093e0117cc6cfc7729c1742367113c1ddaa211623ec82127b370ec7231d8f6dde8c413f1c58f139b7aa211623ec821216380ec7231d8f6d82b15a516c0b88055807f4607b95c36c5c6b9744779a6e256f357669c9e0290240b3f2aec647ed70a355ee9d2ab1204665652a385b191c68e9c04d5cb8a302c77958407c224eff739fd9c1aac632df82b1afc0654517aea1367813782f7873b3f3d0f72ae7d42806a93bd2e3257c5c9e70e8382f8efadb50934132ab9feee00b55a524d35284c69d829eedefb5393973ae935146e181537837d623c616dda48f26c3060206edcf3eb2e11f500de7eb8b1097bb34c08385eb0b1391405113ec521b976fe437795d7bfff2530d2becac251918ec920691e04e332cbcb72925a95d1f750000000000003057000000000000da30000000000000e930000000000000895b0000000000007d3000000000000075b5bd74a38459835ca2242e0addc484de1862c1efea4a5fe7efb25cd46f10226d3510d2b2915067fa3410d2b2915067665a3d2e80c1240fd633fa988414f563ee3e13319ada469673d9a31e7137e9a72e370ec7231d8f6da3ffb8b23174d9de8ee0192f0b92a4a05358903b146047aa3762d964f8c59ae8689f188691df5af7c461d964f8c59ae8e709a3573d316fe42521be5335d692b60f505b79c5574bfd5e1b4fc2ce710fd323d3d9801d473e1931000000000000007f4f000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000151e3ec4e97067ea2381bcd8188e8283a91640224ea1159c33590ec7231d8f6d203bca56d8be811844b3f2aec647ed706f68189b1098febe1fbd94d8d261141bdead528940cfc7bb85a31cacac2ecbe92f6d9539e825ad2b556fdaf550bb41a3ca43f461ad5fb17a1dd8c0c59b13fec8de3d8cd531f315e22b1f01944f5929edf5c28cdb720d1594da91960bbace528bc44c760772a0c951c6ec3713c52eaead2ff59d522482139ce52a1690ec77bec7512f3f6ff4f41838af2641ef5c29762fc10e1cece767dd3209dbab45178de45b14af3b54b55f01587c4989156c08c5a86457fd73f207b9009b07671f213c2a99d13eee775ababd69e24da57ef126d40ea14e0000000000005679000000000000cd6b0000000000001d60000000000000fa51000000000000996d000000000000626b00000000000093300000000000004877a8bf7112fa6775ddac40a96482fddfdfaef77a912b5f31db8410bf014de28337c08fa83376a2535ffa59bf59eeb926590ec7231d8f6db5ed01e06c90b00f5bf0f2aec647ed706fdb5bca0fbbfb2d665362c1efea4a5fd4fb62dc36211dc1d455ee9d2ab12046e8830a0f62adad40a58adaf550bb41a3f9b5510412faddc5586e0ec7231d8f6d0b62bcd8188e8283eeed5b03bc3fdc0c2473529c8f63403117d1572bb4709492483a59c3b4f98786157f074d2d0ad174bb93927e687c610059ffad900672f8487deea9104502d0821a30540d2becac25e59d59bfeb9abb36175410554f7b0efe406440bb76115449e66fb3274813754adaedfd14ab7147a69f1eca62f25214b20b6f848419d9e41ccf7910e7c253e5132c216d825b6ef0a6abbbe6b7d0a2f1f36f34bd29d4147221af736889b26fcabc82db89e7a42d24076972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000683000000000000069300000000000003854000000000000dc75fa988414f563ca79d160c487f59891ab1dba367539709a370ec7231d8f6d47f646a99215a962709d1d80f30ce98e6f546742c2c9ef9193370ec7231d8f6dea38daf550bb41a3db83a4774b5ed4a5175c27d973d02539e107c08fa83376a261e10e20fe437a6b8bab87ad393b5cadea830a0f62adad404b4bd22cf3b4934b77320449587e13d07f93e0117cc6cfc7eb8a19a9ef04faff92e079178ed5cb8ab984258765e8ab92eb07f3592cf7f09baeb64ca375fb97e6140bc2ed56bfac071cdce1869f4f8ab4d840e9de19a36c4871cf6c825b6ef0a68d89392b0a07e8d3ab2c8610247f80c3e80a68ff15d1159523011c136cf45c26cef1c6db89a14fc5129c948fe75029dde695a5e5354754507875548fb2036db6f726495becfd72bea942d74d9c3914c708a524d35284c69d384f000000000000aa60000000000000e0300000000000001ef60100000000005bab97d4dbdeb2ba6d00bb253276be79ae4862c1efea4a5f3dba0076ea647cdebb8c413f1c58f139a2b3f2aec647ed7089d871582d4a5dd7fe3410d2b2915067b31f672b66a80288ef0e3fd33d9f6a0fe5564d90c585f81a293870c199424f28a922de542a55b366d560ebe49119f97b999c22df84ddbdd6ff9a6f4d092a1de0de627e07f510cea334cfcc5423184d5d6b3cf97db077e0639d1eca62f25214b23b75000000000000cf500000000000006f30000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000842e360edd46ad13cfa0234c564e5444c2f3d2e80c1240f8e1091284c8fe000df7368dd1af6d8834c6b9744779a6e254d74ce743145b21e2844e6d4ccaa72ee65e88f7697410a0512c421905dd9c7ab8b370ec7231d8f6d734ee933b4f3681d099446a99215a9621e1091284c8fe0005927d22cf3b4934bed88a3c59610fea90f06dcf9d65c43987ab4189b1098febe1e31a06d95ae995f082a31823e6784a08238daf550bb41a3671862c1efea4a5fbc3e13319ada4696739c1742367113c190266c95dc65bab03f07445a32af3eb3c3a4dd065ada2020ddfd54e3fc507e53f6b75dc671c665253d6d9a11e8ecda5ce951e94bb977746f20c05d23d0e044a082ecdc88012addb2eb9ef07d47a0fd8f4596bc29b8dbda84176095e44dd5b056902ad9359dc857665c29c04bce7d8f58706bc7154a8520edeecbf30bf1955790656d14361a02476517187a1e25c4414af0761690ec77bec750a34a04b7419e7c2ce65b3c36a0c61f247fdba97f58be34191ef774ae935e8d28a7f00fdaca7d1e5edec2e593ab39ec236483ae477413ef26710000000000005230000000000000ed8100000000000016600000000000005487d6c5b8f2f6f8050121bd48c597148d4ee933b4f3681d9e2ed79669724b74cc2fa3c59610fea91bf51cacac2ecbe943b07e60df29b26d78370ec7231d8f6d5b1862c1efea4a5fc3b2f2aec647ed7031ec8f7697410a05a1faf0deac056a6641d2f2aec647ed70ad1640224ea1159c83830a0f62adad403b2675912a3636fc0fb86bb5f02ed36025c569237425fa7714a3f2feb4ee3582715c55e8efd3ceb61d1e956c0e91e99d5d3b1bbbc766c59eff290e7289cc9298ffd572182816e4b382f2530d2becac25a7ae8d6b7321ca0d7ad5bfcc96cc9f4a619b5a8e8f8ab2c738bb22df84ddbdd623d93d172a81d5a4bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c0b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f00000000000029520000000000002e18fcbebf326c224cb6b1a2e4848c13310940865e375b399ca31cacac2ecbe9019446a99215a962547f3d2e80c1240fc188ad69df54a648e3adca756f7d1c352a903d2e80c1240faacfb279e4ada10217a3b61496dff14e059446a99215a962083f672b66a802884e3fdff4ad0ff429bab6ae3e7be9df1b9f5d990fd7b6a7966e3a03a3a59ce89a99e45e247a0083a1db015db5c17ce09292986c5102b0d366107671249016449bc218557a3ada2a7c3edc3879b4c4d755f9bc7634956f3f555c6f96cf9a509833d887e8332f997a184658964ee896b1df01d8bbc6b15809a4a1a5c1f442101cb1f58db354ed1304f63b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000b3155041b5a7be96a049020df3089d15ab6a3d2e80c1240f9f8ccf8f787b8480a6fa97402712a66ac81640224ea1159caa370ec7231d8f6daf652a385b191c680c3662c1efea4a5f037424ac9452d2d8f06ba84669efa2dc482eb3c00561b9d5aeaf2723bf656f8eee79934a293d22d34428f73908ba9598e5076c3baa96a9397e779b75308c0ab4f1f49d522482139c20fa0bbcfffc4e7647679a4ec492687f7d2cbcb72925a95d7dcb4fabfd52c6a76fdc018bd4420961b8e0e7d551d260c6a9d26b4bffa8ec9a4f650000000000001f610000000000008c800000000000006f60000000000000cc5a0000000000005a3000000000000040770000000000007454f3aa76bf24b6d1c20ba3b106d72d328fc9da1651334309c446a99215a962054bd61f2a57b367f291644137fa9a298270189b1098febed093fc9e91360095cdaa211623ec8212e9e174b7149353068966672b66a8028826c44f728ba8735711b3f2aec647ed70e18c413f1c58f139421f01944f5929eded94daf550bb41a3b0ab1dba367539704ab3f2aec647ed70a32ed79669724b744c9c1742367113c1d03e13319ada4696c8981ada61a9688379f804e4ca48a347b5b212e7d1f8eab843640543ac4562bf09866252a3af7f6552f740dadbcc9bb30206a735b3c904b279875c0605ae7f3d3913fff462dcb99a0a808ab607536928d3261bdb48f25b1ad95c2c448ff188d15148683ee7a45f0c574f3f34f837b142390831c40deff9524f7456ee9b16d0455e2ac8df5e23bdeb62b1b26df51d4d9ef68b2af1dba563bb35f59d522482139c19f1d48b45520b7d940f677b544f4b99637c2a4a05e99fd4f28f94d7112e8f48a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000059789eb273f92743ab90af03a143bec91e4162c1efea4a5f172eb6d217daf35ab1652a385b191c68a010f7bf62deb99b84d6f2aec647ed70794daf9cd76281e2495bedbbd12c8397902c9bfd6ad43d604fab87ad393b5cad31b3f2aec647ed70342f91284c8fe000affdbb898ca29fb7236f0514dca72f21839693b157ca2ae3bb303033b901280c11a6e4a9704635e4a2945c19b0fbdf8cef0fad91b34241ebbb2efedb2e4ce0811b2d5a64ccdcc12e87a3933a26c849a4bb851fba6dc928c8f0f2530d2becac25aaf18e1d286fa009c45a350ba571a23d6100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000270000000000000074000000000000002e00000000000000a9c937b443a963611ed0b1504dbce2528227a679057587e0e30a800a9a9ebc070bbe5697818696d339bb4ef8d90b1d63feba4ef8d90b1d63501b6bc9a3e95304b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab807520000000000008c300000000000004c3000000000000001300000000000008a3000000000000057300000000000006a300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0e69482a10bcdf1e07330000000000000923000000000000048300000000000006e300000000000005930000000000000162838c409046de66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2b6330000000000000d73e13319ada4696362f3d2e80c1240fb452eef20bdbb9ba5b30000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c0000000000008bd51099b3d28734310dab6fbb38a39f20efb090e917122035063e5f363b0738701d4149f313346d44d367ba7dc6fc95f2c68e61d753b16119e5e69bcdeba9bb23becf940cadd4e9fba1e17232a68bc71ae5e69bcdeba9bb593436a17d4b4d9d6668e43224808985ca172d11c56389f38871c43b500816c9d137747a7e25f55e0e7f9177b5df9ae55d8bcb6ec4dcbaa661c6b3c6fe99946bc3ddf4caa5bf47b6d7d0c12036c5e56c45f414150a12c6509eef58afa14f8dce2d4db4cc70fdd1adb22bb4cc70fdd1ad994fb4cc70fdd1ad722bb4cc70fdd1ad957db4cc70fdd1ad752bb4cc70fdd1ad272bb4cc70fdd1ad694eb4cc70fdd1adb02bb4cc70fdd1ada364b4cc70fdd1ad7d2bb4cc70fdd1ad902bb4cc70fdd1ada42bb4cc70fdd1ad852bb4cc70fdd1ad282bb4cc70fdd1ada82bb4cc70fdd1ad6c2bb4cc70fdd1ad7b4ab4cc70fdd1ad5262b4cc70fdd1ad1472b4cc70fdd1ad712bb4cc70fdd1adb52bb4cc70fdd1adaf2bb4cc70fdd1ad6a2bb4cc70fdd1ad102cb4cc70fdd1adfa2bb4cc70fdd1ad222cb4cc70fdd1adee2bb4cc70fdd1ad8c2bb4cc70fdd1ad7f2bb4cc70fdd1adc749b4cc70fdd1ad732bb4cc70fdd1ad7c74b4cc70fdd1adf366b4cc70fdd1adb82bb4cc70fdd1ad435bb4cc70fdd1ad204db4cc70fdd1adbf68b4cc70fdd1ad8866b4cc70fdd1ad812bb4cc70fdd1adb92bb4cc70fdd1ad8d2bb4cc70fdd1ad37885a66b8fee8d6a0665a66b8fee8d6df2d5a66b8fee8d6ad565a66b8fee8d6ec2d5a66b8fee8d6e12d5a66b8fee8d6f92d5a66b8fee8d655515a66b8fee8d6967d5a66b8fee8d68b645a66b8fee8d6fb2d5a66b8fee8d6ea2d5a66b8fee8d6022e5a66b8fee8d6124d5a66b8fee8d6db2d5a66b8fee8d6112e5a66b8fee8d6ee2d5a66b8fee8d6262e5a66b8fee8d6952d5a66b8fee8d6ccb8a85e920a063a4653518e44fda82c47fd830a9bba23b614e5e69bcdeba9bbf4fd5966b8fee8d6152d7a441af9ade54a3a60cc0029b40f6acdb040dcdd35f5d8a325bb4608496fb031ffeec8c94df5495dc367a978c06918ac53f8aa929b39ed696e602adbfaa2b8a09cfcee248fc1419b6066faf0118d87fbb3cc70fdd1ad9ebe5549d753837b4b3a1bbc711a14813c8ef4c6e2d2ecb27bc4e416481e41277eb99246d8f3c23a46b65b9278f2f4fffcfd5966b8fee8d61666dd8327e21459b5e8d8fb8b91a80a088e2722fc1013cc0d88683ffcfb8b229afbb3cc70fdd1ad2dc94b90bf391192d02bf37e9fe6403150941dd45d910483fd8d866cb4c77b925563a05b24e9b647a7e2400286ea92921ed36aff6bd1700bda68c9bd2d90c7e760ec86c9279c6c1d7f4587f16ccde0b26053938caba89f03d956d600ec493f1d46b8d4eccc36138f2f1a8a6967784329b91c7c8f492fa6d17560b4cc70fdd1ad455cb4cc70fdd1adb27bb4cc70fdd1ad942bb4cc70fdd1ad955bb4cc70fdd1ad7656b4cc70fdd1adf255b4cc70fdd1ad802bb4cc70fdd1ad912bb4cc70fdd1ad6672b4cc70fdd1addd87b4cc70fdd1ad892bb4cc70fdd1adae2bb4cc70fdd1adbf491db8f95d83d9bc728d8e844d9c85031b9bafab121d441451ad203748f0cface2400286ea9292b6bb29fbc4abbdc04ad6b262599644bfd950abf4fcfb91038ffbb3cc70fdd1adcc628e0016d3d6947d53b4cc70fdd1adeb83b4cc70fdd1ad2749b4cc70fdd1ad0d57b4cc70fdd1ad5678b4cc70fdd1ad0e8cb4cc70fdd1adb12bb4cc70fdd1adc4fd5966b8fee8d6bf645a66b8fee8d6d72d5a66b8fee8d69a4f5a66b8fee8d6f62d5a66b8fee8d6152e5a66b8fee8d64c505a66b8fee8d62f655a66b8fee8d6fd2d5a66b8fee8d6b2645a66b8fee8d6185d5a66b8fee8d6a9565a66b8fee8d61f2e5a66b8fee8d6fa2d5a66b8fee8d61c595a66b8fee8d6fc6f5a66b8fee8d64a8a5a66b8fee8d6012e5a66b8fee8d640905a66b8fee8d6c4565a66b8fee8d6f22d5a66b8fee8d6472e5a66b8fee8d6722e5a66b8fee8d6252e5a66b8fee8d60e2e5a66b8fee8d6fc2d5a66b8fee8d6cb515a66b8fee8d6222e5a66b8fee8d6ce725a66b8fee8d6624e5a66b8fee8d66c2e5a66b8fee8d68f2e5a66b8fee8d64b2e5a66b8fee8d6782e5a66b8fee8d6942d5a66b8fee8d6dd595a66b8fee8d6d92d5a66b8fee8d61e875a66b8fee8d6579c5a66b8fee8d605805a66b8fee8d6de2d5a66b8fee8d61d2e5a66b8fee8d6314bb4cc70fdd1ad2b4eb4cc70fdd1ad9d7bb4cc70fdd1ad5a53b4cc70fdd1ad738cb4cc70fdd1ade54ab4cc70fdd1ad4f4db4cc70fdd1ad76161f9614e725b22eedc71efcde148e50eab25a6d1cdb6142dcf724b5e54d0e4359f3ba1377a5605fb602c54a09ef1016cea3eb2a6f797f7f06935f9c563f52d9b52e538535fc656707ccbb1b84e827bf9e38e25e24feed381995567229671b7f7c752dacdcc90a23f535cf4ce5fa009c515b186d4cbfd29685835d0a44b9250df49437a01dbdd00650f3399983ca109c848a08c70d9b89b6cda59726c6f67009502e3a188fc295aecda59726c6f670fb9527c60e0f033cf85ec817f67692511808b1c23e3cd1692ababf773cfb685dedb3bef9379f2cfda67ad34dd1f4dbe9728bcb6ec4dcbaa6e21aecd08eb31477c8964dba9f8aa356e03692e75f25cf05e318c52f5ce83cdb755a3772fa536a313b257466f847d103dac347c0450af5beef3576350ca81fa4b2725a66b8fee8d6c3545a66b8fee8d66d2e5a66b8fee8d67c2e5a66b8fee8d6102e5a66b8fee8d6a4f420c256536a345092ab38f6bf592507fe5966b8fee8d6a09fd3112feadf2afd4d56f1a45890334e0e5012b883d65aaa495cd2efb94120420493a1011eeec93c0493a1011eeec9861e458cb4491ddc1870b5614a1b6125a4d8f05b8328af711cb6b229e958f2086a1a4d2d6da0ffbc7118cd63c9404a70708bb4cc70fdd1ad992bb4cc70fdd1ad982bb4cc70fdd1adc084b4cc70fdd1ad6e2bb4cc70fdd1ad59fbb3cc70fdd1ad9966b4cc70fdd1ad734db4cc70fdd1adb25ab4cc70fdd1ad702bb4cc70fdd1ada72bb4cc70fdd1adcb4c5a66b8fee8d6062e5a66b8fee8d63d5e5a66b8fee8d6e22d5a66b8fee8d6732e5a66b8fee8d6fe2d5a66b8fee8d6b1f35b66b8fee8d6b96e5a66b8fee8d6e52d5a66b8fee8d61b2e5a66b8fee8d6807f5a66b8fee8d6a95d5a66b8fee8d66168b4cc70fdd1adf466b4cc70fdd1ad0b61b4cc70fdd1ada54ab4cc70fdd1ad2e49b4cc70fdd1ad5154b4cc70fdd1ad7900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bff9e0f5109033abac8a208e4f87d3c1e615fc934fb1e55c88a90c0752e54aeeb1268a4870c7aa7a2f0c636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c6276106fdf0a441be883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a278f4a4e23052bb2007520000000000008c3000000000000073540000000000004c300000000000006f820000000000004f30000000000000013000000000000043530000000000008a300000000000007d6900000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000082300000000000004630000000000000554f0000000000002c67000000000000ee760000000000004b300000000000008f3000000000000089300000000000004430000000000000ea30000000000000d430000000000000fc30000000000000c83000000000000066300000000000005930000000000000a14e0000000000004d300000000000005679000000000000cd6b00000000000092300000000000001d60000000000000fa51000000000000996d000000000000626b0000000000005b3000000000000093300000000000006730000000000000a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000068300000000000006f300000000000007f4f000000000000483000000000000039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e46100000000000000822f20de61fac40eb73c0666482acb38d7cf56da23df4c1eb2a871eed50a77c123620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cdb83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b2969000000000000008368831d6fe32b828fed242f1b94d65ce29273558b13411ee78cb4728bfeb974740000000000000007ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6fec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b5646b3ba7a8614382ab89c1c3003af795a52261f22299130bdfa4f650000000000001f610000000000008c800000000000006e300000000000006f60000000000000505b000000000000cc5a0000000000005a300000000000006b300000000000004077000000000000b78c00000000000063300000000000008830000000000000994e69eb8860b12b9677d9c11350cad7ee55f953c64a1e2224dbfe95e8987211a667da33a5d504e75758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000008b300000000000003100000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000895b0000000000006972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000693000000000000038540000000000003b75000000000000cf50000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f0000000000002952000000000000501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4410c18efaa86167a99a38415ee262c40121ee189012c956d5981c1603bdff75cfdf98102dce72853095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be6898cd5f56101a65d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a84d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd1f750000000000003057000000000000da30000000000000e9300000000000007d3000000000000011f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75c174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a340585725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261994a90000000000000733000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f0000000000004a300000000000008130000000000000384f000000000000aa60000000000000e0300000000000001ef601000000000026710000000000005230000000000000ed8100000000000016600000000000003b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000f8ac0c926be715066549f2d297b8381b0835bfa30152f11c6594d1078982bf298ec004f90346142ae51ebdd67a5e122befb7c9130833193202debd85926ab43203073086a0efd436ebb0d68fce296c3c27dc9a03adb6b4503d19d37b74af8b5af55f8bea3ed0eb5aeda09c2bdf050f5fc8d7cbde5631567395003b818b141f81fce2f599877ab885593c75599455b79694311b73dfb63d9b30bd735c65c5f9ab455560443ef619b13069d92efa118ab229e58bb93fd99cb27a28084c95bd88b95126909cf8e781c0d7c881d36690c7c6851851f8b32f37c833b291a08a5057cc4236e1b84ca207ea8e1e70c136a157f06100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000e78cb4728bfeb974740000000000000068a4870c7aa7a2f039bb4ef8d90b1d6381e78c3515edc0e48a364b2258cc7b4787e78c3515edc0e4f8d7b632fbd39e5d501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab86276106fdf0a441b261f22299130bdfa23d04b316ec70d9a07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000073300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b300000000000005930000000000000c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b30000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc30000000000000e930000000000000895b00000000000063300000000000007f4f0000000000005b300000000000009330000000000000b78c000000000000683000000000000069300000000000006f30000000000000c1044a78542f80bf01000088a52bd3bf000000000000f0bf000000000000000000000080ffcf0fc03d0ad7936c870fc07b14aea7d93e0fc0b81e85bb46f60ec0f6285ccfb3ad0ec0333333e320650ec0713d0af78d1c0ec08fc2f558fcd80dc0f9c5925fcbc00dc063c92f669aa80dc0cdcccc6c69900dc036d0697338780dc0a0d3067a07600dc00ad7a380d6470dc05555557dd0330dc0aaaaaa7ec42f0dc000000080b82b0dc055555581ac270dc0abaaaa82a0230dc000000084941f0dc056555585881b0dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc08479a2fe68170dc0115839cc30140dc09d36d099f8100dc02a156767c00d0dc0b7f3fd34880a0dc043d2940250070dc0d0b02bd017040dc03e0ad71e16f50cc0a01a2f1914db0cc0022b871312c10cc0643bdf0d10a70cc0c74b37080e8d0cc0295c8f020c730cc08b6ce7fc09590cc057dd3b2a384c0cc00f892a9375470cc0c63419fcb2420cc07ee00765f03d0cc0358cf6cd2d390cc0ed37e5366b340cc0a4e3d39fa82f0cc0f69bf2baa01c0cc02edff21929040cc06522f378b1eb0bc09c65f3d739d30bc0d4a8f336c2ba0bc00becf3954aa20bc0432ff4f4d2890bc0bf58f2ebb5810bc03412f017017d0bc0a9cbed434c780bc01e85eb6f97730bc0943ee99be26e0bc009f8e6c72d6a0bc07eb1e4f378650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc02ec03aa047640bc035f7fecd1a4b0bc03c2ec3fbed310bc043658729c1180bc04a9c4b5794ff0ac051d30f8567e60ac0580ad4b23acd0ac04307c7edeab40ac0fe581ebb00a20ac0baaa7588168f0ac076fccc552c7c0ac0324e242342690ac0ee9f7bf057560ac0aaf1d2bd6d430ac0078195d369340ac05a643b5fa7310ac0ae47e1eae42e0ac0022b8776222c0ac0560e2d0260290ac0aaf1d28d9d260ac0fed47819db230ac0411dd4519c010ac01a72eeeb8aa309c0f3c60886794509c0cb1b232068e708c0a4703dba568908c07cc55754452b08c0551a72ee33cd07c031d1dfab957307c02463656d711f07c016f5ea2e4dcb06c0088770f0287706c0fb18f6b1042306c0edaa7b73e0ce05c0e03c0135bc7a05c0fa3f998d924f05c0033ff080b44505c00d3e4774d63b05c0173d9e67f83105c0203cf55a1a2805c02a3b4c4e3c1e05c0333aa3415e1405c0830c1571070d05c0c3d4e546050705c0039db61c030105c0436587f200fb04c0832d58c8fef404c0c2f5289efcee04c002bef973fae804c0462dc47dc3d804c0dc0b5e2f4dc504c071eaf7e0d6b104c007c99192609e04c09da72b44ea8a04c03386c5f5737704c0c8645fa7fd6304c0d8505e2ad15e04c0c75d96eded5b04c0b66aceb00a5904c0a6770674275604c095843e37445304c0849176fa605004c0739eaebd7d4d04c085eb5107ee3e04c0bd31c295f32f04c0f4773224f92004c02cbea2b2fe1104c063041341040304c09b4a83cf09f403c0feccb1783ae503c0a57be80ab1d803c04c2a1f9d27cc03c0f3d8552f9ebf03c09a878cc114b303c04136c3538ba603c0e8e4f9e5019a03c02e732bfbeb8e03c0a3ffdd51cd8a03c0188c90a8ae8603c08e1843ff8f8203c003a5f555717e03c07831a8ac527a03c0eebd5a03347603c00077eed5a16e03c02f45b16d005e03c05d1374055f4d03c08ce1369dbd3c03c0bbaff9341c2c03c0ea7dbccc7a1b03c0194c7f64d90a03c09476a25030fa02c0ffda91af7ae902c06b3f810ec5d802c0d7a3706d0fc802c0420860cc59b702c0ae6c4f2ba4a602c01ad13e8aee9502c0f7d9054d248902c0bb80581f8d8002c07f27abf1f57702c043cefdc35e6f02c008755096c76602c0cc1ba368305e02c090c2f53a995502c0a41b4d31544d02c0b510f322494502c0c60599143e3d02c0d8fa3e06333502c0e9efe4f7272d02c0fae48ae91c2502c00bda30db111d02c07abad2350b1a02c0a0917f8c461902c0c6682ce3811802c0eb3fd939bd1702c011178690f81602c037ee32e7331602c05dc5df3d6f1502c000004086b5ff01c03333333a84e401c0676626ee52c901c09a9919a221ae01c0cdcc0c56f09201c00000000abf7701c03433f3bd8d5c01c00e35603d603a01c0c1cef867641701c07368919268f400c025022abd6cd100c0d89bc2e770ae00c08a355b12758b00c03dcff33c796800c0b12e923fb12e923f4330653eb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923feb90c43f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43f787ca73eb12e923fb12e923f9253ad3e4330653eb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283f186c3a3fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fe7cb0c3fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923ffbb3b43ffbb3b43ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe7cb0c3f78ba283fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe3a9273fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43feb90c43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fee13e33d9a12063ea0169a3eee13e33dbb56f53e9a12063e9a12063e075cbb3e075cbb3e79e3df3d9a12063e9a12063e9a12063e075cbb3e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e075cbb3e4309973dee13e33dee13e33db9e1c53db8d2b33d9decd03d9a12063e075cbb3e9a12063e9a12063e075cbb3ebb56f53e2fa54f3e4330653ebb56f53eb8d2b33d075cbb3eb8b0a33d5609343eee13e33dbb56f53e075cbb3e075cbb3e9a12063e9a12063e9a12063eee13e33da0169a3e075cbb3e075cbb3e075cbb3ebb56f53ebb56f53ebb56f53e075cbb3ebb56f53e075cbb3e9a12063e022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0727b2040022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f5cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0e6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000005cff9f3f00000000727b204000000000727b20405cff9f3f000000005cff9f3f00000000727b2040727b2040727b2040727b2040727b20405cff9f3f5cff9f3f0000000000000000000000005cff9f3fe6a0443f5cff9f3f727b2040e6a0443fe6a0443fe6a0443fe6a0443f727b2040727b204000000000e6a0443f00000000000000005cff9f3f000000000000000000000000000000005cff9f3f5cff9f3f727b2040000000000000000000000000e6a0443f000000000000000000000000e6a0443fe6a0443f000000005cff9f3fe6a0443fe6a0443f5cff9f3f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3f000000000000000000000000727b2040000000000000000000000000e6a0443f5cff9f3f0000000000000000727b20405cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000000000000000000000000000e6a0443fe6a0443f000000000000000000000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443fe6a0443f00000000e6a0443f000000000000000000000000e6a0443fe6a0443f0000000000000000e6a0443fe6a0443f00000000e6a0443f00000000000000000000000000000000000000000000000000000000fc7f7ec0fc7f7ec0cdccccbecdccccbe484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0cdccccbecdccccbe484e98c06c47f8bf84a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf6c47f8bf6c47f8bfbc11cabf84a720c084a720c084a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf84a720c01d9a6ebf6c47f8bf4a30a8bf6c47f8bf84a720c06c47f8bf84a720c0c56c8dbf4a30a8bf0be348bfc56c8dbf740528bf6c47f8bf84a720c084a720c06c47f8bf84a720c06c47f8bf84a720c0bc11cabf4a30a8bf84a720c084a720c084a720c084a720c0c56c8dbfc56c8dbf84a720c06c47f8bf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c04a30a8bf84a720c084a720c0c56c8dbf84a720c0bc11cabf84a720c0c56c8dbf84a720c084a720c084a720c06c47f8bf4a30a8bf6c47f8bfbc11cabf6c47f8bfbc11cabf6c47f8bfbc11cabf1d9a6ebf84a720c084a720c084a720c0bc11cabf6c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0bc11cabf84a720c084a720c084a720c0bc11cabf84a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c0c56c8dbf84a720c0bc11cabf6c47f8bf84a720c084a720c04a30a8bf84a720c084a720c084a720c084a720c04a30a8bf6c47f8bf84a720c084a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c02cf40040b2502d406058e53f2cf400408e5d1340b2502d40b2502d40b2502d408e5d1340b2502d40b2502d402cf40040b2502d408e5d13408e5d1340b2502d408e5d1340b2502d40b2502d408e5d1340b2502d40b2502d408e5d1340346c803fb2502d401002ce3f2cf400402cf40040c81b9a3f4c2fa93f549f8c3f4c2fa93f9c1b433fb2502d408e5d13408e5d13408e5d13406058e53fb2502d402cf400404c2fa93fb2502d404c2fa93fb2502d408e5d1340b2502d40549f8c3fc81b9a3fb2502d402cf400408e5d13408e5d13408e5d1340b2502d40b2502d40b2502d40b2502d406058e53f2cf400408e5d13402cf40040b2502d40b2502d40b2502d40b2502d40ce71f515914fc5a2cdd065bb716483beb0f0b1c6edca4796204dc00d643d66669b4173e3edb73554aa447d918e257b8742b96dcd85618901cf86d2b947a966af3a291ac7b707728e890b470023848f268fe90a145fc77dfb6025f1be1bcf4e34ce71becffcfa8483985724627985e5be396b099485d12e796c36f7a77bec891dce33b91570a5c58398726862902f33beefe4b135f75170d86c87b10dae5c89438f7c774b8b28ce8319b30e9e2db181309ae53856d3ae47d86cc71a20e4b489ed2f7155e349b772fa48cf2aecba369087362b6ef702875760ac4372685c024e25742400b0d25f91beb8928d460264d734029643ca853b4722211a642764c89ead0ea57d8dec0dc4c80ad4105fc16a858597b9a02e2f23afd4a4ee4a961e936224bdc07897bb0a830815e839f5152db22cecf96e060243da47fe5edd532399093ebcbad6e49a6eee9a1e92eaf49576e2731ad388e6cf9ad5b89eeaf5e1138328757227ff79ffe113bb99d4792bf8d7239def5b7ad4835f0813a2b1c0afc03dcf70e24d3094ff427701619341349f2bae40b3fc79aa114ae42431e4e82616d29dbb31f1770c955f91278cd12963e976adc2d5966bde65e360136bf41a6ce64d24a2215bb5d53d8e664d4188a7f59440f7fc1629f661dbeb871d9a15a42b650f003e4651e8e98a8ed013c65cdc33b1f8e69112acb37dc1719d57ef23ed0d9a9ed94508a44fa9f2861e0acff8aacfce4bb1cfeeb4e97f719331d3ce6a4e729a4c4db575fd8424d29ca613e8b547238ff89cb5eeb2f3aa96acffb8b523ad329a9eb1bd068fe25cdbb6a61328d9aa2a539f3540ee456da82f5d3c7f4e16d5b89a9e90eebc72b226e19cf7a3d1751a24b90cd852eece2bc29646e06cdcf68ca1ea7e880cb6d9e8e98a9475f4c6ccaa36b90ceb52a7ceb32c60b63140a316960dca447a247551f1616306d07232ccaacfee2bddb5ee465268969302b80f165e269cddefdfdf51cb090ea012a37e8bdc9cc8d143c5ee0499d97193766ca0f65e7cb2b74a24e0bee64d4ea32f0a1041aacfce4b00f2cf5099c241cd312954049ce59a4c81b71551fb5a9b47ad13484ff6c7b9946727ee536da871eb99e32541ed7cb26746eee8e39dc4bc84431332323b3387f87dcf36906da8fadcef64d8415ee29a9ed8bd08888478c8d579cd32dc2630ce4bd310eedd99717113662cd57847bedc730ac61cc42f98063658134888aa23b9e3ba52eece97aa964345df59d2d39d9a5f6ae60b51afe1d9d043cd2f0f55b8ce4b5140eece8fd971ec217bd0aeada3939eb1bd4aa45bdee6140f13c632aac741c85f8640b91c00859df58a561d5e9863f3469a
2	0	\\x18040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b39375d2c22646174615f6f666673657473223a5b302c3737365d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b3737362c333131325d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b333131322c373431365d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b373431362c373635365d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b373635362c383137365d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b383137362c383138345d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b383138342c383230385d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b383230382c393831365d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b393831362c31313936385d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b31313936382c31313937365d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b31313937362c31323038305d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b31323038302c31333234385d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b31333234382c31333530385d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b33302c33325d2c22646174615f6f666673657473223a5b31333530382c31343436385d7d7d20994e69eb8860b12b8677d9c11350cad7de55f953c64a1e2214dbfe95e8987211603e2cfca68ec5eea667da33a5d504e758a4870c7aa7a2f039bb4ef8d90b1d63510a3fa707f45ea4822f20de61fac40e16d6b3f15fc2e4a47681e85783271390b2a871eed50a77c123620f9b387beebb3867071512c2d28e78c3a17c6656b1cdb83cc155b91b2baa99909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963c1942b065f56a459386260d4eba802a39e0f5109033abac8eff9228c6c3deb2f5fc934fb1e55c88a8cb95b7a59604e50371ad3aa0c65a01cc4f65a365e2e9bf4c6fe14893d39d74b0da279ab76ebf653174c026c37bb58498a4e1cf99b3ffb26501b6bc9a3e9530419a9a0e5bc024cd99549d3d06deef3931ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4b3ba7a8614382ab8c4330fa4862aab0a07ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e4f43a7030dcc3a093b46d15f1bc92f5397b09f98e86560db7410c18efaa86167ad2cf432f9defc5225276106fdf0a441bcdf4f6c10004b4a75981c1603bdff75cfdf98102dce72853ec472d8bb4cef7db920716b153200aa1330194f0b76b604f9c1c3003af795a5253c6ed598d0b0ce8095401b2b44dd6fb038829f75145d04ec953bcc13dabd0be735299d3e084e1398d61e4de7ab787947652d4d35f90d9be6898cd5f56101a65e883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a268f4a4e23052bb20f20cfdf5cd3effbbc30275b8f992d97e707f1f8160f7093cbc1f38041eb642c9a29b99ed2e8dd1a885725bfb911c784e7280f2801259b2a0d71cf3c6b4a116e6fb0421726297b2c14d393881a726e62e3dfea179e6df8b40a8271a004049e82c47c6ed598d0b0ce8f4fc4d6824ddc08a6a379b8047f40f9e9503044fd8bd1f9d27ed2bbf28c17be9a31db0fed6bff04aba3732cb6cabf4ff12a3c8e8804710763d49dc2ea31b5160a58ad42d3bc5f403718c3a2d8d854bc888708df99b62a769da06f066e7531787c1b7b803def53101de043ba32f6807965271c297c177497ed8a325bb4608496fb031ffeec8c94df5495dc367a978c06918ac53f8aa929b39ed696e602adbfaa2b8a09cfcee248fc1419b6066faf0118d87fbb3cc70fdd1ad9ebe5549d753837b8871c43b500816c9d137747a7e25f55e0e7f9177b5df9ae55d8bcb6ec4dcbaa661c6b3c6fe99946bc3ddf4caa5bf47b6d7d0c12036c5e56c45f414150a12c6509eef58afa14f8dce314bb4cc70fdd1ad2b4eb4cc70fdd1adeb83b4cc70fdd1ad902bb4cc70fdd1ad942bb4cc70fdd1ad8d2bb4cc70fdd1ad9d7bb4cc70fdd1ad5a53b4cc70fdd1ad738cb4cc70fdd1adb12bb4cc70fdd1ad912bb4cc70fdd1ade54ab4cc70fdd1ad4f4db4cc70fdd1ad7d2bb4cc70fdd1ad852bb4cc70fdd1ad282bb4cc70fdd1adc749b4cc70fdd1ad732bb4cc70fdd1ad7c74b4cc70fdd1adf366b4cc70fdd1adb82bb4cc70fdd1ad435bb4cc70fdd1ad6a2bb4cc70fdd1ad204db4cc70fdd1ad8c2bb4cc70fdd1adbf68b4cc70fdd1ad722bb4cc70fdd1ad8866b4cc70fdd1ada42bb4cc70fdd1adb02bb4cc70fdd1ad812bb4cc70fdd1adb92bb4cc70fdd1ad957db4cc70fdd1ad5262b4cc70fdd1ad7f2bb4cc70fdd1ad9c515b186d4cbfd29685835d0a44b9250df49437a01dbdd00650f3399983ca109c848a08c70d9b89b6cda59726c6f67009502e3a188fc295b91c7c8f492fa6d1aecda59726c6f670fb9527c60e0f033c8bd51099b3d28734310dab6fbb38a39f20efb090e917122035063e5f363b0738701d4149f313346d44d367ba7dc6fc95f2c68e61d753b16119e5e69bcdeba9bb23becf940cadd4e9fba1e17232a68bc71ae5e69bcdeba9bb593436a17d4b4d9d6668e43224808985ca172d11c56389f37560b4cc70fdd1ad455cb4cc70fdd1adb27bb4cc70fdd1ad955bb4cc70fdd1ad7656b4cc70fdd1ada82bb4cc70fdd1adf255b4cc70fdd1adaf2bb4cc70fdd1ad802bb4cc70fdd1ad6672b4cc70fdd1ad752bb4cc70fdd1adb22bb4cc70fdd1addd87b4cc70fdd1ad892bb4cc70fdd1adae2bb4cc70fdd1ad712bb4cc70fdd1ad708bb4cc70fdd1ad992bb4cc70fdd1ad982bb4cc70fdd1adc084b4cc70fdd1ad6e2bb4cc70fdd1ad59fbb3cc70fdd1ad9966b4cc70fdd1ad734db4cc70fdd1adb25ab4cc70fdd1ad702bb4cc70fdd1ada72bb4cc70fdd1adcb4c5a66b8fee8d6062e5a66b8fee8d6df2d5a66b8fee8d63d5e5a66b8fee8d6e22d5a66b8fee8d6f92d5a66b8fee8d6732e5a66b8fee8d67c2e5a66b8fee8d6fe2d5a66b8fee8d6fd2d5a66b8fee8d61d2e5a66b8fee8d6112e5a66b8fee8d6ec2d5a66b8fee8d6b1f35b66b8fee8d676161f9614e725b22eedc71efcde148e50eab25a6d1cdb6142dcf724b5e54d0e4359f3ba1377a5605fb602c54a09ef10ace2400286ea929216cea3eb2a6f797f7f06935f9c563f52d9b52e538535fc656c2bb4cc70fdd1ad7b4ab4cc70fdd1ad1472b4cc70fdd1adb52bb4cc70fdd1ad102cb4cc70fdd1adfa2bb4cc70fdd1ad222cb4cc70fdd1adee2bb4cc70fdd1adb96e5a66b8fee8d6e52d5a66b8fee8d6f22d5a66b8fee8d61b2e5a66b8fee8d6d92d5a66b8fee8d6807f5a66b8fee8d6d72d5a66b8fee8d6ea2d5a66b8fee8d6942d5a66b8fee8d6a95d5a66b8fee8d6124d5a66b8fee8d6db2d5a66b8fee8d6ee2d5a66b8fee8d6262e5a66b8fee8d6952d5a66b8fee8d64b3a1bbc711a14813c8ef4c6e2d2ecb27bc4e416481e412714e5e69bcdeba9bb7eb99246d8f3c23a46b65b9278f2f4fffcfd5966b8fee8d61666dd8327e2145937885a66b8fee8d6a0665a66b8fee8d6ad565a66b8fee8d6e12d5a66b8fee8d655515a66b8fee8d6967d5a66b8fee8d68b645a66b8fee8d6fb2d5a66b8fee8d6022e5a66b8fee8d66707ccbb1b84e827bf9e38e25e24feed381995567229671b7f7c752dacdcc90a23f535cf4ce5fa00bf491db8f95d83d9bc728d8e844d9c85031b9bafab121d441451ad203748f0cfb6bb29fbc4abbdc04ad6b262599644bfd950abf4fcfb91038ffbb3cc70fdd1ad0d88683ffcfb8b229afbb3cc70fdd1adcc628e0016d3d694b2725a66b8fee8d6c3545a66b8fee8d66d2e5a66b8fee8d6fa2d5a66b8fee8d61c595a66b8fee8d6f62d5a66b8fee8d6102e5a66b8fee8d6f85ec817f67692511808b1c23e3cd1692ababf773cfb685dedb3bef9379f2cfda67ad34dd1f4dbe9728bcb6ec4dcbaa6e21aecd08eb31477c8964dba9f8aa356c4fd5966b8fee8d6bf645a66b8fee8d69a4f5a66b8fee8d6152e5a66b8fee8d64c505a66b8fee8d62f655a66b8fee8d6b2645a66b8fee8d6185d5a66b8fee8d6a9565a66b8fee8d61f2e5a66b8fee8d61870b5614a1b6125a4d8f05b8328af711cb6b229e958f2086a1a4d2d6da0ffbc7118cd63c9404a70b5e8d8fb8b91a80a088e2722fc1013cc2dc94b90bf391192d02bf37e9fe6403150941dd45d910483fd8d866cb4c77b925563a05b24e9b647a7e2400286ea92921ed36aff6bd1700bda68c9bd2d90c7e760ec86c9279c6c1da4f420c256536a345092ab38f6bf592507fe5966b8fee8d6a09fd3112feadf2afd4d56f1a45890334e0e5012b883d65aaa495cd2efb94120420493a1011eeec93c0493a1011eeec9861e458cb4491ddc7d53b4cc70fdd1ad2749b4cc70fdd1ad0d57b4cc70fdd1ad272bb4cc70fdd1ad5678b4cc70fdd1ad0e8cb4cc70fdd1ade03692e75f25cf05e318c52f5ce83cdb755a3772fa536a31f4fd5966b8fee8d63b257466f847d103dac347c0450af5beef3576350ca81fa4fc6f5a66b8fee8d64a8a5a66b8fee8d6012e5a66b8fee8d640905a66b8fee8d6c4565a66b8fee8d6472e5a66b8fee8d6722e5a66b8fee8d6252e5a66b8fee8d60e2e5a66b8fee8d6fc2d5a66b8fee8d6cb515a66b8fee8d6222e5a66b8fee8d67f4587f16ccde0b26053938caba89f03d956d600ec493f1d46b8d4eccc36138f2f1a8a69677843296168b4cc70fdd1adf466b4cc70fdd1ad0b61b4cc70fdd1ada54ab4cc70fdd1ad2e49b4cc70fdd1ad5154b4cc70fdd1adce725a66b8fee8d6624e5a66b8fee8d66c2e5a66b8fee8d68f2e5a66b8fee8d64b2e5a66b8fee8d6782e5a66b8fee8d6dd595a66b8fee8d61e875a66b8fee8d6579c5a66b8fee8d605805a66b8fee8d6de2d5a66b8fee8d6ccb8a85e920a063a4653518e44fda82c47fd830a9bba23b6152d7a441af9ade54a3a60cc0029b40f6acdb040dcdd35f52d4db4cc70fdd1ad994fb4cc70fdd1ad694eb4cc70fdd1ada364b4cc70fdd1ad7900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bffb2a871eed50a77c123620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf610000000000000078c3a17c6656b1cd6276106fdf0a441be883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a278f4a4e23052bb200b500000000000000553000000000000c5880000000000006a300000000000006e300000000000006730000000000000778000000000000034580000000000004d910000000000008b300000000000006b30000000000000bf4f000000000000295200000000000057300000000000005f300000000000000230000000000000a14e0000000000004d300000000000005679000000000000cd6b00000000000092300000000000001d600000000000004430000000000000fa510000000000006630000000000000996d0000000000004c30000000000000626b0000000000007e300000000000008a300000000000005b3000000000000093300000000000006f820000000000002c670000000000005930000000000000095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be261f22299130bdfa6898cd5f56101a659e0f5109033abac8a208e4f87d3c1e615fc934fb1e55c88a90c0752e54aeeb1268a4870c7aa7a2f0c636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c4f650000000000001f610000000000008c800000000000006f60000000000000505b0000000000008230000000000000cc5a00000000000089300000000000005a3000000000000040770000000000004f300000000000008c30000000000000b78c000000000000633000000000000088300000000000004b300000000000004a90000000000000733000000000000072300000000000009a8900000000000048300000000000003300000000000000736b0000000000004d520000000000008c5f0000000000004a300000000000008130000000000000384f000000000000aa60000000000000e030000000000000e9300000000000001ef6010000000000501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b239bb4ef8d90b1d63f0d2ef1eba71a7d1590bdf922b596da4b3ba7a8614382ab84630000000000000554f000000000000ee760000000000008f30000000000000ea30000000000000d430000000000000fc30000000000000c83000000000000026710000000000005230000000000000ed81000000000000013000000000000016600000000000007f4f000000000000b83cc155b91b2baaa9909a602ad403dce8c68ab08f1f585081e78c3515edc0e4ebbb38e01ff5d963b3b8012cc0f30b2969000000000000008368831d6fe32b82a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000068300000000000006f30000000000000410c18efaa86167a99a38415ee262c40121ee189012c956d5981c1603bdff75cfdf98102dce72853994e69eb8860b12b9677d9c11350cad7ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb9747400000000000000a667da33a5d504e71f750000000000003057000000000000da30000000000000895b0000000000007d30000000000000d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a831000000000000000752000000000000b9520000000000009c670000000000001f67000000000000855f000000000000165900000000000085725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261998fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75c174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a34055758000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd6972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b3000000000000069300000000000003854000000000000ec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a523b6d000000000000ce6b000000000000e565000000000000084e0000000000002b590000000000003b75000000000000cf50000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e0000000000007282000000000000b4ff29a4e2bb3adf822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e735400000000000043530000000000007d69000000000000f8ac0c926be715066549f2d297b8381b0835bfa30152f11c6594d1078982bf298ec004f90346142ae51ebdd67a5e122befb7c9130833193202debd85926ab43203073086a0efd436ebb0d68fce296c3c27dc9a03adb6b4503d19d37b74af8b5af55f8bea3ed0eb5aeda09c2bdf050f5fc8d7cbde5631567395003b818b141f81fce2f599877ab885593c75599455b79694311b73dfb63d9b30bd735c65c5f9ab455560443ef619b13069d92efa118ab229e58bb93fd99cb27a28084c95bd88b95126909cf8e781c0d7c881d36690c7c6851851f8b32f37c833b291a08a5057cc4236e1b84ca207ea8e1e70c136a157f06100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000e78cb4728bfeb974740000000000000068a4870c7aa7a2f039bb4ef8d90b1d6381e78c3515edc0e48a364b2258cc7b4787e78c3515edc0e4f8d7b632fbd39e5d501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab86276106fdf0a441b261f22299130bdfa23d04b316ec70d9a07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000073300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b300000000000005930000000000000c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b30000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc30000000000000e930000000000000895b00000000000063300000000000007f4f0000000000005b300000000000009330000000000000b78c000000000000683000000000000069300000000000006f30000000000000000000000000000001000088a52bd3bf000000000000f0bf0000000000000000b1133b31fd010ec0f931b9b4c5010ec0425037388e010ec08a6eb5bb56010ec0d28c333f1f010ec01babb1c2e7000ec063c92f46b0000ec0a1b2c36cf0ff0dc037d069c392fa0dc0cced0f1a35f50dc0610bb670d7ef0dc0f6285cc779ea0dc08b46021e1ce50dc02064a874bedf0dc01f85ebb17bd60dc0898888b84abe0dc0f28b25bf19a60dc05c8fc2c5e88d0dc0c6925fccb7750dc03096fcd2865d0dc0999999d955450dc05555555165330dc0aaaaaa52592f0dc0000000544d2b0dc05555555541270dc0abaaaa5635230dc000000058291f0dc0565555591d1b0dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc03a6da0bb13170dc0c74b3789db130dc0542ace56a3100dc0e00865246b0d0dc06de7fbf1320a0dc0f9c592bffa060dc086a4298dc2030dc0e4a59b18c7f60cc01620f750d4e30cc0489a5289e1d00cc07b14aec1eebd0cc0ad8e09fafbaa0cc0e008653209980cc01283c06a16850cc0efeeeed84c680cc0499224bdc3470cc0a3355aa13a270cc0fed88f85b1060cc0587cc56928e60bc0b21ffb4d9fc50bc00cc3303216a50bc0054ee0447a980bc03fe9931605900bc0788447e88f870bc0b21ffbb91a7f0bc0ecbaae8ba5760bc02556625d306e0bc05ff1152fbb650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc0277dd2ec70640bc0711cc7c7f14f0bc0bbbbbba2723b0bc0065bb07df3260bc050faa45874120bc099999933f5fd0ac0e4388e0e76e90ac01a0ca17525d70ac0d7a370c877d20ac0943b401bcacd0ac051d30f6e1cc90ac00e6bdfc06ec40ac0cb02af13c1bf0ac0889a7e6613bb0ac0e3060503f6b20ac09f585cd00ba00ac05baab39d218d0ac017fc0a6b377a0ac0d34d62384d670ac08f9fb90563540ac04bf110d378410ac0ec51b8be20340ac040355e4a5e310ac0941804d69b2e0ac0e8fba961d92b0ac03cdf4fed16290ac08fc2f57854260ac0e3a59b0492230ac0aa34e4248ee609c0af47e14ad76109c0b25ade7020dd08c0b76ddb96695808c0bc80d8bcb2d307c0bf93d5e2fb4e07c0c4a6d20845ca06c0fae8e4a3898a06c08661188eda8206c013da4b782b7b06c0a0527f627c7306c02dcbb24ccd6b06c0ba43e6361e6406c047bc19216f5c06c002b3b8f4b04506c0d88deec9052706c0ad68249f5a0806c082435a74afe905c0571e904904cb05c02cf9c51e59ac05c002d4fbf3ad8d05c054e3a5ebee8405c0a01a2f91298305c0ec51b836648105c0378941dc9e7f05c083c0ca81d97d05c0cff75327147c05c01b2fddcc4e7a05c0d10bbdc36e7505c0ea546d940f7005c0039e1d65b06a05c01ce7cd35516505c035307e06f25f05c04e792ed7925a05c067c2dea7335505c03c24aa2ab04505c085ebd1f3cf3505c0ceb2f9bcef2505c0177a21860f1605c06141494f2f0605c0aa0871184ff604c0a93286902fe604c03f112042b9d204c0d5efb9f342bf04c06bce53a5ccab04c001aded56569804c0968b8708e08404c02c6a21ba697104c0b2d7971f555f04c0ec8cca4ae25304c02642fd756f4804c060f72fa1fc3c04c09aac62cc893104c0d46195f7162604c00f17c822a41a04c02be91e9c941004c0178794c2290a04c004250ae9be0304c0f1c27f0f54fd03c0de60f535e9f603c0cbfe6a5c7ef003c0b89ce08213ea03c0c85bda65c6df03c0e496c34e1ecf03c000d2ac3776be03c01d0d9620cead03c039487f09269d03c0558368f27d8c03c072be51dbd57b03c0b16c28fe306b03c0e03aeb958f5a03c00f09ae2dee4903c03ed770c54c3903c06da5335dab2803c09c73f6f4091803c0ca41b98c680703c0bf5176db1eff02c022906bbab8fc02c085ce609952fa02c0e80c5678ecf702c04b4b4b5786f502c0ae89403620f302c011c83515baf002c0087550b931ec02c026fabb8fb3e602c0457f276635e102c06404933cb7db02c08289fe1239d602c0a10e6ae9bad002c0c093d5bf3ccb02c03a52e44beab502c0f98e6bb9769c02c0b9cbf226038302c078087a948f6902c0374501021c5002c0f781886fa83602c0b6be0fdd341d02c04efd9e37a11702c06c28afa3581402c08953bf0f101102c0a77ecf7bc70d02c0c5a9dfe77e0a02c0e2d4ef53360702c0000000c0ed0302c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0727b2040022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f5cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000727b2040727b2040727b2040000000000000000000000000e6a0443f5cff9f3f0000000000000000727b2040727b2040727b204000000000e6a0443f00000000000000005cff9f3f00000000727b204000000000727b204000000000727b204000000000727b20405cff9f3f5cff9f3f5cff9f3f0000000000000000727b2040e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f00000000000000000000000000000000000000005cff9f3f000000005cff9f3fe6a0443f00000000727b20405cff9f3f00000000727b20405cff9f3f5cff9f3f00000000e6a0443fe6a0443f000000005cff9f3fe6a0443f000000000000000000000000e6a0443fe6a0443f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443f000000005cff9f3f0000000000000000e6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443f0000000000000000e6a0443f00000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f0000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443fe6a0443fe6a0443fe6a0443f00000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443f00000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000fc7f7ec0fc7f7ec0cdccccbecdccccbe484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0cdccccbecdccccbe484e98c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c06c47f8bf4a30a8bfbc11cabf4a30a8bf84a720c084a720c084a720c06c47f8bfbc11cabf84a720c084a720c0c56c8dbfc56c8dbf740528bf84a720c06c47f8bf84a720c084a720c06c47f8bf84a720c04a30a8bf84a720c0c56c8dbf84a720c01d9a6ebf84a720c00be348bf6c47f8bf84a720c084a720c06c47f8bf6c47f8bfc56c8dbf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf6c47f8bf6c47f8bfbc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c0bc11cabf84a720c084a720c04a30a8bf6c47f8bf84a720c06c47f8bf6c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0c56c8dbf84a720c06c47f8bfc56c8dbf84a720c06c47f8bf84a720c04a30a8bf6c47f8bfbc11cabfbc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf84a720c0c56c8dbf4a30a8bf6c47f8bf84a720c0bc11cabf6c47f8bf6c47f8bfbc11cabf1d9a6ebf84a720c084a720c084a720c0bc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c04a30a8bf6c47f8bfbc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c02cf40040b2502d406058e53f2cf400408e5d1340b2502d40b2502d40b2502d408e5d1340b2502d40b2502d402cf40040b2502d408e5d13408e5d1340b2502d408e5d1340b2502d40b2502d408e5d1340b2502d40b2502d408e5d1340346c803fb2502d401002ce3f2cf400402cf40040c81b9a3f4c2fa93f549f8c3f4c2fa93f9c1b433fb2502d408e5d13408e5d13408e5d13406058e53fb2502d402cf400404c2fa93fb2502d404c2fa93fb2502d408e5d1340b2502d40549f8c3fc81b9a3fb2502d402cf400408e5d13408e5d13408e5d1340b2502d40b2502d40b2502d40b2502d406058e53f2cf400408e5d13402cf40040b2502d40b2502d40b2502d40b2502d40ce71f515914fc5a2cdd065bb716483beb0f0b1c6edca4796204dc00d643d66669b4173e3edb73554aa447d918e257b8742b96dcd85618901cf86d2b947a966af3a291ac7b707728e890b470023848f268fe90a145fc77dfb6025f1be1bcf4e34ce71becffcfa8483985724627985e5be396b099485d12e796c36f7a77bec891dce33b91570a5c58398726862902f33beefe4b135f75170d86c87b10dae5c89438f7c774b8b28ce8319b30e9e2db181309ae53856d3ae47d86cc71a20e4b489ed2f7155e349b772fa48cf2aecba369087362b6ef702875760ac4372685c024e25742400b0d25f91beb8928d460264d734029643ca853b4722211a642764c89ead0ea57d8dec0dc4c80ad4105fc16a858597b9a02e2f23afd4a4ee4a961e936224bdc07897bb0a830815e839f5152db22cecf96e060243da47fe5edd532399093ebcbad6e49a6eee9a1e92eaf49576e2731ad388e6cf9ad5b89eeaf5e1138328757227ff79ffe113bb99d4792bf8d7239def5b7ad4835f0813a2b1c0afc03dcf70e24d3094ff427701619341349f2bae40b3fc79aa114ae42431e4e82616d29dbb31f1770c955f91278cd12963e976adc2d5966bde65e360136bf41a6ce64d24a2215bb5d53d8e664d4188a7f59440f7fc1629f661dbeb871d9a15a42b650f003e4651e8e98a8ed013c65cdc33b1f8e69112acb37dc1719d57ef23ed0d9a9ed94508a44fa9f2861e0acff8aacfce4bb1cfeeb4e97f719331d3ce6a4e729a4c4db575fd8424d29ca613e8b547238ff89cb5eeb2f3aa96acffb8b523ad329a9eb1bd068fe25cdbb6a61328d9aa2a539f3540ee456da82f5d3c7f4e16d5b89a9e90eebc72b226e19cf7a3d1751a24b90cd852eece2bc29646e06cdcf68ca1ea7e880cb6d9e8e98a9475f4c6ccaa36b90ceb52a7ceb32c60b63140a316960dca447a247551f1616306d07232ccaacfee2bddb5ee465268969302b80f165e269cddefdfdf51cb090ea012a37e8bdc9cc8d143c5ee0499d97193766ca0f65e7cb2b74a24e0bee64d4ea32f0a1041aacfce4b00f2cf5099c241cd312954049ce59a4c81b71551fb5a9b47ad13484ff6c7b9946727ee536da871eb99e32541ed7cb26746eee8e39dc4bc84431332323b3387f87dcf36906da8fadcef64d8415ee29a9ed8bd08888478c8d579cd32dc2630ce4bd310eedd99717113662cd57847bedc730ac61cc42f98063658134888aa23b9e3ba52eece97aa964345df59d2d39d9a5f6ae60b51afe1d9d043cd2f0f55b8ce4b5140eece8fd971ec217bd0aeada3939eb1bd4aa45bdee6140f13c632aac741c85f8640b91c00859df58a561d5e9863f3469a
3	0	\\x20040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b3232365d2c22646174615f6f666673657473223a5b302c313830385d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b313830382c343134345d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b343134342c383434385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b383434382c383638385d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b383638382c393230385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b393230382c393231365d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b393231362c393234305d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b393234302c31303834385d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b31303834382c31333030305d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b31333030302c31333030385d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b31333030382c31333131325d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b31333131322c31343238305d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b31343238302c31343534305d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b33302c33325d2c22646174615f6f666673657473223a5b31343534302c31353530305d7d7d202020206100000000000000994e69eb8860b12b9677d9c11350cad7dd1fe7e23a154b96b1d50d54c5c713bfee55f953c64a1e2286e78c3515edc0e490c0752e54aeeb1224dbfe95e8987211b355f7278cfebf556900000000000000e78cb4728bfeb9747400000000000000a667da33a5d504e768a4870c7aa7a2f039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1eb2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cdb83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4f8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f8b3ba7a8614382ab88fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce72853ec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261994d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd26f125767aad90044c3000000000000004b6510412faddc512cd8b59a7d5cb5d715aeb12ebafa43eb8a31cacac2ecbe9a155ee9d2ab120465f30000000000000414057b1388781f0678678cd1e52828f723000000000000089300000000000006a300000000000009230000000000000864b396fb57e83dd3300000000000000736b000000000000ab5928259107ad5b6e30000000000000505b0000000000006b30000000000000f30c7be0c2c55df3f2fdf9dccb21b2d602121b3182fe4d856730000000000000f804913cef65d6c0b155ee9d2ab12046a72ed79669724b742a2f3d2e80c1240f6630000000000000b7370ec7231d8f6dfc45189b1098febe554f0000000000002c67000000000000ee760000000000004b30000000000000a93bd2e3257c5c9e72a31cacac2ecbe9ae935146e18153788e36237007075abc5730000000000000a355ee9d2ab1204675b5bd74a3845983b630669b5a2961a0d9e5be9c8f3bccdc3100000000000000612a8b76a767fa4782300000000000001fbd94d8d261141b85a31cacac2ecbe9ca43f461ad5fb17ade3d8cd531f315e2362f3d2e80c1240f4877a8bf7112fa67dfdfaef77a912b5f105912d21f2f77f6996d000000000000e66fb3274813754aa555ee9d2ab120469330000000000000342f3d2e80c1240ff9b5510412faddc5dc75fa988414f56391ab1dba36753970ad920000000000006f546742c2c9ef91db83a4774b5ed4a52379a7a25325d76977320449587e13d05bab97d4dbdeb2ba3dba0076ea647cde89d871582d4a5dd70842e360edd46ad16f300000000000005442d57eeaddfd4512c421905dd9c7ab5927d22cf3b4934b8b890000000000001e31a06d95ae995fc231e9681db7f9d35487d6c5b8f2f6f89e2ed79669724b7443b07e60df29b26da1faf0deac056a66ad1640224ea1159c0b500000000000004cb6b1a2e4848c13019446a99215a962c188ad69df54a648aacfb279e4ada1024e3fdff4ad0ff429b3155041b5a7be969f8ccf8f787b8480c81640224ea1159c4430000000000000037424ac9452d2d87454f3aa76bf24b68c80000000000000054bd61f2a57b36779875c0605ae7f3d5a300000000000004077000000000000e18c413f1c58f139b0ab1dba36753970940f677b544f4b9959789eb273f927431a59000000000000b1652a385b191c68794daf9cd76281e2f866000000000000bb851fba6dc928c8d8a325bb4608496fb031ffeec8c94df5495dc367a978c06918ac53f8aa929b39ed696e602adbfaa2b8a09cfcee248fc1419b6066faf0118d87fbb3cc70fdd1ad9ebe5549d753837b8871c43b500816c9d137747a7e25f55e0e7f9177b5df9ae55d8bcb6ec4dcbaa661c6b3c6fe99946bc3ddf4caa5bf47b6d7d0c12036c5e56c45f414150a12c6509eef58afa14f8dce314bb4cc70fdd1ad2b4eb4cc70fdd1adeb83b4cc70fdd1ad902bb4cc70fdd1ad942bb4cc70fdd1ad8d2bb4cc70fdd1ad9d7bb4cc70fdd1ad5a53b4cc70fdd1ad738cb4cc70fdd1adb12bb4cc70fdd1ad912bb4cc70fdd1ade54ab4cc70fdd1ad4f4db4cc70fdd1ad7d2bb4cc70fdd1ad852bb4cc70fdd1ad282bb4cc70fdd1adc749b4cc70fdd1ad732bb4cc70fdd1ad7c74b4cc70fdd1adf366b4cc70fdd1adb82bb4cc70fdd1ad435bb4cc70fdd1ad6a2bb4cc70fdd1ad204db4cc70fdd1ad8c2bb4cc70fdd1adbf68b4cc70fdd1ad722bb4cc70fdd1ad8866b4cc70fdd1ada42bb4cc70fdd1adb02bb4cc70fdd1ad812bb4cc70fdd1adb92bb4cc70fdd1ad957db4cc70fdd1ad5262b4cc70fdd1ad7f2bb4cc70fdd1ad9c515b186d4cbfd29685835d0a44b9250df49437a01dbdd00650f3399983ca109c848a08c70d9b89b6cda59726c6f67009502e3a188fc295b91c7c8f492fa6d1aecda59726c6f670fb9527c60e0f033c8bd51099b3d28734310dab6fbb38a39f20efb090e917122035063e5f363b0738701d4149f313346d44d367ba7dc6fc95f2c68e61d753b16119e5e69bcdeba9bb23becf940cadd4e9fba1e17232a68bc71ae5e69bcdeba9bb593436a17d4b4d9d6668e43224808985ca172d11c56389f37560b4cc70fdd1ad455cb4cc70fdd1adb27bb4cc70fdd1ad955bb4cc70fdd1ad7656b4cc70fdd1ada82bb4cc70fdd1adf255b4cc70fdd1adaf2bb4cc70fdd1ad802bb4cc70fdd1ad6672b4cc70fdd1ad752bb4cc70fdd1adb22bb4cc70fdd1addd87b4cc70fdd1ad892bb4cc70fdd1adae2bb4cc70fdd1ad712bb4cc70fdd1ad708bb4cc70fdd1ad992bb4cc70fdd1ad982bb4cc70fdd1adc084b4cc70fdd1ad6e2bb4cc70fdd1ad59fbb3cc70fdd1ad9966b4cc70fdd1ad734db4cc70fdd1adb25ab4cc70fdd1ad702bb4cc70fdd1ada72bb4cc70fdd1adcb4c5a66b8fee8d6062e5a66b8fee8d6df2d5a66b8fee8d63d5e5a66b8fee8d6e22d5a66b8fee8d6f92d5a66b8fee8d6732e5a66b8fee8d67c2e5a66b8fee8d6fe2d5a66b8fee8d6fd2d5a66b8fee8d61d2e5a66b8fee8d6112e5a66b8fee8d6ec2d5a66b8fee8d6b1f35b66b8fee8d676161f9614e725b22eedc71efcde148e50eab25a6d1cdb6142dcf724b5e54d0e4359f3ba1377a5605fb602c54a09ef10ace2400286ea929216cea3eb2a6f797f7f06935f9c563f52d9b52e538535fc656c2bb4cc70fdd1ad7b4ab4cc70fdd1ad1472b4cc70fdd1adb52bb4cc70fdd1ad102cb4cc70fdd1adfa2bb4cc70fdd1ad222cb4cc70fdd1adee2bb4cc70fdd1adb96e5a66b8fee8d6e52d5a66b8fee8d6f22d5a66b8fee8d61b2e5a66b8fee8d6d92d5a66b8fee8d6807f5a66b8fee8d6d72d5a66b8fee8d6ea2d5a66b8fee8d6942d5a66b8fee8d6a95d5a66b8fee8d6124d5a66b8fee8d6db2d5a66b8fee8d6ee2d5a66b8fee8d6262e5a66b8fee8d6952d5a66b8fee8d64b3a1bbc711a14813c8ef4c6e2d2ecb27bc4e416481e412714e5e69bcdeba9bb7eb99246d8f3c23a46b65b9278f2f4fffcfd5966b8fee8d61666dd8327e2145937885a66b8fee8d6a0665a66b8fee8d6ad565a66b8fee8d6e12d5a66b8fee8d655515a66b8fee8d6967d5a66b8fee8d68b645a66b8fee8d6fb2d5a66b8fee8d6022e5a66b8fee8d66707ccbb1b84e827bf9e38e25e24feed381995567229671b7f7c752dacdcc90a23f535cf4ce5fa00bf491db8f95d83d9bc728d8e844d9c85031b9bafab121d441451ad203748f0cfb6bb29fbc4abbdc04ad6b262599644bfd950abf4fcfb91038ffbb3cc70fdd1ad0d88683ffcfb8b229afbb3cc70fdd1adcc628e0016d3d694b2725a66b8fee8d6c3545a66b8fee8d66d2e5a66b8fee8d6fa2d5a66b8fee8d61c595a66b8fee8d6f62d5a66b8fee8d6102e5a66b8fee8d6f85ec817f67692511808b1c23e3cd1692ababf773cfb685dedb3bef9379f2cfda67ad34dd1f4dbe9728bcb6ec4dcbaa6e21aecd08eb31477c8964dba9f8aa356c4fd5966b8fee8d6bf645a66b8fee8d69a4f5a66b8fee8d6152e5a66b8fee8d64c505a66b8fee8d62f655a66b8fee8d6b2645a66b8fee8d6185d5a66b8fee8d6a9565a66b8fee8d61f2e5a66b8fee8d61870b5614a1b6125a4d8f05b8328af711cb6b229e958f2086a1a4d2d6da0ffbc7118cd63c9404a70b5e8d8fb8b91a80a088e2722fc1013cc2dc94b90bf391192d02bf37e9fe6403150941dd45d910483fd8d866cb4c77b925563a05b24e9b647a7e2400286ea92921ed36aff6bd1700bda68c9bd2d90c7e760ec86c9279c6c1da4f420c256536a345092ab38f6bf592507fe5966b8fee8d6a09fd3112feadf2afd4d56f1a45890334e0e5012b883d65aaa495cd2efb94120420493a1011eeec93c0493a1011eeec9861e458cb4491ddc7d53b4cc70fdd1ad2749b4cc70fdd1ad0d57b4cc70fdd1ad272bb4cc70fdd1ad5678b4cc70fdd1ad0e8cb4cc70fdd1ade03692e75f25cf05e318c52f5ce83cdb755a3772fa536a31f4fd5966b8fee8d63b257466f847d103dac347c0450af5beef3576350ca81fa4fc6f5a66b8fee8d64a8a5a66b8fee8d6012e5a66b8fee8d640905a66b8fee8d6c4565a66b8fee8d6472e5a66b8fee8d6722e5a66b8fee8d6252e5a66b8fee8d60e2e5a66b8fee8d6fc2d5a66b8fee8d6cb515a66b8fee8d6222e5a66b8fee8d67f4587f16ccde0b26053938caba89f03d956d600ec493f1d46b8d4eccc36138f2f1a8a69677843296168b4cc70fdd1adf466b4cc70fdd1ad0b61b4cc70fdd1ada54ab4cc70fdd1ad2e49b4cc70fdd1ad5154b4cc70fdd1adce725a66b8fee8d6624e5a66b8fee8d66c2e5a66b8fee8d68f2e5a66b8fee8d64b2e5a66b8fee8d6782e5a66b8fee8d6dd595a66b8fee8d61e875a66b8fee8d6579c5a66b8fee8d605805a66b8fee8d6de2d5a66b8fee8d6ccb8a85e920a063a4653518e44fda82c47fd830a9bba23b6152d7a441af9ade54a3a60cc0029b40f6acdb040dcdd35f52d4db4cc70fdd1ad994fb4cc70fdd1ad694eb4cc70fdd1ada364b4cc70fdd1ad7900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bffb2a871eed50a77c123620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf610000000000000078c3a17c6656b1cd6276106fdf0a441be883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a278f4a4e23052bb200b500000000000000553000000000000c5880000000000006a300000000000006e300000000000006730000000000000778000000000000034580000000000004d910000000000008b300000000000006b30000000000000bf4f000000000000295200000000000057300000000000005f300000000000000230000000000000a14e0000000000004d300000000000005679000000000000cd6b00000000000092300000000000001d600000000000004430000000000000fa510000000000006630000000000000996d0000000000004c30000000000000626b0000000000007e300000000000008a300000000000005b3000000000000093300000000000006f820000000000002c670000000000005930000000000000095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be261f22299130bdfa6898cd5f56101a659e0f5109033abac8a208e4f87d3c1e615fc934fb1e55c88a90c0752e54aeeb1268a4870c7aa7a2f0c636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c4f650000000000001f610000000000008c800000000000006f60000000000000505b0000000000008230000000000000cc5a00000000000089300000000000005a3000000000000040770000000000004f300000000000008c30000000000000b78c000000000000633000000000000088300000000000004b300000000000004a90000000000000733000000000000072300000000000009a8900000000000048300000000000003300000000000000736b0000000000004d520000000000008c5f0000000000004a300000000000008130000000000000384f000000000000aa60000000000000e030000000000000e9300000000000001ef6010000000000501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b239bb4ef8d90b1d63f0d2ef1eba71a7d1590bdf922b596da4b3ba7a8614382ab84630000000000000554f000000000000ee760000000000008f30000000000000ea30000000000000d430000000000000fc30000000000000c83000000000000026710000000000005230000000000000ed81000000000000013000000000000016600000000000007f4f000000000000b83cc155b91b2baaa9909a602ad403dce8c68ab08f1f585081e78c3515edc0e4ebbb38e01ff5d963b3b8012cc0f30b2969000000000000008368831d6fe32b82a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000068300000000000006f30000000000000410c18efaa86167a99a38415ee262c40121ee189012c956d5981c1603bdff75cfdf98102dce72853994e69eb8860b12b9677d9c11350cad7ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb9747400000000000000a667da33a5d504e71f750000000000003057000000000000da30000000000000895b0000000000007d30000000000000d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a831000000000000000752000000000000b9520000000000009c670000000000001f67000000000000855f000000000000165900000000000085725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261998fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75c174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a34055758000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd6972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b3000000000000069300000000000003854000000000000ec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a523b6d000000000000ce6b000000000000e565000000000000084e0000000000002b590000000000003b75000000000000cf50000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e0000000000007282000000000000b4ff29a4e2bb3adf822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e735400000000000043530000000000007d69000000000000f8ac0c926be715066549f2d297b8381b0835bfa30152f11c6594d1078982bf298ec004f90346142ae51ebdd67a5e122befb7c9130833193202debd85926ab43203073086a0efd436ebb0d68fce296c3c27dc9a03adb6b4503d19d37b74af8b5af55f8bea3ed0eb5aeda09c2bdf050f5fc8d7cbde5631567395003b818b141f81fce2f599877ab885593c75599455b79694311b73dfb63d9b30bd735c65c5f9ab455560443ef619b13069d92efa118ab229e58bb93fd99cb27a28084c95bd88b95126909cf8e781c0d7c881d36690c7c6851851f8b32f37c833b291a08a5057cc4236e1b84ca207ea8e1e70c136a157f06100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000e78cb4728bfeb974740000000000000068a4870c7aa7a2f039bb4ef8d90b1d6381e78c3515edc0e48a364b2258cc7b4787e78c3515edc0e4f8d7b632fbd39e5d501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab86276106fdf0a441b261f22299130bdfa23d04b316ec70d9a07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000073300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b300000000000005930000000000000c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b30000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc30000000000000e930000000000000895b00000000000063300000000000007f4f0000000000005b300000000000009330000000000000b78c000000000000683000000000000069300000000000006f30000000000000704689380ad8f5bf01000088a52bd3bf000000000000f0bf0000000000000000b1133b31fd010ec0f931b9b4c5010ec0425037388e010ec08a6eb5bb56010ec0d28c333f1f010ec01babb1c2e7000ec063c92f46b0000ec0a1b2c36cf0ff0dc037d069c392fa0dc0cced0f1a35f50dc0610bb670d7ef0dc0f6285cc779ea0dc08b46021e1ce50dc02064a874bedf0dc01f85ebb17bd60dc0898888b84abe0dc0f28b25bf19a60dc05c8fc2c5e88d0dc0c6925fccb7750dc03096fcd2865d0dc0999999d955450dc05555555165330dc0aaaaaa52592f0dc0000000544d2b0dc05555555541270dc0abaaaa5635230dc000000058291f0dc0565555591d1b0dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc03a6da0bb13170dc0c74b3789db130dc0542ace56a3100dc0e00865246b0d0dc06de7fbf1320a0dc0f9c592bffa060dc086a4298dc2030dc0e4a59b18c7f60cc01620f750d4e30cc0489a5289e1d00cc07b14aec1eebd0cc0ad8e09fafbaa0cc0e008653209980cc01283c06a16850cc0efeeeed84c680cc0499224bdc3470cc0a3355aa13a270cc0fed88f85b1060cc0587cc56928e60bc0b21ffb4d9fc50bc00cc3303216a50bc0054ee0447a980bc03fe9931605900bc0788447e88f870bc0b21ffbb91a7f0bc0ecbaae8ba5760bc02556625d306e0bc05ff1152fbb650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc0277dd2ec70640bc0711cc7c7f14f0bc0bbbbbba2723b0bc0065bb07df3260bc050faa45874120bc099999933f5fd0ac0e4388e0e76e90ac01a0ca17525d70ac0d7a370c877d20ac0943b401bcacd0ac051d30f6e1cc90ac00e6bdfc06ec40ac0cb02af13c1bf0ac0889a7e6613bb0ac0e3060503f6b20ac09f585cd00ba00ac05baab39d218d0ac017fc0a6b377a0ac0d34d62384d670ac08f9fb90563540ac04bf110d378410ac0ec51b8be20340ac040355e4a5e310ac0941804d69b2e0ac0e8fba961d92b0ac03cdf4fed16290ac08fc2f57854260ac0e3a59b0492230ac0aa34e4248ee609c0af47e14ad76109c0b25ade7020dd08c0b76ddb96695808c0bc80d8bcb2d307c0bf93d5e2fb4e07c0c4a6d20845ca06c0fae8e4a3898a06c08661188eda8206c013da4b782b7b06c0a0527f627c7306c02dcbb24ccd6b06c0ba43e6361e6406c047bc19216f5c06c002b3b8f4b04506c0d88deec9052706c0ad68249f5a0806c082435a74afe905c0571e904904cb05c02cf9c51e59ac05c002d4fbf3ad8d05c054e3a5ebee8405c0a01a2f91298305c0ec51b836648105c0378941dc9e7f05c083c0ca81d97d05c0cff75327147c05c01b2fddcc4e7a05c0d10bbdc36e7505c0ea546d940f7005c0039e1d65b06a05c01ce7cd35516505c035307e06f25f05c04e792ed7925a05c067c2dea7335505c03c24aa2ab04505c085ebd1f3cf3505c0ceb2f9bcef2505c0177a21860f1605c06141494f2f0605c0aa0871184ff604c0a93286902fe604c03f112042b9d204c0d5efb9f342bf04c06bce53a5ccab04c001aded56569804c0968b8708e08404c02c6a21ba697104c0b2d7971f555f04c0ec8cca4ae25304c02642fd756f4804c060f72fa1fc3c04c09aac62cc893104c0d46195f7162604c00f17c822a41a04c02be91e9c941004c0178794c2290a04c004250ae9be0304c0f1c27f0f54fd03c0de60f535e9f603c0cbfe6a5c7ef003c0b89ce08213ea03c0c85bda65c6df03c0e496c34e1ecf03c000d2ac3776be03c01d0d9620cead03c039487f09269d03c0558368f27d8c03c072be51dbd57b03c0b16c28fe306b03c0e03aeb958f5a03c00f09ae2dee4903c03ed770c54c3903c06da5335dab2803c09c73f6f4091803c0ca41b98c680703c0bf5176db1eff02c022906bbab8fc02c085ce609952fa02c0e80c5678ecf702c04b4b4b5786f502c0ae89403620f302c011c83515baf002c0087550b931ec02c026fabb8fb3e602c0457f276635e102c06404933cb7db02c08289fe1239d602c0a10e6ae9bad002c0c093d5bf3ccb02c03a52e44beab502c0f98e6bb9769c02c0b9cbf226038302c078087a948f6902c0374501021c5002c0f781886fa83602c0b6be0fdd341d02c04efd9e37a11702c06c28afa3581402c08953bf0f101102c0a77ecf7bc70d02c0c5a9dfe77e0a02c0e2d4ef53360702c0000000c0ed0302c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0727b2040022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f5cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000727b2040727b2040727b2040000000000000000000000000e6a0443f5cff9f3f0000000000000000727b2040727b2040727b204000000000e6a0443f00000000000000005cff9f3f00000000727b204000000000727b204000000000727b204000000000727b20405cff9f3f5cff9f3f5cff9f3f0000000000000000727b2040e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f00000000000000000000000000000000000000005cff9f3f000000005cff9f3fe6a0443f00000000727b20405cff9f3f00000000727b20405cff9f3f5cff9f3f00000000e6a0443fe6a0443f000000005cff9f3fe6a0443f000000000000000000000000e6a0443fe6a0443f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443f000000005cff9f3f0000000000000000e6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443f0000000000000000e6a0443f00000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f0000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443fe6a0443fe6a0443fe6a0443f00000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443f00000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000fc7f7ec0fc7f7ec0cdccccbecdccccbe484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0cdccccbecdccccbe484e98c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c06c47f8bf4a30a8bfbc11cabf4a30a8bf84a720c084a720c084a720c06c47f8bfbc11cabf84a720c084a720c0c56c8dbfc56c8dbf740528bf84a720c06c47f8bf84a720c084a720c06c47f8bf84a720c04a30a8bf84a720c0c56c8dbf84a720c01d9a6ebf84a720c00be348bf6c47f8bf84a720c084a720c06c47f8bf6c47f8bfc56c8dbf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf6c47f8bf6c47f8bfbc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c0bc11cabf84a720c084a720c04a30a8bf6c47f8bf84a720c06c47f8bf6c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0c56c8dbf84a720c06c47f8bfc56c8dbf84a720c06c47f8bf84a720c04a30a8bf6c47f8bfbc11cabfbc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf84a720c0c56c8dbf4a30a8bf6c47f8bf84a720c0bc11cabf6c47f8bf6c47f8bfbc11cabf1d9a6ebf84a720c084a720c084a720c0bc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c04a30a8bf6c47f8bfbc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c02cf40040b2502d406058e53f2cf400408e5d1340b2502d40b2502d40b2502d408e5d1340b2502d40b2502d402cf40040b2502d408e5d13408e5d1340b2502d408e5d1340b2502d40b2502d408e5d1340b2502d40b2502d408e5d1340346c803fb2502d401002ce3f2cf400402cf40040c81b9a3f4c2fa93f549f8c3f4c2fa93f9c1b433fb2502d408e5d13408e5d13408e5d13406058e53fb2502d402cf400404c2fa93fb2502d404c2fa93fb2502d408e5d1340b2502d40549f8c3fc81b9a3fb2502d402cf400408e5d13408e5d13408e5d1340b2502d40b2502d40b2502d40b2502d406058e53f2cf400408e5d13402cf40040b2502d40b2502d40b2502d40b2502d40ce71f515914fc5a2cdd065bb716483beb0f0b1c6edca4796204dc00d643d66669b4173e3edb73554aa447d918e257b8742b96dcd85618901cf86d2b947a966af3a291ac7b707728e890b470023848f268fe90a145fc77dfb6025f1be1bcf4e34ce71becffcfa8483985724627985e5be396b099485d12e796c36f7a77bec891dce33b91570a5c58398726862902f33beefe4b135f75170d86c87b10dae5c89438f7c774b8b28ce8319b30e9e2db181309ae53856d3ae47d86cc71a20e4b489ed2f7155e349b772fa48cf2aecba369087362b6ef702875760ac4372685c024e25742400b0d25f91beb8928d460264d734029643ca853b4722211a642764c89ead0ea57d8dec0dc4c80ad4105fc16a858597b9a02e2f23afd4a4ee4a961e936224bdc07897bb0a830815e839f5152db22cecf96e060243da47fe5edd532399093ebcbad6e49a6eee9a1e92eaf49576e2731ad388e6cf9ad5b89eeaf5e1138328757227ff79ffe113bb99d4792bf8d7239def5b7ad4835f0813a2b1c0afc03dcf70e24d3094ff427701619341349f2bae40b3fc79aa114ae42431e4e82616d29dbb31f1770c955f91278cd12963e976adc2d5966bde65e360136bf41a6ce64d24a2215bb5d53d8e664d4188a7f59440f7fc1629f661dbeb871d9a15a42b650f003e4651e8e98a8ed013c65cdc33b1f8e69112acb37dc1719d57ef23ed0d9a9ed94508a44fa9f2861e0acff8aacfce4bb1cfeeb4e97f719331d3ce6a4e729a4c4db575fd8424d29ca613e8b547238ff89cb5eeb2f3aa96acffb8b523ad329a9eb1bd068fe25cdbb6a61328d9aa2a539f3540ee456da82f5d3c7f4e16d5b89a9e90eebc72b226e19cf7a3d1751a24b90cd852eece2bc29646e06cdcf68ca1ea7e880cb6d9e8e98a9475f4c6ccaa36b90ceb52a7ceb32c60b63140a316960dca447a247551f1616306d07232ccaacfee2bddb5ee465268969302b80f165e269cddefdfdf51cb090ea012a37e8bdc9cc8d143c5ee0499d97193766ca0f65e7cb2b74a24e0bee64d4ea32f0a1041aacfce4b00f2cf5099c241cd312954049ce59a4c81b71551fb5a9b47ad13484ff6c7b9946727ee536da871eb99e32541ed7cb26746eee8e39dc4bc84431332323b3387f87dcf36906da8fadcef64d8415ee29a9ed8bd08888478c8d579cd32dc2630ce4bd310eedd99717113662cd57847bedc730ac61cc42f98063658134888aa23b9e3ba52eece97aa964345df59d2d39d9a5f6ae60b51afe1d9d043cd2f0f55b8ce4b5140eece8fd971ec217bd0aeada3939eb1bd4aa45bdee6140f13c632aac741c85f8640b91c00859df58a561d5e9863f3469a
4	0	\\x60040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b3330305d2c22646174615f6f666673657473223a5b302c323430305d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3239375d2c22646174615f6f666673657473223a5b323430302c343737365d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b343737362c393038305d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b393038302c393332305d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b393332302c393834305d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b393834302c393836345d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b393836342c393838385d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b393838382c31313439365d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b3330305d2c22646174615f6f666673657473223a5b31313439362c31323639365d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b31323639362c31343834385d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b335d2c22646174615f6f666673657473223a5b31343834382c31343836305d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b31343836302c31343936345d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3239375d2c22646174615f6f666673657473223a5b31343936342c31363135325d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b31363135322c31363431325d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b33302c33325d2c22646174615f6f666673657473223a5b31363431322c31373337325d7d7d206100000000000000994e69eb8860b12b9677d9c11350cad72c00000000000000dd1fe7e23a154b96b1d50d54c5c713bfee55f953c64a1e2286e78c3515edc0e490c0752e54aeeb1224dbfe95e8987211b355f7278cfebf556900000000000000e78cb4728bfeb97427000000000000007400000000000000a667da33a5d504e72e000000000000004ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b2a9c937b443a963611ed0b1504dbce2520963da8823f644cab0344ce5bd12e9358227a679057587e094a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419be30a800a9a9ebc0742ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e89872110bbe5697818696d3ac5639920d41f5d74f4e69eb8860b12bd71bd4680308769221ef0fa8fdf927031d39722cdbd064576852d92f26c3215f43cb7e68001d96a40d9bb1cf1974a04d34c8f8a03cbb5231931fe7e23a154b96031e1eaefc9ddc0865c08d9fafaec16d76d50d54c5c713bf5ffb8d18fe0420d0f772c5284480f064776d15f1bc92f539290b6647526aa0238cbb7b9a3958fdd1698a062deba5a3af4c53bd4c994eed5e20ef0fa8fdf927035a0f5109033abac82ac8f8a03cbb52318d6eba93b9dd28f5f599c28b066896b977b6b3f1566a2c4cb7800aafc2077131e3531923104eac56f30a641b181e4257618aec88ec4e7432490ebcad312c6c11a38cb4728bfeb97411767dd4d63f563dbdd7cea356d474b8a225ed6aad143a58f61c472731f586e89996b681ba0ebee1985b84249d5a3d1a68a4870c7aa7a2f039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3feba4ef8d90b1d63b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07046e61800855cf2dc5ca79cbe800a1edf8ff9ac5df97d27755b14d31c44e20dd991e385979029497a656207c612f1ce303ebca73197e18b7826eb3e5c8ded017c3e02d28e08930a27edf39a5e3e0057c55e240fe34c27508a1bfab9a9313e1a539067444a0a0ef3ce34868eeeb60c11489f0d62148ac802ca5fee5aa17134a8ac5e648d0f9edd7471bef0fa8fdf92703c9fa26a5d8325c0e5617dcc986bd85c2165b7516cfc88a556d15f60e269808650673c5284480f06442ab07650ea8a4bbe3576ee79fd602e60e39780250988c4dbe3b9ff4d005c29733c8033eeb8d57fb7f56b20a04f7ae86cd56c944a38bcf2a6363ef252a67cedd8a364b2258cc7b47b8983d466e1b4e84987f770a737ae86dce2e7c7da9ecd1bdcbebb715e4ebfd480e65d337d9e32be3b3fee5aa17134a8ab0e18027170007c2390ebcad312c6c11b3f98102dce72853aab9ba20865cb4bbb4fee5aa17134a8a1cd2aa24fde6e43a764ed6fa78b3b4d61b8885219d40cf1587e78c3515edc0e484aef64c04893eeda8ec6480e503cfb9194cae2183411b9367cf07cc52c824fdf8d7b632fbd39e5d52e7945f45b0b13b92df39a5e3e0057c44f1562a31192949937b5a4d192b8ee96f1419b2e5278b4e6c43a332f1d83ddcca61eeacb61cdc2af8dc86f3cb686a2e391c84b372341c12f0e5aba5ba08f184f909c7021b5551a0f119d3aa0c65a01c8963144b8579c0a35098dbb69174d383beba692056c131f05657e69e020b79550c6c2262af3fa74b0738cd89de85319c67016f5fc3dada4a6263ef252a67ceddfd8f17a253dfe8f8501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab80b1b6bc9a3e95304245713a8b4014b5296b8229e22a230aa20c8f8a03cbb5231440eac6606ef860de17bc585a29acfdf6a63ef252a67ceddb826920daa5f6d13afd0cc2d468a92eebdd4d7ecf21b427ba85b84249d5a3d1a818fa96efbf1d64d28eba0194aa23856c072e8c03f01055405a3fc4b5a50dfe711ef0fa8fdf9270344a6bbfcb12a78482ed51bf23e5cd96a9b1da8c4e1ff22b45d0afda7f24b7e95508304b7da5bc1e561c08d9fafaec16d339ef7667d8acaf56276106fdf0a441b80f46786ab8308c882af32e3b1b08e7e02ee67423b388f179d2b7d626b2ac61cf593a4bc5a57b9b9261f22299130bdfac426bcb5cf76a267eb1e22299130bdfa333a17cfd71b98126e273040bbf6a3a2a85c767b5fb709743b444320f6348acf23d04b316ec70d9ade81de71c2888d8a015660a5436dad9c9ced88c2dfc8b8ce30db8362012e8d43ea0a96ffe67b64bc9b5b84249d5a3d1adbe7ed72f6380b03e53ac2854e794e75044cae2183411b93c1d7cea356d474b87763ef252a67cedd07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681de69482a10bcdf1e05a3427b9b6313a21c68d4a92189828d273300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b3000000000000059300000000000008d1862c1efea4a5f162838c409046de6c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b3000000000000006b3f2aec647ed70823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2ba355ee9d2ab1204665652a385b191c68332cbcb72925a95de930000000000000895b00000000000063300000000000002e370ec7231d8f6d7f4f000000000000d73e13319ada469644b3f2aec647ed70362f3d2e80c1240fb452eef20bdbb9ba5b300000000000009330000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c00000000000068300000000000006930000000000000bb8c413f1c58f1396f30000000000000ad1640224ea1159c83830a0f62adad40bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c6ba17f21ff063246432f595581c836ccdc5a1dce6177a940aba9ad5e639184108067c8c6e2d9e3794b9ef662a7237898d498baccb2effa631af90d3329fcba8431bcafaf8f526c521b6f1ea20807ff9f6435cee03624de35a17cebdd6dde83bcf08825d57cdba37df4c30d2db7987d4256db4e315ebe308d6ace1b87eec3ce43d8f16e7bc210af2731edb2155a4e76a5c4480e3329fcba84be4b0e3329fcba847e810e3329fcba8423290e3329fcba8427290e3329fcba8420290e3329fcba8430790e3329fcba84ed500e3329fcba84068a0e3329fcba8444290e3329fcba8424290e3329fcba8478480e3329fcba84e24a0e3329fcba8410290e3329fcba8418290e3329fcba84bb280e3329fcba845a470e3329fcba8406290e3329fcba840f720e3329fcba8486640e3329fcba844b290e3329fcba84d6580e3329fcba84fd280e3329fcba84b34a0e3329fcba841f290e3329fcba8452660e3329fcba8405290e3329fcba841b640e3329fcba8437290e3329fcba8443290e3329fcba8414290e3329fcba844c290e3329fcba84287b0e3329fcba84e55f0e3329fcba8412290e3329fcba842f4fb57e254ba8a92983ddc3c242a2fca0f1ee9d581ca6a7994d4da05182b3e72f82e46e7f0c846049cbfffddec4df479c4d88a0d08dab6c4c1ad6f5012e8fa841cbfffddec4df478e93812cc70dec121ed36aff6bd1700bc40a05d673378c76b3ec0af7a116fbf6c80398c5ee39f00e031b9bafab121d44d7d0c12036c5e56c85c4e8c78f529a38ace2400286ea9292b6bb29fbc4abbdc08e9f3bd9eaa4749eade2400286ea9292ec319007364a3674f9653e99dc7e725c5d1587777d6272ca085e0e3329fcba84d8590e3329fcba8445790e3329fcba8428590e3329fcba8409540e3329fcba843b290e3329fcba8485530e3329fcba8442290e3329fcba8413290e3329fcba84f96f0e3329fcba8408290e3329fcba8445290e3329fcba8470850e3329fcba841c290e3329fcba8441290e3329fcba8404290e3329fcba8403890e3329fcba842c290e3329fcba842b290e3329fcba8453820e3329fcba8401290e3329fcba84ecf80d3329fcba842c640e3329fcba84064b0e3329fcba8445580e3329fcba8403290e3329fcba843a290e3329fcba845e4ab4cc70fdd1ad992bb4cc70fdd1ad722bb4cc70fdd1add05bb4cc70fdd1ad752bb4cc70fdd1ad8c2bb4cc70fdd1ad062cb4cc70fdd1ad0f2cb4cc70fdd1ad912bb4cc70fdd1ad902bb4cc70fdd1adb02bb4cc70fdd1ada42bb4cc70fdd1ad7f2bb4cc70fdd1ad44f1b5cc70fdd1ad091479fccce50e89c1ea2185b4ddfd64e3e70cc1251bc438d5d9518b6de436e5d6564d21cc758e37f2b35c2b0308d8e73fe09a683ee97b69a9cbfd51e36d62561204edc5545528296cb388b93d34e53cff280e3329fcba840e480e3329fcba84a76f0e3329fcba8448290e3329fcba84a3290e3329fcba848d290e3329fcba84b5290e3329fcba8481290e3329fcba844c6cb4cc70fdd1ad782bb4cc70fdd1ad852bb4cc70fdd1adae2bb4cc70fdd1ad6c2bb4cc70fdd1ad137db4cc70fdd1ad6a2bb4cc70fdd1ad7d2bb4cc70fdd1ad272bb4cc70fdd1ad3c5bb4cc70fdd1ada54ab4cc70fdd1ad6e2bb4cc70fdd1ad812bb4cc70fdd1adb92bb4cc70fdd1ad282bb4cc70fdd1adde3775222a19fd57cf8b4e2d9bd1d5890ec23e7d001d2afea7e2400286ea929211b7ecac90f2ab11d9b3b5f830f1ddd68ffbb3cc70fdd1ada96337eadfe0fd2fca85b4cc70fdd1ad3364b4cc70fdd1ad4054b4cc70fdd1ad742bb4cc70fdd1ade84eb4cc70fdd1ad297bb4cc70fdd1ad1e62b4cc70fdd1ad8e2bb4cc70fdd1ad952bb4cc70fdd1adfa042622d482d1fe529c92481723e7c4cb16efbc2a2850f2127acf9364dbb2e1b6f28f3505e4e3d7f4fd5966b8fee8d62c4cc351415f9a0229753328cc4eb3ae701d4149f313346d44d367ba7dc6fc95815353ba7e4907f919e5e69bcdeba9bb23becf940cadd4e9b7d858fca0975be84653518e44fda82cfcfd5966b8fee8d67a8a0ed943fda24b07fe5966b8fee8d63965349a5dd4edbd4570b4cc70fdd1ad5652b4cc70fdd1ad002cb4cc70fdd1ad8d2bb4cc70fdd1adaf56b4cc70fdd1ad892bb4cc70fdd1ada32bb4cc70fdd1ad8b5c227eae757b28ab050b29f73aba40bdb719def4f9513480b11860f09d15d439782db489f3c4c0058925d57cdba37d7518463747b2fd4d5b94a72058898c2d57fbb3cc70fdd1ad5262b4cc70fdd1ad2d4db4cc70fdd1ada82bb4cc70fdd1addf4db4cc70fdd1adc262b4cc70fdd1ad4562b4cc70fdd1adab5ab4cc70fdd1ad3c54b4cc70fdd1adb22bb4cc70fdd1adab6d0fc8021a4afc37d64ac23b279848afb30c90a157dbdffd17a793259fe893041627ca813f334748e63262449091e19b8b8188b40ffca2a085c2a5b4fa74f92df90d3329fcba84c0c6a5f67738fa6863294de557e52908e391773a1690ed59908be0d26cc66469e860fac1dce79f1e3ae09a683ee97b69b1d0c46524d059e26d662324e68eb0bef3e9e02fe09a55f437f27a280f52530be38f059faebe42fc9afbb3cc70fdd1ad339d2d78e7e8c801904bb0575d57790ae10baa787082bf313d47b638a8b82af7d501ed07ba1cd7a0cf01ed07ba1cd7a0191c9ff26c4806b310510e3329fcba84ba460e3329fcba84a0540e3329fcba84ba280e3329fcba84e9750e3329fcba84a1890e3329fcba847334ec4d1824b8dc76161f9614e725b2085891d8b252530887fbb3cc70fdd1adce22ceccb046bada6dc1a126fe08de958233d09bc4a6087b8f6db4cc70fdd1addd87b4cc70fdd1ad942bb4cc70fdd1add38db4cc70fdd1ad5754b4cc70fdd1adda2bb4cc70fdd1ad052cb4cc70fdd1adb82bb4cc70fdd1ada12bb4cc70fdd1ad8f2bb4cc70fdd1ad5e4fb4cc70fdd1adb52bb4cc70fdd1ad1243e15725ccc989f350edf263a788da6c543067a44828f4d9b52e538535fc65c217e4cf1f772c00f4650e3329fcba8487640e3329fcba849e5e0e3329fcba8438480e3329fcba84c1460e3329fcba84e4510e3329fcba846170b4cc70fdd1adf54bb4cc70fdd1adff2bb4cc70fdd1ad222cb4cc70fdd1adde2bb4cc70fdd1ad0b2cb4cc70fdd1ad7057b4cc70fdd1adb184b4cc70fdd1adea99b4cc70fdd1ad987db4cc70fdd1ad712bb4cc70fdd1ad5fb602c54a09ef10d950abf4fcfb9103dafadd7053b90c8da82ad4aad2f796bcdd37ba32b9279de6fdca0aa794dc1eccc04a0e3329fcba842c4d0e3329fcba84fc4b0e3329fcba8436620e3329fcba847900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bffb2a871eed50a77c123620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf610000000000000078c3a17c6656b1cd6276106fdf0a441be883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a278f4a4e23052bb200b500000000000000553000000000000c5880000000000006a300000000000006e300000000000006730000000000000778000000000000034580000000000004d910000000000008b300000000000006b30000000000000bf4f000000000000295200000000000057300000000000005f300000000000000230000000000000a14e0000000000004d300000000000005679000000000000cd6b00000000000092300000000000001d600000000000004430000000000000fa510000000000006630000000000000996d0000000000004c30000000000000626b0000000000007e300000000000008a300000000000005b3000000000000093300000000000006f820000000000002c670000000000005930000000000000095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be261f22299130bdfa6898cd5f56101a659e0f5109033abac8a208e4f87d3c1e615fc934fb1e55c88a90c0752e54aeeb1268a4870c7aa7a2f0c636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c4f650000000000001f610000000000008c800000000000006f60000000000000505b0000000000008230000000000000cc5a00000000000089300000000000005a3000000000000040770000000000004f300000000000008c30000000000000b78c000000000000633000000000000088300000000000004b300000000000004a90000000000000733000000000000072300000000000009a8900000000000048300000000000003300000000000000736b0000000000004d520000000000008c5f0000000000004a300000000000008130000000000000384f000000000000aa60000000000000e030000000000000e9300000000000001ef6010000000000501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b239bb4ef8d90b1d63f0d2ef1eba71a7d1590bdf922b596da4b3ba7a8614382ab84630000000000000554f000000000000ee760000000000008f30000000000000ea30000000000000d430000000000000fc30000000000000c83000000000000026710000000000005230000000000000ed81000000000000013000000000000016600000000000007f4f000000000000b83cc155b91b2baaa9909a602ad403dce8c68ab08f1f585081e78c3515edc0e4ebbb38e01ff5d963b3b8012cc0f30b2969000000000000008368831d6fe32b82a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000068300000000000006f30000000000000410c18efaa86167a99a38415ee262c40121ee189012c956d5981c1603bdff75cfdf98102dce72853994e69eb8860b12b9677d9c11350cad7ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb9747400000000000000a667da33a5d504e71f750000000000003057000000000000da30000000000000895b0000000000007d30000000000000d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a831000000000000000752000000000000b9520000000000009c670000000000001f67000000000000855f000000000000165900000000000085725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261998fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75c174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a34055758000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd6972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b3000000000000069300000000000003854000000000000ec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a523b6d000000000000ce6b000000000000e565000000000000084e0000000000002b590000000000003b75000000000000cf50000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e0000000000007282000000000000b4ff29a4e2bb3adf822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e735400000000000043530000000000007d69000000000000f8ac0c926be715066549f2d297b8381b0835bfa30152f11c6594d1078982bf298ec004f90346142ae51ebdd67a5e122befb7c9130833193202debd85926ab43203073086a0efd436ebb0d68fce296c3c27dc9a03adb6b4503d19d37b74af8b5af55f8bea3ed0eb5aeda09c2bdf050f5fc8d7cbde5631567395003b818b141f81fce2f599877ab885593c75599455b79694311b73dfb63d9b30bd735c65c5f9ab455560443ef619b13069d92efa118ab229e58bb93fd99cb27a28084c95bd88b95126909cf8e781c0d7c881d36690c7c6851851f8b32f37c833b291a08a5057cc4236e1b84ca207ea8e1e70c136a157f06100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000e78cb4728bfeb974740000000000000068a4870c7aa7a2f039bb4ef8d90b1d6381e78c3515edc0e48a364b2258cc7b4787e78c3515edc0e4f8d7b632fbd39e5d501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab86276106fdf0a441b261f22299130bdfa23d04b316ec70d9a07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000073300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b300000000000005930000000000000c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b30000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc30000000000000e930000000000000895b00000000000063300000000000007f4f0000000000005b300000000000009330000000000000b78c000000000000683000000000000069300000000000006f30000000000000028c893a714300c0249ec326739df33fb08e9fc0e8d2e93f01000088a52bd3bf000000000000f0bf0000000000000000000000c0d24b0fc0d4063acd701b0fc0a70d74da0eeb0ec07b14aee7acba0ec04f1be8f44a8a0ec022222202e9590ec0f6285c0f87290ec0bf58f2dd33fc0dc0db40a78d60e90dc0f6285c3d8dd60dc0111111edb9c30dc02cf9c59ce6b00dc048e17a4c139e0dc063c92ffc3f8b0dc04b7eb190357b0dc0999999e7d7750dc0e8b4813e7a700dc036d069951c6b0dc085eb51ecbe650dc0d4063a4361600dc02222229a035b0dc0a4703d6e7f540dc026bf58ca6c4b0dc0a70d74265a420dc0295c8f8247390dc0abaaaade34300dc02df9c53a22270dc0ae47e1960f1e0dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc03a6da0bb13170dc0c74b3789db130dc0542ace56a3100dc0e00865246b0d0dc06de7fbf1320a0dc0f9c592bffa060dc086a4298dc2030dc09cc420a967010dc0a245360394ff0cc0a8c64b5dc0fd0cc0ae4761b7ecfb0cc0b4c8761119fa0cc0ba498c6b45f80cc0c1caa1c571f60cc08fc275bc03e10cc0000000ef1dc40cc0713d8a2138a70cc0e17a1454528a0cc052b89e866c6d0cc0c3f528b986500cc03333b3eba0330cc08888886877160cc0d8822dca3ff90bc0287dd22b08dc0bc07777778dd0be0bc0c7711cef98a10bc0166cc15061840bc0666666b229670bc04ffaa49610520bc099999971913d0bc0e3388e4c12290bc02dd8822793140bc07777770214000bc0c1166cdd94eb0ac00643685ba1d70ac0c3da37aef3d20ac08072070146ce0ac03d0ad75398c90ac0faa1a6a6eac40ac0b73976f93cc00ac074d1454c8fbb0ac04307c7edeab40ac0fe581ebb00a20ac0baaa7588168f0ac076fccc552c7c0ac0324e242342690ac0ee9f7bf057560ac0aaf1d2bd6d430ac0078195d369340ac05a643b5fa7310ac0ae47e1eae42e0ac0022b8776222c0ac0560e2d0260290ac0aaf1d28d9d260ac0fed47819db230ac0f88aafc848f409c0fd9dacee916f09c002b1a914dbea08c005c4a63a246608c00ad7a3606de107c00eeaa086b65c07c013fd9dacffd706c06f46bc21558b06c0fcbeef0ba68306c0893723f6f67b06c016b056e0477406c0a3288aca986c06c030a1bdb4e96406c0bd19f19e3a5d06c071324925dd4806c0460d7ffa312a06c01be8b4cf860b06c0f0c2eaa4dbec05c0c69d207a30ce05c09a78564f85af05c070538c24da9005c00e2db2d11d8505c05a643b77588305c0a69bc41c938105c0f2d24dc2cd7f05c03e0ad767087e05c08941600d437c05c0d578e9b27d7a05c041046d06fd7505c05a4d1dd79d7005c07396cda73e6b05c08cdf7d78df6505c0a5282e49806005c0be71de19215b05c0d7ba8eeac15505c04eec449a544705c098b36c63743705c0e17a942c942705c02b42bcf5b31705c07309e4bed30705c0bdd00b88f3f704c00698335113e804c0b66ace853bc204c085ebd1e29a9b04c0546cd53ffa7404c022edd89c594e04c0f16ddcf9b82704c0c0eedf56180104c0e2af268d57dc03c05d5579b8e4d003c0d8facbe371c503c053a01e0fffb903c0ce45713a8cae03c049ebc36519a303c0c4901691a69703c09d8433cd118d03c09cf081f3a68603c09b5cd0193c8003c09ac81e40d17903c09a346d66667303c099a0bb8cfb6c03c0980c0ab3906603c0d6f2c6585c5d03c0f8d9050dd74c03c019c144c1513c03c03ba88375cc2b03c05c8fc229471b03c07e7601dec10a03c0a05d40923cfa02c0e0a6184beeef02c0f5a7d47fcbef02c00ba990b4a8ef02c020aa4ce985ef02c035ab081e63ef02c04bacc45240ef02c060ad80871def02c0bfad9c3b04e702c0c7889fd362d602c0d063a26bc1c502c0d83ea50320b502c0e119a89b7ea402c0eaf4aa33dd9302c0f2cfadcb3b8302c017f329cdb97702c0153a8382d56f02c01381dc37f16702c011c835ed0c6002c00f0f8fa2285802c00d56e857445002c00b9d410d604802c0fa8f1a915f3402c0aff6acfeeb1a02c0645d3f6c780102c01ac4d1d904e801c0cf2a644791ce01c08391f6b41db501c039f88822aa9b01c0eed69a6bcb9301c02992acd7829001c0644dbe433a8d01c09f08d0aff18901c0dac3e11ba98601c0157ff387608301c0503a05f4178001c0115839a1793201c0b91e059147dc00c061e5d080158600c007ac9c70e32f00c05fe5d0c062b3ffbfb07268a0fe06ffbf000000809a5afebf071a753f7f4ea23f7f4ea23f9f18423fe3b6903fd747653f7f4ea23f071a753f873b843f7f4ea23fe3b6903fe3b6903fe3b6903f873b843f873b843f7f4ea23f2e2b103f7f4ea23f7f4ea23f7f4ea23fe3b6903fe3b6903f7f4ea23f7f4ea23fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f873b843f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f7f4ea23f7f4ea23f7f4ea23fd747653fe3b6903f7f4ea23f7f4ea23f7f4ea23fd747653fe3b6903fe3b6903fe3b6903f17f4383f75e7573fd747653f873b843f7f4ea23f7f4ea23f7f4ea23f071a753fd747653f75e7573f873b843f873b843f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f071a753fd747653f873b843fe3b6903fd747653fe3b6903fe3b6903f7f4ea23f071a753fe3b6903fe3b6903f7f4ea23f071a753f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903f7f4ea23f873b843f7f4ea23f7f4ea23f75e7573f071a753fd747653fe3b6903f7f4ea23fe3b6903fe3b6903fe3b6903f7f4ea23f7f4ea23f7f4ea23f7f4ea23f071a753fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903fd747653fe3b6903fe3b6903fe3b6903fe3b6903f75e7573fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903f873b843f873b843f873b843f873b843f071a753f071a753fe3b6903fe3b6903fd747653fe3b6903fe3b6903f873b843fe3b6903fe3b6903f873b843f873b843f873b843f873b843f873b843fe3b6903fe3b6903fe3b6903f071a753fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe3b6903f873b843fe3b6903f873b843f873b843f873b843fe3b6903fe3b6903f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f873b843fe721293fe3b6903f75e7573f071a753f071a753f17f4383f9f18423fd1ae303f9f18423fdfc4153fe3b6903f873b843fe3b6903fd747653f75e7573fe3b6903fe3b6903fd747653fe3b6903f873b843f873b843f873b843fd747653fe3b6903f071a753f9f18423fe3b6903f873b843fe3b6903f9f18423fe3b6903f873b843fe3b6903fd1ae303f17f4383fe3b6903fe3b6903f071a753f873b843f873b843f873b843fe3b6903fe3b6903fe3b6903f071a753f071a753fd747653fe3b6903fe3b6903fe3b6903fd747653fe3b6903f071a753f873b843fe3b6903f873b843f873b843f873b843f071a753f873b843f873b843f873b843f873b843f873b843fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903fe3b6903f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0727b2040022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f5cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000727b2040727b2040727b2040000000000000000000000000e6a0443f5cff9f3f0000000000000000727b2040727b2040727b204000000000e6a0443f00000000000000005cff9f3f00000000727b204000000000727b204000000000727b204000000000727b20405cff9f3f5cff9f3f5cff9f3f0000000000000000727b2040e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f00000000000000000000000000000000000000005cff9f3f000000005cff9f3fe6a0443f00000000727b20405cff9f3f00000000727b20405cff9f3f5cff9f3f00000000e6a0443fe6a0443f000000005cff9f3fe6a0443f000000000000000000000000e6a0443fe6a0443f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443f000000005cff9f3f0000000000000000e6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443f0000000000000000e6a0443f00000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f0000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443fe6a0443fe6a0443fe6a0443f00000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443f00000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000d4d4f2bffc7f7ec0965e7ac0cdccccbecdccccbe484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0cdccccbecdccccbe484e98c01e861cc09f04f0bf1e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc09f04f0bf1e861cc01e861cc0f0cec1bf1e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc09f04f0bf7eed9fbff0cec1bf7eed9fbf1e861cc01e861cc01e861cc09f04f0bff0cec1bf1e861cc01e861cc0f92985bff92985bfdb7f17bf1e861cc09f04f0bf1e861cc01e861cc09f04f0bf1e861cc07eed9fbf1e861cc0f92985bf1e861cc084145ebf1e861cc0725d38bf9f04f0bf1e861cc01e861cc09f04f0bf9f04f0bff92985bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf6c47f8bf6c47f8bfbc11cabf84a720c084a720c084a720c01e861cc01e861cc01e861cc01e861cc09f04f0bf9f04f0bf1e861cc0f0cec1bf1e861cc01e861cc07eed9fbf9f04f0bf1e861cc09f04f0bf9f04f0bf9f04f0bf1e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c0c56c8dbf84a720c06c47f8bfc56c8dbf84a720c06c47f8bf84a720c04a30a8bf6c47f8bfbc11cabfbc11cabf84a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c0bc11cabf84a720c06c47f8bf84a720c0c56c8dbf4a30a8bf6c47f8bf84a720c0bc11cabf6c47f8bf6c47f8bfbc11cabf1d9a6ebf84a720c084a720c084a720c0bc11cabf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf1e861cc01e861cc01e861cc01e861cc01e861cc0948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe948fdcbe84a720c084a720c084a720c04a30a8bf6c47f8bfbc11cabf84a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c01e861cc01e861cc01e861cc09f04f0bf1e861cc09f04f0bf84a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c01e861cc01e861cc01e861cc01e861cc02cf40040b2502d406058e53f2cf400408e5d1340b2502d40b2502d40b2502d408e5d1340b2502d40b2502d402cf40040b2502d408e5d13408e5d1340b2502d408e5d1340b2502d40b2502d408e5d1340b2502d40b2502d408e5d1340346c803fb2502d401002ce3f2cf400402cf40040c81b9a3f4c2fa93f549f8c3f4c2fa93f9c1b433fb2502d408e5d13408e5d13408e5d13406058e53fb2502d402cf400404c2fa93fb2502d404c2fa93fb2502d408e5d1340b2502d40549f8c3fc81b9a3fb2502d402cf400408e5d13408e5d13408e5d1340b2502d40b2502d40b2502d40b2502d406058e53f2cf400408e5d13402cf40040b2502d40b2502d40b2502d40b2502d40ce71f515914fc5a2cdd065bb716483beb0f0b1c6edca4796204dc00d643d66669b4173e3edb73554aa447d918e257b8742b96dcd85618901cf86d2b947a966af3a291ac7b707728e890b470023848f268fe90a145fc77dfb6025f1be1bcf4e34ce71becffcfa8483985724627985e5be396b099485d12e796c36f7a77bec891dce33b91570a5c58398726862902f33beefe4b135f75170d86c87b10dae5c89438f7c774b8b28ce8319b30e9e2db181309ae53856d3ae47d86cc71a20e4b489ed2f7155e349b772fa48cf2aecba369087362b6ef702875760ac4372685c024e25742400b0d25f91beb8928d460264d734029643ca853b4722211a642764c89ead0ea57d8dec0dc4c80ad4105fc16a858597b9a02e2f23afd4a4ee4a961e936224bdc07897bb0a830815e839f5152db22cecf96e060243da47fe5edd532399093ebcbad6e49a6eee9a1e92eaf49576e2731ad388e6cf9ad5b89eeaf5e1138328757227ff79ffe113bb99d4792bf8d7239def5b7ad4835f0813a2b1c0afc03dcf70e24d3094ff427701619341349f2bae40b3fc79aa114ae42431e4e82616d29dbb31f1770c955f91278cd12963e976adc2d5966bde65e360136bf41a6ce64d24a2215bb5d53d8e664d4188a7f59440f7fc1629f661dbeb871d9a15a42b650f003e4651e8e98a8ed013c65cdc33b1f8e69112acb37dc1719d57ef23ed0d9a9ed94508a44fa9f2861e0acff8aacfce4bb1cfeeb4e97f719331d3ce6a4e729a4c4db575fd8424d29ca613e8b547238ff89cb5eeb2f3aa96acffb8b523ad329a9eb1bd068fe25cdbb6a61328d9aa2a539f3540ee456da82f5d3c7f4e16d5b89a9e90eebc72b226e19cf7a3d1751a24b90cd852eece2bc29646e06cdcf68ca1ea7e880cb6d9e8e98a9475f4c6ccaa36b90ceb52a7ceb32c60b63140a316960dca447a247551f1616306d07232ccaacfee2bddb5ee465268969302b80f165e269cddefdfdf51cb090ea012a37e8bdc9cc8d143c5ee0499d97193766ca0f65e7cb2b74a24e0bee64d4ea32f0a1041aacfce4b00f2cf5099c241cd312954049ce59a4c81b71551fb5a9b47ad13484ff6c7b9946727ee536da871eb99e32541ed7cb26746eee8e39dc4bc84431332323b3387f87dcf36906da8fadcef64d8415ee29a9ed8bd08888478c8d579cd32dc2630ce4bd310eedd99717113662cd57847bedc730ac61cc42f98063658134888aa23b9e3ba52eece97aa964345df59d2d39d9a5f6ae60b51afe1d9d043cd2f0f55b8ce4b5140eece8fd971ec217bd0aeada3939eb1bd4aa45bdee6140f13c632aac741c85f8640b91c00859df58a561d5e9863f3469a
5	0	\\x70040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b302c383132385d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b383132382c31303436345d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b31303436342c31343736385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b31343736382c31353030385d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b31353030382c31353532385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b31353532382c31353533365d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b31353533362c31353536305d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b31353536302c31373136385d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b31373136382c32313233325d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b32313233322c32333338345d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b32333338342c32333339325d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b32333339322c32333439365d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b32333439362c32343636345d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b32343636342c32343932345d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b33302c33325d2c22646174615f6f666673657473223a5b32343932342c32353838345d7d7d202020994e69eb8860b12b9677d9c11350cad72c00000000000000ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb974a667da33a5d504e74ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b20963da8823f644cab0344ce5bd12e93594a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419b42ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e8987211ac5639920d41f5d768a4870c7aa7a2f0b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07b2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cd1013d82aa4cf4674c1097196af081e5f377185b502c09cb216b32ccdededfcf4f944f033e67495e8d940e11b5a05cc24519adbc16b7848f3a4a8c91a1e3ec3a72946a6623e122b3946e44f9f6a7cf544f00227453c1e0c77b8983d466e1b4e84e8ddd316f1bc494afa66071512c2d28e987f770a737ae86db83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4c1047b7b4d39af7c8128d333970221270abea1363efb72f359a299637465421a149680e0db0ad3379e80c880c679b43f477184180000d762b4c202d007071f7cd95d175cac5f3e5c5624fae0ea610b12d0cecc7afa445844fdea2561e5e4b294f4f84e220425e207ffee31f59f02da43a25a0b6e1d34d8a8a1bb38e01ff5d96377942b065f56a459b6ad818bbd16d5fbf8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c76242f0d55d2e84eabcbe2328f48748aefa36b1851b05a06de6851a3f8abbaf7383f18c0a1b7abd8e331fbd6f6cb8b7238d2762eb47ea929df0ac2ec9ca0dcfab5be44f70ac31d28a9cc051aa2c2e8f23a789aa4d2778b992dc217f2f1911094a5f9228c6c3deb2f1ec934fb1e55c88aba6fdb763c9900c3846a8acc6b81a0ae11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405ea6caa2021b764abf6ee9b2c647065d5bc990b0e2be552f8a9e81e464371485fa1a6e97601c82bdfe52e89c645c35f4760329468a026a9840c1ba146f0077ff4840ecb6892c91d93f6ae0b2290c335ab8445448c6aeee5a6894ff81b97453798d6f6c65b9e54815d799451d23dc1704e8963144b8579c0a30c019f38176fc9e6972abfe831cf3502b820eb25fc4a340508f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f83859f0ba3c195186d20859a665d2d9cf765b9bc0d6341c8e48ec6f8584d716330eef0391a2548b8b6780382c140f0551dee3ab916252417631e6be93e27583cd865be4b0e4f692f249526566022d6981600e6f816bdb75d3c216c2b4decae8f8cdf113528be142e0e1eefe8dfc1e09b4d4e0435844e87b60aed2ef1eba71a7d1bb04073b9ffb5e508fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f2f3be06ee194d53209665934042ea0cea3143d5e1bc290ef7b4d3459cb1fb3222ee9f72079717ec7585a09431db824ee8501ab3ce8bb71275c34b59cf2af11f94e04df627f5d976f7b1aff11b528ca0e8c82f3f40e2b24c02209b125f4996199d8097a6c956c604db8818d089762e5de54ed242f1b94d65c44a6bbfcb12a7848e71ed42f328e44e4187a60cf859ac235d7a07bf5a17c7ba4f3add50cf9ec6f013909f98e86560db7410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce7285382b8a416ccf8b1303d4aeb2eb7f028ffe62ec9dd2993535fc889b33da69d286acef4fcd3455e497d45e7c45909ad20d2268e5cb034b5342203ed2d67823181e1f90b18efaa86167a50a38415ee262c4080f46786ab8308c80f81c1603bdff75cec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa9982519c69eeb21c1b530ec5f25f5928097316e01d6675b21a957836a90db14c0291f54038fb65ccc426bcb5cf76a267b1472d8bb4cef7db460716b153200aa10c597c9a334b56465a1c3003af795a52eb1e22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a654c52446944eb2cf223f462954aa2bf2bf674167552fce44cf70a52422b0df17d7c5caaa194079b8f3e88e72b476e89af21f3f9c6004299f694c514e38f8a5685a4976a5c8bc413f5ed8930104b935ebe7b3074aa1ba3110ab6c306c28a293a1eec8fe66609691322de81de71c2888d8a4b6659778814965b099618473abcb8658ec3d5bd1ea4a3091998cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20b1d03d8bbd03ddd60b21f07b41187b73ffd1c228f1187c6e6228f615abfe7536887a5fba933eb238de6638050572a992f86e440d1c77d7f04538673cc6279679466d0e84e40e7c60a483ddaa44e2c837e4f860489914f4a2ab1df337d79d5a66d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a8d8df0b85a69e95c06902a5bbadfb923f131b53d9959055f073f420d1509803b0c535d1c68fe545712c347d7b01b879b3e8e8dacf931a03de9e11a2a435ab1c8be003598dacd4b4e2b095e94f53c4e34dbbbe0babcbfd96af435f0d2ae0a7943a91e967692a7d3c98679b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261995ee83ec0147f5b9c561059d6c22fb1e7daf05992327211e9be6cfb72b120b4ee21a20ec7362db87cef37aed48a32af2f0bb50e0d8045ac2cbcb5fd3fb7f9f9783d725bfb911c784e30c4bebe9ca3b8059d1cf3c6b4a116e6e0e1c80ebcf016a64d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd2dd8d11f05d45fea12c4b974f38c8f0007df4a83d6225b7d53ac0b087c814f8e9f8713bdc8aa31c0bd3b4e240a540907b62d464dfecd7981bd61a27c97ee925b2ff14b2af3012339827420fe1d7c37c0995cdd0b4255815ae28e877c70cb44d1a74da431df7b239073540000000000006f820000000000004f3000000000000043530000000000007d690000000000007e300000000000005f30000000000000493bca56d8be8118374301944f5929ed6dcc2e9f188cdc46736a62c1efea4a5f04b6510412faddc5568c413f1c58f1395edf8f7697410a05188ebb76d1fffb64473bca56d8be8118da266c95dc65bab0815162c1efea4a5f86dc45b4c88403027c6d9539e825ad2bbf8c413f1c58f139a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681d26f125767aad900419eb96ef89f18b46eedd769f692e115c701e2fe351ea144e6d52f0a1cc4fd4ed55c8bfa655d7da6af1688a64bbc6314912cd8b59a7d5cb5dc9d4907707ba21c87b1a3e86b78c3ecbf244239308753a8a715aeb12ebafa43e7ecca29d80fcb0eeaf8c4cdc6ac49b4f9b1eca62f25214b25a3427b9b6313a21c68d4a92189828d24a90000000000000893000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f000000000000505b0000000000006b300000000000004a300000000000008130000000000000414057b1388781f08b00bb253276be797aa31cacac2ecbe98d1862c1efea4a5fe5aa211623ec82128f8470a678fc86dbbfaa211623ec82126e1862c1efea4a5fc0a31cacac2ecbe90061c08fa83376a2864b396fb57e83dd4589e49ceedf02f50e78ca4f9334237e6e5b55508836cc42ab5928259107ad5b3214ca40ae67821ceabe46a99215a962db91644137fa9a29931f672b66a802882720cdc27cf7db22bc652a385b191c68e4652a385b191c689dc9cd1b571ec72045731dc9f26ce9a2f5922aac5686cfb2678678cd1e52828f5113fff462dcb99ab02286a56bbc9cfd616f6950f861a9918fb677c0e2aa60812c0cfa8aec1e0272daced69bd79aadd2486b4662232f6698a00f5ccadfbbc113a912b365171ae0a6264c16d1cf68bd4777791e37077c956696b48c5b538bce1e19ab9364b9e8498163a68f6a31dd9f7cdab8a9948040f19c76787b8bf145975c55fb1722698197b00e5fbb05658642695758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d300000000000008b30000000000000f2fdf9dccb21b2d6130940865e375b39053662c1efea4a5f02121b3182fe4d85c4c55356a1c6537cde2e3d2e80c1240f4b09907697410a05f804913cef65d6c0f6d84f41b5a7be96b155ee9d2ab12046652f3d2e80c1240fa72ed79669724b74bc8c413f1c58f1392a2f3d2e80c1240f8594ac40a96482fd06b3f2aec647ed70b7370ec7231d8f6daba2b61496dff14ed23053dba91a64990277a439bdbc02176e7af80fc2ee840d9d0e287db87c0061adfb4815cc2aa2959af653314803a857d1df5f2ad92c0ca5a6d663192ce49dc7593a9f513d093d0633f6cead4ecdb104f61b9b511a34e9c6040091783a36291221186d5e3e57f574d48170fb592620504b469653db1902432dfa0bbcfffc4e764fb462c52fc13988554f000000000000ee76000000000000ea30000000000000d430000000000000c830000000000000fc45189b1098febeb74ea3c59610fea923f10740dfa8fba692a8bcd8188e8283650374ac20abaea9789c1742367113c16093e0117cc6cfc7729c1742367113c1ddaa211623ec82127b370ec7231d8f6dde8c413f1c58f139b7aa211623ec821216380ec7231d8f6d82b15a516c0b88055807f4607b95c36c5c6b9744779a6e256f357669c9e0290240b3f2aec647ed70a355ee9d2ab1204665652a385b191c68e9c04d5cb8a302c77958407c224eff739fd9c1aac632df82b1afc0654517aea1367813782f7873b3f3d0f72ae7d42806a93bd2e3257c5c9e70e8382f8efadb50934132ab9feee00b55a524d35284c69d829eedefb5393973ae935146e181537837d623c616dda48f26c3060206edcf3eb2e11f500de7eb8b1097bb34c08385eb0b1391405113ec521b976fe437795d7bfff2530d2becac251918ec920691e04e332cbcb72925a95d1f750000000000003057000000000000da30000000000000e930000000000000895b0000000000007d3000000000000075b5bd74a38459835ca2242e0addc484de1862c1efea4a5fe7efb25cd46f10226d3510d2b2915067fa3410d2b2915067665a3d2e80c1240fd633fa988414f563ee3e13319ada469673d9a31e7137e9a72e370ec7231d8f6da3ffb8b23174d9de8ee0192f0b92a4a05358903b146047aa3762d964f8c59ae8689f188691df5af7c461d964f8c59ae8e709a3573d316fe42521be5335d692b60f505b79c5574bfd5e1b4fc2ce710fd323d3d9801d473e1931000000000000007f4f000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000151e3ec4e97067ea2381bcd8188e8283a91640224ea1159c33590ec7231d8f6d203bca56d8be811844b3f2aec647ed706f68189b1098febe1fbd94d8d261141bdead528940cfc7bb85a31cacac2ecbe92f6d9539e825ad2b556fdaf550bb41a3ca43f461ad5fb17a1dd8c0c59b13fec8de3d8cd531f315e22b1f01944f5929edf5c28cdb720d1594da91960bbace528bc44c760772a0c951c6ec3713c52eaead2ff59d522482139ce52a1690ec77bec7512f3f6ff4f41838af2641ef5c29762fc10e1cece767dd3209dbab45178de45b14af3b54b55f01587c4989156c08c5a86457fd73f207b9009b07671f213c2a99d13eee775ababd69e24da57ef126d40ea14e0000000000005679000000000000cd6b0000000000001d60000000000000fa51000000000000996d000000000000626b00000000000093300000000000004877a8bf7112fa6775ddac40a96482fddfdfaef77a912b5f31db8410bf014de28337c08fa83376a2535ffa59bf59eeb926590ec7231d8f6db5ed01e06c90b00f5bf0f2aec647ed706fdb5bca0fbbfb2d665362c1efea4a5fd4fb62dc36211dc1d455ee9d2ab12046e8830a0f62adad40a58adaf550bb41a3f9b5510412faddc5586e0ec7231d8f6d0b62bcd8188e8283eeed5b03bc3fdc0c2473529c8f63403117d1572bb4709492483a59c3b4f98786157f074d2d0ad174bb93927e687c610059ffad900672f8487deea9104502d0821a30540d2becac25e59d59bfeb9abb36175410554f7b0efe406440bb76115449e66fb3274813754adaedfd14ab7147a69f1eca62f25214b20b6f848419d9e41ccf7910e7c253e5132c216d825b6ef0a6abbbe6b7d0a2f1f36f34bd29d4147221af736889b26fcabc82db89e7a42d24076972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000683000000000000069300000000000003854000000000000dc75fa988414f563ca79d160c487f59891ab1dba367539709a370ec7231d8f6d47f646a99215a962709d1d80f30ce98e6f546742c2c9ef9193370ec7231d8f6dea38daf550bb41a3db83a4774b5ed4a5175c27d973d02539e107c08fa83376a261e10e20fe437a6b8bab87ad393b5cadea830a0f62adad404b4bd22cf3b4934b77320449587e13d07f93e0117cc6cfc7eb8a19a9ef04faff92e079178ed5cb8ab984258765e8ab92eb07f3592cf7f09baeb64ca375fb97e6140bc2ed56bfac071cdce1869f4f8ab4d840e9de19a36c4871cf6c825b6ef0a68d89392b0a07e8d3ab2c8610247f80c3e80a68ff15d1159523011c136cf45c26cef1c6db89a14fc5129c948fe75029dde695a5e5354754507875548fb2036db6f726495becfd72bea942d74d9c3914c708a524d35284c69d384f000000000000aa60000000000000e0300000000000001ef60100000000005bab97d4dbdeb2ba6d00bb253276be79ae4862c1efea4a5f3dba0076ea647cdebb8c413f1c58f139a2b3f2aec647ed7089d871582d4a5dd7fe3410d2b2915067b31f672b66a80288ef0e3fd33d9f6a0fe5564d90c585f81a293870c199424f28a922de542a55b366d560ebe49119f97b999c22df84ddbdd6ff9a6f4d092a1de0de627e07f510cea334cfcc5423184d5d6b3cf97db077e0639d1eca62f25214b23b75000000000000cf500000000000006f30000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000842e360edd46ad13cfa0234c564e5444c2f3d2e80c1240f8e1091284c8fe000df7368dd1af6d8834c6b9744779a6e254d74ce743145b21e2844e6d4ccaa72ee65e88f7697410a0512c421905dd9c7ab8b370ec7231d8f6d734ee933b4f3681d099446a99215a9621e1091284c8fe0005927d22cf3b4934bed88a3c59610fea90f06dcf9d65c43987ab4189b1098febe1e31a06d95ae995f082a31823e6784a08238daf550bb41a3671862c1efea4a5fbc3e13319ada4696739c1742367113c190266c95dc65bab03f07445a32af3eb3c3a4dd065ada2020ddfd54e3fc507e53f6b75dc671c665253d6d9a11e8ecda5ce951e94bb977746f20c05d23d0e044a082ecdc88012addb2eb9ef07d47a0fd8f4596bc29b8dbda84176095e44dd5b056902ad9359dc857665c29c04bce7d8f58706bc7154a8520edeecbf30bf1955790656d14361a02476517187a1e25c4414af0761690ec77bec750a34a04b7419e7c2ce65b3c36a0c61f247fdba97f58be34191ef774ae935e8d28a7f00fdaca7d1e5edec2e593ab39ec236483ae477413ef26710000000000005230000000000000ed8100000000000016600000000000005487d6c5b8f2f6f8050121bd48c597148d4ee933b4f3681d9e2ed79669724b74cc2fa3c59610fea91bf51cacac2ecbe943b07e60df29b26d78370ec7231d8f6d5b1862c1efea4a5fc3b2f2aec647ed7031ec8f7697410a05a1faf0deac056a6641d2f2aec647ed70ad1640224ea1159c83830a0f62adad403b2675912a3636fc0fb86bb5f02ed36025c569237425fa7714a3f2feb4ee3582715c55e8efd3ceb61d1e956c0e91e99d5d3b1bbbc766c59eff290e7289cc9298ffd572182816e4b382f2530d2becac25a7ae8d6b7321ca0d7ad5bfcc96cc9f4a619b5a8e8f8ab2c738bb22df84ddbdd623d93d172a81d5a4bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c0b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f00000000000029520000000000002e18fcbebf326c224cb6b1a2e4848c13310940865e375b399ca31cacac2ecbe9019446a99215a962547f3d2e80c1240fc188ad69df54a648e3adca756f7d1c352a903d2e80c1240faacfb279e4ada10217a3b61496dff14e059446a99215a962083f672b66a802884e3fdff4ad0ff429bab6ae3e7be9df1b9f5d990fd7b6a7966e3a03a3a59ce89a99e45e247a0083a1db015db5c17ce09292986c5102b0d366107671249016449bc218557a3ada2a7c3edc3879b4c4d755f9bc7634956f3f555c6f96cf9a509833d887e8332f997a184658964ee896b1df01d8bbc6b15809a4a1a5c1f442101cb1f58db354ed1304f63b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000b3155041b5a7be96a049020df3089d15ab6a3d2e80c1240f9f8ccf8f787b8480a6fa97402712a66ac81640224ea1159caa370ec7231d8f6daf652a385b191c680c3662c1efea4a5f037424ac9452d2d8f06ba84669efa2dc482eb3c00561b9d5aeaf2723bf656f8eee79934a293d22d34428f73908ba9598e5076c3baa96a9397e779b75308c0ab4f1f49d522482139c20fa0bbcfffc4e7647679a4ec492687f7d2cbcb72925a95d7dcb4fabfd52c6a76fdc018bd4420961b8e0e7d551d260c6a9d26b4bffa8ec9a4f650000000000001f610000000000008c800000000000006f60000000000000cc5a0000000000005a3000000000000040770000000000007454f3aa76bf24b6d1c20ba3b106d72d328fc9da1651334309c446a99215a962054bd61f2a57b367f291644137fa9a298270189b1098febed093fc9e91360095cdaa211623ec8212e9e174b7149353068966672b66a8028826c44f728ba8735711b3f2aec647ed70e18c413f1c58f139421f01944f5929eded94daf550bb41a3b0ab1dba367539704ab3f2aec647ed70a32ed79669724b744c9c1742367113c1d03e13319ada4696c8981ada61a9688379f804e4ca48a347b5b212e7d1f8eab843640543ac4562bf09866252a3af7f6552f740dadbcc9bb30206a735b3c904b279875c0605ae7f3d3913fff462dcb99a0a808ab607536928d3261bdb48f25b1ad95c2c448ff188d15148683ee7a45f0c574f3f34f837b142390831c40deff9524f7456ee9b16d0455e2ac8df5e23bdeb62b1b26df51d4d9ef68b2af1dba563bb35f59d522482139c19f1d48b45520b7d940f677b544f4b99637c2a4a05e99fd4f28f94d7112e8f48a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000059789eb273f92743ab90af03a143bec91e4162c1efea4a5f172eb6d217daf35ab1652a385b191c68a010f7bf62deb99b84d6f2aec647ed70794daf9cd76281e2495bedbbd12c8397902c9bfd6ad43d604fab87ad393b5cad31b3f2aec647ed70342f91284c8fe000affdbb898ca29fb7236f0514dca72f21839693b157ca2ae3bb303033b901280c11a6e4a9704635e4a2945c19b0fbdf8cef0fad91b34241ebbb2efedb2e4ce0811b2d5a64ccdcc12e87a3933a26c849a4bb851fba6dc928c8f0f2530d2becac25aaf18e1d286fa009c45a350ba571a23d6100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000270000000000000074000000000000002e00000000000000a9c937b443a963611ed0b1504dbce2528227a679057587e0e30a800a9a9ebc070bbe5697818696d339bb4ef8d90b1d63feba4ef8d90b1d63501b6bc9a3e95304b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab807520000000000008c300000000000004c3000000000000001300000000000008a3000000000000057300000000000006a300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0e69482a10bcdf1e07330000000000000923000000000000048300000000000006e300000000000005930000000000000162838c409046de66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2b6330000000000000d73e13319ada4696362f3d2e80c1240fb452eef20bdbb9ba5b30000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c0000000000008bd51099b3d28734310dab6fbb38a39f20efb090e917122035063e5f363b0738701d4149f313346d44d367ba7dc6fc95f2c68e61d753b16119e5e69bcdeba9bb23becf940cadd4e9fba1e17232a68bc71ae5e69bcdeba9bb593436a17d4b4d9d6668e43224808985ca172d11c56389f38871c43b500816c9d137747a7e25f55e0e7f9177b5df9ae55d8bcb6ec4dcbaa661c6b3c6fe99946bc3ddf4caa5bf47b6d7d0c12036c5e56c45f414150a12c6509eef58afa14f8dce2d4db4cc70fdd1adb22bb4cc70fdd1ad994fb4cc70fdd1ad722bb4cc70fdd1ad957db4cc70fdd1ad752bb4cc70fdd1ad272bb4cc70fdd1ad694eb4cc70fdd1adb02bb4cc70fdd1ada364b4cc70fdd1ad7d2bb4cc70fdd1ad902bb4cc70fdd1ada42bb4cc70fdd1ad852bb4cc70fdd1ad282bb4cc70fdd1ada82bb4cc70fdd1ad6c2bb4cc70fdd1ad7b4ab4cc70fdd1ad5262b4cc70fdd1ad1472b4cc70fdd1ad712bb4cc70fdd1adb52bb4cc70fdd1adaf2bb4cc70fdd1ad6a2bb4cc70fdd1ad102cb4cc70fdd1adfa2bb4cc70fdd1ad222cb4cc70fdd1adee2bb4cc70fdd1ad8c2bb4cc70fdd1ad7f2bb4cc70fdd1adc749b4cc70fdd1ad732bb4cc70fdd1ad7c74b4cc70fdd1adf366b4cc70fdd1adb82bb4cc70fdd1ad435bb4cc70fdd1ad204db4cc70fdd1adbf68b4cc70fdd1ad8866b4cc70fdd1ad812bb4cc70fdd1adb92bb4cc70fdd1ad8d2bb4cc70fdd1ad37885a66b8fee8d6a0665a66b8fee8d6df2d5a66b8fee8d6ad565a66b8fee8d6ec2d5a66b8fee8d6e12d5a66b8fee8d6f92d5a66b8fee8d655515a66b8fee8d6967d5a66b8fee8d68b645a66b8fee8d6fb2d5a66b8fee8d6ea2d5a66b8fee8d6022e5a66b8fee8d6124d5a66b8fee8d6db2d5a66b8fee8d6112e5a66b8fee8d6ee2d5a66b8fee8d6262e5a66b8fee8d6952d5a66b8fee8d6ccb8a85e920a063a4653518e44fda82c47fd830a9bba23b614e5e69bcdeba9bbf4fd5966b8fee8d6152d7a441af9ade54a3a60cc0029b40f6acdb040dcdd35f5d8a325bb4608496fb031ffeec8c94df5495dc367a978c06918ac53f8aa929b39ed696e602adbfaa2b8a09cfcee248fc1419b6066faf0118d87fbb3cc70fdd1ad9ebe5549d753837b4b3a1bbc711a14813c8ef4c6e2d2ecb27bc4e416481e41277eb99246d8f3c23a46b65b9278f2f4fffcfd5966b8fee8d61666dd8327e21459b5e8d8fb8b91a80a088e2722fc1013cc0d88683ffcfb8b229afbb3cc70fdd1ad2dc94b90bf391192d02bf37e9fe6403150941dd45d910483fd8d866cb4c77b925563a05b24e9b647a7e2400286ea92921ed36aff6bd1700bda68c9bd2d90c7e760ec86c9279c6c1d7f4587f16ccde0b26053938caba89f03d956d600ec493f1d46b8d4eccc36138f2f1a8a6967784329b91c7c8f492fa6d17560b4cc70fdd1ad455cb4cc70fdd1adb27bb4cc70fdd1ad942bb4cc70fdd1ad955bb4cc70fdd1ad7656b4cc70fdd1adf255b4cc70fdd1ad802bb4cc70fdd1ad912bb4cc70fdd1ad6672b4cc70fdd1addd87b4cc70fdd1ad892bb4cc70fdd1adae2bb4cc70fdd1adbf491db8f95d83d9bc728d8e844d9c85031b9bafab121d441451ad203748f0cface2400286ea9292b6bb29fbc4abbdc04ad6b262599644bfd950abf4fcfb91038ffbb3cc70fdd1adcc628e0016d3d6947d53b4cc70fdd1adeb83b4cc70fdd1ad2749b4cc70fdd1ad0d57b4cc70fdd1ad5678b4cc70fdd1ad0e8cb4cc70fdd1adb12bb4cc70fdd1adc4fd5966b8fee8d6bf645a66b8fee8d6d72d5a66b8fee8d69a4f5a66b8fee8d6f62d5a66b8fee8d6152e5a66b8fee8d64c505a66b8fee8d62f655a66b8fee8d6fd2d5a66b8fee8d6b2645a66b8fee8d6185d5a66b8fee8d6a9565a66b8fee8d61f2e5a66b8fee8d6fa2d5a66b8fee8d61c595a66b8fee8d6fc6f5a66b8fee8d64a8a5a66b8fee8d6012e5a66b8fee8d640905a66b8fee8d6c4565a66b8fee8d6f22d5a66b8fee8d6472e5a66b8fee8d6722e5a66b8fee8d6252e5a66b8fee8d60e2e5a66b8fee8d6fc2d5a66b8fee8d6cb515a66b8fee8d6222e5a66b8fee8d6ce725a66b8fee8d6624e5a66b8fee8d66c2e5a66b8fee8d68f2e5a66b8fee8d64b2e5a66b8fee8d6782e5a66b8fee8d6942d5a66b8fee8d6dd595a66b8fee8d6d92d5a66b8fee8d61e875a66b8fee8d6579c5a66b8fee8d605805a66b8fee8d6de2d5a66b8fee8d61d2e5a66b8fee8d6314bb4cc70fdd1ad2b4eb4cc70fdd1ad9d7bb4cc70fdd1ad5a53b4cc70fdd1ad738cb4cc70fdd1ade54ab4cc70fdd1ad4f4db4cc70fdd1ad76161f9614e725b22eedc71efcde148e50eab25a6d1cdb6142dcf724b5e54d0e4359f3ba1377a5605fb602c54a09ef1016cea3eb2a6f797f7f06935f9c563f52d9b52e538535fc656707ccbb1b84e827bf9e38e25e24feed381995567229671b7f7c752dacdcc90a23f535cf4ce5fa009c515b186d4cbfd29685835d0a44b9250df49437a01dbdd00650f3399983ca109c848a08c70d9b89b6cda59726c6f67009502e3a188fc295aecda59726c6f670fb9527c60e0f033cf85ec817f67692511808b1c23e3cd1692ababf773cfb685dedb3bef9379f2cfda67ad34dd1f4dbe9728bcb6ec4dcbaa6e21aecd08eb31477c8964dba9f8aa356e03692e75f25cf05e318c52f5ce83cdb755a3772fa536a313b257466f847d103dac347c0450af5beef3576350ca81fa4b2725a66b8fee8d6c3545a66b8fee8d66d2e5a66b8fee8d67c2e5a66b8fee8d6102e5a66b8fee8d6a4f420c256536a345092ab38f6bf592507fe5966b8fee8d6a09fd3112feadf2afd4d56f1a45890334e0e5012b883d65aaa495cd2efb94120420493a1011eeec93c0493a1011eeec9861e458cb4491ddc1870b5614a1b6125a4d8f05b8328af711cb6b229e958f2086a1a4d2d6da0ffbc7118cd63c9404a70708bb4cc70fdd1ad992bb4cc70fdd1ad982bb4cc70fdd1adc084b4cc70fdd1ad6e2bb4cc70fdd1ad59fbb3cc70fdd1ad9966b4cc70fdd1ad734db4cc70fdd1adb25ab4cc70fdd1ad702bb4cc70fdd1ada72bb4cc70fdd1adcb4c5a66b8fee8d6062e5a66b8fee8d63d5e5a66b8fee8d6e22d5a66b8fee8d6732e5a66b8fee8d6fe2d5a66b8fee8d6b1f35b66b8fee8d6b96e5a66b8fee8d6e52d5a66b8fee8d61b2e5a66b8fee8d6807f5a66b8fee8d6a95d5a66b8fee8d66168b4cc70fdd1adf466b4cc70fdd1ad0b61b4cc70fdd1ada54ab4cc70fdd1ad2e49b4cc70fdd1ad5154b4cc70fdd1ad7900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bff9e0f5109033abac8a208e4f87d3c1e615fc934fb1e55c88a90c0752e54aeeb1268a4870c7aa7a2f0c636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c6276106fdf0a441be883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a278f4a4e23052bb2007520000000000008c3000000000000073540000000000004c300000000000006f820000000000004f30000000000000013000000000000043530000000000008a300000000000007d6900000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000082300000000000004630000000000000554f0000000000002c67000000000000ee760000000000004b300000000000008f3000000000000089300000000000004430000000000000ea30000000000000d430000000000000fc30000000000000c83000000000000066300000000000005930000000000000a14e0000000000004d300000000000005679000000000000cd6b00000000000092300000000000001d60000000000000fa51000000000000996d000000000000626b0000000000005b3000000000000093300000000000006730000000000000a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000068300000000000006f300000000000007f4f000000000000483000000000000039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e46100000000000000822f20de61fac40eb73c0666482acb38d7cf56da23df4c1eb2a871eed50a77c123620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cdb83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b2969000000000000008368831d6fe32b828fed242f1b94d65ce29273558b13411ee78cb4728bfeb974740000000000000007ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6fec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b5646b3ba7a8614382ab89c1c3003af795a52261f22299130bdfa4f650000000000001f610000000000008c800000000000006e300000000000006f60000000000000505b000000000000cc5a0000000000005a300000000000006b300000000000004077000000000000b78c00000000000063300000000000008830000000000000994e69eb8860b12b9677d9c11350cad7ee55f953c64a1e2224dbfe95e8987211a667da33a5d504e75758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000008b300000000000003100000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000895b0000000000006972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000693000000000000038540000000000003b75000000000000cf50000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f0000000000002952000000000000501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4410c18efaa86167a99a38415ee262c40121ee189012c956d5981c1603bdff75cfdf98102dce72853095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be6898cd5f56101a65d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a84d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd1f750000000000003057000000000000da30000000000000e9300000000000007d3000000000000011f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75c174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a340585725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261994a90000000000000733000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f0000000000004a300000000000008130000000000000384f000000000000aa60000000000000e0300000000000001ef601000000000026710000000000005230000000000000ed8100000000000016600000000000003b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000f8ac0c926be715066549f2d297b8381b0835bfa30152f11c6594d1078982bf298ec004f90346142ae51ebdd67a5e122befb7c9130833193202debd85926ab43203073086a0efd436ebb0d68fce296c3c27dc9a03adb6b4503d19d37b74af8b5af55f8bea3ed0eb5aeda09c2bdf050f5fc8d7cbde5631567395003b818b141f81fce2f599877ab885593c75599455b79694311b73dfb63d9b30bd735c65c5f9ab455560443ef619b13069d92efa118ab229e58bb93fd99cb27a28084c95bd88b95126909cf8e781c0d7c881d36690c7c6851851f8b32f37c833b291a08a5057cc4236e1b84ca207ea8e1e70c136a157f06100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000e78cb4728bfeb974740000000000000068a4870c7aa7a2f039bb4ef8d90b1d6381e78c3515edc0e48a364b2258cc7b4787e78c3515edc0e4f8d7b632fbd39e5d501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab86276106fdf0a441b261f22299130bdfa23d04b316ec70d9a07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000073300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b300000000000005930000000000000c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b30000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc30000000000000e930000000000000895b00000000000063300000000000007f4f0000000000005b300000000000009330000000000000b78c000000000000683000000000000069300000000000006f30000000000000c1044a78542f80bf01000088a52bd3bf000000000000f0bf000000000000000000000080ffcf0fc03d0ad7936c870fc07b14aea7d93e0fc0b81e85bb46f60ec0f6285ccfb3ad0ec0333333e320650ec0713d0af78d1c0ec08fc2f558fcd80dc0f9c5925fcbc00dc063c92f669aa80dc0cdcccc6c69900dc036d0697338780dc0a0d3067a07600dc00ad7a380d6470dc05555557dd0330dc0aaaaaa7ec42f0dc000000080b82b0dc055555581ac270dc0abaaaa82a0230dc000000084941f0dc056555585881b0dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc08479a2fe68170dc0115839cc30140dc09d36d099f8100dc02a156767c00d0dc0b7f3fd34880a0dc043d2940250070dc0d0b02bd017040dc03e0ad71e16f50cc0a01a2f1914db0cc0022b871312c10cc0643bdf0d10a70cc0c74b37080e8d0cc0295c8f020c730cc08b6ce7fc09590cc057dd3b2a384c0cc00f892a9375470cc0c63419fcb2420cc07ee00765f03d0cc0358cf6cd2d390cc0ed37e5366b340cc0a4e3d39fa82f0cc0f69bf2baa01c0cc02edff21929040cc06522f378b1eb0bc09c65f3d739d30bc0d4a8f336c2ba0bc00becf3954aa20bc0432ff4f4d2890bc0bf58f2ebb5810bc03412f017017d0bc0a9cbed434c780bc01e85eb6f97730bc0943ee99be26e0bc009f8e6c72d6a0bc07eb1e4f378650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc02ec03aa047640bc035f7fecd1a4b0bc03c2ec3fbed310bc043658729c1180bc04a9c4b5794ff0ac051d30f8567e60ac0580ad4b23acd0ac04307c7edeab40ac0fe581ebb00a20ac0baaa7588168f0ac076fccc552c7c0ac0324e242342690ac0ee9f7bf057560ac0aaf1d2bd6d430ac0078195d369340ac05a643b5fa7310ac0ae47e1eae42e0ac0022b8776222c0ac0560e2d0260290ac0aaf1d28d9d260ac0fed47819db230ac0411dd4519c010ac01a72eeeb8aa309c0f3c60886794509c0cb1b232068e708c0a4703dba568908c07cc55754452b08c0551a72ee33cd07c031d1dfab957307c02463656d711f07c016f5ea2e4dcb06c0088770f0287706c0fb18f6b1042306c0edaa7b73e0ce05c0e03c0135bc7a05c0fa3f998d924f05c0033ff080b44505c00d3e4774d63b05c0173d9e67f83105c0203cf55a1a2805c02a3b4c4e3c1e05c0333aa3415e1405c0830c1571070d05c0c3d4e546050705c0039db61c030105c0436587f200fb04c0832d58c8fef404c0c2f5289efcee04c002bef973fae804c0462dc47dc3d804c0dc0b5e2f4dc504c071eaf7e0d6b104c007c99192609e04c09da72b44ea8a04c03386c5f5737704c0c8645fa7fd6304c0d8505e2ad15e04c0c75d96eded5b04c0b66aceb00a5904c0a6770674275604c095843e37445304c0849176fa605004c0739eaebd7d4d04c085eb5107ee3e04c0bd31c295f32f04c0f4773224f92004c02cbea2b2fe1104c063041341040304c09b4a83cf09f403c0feccb1783ae503c0a57be80ab1d803c04c2a1f9d27cc03c0f3d8552f9ebf03c09a878cc114b303c04136c3538ba603c0e8e4f9e5019a03c02e732bfbeb8e03c0a3ffdd51cd8a03c0188c90a8ae8603c08e1843ff8f8203c003a5f555717e03c07831a8ac527a03c0eebd5a03347603c00077eed5a16e03c02f45b16d005e03c05d1374055f4d03c08ce1369dbd3c03c0bbaff9341c2c03c0ea7dbccc7a1b03c0194c7f64d90a03c09476a25030fa02c0ffda91af7ae902c06b3f810ec5d802c0d7a3706d0fc802c0420860cc59b702c0ae6c4f2ba4a602c01ad13e8aee9502c0f7d9054d248902c0bb80581f8d8002c07f27abf1f57702c043cefdc35e6f02c008755096c76602c0cc1ba368305e02c090c2f53a995502c0a41b4d31544d02c0b510f322494502c0c60599143e3d02c0d8fa3e06333502c0e9efe4f7272d02c0fae48ae91c2502c00bda30db111d02c07abad2350b1a02c0a0917f8c461902c0c6682ce3811802c0eb3fd939bd1702c011178690f81602c037ee32e7331602c05dc5df3d6f1502c000004086b5ff01c03333333a84e401c0676626ee52c901c09a9919a221ae01c0cdcc0c56f09201c00000000abf7701c03433f3bd8d5c01c00e35603d603a01c0c1cef867641701c07368919268f400c025022abd6cd100c0d89bc2e770ae00c08a355b12758b00c03dcff33c796800c0b12e923fb12e923f4330653eb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923feb90c43f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43f787ca73eb12e923fb12e923f9253ad3e4330653eb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283f186c3a3fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fe7cb0c3fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923ffbb3b43ffbb3b43ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe7cb0c3f78ba283fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe3a9273fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43feb90c43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fee13e33d9a12063ea0169a3eee13e33dbb56f53e9a12063e9a12063e075cbb3e075cbb3e79e3df3d9a12063e9a12063e9a12063e075cbb3e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e075cbb3e4309973dee13e33dee13e33db9e1c53db8d2b33d9decd03d9a12063e075cbb3e9a12063e9a12063e075cbb3ebb56f53e2fa54f3e4330653ebb56f53eb8d2b33d075cbb3eb8b0a33d5609343eee13e33dbb56f53e075cbb3e075cbb3e9a12063e9a12063e9a12063eee13e33da0169a3e075cbb3e075cbb3e075cbb3ebb56f53ebb56f53ebb56f53e075cbb3ebb56f53e075cbb3e9a12063e022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0727b2040022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f5cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0e6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000005cff9f3f00000000727b204000000000727b20405cff9f3f000000005cff9f3f00000000727b2040727b2040727b2040727b2040727b20405cff9f3f5cff9f3f0000000000000000000000005cff9f3fe6a0443f5cff9f3f727b2040e6a0443fe6a0443fe6a0443fe6a0443f727b2040727b204000000000e6a0443f00000000000000005cff9f3f000000000000000000000000000000005cff9f3f5cff9f3f727b2040000000000000000000000000e6a0443f000000000000000000000000e6a0443fe6a0443f000000005cff9f3fe6a0443fe6a0443f5cff9f3f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3f000000000000000000000000727b2040000000000000000000000000e6a0443f5cff9f3f0000000000000000727b20405cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000000000000000000000000000e6a0443fe6a0443f000000000000000000000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443fe6a0443f00000000e6a0443f000000000000000000000000e6a0443fe6a0443f0000000000000000e6a0443fe6a0443f00000000e6a0443f00000000000000000000000000000000000000000000000000000000fc7f7ec0fc7f7ec0cdccccbecdccccbe484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0cdccccbecdccccbe484e98c06c47f8bf84a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf6c47f8bf6c47f8bfbc11cabf84a720c084a720c084a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf84a720c01d9a6ebf6c47f8bf4a30a8bf6c47f8bf84a720c06c47f8bf84a720c0c56c8dbf4a30a8bf0be348bfc56c8dbf740528bf6c47f8bf84a720c084a720c06c47f8bf84a720c06c47f8bf84a720c0bc11cabf4a30a8bf84a720c084a720c084a720c084a720c0c56c8dbfc56c8dbf84a720c06c47f8bf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c04a30a8bf84a720c084a720c0c56c8dbf84a720c0bc11cabf84a720c0c56c8dbf84a720c084a720c084a720c06c47f8bf4a30a8bf6c47f8bfbc11cabf6c47f8bfbc11cabf6c47f8bfbc11cabf1d9a6ebf84a720c084a720c084a720c0bc11cabf6c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0bc11cabf84a720c084a720c084a720c0bc11cabf84a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c0c56c8dbf84a720c0bc11cabf6c47f8bf84a720c084a720c04a30a8bf84a720c084a720c084a720c084a720c04a30a8bf6c47f8bf84a720c084a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c02cf40040b2502d406058e53f2cf400408e5d1340b2502d40b2502d40b2502d408e5d1340b2502d40b2502d402cf40040b2502d408e5d13408e5d1340b2502d408e5d1340b2502d40b2502d408e5d1340b2502d40b2502d408e5d1340346c803fb2502d401002ce3f2cf400402cf40040c81b9a3f4c2fa93f549f8c3f4c2fa93f9c1b433fb2502d408e5d13408e5d13408e5d13406058e53fb2502d402cf400404c2fa93fb2502d404c2fa93fb2502d408e5d1340b2502d40549f8c3fc81b9a3fb2502d402cf400408e5d13408e5d13408e5d1340b2502d40b2502d40b2502d40b2502d406058e53f2cf400408e5d13402cf40040b2502d40b2502d40b2502d40b2502d40ce71f515914fc5a2cdd065bb716483beb0f0b1c6edca4796204dc00d643d66669b4173e3edb73554aa447d918e257b8742b96dcd85618901cf86d2b947a966af3a291ac7b707728e890b470023848f268fe90a145fc77dfb6025f1be1bcf4e34ce71becffcfa8483985724627985e5be396b099485d12e796c36f7a77bec891dce33b91570a5c58398726862902f33beefe4b135f75170d86c87b10dae5c89438f7c774b8b28ce8319b30e9e2db181309ae53856d3ae47d86cc71a20e4b489ed2f7155e349b772fa48cf2aecba369087362b6ef702875760ac4372685c024e25742400b0d25f91beb8928d460264d734029643ca853b4722211a642764c89ead0ea57d8dec0dc4c80ad4105fc16a858597b9a02e2f23afd4a4ee4a961e936224bdc07897bb0a830815e839f5152db22cecf96e060243da47fe5edd532399093ebcbad6e49a6eee9a1e92eaf49576e2731ad388e6cf9ad5b89eeaf5e1138328757227ff79ffe113bb99d4792bf8d7239def5b7ad4835f0813a2b1c0afc03dcf70e24d3094ff427701619341349f2bae40b3fc79aa114ae42431e4e82616d29dbb31f1770c955f91278cd12963e976adc2d5966bde65e360136bf41a6ce64d24a2215bb5d53d8e664d4188a7f59440f7fc1629f661dbeb871d9a15a42b650f003e4651e8e98a8ed013c65cdc33b1f8e69112acb37dc1719d57ef23ed0d9a9ed94508a44fa9f2861e0acff8aacfce4bb1cfeeb4e97f719331d3ce6a4e729a4c4db575fd8424d29ca613e8b547238ff89cb5eeb2f3aa96acffb8b523ad329a9eb1bd068fe25cdbb6a61328d9aa2a539f3540ee456da82f5d3c7f4e16d5b89a9e90eebc72b226e19cf7a3d1751a24b90cd852eece2bc29646e06cdcf68ca1ea7e880cb6d9e8e98a9475f4c6ccaa36b90ceb52a7ceb32c60b63140a316960dca447a247551f1616306d07232ccaacfee2bddb5ee465268969302b80f165e269cddefdfdf51cb090ea012a37e8bdc9cc8d143c5ee0499d97193766ca0f65e7cb2b74a24e0bee64d4ea32f0a1041aacfce4b00f2cf5099c241cd312954049ce59a4c81b71551fb5a9b47ad13484ff6c7b9946727ee536da871eb99e32541ed7cb26746eee8e39dc4bc84431332323b3387f87dcf36906da8fadcef64d8415ee29a9ed8bd08888478c8d579cd32dc2630ce4bd310eedd99717113662cd57847bedc730ac61cc42f98063658134888aa23b9e3ba52eece97aa964345df59d2d39d9a5f6ae60b51afe1d9d043cd2f0f55b8ce4b5140eece8fd971ec217bd0aeada3939eb1bd4aa45bdee6140f13c632aac741c85f8640b91c00859df58a561d5e9863f3469a
6	0	\\x70040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b302c383132385d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b383132382c31303436345d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b31303436342c31343736385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b33305d2c22646174615f6f666673657473223a5b31343736382c31353030385d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b31353030382c31353532385d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b31353532382c31353533365d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b31353533362c31353536305d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b31353536302c31373136385d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b313031365d2c22646174615f6f666673657473223a5b31373136382c32313233325d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3533385d2c22646174615f6f666673657473223a5b32313233322c32333338345d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b32333338342c32333339325d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b32333339322c32333439365d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3239325d2c22646174615f6f666673657473223a5b32333439362c32343636345d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b36355d2c22646174615f6f666673657473223a5b32343636342c32343932345d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b33302c33325d2c22646174615f6f666673657473223a5b32343932342c32353838345d7d7d202020994e69eb8860b12b9677d9c11350cad72c00000000000000ee55f953c64a1e2224dbfe95e8987211e78cb4728bfeb974a667da33a5d504e74ad16dd1601c2b97978f56fa248180adb27d48d42d7bb4b20963da8823f644cab0344ce5bd12e93594a1d3b39be0dba6dfa39abd4a628fb88486786507844533206f789f65c01bc856d92281943a419b42ae7fce715b56f2449bd69ae152077a4777d9c11350cad74458b78949825529d5dafe95e8987211ac5639920d41f5d768a4870c7aa7a2f0b4ff29a4e2bb3adf81e78c3515edc0e4822f20de61fac40eb73c0666482acb38d7cf56da23df4c1e4112dcb6f0445aa1a64262c3552a45f4fdb6b690f59402d13d7f948a121f7fa21aea80bee8997fd98b014adfc3cb2a4dbd49897a1e463b8cad00193363c3193c9167a68233ab4064cdf6486e87009f17744c36d8f0c41ec3b5520f57b1cd3b88382f20de61fac40ec6d5b3f15fc2e4a495bbc51368e76c07b2a871eed50a77c18a364b2258cc7b4723620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cd1013d82aa4cf4674c1097196af081e5f377185b502c09cb216b32ccdededfcf4f944f033e67495e8d940e11b5a05cc24519adbc16b7848f3a4a8c91a1e3ec3a72946a6623e122b3946e44f9f6a7cf544f00227453c1e0c77b8983d466e1b4e84e8ddd316f1bc494afa66071512c2d28e987f770a737ae86db83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b298368831d6fe32b8287e78c3515edc0e4c1047b7b4d39af7c8128d333970221270abea1363efb72f359a299637465421a149680e0db0ad3379e80c880c679b43f477184180000d762b4c202d007071f7cd95d175cac5f3e5c5624fae0ea610b12d0cecc7afa445844fdea2561e5e4b294f4f84e220425e207ffee31f59f02da43a25a0b6e1d34d8a8a1bb38e01ff5d96377942b065f56a459b6ad818bbd16d5fbf8d7b632fbd39e5d9e0f5109033abac88df1562a31192949a208e4f87d3c1e615fc934fb1e55c88ac636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c76242f0d55d2e84eabcbe2328f48748aefa36b1851b05a06de6851a3f8abbaf7383f18c0a1b7abd8e331fbd6f6cb8b7238d2762eb47ea929df0ac2ec9ca0dcfab5be44f70ac31d28a9cc051aa2c2e8f23a789aa4d2778b992dc217f2f1911094a5f9228c6c3deb2f1ec934fb1e55c88aba6fdb763c9900c3846a8acc6b81a0ae11f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75cbb10f6abff84ed83174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a3405ea6caa2021b764abf6ee9b2c647065d5bc990b0e2be552f8a9e81e464371485fa1a6e97601c82bdfe52e89c645c35f4760329468a026a9840c1ba146f0077ff4840ecb6892c91d93f6ae0b2290c335ab8445448c6aeee5a6894ff81b97453798d6f6c65b9e54815d799451d23dc1704e8963144b8579c0a30c019f38176fc9e6972abfe831cf3502b820eb25fc4a340508f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4379017a253dfe8f83859f0ba3c195186d20859a665d2d9cf765b9bc0d6341c8e48ec6f8584d716330eef0391a2548b8b6780382c140f0551dee3ab916252417631e6be93e27583cd865be4b0e4f692f249526566022d6981600e6f816bdb75d3c216c2b4decae8f8cdf113528be142e0e1eefe8dfc1e09b4d4e0435844e87b60aed2ef1eba71a7d1bb04073b9ffb5e508fed242f1b94d65ce29273558b13411e07ce97c34e3c3fe4aa303fb22ee96e832a996907ed9332d5d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6f2f3be06ee194d53209665934042ea0cea3143d5e1bc290ef7b4d3459cb1fb3222ee9f72079717ec7585a09431db824ee8501ab3ce8bb71275c34b59cf2af11f94e04df627f5d976f7b1aff11b528ca0e8c82f3f40e2b24c02209b125f4996199d8097a6c956c604db8818d089762e5de54ed242f1b94d65c44a6bbfcb12a7848e71ed42f328e44e4187a60cf859ac235d7a07bf5a17c7ba4f3add50cf9ec6f013909f98e86560db7410c18efaa86167a99a38415ee262c406276106fdf0a441b121ee189012c956d5981c1603bdff75cfdf98102dce7285382b8a416ccf8b1303d4aeb2eb7f028ffe62ec9dd2993535fc889b33da69d286acef4fcd3455e497d45e7c45909ad20d2268e5cb034b5342203ed2d67823181e1f90b18efaa86167a50a38415ee262c4080f46786ab8308c80f81c1603bdff75cec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b56469c1c3003af795a52261f22299130bdfa9982519c69eeb21c1b530ec5f25f5928097316e01d6675b21a957836a90db14c0291f54038fb65ccc426bcb5cf76a267b1472d8bb4cef7db460716b153200aa10c597c9a334b56465a1c3003af795a52eb1e22299130bdfa095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be1bd04b316ec70d9a6898cd5f56101a654c52446944eb2cf223f462954aa2bf2bf674167552fce44cf70a52422b0df17d7c5caaa194079b8f3e88e72b476e89af21f3f9c6004299f694c514e38f8a5685a4976a5c8bc413f5ed8930104b935ebe7b3074aa1ba3110ab6c306c28a293a1eec8fe66609691322de81de71c2888d8a4b6659778814965b099618473abcb8658ec3d5bd1ea4a3091998cd5f56101a65ab3cc0ad0d2823b1e883ddaa44e2c8373bcbfff98d9cc2bd9de240fe34c275081ff960489914f4a278f4a4e23052bb20b1d03d8bbd03ddd60b21f07b41187b73ffd1c228f1187c6e6228f615abfe7536887a5fba933eb238de6638050572a992f86e440d1c77d7f04538673cc6279679466d0e84e40e7c60a483ddaa44e2c837e4f860489914f4a2ab1df337d79d5a66d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a8d8df0b85a69e95c06902a5bbadfb923f131b53d9959055f073f420d1509803b0c535d1c68fe545712c347d7b01b879b3e8e8dacf931a03de9e11a2a435ab1c8be003598dacd4b4e2b095e94f53c4e34dbbbe0babcbfd96af435f0d2ae0a7943a91e967692a7d3c98679b99ed2e8dd1a885725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261995ee83ec0147f5b9c561059d6c22fb1e7daf05992327211e9be6cfb72b120b4ee21a20ec7362db87cef37aed48a32af2f0bb50e0d8045ac2cbcb5fd3fb7f9f9783d725bfb911c784e30c4bebe9ca3b8059d1cf3c6b4a116e6e0e1c80ebcf016a64d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd2dd8d11f05d45fea12c4b974f38c8f0007df4a83d6225b7d53ac0b087c814f8e9f8713bdc8aa31c0bd3b4e240a540907b62d464dfecd7981bd61a27c97ee925b2ff14b2af3012339827420fe1d7c37c0995cdd0b4255815ae28e877c70cb44d1a74da431df7b239073540000000000006f820000000000004f3000000000000043530000000000007d690000000000007e300000000000005f30000000000000493bca56d8be8118374301944f5929ed6dcc2e9f188cdc46736a62c1efea4a5f04b6510412faddc5568c413f1c58f1395edf8f7697410a05188ebb76d1fffb64473bca56d8be8118da266c95dc65bab0815162c1efea4a5f86dc45b4c88403027c6d9539e825ad2bbf8c413f1c58f139a155ee9d2ab120468c6d9539e825ad2b074ee933b4f3681d26f125767aad900419eb96ef89f18b46eedd769f692e115c701e2fe351ea144e6d52f0a1cc4fd4ed55c8bfa655d7da6af1688a64bbc6314912cd8b59a7d5cb5dc9d4907707ba21c87b1a3e86b78c3ecbf244239308753a8a715aeb12ebafa43e7ecca29d80fcb0eeaf8c4cdc6ac49b4f9b1eca62f25214b25a3427b9b6313a21c68d4a92189828d24a90000000000000893000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f000000000000505b0000000000006b300000000000004a300000000000008130000000000000414057b1388781f08b00bb253276be797aa31cacac2ecbe98d1862c1efea4a5fe5aa211623ec82128f8470a678fc86dbbfaa211623ec82126e1862c1efea4a5fc0a31cacac2ecbe90061c08fa83376a2864b396fb57e83dd4589e49ceedf02f50e78ca4f9334237e6e5b55508836cc42ab5928259107ad5b3214ca40ae67821ceabe46a99215a962db91644137fa9a29931f672b66a802882720cdc27cf7db22bc652a385b191c68e4652a385b191c689dc9cd1b571ec72045731dc9f26ce9a2f5922aac5686cfb2678678cd1e52828f5113fff462dcb99ab02286a56bbc9cfd616f6950f861a9918fb677c0e2aa60812c0cfa8aec1e0272daced69bd79aadd2486b4662232f6698a00f5ccadfbbc113a912b365171ae0a6264c16d1cf68bd4777791e37077c956696b48c5b538bce1e19ab9364b9e8498163a68f6a31dd9f7cdab8a9948040f19c76787b8bf145975c55fb1722698197b00e5fbb05658642695758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000004d300000000000008b30000000000000f2fdf9dccb21b2d6130940865e375b39053662c1efea4a5f02121b3182fe4d85c4c55356a1c6537cde2e3d2e80c1240f4b09907697410a05f804913cef65d6c0f6d84f41b5a7be96b155ee9d2ab12046652f3d2e80c1240fa72ed79669724b74bc8c413f1c58f1392a2f3d2e80c1240f8594ac40a96482fd06b3f2aec647ed70b7370ec7231d8f6daba2b61496dff14ed23053dba91a64990277a439bdbc02176e7af80fc2ee840d9d0e287db87c0061adfb4815cc2aa2959af653314803a857d1df5f2ad92c0ca5a6d663192ce49dc7593a9f513d093d0633f6cead4ecdb104f61b9b511a34e9c6040091783a36291221186d5e3e57f574d48170fb592620504b469653db1902432dfa0bbcfffc4e764fb462c52fc13988554f000000000000ee76000000000000ea30000000000000d430000000000000c830000000000000fc45189b1098febeb74ea3c59610fea923f10740dfa8fba692a8bcd8188e8283650374ac20abaea9789c1742367113c16093e0117cc6cfc7729c1742367113c1ddaa211623ec82127b370ec7231d8f6dde8c413f1c58f139b7aa211623ec821216380ec7231d8f6d82b15a516c0b88055807f4607b95c36c5c6b9744779a6e256f357669c9e0290240b3f2aec647ed70a355ee9d2ab1204665652a385b191c68e9c04d5cb8a302c77958407c224eff739fd9c1aac632df82b1afc0654517aea1367813782f7873b3f3d0f72ae7d42806a93bd2e3257c5c9e70e8382f8efadb50934132ab9feee00b55a524d35284c69d829eedefb5393973ae935146e181537837d623c616dda48f26c3060206edcf3eb2e11f500de7eb8b1097bb34c08385eb0b1391405113ec521b976fe437795d7bfff2530d2becac251918ec920691e04e332cbcb72925a95d1f750000000000003057000000000000da30000000000000e930000000000000895b0000000000007d3000000000000075b5bd74a38459835ca2242e0addc484de1862c1efea4a5fe7efb25cd46f10226d3510d2b2915067fa3410d2b2915067665a3d2e80c1240fd633fa988414f563ee3e13319ada469673d9a31e7137e9a72e370ec7231d8f6da3ffb8b23174d9de8ee0192f0b92a4a05358903b146047aa3762d964f8c59ae8689f188691df5af7c461d964f8c59ae8e709a3573d316fe42521be5335d692b60f505b79c5574bfd5e1b4fc2ce710fd323d3d9801d473e1931000000000000007f4f000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000151e3ec4e97067ea2381bcd8188e8283a91640224ea1159c33590ec7231d8f6d203bca56d8be811844b3f2aec647ed706f68189b1098febe1fbd94d8d261141bdead528940cfc7bb85a31cacac2ecbe92f6d9539e825ad2b556fdaf550bb41a3ca43f461ad5fb17a1dd8c0c59b13fec8de3d8cd531f315e22b1f01944f5929edf5c28cdb720d1594da91960bbace528bc44c760772a0c951c6ec3713c52eaead2ff59d522482139ce52a1690ec77bec7512f3f6ff4f41838af2641ef5c29762fc10e1cece767dd3209dbab45178de45b14af3b54b55f01587c4989156c08c5a86457fd73f207b9009b07671f213c2a99d13eee775ababd69e24da57ef126d40ea14e0000000000005679000000000000cd6b0000000000001d60000000000000fa51000000000000996d000000000000626b00000000000093300000000000004877a8bf7112fa6775ddac40a96482fddfdfaef77a912b5f31db8410bf014de28337c08fa83376a2535ffa59bf59eeb926590ec7231d8f6db5ed01e06c90b00f5bf0f2aec647ed706fdb5bca0fbbfb2d665362c1efea4a5fd4fb62dc36211dc1d455ee9d2ab12046e8830a0f62adad40a58adaf550bb41a3f9b5510412faddc5586e0ec7231d8f6d0b62bcd8188e8283eeed5b03bc3fdc0c2473529c8f63403117d1572bb4709492483a59c3b4f98786157f074d2d0ad174bb93927e687c610059ffad900672f8487deea9104502d0821a30540d2becac25e59d59bfeb9abb36175410554f7b0efe406440bb76115449e66fb3274813754adaedfd14ab7147a69f1eca62f25214b20b6f848419d9e41ccf7910e7c253e5132c216d825b6ef0a6abbbe6b7d0a2f1f36f34bd29d4147221af736889b26fcabc82db89e7a42d24076972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000683000000000000069300000000000003854000000000000dc75fa988414f563ca79d160c487f59891ab1dba367539709a370ec7231d8f6d47f646a99215a962709d1d80f30ce98e6f546742c2c9ef9193370ec7231d8f6dea38daf550bb41a3db83a4774b5ed4a5175c27d973d02539e107c08fa83376a261e10e20fe437a6b8bab87ad393b5cadea830a0f62adad404b4bd22cf3b4934b77320449587e13d07f93e0117cc6cfc7eb8a19a9ef04faff92e079178ed5cb8ab984258765e8ab92eb07f3592cf7f09baeb64ca375fb97e6140bc2ed56bfac071cdce1869f4f8ab4d840e9de19a36c4871cf6c825b6ef0a68d89392b0a07e8d3ab2c8610247f80c3e80a68ff15d1159523011c136cf45c26cef1c6db89a14fc5129c948fe75029dde695a5e5354754507875548fb2036db6f726495becfd72bea942d74d9c3914c708a524d35284c69d384f000000000000aa60000000000000e0300000000000001ef60100000000005bab97d4dbdeb2ba6d00bb253276be79ae4862c1efea4a5f3dba0076ea647cdebb8c413f1c58f139a2b3f2aec647ed7089d871582d4a5dd7fe3410d2b2915067b31f672b66a80288ef0e3fd33d9f6a0fe5564d90c585f81a293870c199424f28a922de542a55b366d560ebe49119f97b999c22df84ddbdd6ff9a6f4d092a1de0de627e07f510cea334cfcc5423184d5d6b3cf97db077e0639d1eca62f25214b23b75000000000000cf500000000000006f30000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000842e360edd46ad13cfa0234c564e5444c2f3d2e80c1240f8e1091284c8fe000df7368dd1af6d8834c6b9744779a6e254d74ce743145b21e2844e6d4ccaa72ee65e88f7697410a0512c421905dd9c7ab8b370ec7231d8f6d734ee933b4f3681d099446a99215a9621e1091284c8fe0005927d22cf3b4934bed88a3c59610fea90f06dcf9d65c43987ab4189b1098febe1e31a06d95ae995f082a31823e6784a08238daf550bb41a3671862c1efea4a5fbc3e13319ada4696739c1742367113c190266c95dc65bab03f07445a32af3eb3c3a4dd065ada2020ddfd54e3fc507e53f6b75dc671c665253d6d9a11e8ecda5ce951e94bb977746f20c05d23d0e044a082ecdc88012addb2eb9ef07d47a0fd8f4596bc29b8dbda84176095e44dd5b056902ad9359dc857665c29c04bce7d8f58706bc7154a8520edeecbf30bf1955790656d14361a02476517187a1e25c4414af0761690ec77bec750a34a04b7419e7c2ce65b3c36a0c61f247fdba97f58be34191ef774ae935e8d28a7f00fdaca7d1e5edec2e593ab39ec236483ae477413ef26710000000000005230000000000000ed8100000000000016600000000000005487d6c5b8f2f6f8050121bd48c597148d4ee933b4f3681d9e2ed79669724b74cc2fa3c59610fea91bf51cacac2ecbe943b07e60df29b26d78370ec7231d8f6d5b1862c1efea4a5fc3b2f2aec647ed7031ec8f7697410a05a1faf0deac056a6641d2f2aec647ed70ad1640224ea1159c83830a0f62adad403b2675912a3636fc0fb86bb5f02ed36025c569237425fa7714a3f2feb4ee3582715c55e8efd3ceb61d1e956c0e91e99d5d3b1bbbc766c59eff290e7289cc9298ffd572182816e4b382f2530d2becac25a7ae8d6b7321ca0d7ad5bfcc96cc9f4a619b5a8e8f8ab2c738bb22df84ddbdd623d93d172a81d5a4bd60c008a0b53004ad12b365171ae0a6a66e848419d9e41c0b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f00000000000029520000000000002e18fcbebf326c224cb6b1a2e4848c13310940865e375b399ca31cacac2ecbe9019446a99215a962547f3d2e80c1240fc188ad69df54a648e3adca756f7d1c352a903d2e80c1240faacfb279e4ada10217a3b61496dff14e059446a99215a962083f672b66a802884e3fdff4ad0ff429bab6ae3e7be9df1b9f5d990fd7b6a7966e3a03a3a59ce89a99e45e247a0083a1db015db5c17ce09292986c5102b0d366107671249016449bc218557a3ada2a7c3edc3879b4c4d755f9bc7634956f3f555c6f96cf9a509833d887e8332f997a184658964ee896b1df01d8bbc6b15809a4a1a5c1f442101cb1f58db354ed1304f63b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000b3155041b5a7be96a049020df3089d15ab6a3d2e80c1240f9f8ccf8f787b8480a6fa97402712a66ac81640224ea1159caa370ec7231d8f6daf652a385b191c680c3662c1efea4a5f037424ac9452d2d8f06ba84669efa2dc482eb3c00561b9d5aeaf2723bf656f8eee79934a293d22d34428f73908ba9598e5076c3baa96a9397e779b75308c0ab4f1f49d522482139c20fa0bbcfffc4e7647679a4ec492687f7d2cbcb72925a95d7dcb4fabfd52c6a76fdc018bd4420961b8e0e7d551d260c6a9d26b4bffa8ec9a4f650000000000001f610000000000008c800000000000006f60000000000000cc5a0000000000005a3000000000000040770000000000007454f3aa76bf24b6d1c20ba3b106d72d328fc9da1651334309c446a99215a962054bd61f2a57b367f291644137fa9a298270189b1098febed093fc9e91360095cdaa211623ec8212e9e174b7149353068966672b66a8028826c44f728ba8735711b3f2aec647ed70e18c413f1c58f139421f01944f5929eded94daf550bb41a3b0ab1dba367539704ab3f2aec647ed70a32ed79669724b744c9c1742367113c1d03e13319ada4696c8981ada61a9688379f804e4ca48a347b5b212e7d1f8eab843640543ac4562bf09866252a3af7f6552f740dadbcc9bb30206a735b3c904b279875c0605ae7f3d3913fff462dcb99a0a808ab607536928d3261bdb48f25b1ad95c2c448ff188d15148683ee7a45f0c574f3f34f837b142390831c40deff9524f7456ee9b16d0455e2ac8df5e23bdeb62b1b26df51d4d9ef68b2af1dba563bb35f59d522482139c19f1d48b45520b7d940f677b544f4b99637c2a4a05e99fd4f28f94d7112e8f48a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000059789eb273f92743ab90af03a143bec91e4162c1efea4a5f172eb6d217daf35ab1652a385b191c68a010f7bf62deb99b84d6f2aec647ed70794daf9cd76281e2495bedbbd12c8397902c9bfd6ad43d604fab87ad393b5cad31b3f2aec647ed70342f91284c8fe000affdbb898ca29fb7236f0514dca72f21839693b157ca2ae3bb303033b901280c11a6e4a9704635e4a2945c19b0fbdf8cef0fad91b34241ebbb2efedb2e4ce0811b2d5a64ccdcc12e87a3933a26c849a4bb851fba6dc928c8f0f2530d2becac25aaf18e1d286fa009c45a350ba571a23d6100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000270000000000000074000000000000002e00000000000000a9c937b443a963611ed0b1504dbce2528227a679057587e0e30a800a9a9ebc070bbe5697818696d339bb4ef8d90b1d63feba4ef8d90b1d63501b6bc9a3e95304b3ba7a8614382ab849236b2f7a82896e79ba7a8614382ab807520000000000008c300000000000004c3000000000000001300000000000008a3000000000000057300000000000006a300000000000000230000000000000b8a31cacac2ecbe90c276c95dc65bab0e69482a10bcdf1e07330000000000000923000000000000048300000000000006e300000000000005930000000000000162838c409046de66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc3000000000000072a31cacac2ecbe9936d9539e825ad2b6330000000000000d73e13319ada4696362f3d2e80c1240fb452eef20bdbb9ba5b30000000000000a555ee9d2ab120462c5ebf36ce0c8ba4342f3d2e80c1240ffa2451b69c18189adb5a59f498e74a7eb78c0000000000008bd51099b3d28734310dab6fbb38a39f20efb090e917122035063e5f363b0738701d4149f313346d44d367ba7dc6fc95f2c68e61d753b16119e5e69bcdeba9bb23becf940cadd4e9fba1e17232a68bc71ae5e69bcdeba9bb593436a17d4b4d9d6668e43224808985ca172d11c56389f38871c43b500816c9d137747a7e25f55e0e7f9177b5df9ae55d8bcb6ec4dcbaa661c6b3c6fe99946bc3ddf4caa5bf47b6d7d0c12036c5e56c45f414150a12c6509eef58afa14f8dce2d4db4cc70fdd1adb22bb4cc70fdd1ad994fb4cc70fdd1ad722bb4cc70fdd1ad957db4cc70fdd1ad752bb4cc70fdd1ad272bb4cc70fdd1ad694eb4cc70fdd1adb02bb4cc70fdd1ada364b4cc70fdd1ad7d2bb4cc70fdd1ad902bb4cc70fdd1ada42bb4cc70fdd1ad852bb4cc70fdd1ad282bb4cc70fdd1ada82bb4cc70fdd1ad6c2bb4cc70fdd1ad7b4ab4cc70fdd1ad5262b4cc70fdd1ad1472b4cc70fdd1ad712bb4cc70fdd1adb52bb4cc70fdd1adaf2bb4cc70fdd1ad6a2bb4cc70fdd1ad102cb4cc70fdd1adfa2bb4cc70fdd1ad222cb4cc70fdd1adee2bb4cc70fdd1ad8c2bb4cc70fdd1ad7f2bb4cc70fdd1adc749b4cc70fdd1ad732bb4cc70fdd1ad7c74b4cc70fdd1adf366b4cc70fdd1adb82bb4cc70fdd1ad435bb4cc70fdd1ad204db4cc70fdd1adbf68b4cc70fdd1ad8866b4cc70fdd1ad812bb4cc70fdd1adb92bb4cc70fdd1ad8d2bb4cc70fdd1ad37885a66b8fee8d6a0665a66b8fee8d6df2d5a66b8fee8d6ad565a66b8fee8d6ec2d5a66b8fee8d6e12d5a66b8fee8d6f92d5a66b8fee8d655515a66b8fee8d6967d5a66b8fee8d68b645a66b8fee8d6fb2d5a66b8fee8d6ea2d5a66b8fee8d6022e5a66b8fee8d6124d5a66b8fee8d6db2d5a66b8fee8d6112e5a66b8fee8d6ee2d5a66b8fee8d6262e5a66b8fee8d6952d5a66b8fee8d6ccb8a85e920a063a4653518e44fda82c47fd830a9bba23b614e5e69bcdeba9bbf4fd5966b8fee8d6152d7a441af9ade54a3a60cc0029b40f6acdb040dcdd35f5d8a325bb4608496fb031ffeec8c94df5495dc367a978c06918ac53f8aa929b39ed696e602adbfaa2b8a09cfcee248fc1419b6066faf0118d87fbb3cc70fdd1ad9ebe5549d753837b4b3a1bbc711a14813c8ef4c6e2d2ecb27bc4e416481e41277eb99246d8f3c23a46b65b9278f2f4fffcfd5966b8fee8d61666dd8327e21459b5e8d8fb8b91a80a088e2722fc1013cc0d88683ffcfb8b229afbb3cc70fdd1ad2dc94b90bf391192d02bf37e9fe6403150941dd45d910483fd8d866cb4c77b925563a05b24e9b647a7e2400286ea92921ed36aff6bd1700bda68c9bd2d90c7e760ec86c9279c6c1d7f4587f16ccde0b26053938caba89f03d956d600ec493f1d46b8d4eccc36138f2f1a8a6967784329b91c7c8f492fa6d17560b4cc70fdd1ad455cb4cc70fdd1adb27bb4cc70fdd1ad942bb4cc70fdd1ad955bb4cc70fdd1ad7656b4cc70fdd1adf255b4cc70fdd1ad802bb4cc70fdd1ad912bb4cc70fdd1ad6672b4cc70fdd1addd87b4cc70fdd1ad892bb4cc70fdd1adae2bb4cc70fdd1adbf491db8f95d83d9bc728d8e844d9c85031b9bafab121d441451ad203748f0cface2400286ea9292b6bb29fbc4abbdc04ad6b262599644bfd950abf4fcfb91038ffbb3cc70fdd1adcc628e0016d3d6947d53b4cc70fdd1adeb83b4cc70fdd1ad2749b4cc70fdd1ad0d57b4cc70fdd1ad5678b4cc70fdd1ad0e8cb4cc70fdd1adb12bb4cc70fdd1adc4fd5966b8fee8d6bf645a66b8fee8d6d72d5a66b8fee8d69a4f5a66b8fee8d6f62d5a66b8fee8d6152e5a66b8fee8d64c505a66b8fee8d62f655a66b8fee8d6fd2d5a66b8fee8d6b2645a66b8fee8d6185d5a66b8fee8d6a9565a66b8fee8d61f2e5a66b8fee8d6fa2d5a66b8fee8d61c595a66b8fee8d6fc6f5a66b8fee8d64a8a5a66b8fee8d6012e5a66b8fee8d640905a66b8fee8d6c4565a66b8fee8d6f22d5a66b8fee8d6472e5a66b8fee8d6722e5a66b8fee8d6252e5a66b8fee8d60e2e5a66b8fee8d6fc2d5a66b8fee8d6cb515a66b8fee8d6222e5a66b8fee8d6ce725a66b8fee8d6624e5a66b8fee8d66c2e5a66b8fee8d68f2e5a66b8fee8d64b2e5a66b8fee8d6782e5a66b8fee8d6942d5a66b8fee8d6dd595a66b8fee8d6d92d5a66b8fee8d61e875a66b8fee8d6579c5a66b8fee8d605805a66b8fee8d6de2d5a66b8fee8d61d2e5a66b8fee8d6314bb4cc70fdd1ad2b4eb4cc70fdd1ad9d7bb4cc70fdd1ad5a53b4cc70fdd1ad738cb4cc70fdd1ade54ab4cc70fdd1ad4f4db4cc70fdd1ad76161f9614e725b22eedc71efcde148e50eab25a6d1cdb6142dcf724b5e54d0e4359f3ba1377a5605fb602c54a09ef1016cea3eb2a6f797f7f06935f9c563f52d9b52e538535fc656707ccbb1b84e827bf9e38e25e24feed381995567229671b7f7c752dacdcc90a23f535cf4ce5fa009c515b186d4cbfd29685835d0a44b9250df49437a01dbdd00650f3399983ca109c848a08c70d9b89b6cda59726c6f67009502e3a188fc295aecda59726c6f670fb9527c60e0f033cf85ec817f67692511808b1c23e3cd1692ababf773cfb685dedb3bef9379f2cfda67ad34dd1f4dbe9728bcb6ec4dcbaa6e21aecd08eb31477c8964dba9f8aa356e03692e75f25cf05e318c52f5ce83cdb755a3772fa536a313b257466f847d103dac347c0450af5beef3576350ca81fa4b2725a66b8fee8d6c3545a66b8fee8d66d2e5a66b8fee8d67c2e5a66b8fee8d6102e5a66b8fee8d6a4f420c256536a345092ab38f6bf592507fe5966b8fee8d6a09fd3112feadf2afd4d56f1a45890334e0e5012b883d65aaa495cd2efb94120420493a1011eeec93c0493a1011eeec9861e458cb4491ddc1870b5614a1b6125a4d8f05b8328af711cb6b229e958f2086a1a4d2d6da0ffbc7118cd63c9404a70708bb4cc70fdd1ad992bb4cc70fdd1ad982bb4cc70fdd1adc084b4cc70fdd1ad6e2bb4cc70fdd1ad59fbb3cc70fdd1ad9966b4cc70fdd1ad734db4cc70fdd1adb25ab4cc70fdd1ad702bb4cc70fdd1ada72bb4cc70fdd1adcb4c5a66b8fee8d6062e5a66b8fee8d63d5e5a66b8fee8d6e22d5a66b8fee8d6732e5a66b8fee8d6fe2d5a66b8fee8d6b1f35b66b8fee8d6b96e5a66b8fee8d6e52d5a66b8fee8d61b2e5a66b8fee8d6807f5a66b8fee8d6a95d5a66b8fee8d66168b4cc70fdd1adf466b4cc70fdd1ad0b61b4cc70fdd1ada54ab4cc70fdd1ad2e49b4cc70fdd1ad5154b4cc70fdd1ad7900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bff9e0f5109033abac8a208e4f87d3c1e615fc934fb1e55c88a90c0752e54aeeb1268a4870c7aa7a2f0c636dc3ac54c64c6d36a8acc6b81a0ae371ad3aa0c65a01c6276106fdf0a441be883ddaa44e2c8373bcbfff98d9cc2bd1ff960489914f4a278f4a4e23052bb2007520000000000008c3000000000000073540000000000004c300000000000006f820000000000004f30000000000000013000000000000043530000000000008a300000000000007d6900000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000082300000000000004630000000000000554f0000000000002c67000000000000ee760000000000004b300000000000008f3000000000000089300000000000004430000000000000ea30000000000000d430000000000000fc30000000000000c83000000000000066300000000000005930000000000000a14e0000000000004d300000000000005679000000000000cd6b00000000000092300000000000001d60000000000000fa51000000000000996d000000000000626b0000000000005b3000000000000093300000000000006730000000000000a48a0000000000000d690000000000001a590000000000004e30000000000000c2530000000000000380000000000000f86600000000000068300000000000006f300000000000007f4f000000000000483000000000000039bb4ef8d90b1d63b4ff29a4e2bb3adf81e78c3515edc0e46100000000000000822f20de61fac40eb73c0666482acb38d7cf56da23df4c1eb2a871eed50a77c123620f9b387beebbf2b09f2b3a95c98bc76eba93b9dd28f592a5e82f7e27bd131ba0ac9989f33fdf78c3a17c6656b1cdb83cc155b91b2baaa9909a602ad403dce8c68ab08f1f5850ebbb38e01ff5d963b3b8012cc0f30b2969000000000000008368831d6fe32b828fed242f1b94d65ce29273558b13411ee78cb4728bfeb974740000000000000007ce97c34e3c3fe4aa303fb22ee96e83d792d29f43caa9e42f68ec8eb3ebe499b46d15f1bc92f5393af1d2fcb69e9a6fec472d8bb4cef7dbcd553926f3a9b62c46597c9a334b5646b3ba7a8614382ab89c1c3003af795a52261f22299130bdfa4f650000000000001f610000000000008c800000000000006e300000000000006f60000000000000505b000000000000cc5a0000000000005a300000000000006b300000000000004077000000000000b78c00000000000063300000000000008830000000000000994e69eb8860b12b9677d9c11350cad7ee55f953c64a1e2224dbfe95e8987211a667da33a5d504e75758000000000000c588000000000000014e000000000000e75b000000000000307d000000000000e8900000000000008b300000000000003100000000000000b9520000000000009c670000000000001f67000000000000855f0000000000001659000000000000895b0000000000006972000000000000ad920000000000003159000000000000b430000000000000df300000000000007b30000000000000693000000000000038540000000000003b75000000000000cf50000000000000d930000000000000b830000000000000e5300000000000004a5c0000000000008b89000000000000c49e00000000000072820000000000000b500000000000000553000000000000778000000000000034580000000000004d91000000000000bf4f0000000000002952000000000000501b6bc9a3e9530408f213528be142e02aeffe8dfc1e09b41ce1435844e87b601d5e3feea279d3b2f0d2ef1eba71a7d1590bdf922b596da4410c18efaa86167a99a38415ee262c40121ee189012c956d5981c1603bdff75cfdf98102dce72853095401b2b44dd6fb038829f75145d04e7af63ad1e71ed4f9735299d3e084e139098730a20e0fb2b223d04b316ec70d9a7652d4d35f90d9be6898cd5f56101a65d263144b8579c0a3f20cfdf5cd3effbb04bf0babcbfd96afc7b80a2dc7a15a4f807f1f8160f7093c4c9017a253dfe8f8bc1f38041eb642c9a29b99ed2e8dd1a84d393881a726e62ee25cdd0b4255815aa8271a004049e82c47c6ed598d0b0ce85c381ccf53a936cd1f750000000000003057000000000000da30000000000000e9300000000000007d3000000000000011f7c65b9e54815dbd9451d23dc1704e0da279ab76ebf6536a50fc8aec59a75c174c026c37bb5849af06393b491f05f3a906393b491f05f3f320eb25fc4a340585725bfb911c784e11db96f5ca29c69a89b858c3305a0932d71cf3c6b4a116e6de1a73fd104261994a90000000000000733000000000000072300000000000009a890000000000003300000000000000736b0000000000004d520000000000008c5f0000000000004a300000000000008130000000000000384f000000000000aa60000000000000e0300000000000001ef601000000000026710000000000005230000000000000ed8100000000000016600000000000003b6d000000000000ce6b000000000000e565000000000000084e0000000000002b59000000000000f8ac0c926be715066549f2d297b8381b0835bfa30152f11c6594d1078982bf298ec004f90346142ae51ebdd67a5e122befb7c9130833193202debd85926ab43203073086a0efd436ebb0d68fce296c3c27dc9a03adb6b4503d19d37b74af8b5af55f8bea3ed0eb5aeda09c2bdf050f5fc8d7cbde5631567395003b818b141f81fce2f599877ab885593c75599455b79694311b73dfb63d9b30bd735c65c5f9ab455560443ef619b13069d92efa118ab229e58bb93fd99cb27a28084c95bd88b95126909cf8e781c0d7c881d36690c7c6851851f8b32f37c833b291a08a5057cc4236e1b84ca207ea8e1e70c136a157f06100000000000000dd1fe7e23a154b96b1d50d54c5c713bf86e78c3515edc0e490c0752e54aeeb12b355f7278cfebf556900000000000000e78cb4728bfeb974740000000000000068a4870c7aa7a2f039bb4ef8d90b1d6381e78c3515edc0e48a364b2258cc7b4787e78c3515edc0e4f8d7b632fbd39e5d501b6bc9a3e95304379017a253dfe8f8b3ba7a8614382ab86276106fdf0a441b261f22299130bdfa23d04b316ec70d9a07520000000000008c300000000000004c300000000000006f820000000000004f3000000000000001300000000000008a3000000000000057300000000000006a300000000000007e300000000000005f30000000000000023000000000000073300000000000008930000000000000923000000000000048300000000000006e30000000000000505b0000000000006b300000000000005930000000000000c5880000000000006730000000000000e89000000000000088300000000000004d30000000000000663000000000000044300000000000008b30000000000000823000000000000046300000000000002c670000000000004b300000000000008f30000000000000fc30000000000000e930000000000000895b00000000000063300000000000007f4f0000000000005b300000000000009330000000000000b78c000000000000683000000000000069300000000000006f30000000000000c1044a78542f80bf01000088a52bd3bf000000000000f0bf000000000000000000000080ffcf0fc03d0ad7936c870fc07b14aea7d93e0fc0b81e85bb46f60ec0f6285ccfb3ad0ec0333333e320650ec0713d0af78d1c0ec08fc2f558fcd80dc0f9c5925fcbc00dc063c92f669aa80dc0cdcccc6c69900dc036d0697338780dc0a0d3067a07600dc00ad7a380d6470dc05555557dd0330dc0aaaaaa7ec42f0dc000000080b82b0dc055555581ac270dc0abaaaa82a0230dc000000084941f0dc056555585881b0dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc0abaaaa0abe180dc08479a2fe68170dc0115839cc30140dc09d36d099f8100dc02a156767c00d0dc0b7f3fd34880a0dc043d2940250070dc0d0b02bd017040dc03e0ad71e16f50cc0a01a2f1914db0cc0022b871312c10cc0643bdf0d10a70cc0c74b37080e8d0cc0295c8f020c730cc08b6ce7fc09590cc057dd3b2a384c0cc00f892a9375470cc0c63419fcb2420cc07ee00765f03d0cc0358cf6cd2d390cc0ed37e5366b340cc0a4e3d39fa82f0cc0f69bf2baa01c0cc02edff21929040cc06522f378b1eb0bc09c65f3d739d30bc0d4a8f336c2ba0bc00becf3954aa20bc0432ff4f4d2890bc0bf58f2ebb5810bc03412f017017d0bc0a9cbed434c780bc01e85eb6f97730bc0943ee99be26e0bc009f8e6c72d6a0bc07eb1e4f378650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc01cc771dc25650bc02ec03aa047640bc035f7fecd1a4b0bc03c2ec3fbed310bc043658729c1180bc04a9c4b5794ff0ac051d30f8567e60ac0580ad4b23acd0ac04307c7edeab40ac0fe581ebb00a20ac0baaa7588168f0ac076fccc552c7c0ac0324e242342690ac0ee9f7bf057560ac0aaf1d2bd6d430ac0078195d369340ac05a643b5fa7310ac0ae47e1eae42e0ac0022b8776222c0ac0560e2d0260290ac0aaf1d28d9d260ac0fed47819db230ac0411dd4519c010ac01a72eeeb8aa309c0f3c60886794509c0cb1b232068e708c0a4703dba568908c07cc55754452b08c0551a72ee33cd07c031d1dfab957307c02463656d711f07c016f5ea2e4dcb06c0088770f0287706c0fb18f6b1042306c0edaa7b73e0ce05c0e03c0135bc7a05c0fa3f998d924f05c0033ff080b44505c00d3e4774d63b05c0173d9e67f83105c0203cf55a1a2805c02a3b4c4e3c1e05c0333aa3415e1405c0830c1571070d05c0c3d4e546050705c0039db61c030105c0436587f200fb04c0832d58c8fef404c0c2f5289efcee04c002bef973fae804c0462dc47dc3d804c0dc0b5e2f4dc504c071eaf7e0d6b104c007c99192609e04c09da72b44ea8a04c03386c5f5737704c0c8645fa7fd6304c0d8505e2ad15e04c0c75d96eded5b04c0b66aceb00a5904c0a6770674275604c095843e37445304c0849176fa605004c0739eaebd7d4d04c085eb5107ee3e04c0bd31c295f32f04c0f4773224f92004c02cbea2b2fe1104c063041341040304c09b4a83cf09f403c0feccb1783ae503c0a57be80ab1d803c04c2a1f9d27cc03c0f3d8552f9ebf03c09a878cc114b303c04136c3538ba603c0e8e4f9e5019a03c02e732bfbeb8e03c0a3ffdd51cd8a03c0188c90a8ae8603c08e1843ff8f8203c003a5f555717e03c07831a8ac527a03c0eebd5a03347603c00077eed5a16e03c02f45b16d005e03c05d1374055f4d03c08ce1369dbd3c03c0bbaff9341c2c03c0ea7dbccc7a1b03c0194c7f64d90a03c09476a25030fa02c0ffda91af7ae902c06b3f810ec5d802c0d7a3706d0fc802c0420860cc59b702c0ae6c4f2ba4a602c01ad13e8aee9502c0f7d9054d248902c0bb80581f8d8002c07f27abf1f57702c043cefdc35e6f02c008755096c76602c0cc1ba368305e02c090c2f53a995502c0a41b4d31544d02c0b510f322494502c0c60599143e3d02c0d8fa3e06333502c0e9efe4f7272d02c0fae48ae91c2502c00bda30db111d02c07abad2350b1a02c0a0917f8c461902c0c6682ce3811802c0eb3fd939bd1702c011178690f81602c037ee32e7331602c05dc5df3d6f1502c000004086b5ff01c03333333a84e401c0676626ee52c901c09a9919a221ae01c0cdcc0c56f09201c00000000abf7701c03433f3bd8d5c01c00e35603d603a01c0c1cef867641701c07368919268f400c025022abd6cd100c0d89bc2e770ae00c08a355b12758b00c03dcff33c796800c0b12e923fb12e923f4330653eb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923feb90c43f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fbb56f53e4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f5bbbd03f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923ffbb3b43f787ca73eb12e923fb12e923f9253ad3e4330653eb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283f186c3a3fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f78ba283fb12e923fae3cc23fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fe7cb0c3fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923ffbb3b43ffbb3b43ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe7cb0c3f78ba283fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923ffbb3b43f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fe3a9273f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fe3a9273fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33feb90c43feb90c43feb90c43fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923fb12e923f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33f4cf9a33fee13e33d9a12063ea0169a3eee13e33dbb56f53e9a12063e9a12063e075cbb3e075cbb3e79e3df3d9a12063e9a12063e9a12063e075cbb3e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e9a12063e075cbb3e4309973dee13e33dee13e33db9e1c53db8d2b33d9decd03d9a12063e075cbb3e9a12063e9a12063e075cbb3ebb56f53e2fa54f3e4330653ebb56f53eb8d2b33d075cbb3eb8b0a33d5609343eee13e33dbb56f53e075cbb3e075cbb3e9a12063e9a12063e9a12063eee13e33da0169a3e075cbb3e075cbb3e075cbb3ebb56f53ebb56f53ebb56f53e075cbb3ebb56f53e075cbb3e9a12063e022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0e6a0443f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0727b2040022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f5cff9f3f022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c0022915c05cff9f3f022915c0022915c0022915c0022915c0e6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000005cff9f3f00000000727b204000000000727b20405cff9f3f000000005cff9f3f00000000727b2040727b2040727b2040727b2040727b20405cff9f3f5cff9f3f0000000000000000000000005cff9f3fe6a0443f5cff9f3f727b2040e6a0443fe6a0443fe6a0443fe6a0443f727b2040727b204000000000e6a0443f00000000000000005cff9f3f000000000000000000000000000000005cff9f3f5cff9f3f727b2040000000000000000000000000e6a0443f000000000000000000000000e6a0443fe6a0443f000000005cff9f3fe6a0443fe6a0443f5cff9f3f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f5cff9f3f000000000000000000000000727b2040000000000000000000000000e6a0443f5cff9f3f0000000000000000727b20405cff9f3fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000000000000000000000000000e6a0443fe6a0443f000000000000000000000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443f000000000000000000000000e6a0443fe6a0443fe6a0443f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f0000000000000000e6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443fe6a0443f00000000e6a0443fe6a0443f00000000e6a0443f000000000000000000000000e6a0443fe6a0443f0000000000000000e6a0443fe6a0443f00000000e6a0443f00000000000000000000000000000000000000000000000000000000fc7f7ec0fc7f7ec0cdccccbecdccccbe484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0484e98c0cdccccbecdccccbe484e98c06c47f8bf84a720c084a720c084a720c084a720c0bc11cabf84a720c06c47f8bf6c47f8bf6c47f8bfbc11cabf84a720c084a720c084a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf84a720c01d9a6ebf6c47f8bf4a30a8bf6c47f8bf84a720c06c47f8bf84a720c0c56c8dbf4a30a8bf0be348bfc56c8dbf740528bf6c47f8bf84a720c084a720c06c47f8bf84a720c06c47f8bf84a720c0bc11cabf4a30a8bf84a720c084a720c084a720c084a720c0c56c8dbfc56c8dbf84a720c06c47f8bf84a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c04a30a8bf84a720c084a720c0c56c8dbf84a720c0bc11cabf84a720c0c56c8dbf84a720c084a720c084a720c06c47f8bf4a30a8bf6c47f8bfbc11cabf6c47f8bfbc11cabf6c47f8bfbc11cabf1d9a6ebf84a720c084a720c084a720c0bc11cabf6c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c0bc11cabf84a720c084a720c084a720c0bc11cabf84a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c06c47f8bf6c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf6c47f8bf84a720c084a720c0c56c8dbf84a720c0bc11cabf6c47f8bf84a720c084a720c04a30a8bf84a720c084a720c084a720c084a720c04a30a8bf6c47f8bf84a720c084a720c06c47f8bf84a720c084a720c0bc11cabf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c02cf40040b2502d406058e53f2cf400408e5d1340b2502d40b2502d40b2502d408e5d1340b2502d40b2502d402cf40040b2502d408e5d13408e5d1340b2502d408e5d1340b2502d40b2502d408e5d1340b2502d40b2502d408e5d1340346c803fb2502d401002ce3f2cf400402cf40040c81b9a3f4c2fa93f549f8c3f4c2fa93f9c1b433fb2502d408e5d13408e5d13408e5d13406058e53fb2502d402cf400404c2fa93fb2502d404c2fa93fb2502d408e5d1340b2502d40549f8c3fc81b9a3fb2502d402cf400408e5d13408e5d13408e5d1340b2502d40b2502d40b2502d40b2502d406058e53f2cf400408e5d13402cf40040b2502d40b2502d40b2502d40b2502d40ce71f515914fc5a2cdd065bb716483beb0f0b1c6edca4796204dc00d643d66669b4173e3edb73554aa447d918e257b8742b96dcd85618901cf86d2b947a966af3a291ac7b707728e890b470023848f268fe90a145fc77dfb6025f1be1bcf4e34ce71becffcfa8483985724627985e5be396b099485d12e796c36f7a77bec891dce33b91570a5c58398726862902f33beefe4b135f75170d86c87b10dae5c89438f7c774b8b28ce8319b30e9e2db181309ae53856d3ae47d86cc71a20e4b489ed2f7155e349b772fa48cf2aecba369087362b6ef702875760ac4372685c024e25742400b0d25f91beb8928d460264d734029643ca853b4722211a642764c89ead0ea57d8dec0dc4c80ad4105fc16a858597b9a02e2f23afd4a4ee4a961e936224bdc07897bb0a830815e839f5152db22cecf96e060243da47fe5edd532399093ebcbad6e49a6eee9a1e92eaf49576e2731ad388e6cf9ad5b89eeaf5e1138328757227ff79ffe113bb99d4792bf8d7239def5b7ad4835f0813a2b1c0afc03dcf70e24d3094ff427701619341349f2bae40b3fc79aa114ae42431e4e82616d29dbb31f1770c955f91278cd12963e976adc2d5966bde65e360136bf41a6ce64d24a2215bb5d53d8e664d4188a7f59440f7fc1629f661dbeb871d9a15a42b650f003e4651e8e98a8ed013c65cdc33b1f8e69112acb37dc1719d57ef23ed0d9a9ed94508a44fa9f2861e0acff8aacfce4bb1cfeeb4e97f719331d3ce6a4e729a4c4db575fd8424d29ca613e8b547238ff89cb5eeb2f3aa96acffb8b523ad329a9eb1bd068fe25cdbb6a61328d9aa2a539f3540ee456da82f5d3c7f4e16d5b89a9e90eebc72b226e19cf7a3d1751a24b90cd852eece2bc29646e06cdcf68ca1ea7e880cb6d9e8e98a9475f4c6ccaa36b90ceb52a7ceb32c60b63140a316960dca447a247551f1616306d07232ccaacfee2bddb5ee465268969302b80f165e269cddefdfdf51cb090ea012a37e8bdc9cc8d143c5ee0499d97193766ca0f65e7cb2b74a24e0bee64d4ea32f0a1041aacfce4b00f2cf5099c241cd312954049ce59a4c81b71551fb5a9b47ad13484ff6c7b9946727ee536da871eb99e32541ed7cb26746eee8e39dc4bc84431332323b3387f87dcf36906da8fadcef64d8415ee29a9ed8bd08888478c8d579cd32dc2630ce4bd310eedd99717113662cd57847bedc730ac61cc42f98063658134888aa23b9e3ba52eece97aa964345df59d2d39d9a5f6ae60b51afe1d9d043cd2f0f55b8ce4b5140eece8fd971ec217bd0aeada3939eb1bd4aa45bdee6140f13c632aac741c85f8640b91c00859df58a561d5e9863f3469a
7	0	\\xe0040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b34305d2c22646174615f6f666673657473223a5b302c3332305d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3135385d2c22646174615f6f666673657473223a5b3332302c313538345d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3434395d2c22646174615f6f666673657473223a5b313538342c353137365d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b32305d2c22646174615f6f666673657473223a5b353137362c353333365d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b3135385d2c22646174615f6f666673657473223a5b353333362c363630305d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b375d2c22646174615f6f666673657473223a5b363630302c363635365d7d2c226375727665223a7b226474797065223a22463634222c227368617065223a5b365d2c22646174615f6f666673657473223a5b363635362c363730345d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b363730342c363732385d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b363732382c383333365d7d2c227468726573686f6c6473223a7b226474797065223a22463634222c227368617065223a5b375d2c22646174615f6f666673657473223a5b383333362c383339325d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b34305d2c22646174615f6f666673657473223a5b383339322c383535325d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3434395d2c22646174615f6f666673657473223a5b383535322c31303334385d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b315d2c22646174615f6f666673657473223a5b31303334382c31303335325d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b31303335322c31303435365d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3135385d2c22646174615f6f666673657473223a5b31303435362c31313038385d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b3135385d2c22646174615f6f666673657473223a5b31313038382c31313732305d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b32302c33325d2c22646174615f6f666673657473223a5b31313732302c31323336305d7d7d202020206960b11bbd98911fa906393b491f05f386e78c3515edc0e423d04b316ec70d9ab1d50d54c5c713bf2e000000000000002f60b11bbd98911f1d165929a3589d2ebd5dfb5f9e6ccd530e613a79e4fd49d03356023b6be74c0ad545212572e59dceef3a1278b01e91476100000000000000987f770a737ae86dec986907ed9332d5267dc14e544e24a2c22846cc3990144669000000000000009de240fe34c275083f000000000000003be48363fa3153eaa044388dbc35b8fc54915eda77a4bb217e2846cc39901446b9f2fda260ceab59c2f5c864dc102709392ff0ab95b19ab1d45f422966d2a126c72c3af07685d6e50a9a9a93c661a99888fb8dcfd2282f189d9cc2a8b815daed5afc541454f97784404c4df4e44455d0f8d7b632fbd39e5d75f51bc63e366681379017a253dfe8f8f7d93c7b6fd2544cab3cc0ad0d2823b17061cccd7dd7c98244d367ba7dc6fc9524b730c2ac3ef65b0bc1fbe21e559aa4fb9527c60e0f033c8ecf9d3938c33e9773598da46060de4752b5e91b321610298edbb7bbd3277d21d7690c15565b6ebd4e0e5012b883d65af8290d18f43dcd7177d51099b3d2873434baad23c89510192070609a0a0041fc701d4149f313346dfcfd5966b8fee8d69b893c94ecee80cc30e09a64edc05edfb6cda59726c6f6708bd51099b3d28734ffb55c91aec8fbae0c8606077fd1400c696c14fa71dc11ccf1ab7bf75eecbeaa980c6473e88078760560582e8eca947e822042b0dc9460f41d34a58810cb641e5f57d343a6a9dfa77aae30ba5095b172f4fd5966b8fee8d6dfbd32a758a70c95428df0431b5ef64a4653518e44fda82c0dbb64bf4b4a5c77bcf855a473c217e9420493a1011eeec9fa9d0829c6e2a7d4da32bcf05a1b7f4c19e5e69bcdeba9bb07ead4ce122caa6940bf0888aaf39ee0ad4e7caa7c62fb4c82eb8dce801c84811829688df9894d7c320a94a8cbf7af1bff8e6e3ca2a16b08279d3316ff87f901c9fd5966b8fee8d6ca8d71080cded1cfccfd5966b8fee8d614e5e69bcdeba9bb534b7f47afa5a8c12a478432b9ca2e960abf6d37099868a575a993ea55916ca55526a032f28efd1cdfec519d5af83a7f3e3a1a14c6260c885e8c1e986c1cf192e318c52f5ce83cdb1056b9d5b45b3b09c27ebb7a5128276efc5d0b8275977af6a84b67b76b21102115896e2a198635e6cb37d4ab35bc6ba507f5ee1aec2b655eceb1916b680986a8734a5154c18b782d3e9ae1c3de293d23421c09a3e776d5b0d45c3ef757c3ef44e6b9e5b7c22b333f4c3bedc3abc11a0925da1506bf4297b3876a71098674361b06fe5966b8fee8d64de35622ba602b47c70e4d4c1bf6cf91bd96c36da5921bac3c0493a1011eeec9b48cde17634d13df377e9b05f2c4af48a10a150859bd24be7c6e0e1263c8d2727fbdd43e7cca30fe0650f3399983ca10631d4149f313346d45a6cb548e096098a66b63731cdbf371112fbd8a454e6a05a595ee1d9eb157236562d752253cee0e5ab664937fa0432623becf940cadd4e944271bb92449ac2897af4d5d302efe16a2c39356093456a26280dd20bb9725680a6a60fffa972e6e6e36439efafde652517b68af8201610be73527f096841a7340124b675e2ff267e9b56f73d9c45fbaef6c343341ae6da9088a7de10a9c5557dddfdc6302693feebc56033a4006fff1c7443e1961e1e2ddd0bfcc47797103e7bbb489f99bfd9b531ae5e69bcdeba9bbbd48e3e01c74bdbc42808748eb673d6b9a1084aa74832f2e3b879d2c39058dc8d873c9beeb751d1e06137517dc9d020ec314ac0a58d01e1ed6e69740559943b849b358a50fb1b92620efb090e91712201c405f84f8f2ea6e410493a1011eeec9b323e2e32b445d0505314c9d3cbeeb997b2c9778b28a6e1383a5f1dce0042f3b187be31b38f62c0aa35235121d643ca2e38b664b4edcc450fc5e883c515956bb46b65b9278f2f4ff5f5b1d6b875f316d879d8e3666fc33219e6fb74df2ed4f8ffa3a3b04d171463cb0037d85dad748133d2e9918e7e7575a68663f4bc4d8029b31a874abaf4c95346b3042974d35914bed304734655186020d78afe3560dd39df9ac91b31ecbbda0b35a9803917992c9fa288de040e00b7d4e80dd20bb972568297cba370bfb16f3782f3dd6d6434cdc7ef0a20b4895e5df9660cd6bf2267c6c66ac50b3bc8727c4d8c5746ddad55659e353ba0bfc6b96737900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bffdd637267c5d8e0ab91b9d65bf43f0d8578c3a17c6656b1cd6898cd5f56101a65fbd143d37fc455c0e05b333ea861f570bfb78fb579172752fbdd5d551b29944a446cb2ae9d5c85e6652cb3b13b3fe49ae4d7b632fbd39e5da1bc53bd0f9727428d720634520158256900000000000000088ce22d34f097f523d04b316ec70d9a6cb8022bf6c912d87988aca0c6d25735d66eba93b9dd28f55eae2191a6edd5d3050f0a0d30828f9f7262fec7d5cbaba7ef22e8492496771dcc5979ddedaaf6d0e7b0d6539896c89b61000000000000004cc0d840a0a823beaf8f96dd625f0d747abd0a59934b73a029fbfb3dbbc32e12af06393b491f05f367a0aec20de4befd4735628aa21c967574ec7a685a2dc192adc1ae21f2f4b5091a512244c4631276efed3368c81d9baa852b0e27418b64a59f0c3a4213f9c6446c9114d6e9a28231949fd9af4689102b3600000000000000390000000000000081e78c3515edc0e4c04d25e1f6a6bfea97492acc00cc45bf77c113d150997fcee2ab39849d9283cec22846cc399014464ceff736a2f951a8cb8ec431b41d08bc501b6bc9a3e953047d585f6ffc5c52322f81611499293e976960b11bbd98911f154e0d51b322274a828b14c460874c0f383a7a457dbd82ce74f794b4332d7c873bb43705b00a9dd1e04cf7ed088d8f56ab9c875d262b544caf1eaf3c2f78ecd9415fe4909fc4066e53bc8b510a2d4a68b93d935df3c2313292dcbb9f0644aedcf46c17a3cd754d447300000000000000bae5fcbb016242703411f3e562f7e6baa906393b491f05f3218f84b1aa4e2a080e0dbba1a0be3be7e970b4abaac9e99becbf7ad8c3cb4727735299d3e084e139d01fe7e23a154b96b2a871eed50a77c1136e090d64dc0a9b7e3163248d4f812e129894b7e5b26e4cd2647dec6c3d0538c7b80a2dc7a15a4f90c0752e54aeeb12b129c1526c4ac35104b2f3f6772f15400fc639f050356dcbcf8283ba02993c91776c069942994597db38e93742fffd7bbe7d0e49ca0278345438cd89de85319cad14f100a630099156b8150d21c676e35c6fdacc88af84d2758c237b529d6c804ae282fd496a56172959a9d38707161b3447e4b2a8e2f9063dc272e1c0721a1028b72f93e3feb27c2a4b897a6475d4e5af822de23269549407132a44bc844657a88943c68006a4f145766f583377344773151bb1239f1937301752a49fd1354743e93dda9c9a5ae1b6b5fe3e57b2d04f8942051e40f40198ae06393b491f05f32026887d7345742e7233f23684bf02c3e82e3d12fa8b853cf0a7977628064664857d89b57ff743331055dbab646553cb508e0ce595dddb7969612ed6985a6de4b3b8012cc0f30b29cc5dc304cf604896f49f34d0adfd4a4a0b725de739ef66b8673de19d18735d651d06231f22d95f3caa303fb22ee96e83d568e5e40bda19c49eaa1a45f74dac5dd832e8309536a8745a33edcdac529d2b7a7a557d9e0eeac666af374d66ccd4c9205d3e9dd87aa9f2672b337a88e122a6bb8283ba02993c91967e60d152fc2d1ce531e36f1e456305ebf248a58f96fc08036373053a289395d3aef64c04893eed45c81a0722d76d82505660a5436dad9c9dddcb06575e1703389526fb5257742eb4c69ef9d4733a3cfac914f4bc571a4618fb67e4c2ce3a4aa81c96182c44ad5432650a20c6a1e860b6dc1f7a96a18d860a8cac09f3cb3889fa5f1df0a7d0e38a811810185b08c1996fdd88b881d0bd9e655e1e95c6d979b1bfe10f39efff5ab8acddf6a4359603da073979ff1bc3a6de041ab24171e68ae385c04d3fa1e8e4e7c4e673cc11d9dcf74ca05defc059a5f96960b11bbd98911fb2a871eed50a77c1a906393b491f05f3136e090d64dc0a9b7e3163248d4f812e129894b7e5b26e4cd2647dec6c3d0538c7b80a2dc7a15a4f86e78c3515edc0e490c0752e54aeeb12b129c1526c4ac35123d04b316ec70d9ab1d50d54c5c713bf04b2f3f6772f1540d832e8309536a8745a33edcdac529d2bab3cc0ad0d2823b17a7a557d9e0eeac6610000000000000066af374d66ccd4c9af8f96dd625f0d74205d3e9dd87aa9f2672b337a88e122a6bb8283ba02993c91967e60d152fc2d1ce7b0d6539896c89b4cc0d840a0a823beb355f7278cfebf557abd0a59934b73a029fbfb3dbbc32e12af06393b491f05f367a0aec20de4befd97492acc00cc45bf77c113d150997fcee2ab39849d9283cec22846cc3990144669000000000000004ceff736a2f951a8cb8ec431b41d08bc501b6bc9a3e953047d585f6ffc5c52329de240fe34c275082f81611499293e97dd637267c5d8e0ab91b9d65bf43f0d8578c3a17c6656b1cd6898cd5f56101a65fbd143d37fc455c0e05b333ea861f570bfb78fb579172752fbdd5d551b29944a446cb2ae9d5c85e653bc8b510a2d4a683dc272e1c0721a1028b72f93e3feb27cdd1fe7e23a154b9687e78c3515edc0e42a4b897a6475d4e5af822de23269549407132a44bc844657a88943c68006a4f17988aca0c6d25735d66eba93b9dd28f55eae2191a6edd5d3050f0a0d30828f9f7262fec7d5cbaba7ef22e8492496771d8a364b2258cc7b47cc5979ddedaaf6d0f8d7b632fbd39e5d5438cd89de85319cad14f100a630099156b8150d21c676e35c6fdacc88af84d2758c237b529d6c802a996907ed9332d54ae282fd496a56172959a9d38707161b3447e4b2a8e2f9063411f3e562f7e6ba218f84b1aa4e2a08a480419f39c6c6710e0dbba1a0be3be7e970b4abaac9e99becbf7ad8c3cb4727735299d3e084e139d01fe7e23a154b960b725de739ef66b8673de19d18735d651d06231f22d95f3caa303fb22ee96e83d568e5e40bda19c49eaa1a45f74dac5de04cf7ed088d8f56ab9c875d262b544caf1eaf3c2f78ecd9415fe4909fc4066e379017a253dfe8f8b93d935df3c2313292dcbb9f0644aedcf46c17a3cd754d447300000000000000bae5fcbb01624270bb10f6abff84ed83154e0d51b322274a828b14c460874c0f383a7a457dbd82ce74f794b4332d7c8781e78c3515edc0e43bb43705b00a9dd10fc639f050356dcbcf8283ba02993c91776c069942994597db38e93742fffd7bbe7d0e49ca0278344735628aa21c967574ec7a685a2dc192adc1ae21f2f4b5091a512244c4631276efed3368c81d9baa852b0e27418b64a51055dbab646553cb508e0ce595dddb7969612ed6985a6de4b3b8012cc0f30b29cc5dc304cf604896f49f34d0adfd4a4ae531e36f1e456305ebf248a58f96fc08036373053a289395d3aef64c04893eed45c81a0722d76d82505660a5436dad9c9f0c3a4213f9c6446c9114d6e9a28231949fd9af4689102b36000000000000003900000000000000c04d25e1f6a6bfea7233f23684bf02c3e82e3d12fa8b853cf0a7977628064664857d89b57ff743336cb8022bf6c912d845766f583377344773151bb1239f1937301752a49fd1354743e93dda9c9a5ae1b6b5fe3e57b2d04f8df1562a311929498942051e40f40198ae06393b491f05f32026887d7345742e652cb3b13b3fe49ae4d7b632fbd39e5da1bc53bd0f9727428d72063452015825088ce22d34f097f512e6481dd501fcbfa8cdf4cfebf4f7bf946940554dd5fcbfda983cd20e23fbbf6ca201872cfef6bfb84b095e20b700c0ea0e193571a0febf042947cce55e33c09213e095815b13c0f46a5a50875c07c0b1987319e71ff8bf3ec97dab730ab1bf113f7ddf0caf3340333333337993b2bf000000000000f0bf0000000000000000254992c45c3f0fc08e114c3092330fc0f8d9059cc7270fc061a2bf07fd1b0fc0ca6a797332100fc0333333df67040fc09dfbec4a9df80ec006c4a6b6d2ec0ec06f8c602208e10ec0d9541a8e3dd50ec0421dd4f972c90ec091edfc9ffab50ec0a8c64b15fa990ec0be9f9a8af97d0ec0d578e9fff8610ec0eb513875f8450ec0022b87eaf7290ec01804d65ff70d0ec02fdd24d5f6f10dc045b6734af6d50dc05c8fc2bff5b90dc072681135f59d0dc02fdda4f238910dc0cae8add055850dc065f4b6ae72790dc00000c08c8f6d0dc09b0bc96aac610dc03617d248c9550dc0d122db26e6490dc06c2ee404033e0dc0073aede21f320dc0a245f6c03c260dc0508d97deaa1e0dc09927aab3081d0dc0e1c1bc88661b0dc0295ccf5dc4190dc072f6e13222180dc0ba90f40780160dc0022b07dddd140dc04bc519b23b130dc0935f2c8799110dc0dbf93e5cf70f0dc024945131550e0dc0c1ca210c610b0dc0d122db2345080dc0e17a943b29050dc0f2d24d530d020dc0022b076bf1fe0cc01383c082d5fb0cc023db799ab9f80cc0333333b29df50cc0448becc981f20cc054e3a5e165ef0cc05c8f422a5ceb0cc07b14aec6bae50cc09a99196319e00cc0b81e85ff77da0cc0d7a3f09bd6d40cc0f6285c3835cf0cc015aec7d493c90cc033333371f2c30cc052b89e0d51be0cc0713d0aaaafb80cc08fc275460eb30cc02fdd243ee3ac0cc0d7a3f0669ea60cc07f6abc8f59a00cc0273188b8149a0cc0cff753e1cf930cc077be1f0a8b8d0cc01f85eb3246870cc0c74bb75b01810cc06f128384bc7a0cc017d94ead77740cc0ac638274666c0cc06cc196bd6f600cc02d1fab0679540cc0ee7cbf4f82480cc0aedad3988b3c0cc06f38e8e194300cc03096fc2a9e240cc0f0f31074a7180cc0b15125bdb00c0cc072af3906ba000cc0330d4e4fc3f40bc0e259d1b88de30bc005a2d808f2d00bc027eadf5856be0bc04a32e7a8baab0bc06d7aeef81e990bc08fc2f54883860bc0b20afd98e7730bc0d45204e94b610bc0f79a0b39b04e0bc01ae31289143c0bc0eb51b80b2b2d0bc04160e5e89a280bc0976e12c60a240bc0ed7c3fa37a1f0bc0448b6c80ea1a0bc09a99995d5a160bc0f0a7c63aca110bc046b6f3173a0d0bc09cc420f5a9080bc0f2d24dd219040bc048e17aaf89ff0ac0000000521ffe0ac0000000bbd4fd0ac0000000248afd0ac00000008d3ffd0ac0000000f6f4fc0ac00000005faafc0ac0000000c85ffc0ac00000003115fc0ac00000009acafb0ac00000000380fb0ac0b81e853335fb0ac0a4703d90e9fa0ac08fc2f5ec9dfa0ac07b14ae4952fa0ac0666666a606fa0ac052b81e03bbf90ac03d0ad75f6ff90ac0295c8fbc23f90ac014ae4719d8f80ac0000000768cf80ac0ec51b8d240f80ac08e114ca244f20ac0e73ebb30a8e90ac0406c2abf0be10ac09a99994d6fd80ac0f3c608dcd2cf0ac04cf4776a36c70ac0a521e7f899be0ac0ff4e5687fdb50ac0587cc51561ad0ac0b1a934a4c4a40ac0587c4526089b0ac0f2155f664b8b0ac08baf78a68e7b0ac0254992e6d16b0ac0bfe2ab26155c0ac0587cc566584c0ac0f215dfa69b3c0ac08baff8e6de2c0ac025491227221d0ac0bfe22b67650d0ac0587c45a7a8fd09c0555d83930ff409c0f667d64e0bee09c09872290a07e809c0397d7cc502e209c0da87cf80fedb09c07b92223cfad509c01d9d75f7f5cf09c0bea7c8b2f1c909c05fb21b6eedc309c000bd6e29e9bd09c07242acb3d8b709c0d2dbb29c60b109c03175b985e8aa09c0900ec06e70a409c0f0a7c657f89d09c04f41cd40809709c0aedad329089109c00e74da12908a09c06d0de1fb178409c0cda6e7e49f7d09c02c40eecd277709c0fd9d2c0ad46a09c06873369a3d5a09c0d148402aa74909c03c1e4aba103909c0a6f3534a7a2809c010c95ddae31709c07a9e676a4d0709c0e47371fab6f608c04e497b8a20e608c0b91e851a8ad508c015ae47c374c308c075500729739608c0d6f2c68e716908c0379586f46f3c08c09637465a6e0f08c0f7d905c06ce207c0587cc5256bb507c0b81e858b698807c019c144f1675b07c07a630457662e07c0d905c4bc640107c0234b0f54d9df06c0d76f8bb19ec806c08d94070f64b106c040b9836c299a06c0f5ddffc9ee8206c0aa027c27b46b06c05d27f884795406c0124c74e23e3d06c0c770f03f042606c07a956c9dc90e06c02fbae8fa8ef705c0df4f8d976e12cb3f39b4c876be9fca3f90080865590acc3f688daaebe797cf3fa5b1455bdf3ad83f5917b7d100deca3fbc96900f7a36cb3f48a81a4030a1803fd34cf13e9670113f4cbfdd3e75afa83d48a81a4048a81a4048a81a4048a81a4048a81a402606b83e4cbfdd3e03813b3f9670113f9670113f9670113fce6e793f4006573fce6e793f0f211f3fce6e793fce6e793f3e3bba3e32450a3fed330e3f72cb8d3ff99e0640f99e0640f99e0640f99e0640f99e0640f99e0640f99e064072cb8d3f14c2903f3974213fef852f3fef852f3f8463d43ee95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfac25a83fe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfac25a83fe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfac25a83fe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfe95fe0bfa0db0340e95fe0bfe95fe0bfe95fe0bfe95fe0bf000000000000000000000000a0db0340ac25a83f0000000000000000000000000000000000000000000000000000000000000000a0db034000000000a0db0340ac25a83fac25a83f00000000000000000000000000000000000000000000000000000000a0db034000000000ac25a83f0000000000000000ac25a83f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a0db034000000000000000000000000000000000a0db03400000000000000000000000000000000000000000a0db0340000000000000000000000000ac25a83f0000000000000000000000000000000000000000a0db0340000000000000000000000000000000000000000000000000a0db034000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ac25a83f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000acf387c0cdccccbecdccccbecdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0cdea90c0e10e32c0715e36bfe10e32c0e10e32c076e0ecbf138b0dc0e10e32c0e10e32c0e10e32c0e10e32c0138b0dc0e10e32c0e10e32c0e10e32c0e10e32c0138b0dc07f3bb0bfe10e32c076e0ecbf04ffcabf04ffcabf138b0dc0138b0dc0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c004ffcabfe10e32c0138b0dc0138b0dc0e10e32c0e10e32c0138b0dc0e10e32c0e10e32c07f3bb0bfe10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c004ffcabfe10e32c076e0ecbfe10e32c0e10e32c0e10e32c0e10e32c076e0ecbfe10e32c076e0ecbfe10e32c0e10e32c0e10e32c0e10e32c076e0ecbfe10e32c0e10e32c0e10e32c0138b0dc0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c076e0ecbfe10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c076e0ecbf76e0ecbfe10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0138b0dc0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0e10e32c0d4d4f23f14ba3f40d4d4f23f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f401872b13f14ba3f408e5d13401002ce3f1872313f14ba3f4014ba3f4014ba3f40d4d4f23f14ba3f401002ce3f14ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f40d4d4f23f1872b13f14ba3f4014ba3f4014ba3f4014ba3f40d4d4f23f14ba3f4014ba3f4014ba3f4014ba3f40d4d4f23f8e5d134014ba3f4014ba3f4014ba3f4014ba3f40d4d4f23f14ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f401002ce3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f40d4d4f23f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f401002ce3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f408e5d1340d4d4f23f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4023688320120f77cb00026ff27ffd443bb1db19e9cb66cf525db5ab62552082dc5fafba0ca88fb9cb920f6103bb12fcf6c212815cec90cffe39b51a83fe7c159050f675030b59afc4bf1f9da9a54fb752fb873a8e727423e8d070e20ae7d3771b0bcb1a5afe0f621b530123a926cfd96bd9972a9ca7e6df6fd03346020be680c4849bbfd3476e835aa1902e3eb329413e8fba728f2155cc5e32c1ab2e07cf3ed7fc0acb9eb36e4988e4443b769656f3061254f942c3fd7dbc832f078fb7f81f2e1b7079f23cf949cfd5a24a6829c3e6a45bad728ff80637a394e01aa636549b1d4b849a5f86f04fa04c1c8d78bdc3138eb0dcb4b10707909cb477ab5390f1feeebc43d63c677eaf6c7ed519126bc33a5ab755a76d1ae9794c014ef50af0d328337165de4b316b4e52e29dce13d34bbb69db88d5b11731dfed0ca0a4d8de32d4ad13ce0af8916b8073117cdc539e39f35e4805bbcf3b0fa424147d8cb774563b2e06f2672ac1d2dbdf944c0cfdac6821c764db5983bb799de0882c26cf9c37024c35ce62aa3a0e628884184a99e73d146634bae36a4b3b9ed1e06346022de6a8c4cb293d946c076930ef553dda3f078b3907ad7f3a2c4a7ecea4f106427d0c34b5cd4a88cfaab484aecb21f312df5425006aa2ed5607e60b95a2207fd4e7ecab66394c91b661e9ac2898b3120ec389d997eabc5294bb18182d88a446021b3398c4f4fb88f74d04f1dd45b07368693d2572c90f499fbb55aab98887ab385fbd714e4a5988205ff969d8d89e42847b3d2582beaddea1dcfd55cec555ab2c5678ca2eab64f31afdc05617d4f878218cc732c773c7e872bf6f42bbf6cfb124cd5cd1134a0ed42017f969ab5ef0e44292b9c8cc2aadf914a1b06ecebd50ab8fa611a0cc
8	0	\\x58040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b34305d2c22646174615f6f666673657473223a5b302c3332305d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3135385d2c22646174615f6f666673657473223a5b3332302c313538345d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3433335d2c22646174615f6f666673657473223a5b313538342c353034385d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b32305d2c22646174615f6f666673657473223a5b353034382c353230385d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b3134335d2c22646174615f6f666673657473223a5b353230382c363335325d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b363335322c363336305d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b363336302c363338345d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b363338342c373939325d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b34305d2c22646174615f6f666673657473223a5b373939322c383135325d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3433335d2c22646174615f6f666673657473223a5b383135322c393838345d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b393838342c393839325d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b393839322c393939365d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3135385d2c22646174615f6f666673657473223a5b393939362c31303632385d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b3134335d2c22646174615f6f666673657473223a5b31303632382c31313230305d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b32302c33325d2c22646174615f6f666673657473223a5b31313230302c31313834305d7d7d2020202020430194f0b76b604fc7b80a2dc7a15a4fe04cf7ed088d8f5678c3a17c6656b1cde24cf7ed088d8f56b38891654bf8223022000000000000006d8891654bf822303af1d2fcb69e9a6fbde8ab89e4dd65ce1bd04b316ec70d9a3909f98e86560db7ed290b3d03253da4b6f43cface384f09d4cde459dd63bbd51f6da1614636bf4987e78c3515edc0e45981c1603bdff75c0f81c1603bdff75c0e875930271177f8a406e8728c65b8306100000000000000379017a253dfe8f82e00000000000000be545a0f8f35cf9e2a996907ed9332d575e5a979c60b5955184a848d395a125334f87e20fb3cebd4987f770a737ae86d2ce5a979c60b5955b1d50d54c5c713bf23d04b316ec70d9a58d4c720fde4c1990ed4c720fde4c1992c00000000000000690000000000000086e78c3515edc0e48a364b2258cc7b47b8983d466e1b4e84d7d0c12036c5e56c3e3ab8abdbe41679096041de4ee7bf6b8ffbb3cc70fdd1adfd2f0979f118649b788e95de4e8ffe80b031ffeec8c94df5bbf4400f76c8684295b8c3860ec01ac707fe5966b8fee8d6c314ac0a58d01e1ea184b396df0f60cf5f57d343a6a9dfa7f4fd5966b8fee8d6eba239dc6f4e397e44d367ba7dc6fc9573f9f25db967ffc8b0688a0dc16dc513d204f4dee26938e8bd96c36da5921bac02093eb0bc3d7b36ac8c581e3d9309c2aecda59726c6f6701ea99491072abb2614e5e69bcdeba9bb1ae5e69bcdeba9bbc1d172657df5e07152c50979ba4cf6a9412e7d18faa0910aecf2f8bf7a4d306cca8d71080cded1cf5ac883c4b473d4fab6cda59726c6f6700c387135901a81e9beddb75fb6fc0cbf4686ebcb03f70b079b1884cff4dba40dfa36cc9293cf4d2e46b8d4eccc36138f50987f62430923d1ccc5046359db4886151e9c16959349cbade2400286ea9292c3ddf4caa5bf47b60748e242a74ab2c194e6a249dd51dc75edb3bef9379f2cfd462d65dfe2b6a582fe7cd4f034d36f567f7c752dacdcc90a61c6b3c6fe99946b15b01d021219625d34dd9030d4d1d55c0b387135901a81e9e43527f096841a733e3a1a14c6260c883a3de52daf4d90af1408a44fed074de41d34a58810cb641ea9e547d9ae37f4d9fcfd5966b8fee8d6bd0081abf41cf54debd12187b5e3aa70b0f8f1018dd1fa0b23becf940cadd4e9e73e1f81d1961b072cce8524a19cbdb120efb090e9171220ed903b78969015aad8cdc361ae7750bf60ec86c9279c6c1da8728d8e844d9c85864ad16d12f496a70e0ca8befeb1f83ce3e35f5655db377c79d0a71fb27e1f6741cbfffddec4df47cf01ed07ba1cd7a082bcf529f24970f63ea454b22d001e874a4963bef51edf16d724751fdd4795ff7ecf7bed6de29347e798c4ae68c8954f031b9bafab121d4422710572a52786ef50941dd45d910483999cbd63517e5705ace2400286ea92923386c3551c5b82760650f3399983ca105121fd8b6c7dbcb89b0aa8b4a495d6f549f29660873738e05c11ee060a144bb6e86d47230678d4040ad36aff6bd1700b69fc47bd286932fd87fbb3cc70fdd1ad5aa3a7472ce84c165a425b3f471e1ebed19b79f19fbadded763dbe4f42e7fdb40890e7162946e9f208e303e07e0a422ce44a1d1d56982609ea2e72f7c439b5325152b4754734b8753e42c2ab0946656cdbca6efa8b214a44e074e46a4e2de4494be13f07ea0b929a3c8ef4c6e2d2ecb2ebeebe6410bdff6e19e5e69bcdeba9bb02acbb08e62a96987d84e17eeb1cc0a473bb8444adf42223bd7c2ec4c0ea8a27754a5154c18b782d194f5372b99fe7bd8bd51099b3d28734fb9527c60e0f033c8ecf9d3938c33e970648abba798a61045c224ef602cd7a4d196ffbc92439919708f05038fe4a1628d8a325bb4608496f61795c088ac01dd851db11c66efbf595574557a7448fa6f75d8bcb6ec4dcbaa62f93367051e94b6ab3e736607e4aad9be44f0edcff32a14c4ad6b262599644bfb5e8d8fb8b91a80a9be05d4637092b03a9098a373fe629a5560046c1b12f40a649cbfffddec4df47f9a9aa197586109b8d8214455e2a4add9ebe5549d753837b0848abba798a6104035f263436d6b25966cba760f1368df98233d09bc4a6087b8e26da98f75437018f5b65e82d9663cdce7e9269f37b5e84aaa2e1afae403deb4904f2d0e2b7568218ac53f8aa929b396bb9ba539f7a757bf9653e99dc7e725c27debca8189cf8d77900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bff183f04df6ae744cbe3648d11dee9edbd69000000000000005293e111de912cd395f98c4205cb969402bb692056c131f07400000000000000301752a49fd135470e875930271177f8cc5979ddedaaf6d0610000000000000058a5df75b74f50a7e0fb98f7006916f21d6b30a7086fdc3c3f079a782a6b4f116f0be449043f925f198ffeb7849420eb8bab3a2b4f2bd24f81e78c3515edc0e42ed418ffc4f6f79abfc7af12024e0dd3ae3023b241a2a83359f59e59c24e4795c7ca295efc74eb2323d04b316ec70d9a793a17cfd71b98122be05df9fdfd23e8b38891654bf82230081b2a693cddbb36b3ba7a8614382ab8bd9a25fc8a0a3afa39c8aafca0dc5fafef22e8492496771de14c2e76364de0136eebee7c6c540ac8c7b80a2dc7a15a4f2032b11272b9d3d4d8812024c4d59da85981c1603bdff75c3bcbfff98d9cc2bd82b2c39b591a7986a1df36ca1bd3ec85783a17cfd71b98125138cd89de85319ca73f8bc7f64ea7d8810a4ae93409640d16e8ed72f6380b032a0327453c1e0c7758d4c720fde4c1991dfb979bd4d2113590c0752e54aeeb125441c51a1998323099d02bbee89dd4da5a93e111de912cd345d069fbf57867e83af1d2fcb69e9a6f8277d9c11350cad7604f1da1a1f6c4f9e810f4f18db4268fbde8ab89e4dd65ce53d5f35241814db9a906393b491f05f35cc1415d814c9e4818a9a0e5bc024cd9244eaff184210d69b129c1526c4ac351c19d10e2f7cac3a1fc7551a5342ab44173a10997e0808557a08869ef635c999f735299d3e084e139be23a325b47ed3e1080d4e4eec96ed1eb6f43cface384f0936163a3a99167908c2729356957a0257e4d7b632fbd39e5d430194f0b76b604f34a8f37abbea7a683447a772d6204c10aba0c5242fbd0b4050420a83d1e92b0775928db07047001c75e5a979c60b5955514dc3b69d993d32573118910c3bcc5bbe545a0f8f35cf9eab44684551477c954d778a04962efb72b8e3e5a0310da9c3a9909a602ad403dc58f164fe57be16986fae61a22d2cadc1ea868718331ed7cde0bd2adef4f5394c2a7fd45d08eca150e24cf7ed088d8f568651f90b01a1fee66898cd5f56101a65fbd143d37fc455c0e04cf7ed088d8f5636279a2992cfa89ff37347fdb33bbfe9e2f49c6b8d4d447ab2a871eed50a77c13b7ea83b19c34b2a314aa3dad391d449099882a3e0eb79bc8dec82930d4ddbed24dbfe95e89872118fed242f1b94d65c830ed66acee857f7300592f440326ef8d3aef64c04893eed67876078ed2c782f78c3a17c6656b1cddd637267c5d8e0ab40d0f3938039bb4b5c381ccf53a936cd682b26cc865765536960b11bbd98911fa883de9c827e8cd684a72de33d436b3d23093e0472ba84d4f2b09f2b3a95c98b45be06872e7da3cdd36a8acc6b81a0ae01e308dca79e262abdb2eb3a33351c3345d19429d147823a1629381e5cffcd3d2aa197943cb92b49311133d96c11d84a2bb860c427568d4b69516aa1afb96f6714b3f0f3d23d116d98f0ba3b84a5506dd8137d774d32606ea80361b0260569900bdfdce40ef92b964275e1b4573185991963624d2f1afcafc27d71e17007c7b37d24372ee59139cb932cac243bde09d9ede8c51b6694e7e9d7efa5233b87faeab449257d544464f2314aa3dad391d449379017a253dfe8f8430194f0b76b604f099882a3e0eb79bc8dec82930d4ddbedbe545a0f8f35cf9e24dbfe95e89872112a996907ed9332d58fed242f1b94d65c75e5a979c60b5955b1d50d54c5c713bf830ed66acee857f7300592f440326ef8c7b80a2dc7a15a4f23d04b316ec70d9ae04cf7ed088d8f5658d4c720fde4c199d3aef64c04893eed67876078ed2c782f78c3a17c6656b1cde24cf7ed088d8f56b38891654bf82230081b2a693cddbb366739722cdbd06457b3ba7a8614382ab8bd9a25fc8a0a3afa39c8aafca0dc5faf3af1d2fcb69e9a6f8277d9c11350cad7604f1da1a1f6c4f9e810f4f18db4268fbde8ab89e4dd65ce53d5f35241814db91bd04b316ec70d9aa906393b491f05f35cc1415d814c9e4818a9a0e5bc024cd9244eaff184210d6975928db07047001c514dc3b69d993d32573118910c3bcc5bb6f43cface384f09ef22e8492496771d87e78c3515edc0e49de240fe34c27508e14c2e76364de0136eebee7c6c540ac82032b11272b9d3d4d8812024c4d59da85981c1603bdff75c3bcbfff98d9cc2bdab44684551477c950e875930271177f8690000000000000048cd1494d322616d4d778a04962efb72b8e3e5a0310da9c3a9909a602ad403dc58f164fe57be169886e78c3515edc0e46fae61a22d2cadc182b2c39b591a7986a1df36ca1bd3ec85783a17cfd71b98125138cd89de85319cab3cc0ad0d2823b1a73f8bc7f64ea7d8810a4ae93409640d8a364b2258cc7b4716e8ed72f6380b03183f04df6ae744cbe3648d11dee9edbdd73455ac801b92ed5293e111de912cd395f98c4205cb9694ea868718331ed7cde0bd2adef4f5394c2a7fd45d08eca1508651f90b01a1fee6cc5979ddedaaf6d0f8d7b632fbd39e5d6898cd5f56101a65fbd143d37fc455c002bb692056c131f07400000000000000301752a49fd13547610000000000000058a5df75b74f50a7b129c1526c4ac351c19d10e2f7cac3a1dd1fe7e23a154b96fc7551a5342ab44173a10997e0808557a08869ef635c999f735299d3e084e139be23a325b47ed3e1080d4e4eec96ed1ee0fb98f7006916f21d6b30a7086fdc3c3f079a782a6b4f116f0be449043f925f198ffeb7849420eb8bab3a2b4f2bd24f81e78c3515edc0e42ed418ffc4f6f79a36279a2992cfa89ff37347fdb33bbfe9e2f49c6b8d4d447ab2a871eed50a77c13b7ea83b19c34b2a2be05df9fdfd23e836163a3a99167908c2729356957a0257e4d7b632fbd39e5d34a8f37abbea7a683447a772d6204c10aba0c5242fbd0b4050420a83d1e92b07dd637267c5d8e0ab40d0f3938039bb4b5c381ccf53a936cd682b26cc865765536960b11bbd98911fa883de9c827e8cd684a72de33d436b3d23093e0472ba84d4f2b09f2b3a95c98b45be06872e7da3cdd36a8acc6b81a0ae01e308dca79e262a2a0327453c1e0c771dfb979bd4d2113590c0752e54aeeb125441c51a1998323099d02bbee89dd4da8df1562a311929495a93e111de912cd345d069fbf57867e8bfc7af12024e0dd3ae3023b241a2a83359f59e59c24e4795c7ca295efc74eb23793a17cfd71b9812e3cca20639ec853f56555515a200aebf000000000000f0bf000000000000000046175d4465550bc00d98c6bc634d0bc0d318303562450bc09a9999ad603d0bc0601a03265f350bc0279b6c9e5d2d0bc0ed1bd6165c250bc0b49c3f8f5a1d0bc07a1da90759150bc0419e1280570d0bc0071f7cf855050bc0c6925ff674ff0ac025bf58faf0fb0ac085eb51fe6cf80ac0e4174b02e9f40ac04444440665f10ac0a4703d0ae1ed0ac0039d360e5dea0ac063c92f12d9e60ac0c2f5281655e30ac02222221ad1df0ac0824e1b1e4ddc0ac00926fa2f87d30ac0bd31827b76ca0ac0713d0ac765c10ac02549921255b80ac0d9541a5e44af0ac08c60a2a933a60ac0406c2af5229d0ac0f477b24012940ac0a8833a8c018b0ac05c8fc2d7f0810ac0d9541a327d6c0ac0c8b9cf8001460ac0b81e85cf851f0ac0a8833a1e0af909c098e8ef6c8ed209c0884da5bb12ac09c078b25a0a978509c0681710591b5f09c0587cc5a79f3809c047e17af6231209c038463045a8eb08c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0000000409be708c0da40a7f70fe308c0073a6d7cbad608c03333330165ca08c0602cf9850fbe08c08c25bf0abab108c0b91e858f64a508c0e5174b140f9908c011111199b98c08c03e0ad71d648008c06a039da20e7408c096fc6227b96708c08f091e5c256008c03e0ad7e1755908c0ec0a9067c65208c09b0b49ed164c08c04a0c0273674508c0f90cbbf8b73e08c0a70d747e083808c0560e2d04593108c0050fe689a92a08c0b40f9f0ffa2308c0e6d022255d1d08c033333372e81608c0819543bf731008c0cff7530cff0908c01d5a64598a0308c06bbc74a615fd07c0b81e85f3a0f607c0068195402cf007c054e3a58db7e907c0a245b6da42e307c0f0a7c627cedc07c09a99194de6da07c0184b7e1235da07c096fce2d783d907c015ae479dd2d807c0935fac6221d807c01111112870d707c090c275edbed607c00e74dab20dd607c08c253f785cd507c00bd7a33dabd407c0214f89b592cf07c0ae59d7ba25be07c03b6425c0b8ac07c0c76e73c54b9b07c05479c1cade8907c0e1830fd0717807c06e8e5dd5046707c0fb98abda975507c087a3f9df2a4407c014ae47e5bd3207c0a1b895ea502107c0f6f03d8b151407c0a5393d9a590807c053823ca99dfc06c002cb3bb8e1f006c0b1133bc725e506c0605c3ad669d906c00fa539e5adcd06c0bded38f4f1c106c06c36380336b606c01b7f37127aaa06c02775440859a006c050b5c4e03c9c06c079f544b9209806c0a335c591049406c0cc75456ae88f06c0f5b5c542cc8b06c01ff6451bb08706c04836c6f3938306c0717646cc777f06c09ab6c6a45b7b06c0c4f6467d3f7706c052b81ec0107506c04bc9e3bdc57306c044daa8bb7a7206c03ceb6db92f7106c035fc32b7e46f06c02d0df8b4996e06c0261ebdb24e6d06c01f2f82b0036c06c0174047aeb86a06c010510cac6d6906c0e36081b7ce6506c0efbf4b61c55506c0fb1e160bbc4506c0087ee0b4b23506c014ddaa5ea92506c0213c7508a01506c02d9b3fb2960506c039fa095c8df505c04559d40584e505c052b89eaf7ad505c05e17695971c505c03ddbb372f1ba05c0edd95e62acb305c09dd8095267ac05c04dd7b44122a505c0fdd55f31dd9d05c0add40a21989605c05dd3b510538f05c00dd260000e8805c0bdd00bf0c88005c06dcfb6df837905c03c97c040b87205c09a0c70e5f46f05c0f8811f8a316d05c056f7ce2e6e6a05c0b36c7ed3aa6705c011e22d78e76405c06f57dd1c246205c0cdcc8cc1605f05c02a423c669d5c05c088b7eb0ada5905c0e62c9baf165705c0a1a423e7dd5405c0fcc08fe6095305c057ddfbe5355105c0b3f967e5614f05c00e16d4e48d4d05c0693240e4b94b05c0c54eace3e54905c0206b18e3114805c07c8784e23d4605c0d7a3f0e1694405c06bd392b3004205c0f25c024d1a3505c07ae671e6332805c00270e17f4d1b05c08af95019670e05c01283c0b2800105c09a0c304c9af404c022969fe5b3e704c0aa1f0f7fcdda04c032a97e18e7cd04c0ba32eeb100c104c0ce96ea5e69b504c02e597f9dffaa04c08e1b14dc95a004c0eedda81a2c9604c04da03d59c28b04c0ad62d297588104c00d2567d6ee7604c06de7fb14856c04c0cda990531b6204c02c6c2592b15704c08c2ebad0474d04c0b9302140b9302140b9302140b9302140da496b3ededf2e40b9693740dedf2e40b9302140b9302140c6eab33eb9302140b9302140dedf2e40dedf2e40b9693740df1c0f3fb9302140b9302140dedf2e40dedf2e407569913fda496b3e59414e3dda496b3e1f94753fda496b3eda496b3eda496b3e1f94753fda496b3e7958ec3dda496b3e8c9e253f8c9e253f138cbd3e7569913f327d423e327d423e327d423ea9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bf2ab1d63fa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bf2ab1d63fa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bf2ab1d63fa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bf2ab1d63fa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bf2ab1d63f2ab1d63fa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfb5679d3fa9d5d6bfa9d5d6bfa9d5d6bfa9d5d6bfb4f2143fb4f2143f2ab1d63fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb5679d3f2ab1d63fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb5679d3fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb5679d3fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb5679d3fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143fb4f2143f028566c0028566c0cdccccbecdccccbe55f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc055f68fc034ae0ebf8aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c07751c8bf7751c8bfc81b9abf8aac08c034ae0ebf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c0ac7470bf8aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c0c81b9abf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c07751c8bf8aac08c0c81b9abf8aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c0c81b9abf8aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c07751c8bf8aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c08aac08c014ba3f408e5d13408e5d134014ba3f4014ba3f408e5d134014ba3f401002ce3f14ba3f408e5d134078c5023f14ba3f4014ba3f408e5d13408e5d13408e5d1340d4d4f23f14ba3f4014ba3f408e5d13408e5d13408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f408e5d134014ba3f401872b13f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f40c81b9a3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f408e5d13401002ce3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f401002ce3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f401002ce3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f401002ce3f14ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f408e5d134014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f4014ba3f40c3727deaff00e04acff64a789431aecedae578c29db8392ceaec916e145c8c8fcd0bf63afe1c6c09d42dfde9e989fa2a0c0b6442b6be186750e2e0d4c4b0533db1a0100fbbd5f72454b2bbec06db40ae74750cf0c93d46b40a25a0ad3b5ec2441f9bcf153d59cbb03a0898639e7b2822fd8f1ae9a9be71056d7850b3fa3d793ed42f7da42759cea63cd060ac650148e69432de6ffa3a0fd003bee2ddfc1ba11eb2c1ff7605e16c97a57379feb8a2232a7d641bd4825d5a1311b1a0afe0843196173f9b7104d57684d9ae04b1ab85720a48ec0967379cbe1c629959d7dca0e57027c1137f5d93fe1fc4e3592b92a999ca81c6a8c6c385caf0cf68366f4314dd389d9b4232e3f9fe684b751d00d04f32f79ea38a00b0cd836266771a73870edde7bc78181dff912578d90822e9a70af942408bff7929c3eff7441e8370d83e3b820955a3cf9c745684d42c7821d304f63e34c7adfebde98b0644fb4a5a58e3c3a2545c15200864c275d9f27578bc062809cd08d62b3f899a7c114be00b7a1d311c0f03d6a985398a42cf3829ff0d165789711db93828fae1e73207f56d57c2285410d67534037e7bc10508fe780c1a81da8ad6b0b1aef7202011d5b9c933d331de2135a3924fb9fe67d92dd03b85ef0617b293ac1f93cd984ad191fdd06d93dd197e0e754a664d8478ee085bd4a5ea65d112593cdda1049ac9f82d1a0ab0033a8fd4202b69dea1db806d7f599157ed27c012db65eefe5fc4d611a5f5ee95343114eddb0bcbb7a5c4801f08257863af0a260ccddb35a8c765231165d9be6db049e9231426f2c27efe024ceaa9af92de3a3b669cd270e03fa260814eb130f4f0ddb7c3357d6affc67dab5eeb11f99009ae43b0f24b169383944f11d0a0d43f6a3124
9	0	\\x58040000000000007b226b657973223a7b226474797065223a22553634222c227368617065223a5b34305d2c22646174615f6f666673657473223a5b302c3332305d7d2c2270726f66696c652e7061697273223a7b226474797065223a22553634222c227368617065223a5b3232305d2c22646174615f6f666673657473223a5b3332302c323038305d7d2c2270726f66696c652e776f726473223a7b226474797065223a22553634222c227368617065223a5b3438355d2c22646174615f6f666673657473223a5b323038302c353936305d7d2c22747261696e65645f6f6e223a7b226474797065223a22553634222c227368617065223a5b32395d2c22646174615f6f666673657473223a5b353936302c363139325d7d2c22747261696e65645f6f6e2e776f726473223a7b226474797065223a22553634222c227368617065223a5b34335d2c22646174615f6f666673657473223a5b363139322c363533365d7d2c2262696173223a7b226474797065223a22463634222c227368617065223a5b315d2c22646174615f6f666673657473223a5b363533362c363534345d7d2c2270726f66696c652e6e756d62657273223a7b226474797065223a22463634222c227368617065223a5b335d2c22646174615f6f666673657473223a5b363534342c363536385d7d2c2270726f66696c652e7175616e74696c6573223a7b226474797065223a22463634222c227368617065223a5b3230315d2c22646174615f6f666673657473223a5b363536382c383137365d7d2c226761696e73223a7b226474797065223a22463332222c227368617065223a5b34305d2c22646174615f6f666673657473223a5b383137362c383333365d7d2c2270726f66696c652e65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b3438355d2c22646174615f6f666673657473223a5b383333362c31303237365d7d2c2270726f66696c652e6e65775f706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b325d2c22646174615f6f666673657473223a5b31303237362c31303238345d7d2c2270726f66696c652e6e65775f776f72645f65766964656e6365223a7b226474797065223a22463332222c227368617065223a5b32365d2c22646174615f6f666673657473223a5b31303238342c31303338385d7d2c2270726f66696c652e706169725f6c6f6773223a7b226474797065223a22463332222c227368617065223a5b3232305d2c22646174615f6f666673657473223a5b31303338382c31313236385d7d2c22747261696e65645f6f6e2e77656967687473223a7b226474797065223a22463332222c227368617065223a5b34335d2c22646174615f6f666673657473223a5b31313236382c31313434305d7d2c22747261696e65645f6f6e2e7369676e617475726573223a7b226474797065223a225538222c227368617065223a5b32392c33325d2c22646174615f6f666673657473223a5b31313434302c31323336385d7d7d20379017a253dfe8f8430194f0b76b604fbe545a0f8f35cf9e2a996907ed9332d5184a848d395a125334f87e20fb3cebd4987f770a737ae86dc7b80a2dc7a15a4f23d04b316ec70d9ae04cf7ed088d8f5658d4c720fde4c19978c3a17c6656b1cd0ed4c720fde4c199b38891654bf822302c0000000000000022000000000000001bd04b316ec70d9a1f6da1614636bf4987e78c3515edc0e4690000000000000086e78c3515edc0e4d41a6bc249865a8a2700000000000000e17ed45d08eca15061000000000000001d6b30a7086fdc3ce26a30a7086fdc3cf00227453c1e0c7750420a83d1e92b075ed9c2857e423eb9abec996d433dcc5e2e0000000000000075e5a979c60b59552ce5a979c60b5955b1d50d54c5c713bfe24cf7ed088d8f569de240fe34c275088a364b2258cc7b47b8983d466e1b4e8481e78c3515edc0e4574557a7448fa6f75d8bcb6ec4dcbaa669fc47bd286932fd2f93367051e94b6ab3e736607e4aad9be44f0edcff32a14c4ad6b262599644bf50941dd45d910483b5e8d8fb8b91a80a9be05d4637092b030890e7162946e9f208e303e07e0a422ce44a1d1d56982609ea2e72f7c439b5325152b4754734b87549f29660873738e095b8c3860ec01ac707fe5966b8fee8d6c314ac0a58d01e1ea184b396df0f60cf5f57d343a6a9dfa7f4fd5966b8fee8d6eba239dc6f4e397e0648abba798a61045c224ef602cd7a4dace2400286ea9292196ffbc92439919708f05038fe4a1628d8a325bb4608496fb031ffeec8c94df561795c088ac01dd851db11c66efbf5958ffbb3cc70fdd1adbb1814ab0d3d7238d76f812f0a862f1e825b3d000d0d0cd7f0e990d43b9950c2a7e2400286ea9292628f67b420992bdefd2f0979f118649bed696e602adbfaa2c3ddf4caa5bf47b6507a882a79e973fe3e41d5f1e2e26f7c9fe9d4186c61626cb0688a0dc16dc513efac1567004dfc3543cd61320bc70dd4a542e652347fe769646d54dfa8a6cb001b32a7106842334d4686ebcb03f70b079b1884cff4dba40dfa36cc9293cf4d2e44d367ba7dc6fc9546b8d4eccc36138f50987f62430923d1ccc5046359db488660ec86c9279c6c1da8728d8e844d9c85864ad16d12f496a70e0ca8befeb1f83ce3e35f5655db377c79d0a71fb27e1f6741cbfffddec4df47cf01ed07ba1cd7a082bcf529f24970f63ea454b22d001e874a4963bef51edf16d7d0c12036c5e56c3e3ab8abdbe41679096041de4ee7bf6b788e95de4e8ffe80bbf4400f76c868427d84e17eeb1cc0a473bb8444adf4222319e5e69bcdeba9bbbd7c2ec4c0ea8a27754a5154c18b782daecda59726c6f670194f5372b99fe7bdfcfd5966b8fee8d68bd51099b3d28734fb9527c60e0f033c8ecf9d3938c33e9780da21d0b7dbecd8ca8d71080cded1cfb616886ec81856380b387135901a81e99d8c398b1cff95cd30e09a64edc05edf3c0493a1011eeec9952d4b8568bf5ead07486ba0a7ac347187fbb3cc70fdd1ade8c8f93a8f23f04fdbb7078a8094f9efe463285dc7f375a94d021fe442f7756362cf027db533ecab903426f94bce3605151e9c16959349cbade2400286ea92920748e242a74ab2c194e6a249dd51dc75edb3bef9379f2cfd462d65dfe2b6a582fe7cd4f034d36f567f7c752dacdcc90a61c6b3c6fe99946b15b01d021219625d34dd9030d4d1d55ce43527f096841a733e3a1a14c6260c883a3de52daf4d90af1408a44fed074de41d34a58810cb641ea9e547d9ae37f4d9035f263436d6b25966cba760f1368df98233d09bc4a6087b8e26da98f75437018f5b65e82d9663cd763dbe4f42e7fdb452c50979ba4cf6a9412e7d18faa0910aecf2f8bf7a4d306c1ae5e69bcdeba9bb5ac883c4b473d4fab6cda59726c6f6700c387135901a81e9beddb75fb6fc0cbff85ec817f67692511808b1c23e3cd169a9ad7768ca174b346612261ee8eb929be38f059faebe42fc9afbb3cc70fdd1ad902fd2973be0fad1773381564f83034a871df4fffa9c7b8239d34acc111ae942248c8701c70a5967725bdb5370209d982342a8fb74d410cdfc5d0b8275977af6e33f64e989e814de3e42c2ab0946656cdbca6efa8b214a44e074e46a4e2de4494be13f07ea0b929a3c8ef4c6e2d2ecb2ebeebe6410bdff6e02acbb08e62a9698d724751fdd4795ff7ecf7bed6de29347e798c4ae68c8954f031b9bafab121d4422710572a52786ef999cbd63517e57053386c3551c5b82760650f3399983ca105121fd8b6c7dbcb89b0aa8b4a495d6f573f9f25db967ffc8d204f4dee26938e8bd96c36da5921bac02093eb0bc3d7b36ac8c581e3d9309c21ea99491072abb2614e5e69bcdeba9bbc1d172657df5e0715c11ee060a144bb6e86d47230678d4040ad36aff6bd1700b5aa3a7472ce84c165a425b3f471e1ebed19b79f19fbaddedbd0081abf41cf54debd12187b5e3aa70b0f8f1018dd1fa0b23becf940cadd4e9e73e1f81d1961b072cce8524a19cbdb120efb090e9171220ed903b78969015aad8cdc361ae7750bfa9098a373fe629a5560046c1b12f40a649cbfffddec4df47f9a9aa197586109b8d8214455e2a4add9ebe5549d753837b0848abba798a6104ce7e9269f37b5e84aaa2e1afae403deb4904f2d0e2b7568218ac53f8aa929b396bb9ba539f7a757bf9653e99dc7e725c27debca8189cf8d7ba514ca07cedcb9e4c1eb4225f588a606ba92bad2ec5982beeb24cfa9f0babe892d794b5ed84df562d08570eab4a676c5526a032f28efd1cbd43987996909af8511b09c18866b0a26fa67ce8edbc1d30c866691c20f2a51dde059c876821fd916c4829f7d5a53b4dae159980f8ad338fd1257088c5159ce977b536c9e2cd4da2d82249628e546be6b6bb29fbc4abbdc04914e2d480173f0f7900000000000000e000000000000000e800000000000000e9000000000000002a4e0000000000003a4e000000000000484e000000000000ce4e000000000000ec4e000000000000604f0000000000001150000000000000175400000000000027540000000000006254000000000000ce550000000000007959000000000000f95b000000000000885f000000000000e065000000000000f6650000000000002f66000000000000926c000000000000a16c000000000000d97e000000000000aa8a000000000000a98b000000000000e58b000000000000f48b000000000000c78f000000000000d88f000000000000d98f00000000000019900000000000004aae18a7e4b1b200e8b4701c4988c201ff0d8adb82267e032b4ab675a2c2de0794e240fe34c275089de240fe34c275089e7532dae8f887081ecfbb3c07064b09d3d7f0093cf08f091141c4265853ee09caeeb3d186fa680b0722312834abb10c880eac6606ef860d07b87689a3c01a0e15b87689a3c01a0edc1011e020fc280fbc9b0ed6bf12c3102c1b43a255a00b1186c0752e54aeeb128ac0752e54aeeb1296c0752e54aeeb1226c1752e54aeeb12e83a3b37d5942913f326920daa5f6d13fc26920daa5f6d13a727920daa5f6d1341889e498b6e9e16635d35d5c79dda16c519785b551930193a1ad3aa0c65a01ccba2a5b5757d7e1e0d6d4896390a0720aedf213488e02f215c4b9a2888a4122708cd95469c1ef2276e4a52c090bdfe28516089339c0f3a29a6ab9d9cb7718e290d62eeacb61cdc2a0e62eeacb61cdc2a8f4e69eb8860b12b974e69eb8860b12b076702a03fb0e12c7c3d471a60cd032dc5bd63d26633732d5701535cbc8be12d7bef0a2d1b3a2e2fd6fecd39bc12742f64ffcd39bc12742ff2683a10a8c6b131fca63fbc2bbad335f092bafafdfda83632a8a43546c77537b54c96b02741453813adb828cf5a7b3964d2aa24fde6e43a14bcba5300e6393c59c4541e027b293f079ad9543db1ac40ef791ca76c8e44419ec5ebc15fec174479b4c9f036596a45596b42b65b738946676b42b65b738946d4b3cb794c3d8f46d7b3cb794c3d8f46d8b3cb794c3d8f46ddb3cb794c3d8f46deb3cb794c3d8f46dfb3cb794c3d8f468a364b2258cc7b4704e748d0f9edd7478df1562a31192949f6f4201d66336d4c03f5201d66336d4c08f5201d66336d4cc5b80a2dc7a15a4f16ff0ad072253c504f47638ff327d3508f60cd20e6b81d53562b26cc865765533dbe333ad991665302539bc11586e454b355f7278cfebf557cc500b8c29d26565a39722cdbd064576139722cdbd064576739722cdbd06457ec25ed6aad143a581914cd229a65b15a8375f7460b75205cd35158d37e414b5de0d7b632fbd39e5df8d7b632fbd39e5d7d3cccd739c2d35e9653bd4c994eed5e304611f229042c5f005cb7588f744761706442712b7cc161c824cb9c9352cd632385a811c3dcde6469483fac31b16c6653257fa966027066c3e7b7a53610776a13f762382f06e36b14f762382f06e36b15f762382f06e36b1af762382f06e36b1bf762382f06e36badd5f065591b006c30b0adf87b1f336d48cd1494d322616d435fe4909fc4066e4477b036bfee266e860bb10d93db296ea480419f39c6c671e1401dd3e80c8e722e543db52fb62574ec8cb4728bfeb974859b3ca21d72f0751c992746dd36ad77da54881e07f3b677db4b11b71062dd790d177077ccf7157ada91155801b3757b3e807b144fec647c44f80f055c14077e374d0e174682ba8066a434895f6600819352d715a1233b829363d7b4ce66f8822e247b6d2d41188333247b6d2d411883b110f6abff84ed83bb10f6abff84ed833fd6f2538e1c0387f0e3f7a9ac586a887cc4461f63a1e48880c4461f63a1e488b803f03e2c4d888a4a7620a227ecb58a15d112ee63cb7d8d8273c4cac4b4448e8373c4cac4b4448e8dc3e08e9398448fb2de913f211f6d90192ec924317625911e2ec92431762591cb8283ba02993c916922f656c46c70926e92de4865ca7792799493b3a7309b925fe50aacc4bf1494a60afda7f24b7e954e6fe93499f3ee95dd1fe7e23a154b9626fd85e0347ad196f0a0d4087aa0c3980a2c5ab68c4d3e991bd04b316ec70d9a1cd04b316ec70d9a22d04b316ec70d9a25d04b316ec70d9a2ad04b316ec70d9a8918d5f45e91139a9c5cd76f9e6f309e09a6195c5151909f3978bdb3dd6e6da0376438f2afb242a1b650b33082f617a2c112479d1fbbfca52990a35a81df53a6e08c384bb29ad3a6b47c1e99532329a76974fc01ae01aca77ab4ad4041c952a85e8079d3d9dae5a9546504ea91dc54aa5459640d8ead8faae978d69dacb935ae628f10c1ffdfe1af5b3a29e6b5ecc6b0ab3cc0ad0d2823b1225e3feea279d3b2098a5d6487852eb3109882a3e0eb79bc09b615bf45d3f5bc32cbfff98d9cc2bd28e99215f3833ebe2be99215f3833ebe2ce99215f3833ebeb1d50d54c5c713bfc55b6cb3415a67bfc95b6cb3415a67bfd35b6cb3415a67bf445c6cb3415a67bf4ba4f57632246dbf323e8958382d96bff2e18027170007c235f76a625fc9d3c2b4e3e5a0310da9c3faa2f182c68ab3c38ce5d01ead02c3c3b9a98358d3068fc50413e3e70db61cc70813e3e70db61cc76b6eea334c5839c89d0f5109033abac826b72ea9141ebecab75e90c7bf91cacacea3647ff9c21fcbed7a18b9758cabcdf17a18b9758cabcdf57a18b9758cabcd017b18b9758cabcd6dc3a17c6656b1cd72c3a17c6656b1cd73c3a17c6656b1cd4afe0c934409ddd05cef0ce53783c2d2bd235d15f2fdf9d3a9b8631295e820d52a996907ed9332d54d24efb4ff40add5f82c2482342bf2d560c8e02fe1ba7cd648fde431a4c857d752fde431a4c857d7c6e541fd08743ed808cd51d0cdfaa4d9793890f258af58da2198d1cf12fc15dd8135c36dc72d5cdfa3cbc7d7007973dfe48a18228395f1df6b8e68855f0d31e1761ae5b387b061e17ee78c3515edc0e47fe78c3515edc0e486e78c3515edc0e487e78c3515edc0e4ad771811e1233ae588159bc8adf6fee50f10a22530937ee897161cc26c7810e97e88565e356968e985a28379b2504bea89a28379b2504beab87da45c3837a4eaa7f549d68e6515ebabf549d68e6515eb27f649d68e6515eb178ffeb7849420eba63c1dafb5b215eceaf5a62597af69ecd73455ac801b92ed523555ac801b92ede2424f2be8b017f069ea1cf6bd6ebcf2a706393b491f05f3aa06393b491f05f3b006393b491f05f3b106393b491f05f322cfe540cfff1bf3e4e88a73f16a48f4d56eba93b9dd28f542b72125af573ef72a0592f440326ef8379017a253dfe8f800994c6f88c92df9ff5301b2b44dd6fbb2cf07cc52c824fdafc690645c374bff314aa3dad391d449430194f0b76b604f099882a3e0eb79bc8dec82930d4ddbedbe545a0f8f35cf9e24dbfe95e89872118fed242f1b94d65c75e5a979c60b595575928db07047001c514dc3b69d993d32573118910c3bcc5bb6f43cface384f0902bb692056c131f07400000000000000301752a49fd135470e875930271177f8cc5979ddedaaf6d0610000000000000058a5df75b74f50a7e04cf7ed088d8f5636279a2992cfa89ff37347fdb33bbfe9e2f49c6b8d4d447ab2a871eed50a77c13b7ea83b19c34b2a2be05df9fdfd23e86900000000000000951d60de9c3fa08ab174cd6299885d705c6089339c0f3a29caeedc07cb9b7e1481e78c3515edc0e43c94b3e7af9b5930c76eba93b9dd28f52a7fd45d08eca1501846212572e59dce0cec7ab2b36279951d6b30a7086fdc3c5cafbb00484e135fb0cf07cc52c824fd12458cec7b80fe92d16ffa78f0a7e22988344daaaf434a76b38891654bf82230081b2a693cddbb36b3ba7a8614382ab8bd9a25fc8a0a3afa39c8aafca0dc5faf3af1d2fcb69e9a6f8277d9c11350cad7604f1da1a1f6c4f9e810f4f18db4268fbde8ab89e4dd65ce53d5f35241814db9a906393b491f05f35cc1415d814c9e4818a9a0e5bc024cd9244eaff184210d69183f04df6ae744cbe3648d11dee9edbd5293e111de912cd395f98c4205cb9694ea868718331ed7cde0bd2adef4f5394ce24cf7ed088d8f568651f90b01a1fee66898cd5f56101a65fbd143d37fc455c0eddcc769ffdc030223192e08101a6d61783a17cfd71b98120a8fdf246400adf60230f11eb0c075d6744a113aefad4b9ac2cd456e1e261ea2b5bc53bd0f972742be68749056f6a3fb27076b17d2f9a3b53cd44eb044361afe6a39722cdbd06457ef22e8492496771de14c2e76364de0136eebee7c6c540ac8c7b80a2dc7a15a4f2032b11272b9d3d4d8812024c4d59da85981c1603bdff75c3bcbfff98d9cc2bd82b2c39b591a7986a1df36ca1bd3ec855138cd89de85319ca73f8bc7f64ea7d8810a4ae93409640d16e8ed72f6380b03dd637267c5d8e0ab40d0f3938039bb4b5c381ccf53a936cd682b26cc865765536960b11bbd98911f50420a83d1e92b07bfc7af12024e0dd3ae3023b241a2a83359f59e59c24e4795c7ca295efc74eb2323d04b316ec70d9a793a17cfd71b9812d263144b8579c0a3f20cfdf5cd3effbb83b2c39b591a79864017725177eec0edbd9451d23dc1704e6a341ecbcae22824f41f9a99429e92aba6d5f065591b006c918e2d9b0e0c7090df5d81edb721b4c190444e95bcd527f6ab44684551477c954d778a04962efb72b8e3e5a0310da9c3a9909a602ad403dc58f164fe57be16986fae61a22d2cadc1b129c1526c4ac35158d4c720fde4c199c19d10e2f7cac3a1fc7551a5342ab44173a10997e0808557a08869ef635c999f735299d3e084e139be23a325b47ed3e1080d4e4eec96ed1ee0fb98f7006916f23f079a782a6b4f116f0be449043f925f198ffeb7849420eb8bab3a2b4f2bd24f2ed418ffc4f6f79a36163a3a99167908c2729356957a0257e4d7b632fbd39e5d34a8f37abbea7a683447a772d6204c10aba0c5242fbd0b402a0327453c1e0c771dfb979bd4d2113590c0752e54aeeb125441c51a1998323099d02bbee89dd4da5a93e111de912cd345d069fbf57867e8830ed66acee857f7300592f440326ef8d3aef64c04893eed67876078ed2c782f78c3a17c6656b1cda883de9c827e8cd684a72de33d436b3d23093e0472ba84d4f2b09f2b3a95c98b45be06872e7da3cdd36a8acc6b81a0ae01e308dca79e262a2754f239c4eee2c7b9205abca659a189d8abd14676c6af545bb5f293e70cc211ffd93a4f3586f67f9a0afda7f24b7e95c22846cc399014462a463e13de91b121be1daf5ad067c7cbdca8228235be345935690fb667f3bc464b084221b02214bb464d752a65a8699f881ae5b387b061e1ab2abcbb5418ca3b51ba82fc71d07bf4b22795951d5799386608378febde2426bdb2eb3a33351c330c9b17eb82489834a5d1306438f2bc3745d19429d147823a1629381e5cffcd3d2aa197943cb92b49311133d96c11d84a2bb860c427568d4b0ab31bc1337e3f5089d41cf59c2ba46369516aa1afb96f6714b3f0f3d23d116d98f0ba3b84a5506dd8137d774d32606ea80361b0260569900bdfdce40ef92b964275e1b457318599895d2d0f65f949a31963624d2f1afcafc27d71e17007c7b37fe5b0ed016cf2b6c8234155d5eeeac07d24372ee59139cb932cac243bde09d97dc943a90fb9fbdeede8c51b6694e7e9d7efa5233b87faeab449257d544464f2379017a253dfe8f8430194f0b76b604fbe545a0f8f35cf9e2a996907ed9332d575e5a979c60b5955b1d50d54c5c713bfc7b80a2dc7a15a4f23d04b316ec70d9ae04cf7ed088d8f5658d4c720fde4c19978c3a17c6656b1cde24cf7ed088d8f56b38891654bf822306739722cdbd064573af1d2fcb69e9a6fbde8ab89e4dd65ce1bd04b316ec70d9aa906393b491f05f3b6f43cface384f0987e78c3515edc0e49de240fe34c275085981c1603bdff75c0e875930271177f8690000000000000086e78c3515edc0e4783a17cfd71b98125138cd89de85319c8a364b2258cc7b4716e8ed72f6380b03d73455ac801b92ed2a7fd45d08eca150cc5979ddedaaf6d0740000000000000061000000000000001d6b30a7086fdc3c81e78c3515edc0e4b2a871eed50a77c12be05df9fdfd23e850420a83d1e92b076960b11bbd98911f90c0752e54aeeb1245d069fbf57867e823192e08101a6d614ec7f5f2c94f7d3fe4388ee354d8b8bf000000000000f0bf0000000000000000000000007ddb0dc03d0ad70321ce0dc07b14ae07c5c00dc0b81e850b69b30dc0f6285c0f0da60dc033333313b1980dc0713d0a17558b0dc0ae47e11af97d0dc05ff1151f7c690dc0f98aaff8ce530dc0922449d2213e0dc02cbee2ab74280dc0c5577c85c7120dc05ff1155f1afd0cc0f98aaf386de70cc0333333eb5fcf0cc0ae47e15a5fb60cc0295c8fca5e9d0cc0a4703d3a5e840cc01f85eba95d6b0cc09a9999195d520cc014ae47895c390cc0ec51b8aee9280cc048e17a1ce11e0cc0a4703d8ad8140cc0000000f8cf0a0cc05c8fc265c7000cc0b81e85d3bef60bc014ae4741b6ec0bc08a649c4098e30bc0214f0902b3db0bc0b73976c3cdd30bc04e24e384e8cb0bc0e50e504603c40bc07cf9bc071ebc0bc013e429c938b40bc061fc689b73a60bc0fc86b597fe890bc096110294896d0bc0309c4e9014510bc0ca269b8c9f340bc064b1e7882a180bc0fe3b3485b5fb0ac06ff556af46e30ac0edc77eecfce20ac06a9aa629b3e20ac0e76cce6669e20ac0643ff6a31fe20ac0e1111ee1d5e10ac05ee4451e8ce10ac0dbb66d5b42e10ac0acff2dd3b7d50ac07e48ee4a2dca0ac04f91aec2a2be0ac020da6e3a18b30ac0f2222fb28da70ac0c36bef29039c0ac095b4afa178900ac035f1ac326e800ac02301dfc7a36f0ac01111115dd95e0ac0ff2043f20e4e0ac0ec307587443d0ac0da40a71c7a2c0ac0c850d9b1af1b0ac038ac7d3a31140ac0428c1cbe6a100ac04c6cbb41a40c0ac0564c5ac5dd080ac0602cf94817050ac06a0c98cc50010ac074ec36508afd09c006202c955af909c03f1222ebdbf409c0780418415df009c0b1f60d97deeb09c0eae803ed5fe709c023dbf942e1e209c05ccdef9862de09c0e55645213dd909c0d8541a4239d309c0cc52ef6235cd09c0c050c48331c709c0b44e99a42dc109c0a84c6ec529bb09c09b4a43e625b509c0bb9bc9547bb009c0c73c8b0530af09c0d3dd4cb6e4ad09c0df7e0e6799ac09c0eb1fd0174eab09c0f7c091c802aa09c003625379b7a809c0841e8bb552a609c0be7f8736559d09c0f8e083b7579409c0334280385a8b09c06da37cb95c8209c0a704793a5f7909c0e26575bb617009c01cc7713c646709c0f4499f18556709c0ccccccf4456709c0a54ffad0366709c07dd227ad276709c055555589186709c02dd88265096709c0065bb041fa6609c014ae4769506209c0d7a3701de25c09c09a9999d1735709c05c8fc285055209c01f85eb39974c09c0e17a14ee284709c0a4703da2ba4109c0b76ddb32573e09c0510775e8c43b09c0eaa00e9e323909c0843aa853a03609c01ed441090e3409c0b76ddbbe7b3109c051077574e92e09c00e39f7e98a2b09c0e5dc672f932709c0bc80d8749b2309c0922449baa31f09c069c8b9ffab1b09c0406c2a45b41709c017109b8abc1309c078485479dc0f09c0e4466ef41b0c09c05145886f5b0809c0be43a2ea9a0409c02a42bc65da0009c09740d6e019fd08c0043ff05b59f908c0c9e9545d4fef08c06d4374ae8dd508c0119d93ffcbbb08c0b4f6b2500aa208c05850d2a1488808c0fca9f1f2866e08c0a0031144c55408c02b8716bdc03c08c0250681252b2f08c01f85eb8d952108c0190456f6ff1308c01383c05e6a0608c00d022bc7d4f807c00681952f3feb07c000000098a9dd07c048e1fa506edd07c08fc2f50933dd07c0d7a3f0c2f7dc07c01f85eb7bbcdc07c06666e63481dc07c0ae47e1ed45dc07c0f628dca60adc07c0ae47e1c021d807c0f9c512eb9bd307c04444441516cf07c08fc2753f90ca07c0db40a7690ac607c026bfd89384c107c0713d0abefebc07c03333336185b607c08c25bf3444af07c0e5174b0803a807c03e0ad7dbc1a007c096fc62af809907c0efeeee823f9207c048e17a56fe8a07c041d63072a78707c0324d0644408707c023c4db15d98607c0143bb1e7718607c004b286b90a8607c0f5285c8ba38507c0e69f315d3c8507c024aa08295f8307c0722337428f7f07c0c09c655bbf7b07c00e169474ef7707c05c8fc28d1f7407c0aa08f1a64f7007c0f8811fc07f6c07c0eadd03b6a26007c076f0aed3a44007c002035af1a62007c08e15050fa90007c01928b02cabe006c0a53a5b4aadc006c0324d0668afa006c00d4d94e7178406c0c5dc73b2e67b06c07c6c537db57306c035fc3248846b06c0ec8b1213536306c0a41bf2dd215b06c05cabd1a8f05206c0143bb173bf4a06c06e996d3f09415b40a30f713f9aa6cf3fa30f713fa30f713f9aa6cf3f09415b401b5a873f09415b40a30f713f09415b40a30f713f345f63401b0c223fc9017240d06f0b3f667a77406c75553f2ce62a3fe53d443ee53d443ebb64af3fa30f713f2ce62a3fc9017240c9017240a30f713fa30f713fa30f713fa30f713f405a913d3c26683e3c26683e6713013e3c26683ea30f713fe53d443ee53d443e1b5a873fc28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f40c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f40c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c05619463fc28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f40c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f40c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f40c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f408fa60f40c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c05619463fc28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c0c28908c08fa60f40c28908c0c28908c0c28908c0c28908c06a8b1d3f5619463f6a8b1d3f6a8b1d3f8fa60f406a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f5619463f6a8b1d3f5619463f5619463f8fa60f406a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f5619463f8fa60f406a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f8fa60f406a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f8fa60f406a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f8fa60f406a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f8fa60f406a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f8fa60f406a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f5619463f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3f6a8b1d3ffc7f7ec0965e7ac0cdccccbecdccccbe052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c0052594c01e861cc09f04f0bf9f04f0bf1e861cc01e861cc09f04f0bf1e861cc07eed9fbf1e861cc01e861cc084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c084a720c084a720c06c47f8bf6c47f8bfc56c8dbf84a720c09f04f0bf1e861cc09f04f0bf1e861cc01e861cc09f04f0bf9f04f0bf1e861cc01e861cc0f0cec1bf1e861cc01e861cc01e861cc01e861cc01e861cc01e861cc09f04f0bf1e861cc09f04f0bf1e861cc01e861cc084a720c0bc11cabf84a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c06c47f8bf1d9a6ebf84a720c084a720c084a720c09f04f0bf1e861cc01e861cc01e861cc09f04f0bf1e861cc0f0cec1bf1e861cc01e861cc01e861cc01e861cc084145ebf1e861cc01e861cc01e861cc01e861cc084a720c084a720c06c47f8bf84a720c084a720c06c47f8bf84a720c0c56c8dbf84a720c084a720c084a720c084a720c04a30a8bf84a720c06c47f8bf84a720c084a720c084a720c084a720c084a720c0f0cec1bf1e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc07eed9fbf1e861cc01e861cc09f04f0bf1e861cc01e861cc09f04f0bf1e861cc084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf6c47f8bf1e861cc01e861cc01e861cc01e861cc01e861cc09f04f0bf84a720c084a720c084a720c06c47f8bf84a720c06c47f8bf84a720c084a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c01e861cc09f04f0bf1e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf84a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c06c47f8bf1e861cc01e861cc01e861cc01e861cc01e861cc09f04f0bf1e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c084a720c01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc01e861cc02dabc93f40252b401c3211407d01e13f40252b4042e4613f40252b401c32114040252b401c32114040252b4040252b4040252b4040252b4040252b4040252b407d01e13f40252b4040252b402dabc93f1c32114040252b4040252b4069d8a43f7591fd3f40252b4040252b407591fd3f40252b4040252b4040252b4040252b4040252b4069d8a43f1c3211401c32114040252b4040252b401c32114040252b4040252b4040252b4040252b406ade88ea7200a04acff64a3b943125ce4de578c29db8382ceaee916e145c8c0ccd0bf6a5d61ca609d4539035e9892a6dc12ee842b6be187d50e220f6c429537bb1a0100fbb30132454e8bb0a06b940e474750cf0c94446cb0a254cad3b5ec2cc1f9bcf153d5903b03a3f98639e7b2822fd211ae94bbe71056d78dbb3fa3d793ed4df6b1e2759ce453cd060ac650148e6ed32be6ffae90f2003be2f2bd8f3a11eb2c1ff7605e1a697a57386feb8a1232af9641bd4825d5a133ff44cafe0845d96173f9b6cded576df33ae04b1ab85720a48ec0967379cc71c629959d7dca0e5700cc113cfa893821fc440e52b86de998081c6a8bf5bf583c3cff53629cb37c3389d9b42325cf982684b561d002b3432f751788a00b04a836266a61a73180ec3e774783b1dff912578333fd435a70af9ab408bff7929a70df7cc1e83ced83e3b820955f7cf9c7456dfd4b87821fe04f62634c7adfebde93d97cc3aadbac3e7a7d7aa00926c087a137533f2753b7ea12809f808d62b3f895f643fd2200b7a1d5d1c0f03d6478539bf42cf3829ff0d1657898519b97928fae1e73207f56d57c2285410d6353403977bc1053f023b8a1a81da8ad6b0b14ff735203fd51ac997985d51e9e5a3924fb98267332dd03b85ef0617b293ac1fc74a984a8f0ffdd06decc319f20e354a664d0378ee3f5bd467ea65d1bd593cdda1049ac9f89d1aceb0033a0cd4202b69dea1c1806d7fb3985717275cbddb65eefe5fb5d63f7cf5ee95bd5dcceddb77cbb7a513801f3fb33b63af0a26c1cddb35a8c765233f654cbe6d2949e9681426f2c24082024ceaa9af86de3aa3669cd2701c3fa260814eb156f4f0c3b7a6e5886aaac613175eeb1186c7a12543b0f24b16c783944f3fd04cf63f6a5d2474ec3b098ca17e57d059868ef15f6d7f8e781d6c7ef10d5b4ba6690d15d6294ca929f7cf1828bfa01b32dee83d60334019789393bc613dfa59f5c326c3b46913d5d9356baaeaddb45540d4e6000d0c91faf921bf1c1c836e4b429e60cbf0d82df2a1313a1530b93a05e84a4a0a76ede4bddb8395c4063e5fcf55f8f69dd5ffcc943745a2f9f0f3c494da1e5aedfa98f7a0831f5ed7281e867e872b29187ab80243c08829a8dfa0c7aaeb74b222de69b1ed8b24e7f26e2bd8eae8db82fa5bf5614321353baaf69b14ba24469d225ae1a3edfe8633a5d0c5b81ce897aebf5b3b8bf0385215092be4bc599a6a3bc9dd019105b5c770f231fed4b2b6d94a69c3478959be6ccec8b4f3829f2c6d5a7104e2ebcbbe4a3c28a461a39546144a9b210705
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
5	0	negative	0	-1	0.51715122
5	1	positive	0	1	0.53856144
6	0	negative	0	-1	\N
6	1	positive	0	1	\N
7	0	billing	0	1	0.2115
7	1	bug	1	1	0.208
7	2	feature-request	2	1	0.2190658324544228
7	3	login	3	1	0.2468233013833967
7	4	performance	4	1	0.37859329140953896
7	5	refund	5	1	0.2099
7	6	shipping	6	1	0.2126
8	0	negative	0	-1	\N
8	1	positive	0	1	\N
9	0	negative	0	-1	\N
9	1	positive	0	1	\N
\.


--
-- Data for Name: model_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_records (id, name, version, lease_until, created_at, job_id, dataset_id, seed, uses_encoder, feature_count, recipe, uid, text_columns, target, multi_label) FROM stdin;
3	words	1	\N	2027-01-04 01:01:50.295055+00	4	1	0	f	226	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"janome","base_forms":false,"parts_of_speech":[],"punctuation":false,"user_dictionary":["使いやすい"]},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"bernoulli-nb","alpha":1.0}}	912684d3af244bdaa0052877f43a7ede	["text"]	\N	f
1	default	1	\N	2027-01-04 01:01:48.997168+00	2	1	0	f	955	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	5a4433c2d77a4b0c895fa6f003e6e43c	["text"]	\N	f
5	default	2	\N	2027-01-04 01:01:50.473832+00	7	1	0	f	955	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	83518e15d57c44ef8625a2913e3e7ea3	["text"]	{"precision":0.3,"folds":2}	f
8	shop	1	\N	2027-01-04 01:01:51.207511+00	17	6	0	f	22	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":40},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	e874c63385f8446c8a1961a474bf0cb6	["text"]	\N	f
2	stems	1	\N	2027-01-04 01:01:50.073285+00	3	1	0	f	97	{"tokenizer":{"stem":true,"stop_words":"english","look_alikes":true,"kind":"split","separators":",.:;"},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"sgd","rate":0.6,"decay":0.9999,"dead_zone":0.0002,"epochs":1}}	40243b0f87d246c283afe4bb8263bb7c	["text"]	\N	f
4	letters	1	\N	2027-01-04 01:01:50.327495+00	5	2	0	f	300	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[3,3],"counts":true,"min_documents":"auto","max_documents":null,"limit":300},"model":{"class_weight":"none","kind":"logistic","weighting":"idf","c":10.0}}	caf3fe945ebd4712b227d8bcf87a1cd6	["text"]	\N	f
7	tickets	1	\N	2027-01-04 01:01:50.911305+00	14	3	0	f	39	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[4,4],"counts":false,"min_documents":"auto","max_documents":null,"limit":40},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	1d5c38363c7c49a8abb74ad6029f85b2	["text"]	\N	t
9	shop	2	\N	2027-01-04 01:01:51.404697+00	19	9	0	f	31	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":40},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	ac85f0f033464973a8756a489503cfcc	["text"]	\N	f
6	tuned	1	\N	2027-01-04 01:01:50.613683+00	8	1	0	f	955	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	87b6a84e2d6f43b6bcc5fc66a262c697	["text"]	\N	f
\.


--
-- Data for Name: monitor_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.monitor_records (job_id, number, name, version, created_at, since, until, dataset, scope, value, row_count, audited_rows, audit_answers, covered_rows, answered, unfamiliar, accuracy, low, high, drift, basis, drift_method, drifted, alarm, new_words, old_words, shares) FROM stdin;
18	0	shop	\N	2027-01-04 01:01:51.292246+00	2026-12-05 01:01:51.262+00	2027-01-04 01:01:51.262+00	\N	all	\N	30	20	20	30	0.5666666666666667	0.43333333333333335	0.281659	0.187231	0.394356	0.3155	audit	familiarity	f	f	[]	[]	{"negative":[0.233333,0.549117,0.424447,0.667819,"audit"],"positive":[0.333333,0.450883,0.332181,0.575553,"audit"]}
18	1	shop	1	2027-01-04 01:01:51.292547+00	2026-12-05 01:01:51.262+00	2027-01-04 01:01:51.262+00	\N	all	\N	30	20	20	30	0.5666666666666667	0.43333333333333335	0.281659	0.187231	0.394356	0.3155	audit	familiarity	f	f	[]	[]	{"negative":[0.233333,0.549117,0.424447,0.667819,"audit"],"positive":[0.333333,0.450883,0.332181,0.575553,"audit"]}
18	2	shop	\N	2027-01-04 01:01:51.292631+00	2026-12-05 01:01:51.262+00	2027-01-04 01:01:51.262+00	\N	day	2027-01-04	30	20	20	30	0.5666666666666667	0.43333333333333335	0.281659	0.187231	0.394356	0.3155	audit	familiarity	f	f	[]	[]	{"negative":[0.233333,0.549117,0.424447,0.667819,"audit"],"positive":[0.333333,0.450883,0.332181,0.575553,"audit"]}
18	3	shop	1	2027-01-04 01:01:51.292656+00	2026-12-05 01:01:51.262+00	2027-01-04 01:01:51.262+00	\N	day	2027-01-04	30	20	20	30	0.5666666666666667	0.43333333333333335	0.281659	0.187231	0.394356	0.3155	audit	familiarity	f	f	[]	[]	{"negative":[0.233333,0.549117,0.424447,0.667819,"audit"],"positive":[0.333333,0.450883,0.332181,0.575553,"audit"]}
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
dataset	tickets	1
model	tickets	1
dataset	pool	2
dataset	shop	2
dataset	shop-audited	1
model	shop	2
\.


--
-- Data for Name: offer_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.offer_records (job_id, "position", rank, reason, external_id, suggested, part) FROM stdin;
16	18	1	varied	en-039	negative	0
16	13	2	varied	en-034	positive	0
16	10	3	random	en-031	negative	0
\.


--
-- Data for Name: owed_replies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.owed_replies (message_id, job_id, reply_to) FROM stdin;
\.


--
-- Data for Name: prediction_labels; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prediction_labels (job_id, part, code, label) FROM stdin;
13	0	0	negative
13	0	1	positive
\.


--
-- Data for Name: prediction_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prediction_records (job_id, "position", external_id, fold, actual, label, probability, actual_probability, probabilities, explanation, part, familiarity, reason, labels) FROM stdin;
7	0	en-001	0	positive	negative	0.57258124	0.42741876277099383	{"negative":0.57258124,"positive":0.42741876}	\N	1	0.4044	\N	\N
7	1	en-002	0	negative	positive	0.53856144	0.46143856314231835	{"positive":0.53856144,"negative":0.46143856}	\N	1	0.3659	\N	\N
7	3	en-004	0	negative	negative	0.5226975	0.5226974991981213	{"negative":0.5226975,"positive":0.4773025}	\N	1	0.3923	\N	\N
7	7	en-008	0	positive	positive	0.51438909	0.5143890858490718	{"positive":0.51438909,"negative":0.48561091}	\N	1	0	\N	\N
7	9	en-010	0	negative	positive	0.5802396	0.4197603995863705	{"positive":0.5802396,"negative":0.4197604}	\N	1	0.3554	\N	\N
7	10	en-011	0	negative	positive	0.58259923	0.4174007697428328	{"positive":0.58259923,"negative":0.41740077}	\N	1	0	\N	\N
7	11	en-012	0	positive	positive	0.56752872	0.567528719870052	{"positive":0.56752872,"negative":0.43247128}	\N	1	0.3728	\N	\N
7	13	en-014	0	negative	negative	0.54997451	0.5499745091236289	{"negative":0.54997451,"positive":0.45002549}	\N	1	0.3908	\N	\N
7	14	en-015	0	negative	positive	0.57672003	0.42327996619311914	{"positive":0.57672003,"negative":0.42327997}	\N	1	0.3783	\N	\N
7	16	ja-002	0	positive	positive	0.5401318	0.5401317979759833	{"positive":0.5401318,"negative":0.4598682}	\N	1	0.6532	\N	\N
7	18	ja-004	0	positive	negative	0.53898696	0.4610130371415607	{"negative":0.53898696,"positive":0.46101304}	\N	1	1	\N	\N
7	19	ja-005	0	negative	negative	0.54174756	0.5417475604245957	{"negative":0.54174756,"positive":0.45825244}	\N	1	0.6682	\N	\N
7	21	ja-007	0	positive	negative	0.58972499	0.4102750115141251	{"negative":0.58972499,"positive":0.41027501}	\N	1	1	\N	\N
7	23	ja-009	0	negative	positive	0.58032734	0.41967265703684736	{"positive":0.58032734,"negative":0.41967266}	\N	1	0.6541	\N	\N
7	27	ja-013	0	positive	negative	0.52952784	0.4704721578480269	{"negative":0.52952784,"positive":0.47047216}	\N	1	1	\N	\N
7	2	en-003	1	positive	negative	0.51715122	0.48284878087212046	{"negative":0.51715122,"positive":0.48284878}	\N	2	0.0337	\N	\N
7	4	en-005	1	negative	negative	0.52173108	0.5217310837887463	{"negative":0.52173108,"positive":0.47826892}	\N	2	0.4117	\N	\N
7	5	en-006	1	negative	\N	0.53418628	0.46581372402663646	{"positive":0.53418628,"negative":0.46581372}	\N	2	0	unfamiliar	\N
7	6	en-007	1	positive	negative	0.58822739	0.41177261317738606	{"negative":0.58822739,"positive":0.41177261}	\N	2	0.3284	\N	\N
7	8	en-009	1	positive	positive	0.54003595	0.5400359549460968	{"positive":0.54003595,"negative":0.45996405}	\N	2	0.236	\N	\N
7	12	en-013	1	positive	\N	0.53032829	0.469671710386424	{"negative":0.53032829,"positive":0.46967171}	\N	2	0	unfamiliar	\N
7	15	ja-001	1	positive	positive	0.57981382	0.5798138174850423	{"positive":0.57981382,"negative":0.42018618}	\N	2	1	\N	\N
7	17	ja-003	1	positive	positive	0.56817135	0.5681713458479812	{"positive":0.56817135,"negative":0.43182865}	\N	2	0.9665	\N	\N
7	20	ja-006	1	negative	positive	0.64785424	0.3521457596096432	{"positive":0.64785424,"negative":0.35214576}	\N	2	0.9987	\N	\N
7	22	ja-008	1	negative	positive	0.5956096	0.4043903963859429	{"positive":0.5956096,"negative":0.4043904}	\N	2	0.9365	\N	\N
7	24	ja-010	1	negative	positive	0.57091192	0.4290880773105218	{"positive":0.57091192,"negative":0.42908808}	\N	2	0.8718	\N	\N
7	25	ja-011	1	negative	positive	0.60051079	0.3994892148993557	{"positive":0.60051079,"negative":0.39948921}	\N	2	1	\N	\N
7	26	ja-012	1	positive	positive	0.61154327	0.6115432689219326	{"positive":0.61154327,"negative":0.38845673}	\N	2	0.8887	\N	\N
7	28	ja-014	1	positive	positive	0.62933396	0.6293339614382993	{"positive":0.62933396,"negative":0.37066604}	\N	2	0.9817	\N	\N
7	29	ja-015	1	negative	positive	0.61280583	0.38719416629659115	{"positive":0.61280583,"negative":0.38719417}	\N	2	0.9489	\N	\N
8	0	en-001	\N	positive	negative	0.50090032	0.49909968129000354	{"negative":0.50090032,"positive":0.49909968}	\N	3	0.4363	\N	\N
8	1	en-002	\N	negative	negative	0.50782948	0.507829476823899	{"negative":0.50782948,"positive":0.49217052}	\N	3	0.4203	\N	\N
8	3	en-004	\N	negative	negative	0.51609839	0.5160983881094339	{"negative":0.51609839,"positive":0.48390161}	\N	3	0.4308	\N	\N
8	5	en-006	\N	negative	\N	0.51307559	0.4869244147183185	{"positive":0.51307559,"negative":0.48692441}	\N	3	0	unfamiliar	\N
8	15	ja-001	\N	positive	positive	0.50774092	0.5077409194769791	{"positive":0.50774092,"negative":0.49225908}	\N	3	0.8883	\N	\N
8	28	ja-014	\N	positive	positive	0.52698119	0.5269811885790553	{"positive":0.52698119,"negative":0.47301881}	\N	3	0.8106	\N	\N
9	0	en-001	0	positive	negative	0.57258124	0.42741876277099383	{"negative":0.57258124,"positive":0.42741876}	\N	1	0.4044	\N	\N
9	1	en-002	0	negative	positive	0.53856144	0.46143856314231835	{"positive":0.53856144,"negative":0.46143856}	\N	1	0.3659	\N	\N
9	3	en-004	0	negative	negative	0.5226975	0.5226974991981213	{"negative":0.5226975,"positive":0.4773025}	\N	1	0.3923	\N	\N
9	7	en-008	0	positive	positive	0.51438909	0.5143890858490718	{"positive":0.51438909,"negative":0.48561091}	\N	1	0	\N	\N
9	9	en-010	0	negative	positive	0.5802396	0.4197603995863705	{"positive":0.5802396,"negative":0.4197604}	\N	1	0.3554	\N	\N
9	10	en-011	0	negative	positive	0.58259923	0.4174007697428328	{"positive":0.58259923,"negative":0.41740077}	\N	1	0	\N	\N
9	11	en-012	0	positive	positive	0.56752872	0.567528719870052	{"positive":0.56752872,"negative":0.43247128}	\N	1	0.3728	\N	\N
9	13	en-014	0	negative	negative	0.54997451	0.5499745091236289	{"negative":0.54997451,"positive":0.45002549}	\N	1	0.3908	\N	\N
9	14	en-015	0	negative	positive	0.57672003	0.42327996619311914	{"positive":0.57672003,"negative":0.42327997}	\N	1	0.3783	\N	\N
9	16	ja-002	0	positive	positive	0.5401318	0.5401317979759833	{"positive":0.5401318,"negative":0.4598682}	\N	1	0.6532	\N	\N
9	18	ja-004	0	positive	negative	0.53898696	0.4610130371415607	{"negative":0.53898696,"positive":0.46101304}	\N	1	1	\N	\N
9	19	ja-005	0	negative	negative	0.54174756	0.5417475604245957	{"negative":0.54174756,"positive":0.45825244}	\N	1	0.6682	\N	\N
9	21	ja-007	0	positive	negative	0.58972499	0.4102750115141251	{"negative":0.58972499,"positive":0.41027501}	\N	1	1	\N	\N
9	23	ja-009	0	negative	positive	0.58032734	0.41967265703684736	{"positive":0.58032734,"negative":0.41967266}	\N	1	0.6541	\N	\N
9	27	ja-013	0	positive	negative	0.52952784	0.4704721578480269	{"negative":0.52952784,"positive":0.47047216}	\N	1	1	\N	\N
9	2	en-003	1	positive	negative	0.51715122	0.48284878087212046	{"negative":0.51715122,"positive":0.48284878}	\N	2	0.0337	\N	\N
9	4	en-005	1	negative	negative	0.52173108	0.5217310837887463	{"negative":0.52173108,"positive":0.47826892}	\N	2	0.4117	\N	\N
9	5	en-006	1	negative	\N	0.53418628	0.46581372402663646	{"positive":0.53418628,"negative":0.46581372}	\N	2	0	unfamiliar	\N
9	6	en-007	1	positive	negative	0.58822739	0.41177261317738606	{"negative":0.58822739,"positive":0.41177261}	\N	2	0.3284	\N	\N
9	8	en-009	1	positive	positive	0.54003595	0.5400359549460968	{"positive":0.54003595,"negative":0.45996405}	\N	2	0.236	\N	\N
9	12	en-013	1	positive	\N	0.53032829	0.469671710386424	{"negative":0.53032829,"positive":0.46967171}	\N	2	0	unfamiliar	\N
9	15	ja-001	1	positive	positive	0.57981382	0.5798138174850423	{"positive":0.57981382,"negative":0.42018618}	\N	2	1	\N	\N
9	17	ja-003	1	positive	positive	0.56817135	0.5681713458479812	{"positive":0.56817135,"negative":0.43182865}	\N	2	0.9665	\N	\N
9	20	ja-006	1	negative	positive	0.64785424	0.3521457596096432	{"positive":0.64785424,"negative":0.35214576}	\N	2	0.9987	\N	\N
9	22	ja-008	1	negative	positive	0.5956096	0.4043903963859429	{"positive":0.5956096,"negative":0.4043904}	\N	2	0.9365	\N	\N
9	24	ja-010	1	negative	positive	0.57091192	0.4290880773105218	{"positive":0.57091192,"negative":0.42908808}	\N	2	0.8718	\N	\N
9	25	ja-011	1	negative	positive	0.60051079	0.3994892148993557	{"positive":0.60051079,"negative":0.39948921}	\N	2	1	\N	\N
9	26	ja-012	1	positive	positive	0.61154327	0.6115432689219326	{"positive":0.61154327,"negative":0.38845673}	\N	2	0.8887	\N	\N
9	28	ja-014	1	positive	positive	0.62933396	0.6293339614382993	{"positive":0.62933396,"negative":0.37066604}	\N	2	0.9817	\N	\N
9	29	ja-015	1	negative	positive	0.61280583	0.38719416629659115	{"positive":0.61280583,"negative":0.38719417}	\N	2	0.9489	\N	\N
12	0	\N	\N	\N	positive	0.50974176	\N	{"positive":0.50974176,"negative":0.49025824}	{"label":"positive","score":0.03897198806956036,"bias":-0.007902774735386921,"contributions":[{"feature":"it","contribution":-0.23828008476111368,"spans":[[14,16]]},{"feature":"great","contribution":0.06640592440249664,"spans":[[0,5]]},{"feature":"grea*","contribution":0.06640592440249664,"spans":[[0,4]]},{"feature":"love","contribution":0.062499691500913016,"spans":[[9,13]]},{"feature":"love*","contribution":0.062499691500913016,"spans":[[9,13]]},{"feature":",","contribution":0.027343615759241633,"spans":[[5,6]]}]}	0	0.4916	\N	\N
12	1	\N	\N	\N	negative	0.5552191	\N	{"negative":0.5552191,"positive":0.4447809}	{"label":"negative","score":0.22178099517137148,"bias":0.007902774735386921,"contributions":[{"feature":"and","contribution":-0.2173278658363217,"spans":[[9,12]]},{"feature":"it","contribution":0.2104285750356475,"spans":[[0,2],[24,26]]},{"feature":"returned","contribution":0.05519437780916469,"spans":[[15,23]]},{"feature":"i returned","contribution":0.05519437780916469,"spans":[[13,23]]},{"feature":"returned it","contribution":0.05519437780916469,"spans":[[15,26]]},{"feature":"retu*","contribution":0.05519437780916469,"spans":[[15,19]]}]}	0	0.5146	\N	\N
12	2	\N	\N	\N	negative	0.6035405	\N	{"negative":0.6035405,"positive":0.3964595}	{"label":"negative","score":0.42023925101896986,"bias":0.007902774735386921,"contributions":[{"feature":"くて","contribution":0.12796649606439015,"spans":[[7,9]]},{"feature":"ても","contribution":0.10663874672032513,"spans":[[1,3]]},{"feature":"と","contribution":0.10308411476724277,"spans":[[0,1]]},{"feature":"使い","contribution":0.049764746703883846,"spans":[[3,5]]},{"feature":"使","contribution":0.04265549603972823,"spans":[[3,4]]},{"feature":"く","contribution":-0.017773124011987218,"spans":[[7,8]]}]}	0	0.9899	\N	\N
12	3	\N	\N	\N	negative	0.50197568	\N	{"negative":0.50197568,"positive":0.49802432}	{"label":"negative","score":0.007902774735386921,"bias":0.007902774735386921,"contributions":[]}	0	0.4757	\N	\N
12	4	\N	\N	\N	\N	0.50197568	\N	{"negative":0.50197568,"positive":0.49802432}	{"label":"negative","score":0.007902774735386921,"bias":0.007902774735386921,"contributions":[]}	0	0	unfamiliar	\N
13	0	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	1	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	2	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	3	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	4	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	5	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	6	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	7	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	8	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	9	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	10	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	11	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	12	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	13	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	14	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	15	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	16	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	17	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	18	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	19	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	20	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	21	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	22	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	23	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	24	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	25	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	26	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	27	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	28	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	29	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	30	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	31	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	32	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	33	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	34	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	35	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	36	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	37	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	38	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	39	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	40	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	41	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	42	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	43	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	44	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	45	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	46	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	47	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	48	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	49	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	50	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	51	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	52	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	53	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	54	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	55	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	56	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	57	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	58	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	59	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	60	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	61	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	62	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	63	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	64	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	65	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	66	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	67	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	68	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	69	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	70	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	71	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	72	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	73	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	74	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	75	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	76	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	77	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	78	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	79	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	80	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	81	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	82	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	83	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	84	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	85	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	86	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	87	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	88	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	89	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	90	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	91	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	92	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	93	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	94	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	95	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	96	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	97	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	98	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	99	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	100	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	101	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	102	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	103	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	104	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	105	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	106	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	107	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	108	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	109	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	110	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	111	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	112	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	113	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	114	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	115	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	116	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	117	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	118	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	119	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	120	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	121	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	122	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	123	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	124	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	125	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	126	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	127	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	128	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	129	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	130	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	131	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	132	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	133	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	134	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	135	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	136	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	137	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	138	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	139	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	140	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	141	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	142	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	143	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	144	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	145	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	146	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	147	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	148	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	149	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	150	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	151	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	152	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	153	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	154	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	155	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	156	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	157	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	158	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	159	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	160	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	161	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	162	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	163	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	164	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	165	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	166	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	167	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	168	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	169	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	170	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	171	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	172	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	173	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	174	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	175	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	176	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	177	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	178	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	179	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	180	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	181	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	182	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	183	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	184	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	185	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	186	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	187	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	188	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	189	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	190	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	191	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	192	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	193	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	194	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	195	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	196	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	197	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	198	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	199	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	200	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	201	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	202	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	203	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	204	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	205	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	206	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	207	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	208	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	209	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	210	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	211	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	212	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	213	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	214	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	215	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	216	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	217	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	218	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	219	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	220	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	221	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	222	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	223	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	224	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	225	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	226	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	227	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	228	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	229	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	230	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	231	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	232	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	233	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	234	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	235	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	236	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	237	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	238	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	239	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	240	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	241	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	242	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	243	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	244	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	245	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	246	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	247	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	248	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	249	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	250	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	251	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	252	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	253	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	254	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	255	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	256	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
13	257	\N	\N	\N	negative	0.5	\N	50000000,1050000000	[0,0.0,-0.0,1.0,0,1,1,[]]	0	0	\N	\N
15	0	t-001	\N	\N	feature-request	0.58342607	\N	{"feature-request":0.58342607,"performance":0.5124724,"shipping":0.18161051,"bug":0.17448022,"refund":0.12884931,"billing":0.12593191,"login":0.12518933}	\N	0	1	\N	["feature-request","performance"]
15	1	t-002	\N	\N	feature-request	0.62662629	\N	{"feature-request":0.62662629,"performance":0.44430547,"bug":0.18694446,"shipping":0.18549642,"billing":0.16538503,"login":0.12261666,"refund":0.10708583}	\N	0	1	\N	["feature-request","performance"]
15	2	t-003	\N	\N	feature-request	0.41328655	\N	{"feature-request":0.41328655,"bug":0.19134754,"performance":0.18716493,"billing":0.17425302,"shipping":0.15727213,"login":0.1527421,"refund":0.09896588}	\N	0	1	\N	["feature-request"]
15	3	t-004	\N	\N	bug	0.41664653	\N	{"bug":0.41664653,"login":0.19051978,"performance":0.17814874,"shipping":0.16446381,"billing":0.14964729,"feature-request":0.11892477,"refund":0.11750377}	\N	0	1	\N	["bug"]
15	4	t-005	\N	\N	refund	0.33594725	\N	{"refund":0.33594725,"billing":0.26636274,"bug":0.16575365,"performance":0.16119206,"shipping":0.15488552,"login":0.13730811,"feature-request":0.12514404}	\N	0	1	\N	["billing","refund"]
15	5	t-006	\N	\N	login	0.68674374	\N	{"login":0.68674374,"billing":0.30974734,"bug":0.21049885,"shipping":0.14074734,"performance":0.12533541,"feature-request":0.1132467,"refund":0.07577915}	\N	0	1	\N	["billing","bug","login"]
15	6	t-007	\N	\N	refund	0.42770308	\N	{"refund":0.42770308,"bug":0.33447541,"billing":0.19227537,"performance":0.15953837,"shipping":0.14712969,"login":0.14165737,"feature-request":0.12250177}	\N	0	1	\N	["bug","refund"]
15	7	t-008	\N	\N	billing	0.32335636	\N	{"billing":0.32335636,"bug":0.25947378,"performance":0.25660892,"refund":0.17732859,"login":0.13427478,"shipping":0.12454204,"feature-request":0.1215537}	\N	0	1	\N	["billing","bug"]
15	8	t-009	\N	\N	login	0.66605003	\N	{"login":0.66605003,"bug":0.33421439,"billing":0.31817924,"performance":0.17598038,"feature-request":0.14683544,"shipping":0.09868038,"refund":0.0722622}	\N	0	1	\N	["billing","bug","login"]
15	9	t-010	\N	\N	performance	0.45551562	\N	{"performance":0.45551562,"billing":0.17549075,"bug":0.14826302,"login":0.14589734,"feature-request":0.14166051,"refund":0.11371454,"shipping":0.1087668}	\N	0	1	\N	["performance"]
15	10	t-011	\N	\N	login	0.69430331	\N	{"login":0.69430331,"billing":0.32233358,"bug":0.259049,"performance":0.18376438,"feature-request":0.1115891,"shipping":0.09188253,"refund":0.08496048}	\N	0	1	\N	["billing","bug","login"]
15	11	t-012	\N	\N	feature-request	0.56637186	\N	{"feature-request":0.56637186,"performance":0.37455741,"shipping":0.31192489,"billing":0.14266911,"login":0.13792946,"bug":0.12203348,"refund":0.08406119}	\N	0	1	\N	["feature-request","shipping"]
15	12	t-013	\N	\N	bug	0.43837136	\N	{"bug":0.43837136,"login":0.24001363,"refund":0.16554713,"performance":0.16528788,"billing":0.15762946,"feature-request":0.11932346,"shipping":0.09905546}	\N	0	1	\N	["bug"]
15	13	t-014	\N	\N	shipping	0.34263294	\N	{"shipping":0.34263294,"bug":0.18511982,"login":0.17173102,"refund":0.15591572,"billing":0.1439105,"feature-request":0.13272252,"performance":0.13186432}	\N	0	1	\N	["shipping"]
15	14	t-015	\N	\N	performance	0.51440963	\N	{"performance":0.51440963,"bug":0.45338916,"billing":0.17525528,"login":0.15944207,"feature-request":0.13345106,"refund":0.09997566,"shipping":0.08095804}	\N	0	1	\N	["bug","performance"]
15	15	t-016	\N	\N	bug	0.36827945	\N	{"bug":0.36827945,"login":0.30811036,"shipping":0.13361147,"performance":0.12723455,"feature-request":0.12679065,"billing":0.11938209,"refund":0.1045524}	\N	0	1	\N	["bug","login"]
15	16	t-017	\N	\N	performance	0.41491626	\N	{"performance":0.41491626,"billing":0.28858022,"bug":0.21749632,"shipping":0.19670831,"login":0.13889133,"refund":0.12892527,"feature-request":0.11624419}	\N	0	1	\N	["billing","bug","performance"]
15	17	t-018	\N	\N	login	0.63835896	\N	{"login":0.63835896,"billing":0.35140589,"bug":0.24921015,"performance":0.2023711,"refund":0.13778213,"feature-request":0.10648951,"shipping":0.10593173}	\N	0	1	\N	["billing","bug","login"]
15	18	t-019	\N	\N	billing	0.2966135	\N	{"billing":0.2966135,"shipping":0.28245574,"performance":0.22080668,"feature-request":0.19748575,"bug":0.18655564,"refund":0.14603364,"login":0.1110293}	\N	0	1	\N	["billing","shipping"]
15	19	t-020	\N	\N	refund	0.428444	\N	{"refund":0.428444,"bug":0.33336011,"performance":0.2309766,"billing":0.1700639,"shipping":0.12493868,"login":0.12386989,"feature-request":0.11971035}	\N	0	1	\N	["bug","refund"]
\.


--
-- Data for Name: prepared_texts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.prepared_texts (dataset_id, preparation, "position", digest, data, since) FROM stdin;
1	-3857000576848295090	0	\\x030e1a2fc65f0805edaf10f5350b9389	\\x6120626974206e6f6973792062757420746865206261627920697320736f2068617070792074686174206920646f6e2074206d696e64	0
1	-3857000576848295090	1	\\x41c8eda59b01e406b2d791ca5d9436af	\\x666c696d7379206672616d65207468617420666f6c64656420696e2061206c6967687420627265657a65207465727269626c65	0
1	-3857000576848295090	2	\\x94e146c3fd19ce003f1b73d7588c6ee4	\\x6c6f7665207468697320666565646572207765206861642066696e636865732077697468696e206120646179	0
1	-3857000576848295090	3	\\x250d8d920967f7c34b63e6dcb8f397ca	\\x7472696d6d65722062617474657279206973206465616420696e206569676874206d696e7574657320736f20692072657475726e6564206974	0
1	-3857000576848295090	4	\\xd68959b80205177755748a0c736f20a1	\\x6d7920736f6e207761732065786369746564206275742074686520747261636b20697320736f20666c696d737920697420636f6c6c6170736573206576657279206c6170	0
1	-3857000576848295090	5	\\x44f5ba0c9019de50cc3ceb0feac7be41	\\x746865206361626c6520646f65736e207420776f726b20756e6c65737320796f7520686f6c6420697420617420616e20616e676c65	0
1	-3857000576848295090	6	\\x6d6437666a42ef3a4911d5c3c32df802	\\x74776f20686f757365206d6f766573206c61746572207468697320626564206672616d65206973207374696c6c2073696c656e7420616e6420736f6c6964	0
1	-3857000576848295090	7	\\x44782cabd08f6149c36280159fe051a0	\\x746865736520636f6e7461696e65727320646f6e2074206c65616b206576656e207769746820736f757020736964657761797320696e206d792062616720657863656c6c656e74	0
1	-3857000576848295090	8	\\x98842f6c7a29230a6a824b35fa35bbb2	\\x636c6561722063616c6c73206561737920636f6e74726f6c7320677265617420666974	0
1	-3857000576848295090	9	\\x6e251424a544f478290faf938ef343e7	\\x736c696d65206172726976656420647269656420736f6c696420746f74616c207761737465	0
1	-3857000576848295090	10	\\x8bf91c7fbd3151896769cf7d3c63ace5	\\x6e6f20737570706f72742077686174736f65766572206c696b652077616c6b696e67206f6e2063617264626f617264207761737465206f66206d6f6e6579	0
1	-3857000576848295090	11	\\xfaececbc66026fea123e01050563d463	\\x6561737920746f206c6561726e20616e642066756e20666f72207468652077686f6c652066616d696c79	0
1	-3857000576848295090	12	\\x7cbdd20938f8130ed1cb9b6cda881e91	\\x776f726b732077656c6c20616e642074616b657320757020686172646c7920616e7920636f756e746572207370616365	0
1	-3857000576848295090	13	\\x406cdd5a226cbb66c23c12ab05472a06	\\x746865206d6f746f722073746f7070656420776f726b696e67206f6e206d7920746869726420736d6f6f74686965	0
1	-3857000576848295090	14	\\x4f809cb8e809fd50004b5069b86bbafe	\\x736872616e6b2074776f2073697a657320696e206120636f6c64207761736820776861742061207761737465	0
1	-3857000576848295090	15	\\xfdd258001dbcd708f0f6341eab75fa05	\\xe58887e3828ce591b320e3818c20e889afe3818f20e58d83e58887e3828a20e3818c20e6a5bde38197e3818f20e381aae3828a20e381bee3819720e3819f	0
1	-3857000576848295090	16	\\x2ee9f6fcd2d6ece26d4fabf355df837c	\\xe9818ae381b320e381aae3818ce3828920e381b220e3828920e3818c20e381aa20e3829220e8a69ae3818820e381bee3819720e3819f203320e6adb320e5898de5be8c20e381ae20e5ad9020e381ab20e3818ae38199e38199e38281	0
1	-3857000576848295090	17	\\x00d98111f5c83c2f209cb8a49341bbe8	\\xe5a197e8a38520e3818c20e4b881e5afa720e381a720e7b4b0e983a820e381bee381a720e38288e3818f20e381a7e3818d20e381a620e38184e3828b	0
1	-3857000576848295090	18	\\xc438e905be604fd290e008e8c299531b	\\xe38282e3818620e4bd9520e69cac20e79bae20e3818b20e3828fe3818be3828920e381aae3818420e3818fe38289e3818420e383aae38394e383bce3838820e3819720e381a620e381bee38199	0
1	-3857000576848295090	19	\\x044edaf3e3d615fa002fc28e314803dd	\\xe7949fe59cb020e3818c20e3839ae383a9e3839ae383a920e381a720e5ae89e381a3e381bde38184	0
1	-3857000576848295090	20	\\x193b4ef11b0d0ff7e0f8d7f58ac24538	\\x3120e69cac20e4bdbfe38184e58887e381a320e381a620e3828220e58ab9e69e9c20e381aae3819720e69c9fe5be8520e5a496e3828c20e381a7e38199	0
1	-3857000576848295090	21	\\x51fa7b90cd62860c422f9ceec42744f0	\\xe4baa1e3818d20e7a596e6af8d20e3829220e6809de38184e587bae3819720e381a620e6b69920e3818c20e6ada2e381bee3828a20e381bee3819b20e3829320e381a7e3819720e3819f20e889afe3818420e69cac20e381a7e38199	0
1	-3857000576848295090	22	\\xdd25a3a71630e820f6d4a6c426e32e73	\\xe5ae89e789a920e8b2b7e3818420e381ae20e98aad20e5a4b1e3818420e381a7e3819720e3819f20e382b4e3839f20e3829220e381bbe381a8e38293e381a920e590b8e3828f20e381aae38184	0
1	-3857000576848295090	23	\\x8f68137ed289893ed42e9a961403d039	\\xe4bcb8e381b320e3818c20e682aae3818f20e381a620e383a0e383a920e381ab20e381aae3828a20e381bee38199	0
1	-3857000576848295090	24	\\x708cc66cbc2c7dcd86325463d3e3b79e	\\xe794bbe5838f20e381a720e381af20e38399e383bce382b8e383a520e5b18ae3818420e3819f20e381ae20e381af20e381a9e3818620e8a68b20e381a620e3828220e9bb84e889b220e3818ce381a3e3818be3828a	0
1	-3857000576848295090	25	\\xdfed2910e39751e7f7c6a161d54bd126	\\xe784a6e3819220e3819f20e38288e3818620e381aa20e887ade3818420e3818c20e3819720e381a620e68096e3818f20e381a620e4bdbfe3818820e381bee3819b20e38293	0
1	-3857000576848295090	26	\\x2fe544cdaf11b32e8dff19540e0ff401	\\xe5808b20e58c85e8a38520e381aa20e381aee381a720e881b7e5a0b420e381a720e9858de3828b20e381ae20e381ab20e4bebfe588a920e381a7e3819720e3819f	0
1	-3857000576848295090	27	\\xfc993504a5732c6b340d71542febd971	\\xe983a8e6b4bb20e381a720e6af8ee697a520e4bdbfe381a320e381a620e3818420e381bee3819920e3818c20e4b888e5a4ab20e381a7e38199	0
1	-3857000576848295090	28	\\x77bc3ee8036b16fa7a10d40d05f2cdff	\\xe6958fe6849f20e8828c20e381ae20e681afe5ad9020e3828220e5ab8ce3818ce3828920e3819a20e381ab20e79d8020e381a620e3818fe3828c20e381bee3819920e8b2b7e381a320e381a620e38288e3818be381a320e3819f	0
1	-3857000576848295090	29	\\x62409fe2a9dc68752909bca283f33203	\\xe8aaa4e6a48d20e3818c20e5a49a20e38199e3818e20e381a620e58f82e8808320e69bb820e381a8e38197e381a620e381af20e4bdbfe3818820e381bee3819b20e38293	0
\.


--
-- Data for Name: redis_pairings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.redis_pairings (id, heartbeats) FROM stdin;
421f7cfb65424cba906823c2735f1413	3
\.


--
-- Data for Name: reliability_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reliability_records (job_id, bin, row_count, mean_probability, accuracy, part) FROM stdin;
7	0.4666666666666667	6	0.522637503288228	0.5	3
7	0.5333333333333333	19	0.565056827770775	0.3684210526315789	3
7	0.6	5	0.6204096179109283	0.4	3
8	0.4666666666666667	6	0.5121043128301742	0.6666666666666666	3
9	0.4666666666666667	6	0.522637503288228	0.5	3
9	0.5333333333333333	19	0.565056827770775	0.3684210526315789	3
9	0.6	5	0.6204096179109283	0.4	3
\.


--
-- Data for Name: schedule_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schedule_records (name, spec, every, starting, next_run_at, last_run_at, error, skipped, created_at) FROM stdin;
weekly	{"kind":"retrain","model":"shop"}	1w	2199-01-01 00:00:00+00:00	2199-01-01 00:00:00+00	\N	\N	0	2027-01-04 01:01:52+00
\.


--
-- Data for Name: served_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.served_records (id, model_id, created_at, probability, familiarity, label, reason, external_id, text, labels) FROM stdin;
1	7	2027-01-04 01:01:50.945654+00	0.36803249	0	\N	unfamiliar	\N	I was charged twice	[]
2	8	2027-01-04 01:01:51.219554+00	0.53939378	0	\N	unfamiliar	en-061	Delivery was a month late.\nThen it was the wrong color.\nStill no refund.	\N
3	8	2027-01-04 01:01:51.219554+00	0.50267609	0	\N	unfamiliar	en-062	I keep noticing new details in albums I've had for years. Love them!	\N
4	8	2027-01-04 01:01:51.219554+00	0.60147593	0	\N	unfamiliar	en-063	Shelves sag under a few paperbacks. Poor quality.	\N
5	8	2027-01-04 01:01:51.219554+00	0.55296676	0.4104	0	\N	en-064	They squeak with every step. Awful if you work in a library like I do.	\N
6	8	2027-01-04 01:01:51.219554+00	0.50267609	0.4296	1	\N	en-065	Worst wardrobe I've ever bought, the doors won't stay shut.	\N
7	8	2027-01-04 01:01:51.219554+00	0.50267609	0	\N	unfamiliar	en-066	Works well, charges fast, doesn't get hot.	\N
8	8	2027-01-04 01:01:51.219554+00	0.61203507	0	\N	unfamiliar	en-067	Looked good in spring, rusted through by fall. Poor quality.	\N
9	8	2027-01-04 01:01:51.219554+00	0.59985436	0	\N	unfamiliar	en-068	Gentle, unscented and great for sensitive skin.	\N
10	8	2027-01-04 01:01:51.219554+00	0.55453715	1	1	\N	en-069	My kids love this one and ask for it every bedtime.	\N
11	8	2027-01-04 01:01:51.219554+00	0.60147593	0	\N	unfamiliar	en-070	Good quality pots that survived a hard frost.	\N
12	8	2027-01-04 01:01:51.219554+00	0.627725	0.7004	0	\N	en-071	Planters cracked and faded in one summer, such a disappointment.	\N
13	8	2027-01-04 01:01:51.219554+00	0.55060403	0.184	1	\N	en-072	Surprisingly big sound from a tiny speaker. Great buy!	\N
14	8	2027-01-04 01:01:51.219554+00	0.50267609	0.1947	1	\N	en-073	Poor stitching, with loose threads hanging from every seam.	\N
15	8	2027-01-04 01:01:51.219554+00	0.50267609	0.4856	1	\N	en-074	Slippery on tile, I nearly fell twice. Would not recommend.	\N
16	8	2027-01-04 01:01:51.219554+00	0.50267609	0	\N	unfamiliar	en-075	Perfect beach read 📚	\N
17	8	2027-01-04 01:01:51.219554+00	0.56423793	0.7116	0	\N	en-076	A leg broke when I sat down, and I weigh 140 pounds.	\N
18	8	2027-01-04 01:01:51.219554+00	0.58855447	0	\N	unfamiliar	en-077	Quiet, comfortable mouse, perfect for a shared office.	\N
19	8	2027-01-04 01:01:51.219554+00	0.60268128	1	1	\N	en-078	Strap broke on the first day of our trip.	\N
20	8	2027-01-04 01:01:51.219554+00	0.50267609	0	\N	unfamiliar	en-079	Uncomfortable and far too tight for an adult head.	\N
21	8	2027-01-04 01:01:51.219554+00	0.51275837	1	1	\N	en-080	The hose burst the second time I used it. Waste of money.	\N
22	8	2027-01-04 01:01:51.219554+00	0.50267609	0.2986	1	\N	en-081	Good quality boards that haven't warped or stained. Happy with the set.	\N
23	8	2027-01-04 01:01:51.219554+00	0.50267609	0	\N	unfamiliar	en-082	Perfect rice every single time.	\N
24	8	2027-01-04 01:01:51.219554+00	0.57598486	0.5068	0	\N	en-083	Soft pads and a sturdy headband. Very pleased so far.	\N
25	8	2027-01-04 01:01:51.219554+00	0.53499213	1	1	\N	en-084	Zipper broke the first time I wore it.	\N
26	8	2027-01-04 01:01:51.219554+00	0.54606799	0.7143	1	\N	en-085	Leaks at every connection. I wouldn't recommend it.	\N
27	8	2027-01-04 01:01:51.219554+00	0.58707344	0.7181	0	\N	en-086	Four of the six glasses arrived broken and I'm still waiting for a refund.	\N
28	8	2027-01-04 01:01:51.219554+00	0.57327111	0.3973	0	\N	en-087	The mower never starts without a fight. Bad purchase.	\N
29	8	2027-01-04 01:01:51.219554+00	0.50267609	0	\N	unfamiliar	en-088	So itchy I had to change at lunch. Never again.	\N
30	8	2027-01-04 01:01:51.219554+00	0.55296677	0.5163	0	\N	en-089	A wonderful story with characters I really miss now.	\N
32	1	2027-01-04 01:01:52.143885+00	0.50974176	0.4916	1	\N	1	Great, I love it	\N
33	1	2027-01-04 01:01:52.143885+00	0.5552191	0.5146	0	\N	2	It broke and I returned it	\N
34	1	2027-01-04 01:01:52.143885+00	0.6035405	0.9899	0	\N	3	とても使いやすくて満足です	\N
\.


--
-- Data for Name: target_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.target_records (job_id, label, target, answered, threshold, "precision", recall, best_precision, part) FROM stdin;
7	negative	0.3	10	0.51715122	0.4	0.26666666666666666	0.4	3
7	positive	0.3	16	0.53856144	0.4375	0.4666666666666667	0.4375	3
\.


--
-- Data for Name: taught_rows; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.taught_rows (dataset_id, "position", name, digest, label, former_label) FROM stdin;
6	20	shop	\\x3e52256c1d8a7c48e88e90b44eea4347	positive	\N
6	21	shop	\\x60ea63dc42fbc143b135d908f843e79b	positive	\N
6	22	shop	\\xcdbeed85dc5f45feafc0513ccbcae6e7	negative	\N
6	23	shop	\\x79db963eb99861cceda450598c9e71a0	negative	\N
6	24	shop	\\xd7edcd148987744f87ebda80b775841b	negative	\N
6	25	shop	\\x4bca3a46922cf278d7c20785d70857a1	negative	\N
6	26	shop	\\xecb91f76273ab1329f0e39154188a009	positive	\N
6	27	shop	\\x4b757a9c05a00b1fd4f9b179b687aa0d	positive	\N
\.


--
-- Data for Name: token_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.token_records (id, name, digest, scopes, model, created_at, revoked_at) FROM stdin;
1	app	484621df8274b3d50ee355de086e26b2c830073e03b480d2eb113c65216ba826	["predict"]	shop	2027-01-04 01:01:52.88497+00	\N
2	former	7dec2c00953f5ea3eb7017b14a725c1af2a15ee7e0098d07bacb6b52d0203cad	["read","write"]	\N	2027-01-04 01:01:52.889496+00	2027-01-04 01:01:52.890748+00
\.


--
-- Data for Name: trial_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.trial_records (job_id, trial, parent, change, row_count, score, accuracy, macro_f1, log_loss, seconds, recipe, part) FROM stdin;
8	0	\N	\N	24	0.4583333333333333	0.4583333333333333	0.4916666666666667	0.6903434461525751	0.021411828999987392	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}	1
8	1	0	model.kind = "nbsvm"	24	0.375	0.375	0.4	0.6991165720795528	0.024170231000027798	{"tokenizer":{"stem":false,"stop_words":[],"look_alikes":true,"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"nbsvm","alpha":1.0,"beta":0.25,"c":1.0,"epochs":20}}	2
\.


--
-- Data for Name: unfinished_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.unfinished_attempts (job_id, number, claim, step, worker, outcome, error, started_at, finished_at) FROM stdin;
11	1	1	cross_validate.score_fold	vm-273463/1	failed	100 folds need 100 distinct texts, and there are 30: near copies count as one, as do rows that share an id or a group. Add rows, or if the job has `folds`, lower it to 30.	2027-01-04 01:01:50.746844+00	2027-01-04 01:01:50.750608+00
\.


--
-- Data for Name: verdict_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.verdict_records (id, name, alias, kind, version, against_version, promoted, verdict, reason, dataset, row_count, difference, low, high, p_value, result, job_id, decided_at) FROM stdin;
1	shop	live	retrain	2	1	f	unclear	shop:2 is not shown to be better than shop:1 on 11 unseen rows of shop-audited:1: +9.1 points, with a 90% interval of -23.1 to +38.5. That is too little evidence. Audit more rows.	shop-audited:1	11	0.09090909090909091	-0.23101088584818663	0.3848570396943405	0.34375000000000033	{"name":"shop","alias":"live","version":1,"previous_version":1,"promoted":false,"comparison":{"row_count":11,"accuracy":0.45454545454545453,"rival_accuracy":0.36363636363636365,"difference":0.09090909090909091,"low":-0.23101088584818663,"high":0.3848570396943405,"wins":3,"losses":2,"p_value":0.34375000000000033,"coverage":0.9090909090909091,"rival_coverage":0.6363636363636364,"unknown_label_rows":0,"model":"shop:2","against":"shop:1","dataset":"shop-audited:1","changed":6,"seen_rows":0,"unseen":{"row_count":11,"accuracy":0.45454545454545453,"rival_accuracy":0.36363636363636365,"difference":0.09090909090909091,"low":-0.23101088584818663,"high":0.3848570396943405,"wins":3,"losses":2,"p_value":0.34375000000000033,"coverage":0.9090909090909091,"rival_coverage":0.6363636363636364,"unknown_label_rows":0},"verdict":"unclear","without_fingerprints":[],"unknown_labels":[],"no_evidence":null,"remarks":["shop:2 is right on 50.0% of the rows that it answers, and it answers 90.9%. The comparison counts each abstention as wrong.","shop:1 is right on 57.1% of the rows that it answers, and it answers 63.6%. The comparison counts each abstention as wrong."]},"reason":"shop:2 is not shown to be better than shop:1 on 11 unseen rows of shop-audited:1: +9.1 points, with a 90% interval of -23.1 to +38.5. That is too little evidence. Audit more rows.","model":{"model_id":9,"name":"shop","version":2,"labels":["negative","positive"],"row_count":29,"feature_count":31,"counts":{},"grouped_rows":0,"target":null,"cross_validation":null,"unlabelled_rows":0,"calibrated":true,"distillation":null},"against":"shop:1","dataset":"shop:2","if_better":null,"feedback":{"row_count":20,"until":"2027-01-04T01:01:51.252495Z","added":9,"relabelled":0,"withdrawn":0,"held_out":11,"unfinished_audit_rows":0,"without_text":0,"without_label":0,"new_labels":[],"waiting_labels":[]},"unlearnt_version":null}	19	2027-01-04 01:01:51.409897+00
\.


--
-- Data for Name: webhook_endpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.webhook_endpoints (name, events, seen_at) FROM stdin;
app	["job.succeeded","job.failed","job.cancelled","monitor.alarm"]	2027-01-04 01:01:48.617911+00
\.


--
-- Data for Name: webhook_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.webhook_records (id, endpoint, webhook_id, type, job_id, body, state, attempts, error, created_at, next_attempt_at, finished_at) FROM stdin;
1	app	msg_478c5f02921d44c4b81696cfdbb3581c	job.succeeded	1	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:48.940199+00:00","data":{"id":1,"kind":"correct","state":"succeeded","model":null,"dataset":"reviews:2","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:48.867859+00:00","started_at":"2027-01-04T01:01:48.889642+00:00","finished_at":"2027-01-04T01:01:48.940199+00:00"}}	delivered	1	\N	2027-01-04 01:01:48.949092+00	\N	2027-01-04 01:01:49.184158+00
2	app	msg_54c26aaa8f6642588c9859c1e257cee4	job.succeeded	2	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:49.000297+00:00","data":{"id":2,"kind":"train","state":"succeeded","model":"default:1","dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:48.955106+00:00","started_at":"2027-01-04T01:01:48.958843+00:00","finished_at":"2027-01-04T01:01:49.000297+00:00"}}	delivered	1	\N	2027-01-04 01:01:49.003339+00	\N	2027-01-04 01:01:49.184775+00
3	app	msg_404f666ee26e4c1385a90060f5f8ad48	job.succeeded	3	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.073752+00:00","data":{"id":3,"kind":"train","state":"succeeded","model":"stems:1","dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:49.007485+00:00","started_at":"2027-01-04T01:01:49.010233+00:00","finished_at":"2027-01-04T01:01:50.073752+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.076356+00	\N	2027-01-04 01:01:50.210642+00
4	app	msg_d16fa1b89ce54af28174af5ff8ee9eac	job.succeeded	4	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.296383+00:00","data":{"id":4,"kind":"train","state":"succeeded","model":"words:1","dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.081064+00:00","started_at":"2027-01-04T01:01:50.084419+00:00","finished_at":"2027-01-04T01:01:50.296383+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.298623+00	\N	2027-01-04 01:01:50.474991+00
5	app	msg_5456d2e5820447698190c6de79fd97d3	job.succeeded	5	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.327951+00:00","data":{"id":5,"kind":"train","state":"succeeded","model":"letters:1","dataset":"reviews:2","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.302606+00:00","started_at":"2027-01-04T01:01:50.304822+00:00","finished_at":"2027-01-04T01:01:50.327951+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.330698+00	\N	2027-01-04 01:01:50.475576+00
6	app	msg_ff37128b3c9746268761cfe2393e5473	job.succeeded	6	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.379821+00:00","data":{"id":6,"kind":"promote","state":"succeeded","model":"default:1","dataset":null,"schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.336664+00:00","started_at":"2027-01-04T01:01:50.354076+00:00","finished_at":"2027-01-04T01:01:50.379821+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.387733+00	\N	2027-01-04 01:01:50.475877+00
7	app	msg_e00da010bf6346e685192b50b949227e	job.succeeded	7	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.476782+00:00","data":{"id":7,"kind":"train","state":"succeeded","model":"default:2","dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.391891+00:00","started_at":"2027-01-04T01:01:50.396392+00:00","finished_at":"2027-01-04T01:01:50.476782+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.479345+00	\N	2027-01-04 01:01:50.746506+00
8	app	msg_f2002aea22394fe0ac8cc7ed34aebcc0	job.succeeded	8	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.616134+00:00","data":{"id":8,"kind":"tune","state":"succeeded","model":"tuned:1","dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.483248+00:00","started_at":"2027-01-04T01:01:50.485450+00:00","finished_at":"2027-01-04T01:01:50.616134+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.61913+00	\N	2027-01-04 01:01:50.746947+00
9	app	msg_de91f2cb459849cba6cca4bb49514954	job.succeeded	9	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.671260+00:00","data":{"id":9,"kind":"cross_validate","state":"succeeded","model":null,"dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.624059+00:00","started_at":"2027-01-04T01:01:50.627102+00:00","finished_at":"2027-01-04T01:01:50.671260+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.674619+00	\N	2027-01-04 01:01:50.747203+00
10	app	msg_452a4da14a0a43f796e1816327e1c7ac	job.succeeded	10	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.721801+00:00","data":{"id":10,"kind":"compare","state":"succeeded","model":"stems:1","dataset":"reviews:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.682980+00:00","started_at":"2027-01-04T01:01:50.685517+00:00","finished_at":"2027-01-04T01:01:50.721801+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.723842+00	\N	2027-01-04 01:01:50.747403+00
11	app	msg_dd738c9de1594d40acbf12b53768be7a	job.failed	11	{"type":"job.failed","timestamp":"2027-01-04T01:01:50.754908+00:00","data":{"id":11,"kind":"cross_validate","state":"failed","model":null,"dataset":"reviews:2","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.728437+00:00","started_at":"2027-01-04T01:01:50.732100+00:00","finished_at":"2027-01-04T01:01:50.754908+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.757939+00	\N	2027-01-04 01:01:51.146718+00
12	app	msg_8499c4763f6244138746c0ef3117c65d	job.succeeded	13	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.858394+00:00","data":{"id":13,"kind":"predict","state":"succeeded","model":"stems:1","dataset":null,"schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.792190+00:00","started_at":"2027-01-04T01:01:50.849770+00:00","finished_at":"2027-01-04T01:01:50.858394+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.862671+00	\N	2027-01-04 01:01:51.147239+00
13	app	msg_ca4a48a915a140569bb0e288c36f84e9	job.succeeded	14	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.911713+00:00","data":{"id":14,"kind":"train","state":"succeeded","model":"tickets:1","dataset":"tickets:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.890299+00:00","started_at":"2027-01-04T01:01:50.893267+00:00","finished_at":"2027-01-04T01:01:50.911713+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.913726+00	\N	2027-01-04 01:01:51.147422+00
14	app	msg_03b04670bfdf46398f01c94907176b4e	job.succeeded	15	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:50.931321+00:00","data":{"id":15,"kind":"predict","state":"succeeded","model":"tickets:1","dataset":"tickets:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:50.918064+00:00","started_at":"2027-01-04T01:01:50.920151+00:00","finished_at":"2027-01-04T01:01:50.931321+00:00"}}	delivered	1	\N	2027-01-04 01:01:50.933672+00	\N	2027-01-04 01:01:51.147572+00
15	app	msg_c5d3fa95fc314958bfeb711439bf4486	job.succeeded	16	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:51.168107+00:00","data":{"id":16,"kind":"next_to_label","state":"succeeded","model":null,"dataset":"pool:2","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:51.153546+00:00","started_at":"2027-01-04T01:01:51.155875+00:00","finished_at":"2027-01-04T01:01:51.168107+00:00"}}	delivered	1	\N	2027-01-04 01:01:51.170016+00	\N	2027-01-04 01:01:51.416507+00
16	app	msg_122afa6998e3463582f03038c838a917	job.succeeded	17	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:51.207910+00:00","data":{"id":17,"kind":"train","state":"succeeded","model":"shop:1","dataset":"shop:1","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:51.190014+00:00","started_at":"2027-01-04T01:01:51.192826+00:00","finished_at":"2027-01-04T01:01:51.207910+00:00"}}	delivered	1	\N	2027-01-04 01:01:51.20975+00	\N	2027-01-04 01:01:51.41689+00
17	app	msg_563a43659f6947e499e5dd88234a1e64	job.succeeded	18	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:51.293250+00:00","data":{"id":18,"kind":"monitor","state":"succeeded","model":"shop:1","dataset":null,"schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:51.254150+00:00","started_at":"2027-01-04T01:01:51.256648+00:00","finished_at":"2027-01-04T01:01:51.293250+00:00"}}	delivered	1	\N	2027-01-04 01:01:51.295798+00	\N	2027-01-04 01:01:51.41706+00
18	app	msg_d06decaff6d1438dac6f2909eac355a1	job.succeeded	19	{"type":"job.succeeded","timestamp":"2027-01-04T01:01:51.411048+00:00","data":{"id":19,"kind":"retrain","state":"succeeded","model":"shop:2","dataset":"shop:2","schedule":null,"submitted_by":null,"retry_of":null,"created_at":"2027-01-04T01:01:51.302321+00:00","started_at":"2027-01-04T01:01:51.304188+00:00","finished_at":"2027-01-04T01:01:51.411048+00:00"}}	delivered	1	\N	2027-01-04 01:01:51.41474+00	\N	2027-01-04 01:01:51.423866+00
\.


--
-- Data for Name: weight_blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.weight_blocks (model_id, weight_column, block, weights, features) FROM stdin;
1	0	0	[0.17,0.17,0.07,0.17,0.17,0.37,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.37,0.17,0.17,0.17,0.17,0.17,0.17,-0.39,-0.18,-0.17,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.38,-0.18,-0.18,-0.18,-0.18,-0.18,-0.39,-0.18,-0.18,-0.18,-0.18,0.16,0.38,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.38,0.16,0.16,0.36,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.61,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.08,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.06,-0.16,-0.16,-0.16,0.14,0.14,0.14,0.14,0.14,0.14,0.63,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.38,0.13,0.13,0.13,0.13,0.13,0.17,0.17,0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.41,0.17,-0.19,-0.19,-0.19,-0.19,-0.6,-0.19,-0.19,-0.19,-0.19,-0.19,-0.4,-0.19,-0.19,-0.19,-0.19,-0.6,-0.14,-0.14,-0.14,-0.14,-0.14,-0.4,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.34,-0.14,-0.14]	\N
1	0	1	[-0.14,-0.14,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,0.12,0.28,0.05,0.12,0.12,0.12,0.04,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.27,0.19,0.27,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.27,0.19,0.09,0.41,0.09,0.09,0.09,0.09,0.09,0.09,0.24,0.07,0.09,0.09,0.09,0.09,0.09,0.24,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.11,0.29,0.11,0.11,0.11,0.31,0.27,0.29,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.31,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.09,0.19,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11]	\N
1	0	2	[0.11,0.11,0.11,0.11,0.11,0.11,0.26,-0.15,-0.15,-0.15,-0.4,-0.34,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.34,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.14,-0.12,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.3,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,0.11,0.11,0.11,0.11,0.11,0.11,0.11,-0.13,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.29,-0.28,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.36,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.11,-0.11,-0.27,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.12,-0.12,-0.12]	\N
1	0	3	[-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.29,-0.29,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.29,-0.29,-0.29,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12]	\N
2	0	0	[0.29955032,0.29955032,0.29955032,0.29955032,0.55444044,0.29955032,-0.59899324,0.00058691297,-0.2991432,-0.2991432,-0.2991432,-0.2991432,0.3,0.3,0.3,0.3,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.29985002,-0.29985002,-0.29985002,-0.29985002,-0.29985002,-0.29271877,-0.29271877,-0.337165,-0.29271877,-0.29271877,0.00044178436,0.29973012,0.29973012,0.29973012,0.29973012,0.29973012,0.29973012,0.044950996,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25498164,0.25498164,0.55495167,0.25498164,0.25498164,0.25498164,-0.2547791,-0.2547791,-0.2547791,-0.2547791,-0.85394746,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,0.29997,0.29997,0.29997,0.29997,0.29949042,0.29949042,0.29949042,0.29949042,0.29949042,-0.34393662,-0.34393662,-0.34393662,-0.34393662,-0.29928833,-0.29928833,-0.29928833,-0.29928833,0.2991312,0.29979005,0.2993407,0.29970014,-0.29952037,-0.29946047,0.29991,-0.29928082,-0.29976007,-0.29919106,-0.29967016,0.29994,0.29922098,0.29982004,-0.29961023]	\N
3	0	0	[0.0,0.7576857,0.7576857,0.0,-0.36179003,0.7576857,0.0,-0.47445798,0.7576857,0.0,0.0,1.2321436,0.47445798,0.7576857,-1.2321436,0.0,-0.7576857,-0.83624804,-0.7576857,-0.7576857,-0.7576857,0.7576857,1.2321436,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.5939337,-0.47445798,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.0,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,1.5939337,0.0,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,1.2321436,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.5939337,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,-0.7576857,-0.7576857,-0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.7576857,0.26933295,0.7576857,0.7576857,0.7576857,0.0,1.2321436,0.5725192,0.7576857,0.7576857,0.7576857,0.7576857,0.47445798,0.47445798,0.7576857,0.7576857,0.7576857,0.7576857,0.36179003,0.7576857,0.83624804,0.7576857,0.7576857,0.7576857,0.36179003,0.7576857,0.7576857,0.7576857,0.7576857,0.0,0.7576857,0.7576857,0.7576857,0.47445798,0.7576857,0.7576857,0.7576857,0.0,0.7576857,0.7576857,0.0,0.83624804,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.47445798,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.47445798,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.47445798,-0.47445798,0.47445798,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857]	\N
4	0	0	[0.27355766,0.45394778,0.45394778,0.10310565,0.36594057,0.20835577,0.45394778,0.25363496,0.29316252,0.45394778,0.3877867,0.35963938,0.36987785,0.30116493,0.30116493,0.45394778,-0.050858848,0.45394778,0.45394778,0.45394778,0.36594057,0.36594057,0.45394778,0.45394778,0.36594057,0.45394778,0.45394778,0.45394778,0.45394778,0.36987785,0.30116493,0.45394778,0.45394778,0.45394778,0.45394778,0.45394778,0.3877867,0.45394778,0.45394778,0.45394778,0.19700421,0.38709882,0.45394778,0.45394778,0.45394778,0.2251912,0.36594057,0.36594057,0.36594057,0.3420717,0.17019041,0.20835577,0.29676023,0.45394778,0.45394778,0.45394778,0.25363496,0.19698447,0.15431474,0.29316252,0.31985545,0.45394778,0.45394778,0.45394778,0.45394778,0.3877867,0.29853046,0.23608388,0.30116493,0.36987785,0.22469257,0.35963938,0.35963938,0.45394778,0.27554893,-0.05576283,-0.038288023,-0.019019922,-0.09700707,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.03457839,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.05576283,-0.038288023,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.05576283,-0.05576283,-0.06828543,-0.05576283,-0.05576283,-0.038288023,-0.038288023,-0.038288023,-0.038288023,-0.05231787,-0.049809154,-0.019019922,-0.068406284,-0.019019922,-0.019019922,-0.14167741,-0.09700707,-0.11412699,-0.034604594,-0.019019922,-0.062063906,-0.062063906,-0.062063906,-0.019019922,-0.019019922,-0.019019922,-0.019019922,-0.09194676,-0.035926674,-0.057243407,-0.11913376,-0.05084507,-0.05084507,-0.06438254,-0.05084507,-0.1278705,-0.05084507,-0.10993822,-0.054697398,-0.07462094,-0.061380174,-0.06438254,-0.13245156,-0.06438254,-0.06438254,-0.06438254,-0.11348296,-0.08390997,-0.08390997,-0.08390997,-0.11348296,-0.09453787,-0.09453787,-0.09453787,-0.10865473,-0.093711115,-0.073671564,-0.073671564,-0.11751106,-0.05642446,-0.073671564,-0.08344142,-0.05645067,-0.06013409,-0.08704099,-0.08205091,-0.08704099,-0.08704099,-0.08704099,-0.06161468,-0.073135786,-0.057905044,-0.15676336,-0.038949654,-0.07251729,-0.040297933,-0.040297933,-0.040297933,-0.038949654,-0.038949654,-0.038949654,-0.056196727,-0.062834755,-0.051119722,-0.04651161,-0.067449905,-0.056196727,-0.056196727,-0.056196727,-0.07251729,-0.040297933,-0.040297933,-0.040297933,-0.040297933,-0.066731855,-0.066731855,-0.066731855,-0.06771788,-0.09099345,-0.06004905,-0.06004905,-0.06471552,-0.06471552,-0.06471552,-0.06471552,-0.06471552,-0.06471552,-0.049556702,-0.036588304,-0.049556702,-0.051819067,-0.049556702,-0.049556702,-0.049556702,-0.047436293,-0.035266224,-0.06224177,-0.035266224,-0.047436293,-0.047436293,-0.047436293,-0.047436293,-0.0604744,-0.047436293,-0.06264085,-0.05803274,-0.06531475,-0.05733086,-0.14812572,-0.03364859,-0.10758944,-0.063204035,-0.091105066,-0.13038896,-0.12488243,-0.12700015,-0.09611249,-0.20097253,-0.053092696,-0.061478913,-0.033792283,-0.07081528,-0.079280935,-0.053092696,-0.033792283,-0.07081528,-0.047966637,-0.07900433,-0.045631584,-0.044301752,-0.089885615,-0.031220075,-0.07185325,-0.13640258,-0.031220075,-0.044301752,-0.038130086,-0.18917644]	\N
4	0	1	[-0.040745825,-0.04680407,-0.032325033,-0.1577014,-0.16817255,-0.038130086,-0.040745825,-0.071624555,-0.052535154,-0.055775315,-0.07185343,-0.041870687,-0.041294657,-0.041870687,-0.058258083,-0.07925211,-0.07964398,-0.037341285,-0.08453389,-0.046866547,-0.10224789,-0.046866547,-0.07042122,-0.06021012,-0.047236722,-0.057745256,-0.057745256,-0.044170473,-0.05907278,-0.044170473,-0.044170473,-0.050804656,-0.044170473,-0.050804656,-0.038303334,-0.039367314,-0.0422567,-0.04983301,-0.059631623,-0.034150437,-0.034150437,-0.034150437,-0.034150437,-0.034150437]	\N
4	1	0	[-0.04029534,-0.2694447,-0.2694447,-0.5149547,-0.09309068,0.15907818,-0.2694447,-0.03737691,0.14336145,-0.2694447,-0.122330554,0.009744584,-0.44066525,-0.14690444,-0.14690444,-0.2694447,0.14357404,-0.2694447,-0.2694447,-0.2694447,-0.09309068,-0.09309068,-0.2694447,-0.2694447,-0.09309068,-0.2694447,-0.2694447,-0.2694447,-0.2694447,-0.44066525,-0.14690444,-0.2694447,-0.2694447,-0.2694447,-0.2694447,-0.2694447,-0.122330554,-0.2694447,-0.2694447,-0.2694447,0.17225099,-0.114432365,-0.2694447,-0.2694447,-0.2694447,-0.34128964,-0.09309068,-0.09309068,-0.09309068,-0.18091354,0.00028676874,0.15907818,-0.17423427,-0.2694447,-0.2694447,-0.2694447,-0.03737691,-0.36091435,0.0617188,0.14336145,-0.65285105,-0.2694447,-0.2694447,-0.2694447,-0.2694447,-0.122330554,0.12369421,0.06400964,-0.14690444,-0.44066525,0.06542527,0.009744584,0.009744584,-0.2694447,-0.79719543,0.2650586,-0.083121076,0.13224302,0.26256976,0.13224302,0.13224302,0.13224302,0.13224302,0.13224302,0.13224302,0.13224302,0.2604969,0.13224302,0.13224302,0.13224302,0.13224302,0.13224302,0.2650586,-0.083121076,0.13224302,0.13224302,0.13224302,0.13224302,0.2650586,0.2650586,0.40680823,0.2650586,0.2650586,-0.083121076,-0.083121076,-0.083121076,-0.083121076,0.08865959,-0.11838136,0.13224302,0.49378136,0.13224302,0.13224302,0.6897269,0.26256976,0.078924075,0.24371688,0.13224302,0.36789387,0.36789387,0.36789387,0.13224302,0.13224302,0.13224302,0.13224302,-0.08209767,0.2980589,0.39780354,0.4033348,-0.41145778,-0.41145778,-0.41085276,-0.41145778,-0.110829405,-0.41145778,-0.2372386,-0.474236,0.03955704,-0.429777,-0.41085276,-0.101112135,-0.41085276,-0.41085276,-0.41085276,0.618633,0.3971338,0.3971338,0.3971338,0.618633,0.1800275,0.1800275,0.1800275,0.73175013,0.62521046,-0.053276196,-0.053276196,-0.31199878,0.2897368,-0.053276196,0.06627535,0.27295676,-0.05388121,0.24340662,0.17027888,0.24340662,0.24340662,0.24340662,0.07886374,0.043603443,0.42248178,-0.34309968,-0.058442865,-0.6406561,-0.020880863,-0.020880863,-0.020880863,-0.058442865,-0.058442865,-0.058442865,-0.4014558,0.15997377,0.049266696,-0.46483904,-0.23654042,-0.4014558,-0.4014558,-0.4014558,-0.6406561,-0.020880863,-0.020880863,-0.020880863,-0.020880863,-0.41977498,-0.41977498,-0.41977498,-0.43671614,-0.5994787,-0.464234,-0.464234,-0.45564035,-0.45564035,-0.45564035,-0.45564035,-0.45564035,-0.45564035,0.40985695,0.32273713,0.40985695,-0.056141146,0.40985695,0.40985695,0.40985695,0.37610462,0.26839507,0.02933532,0.26839507,0.37610462,0.37610462,0.37610462,0.37610462,-0.012193557,0.37610462,0.01400641,-0.5000995,0.013539122,0.065508395,-0.28790897,-0.6325523,-0.44625157,0.033232614,0.06426573,-0.29857782,0.502114,-0.7626377,-0.20664889,0.30806535,0.35872936,0.05807777,-0.52235854,-0.48809698,-0.6679173,0.35872936,-0.52235854,-0.48809698,0.5111366,-1.2643363,-0.017773328,0.25167084,-0.13658522,-0.46420568,-0.023204703,-0.38652003,-0.46420568,0.25167084,-0.469907,-0.74209243]	\N
4	1	1	[-0.64663374,-0.230553,-0.50576854,0.48068345,0.60898,-0.469907,-0.64663374,0.33157066,0.20100158,0.023652816,-0.60674644,0.0934438,-0.01753887,0.0934438,-0.1710773,-0.3272237,-0.5461146,-0.6464803,1.2297896,0.72753257,0.24586192,0.72753257,0.60352397,-0.024634495,1.0380162,-0.039198942,-0.039198942,0.15098153,0.530064,0.15098153,0.15098153,-0.08569427,0.15098153,-0.08569427,0.18146382,0.6835829,0.8104052,0.9336258,0.92231137,0.46040246,0.46040246,0.46040246,0.46040246,0.46040246]	\N
4	2	0	[-0.23326184,-0.1845029,-0.1845029,0.41184983,-0.2728495,-0.36743358,-0.1845029,-0.21625787,-0.43652362,-0.1845029,-0.2654558,-0.36938384,0.07078746,-0.1542602,-0.1542602,-0.1845029,-0.0927154,-0.1845029,-0.1845029,-0.1845029,-0.2728495,-0.2728495,-0.1845029,-0.1845029,-0.2728495,-0.1845029,-0.1845029,-0.1845029,-0.1845029,0.07078746,-0.1542602,-0.1845029,-0.1845029,-0.1845029,-0.1845029,-0.1845029,-0.2654558,-0.1845029,-0.1845029,-0.1845029,-0.36925468,-0.2726662,-0.1845029,-0.1845029,-0.1845029,0.116098665,-0.2728495,-0.2728495,-0.2728495,-0.16115752,-0.17047696,-0.36743358,-0.1225259,-0.1845029,-0.1845029,-0.1845029,-0.21625787,0.16393028,-0.21603356,-0.43652362,0.3329964,-0.1845029,-0.1845029,-0.1845029,-0.1845029,-0.2654558,-0.4222246,-0.30009302,-0.1542602,0.07078746,-0.29011768,-0.36938384,-0.36938384,-0.1845029,0.52164644,-0.20929565,0.121409096,-0.11322311,-0.16556282,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.22591858,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.20929565,0.121409096,-0.11322311,-0.11322311,-0.11322311,-0.11322311,-0.20929565,-0.20929565,-0.33852276,-0.20929565,-0.20929565,0.121409096,0.121409096,0.121409096,0.121409096,-0.036341947,0.1681904,-0.11322311,-0.42537484,-0.11322311,-0.11322311,-0.5480498,-0.16556282,0.035203084,-0.20911232,-0.11322311,-0.30583,-0.30583,-0.30583,-0.11322311,-0.11322311,-0.11322311,-0.11322311,0.17404447,-0.26213244,-0.34055987,-0.2842006,0.46230334,0.46230334,0.47523567,0.46230334,0.23870087,0.46230334,0.34717712,0.5289339,0.0350643,0.49115777,0.47523567,0.23356411,0.47523567,0.47523567,0.47523567,-0.5051496,-0.3132237,-0.3132237,-0.3132237,-0.5051496,-0.08548965,-0.08548965,-0.08548965,-0.62309605,-0.5315,0.12694763,0.12694763,0.4295101,-0.2333123,0.12694763,0.017165966,-0.21650602,0.114015386,-0.1563653,-0.08822761,-0.1563653,-0.1563653,-0.1563653,-0.017248748,0.029532554,-0.36457646,0.49986404,0.09739249,0.7131733,0.06117862,0.06117862,0.06117862,0.09739249,0.09739249,0.09739249,0.45765236,-0.097139016,0.0018530632,0.51135063,0.30399013,0.45765236,0.45765236,0.45765236,0.7131733,0.06117862,0.06117862,0.06117862,0.06117862,0.4865068,0.4865068,0.4865068,0.5044337,0.6904722,0.5242829,0.5242829,0.52035594,0.52035594,0.52035594,0.52035594,0.52035594,0.52035594,-0.36030045,-0.286149,-0.36030045,0.107959926,-0.36030045,-0.36030045,-0.36030045,-0.32866848,-0.23312898,0.03290628,-0.23312898,-0.32866848,-0.32866848,-0.32866848,-0.32866848,0.07266797,-0.32866848,0.048634384,0.558132,0.051776018,-0.008177405,0.43603522,0.66620076,0.55384064,0.029971823,0.026839038,0.42896673,-0.3772315,0.8896376,0.30276155,-0.10709233,-0.30563697,0.0034006315,0.5561508,0.5589124,0.74719805,-0.30563697,0.5561508,0.5589124,-0.4631706,1.3433404,0.063404836,-0.20736904,0.22647087,0.49542564,0.09505742,0.5229223,0.49542564,-0.20736904,0.50803703,0.93127036]	\N
4	2	1	[0.68738014,0.2773571,0.5380933,-0.32298243,-0.44080764,0.50803703,0.68738014,-0.2599463,-0.14846632,0.032122217,0.67859936,-0.05157314,0.058833394,-0.05157314,0.22933516,0.40647542,0.62575877,0.68382126,-1.1452553,-0.6806655,-0.14361343,-0.6806655,-0.5331025,0.08484486,-0.9907794,0.096944354,0.096944354,-0.106811084,-0.47099113,-0.106811084,-0.106811084,0.13649896,-0.106811084,0.13649896,-0.1431605,-0.64421546,-0.7681484,-0.88379323,-0.8626798,-0.42625198,-0.42625198,-0.42625198,-0.42625198,-0.42625198]	\N
5	0	0	[0.17,0.17,0.07,0.17,0.17,0.37,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.37,0.17,0.17,0.17,0.17,0.17,0.17,-0.39,-0.18,-0.17,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.38,-0.18,-0.18,-0.18,-0.18,-0.18,-0.39,-0.18,-0.18,-0.18,-0.18,0.16,0.38,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.38,0.16,0.16,0.36,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.61,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.08,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.06,-0.16,-0.16,-0.16,0.14,0.14,0.14,0.14,0.14,0.14,0.63,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.38,0.13,0.13,0.13,0.13,0.13,0.17,0.17,0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.41,0.17,-0.19,-0.19,-0.19,-0.19,-0.6,-0.19,-0.19,-0.19,-0.19,-0.19,-0.4,-0.19,-0.19,-0.19,-0.19,-0.6,-0.14,-0.14,-0.14,-0.14,-0.14,-0.4,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.34,-0.14,-0.14]	\N
5	0	1	[-0.14,-0.14,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,0.12,0.28,0.05,0.12,0.12,0.12,0.04,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.27,0.19,0.27,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.27,0.19,0.09,0.41,0.09,0.09,0.09,0.09,0.09,0.09,0.24,0.07,0.09,0.09,0.09,0.09,0.09,0.24,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.11,0.29,0.11,0.11,0.11,0.31,0.27,0.29,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.31,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.09,0.19,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11]	\N
5	0	2	[0.11,0.11,0.11,0.11,0.11,0.11,0.26,-0.15,-0.15,-0.15,-0.4,-0.34,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.34,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.14,-0.12,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.3,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,0.11,0.11,0.11,0.11,0.11,0.11,0.11,-0.13,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.29,-0.28,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.36,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.11,-0.11,-0.27,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.12,-0.12,-0.12]	\N
5	0	3	[-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.29,-0.29,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.29,-0.29,-0.29,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12]	\N
6	0	0	[0.17,0.17,0.07,0.17,0.17,0.37,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.37,0.17,0.17,0.17,0.17,0.17,0.17,-0.39,-0.18,-0.17,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.38,-0.18,-0.18,-0.18,-0.18,-0.18,-0.39,-0.18,-0.18,-0.18,-0.18,0.16,0.38,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.38,0.16,0.16,0.36,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.61,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.08,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.06,-0.16,-0.16,-0.16,0.14,0.14,0.14,0.14,0.14,0.14,0.63,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.38,0.13,0.13,0.13,0.13,0.13,0.17,0.17,0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.41,0.17,-0.19,-0.19,-0.19,-0.19,-0.6,-0.19,-0.19,-0.19,-0.19,-0.19,-0.4,-0.19,-0.19,-0.19,-0.19,-0.6,-0.14,-0.14,-0.14,-0.14,-0.14,-0.4,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.34,-0.14,-0.14]	\N
6	0	1	[-0.14,-0.14,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,0.12,0.28,0.05,0.12,0.12,0.12,0.04,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.27,0.19,0.27,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.27,0.19,0.09,0.41,0.09,0.09,0.09,0.09,0.09,0.09,0.24,0.07,0.09,0.09,0.09,0.09,0.09,0.24,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.09,0.11,0.29,0.11,0.11,0.11,0.31,0.27,0.29,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.31,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.09,0.19,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11]	\N
6	0	2	[0.11,0.11,0.11,0.11,0.11,0.11,0.26,-0.15,-0.15,-0.15,-0.4,-0.34,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.34,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.14,-0.12,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.3,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,0.11,0.11,0.11,0.11,0.11,0.11,0.11,-0.13,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,0.11,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.29,-0.28,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.13,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.36,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.11,-0.11,-0.27,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.11,-0.12,-0.12,-0.12]	\N
6	0	3	[-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.29,-0.29,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.29,-0.29,-0.29,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.12,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,0.1,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12,-0.12]	\N
7	0	0	[-0.19,-0.44,-0.19,-0.0,0.33,-0.02,-0.19,-0.19,-0.19,-0.19,-0.19,0.26,0.33,0.2,0.27,0.27,0.27,-0.1,-0.37,-0.29,0.12,-0.1,-0.1,0.23,-0.06,0.09,0.55,0.56,0.56,0.56,0.56,0.56,0.56,0.56,0.25,0.06,-0.01,0.19,0.19]	\N
7	1	0	[-0.22,1.04,0.07,-0.4,0.04,0.09,-0.22,-0.22,-0.22,-0.22,-0.22,0.22,0.04,-0.03,0.35,0.35,0.35,0.53,0.92,0.58,-0.46,0.53,0.53,0.05,0.2,0.24,0.2,0.17,0.17,0.17,0.17,0.17,0.17,0.17,-0.49,0.23,0.35,0.05,0.05]	\N
7	2	0	[1.54,0.07,0.13,-0.02,-0.07,0.12,1.54,1.54,1.54,1.54,1.54,-0.06,-0.07,1.24,-0.02,-0.02,-0.02,-0.08,-0.1,-0.09,-0.02,-0.08,-0.08,-0.11,-0.1,-0.05,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.16,-0.15,-0.16,-0.1,-0.05,-0.05]	\N
7	3	0	[-0.1,0.06,-0.15,0.04,-0.15,0.03,-0.1,-0.1,-0.1,-0.1,-0.1,-0.21,-0.15,-0.05,-0.0,-0.0,-0.0,0.45,0.34,-0.36,0.3,0.45,0.45,-0.15,0.13,-0.12,-0.37,1.49,1.49,1.49,1.49,1.49,1.49,1.49,0.05,-0.07,0.23,0.12,0.12]	\N
7	4	0	[0.73,0.73,0.26,0.8,0.09,0.17,0.73,0.73,0.73,0.73,0.73,0.05,0.09,-0.19,0.24,0.24,0.24,-0.13,-0.37,0.15,-0.52,-0.13,-0.13,0.36,-0.07,0.05,0.05,-0.36,-0.36,-0.36,-0.36,-0.36,-0.36,-0.36,0.14,-0.44,0.65,0.73,0.73]	\N
7	5	0	[-0.15,-0.06,-0.22,0.18,0.59,0.03,-0.15,-0.15,-0.15,-0.15,-0.15,0.47,0.59,-0.17,-0.22,-0.22,-0.22,-0.32,0.76,0.49,0.32,-0.32,-0.32,-0.2,-0.36,0.28,-0.46,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.4,0.92,-0.14,-0.15,-0.15]	\N
7	6	0	[0.35,-0.15,0.24,-0.11,-0.08,-0.04,0.35,0.35,0.35,0.35,0.35,-0.12,-0.08,0.25,-0.11,-0.11,-0.11,-0.19,-0.33,-0.18,0.57,-0.19,-0.19,-0.07,0.44,-0.1,1.04,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,-0.14,1.12,0.92,-0.2,-0.21,-0.21]	\N
8	0	0	[0.77,0.41,0.8,0.45,-0.09,-0.37,-0.96,-0.37,0.46,0.52,-0.17,0.46,0.52,-0.31,-0.31,-0.69,0.23,0.47,0.47,-0.58,-0.58,-0.46]	\N
9	0	0	[-0.43,1.14,0.43,0.88,0.43,0.43,0.88,1.5,-0.6,1.45,0.18,0.79,0.18,-0.81,-0.38,-1.75,0.29,-2.08,0.48,-0.5,-0.19,-0.21,1.0,0.21,-0.22,-1.57,-1.57,0.49,0.18,0.18,0.18]	\N
\.


--
-- Data for Name: worker_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.worker_records (name, embedded, slots, queues, started_at, alive_until, problem) FROM stdin;
\.


--
-- Data for Name: written_columns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.written_columns (source, table_name, column_name, first_follow_id) FROM stdin;
app	notes	tone	1
\.


--
-- Name: alias_moves_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.alias_moves_id_seq', 2, true);


--
-- Name: audit_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_records_id_seq', 1, true);


--
-- Name: dataset_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.dataset_records_id_seq', 9, true);


--
-- Name: deletions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deletions_id_seq', 1, true);


--
-- Name: follow_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.follow_records_id_seq', 1, true);


--
-- Name: job_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.job_records_id_seq', 19, true);


--
-- Name: labelling_answers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.labelling_answers_id_seq', 1, true);


--
-- Name: model_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.model_records_id_seq', 9, true);


--
-- Name: served_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.served_records_id_seq', 34, true);


--
-- Name: token_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.token_records_id_seq', 2, true);


--
-- Name: verdict_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.verdict_records_id_seq', 1, true);


--
-- Name: webhook_records_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.webhook_records_id_seq', 18, true);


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
-- Name: audit_draws audit_draws_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_draws
    ADD CONSTRAINT audit_draws_pk PRIMARY KEY (audit_id, number);


--
-- Name: audit_records audit_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_records
    ADD CONSTRAINT audit_records_pk PRIMARY KEY (id);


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
-- Name: counters counters_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pk PRIMARY KEY (name, model, labels);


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
-- Name: deletions deletions_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_pk PRIMARY KEY (id);


--
-- Name: document_edits document_edits_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_edits
    ADD CONSTRAINT document_edits_pk PRIMARY KEY (dataset_id, "position", since);


--
-- Name: document_records document_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_records
    ADD CONSTRAINT document_records_pk PRIMARY KEY (dataset_id, "position");


--
-- Name: ended_jobs ended_jobs_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ended_jobs
    ADD CONSTRAINT ended_jobs_pk PRIMARY KEY (job_id);


--
-- Name: ended_sessions ended_sessions_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ended_sessions
    ADD CONSTRAINT ended_sessions_pk PRIMARY KEY (id);


--
-- Name: feature_blocks feature_blocks_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feature_blocks
    ADD CONSTRAINT feature_blocks_pk PRIMARY KEY (model_id, block);


--
-- Name: feedback_records feedback_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback_records
    ADD CONSTRAINT feedback_records_pk PRIMARY KEY (name, id, digest);


--
-- Name: fold_records fold_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fold_records
    ADD CONSTRAINT fold_records_pk PRIMARY KEY (job_id, fold);


--
-- Name: follow_records follow_records_name_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follow_records
    ADD CONSTRAINT follow_records_name_unique UNIQUE (name);


--
-- Name: follow_records follow_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.follow_records
    ADD CONSTRAINT follow_records_pk PRIMARY KEY (id);


--
-- Name: followed_rows followed_rows_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.followed_rows
    ADD CONSTRAINT followed_rows_pk PRIMARY KEY (follow_id, external_id);


--
-- Name: hash_blocks hash_blocks_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hash_blocks
    ADD CONSTRAINT hash_blocks_pk PRIMARY KEY (dataset_id, field, block);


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
-- Name: job_texts job_texts_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_texts
    ADD CONSTRAINT job_texts_pk PRIMARY KEY (job_id, "position");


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
-- Name: kanjo_views kanjo_views_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kanjo_views
    ADD CONSTRAINT kanjo_views_pk PRIMARY KEY (name);


--
-- Name: labelling_answers labelling_answers_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.labelling_answers
    ADD CONSTRAINT labelling_answers_pk PRIMARY KEY (id);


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
-- Name: monitor_records monitor_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.monitor_records
    ADD CONSTRAINT monitor_records_pk PRIMARY KEY (job_id, number);


--
-- Name: name_versions name_versions_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.name_versions
    ADD CONSTRAINT name_versions_pk PRIMARY KEY (owner, name);


--
-- Name: offer_records offer_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offer_records
    ADD CONSTRAINT offer_records_pk PRIMARY KEY (job_id, "position");


--
-- Name: owed_replies owed_replies_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.owed_replies
    ADD CONSTRAINT owed_replies_pk PRIMARY KEY (message_id);


--
-- Name: prediction_labels prediction_labels_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prediction_labels
    ADD CONSTRAINT prediction_labels_pk PRIMARY KEY (job_id, part, code);


--
-- Name: prediction_records prediction_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prediction_records
    ADD CONSTRAINT prediction_records_pk PRIMARY KEY (job_id, "position");


--
-- Name: prepared_texts prepared_texts_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prepared_texts
    ADD CONSTRAINT prepared_texts_pk PRIMARY KEY (dataset_id, preparation, "position", since);


--
-- Name: redis_pairings redis_pairings_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.redis_pairings
    ADD CONSTRAINT redis_pairings_pk PRIMARY KEY (id);


--
-- Name: reliability_records reliability_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reliability_records
    ADD CONSTRAINT reliability_records_pk PRIMARY KEY (job_id, bin);


--
-- Name: schedule_records schedule_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedule_records
    ADD CONSTRAINT schedule_records_pk PRIMARY KEY (name);


--
-- Name: served_records served_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.served_records
    ADD CONSTRAINT served_records_pk PRIMARY KEY (id);


--
-- Name: target_records target_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.target_records
    ADD CONSTRAINT target_records_pk PRIMARY KEY (job_id, label);


--
-- Name: taught_rows taught_rows_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.taught_rows
    ADD CONSTRAINT taught_rows_pk PRIMARY KEY (dataset_id, "position");


--
-- Name: token_records token_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.token_records
    ADD CONSTRAINT token_records_pk PRIMARY KEY (id);


--
-- Name: trial_records trial_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trial_records
    ADD CONSTRAINT trial_records_pk PRIMARY KEY (job_id, trial);


--
-- Name: unfinished_attempts unfinished_attempts_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unfinished_attempts
    ADD CONSTRAINT unfinished_attempts_pk PRIMARY KEY (job_id, number, claim);


--
-- Name: verdict_records verdict_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.verdict_records
    ADD CONSTRAINT verdict_records_pk PRIMARY KEY (id);


--
-- Name: webhook_endpoints webhook_endpoints_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pk PRIMARY KEY (name);


--
-- Name: webhook_records webhook_records_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_records
    ADD CONSTRAINT webhook_records_pk PRIMARY KEY (id);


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
-- Name: written_columns written_columns_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.written_columns
    ADD CONSTRAINT written_columns_pk PRIMARY KEY (source, table_name, column_name);


--
-- Name: alias_moves_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX alias_moves_by_name ON public.alias_moves USING btree (name);


--
-- Name: audit_draws_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_draws_by_id ON public.audit_draws USING btree (id);


--
-- Name: audit_records_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_records_by_name ON public.audit_records USING btree (name);


--
-- Name: dataset_records_by_series_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dataset_records_by_series_id ON public.dataset_records USING btree (series_id);


--
-- Name: job_records_active; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_active ON public.job_records USING btree (id) WHERE (finished_at IS NULL);


--
-- Name: job_records_by_dataset; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_dataset ON public.job_records USING btree (dataset_id) WHERE (dataset_id IS NOT NULL);


--
-- Name: job_records_by_holdout; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_holdout ON public.job_records USING btree (holdout_id) WHERE (holdout_id IS NOT NULL);


--
-- Name: job_records_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX job_records_by_key ON public.job_records USING btree (idempotency_key, token_id) WHERE (idempotency_key IS NOT NULL);


--
-- Name: job_records_by_model; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_model ON public.job_records USING btree (model_id) WHERE (model_id IS NOT NULL);


--
-- Name: job_records_by_retry_of; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_retry_of ON public.job_records USING btree (retry_of) WHERE (retry_of IS NOT NULL);


--
-- Name: job_records_by_rival; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_rival ON public.job_records USING btree (rival_id) WHERE (rival_id IS NOT NULL);


--
-- Name: job_records_by_schedule; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_schedule ON public.job_records USING btree (schedule, created_at) WHERE (schedule IS NOT NULL);


--
-- Name: job_records_by_token; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX job_records_by_token ON public.job_records USING btree (token_id, id) WHERE (token_id <> 0);


--
-- Name: labelling_answers_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX labelling_answers_by_name ON public.labelling_answers USING btree (name);


--
-- Name: model_records_by_dataset_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_records_by_dataset_id ON public.model_records USING btree (dataset_id);


--
-- Name: model_records_by_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_records_by_job_id ON public.model_records USING btree (job_id);


--
-- Name: monitor_records_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX monitor_records_by_name ON public.monitor_records USING btree (name);


--
-- Name: owed_replies_by_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX owed_replies_by_job_id ON public.owed_replies USING btree (job_id);


--
-- Name: prediction_records_by_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX prediction_records_by_external_id ON public.prediction_records USING btree (external_id) WHERE (external_id IS NOT NULL);


--
-- Name: prepared_texts_by_preparation_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX prepared_texts_by_preparation_digest ON public.prepared_texts USING btree (preparation, digest);


--
-- Name: served_records_by_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX served_records_by_external_id ON public.served_records USING btree (external_id) WHERE (external_id IS NOT NULL);


--
-- Name: served_records_by_model_id_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX served_records_by_model_id_created_at ON public.served_records USING btree (model_id, created_at);


--
-- Name: token_records_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX token_records_by_name ON public.token_records USING btree (name) WHERE (revoked_at IS NULL);


--
-- Name: verdict_records_by_job_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX verdict_records_by_job_id ON public.verdict_records USING btree (job_id);


--
-- Name: verdict_records_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX verdict_records_by_name ON public.verdict_records USING btree (name);


--
-- Name: webhook_records_finished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX webhook_records_finished ON public.webhook_records USING btree (state, finished_at) WHERE (finished_at IS NOT NULL);


--
-- Name: webhook_records_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX webhook_records_pending ON public.webhook_records USING btree (endpoint, next_attempt_at) WHERE (finished_at IS NULL);


--
-- Name: alias_records alias_records_model_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alias_records
    ADD CONSTRAINT alias_records_model_id_fk FOREIGN KEY (model_id) REFERENCES public.model_records(id);


--
-- Name: audit_draws audit_draws_audit_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_draws
    ADD CONSTRAINT audit_draws_audit_id_fk FOREIGN KEY (audit_id) REFERENCES public.audit_records(id) ON DELETE CASCADE;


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
-- Name: labelling_answers labelling_answers_audit_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.labelling_answers
    ADD CONSTRAINT labelling_answers_audit_id_fk FOREIGN KEY (audit_id) REFERENCES public.audit_records(id) ON DELETE CASCADE;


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
-- Name: unfinished_attempts unfinished_attempts_job_id_fk; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.unfinished_attempts
    ADD CONSTRAINT unfinished_attempts_job_id_fk FOREIGN KEY (job_id) REFERENCES public.job_records(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict aF9Kt3g3QHjGpn1AB8TJbX6aRVXqVxSDt7gmFzrKgeDTHXWC5DSKZQP6Pu0SXKo

