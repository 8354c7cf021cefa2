-- Each schedule, with the job of its last run or the retry of that job.

CREATE VIEW schedules AS
SELECT s.name, s.spec::jsonb AS spec, s.every, s.starting, s.next_run_at IS NULL AS paused, s.next_run_at,
       s.last_run_at, j.id AS job_id, j.state AS job_state, COALESCE(s.error, j.error) AS error, s.skipped,
       s.created_at
FROM schedule_records s
LEFT JOIN job_records j ON j.id = (
    SELECT max(r.id) FROM job_records r WHERE r.schedule = s.name AND r.created_at >= s.last_run_at
);
