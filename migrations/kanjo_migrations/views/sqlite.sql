-- CROSS JOIN fixes the order of the loops, so that each block of weights is parsed once.

CREATE VIEW weights AS
SELECT m.id AS model_id, l.label,
       json_extract(f.features, '$[' || w.key || ']') AS feature,
       l.sign * w.value AS weight
FROM model_records m
CROSS JOIN model_labels l ON l.model_id = m.id
CROSS JOIN weight_blocks b ON b.model_id = m.id AND b.weight_column = l.weight_column
CROSS JOIN feature_blocks f ON f.model_id = m.id AND f.block = b.block
CROSS JOIN json_each(b.weights) w
WHERE m.version IS NOT NULL;
