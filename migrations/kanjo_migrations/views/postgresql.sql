-- Two set-returning functions in one select list advance in step, which pairs features with weights.

CREATE VIEW weights AS
SELECT m.id AS model_id, l.label,
       json_array_elements_text(f.features::json) AS feature,
       l.sign * unnest(translate(b.weights, '[]', '{}')::double precision[]) AS weight
FROM model_records m
JOIN model_labels l ON l.model_id = m.id
JOIN weight_blocks b ON b.model_id = m.id AND b.weight_column = l.weight_column
JOIN feature_blocks f ON f.model_id = m.id AND f.block = b.block
WHERE m.version IS NOT NULL AND b.features IS NULL
UNION ALL
SELECT m.id, l.label,
       (SELECT f.features::json ->> (w.number % 256) FROM feature_blocks f
        WHERE f.model_id = m.id AND f.block = w.number / 256),
       w.weight
FROM model_records m
JOIN model_labels l ON l.model_id = m.id
JOIN weight_blocks b ON b.model_id = m.id AND b.weight_column = l.weight_column
CROSS JOIN unnest(translate(b.features, '[]', '{}')::integer[],
                  translate(b.weights, '[]', '{}')::double precision[]) AS w (number, weight)
WHERE m.version IS NOT NULL AND b.features IS NOT NULL;

-- store/output/rankings.py describes packed probabilities. A join would read all of a part's labels for each row.
CREATE VIEW predictions AS
SELECT r.job_id, j.model_id, j.dataset_id, r.position, r.external_id, r.fold, r.actual, r.label, r.probability,
       CASE WHEN r.probabilities LIKE '{%' THEN r.probabilities::jsonb ELSE (
           SELECT jsonb_object_agg(
               (SELECT l.label FROM prediction_labels l
                WHERE l.job_id = r.job_id AND l.part = r.part AND l.code = n / 1000000000),
               trim_scale(n % 1000000000 * 0.00000001) + 0.0)
           FROM unnest(string_to_array(r.probabilities, ',')::bigint[]) n
       ) END AS probabilities,
       r.familiarity, r.reason, r.labels::jsonb AS labels
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';

-- store/output/explanations.py describes packed explanations. OFFSET 0 has a row parsed once for all its features.
CREATE VIEW explanations AS
SELECT r.job_id, r.position, r.external_id, e.label, e.score, e.bias, c.rank,
       coalesce(c.entry ->> 'feature', (
           SELECT f.features::json ->> (p.number % 256) FROM feature_blocks f
           WHERE f.model_id = j.model_id AND f.block = p.number / 256
       )) AS feature,
       coalesce((c.entry ->> 'contribution')::double precision, (
           SELECT split_part(btrim(b.weights, '[]'), ',', p.number % 256 + 1)::double precision::real
           FROM weight_blocks b
           WHERE b.model_id = j.model_id AND b.weight_column = e.weight_column AND b.block = p.number / 256
       )::double precision * e.sign * greatest(1, e.counts * jsonb_array_length(o.occurrences)) / e.length
       ) AS contribution,
       coalesce(c.entry -> 'spans', (
           SELECT jsonb_agg(DISTINCT jsonb_build_array(start, start + n::bigint % e.width_limit))
           FROM jsonb_array_elements(o.occurrences) n,
                LATERAL (SELECT n::bigint / e.width_limit % e.start_limit AS start) s
       )) AS spans
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
CROSS JOIN LATERAL (
    SELECT coalesce(l.label, whole ->> 'label') AS label, l.weight_column, l.sign,
           coalesce(whole ->> 1, whole ->> 'score')::double precision AS score,
           coalesce(whole ->> 2, whole ->> 'bias')::double precision AS bias,
           (whole ->> 3)::double precision AS length, (whole ->> 4)::integer AS counts,
           (whole ->> 5)::bigint AS start_limit, (whole ->> 6)::bigint AS width_limit,
           coalesce(whole -> 7, whole -> 'contributions') AS entries
    FROM (SELECT r.explanation::jsonb AS whole OFFSET 0) parsed
    LEFT JOIN model_labels l ON l.model_id = j.model_id AND l.position = (whole ->> 0)::integer
    OFFSET 0
) e
CROSS JOIN LATERAL jsonb_array_elements(e.entries) WITH ORDINALITY AS c (entry, rank)
CROSS JOIN LATERAL (SELECT CASE WHEN e.length IS NOT NULL THEN '[]' || c.entry END AS occurrences) o
CROSS JOIN LATERAL (SELECT ((o.occurrences ->> 0)::bigint / e.start_limit / e.width_limit)::integer AS number) p
WHERE r.explanation IS NOT NULL
UNION ALL
SELECT r.job_id, r.position, r.external_id, o.other ->> 'label', (o.other ->> 'score')::double precision,
       (o.other ->> 'bias')::double precision, c.rank, c.entry ->> 'feature',
       (c.entry ->> 'contribution')::double precision, c.entry -> 'spans'
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
CROSS JOIN jsonb_array_elements(r.explanation::jsonb -> 'others') AS o (other)
CROSS JOIN jsonb_array_elements(o.other -> 'contributions') WITH ORDINALITY AS c (entry, rank)
WHERE r.labels IS NOT NULL;
