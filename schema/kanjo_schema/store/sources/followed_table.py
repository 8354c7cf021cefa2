"""Read a followed table: a page of rows, some rows by id, or a summary that shows where any has changed.

The source itself works out three numbers for each row, so that no text travels merely to be compared:

    bucket   from the id. It divides the table alike in both databases, however they sort
    digest   from the id and the text. If it has changed, the row needs a new label
    state    from those, and from the columns that people and kanjo put labels in
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from itertools import repeat
from operator import add
from typing import Any, NamedTuple

from sqlalchemy import (
    BINARY,
    VARBINARY,
    Connection,
    Integer,
    LargeBinary,
    Select,
    Text,
    case,
    cast,
    func,
    literal,
    literal_column,
    null,
    select,
)

from kanjo_contracts import limits
from kanjo_contracts.follows import FollowSpec
from kanjo_contracts.strings import are_storable, storable
from kanjo_schema.store import bulk
from kanjo_schema.store.sources.catalog import Relation
from kanjo_schema.store.sources.dialects import Expression, untyped

Key = Any
"""An id as its column holds it. Only the source can say which of two is the greater."""
Summary = dict[int, tuple[int, int]]
"""For each bucket, the count of its rows and the sum of their states."""

PAGE_ROWS = 5_000
_BUCKETS = 4_096
_SHORT_BYTES = 2_000


class Row(NamedTuple):
    id: str
    bucket: int
    digest: int
    state: int
    size: int
    """The bytes of its text, or 0 if it was read whole."""
    text: str | None
    """None for a long one, unless it was read whole. That keeps a page small."""
    given: str | None
    """What the column of people's labels holds."""
    answer: str | None
    """What the column that kanjo writes to holds."""


class FollowedTable:
    def __init__(self, relation: Relation, spec: FollowSpec) -> None:
        self.relation, self.source, self._dialect = relation, relation.source, relation.source.dialect
        key_type = relation.types[relation.column(spec.id or "", "id")]
        self.has_serial_key = isinstance(key_type, Integer)
        self._binary = isinstance(key_type, LargeBinary | BINARY | VARBINARY)
        self.key = self.column(spec.id, "id")
        self._changed = self.column(spec.changed, "changed") if spec.changed else None
        self._texts = [self._as_text(name, "text") for name in spec.text or ()]
        self._labels = [self._as_text(spec.label, "label"), self._as_text(spec.write_to, "write-to")]

        id = self._dialect.key_text(self.key, binary=self._binary)
        self._usable: Expression = self.key.is_not(None)
        if not self.has_serial_key:
            self._usable &= func.length(id) <= limits.ID_CHARACTERS
        self._bucket = self._dialect.digest(id).bitwise_and(_BUCKETS - 1)
        self._digest = self._state = self._dialect.digest(_joined(id, *self._texts))
        if spec.label or spec.write_to:
            names = literal(f"{spec.label}, {spec.write_to}, {spec.overwrite}")
            self._state = self._dialect.digest(_joined(id, *self._texts, names, *self._labels))

    def column(self, name: str | None, option: str) -> Expression:
        return self.relation.clause.c[self.relation.column(name or "", option)]

    def has_id(self, ids: Collection[str]) -> Expression:
        return self._dialect.has_id(self.key, list(ids), binary=self._binary)

    def highest_key(self) -> Key:
        # PostgreSQL has no max() of UUIDs.
        (keys,) = self._read(self._with_keys().order_by(self.key.desc()).limit(1))
        return keys[0] if keys else None

    def page(self, after: Key, until: Key = None) -> tuple[list[Row], Key]:
        """The next rows in the source's own order, and the key to go on from."""
        query = self._rows_query(whole=False).order_by(self.key).limit(PAGE_ROWS)
        if after is not None:
            query = query.where(self.key > untyped(after))
        if until is not None:
            query = query.where(self.key <= untyped(until))
        columns = self._read(query)
        return self._rows(columns), columns[0][-1] if columns[0] else after

    def with_ids(self, ids: Collection[str], *, whole: bool = False) -> list[Row]:
        """With `whole`, long texts come too."""
        with self.source.transaction() as connection:
            return self.found(connection, ids, whole=whole)

    def found(self, connection: Connection, ids: Collection[str], *, whole: bool = False) -> list[Row]:
        return self._rows(bulk.columns(connection, self._rows_query(whole=whole).where(self.has_id(ids))))

    def count(self) -> int:
        return int(self._read(select(func.count()).where(self._usable))[0][0])

    def repeated_id(self) -> str | None:
        """Among the first rows, which is enough to show that the wrong column was chosen."""
        (keys,) = self._read(self._with_keys().limit(PAGE_ROWS))
        return next((id for id, count in Counter(self.ids(keys)).items() if count > 1), None)

    def summary(self) -> Summary:
        query = select(self._bucket, func.count(), func.sum(self._state)).where(self._usable)
        buckets, counts, sums = self._read(query.group_by(literal_column("1")))
        return dict(zip(buckets, zip(counts, map(int, sums), strict=True), strict=True))

    def states_in(self, buckets: Sequence[int]) -> list[tuple[str, int]]:
        keys, states = self._read(self.with_states().where(bulk.among(self._bucket, buckets)))
        return list(zip(self.ids(keys), states, strict=True))

    def changed_since(self, mark: Any) -> tuple[set[tuple[str, int]], Any]:
        """The ids and states of the rows that changed last, and the mark of the latest."""
        assert self._changed is not None
        recent = self._changed.is_not(None) if mark is None else self._changed > untyped(mark)
        query = self.with_states().add_columns(self._changed).where(recent).order_by(self._changed.desc())
        keys, states, marks = self._read(query.limit(PAGE_ROWS))
        return set(zip(self.ids(keys), states, strict=True)), marks[0] if marks else mark

    def with_states(self) -> Select[*tuple[Any, ...]]:
        return self._with_keys().add_columns(self._state)

    def ids(self, keys: Sequence[Key]) -> Sequence[str]:
        ids = [key.hex() if type(key) is bytes else str(key) for key in keys]
        return ids if are_storable(ids) else list(map(storable, ids))

    def _with_keys(self) -> Select[*tuple[Any, ...]]:
        return select(self._dialect.selected_key(self.key).label("kanjo_key")).where(self._usable)

    def _as_text(self, name: str | None, option: str) -> Expression:
        return cast(self.column(name, option) if name else null(), Text)

    def _rows_query(self, *, whole: bool) -> Select[*tuple[Any, ...]]:
        size = reduce(add, (func.coalesce(self._dialect.byte_count(text), 0) for text in self._texts))
        texts = self._texts if whole else [case((size <= _SHORT_BYTES, text)) for text in self._texts]
        columns = [
            self._bucket,
            self._digest,
            self._state,
            literal(0) if whole else size,
            *self._labels,
            *texts,
        ]
        return self._with_keys().add_columns(*(each.label(f"kanjo_{n}") for n, each in enumerate(columns)))

    def _rows(self, columns: list[list[Any]]) -> list[Row]:
        keys, buckets, digests, states, sizes, given, answers, *parts = columns
        texts: list[str | None] = parts[0]
        if len(parts) > 1 or not are_storable(texts) or max(map(len, parts[0]), default=0) > _SHORT_BYTES:
            texts = [
                _text(own) if size <= _SHORT_BYTES else None for size, *own in zip(sizes, *parts, strict=True)
            ]
        given, answers = (
            [each and storable(each) for each in cells] if any(cells) else cells for cells in (given, answers)
        )
        fields = zip(self.ids(keys), buckets, digests, states, sizes, texts, given, answers, strict=True)
        return list(map(tuple.__new__, repeat(Row), fields))

    def _read(self, query: Select[*tuple[Any, ...]]) -> list[list[Any]]:
        with self.source.transaction() as connection:
            return bulk.columns(connection, query)


def _joined(first: Expression, *others: Expression) -> Expression:
    return reduce(lambda left, right: left.concat("\x1f").concat(func.coalesce(right, "")), others, first)


def _text(parts: Iterable[str | None]) -> str:
    """As an import joins them, except that a text past the limit is cut short and not refused."""
    return storable("\n".join(filter(None, parts))[: limits.TEXT_CHARACTERS])
