-- The rows that each round of labelling picked.

CREATE VIEW rows_to_label AS
SELECT r.job_id, j.dataset_id, r.rank, r.position, r.external_id,
       COALESCE(r.external_id, CAST(r.position AS text)) AS id, d.text, r.suggested, r.reason
FROM offer_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
JOIN documents d ON d.dataset_id = j.dataset_id AND d.position = r.position;
