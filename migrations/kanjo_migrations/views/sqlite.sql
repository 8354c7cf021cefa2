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
WHERE m.version IS NOT NULL AND b.features IS NULL
UNION ALL
SELECT m.id, l.label,
       (SELECT json_extract(f.features, '$[' || (n.value % 256) || ']') FROM feature_blocks f
        WHERE f.model_id = m.id AND f.block = n.value / 256),
       json_extract(b.weights, '$[' || n.key || ']')
FROM model_records m
CROSS JOIN model_labels l ON l.model_id = m.id
CROSS JOIN weight_blocks b ON b.model_id = m.id AND b.weight_column = l.weight_column
CROSS JOIN json_each(b.features) n
WHERE m.version IS NOT NULL AND b.features IS NOT NULL;

-- store/output/rankings.py describes packed probabilities. Each is spelt as it is in a row that is not packed.
CREATE VIEW predictions AS
SELECT r.job_id, j.model_id, j.dataset_id, r.position, r.external_id, r.fold, r.actual, r.label, r.probability,
       CASE WHEN r.probabilities LIKE '{%' THEN r.probabilities ELSE (
           SELECT json_group_object(l.label, json(
               CASE WHEN n.value % 1000000000 BETWEEN 1 AND 999
                    THEN replace(replace(printf('%!.2e', n.value % 1000000000 / 1e8), '.0e', 'e'), 'e-0', 'e-')
                    ELSE printf('%!.8f', n.value % 1000000000 / 1e8)
               END))
           FROM json_each('[' || r.probabilities || ']') n
           CROSS JOIN prediction_labels l
                ON l.job_id = r.job_id AND l.part = r.part AND l.code = n.value / 1000000000
       ) || '' END AS probabilities,
       r.familiarity, r.reason, r.labels
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

-- store/output/explanations.py describes packed explanations. A path finds NULL in a row of the other form.
-- Weights are stored as the shortest text of a single-precision number, and Veltkamp's splitting rounds back to it.
CREATE VIEW explanations AS
SELECT e.job_id, e.position, e.external_id, coalesce(l.label, json_extract(e.whole, '$.label')) AS label,
       coalesce(json_extract(e.whole, '$[1]'), json_extract(e.whole, '$.score')) AS score,
       coalesce(json_extract(e.whole, '$[2]'), json_extract(e.whole, '$.bias')) AS bias, e.rank,
       CASE WHEN e.type = 'object' THEN json_extract(e.entry, '$.feature') ELSE (
           SELECT n.value FROM feature_blocks f CROSS JOIN json_each(f.features, '$[' || (e.number % 256) || ']') n
           WHERE f.model_id = e.model_id AND f.block = e.number / 256
       ) END AS feature,
       CASE WHEN e.type = 'object' THEN json_extract(e.entry, '$.contribution') ELSE (
           SELECT w.value * 536870913.0 - (w.value * 536870913.0 - w.value)
           FROM weight_blocks b CROSS JOIN json_each(b.weights, '$[' || (e.number % 256) || ']') w
           WHERE b.model_id = e.model_id AND b.weight_column = l.weight_column AND b.block = e.number / 256
       ) * l.sign * max(1, json_extract(e.whole, '$[4]') * json_array_length(e.entry))
         / json_extract(e.whole, '$[3]') END AS contribution,
       CASE WHEN e.type = 'object' THEN json_extract(e.entry, '$.spans') ELSE (
           SELECT json_group_array(json_array(start, start + width))
           FROM (SELECT DISTINCT o.value / e.width_limit % e.start_limit AS start, o.value % e.width_limit AS width
                 FROM json_each(e.entry) o ORDER BY 1, 2)
       ) END AS spans
FROM (
    SELECT *, coalesce(json_extract(entry, '$[0]'), entry) / start_limit / width_limit AS number
    FROM (
        SELECT r.job_id, r.position, r.external_id, j.model_id, r.explanation AS whole,
               json_extract(r.explanation, '$[5]') AS start_limit, json_extract(r.explanation, '$[6]') AS width_limit,
               c.key + 1 AS rank, c.type, c.value AS entry
        FROM prediction_records r
        JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
        CROSS JOIN json_each(r.explanation, CASE WHEN r.explanation LIKE '{%' THEN '$.contributions' ELSE '$[7]' END) c
    )
) e
LEFT JOIN model_labels l ON l.model_id = e.model_id AND l.position = json_extract(e.whole, '$[0]')
UNION ALL
SELECT r.job_id, r.position, r.external_id, json_extract(o.value, '$.label'), json_extract(o.value, '$.score'),
       json_extract(o.value, '$.bias'), c.key + 1, json_extract(c.value, '$.feature'),
       json_extract(c.value, '$.contribution'), json_extract(c.value, '$.spans')
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
CROSS JOIN json_each(r.explanation, '$.others') o
CROSS JOIN json_each(o.value, '$.contributions') c
WHERE r.labels IS NOT NULL;
