"""When two spellings of a name are one learner."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from numbers import Integral

MAX_NAME_LENGTH = 80

# Hashes and seeds depend on `tidy` and `stable_identity`, so these two tables must never change.
# These arrive with pasted text and cannot be seen. The joiners are absent: some scripts spell with them.
_PASTED = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
# A phone or a word processor curls an apostrophe, and lengthens a hyphen, unasked.
_PLAIN = str.maketrans("‘’ʼ‐‑–", "'''---")

# Marks of direction and format, which draw nothing.
_INVISIBLE = re.compile("[\u034f\u061c\u17b4\u17b5\u202a-\u202e\u2061-\u206f\ufff9-\ufffb\U0001d173-\U0001d17a]")
# Letters and symbols that draw only a gap: the Hangul fillers, and blank Braille.
_GAPS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# These change how letters are drawn, but not which they are: joiners, variation selectors, tags, Arabic's stretch.
_SHAPING = re.compile("[\u0640\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]")
# Turkish I is the capital of ı, and Greek capitals drop their accents. Arabic and Persian keyboards type different
# codes for one letter or digit, as old and new Romanian keyboards do.
_SAME_LETTER = str.maketrans("ıάέήίόύώكيىșț٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "iαεηιουωکییşţ" + "0123456789" * 2)


def tidy(name: str) -> str:
    """Return a name as it is stored: composed, with single spaces, and without the marks that pasting adds."""
    return " ".join(unicodedata.normalize("NFC", name).translate(_PASTED).split())


def visible(name: str) -> str:
    """Return a name as it is shown, with nothing invisible. A name that looks blank gives "".

    >>> visible("\\u202aAda\\u202c"), visible("\\u3164\\u200d")
    ('Ada', '')
    """
    if name.isascii():
        return tidy(name)
    shown = tidy(_GAPS.sub(" ", _INVISIBLE.sub("", name)))
    return shown if any(unicodedata.category(one)[0] in "LNPS" for one in shown) else ""


def identity(name: str) -> str:
    """Return what spellings of one learner share, whatever their spacing, letter case, keyboard or Unicode form.

    >>> identity("  ADA   King") == identity("Ada King"), identity("IŞIL") == identity("Işıl")
    (True, True)
    """
    stable = stable_identity(name)
    if stable.isascii():
        return stable
    # Casefolding leaves the dot of a Turkish İ as a mark of its own.
    return visible(_SHAPING.sub("", stable)).replace("i\u0307", "i").translate(_SAME_LETTER) or stable


# A log names the same few learners again and again.
learner_identity = lru_cache(maxsize=8192)(identity)


def stable_identity(name: str) -> str:
    """Return the form of a name that goes into a hash or a seed. It folds less than `identity`, and never changes."""
    return tidy(unicodedata.normalize("NFKC", name).casefold()).translate(_PLAIN)


def label_identity(label: str, fold: Callable[[str], str] = identity) -> str:
    """Return what typed spellings of a set, a condition or a group share. A full stop may have crept in."""
    return fold(label).rstrip(".") or fold(label)


class Spellings(dict[str, str]):
    """Gives each name the spelling in which it was first looked up.

    >>> spellings = Spellings()
    >>> spellings["Ada "], spellings["ADA"]
    ('Ada', 'Ada')
    """

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def __missing__(self, name: str) -> str:
        shown = self[name] = self._first.setdefault(identity(name), visible(name) or tidy(name))
        return shown


def checked(name: object, what: str = "learner") -> str:
    """Return a name or label ready to store, or say what is wrong with it."""
    if isinstance(name, bool) or not isinstance(name, str | Integral):
        raise TypeError(f"{what} must be text in quotes, not {name!r}.")
    text = tidy(str(name))
    if not visible(text) and not _has_control(text):
        raise ValueError(f"The {what}'s name is empty. Give at least one letter or digit.")
    if len(text) > MAX_NAME_LENGTH:
        raise ValueError(f"The {what}'s name has {len(text)} characters. The most is {MAX_NAME_LENGTH}.")
    if _has_control(text):
        raise ValueError(f"The {what}'s name holds a control character: {text!r}. Type it again.")
    return text


def _has_control(text: str) -> bool:
    return any(unicodedata.category(character) in ("Cc", "Cs") for character in text)
