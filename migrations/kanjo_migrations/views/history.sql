-- What was decided about each alias, and why. These rows outlast their jobs, whose ids then show as NULL.

CREATE VIEW alias_history AS
SELECT m.id, m.name, m.alias, m.action, m.version, m.previous_version, j.id AS job_id, m.moved_at,
       v.id AS verdict_id, v.verdict, v.reason
FROM alias_moves m
LEFT JOIN job_records j ON j.id = m.job_id
LEFT JOIN verdict_records v ON v.job_id = m.job_id AND m.action = 'promote';

CREATE VIEW verdicts AS
SELECT v.id, v.name, v.alias, v.kind, v.version, v.against_version, v.promoted, v.verdict, v.reason, v.dataset,
       v.row_count, v.difference, v.low, v.high, v.p_value, v.result::jsonb AS result, j.id AS job_id, v.decided_at
FROM verdict_records v
LEFT JOIN job_records j ON j.id = v.job_id;
