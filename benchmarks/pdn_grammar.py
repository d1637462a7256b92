"""A recogniser for the PDN 3.0 standard's two grammars, which shares nothing with the service's reader."""

import re

SQUARE = r"(?:[1-9][0-9]?|[a-h][1-8])"
TOKENS = {
    "T": r'\[[A-Z][a-zA-Z0-9_]* "(?:[^"\\]|\\.)*"\]',
    "R": r"(?:1-0|0-1|1/2-1/2|2-0|1-1|0-2|0-0)(?![0-9])",
    "S": r"\*",
    "M": rf"(?:[0-9]+\.(?:\.\.)?\s*)?{SQUARE}(?:-{SQUARE}|(?:[x:]{SQUARE})+)(?![0-9x:-])(?:[!?]+|\([!?]+\))?",
    "N": r"\{[^}]*\}|\$[0-9]+",
    "O": r"\(",
    "C": r"\)",
    "X": r"\S",
}
TOKEN = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in TOKENS.items()))


def accepts(text: str, writing: bool = False) -> bool:
    """The writing grammar ends a game with a star alone. The reading grammar takes a result too."""
    kinds, reduced = "".join(str(token.lastgroup) for token in TOKEN.finditer(text)), 1
    while reduced:
        kinds, reduced = re.subn("O[MN]+C", "N", kinds)
    game, separator = "(?:T+[MN]*|[MN]+)", "S" if writing else "[SR]"
    return bool(re.fullmatch(f"{game}(?:{separator}{game})*{separator}?", kinds))
