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
