"""What an import read: as JSON to keep, and as lines for a terminal."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any

from kanjo_contracts.descriptions import rows_in_words
from kanjo_contracts.errors import InputError
from kanjo_contracts.language import _, ngettext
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
        lines.append(_("Read {:,} more files.", report["source_count"] - 10))
    lines += _describe_labels(report)
    if report["duplicates"]:
        lines.append(_("Kept {} whose text repeats an earlier one.", rows_in_words(report["duplicates"])))
    if count := report["conflicts"]:
        texts = ngettext("{:,} repeated text", "{:,} repeated texts", count).format(count)
        lines.append(_("Different labels on {}: see {} and {}.", texts, *report["conflict_examples"][0]))
    if report.get("repeated_ids"):
        repeated = rows_in_words(report["repeated_ids"]), *report["repeated_id_examples"][0]
        lines.append(_("Kept {} whose id repeats an earlier one: see {} and {}.", *repeated))
    if "replaced" in report:
        counts = rows_in_words(report["added"]), report["replaced"], report["unchanged"]
        lines.append(_("Added {}, replaced {:,} and left {:,} unchanged.", *counts))
    if kept := report.get("kept_labels"):
        lines.append(_("Kept the stored label on {}, which these rows do not change.", rows_in_words(kept)))
    return lines


def _describe_labels(report: Mapping[str, Any]) -> Iterator[str]:
    if labels := report["labels"]:
        counts = [f"{shown(label)} ({rows_in_words(count)})" for label, count in list(labels.items())[:10]]
        more = _(", and {:,} more", len(labels) - 10) if len(labels) > 10 else ""
        line = ngettext("{:,} label: {}.", "{:,} labels: {}.", len(labels))
        yield line.format(len(labels), ", ".join(counts) + more)
    if sizes := report.get("label_sets"):
        by_size = rows_in_words(sizes["several"]), sizes["one"], sizes["none"]
        yield _("Multi-label: {} with several labels, {:,} with one and {:,} with none.", *by_size)
        if report["unlabelled"]:
            yield _("Not labelled yet: {}.", rows_in_words(report["unlabelled"]))
    elif report["unlabelled"]:
        yield _("No label on {}.", rows_in_words(report["unlabelled"])) if labels else _("No labels.")
    if respellings := report["respellings"]:
        pairs = [_("{} as {}", rare, usual) for rare, usual in respellings.items()]
        yield _("Respelled: {}.", listed(pairs, 10))


def _describe_source(source: Mapping[str, Any]) -> Iterator[str]:
    columns = source["columns"] | {"text": " + ".join(source["columns"]["text"])}
    spread = columns.pop("label") if isinstance(columns["label"], list) else None
    found = [_('{} from "{}"', role, shown(name)) for role, name in columns.items() if name and name != role]
    found += [_("labels from {:,} columns", len(spread))] if spread else []
    how = ", ".join(filter(None, [source["format"], source["encoding"], *found]))
    yield _("Read {} from {} ({}).", rows_in_words(source["rows"]), source["name"], how)
    for reason, count in source["skipped_by_reason"].items():
        lines = [skip["line"] for skip in source["skipped_rows"] if skip["reason"] == reason][:5]
        unit = "file" if lines and isinstance(lines[0], str) else source["unit"]
        where = f": {unit} {listed(lines)}{', …' * (count > len(lines))}" if lines else ""
        yield _("Skipped {:,} ({}){}.", count, reason, where)
