-- A row for each text and label, whether a text has one label or several.

CREATE VIEW document_labels AS
SELECT d.dataset_id, d.position, d.external_id, d.text, l.value AS label
FROM documents d
JOIN dataset_records s ON s.id = d.dataset_id
CROSS JOIN jsonb_array_elements_text(CASE WHEN s.multi_label THEN d.label::jsonb ELSE to_jsonb(ARRAY[d.label]) END) l -- postgresql
CROSS JOIN json_each(CASE WHEN s.multi_label THEN d.label ELSE json_array(d.label) END) l -- sqlite
WHERE d.label IS NOT NULL;

CREATE VIEW predicted_labels AS
SELECT p.job_id, p.model_id, p.dataset_id, p.position, p.external_id, p.fold, l.value AS label,
       (p.probabilities ->> l.value)::double precision AS probability -- postgresql
       (SELECT q.value FROM json_each(p.probabilities) q WHERE q.key = l.value) AS probability -- sqlite
FROM predictions p
CROSS JOIN jsonb_array_elements_text(COALESCE(p.labels, to_jsonb(ARRAY[p.label]))) l -- postgresql
CROSS JOIN json_each(COALESCE(p.labels, json_array(p.label))) l -- sqlite
WHERE p.label IS NOT NULL;

CREATE VIEW served_labels AS
SELECT s.created_at, s.model_id, s.external_id, s.text, l.value AS label, s.live_id, s.job_id, s.position
FROM served s
CROSS JOIN jsonb_array_elements_text(COALESCE(s.labels, to_jsonb(ARRAY[s.label]))) l -- postgresql
CROSS JOIN json_each(COALESCE(s.labels, json_array(s.label))) l -- sqlite
WHERE s.label IS NOT NULL;
