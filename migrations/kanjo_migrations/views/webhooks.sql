-- Each event that a webhook's endpoint is owed, or was sent.

CREATE VIEW webhook_deliveries AS
SELECT id, endpoint, webhook_id, type, job_id, body::jsonb AS body, state, attempts, error,
       created_at, next_attempt_at, finished_at
FROM webhook_records;
