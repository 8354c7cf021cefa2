"""What an import read: as JSON to keep, and as lines for a terminal."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any

from kanjo_contracts.errors import InputError
from kanjo_contracts.strings import storable
from kanjo_files.reading.columns import Roles
from kanjo_files.tables.table import Table, listed, shown

if TYPE_CHECKING:
    from kanjo_files.reading.outcome import Outcome

SOURCES_SHOWN = 100


def source_report(table: Table, roles: Roles | None, rows: int) -> dict[str, Any]:
    return {
        "name": storable(table.name),
        "format": table.format,
        "encoding": table.encoding,
        "columns": roles
        and {
            "text": roles.text,
            "label": list(roles.label_columns) if roles.spread else roles.label,
            "id": roles.id,
        },
        "rows": rows,
        "unit": table.unit,
        "skipped": table.skip_counts.total(),
        "skipped_by_reason": dict(table.skip_counts),
        "skipped_rows": table.skips,
    }


def label_report(labels: "Outcome", rows: int) -> dict[str, Any]:
    report = {
        "labels": labels.label_counts,
        "unlabelled": rows - labels.labelled_rows,
        "respellings": dict(islice(labels.respellings.items(), SOURCES_SHOWN)),
    }
    return report | {"label_sets": labels.set_sizes} if labels.multi_label else report


def nothing_read(table: Table) -> InputError:
    if not table.from_file and not table.skip_counts:
        return InputError("There are no rows to store. Give at least one.")
    reasons = ", ".join(f"{count:,} skipped: {reason}" for reason, count in table.skip_counts.items())
    if reasons:
        return InputError(f"{table.name} has no usable rows ({reasons}). Check --text and --label.")
    return InputError(f"{table.name} has no rows. Check that it was saved or exported in full.")


def describe(report: Mapping[str, Any]) -> list[str]:
    lines = [line for source in report["sources"][:10] for line in _describe_source(source)]
    if report["source_count"] > 10:
        lines.append(f"Read {report['source_count'] - 10:,} more files.")
    lines += _describe_labels(report)
    if report["duplicates"]:
        lines.append(f"Kept {_count(report['duplicates'], 'row')} whose text repeats an earlier one.")
    if report["conflicts"]:
        first, other = report["conflict_examples"][0]
        lines.append(
            f"Different labels on {_count(report['conflicts'], 'repeated text')}: see {first} and {other}."
        )
    if report.get("repeated_ids"):
        first, other = report["repeated_id_examples"][0]
        repeated = _count(report["repeated_ids"], "row")
        lines.append(f"Kept {repeated} whose id repeats an earlier one: see {first} and {other}.")
    if "replaced" in report:
        added, replaced, unchanged = _count(report["added"], "row"), report["replaced"], report["unchanged"]
        lines.append(f"Added {added}, replaced {replaced:,} and left {unchanged:,} unchanged.")
    return lines


def _describe_labels(report: Mapping[str, Any]) -> Iterator[str]:
    if labels := report["labels"]:
        counts = [f"{shown(label)} ({_count(count, 'row')})" for label, count in list(labels.items())[:10]]
        more = f", and {len(labels) - 10:,} more" if len(labels) > 10 else ""
        yield f"{_count(len(labels), 'label')}: {', '.join(counts)}{more}."
    if sizes := report.get("label_sets"):
        several, one, none = _count(sizes["several"], "row"), sizes["one"], sizes["none"]
        yield f"Multi-label: {several} with several labels, {one:,} with one and {none:,} with none."
        if report["unlabelled"]:
            yield f"Not labelled yet: {_count(report['unlabelled'], 'row')}."
    elif report["unlabelled"]:
        yield f"No label on {_count(report['unlabelled'], 'row')}." if labels else "No labels."
    if respellings := report["respellings"]:
        yield f"Respelled: {listed((f'{rare} as {respellings[rare]}' for rare in respellings), 10)}."


def _describe_source(source: Mapping[str, Any]) -> Iterator[str]:
    columns = source["columns"] | {"text": " + ".join(source["columns"]["text"])}
    spread = columns.pop("label") if isinstance(columns["label"], list) else None
    found = [f'{role} from "{shown(name)}"' for role, name in columns.items() if name and name != role]
    found += [f"labels from {len(spread):,} columns"] if spread else []
    how = ", ".join(filter(None, [source["format"], source["encoding"], *found]))
    yield f"Read {_count(source['rows'], 'row')} from {source['name']} ({how})."
    for reason, count in source["skipped_by_reason"].items():
        lines = [skip["line"] for skip in source["skipped_rows"] if skip["reason"] == reason][:5]
        where = f": {source['unit']} {listed(lines)}{', …' * (count > len(lines))}" if lines else ""
        yield f"Skipped {count:,} ({reason}){where}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
