"""What gives a language away: its script, and its commonest short words."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from kanjo_contracts.normal_forms import normalised

NO_SCRIPT = 0
"""That of digits, symbols and emoji, which every language uses."""

_ALPHABETS = (0x370, 0x400, 0x530, 0x590, 0x600, *range(0x900, 0x1180, 0x80))
_BLOCKS = [
    ((0x40, 0x250), (0x1E00, 0x1F00)),  # Latin
    *([block] for block in pairwise(_ALPHABETS)),  # Greek to Georgian
    ((0x3040, 0x3100),),  # Kana
    ((0x3400, 0xA000),),  # Han
    ((0xAC00, 0xD7B0),),  # Hangul
]

SCRIPT_COUNT = len(_BLOCKS) + 1
SCRIPTS = np.zeros(0x110000 >> 4, np.uint8)
"""The script of the code point p is at p >> 4."""
for _script, _ranges in enumerate(_BLOCKS, 1):
    for _start, _end in _ranges:
        SCRIPTS[_start >> 4 : _end >> 4] = _script
KANA, HAN = SCRIPTS[ord("あ") >> 4], SCRIPTS[ord("漢") >> 4]

# Languages that share a script. A word that is also English stands under English alone.
_FUNCTION_WORDS = {
    "Chinese": "这 们 吗 个 没 很 说 为 对 过 还 从 给 让 该 么 吧 呢 你 她 這 們 嗎 沒 說 时 无 是",
    "Dutch": """het een van niet zijn voor dat ik op ook maar wordt deze dit naar bij geen heel erg zeer
        kan nog als aan uit mijn heeft worden wel om""",
    "English": "the and of to is it this that was for with not you have but are my",
    "French": """le les des du est et une pas pour qui dans sur avec ce cette je il très mais au aux sont
        ne qu être été peut vous nous mon elle à ou sans trop fait""",
    "German": """der das und ist nicht ein eine einen einem zu mit von auf für sich dem ich sehr aber auch
        es wird werden sind kann oder nach aus bei wenn nur noch kein keine habe wir sie wurde zum zur""",
    "Indonesian": """yang dan tidak ini itu dengan untuk dari ke saya sangat ada akan pada juga sudah bisa
        dapat dalam atau tapi adalah sekali oleh karena belum kami""",
    "Italian": """di che non per è della delle sono più questo questa molto anche nel nella alla gli dei
        essere può ho ha ma lo""",
    "Polish": "nie się jest że jak bardzo dla tego przez czy może są być tylko już",
    "Portuguese": "não uma com muito são foi mais dos ao é você está isso meu minha também da em",
    "Scandinavian": "och og att är inte ikke det som på för av til till ett jag jeg mycket har",
    "Spanish": """de la el que en y los las un una por con para del se muy pero al su más este esta como
        fue puede sin si""",
    "Turkish": "ve bir bu çok için ile değil daha ama gibi olarak yok",
    "Vietnamese": "và của là không có được này rất tôi một cho với các những",
}
FUNCTION_WORDS = " ".join(_FUNCTION_WORDS.values())

_SAMPLE_TEXTS, _SAMPLE_CHARACTERS = 2000, 200
# English has the odd "cliché". German, French and Spanish have more accents than this.
_FOREIGN_LETTERS = 0.005
# Of the words of English text, a tenth or more are its function words. Headlines have half as many.
_ENGLISH_WORDS, _FOREIGN_WORDS = 0.02, 0.25


def looks_english(texts: Sequence[str]) -> bool:
    """Whether nearly all the letters are A to Z, and the function words are those of English."""
    sample = " ".join(text[:_SAMPLE_CHARACTERS] for text in texts[:: len(texts) // _SAMPLE_TEXTS + 1])
    words = re.findall(r"[^\W\d_]+", normalised("NFKC", sample).casefold())
    letters, counts = "".join(words), Counter(words)
    english = sum(counts[word] for word in _FUNCTION_WORDS["English"].split())
    foreign = sum(counts[word] for word in set(FUNCTION_WORDS.split())) - english
    return (
        sum(not letter.isascii() for letter in letters) <= _FOREIGN_LETTERS * len(letters)
        and english >= int(_ENGLISH_WORDS * len(words))
        and foreign <= _FOREIGN_WORDS * english
    )
