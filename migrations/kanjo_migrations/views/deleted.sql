-- A large delete takes many transactions. Its first one adds a row to `deletions`, and from then on every view hides
-- the rows below. store/admin/removal.py describes the kinds.

HIDE FROM job_records WHERE
model_id IN (SELECT target_id FROM deletions WHERE kind = 'model')
OR rival_id IN (SELECT target_id FROM deletions WHERE kind = 'model')
OR dataset_id IN (SELECT target_id FROM deletions WHERE kind = 'dataset')
OR finished_at <= (SELECT max(until) FROM deletions WHERE kind = 'jobs')
   AND id NOT IN (SELECT job_id FROM model_records WHERE job_id IS NOT NULL AND version IS NOT NULL);

HIDE FROM served_records WHERE
model_id IN (SELECT target_id FROM deletions WHERE kind = 'model')
OR created_at <= (SELECT max(until) FROM deletions WHERE kind = 'served');

HIDE FROM feedback_records WHERE
given_at <= (SELECT max(until) FROM deletions WHERE kind = 'feedback' AND name = feedback_records.name);

HIDE FROM audit_records WHERE
created_at <= (SELECT max(until) FROM deletions WHERE kind = 'feedback' AND name = audit_records.name);

HIDE FROM monitor_records WHERE
created_at <= (SELECT max(until) FROM deletions WHERE kind = 'feedback' AND name = monitor_records.name);
