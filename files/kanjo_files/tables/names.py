"""The usual names of columns, in English and Japanese. Each kind lists its groups likeliest first."""

import re
from collections.abc import Collection, Iterable

from kanjo_contracts.strings import label_key


def _groups(*groups: str) -> list[frozenset[str]]:
    return [frozenset(group.split()) for group in groups]


_STARS = (
    "rating ratings stars star starrating score overall 評価 星 星の数 評点 点数 スコア 満足度 おすすめ度"
)

TEXT = _groups(
    "text テキスト",
    """texts body content contents review reviews reviewtext reviewbody comment comments commenttext sentence
    message tweet tweettext fulltext document utterance feedback phrase article
    本文 内容 文 文章 レビュー レビュー本文 レビュー内容 コメント 口コミ クチコミ 感想 投稿 メッセージ
    問い合わせ内容 お問い合わせ内容 自由記述 ご意見""",
)
LABEL = _groups(
    "label labels ラベル",
    "sentiment polarity class target intent emotion goldlabel 感情 極性 正解 正解ラベル クラス ポジネガ 判定",
    f"category categories topic tag tags カテゴリ カテゴリー 分類 種別 区分 タグ ジャンル {_STARS}",
)
PLURAL_LABEL = frozenset(["labels", "tags", "タグ"])
RATING = [*_groups(_STARS), *LABEL]
ID = _groups(
    "id",
    "docid documentid externalid reviewid textid commentid messageid tweetid レビューid 管理番号",
    "no uuid idx index 番号 通し番号 連番",
    "responseid respondentid ticketid orderid ordernumber orderno 回答id 注文id 注文番号 受付番号",
)

_KNOWN = frozenset().union(*TEXT, *LABEL, ID[0])
# A column with one of these names is never guessed to be the text or the label.
_INCIDENTAL = re.compile(
    r"(\b(id|date|time|timestamp|year|month|at|url|price|count|product|item|user|username|name|author|reviewer"
    r"|annotator|lang|language|source|split)|[^ -~]id"
    r"|日|日付|日時|タイムスタンプ|番号|価格|商品|者|名|名前|言語)$"
)
_ID_NAME = re.compile(r"(\b|[^ -~])id$|番号$")
# These ids name something other than the row, even where no two rows share one.
_OTHER_ID = re.compile(
    r"user|customer|author|member|account|annotator|session|product|item|shop|store|label|class|category"
    r"|ユーザ|顧客|会員|者|商品|店|電話|郵便"
)


def key(name: str) -> str:
    """`Review Text`, `review_text` and `ｒｅｖｉｅｗＴｅｘｔ` share a key; so does a repeat, `text (2)`."""
    return re.sub(r" \(\d+\)$|[\W_]", "", label_key(name))


def like(name: str, columns: Collection[str]) -> str | None:
    """The column with that name, or else the only one that has it in another case or width."""
    if name in columns:
        return name
    alike = [column for column in columns if key(column) == key(name)]
    return alike[0] if len(alike) == 1 else None


def is_known(name: str) -> bool:
    return key(name) in _KNOWN


def _words(name: str) -> str:
    return label_key(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name))


def is_incidental(name: str) -> bool:
    return bool(_INCIDENTAL.search(_words(name))) and not re.search("label|class|category", key(name))


def could_be_id(name: str) -> bool:
    """`Case ID` and `問い合わせ番号` are ids if their values differ."""
    return bool(_ID_NAME.search(_words(name))) and not _OTHER_ID.search(key(name))


def likeliest(groups: list[frozenset[str]], names: Iterable[str]) -> list[str]:
    """The names that fall in the first group that has any."""
    keys = {name: key(name) for name in names}
    matches = ([name for name in keys if keys[name] in group] for group in groups)
    return next(filter(None, matches), [])
