"""A cell with several labels never becomes one new label."""

import json

import numpy
import pytest

from kanjo_contracts.errors import InputError
from kanjo_files.reading import Intake, preview
from tests.reading.savers import pairs_of, plain_csv

BRACKETED = [
    *("['a', 'b']", '["a","b"]', "[a, b]", "[a;b]", "['a' 'b']", "('a', 'b')", "{'a', 'b'}", "{a,b}"),
    *('c("a", "b")', "<a><b>", "[a][b]", "__label__a __label__b", "__label__a,__label__b"),
    *('{"choices": ["a", "b"]}', '[{"taxonomy": [["a"], ["b"]]}]', '{"a": 1, "b": 1, "c": 0}'),
]
JOINED = ["a,b", "a, b", "a;b", "a;b;", "a | b", "a#b", "a\nb", "a、b", "a，b", "'a', 'b'"]


@pytest.fixture(params=["file", "program"])
def labels_of(request, pairs):
    def labels_of(*cells, **options):
        rows = [(f"text {number}", cell) for number, cell in enumerate(cells)]
        if request.param == "file":
            return [label for _, label in pairs("a.csv", plain_csv(rows), **options)]
        intake = Intake(({"text": text, "label": cell} for text, cell in rows), **options)
        return [label for _, label in pairs_of(preview(intake))]

    return labels_of


@pytest.mark.parametrize("cell", BRACKETED)
def test_a_written_list_is_a_set_whatever_the_other_labels_are(labels_of, cell):
    assert labels_of("other", cell) == [["other"], ["a", "b"]]
    with pytest.raises(InputError, match=r"(line 3|row 2): this row has several labels \(a, b\)"):
        labels_of("other", cell, multi_label=False)


@pytest.mark.parametrize("cell", JOINED)
def test_labels_that_are_joined_are_a_set_unless_the_user_says_not(labels_of, cell):
    assert labels_of("a", cell, "b") == [["a"], ["a", "b"], ["b"]]
    assert labels_of("a", cell, "b", multi_label=False) == ["a", cell, "b"]


@pytest.mark.parametrize(
    ("cells", "sets"),
    [
        (("3", "3,14", "14"), "3 / 14 3 / 14"),
        (("a", "a;rare"), "a / a rare"),
        (("a, b", "b, c", "c, a"), "a b / b c / a c"),
        (("[1 2]",), "1 2"),
        (("a", "b", "a;b", "b, a"), "a / b / a b / a b"),
        (("<a>", "<a><b>", "__label__b"), "a / a b / b"),
        (("x#p;y#q", "x#q", "y#p;x#p"), "x#p y#q / x#q / x#p y#p"),
        (("UI", "UX", "UI/UX;UI"), "UI / UX / UI UI/UX"),
    ],
)
def test_lists_are_told_by_the_labels_around_them(labels_of, cells, sets):
    assert labels_of(*cells) == [each.split() for each in sets.split(" / ")]


@pytest.mark.parametrize(
    ("cells", "separator"),
    [
        (("a", "b", "a/b"), "/"),
        (("a", "b", "a + b"), "+"),
        (("a", "b", "c", "b c", "a b"), " "),
        (("a", "a,b"), ","),
        (("x#p", "y#q", "x#q", "x#p x#q", "x#p y#q"), " "),
        (("3", "4", "5", "4,5", "3,5"), ","),
    ],
)
def test_where_a_cell_reads_either_way_each_option_that_is_named_settles_it(labels_of, cells, separator):
    with pytest.raises(InputError, match=r"may be one label or several .* --multi-label .* --no-multi-label"):
        labels_of(*cells)
    assert labels_of(*cells, multi_label=False) == list(cells)
    several = [part.strip() for part in cells[-1].split(separator)]
    assert labels_of(*cells, multi_label=True)[-1] == labels_of(*cells, separator=separator)[-1] == several


def test_a_label_keeps_its_comma_in_a_file_that_joins_with_semicolons(labels_of):
    assert labels_of("Food, drink;Travel", "Travel", "Food") == [
        ["Food, drink", "Travel"],
        ["Travel"],
        ["Food"],
    ]


def test_a_list_of_one_is_its_label_and_an_empty_one_is_none(labels_of):
    cells = ["[a]", "['a']", "('a',)", "{a}", "['a', 'A', 'a']", '[{"taxonomy": [["a"]]}]', "[]", "{}"]
    assert labels_of(*cells) == ["a"] * 6 + [None] * 2


def test_a_label_keeps_its_brackets_if_the_user_says_that_there_are_no_lists(labels_of):
    assert labels_of("[BUG]", "{質問}", "['idea']", multi_label=False) == ["[BUG]", "{質問}", "idea"]


def test_labels_with_punctuation_of_their_own_are_kept(labels_of):
    labels = [
        *("staff#price", "staff#speed", "room#price", "room#speed"),
        *("C", "C#", "C++", "Food, drink", "Food", "etc.", "1", "1,000", "2,5", "(none)", "(0, 5]", "N/A"),
        *(
            "Science",
            "Fiction",
            "Science Fiction",
            "Yes, often",
            "Yes, once",
            "[UI] slow",
            "pay|card",
            "pay|cash",
        ),
    ]
    assert labels_of(*labels) == labels


@pytest.mark.parametrize("cell", [["a", "b"], ("a", "b"), {"a", "b"}, range(2), numpy.array(["a", "b"])])
def test_a_programs_collections_are_sets(cell):
    assert pairs_of(preview(Intake([{"text": "x", "label": cell}]))) == [("x", sorted(map(str, cell)))]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "__label__c good\n__label__a __label__b both\n"),
        ("a.txt", "\n__label__a,__label__b both\n"),
        ("a.jsonl", "\n".join(json.dumps({"text": "x", "label": each}) for each in (["a"], ["a", "b"]))),
    ],
)
def test_several_labels_do_not_stop_a_prediction(pairs, name, content):
    assert pairs(name, content, blank="unlabelled")[-1][1] == ["a", "b"]
    assert {label for _, label in pairs(name, content, labelled=False)} == {None}
