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
LEFT JOIN feedback_records f ON f.name = a.name AND f.id = d.id AND f.digest = d.digest
     AND (d.text IS NOT NULL OR d.served_at <= f.given_at);

CREATE VIEW audits AS
SELECT a.id, a.name, a.version, a.job_id, a.since, a.until, a.seed, a.row_count,
       (SELECT count(*) FROM audit_draws d WHERE d.audit_id = a.id) AS audited_rows,
       (SELECT count(r.label) FROM audit_rows r WHERE r.audit_id = a.id) AS audit_answers,
       a.created_at
FROM audit_records a;

CREATE VIEW monitoring AS
SELECT job_id, name, version, scope, value, created_at, since, until, dataset, row_count, answered, unfamiliar,
       accuracy, low, high, basis, covered_rows, audited_rows, audit_answers,
       drift, drift_method, drifted, new_words::jsonb AS new_words, old_words::jsonb AS old_words, alarm
FROM monitor_records;

CREATE VIEW monitoring_shares AS
SELECT r.job_id, r.name, r.version, r.scope, r.value, s.key AS label,
       (s.value ->> 0)::double precision AS given, (s.value ->> 1)::double precision AS share, -- postgresql
       (s.value ->> 2)::double precision AS low, (s.value ->> 3)::double precision AS high, -- postgresql
       s.value ->> 4 AS basis -- postgresql
       json_extract(s.value, '$[0]') AS given, json_extract(s.value, '$[1]') AS share, -- sqlite
       json_extract(s.value, '$[2]') AS low, json_extract(s.value, '$[3]') AS high, -- sqlite
       json_extract(s.value, '$[4]') AS basis -- sqlite
FROM monitor_records r
CROSS JOIN json_each(r.shares) s;
