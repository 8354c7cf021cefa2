"""A file is decoded rightly, or its encoding is asked for."""

import csv
import random

import pytest

from kanjo_contracts.errors import InputError
from tests.processes import EXAMPLES
from tests.reading.savers import plain_csv, zipped

FOREIGN = {
    "gbk": ["这家店的服务非常周到", "质量太差了，不会再买", "发货速度比我想的快"],
    "big5": ["這家店的服務非常周到", "品質太差了，不會再買", "出貨速度比我想的快"],
    "euc-kr": ["배송이 정말 빨라서 좋았습니다", "품질이 너무 나빠서 실망했어요", "다음에 또 사고 싶습니다"],
    "cp1251": ["Доставили очень быстро", "Качество оказалось плохим", "Обязательно куплю ещё раз"],
    "koi8-r": ["Доставили очень быстро", "Качество оказалось плохим", "Обязательно куплю ещё раз"],
    "cp1250": ["Przesyłka dotarła bardzo szybko", "Jakość mnie rozczarowała", "Chętnie kupię jeszcze raz"],
}


def example(language, encoding):
    with (EXAMPLES / f"reviews_{language}.csv").open(encoding="utf-8", newline="") as file:
        texts = [" ".join(row["text"].split()) for row in csv.DictReader(file)]
    return [text for text in texts if text.encode(encoding, "ignore").decode(encoding) == text]


def saved(rows, encoding):
    return plain_csv(rows).decode().encode(encoding)


def right_or_asked(pairs, rows, encoding):
    try:
        return pairs("a.csv", saved(rows, encoding)) == rows
    except InputError as error:
        return "--encoding" in str(error)


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp"])
@pytest.mark.parametrize("labels", [("ポジ", "ネガ"), ("満足", "不満"), ("はい", "いいえ"), ("高", "低")])
def test_english_texts_never_garble_japanese_labels(pairs, encoding, labels):
    texts, pick = example("en", "ascii"), random.Random(0)
    for count, sentences in (4, 1), (300, 1), (300, 8):
        rows = [(" ".join(pick.sample(texts, sentences)), labels[row % 2]) for row in range(count)]
        assert right_or_asked(pairs, rows, encoding)


@pytest.mark.parametrize("encoding", FOREIGN)
@pytest.mark.parametrize("count", [1, 3, 300])
def test_other_languages_are_never_garbled(pairs, encoding, count):
    assert right_or_asked(pairs, [(f"{FOREIGN[encoding][n % 3]} {n}", "pos") for n in range(count)], encoding)


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "iso2022_jp", "utf-16-le"])
def test_japanese_is_found_below_any_amount_of_english(pairs, encoding):
    rows = [(text, "pos") for text in example("en", "ascii") * 20 + example("ja", encoding)[:5]]
    assert pairs("a.csv", saved(rows, encoding)) == rows


def test_western_text_is_read_as_cp1252(pairs):
    rows = [(text.replace("'", "’"), "pos") for text in example("en", "ascii")]
    assert pairs("a.csv", saved(rows, "cp1252")) == rows


@pytest.mark.parametrize("content", ["本文,ラベル\r\n①髙ｻｲｱｸ,悪い\r\n", "①髙ｻｲｱｸ,悪い\r\n最高です,悪い\r\n"])
def test_a_two_line_cp932_file_is_decoded(pairs, content):
    assert pairs("a.csv", content.encode("cp932"))[0] == ("①髙ｻｲｱｸ", "悪い")


def test_the_question_shows_how_each_encoding_reads_the_file(pairs):
    with pytest.raises(InputError, match=r'"Too slow,低" in cp932, .*"Too slow,’á" in cp1252.* --encoding'):
        pairs("a.csv", "text,label\nToo slow,低\n".encode("cp932"))


@pytest.mark.parametrize("text", ["It’s not what I’d hoped for, and I won’t be back", "とても良い品でした"])
@pytest.mark.parametrize("count", [20, 2_000])
def test_a_damaged_byte_is_refused_with_its_line(pairs, text, count):
    content = (
        plain_csv([(f"{text} {number}", "pos") for number in range(count)]) + b"cut \xe2\x80,neg\nok,pos\n"
    )
    with pytest.raises(InputError, match=rf"(?i)line {count + 2}: this is not utf-8"):
        pairs("a.csv", content)


def test_english_that_is_damaged_near_its_start_does_not_pass_for_cp1252(pairs):
    texts = [
        "I was afraid the sequel would let me down. It’s even better.",
        "I love these. I can finally ride the train without hearing everyone’s phone calls.",
        "but it’s an excellent greenhouse.",
    ]
    content = plain_csv([(text, "pos") for text in texts]).replace(b"one\xe2\x80", b"one\xe2")
    with pytest.raises(InputError, match="line 3: this is not UTF-8"):
        pairs("a.csv", content)


@pytest.mark.parametrize("character", ["’", "…", "€", "😀"])
def test_english_whose_only_other_character_is_cut_short_does_not_pass_for_cp1252(pairs, character):
    text = f"I love these. I can finally ride the train without hearing everyone{character}s phone calls."
    content = plain_csv([("It is even better.", "pos"), (text, "pos")])
    with pytest.raises(InputError, match="line 3: this is not UTF-8"):
        pairs("a.csv", content.replace(character.encode(), character.encode()[:-1]))


def test_a_named_encoding_is_used_and_checked(pairs):
    data = "text,label\n좋아요,pos\n".encode("cp949")
    assert pairs("a.csv", data, encoding="cp949") == [("좋아요", "pos")]
    with pytest.raises(InputError, match="line 2: this is not utf-8"):
        pairs("a.csv", data, encoding="utf-8")
    for content in (data, b""):
        with pytest.raises(InputError, match='no encoding "klingon"'):
            pairs("a.csv", content, encoding="klingon")


def test_label_folders_in_an_unclear_encoding_are_refused(pairs):
    content = zipped({"xxxx/1.txt": "good", "yyyy/1.txt": "bad"})
    content = content.replace(b"xxxx", "żółć".encode("cp1250")).replace(b"yyyy", "źłęś".encode("cp1250"))
    with pytest.raises(InputError, match=r"unclear encoding\. Unpack it"):
        pairs("a.zip", content)
