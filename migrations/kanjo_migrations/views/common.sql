-- The public relations. All but `jobs` and `attempts` show finished work only.
-- SQLite keeps JSON as text, and gets these views without the casts to jsonb.

CREATE VIEW datasets AS
SELECT id, name, version, row_count, label_counts::jsonb AS label_counts, report::jsonb AS report, created_at,
       text_columns::jsonb AS text_columns, labelled_rows, multi_label
FROM dataset_records
WHERE version IS NOT NULL;

-- The versions of a series share its rows. Each shows the first so many, under the edits that hold in it.
CREATE VIEW documents AS
SELECT d.id AS dataset_id, r.position, r.external_id, COALESCE(e.text, r.text) AS text,
       CASE WHEN e.position IS NULL THEN r.label ELSE e.label END AS label,
       (CASE WHEN e.text IS NULL THEN r.metadata ELSE e.metadata END)::jsonb AS metadata
FROM dataset_records d
JOIN document_records r ON r.dataset_id = d.series_id AND r.position < d.row_count
LEFT JOIN document_edits e ON e.dataset_id = d.series_id AND e.position = r.position
     AND e.since <= d.version AND (e.until IS NULL OR e.until > d.version)
WHERE d.version IS NOT NULL;

CREATE VIEW jobs AS
SELECT j.id, j.kind, j.state,
       CASE WHEN j.state = 'succeeded' THEN 1.0
            ELSE (SELECT sum(p.share * p.progress) FROM job_parts p WHERE p.job_id = j.id)
       END AS progress,
       (SELECT max(p.attempts) FROM job_parts p WHERE p.job_id = j.id) AS attempts,
       j.error, j.spec::jsonb AS spec, j.recipe::jsonb AS recipe, j.result::jsonb AS result,
       j.queue, j.dataset_id, j.model_id, j.idempotency_key, j.retry_of,
       j.created_at, j.started_at, j.finished_at, j.schedule, j.submitted_by
FROM job_records j;

CREATE VIEW attempts AS
SELECT job_id, number AS part, claim AS attempt, step, worker, outcome, error, started_at, finished_at
FROM unfinished_attempts
WHERE EXISTS (SELECT 1 FROM job_records j WHERE j.id = job_id)
UNION ALL
SELECT job_id, number, claims, step, worker, state, NULL, started_at, finished_at
FROM job_parts
WHERE state IN ('running', 'done') AND EXISTS (SELECT 1 FROM job_records j WHERE j.id = job_id);

CREATE VIEW models AS
SELECT id, name, version, job_id, dataset_id, recipe::jsonb AS recipe, seed, feature_count, created_at,
       text_columns::jsonb AS text_columns, target::jsonb AS target, multi_label
FROM model_records
WHERE version IS NOT NULL;

CREATE VIEW fold_metrics AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.row_count, r.accuracy, r.macro_f1, r.log_loss,
       r.calibration_error, r.coverage,
       CASE WHEN r.exact_match IS NULL THEN r.accuracy / NULLIF(r.coverage, 0) END AS answered_accuracy, r.label_count,
       r.micro_f1, r.exact_match, r.micro_precision, r.micro_recall, r.precision_at_1, r.precision_at_3, r.precision_at_5
FROM fold_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW class_metrics AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.label, r.precision, r.recall, r.f1, r.support,
       r.average_precision, r.roc_auc
FROM class_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW confusion AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.actual, r.predicted, r.row_count
FROM confusion_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW threshold_curve AS
SELECT r.job_id, r.label, r.threshold, r.precision, r.recall, r.coverage
FROM curve_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW reliability AS
SELECT r.job_id, r.bin, r.row_count, r.mean_probability, r.accuracy
FROM reliability_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

-- A threshold of NULL means that the model never gives the label. An imported model has no estimates.
CREATE VIEW thresholds AS
SELECT m.id AS model_id, m.job_id, l.label, CASE WHEN l.threshold <= 1 THEN l.threshold END AS threshold,
       r.target, r.answered, r.precision, r.recall, r.best_precision
FROM model_records m
JOIN model_labels l ON l.model_id = m.id AND l.threshold IS NOT NULL
LEFT JOIN target_records r ON r.job_id = m.job_id AND r.label = l.label
WHERE m.version IS NOT NULL;

CREATE VIEW trials AS
SELECT r.job_id, r.trial,
       row_number() OVER (PARTITION BY r.job_id ORDER BY r.score DESC, r.log_loss, r.trial) AS rank,
       r.parent, r.change, r.score, r.accuracy, r.macro_f1, r.log_loss, r.row_count, r.seconds,
       r.recipe::jsonb AS recipe
FROM trial_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

-- A retraining compares the model that it made, on another dataset than it learnt from.
CREATE VIEW comparisons AS
SELECT r.job_id,
       COALESCE(j.model_id, (SELECT m.id FROM model_records m WHERE m.job_id = j.id AND m.version IS NOT NULL)) AS model_id,
       j.rival_id, CASE j.kind WHEN 'retrain' THEN j.holdout_id ELSE j.dataset_id END AS dataset_id,
       r.scope, r.row_count, r.accuracy, r.rival_accuracy,
       r.difference, r.low, r.high, r.wins, r.losses, r.p_value, r.coverage, r.rival_coverage,
       r.unknown_label_rows, r.overlap_known, r.micro_f1, r.rival_micro_f1
FROM comparison_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW changed_predictions AS
SELECT r.job_id, r.position, r.external_id, COALESCE(r.external_id, CAST(r.position AS text)) AS id, d.text,
       r.actual, r.label, r.probability, r.rival_label, r.rival_probability, r.seen
FROM change_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
JOIN documents d ON d.dataset_id = CASE j.kind WHEN 'retrain' THEN j.holdout_id ELSE j.dataset_id END
     AND d.position = r.position;

CREATE VIEW aliases AS
SELECT a.name, a.alias, a.model_id, m.version
FROM alias_records a
JOIN model_records m ON m.id = a.model_id;

-- Rows that a model which had not seen them labelled otherwise, first those whose own label it found least likely.
CREATE VIEW suspect_labels AS
SELECT r.job_id, j.dataset_id,
       row_number() OVER (PARTITION BY r.job_id ORDER BY r.actual_probability, r.probability DESC, r.position) AS rank,
       r.position, r.external_id, COALESCE(r.external_id, CAST(r.position AS text)) AS id, d.text,
       r.actual AS label, r.actual_probability AS label_probability,
       COALESCE(r.labels, r.label) AS suggested, r.probability AS suggested_probability
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
JOIN documents d ON d.dataset_id = j.dataset_id AND d.position = r.position
WHERE r.fold IS NOT NULL AND r.reason IS NULL AND COALESCE(r.labels, r.label) <> r.actual;

CREATE VIEW tokens AS
SELECT id, name, scopes::jsonb AS scopes, model, created_at, revoked_at
FROM token_records;
