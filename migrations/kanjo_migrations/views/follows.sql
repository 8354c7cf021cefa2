-- The tables that kanjo keeps labelled, and their rows.

CREATE VIEW follows AS
SELECT id, name, spec::jsonb AS spec, paused, worker, lease_until, passed_at, failing, last_error, last_error_at,
       created_at
FROM follow_records;

CREATE VIEW followed AS
SELECT f.name AS follow, r.external_id, r.text, r.label, r.labels::jsonb AS labels, r.probability, r.familiarity,
       r.reason, r.model_id, r.version, r.labelled_at
FROM followed_rows r
JOIN follow_records f ON f.id = r.follow_id;
