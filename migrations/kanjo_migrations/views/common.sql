-- The public relations. All but `jobs` and `attempts` show finished work only.
-- SQLite keeps JSON as text, and gets these views without the casts to jsonb.

CREATE VIEW datasets AS
SELECT id, name, version, row_count, label_counts::jsonb AS label_counts, report::jsonb AS report, created_at
FROM dataset_records
WHERE version IS NOT NULL;

CREATE VIEW documents AS
SELECT r.dataset_id, r.position, r.external_id, r.text, r.label, r.metadata::jsonb AS metadata
FROM document_records r
JOIN dataset_records d ON d.id = r.dataset_id AND d.version IS NOT NULL;

CREATE VIEW jobs AS
SELECT j.id, j.kind, j.state,
       CASE WHEN j.state = 'succeeded' THEN 1.0
            ELSE (SELECT sum(p.share * p.progress) FROM job_parts p WHERE p.job_id = j.id)
       END AS progress,
       (SELECT max(p.attempts) FROM job_parts p WHERE p.job_id = j.id) AS attempts,
       j.error, j.spec::jsonb AS spec, j.recipe::jsonb AS recipe, j.result::jsonb AS result,
       j.queue, j.dataset_id, j.model_id, j.idempotency_key, j.retry_of,
       j.created_at, j.started_at, j.finished_at
FROM job_records j;

CREATE VIEW attempts AS
SELECT job_id, number AS part, claim AS attempt, step, worker, outcome, error, started_at, finished_at
FROM job_setbacks
UNION ALL
SELECT job_id, number, claims, step, worker, state, NULL, started_at, finished_at
FROM job_parts
WHERE state IN ('running', 'done');

CREATE VIEW models AS
SELECT id, name, version, job_id, dataset_id, recipe::jsonb AS recipe, seed, feature_count, created_at
FROM model_records
WHERE version IS NOT NULL;

CREATE VIEW predictions AS
SELECT r.job_id, j.model_id, j.dataset_id, r.position, r.external_id, r.fold, r.actual, r.label,
       r.probability, r.probabilities::jsonb AS probabilities
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW fold_metrics AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.row_count, r.accuracy, r.macro_f1, r.log_loss,
       r.calibration_error, r.coverage
FROM fold_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

CREATE VIEW class_metrics AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.label, r.precision, r.recall, r.f1, r.support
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
