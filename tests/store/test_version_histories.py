"""Random histories of imports, appends, updates, corrections and deletes, beside plain lists of rows."""

import random
from collections import Counter

import pytest

import kanjo
from kanjo_contracts.jobs.correct import Correct
from kanjo_schema.store import leftovers
from kanjo_schema.store.data import datasets, hash_index, prepared
from kanjo_schema.store.queue import parts
from kanjo_service import submitting
from kanjo_worker.jobs import correct
from kanjo_worker.running.cache import Cache
from kanjo_worker.running.work import Work
from tests.store.versions import Row, pooled, shown


class History:
    """Does each thing to a dataset and to `versions`, in which every version is a copy."""

    def __init__(self, k, seed):
        self.k, self.database, self.draw = k, k.service.database, random.Random(seed)
        self.versions = {}
        self.imported = {}
        """For each version, the label that each row's last import gave it."""

    @property
    def newest(self):
        return list(self.versions[max(self.versions)]) if self.versions else []

    @property
    def newest_imported(self):
        return list(self.imported[max(self.versions)]) if self.versions else []

    def random_rows(self, ids):
        choose = self.draw.choice
        return [
            Row(id, f"text {choose(range(40))}", choose([*"abc", None]), {"n": choose([0, 1])}) for id in ids
        ]

    def add(self, rows, earlier, result, imported, **mode):
        given = [{"id": row.id, "text": row.text, "label": row.label, **row.metadata} for row in rows]
        made = self.k.add_dataset("d", given, **mode)
        self.versions[made.version], self.imported[made.version] = result, imported
        everything = earlier + rows
        for key, values in {"duplicates": 1, "repeated_ids": 0}.items():
            seen = [row[values] for row in everything]
            repeats = [at for at in range(len(earlier), len(seen)) if seen[at] and seen[at] in seen[:at]]
            assert made.report[key] == len(repeats)
        labelled = {(row.text, row.label) for row in everything if row.label}
        label_counts = Counter(text for text, _ in labelled)
        assert made.report["conflicts"] == sum(
            label_counts[text] > 1 for text in {r.text for r in rows if r.label}
        )
        return made.report

    def import_afresh(self):
        rows = self.random_rows([None, *(f"r{n}" for n in range(8))])
        self.add(rows, [], rows, [row.label for row in rows])

    def append(self):
        rows = self.random_rows(self.draw.choices([None, *(f"r{n}" for n in range(60))], k=3))
        imported = self.newest_imported + [row.label for row in rows]
        self.add(rows, self.newest, self.newest + rows, imported, append=True)

    def update(self):
        """Its source knows nothing of the corrections, and changes one field of some rows."""
        stored, imported = self.newest, self.newest_imported
        counts = Counter(row.id for row in stored)
        unique = [at for at, row in enumerate(stored) if row.id and counts[row.id] == 1]
        rows, kept = self.random_rows([f"new {self.draw.random()}"]), 0
        result = stored + rows
        for at in self.draw.sample(unique, min(5, len(unique))):
            last = stored[at]._replace(label=imported[at])
            (other,) = self.random_rows([last.id])
            field = self.draw.choice(Row._fields)
            rows.append(row := last._replace(**{field: getattr(other, field)}))
            says_the_same = (row.text, row.label) == (last.text, last.label)
            result[at], imported[at] = (
                row._replace(label=stored[at].label) if says_the_same else row,
                row.label,
            )
            kept += result[at] != row
        others = [row for row in stored if row.id not in {each.id for each in rows}]
        report = self.add(rows, others, result, [*imported, rows[0].label], update=True)
        replaced = sum(old != new for old, new in zip(stored, result[:-1], strict=True))
        outcomes = [report[key] for key in ("added", "replaced", "unchanged", "kept_labels")]
        assert outcomes == [1, replaced, len(rows) - 1 - replaced, kept]

    def correct(self):
        rows, labels = self.newest, {}
        counts = Counter(row.id for row in rows)
        for at in self.draw.sample(
            [at for at, row in enumerate(rows) if not row.id or counts[row.id] == 1], 3
        ):
            labels[rows[at].id or str(at)] = label = self.draw.choice([*"abc", None])
            rows[at] = rows[at]._replace(label=label)
        job_id = submitting.submit(self.database, Correct(dataset="d", labels=labels, new_labels=True), id)
        (claim,) = parts.claim(self.database, [job_id], 0, "this test")
        publish = correct.start(Work(self.database, Cache(0), claim))
        parts.finish(self.database, [claim], lambda connection, _: [dict(publish(connection))], [])
        result = self.k.job(job_id).result()
        assert result.corrected == sum(old != new for old, new in zip(self.newest, rows, strict=True))
        self.versions[result.version], self.imported[result.version] = rows, self.newest_imported

    def delete(self):
        version = self.draw.choice(
            [min(self.versions), self.draw.choice([*self.versions]), max(self.versions)]
        )
        self.k.delete_dataset(f"d:{version}")
        del self.versions[version]

    def check(self):
        found = self.k.datasets()
        assert [each.version for each in found] == sorted(self.versions)
        for dataset in found:
            rows, every = self.versions[dataset.version], range(dataset.row_count)
            columns = datasets.read_columns(self.database, dataset, every, "external_id", *Row._fields[1:])
            assert shown(self.k, dataset) == list(map(Row.of, *columns)) == rows
            assert dataset.label_counts == Counter(row.label for row in rows if row.label)
            assert dataset.labelled_rows == sum(row.label is not None for row in rows)
            assert dataset.character_count == sum(len(row.text) for row in rows)
            missing = prepared.missing_positions(self.database, dataset, "bytes", every)
            for write in prepared.adding(
                dataset, "bytes", [(at, b"", rows[at].text.encode()) for at in missing]
            ):
                with self.database.write() as connection:
                    write(connection)
            assert prepared.read(self.database, dataset, "bytes", every) == [
                row.text.encode() for row in rows
            ]
        self.check_nothing_unseen_is_kept()

    def check_nothing_unseen_is_kept(self):
        seen = {(at, row.text) for rows in self.versions.values() for at, row in enumerate(rows)}
        for table in ("document_records", "document_edits"):
            kept = pooled(self.k, f"SELECT position, text FROM {table} WHERE text <> ''")
            assert set(map(tuple, kept)) <= seen
        kept = pooled(self.k, "SELECT position, data FROM prepared_texts")
        assert {(position, data.decode()) for position, data in kept} == seen


@pytest.mark.parametrize("seed", range(2))
def test_every_version_reads_as_its_copy_would(migrated_url, seed, monkeypatch):
    monkeypatch.setattr(hash_index, "_ENTRIES", 3)
    monkeypatch.setattr(datasets, "_BATCH", 11)
    with kanjo.connect(migrated_url) as k:
        history = History(k, seed)
        for _ in range(80):
            actions = [history.import_afresh, history.append, history.update, history.correct, history.delete]
            weights = [1, 3, 6, 4, 4 * len(history.versions) - 3] if history.versions else [1, 0, 0, 0, 0]
            history.draw.choices(actions, weights)[0]()
            history.check()
        history.import_afresh()
        k.delete_dataset("d")
        assert not any(k.sql(f"SELECT * FROM {table.name}") for table in leftovers.tables_of("dataset"))
