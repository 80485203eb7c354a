"""Numbers as people type them."""

import re
import unicodedata
from collections.abc import Callable, Sequence

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,3})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<mark>[.,'’ \xa0\u202f])\d{3}((?P=mark)\d{3})*(?P<rest>[.,]\d+)?")
# Three digits after a mark could be thousands, so only another count shows that the mark is a decimal one.
_DECIMALS = re.compile(r"\d([.,])(\d{1,2}|\d{4,})$")
_CODE = re.compile(r"0\d+|\d{16,}")
_ID_COLUMNS = ("room", "game_id")
_ID = re.compile(r"[0-9a-f]{12,}")


def number(text: str) -> float:
    """Return a number written with a decimal point or a decimal comma, or raise `ValueError`.

    >>> number("7,5"), number(" 7.5 "), number("1.234,5"), number("1 234")
    (7.5, 7.5, 1234.5, 1234.0)
    """
    text = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if not _NUMBER.fullmatch(text):
        if not (grouped := _GROUPED.fullmatch(text)) or (grouped["rest"] or "x")[0] == grouped["mark"]:
            raise ValueError("is not a number")
        text = text.replace(grouped["mark"], "")
    return float(text.replace(",", "."))


def whole(text: str) -> int:
    """Return a whole number, or raise `ValueError`.

    >>> whole("12"), whole("12,0"), whole("1,234")
    (12, 12, 1234)
    """
    text = text.strip()
    if (grouped := _GROUPED.fullmatch(text)) and not grouped["rest"] and not re.fullmatch(r"\d+[.,]000", text):
        text = text.replace(grouped["mark"], "")
    value = int(text) if re.fullmatch(r"[+-]?\d{1,30}", text) else number(text)
    if abs(value) >= 2**63 or value != int(value):
        raise ValueError("is not a whole number")
    return int(value)


def thousands_remover(texts: Sequence[str]) -> Callable[[str], str]:
    """Return a function that removes the thousands marks of a column, if some cell shows which mark is the decimal.

    >>> thousands_remover(["1.200,5", "86.400"])("86.400"), thousands_remover(["7.5", "1,000"])("1,000")
    ('86400', '1000')
    """
    decimals = {found[1] for text in texts if (found := _DECIMALS.search(text))}
    if len(decimals) != 1:
        return str
    thousands = "," if decimals == {"."} else "."
    return lambda text: text.replace(thousands, "") if _is_grouped_by(thousands, text) else text


def _is_grouped_by(mark: str, text: str) -> bool:
    grouped = _GROUPED.fullmatch(text)
    return grouped is not None and grouped["mark"] == mark


def holds_ids(name: str, values: Sequence[object]) -> bool:
    """Say whether a column has our ids, some of which look like numbers. A teacher's own `room` may hold real ones."""
    return name in _ID_COLUMNS and any(_ID.fullmatch(str(value)) for value in values)


def plain_number(text: str, *, decimal_comma: bool = False) -> float:
    """Return a number from a column that may as well be text. A code such as 007 is text, as is a doubtful 1,000."""
    text = text.strip()
    if _CODE.fullmatch(text) or (not decimal_comma and re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text)):
        raise ValueError("is not plainly a number")
    return number(text)
