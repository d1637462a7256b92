"""What keyboards and word processors do to notation."""

import unicodedata

DASHES = "‐‑‒–—―−"
QUOTES = "\"'`“”„‘’«»"
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad"
_PLAIN = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys(INVISIBLE) | {"×": "x"})


def plain(text: str) -> str:
    """Text with ASCII dashes, crosses, digits and spaces in place of their typographic forms."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, short and printable enough to stand in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "...")


def folded(text: str) -> str:
    """Text without letter case, accents or runs of spaces, so that `zoe` finds `Zoë`."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())
