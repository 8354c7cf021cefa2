-- Every production prediction: the live ones, and those of predict jobs.
-- A line that ends with "-- sqlite" or "-- postgresql" is for that database alone.
-- A job's text is in its dataset, in job_texts if it came in a long list, or else in its short spec.
-- Feedback holds for an id with the text that was judged. Without texts, it holds for what was served before it.

CREATE VIEW served AS
SELECT s.created_at, s.model_id, s.external_id, s.text, s.label, s.probability, s.familiarity, s.reason,
       (SELECT f.label FROM feedback_records f
        WHERE f.name = (SELECT m.name FROM model_records m WHERE m.id = s.model_id)
          AND f.id = COALESCE(s.external_id, 'live:' || s.live_id, 'job:' || s.job_id || ':' || s.position)
          AND (f.text = s.text OR f.text IS NULL AND s.text IS NULL AND s.created_at <= f.given_at)
       ) AS actual,
       s.live_id, s.job_id, s.position, s.labels
FROM (
    SELECT r.created_at, r.model_id, r.external_id, r.text, l.label, r.probability, r.familiarity, r.reason,
           r.id AS live_id, CAST(NULL AS bigint) AS job_id, CAST(NULL AS integer) AS position,
           r.labels::jsonb AS labels
    FROM served_records r
    JOIN model_records m ON m.id = r.model_id
    LEFT JOIN model_labels l ON l.model_id = r.model_id AND l.position = r.label
    UNION ALL
    SELECT j.finished_at, j.model_id, p.external_id,
           COALESCE(
               (SELECT d.text FROM documents d WHERE d.dataset_id = j.dataset_id AND d.position = p.position),
               (SELECT t.text FROM job_texts t WHERE t.job_id = j.id AND t.position = p.position),
               j.spec -> 'texts' -> p.position ->> 'text', -- postgresql
               j.spec -> 'texts' ->> p.position -- postgresql
               json_extract(j.spec, '$.texts[' || p.position || '].text'), -- sqlite
               json_extract(j.spec, '$.texts[' || p.position || ']') -- sqlite
           ),
           p.label, p.probability, p.familiarity, p.reason,
           CAST(NULL AS bigint), p.job_id, p.position, p.labels
    FROM predictions p
    JOIN job_records j ON j.id = p.job_id
    WHERE j.kind = 'predict'
) s;
