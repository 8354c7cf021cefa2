-- Two set-returning functions in one select list advance in step, which pairs features with weights.

CREATE VIEW weights AS
SELECT m.id AS model_id, l.label,
       json_array_elements_text(f.features::json) AS feature,
       l.sign * unnest(translate(b.weights, '[]', '{}')::double precision[]) AS weight
FROM model_records m
JOIN model_labels l ON l.model_id = m.id
JOIN weight_blocks b ON b.model_id = m.id AND b.weight_column = l.weight_column
JOIN feature_blocks f ON f.model_id = m.id AND f.block = b.block
WHERE m.version IS NOT NULL;

CREATE VIEW explanations AS
SELECT r.job_id, r.position, r.external_id, e.label, e.score, e.bias,
       c.rank, c.value ->> 'feature' AS feature,
       (c.value ->> 'contribution')::double precision AS contribution, c.value -> 'spans' AS spans
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
CROSS JOIN LATERAL jsonb_to_record(r.explanation::jsonb)
     AS e (label text, score double precision, bias double precision, contributions jsonb)
CROSS JOIN LATERAL jsonb_array_elements(e.contributions) WITH ORDINALITY AS c (value, rank)
WHERE r.explanation IS NOT NULL;
