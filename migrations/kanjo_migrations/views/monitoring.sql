-- What was right for served rows, and how a model has done in production.

CREATE VIEW feedback AS
SELECT f.name, f.id, f.text, f.label, f.multi_label, f.given_at,
       EXISTS (
           SELECT 1 FROM audit_draws d CROSS JOIN audit_records a
           WHERE d.id = f.id AND d.digest = f.digest
             AND a.id = d.audit_id AND a.name = f.name AND a.created_at <= f.given_at
       ) AS audited,
       f.predicted, f.version, f.served_at, f.live_id, f.job_id, f.position
FROM feedback_records f;

CREATE VIEW audit_rows AS
SELECT d.audit_id, a.name, d.number, d.id, d.text, f.label, d.predicted, d.version, d.served_at,
       d.live_id, d.job_id, d.position
FROM audit_draws d
JOIN audit_records a ON a.id = d.audit_id
LEFT JOIN feedback_records f ON f.name = a.name AND f.id = d.id AND f.digest = d.digest;

CREATE VIEW audits AS
SELECT a.id, a.name, a.version, a.job_id, a.since, a.until, a.seed, a.row_count,
       (SELECT count(*) FROM audit_draws d WHERE d.audit_id = a.id) AS audited_rows,
       (SELECT count(r.label) FROM audit_rows r WHERE r.audit_id = a.id) AS audit_answers,
       a.created_at
FROM audit_records a;
