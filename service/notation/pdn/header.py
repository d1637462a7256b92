"""Reads a record's tags and set-up into its draft."""

import re
from sys import intern

from service.notation.pdn.drafts import Draft
from service.notation.pdn.prose import Doubt, Sign
from service.notation.pdn.stream import TokenStream
from service.notation.pdn.tags import GAME_TAGS, standard_name, tag_text
from service.notation.tokens import FEN, Kind, Token, bare_fen, tag_parts
from service.notation.typed import quoted

MAX_TAGS = 64
MAX_TAG_LENGTH = 1000

_FEN = re.compile(FEN)
_ADVICE = 'Give a set-up as a FEN, like [FEN "W:W18,K21:B1,2"].'


def add_to_header(draft: Draft, token: Token, stream: TokenStream) -> bool:
    """False if the tag or FEN belongs to the next record, as in a list of problems without results."""
    kind, text, line = token
    if kind is Kind.BROKEN_TAG:
        draft.refuse(f'The tag {quoted(text)} is not closed: write it like [Event "Club night"].', line)
        return True
    if len(text) > 3 * MAX_TAG_LENGTH:  # too long even if every character is escaped
        text = text[: 3 * MAX_TAG_LENGTH] + "]"
    name, value = ("FEN", bare_fen(text)) if kind is Kind.FEN else tag_parts(text)
    name = standard_name(name)
    if kind is Kind.FEN and bare_fen(draft.tags.get("FEN", "")) in ("", value):
        draft.tags.pop("FEN", None)  # a tag that is blank, or says the same
    if name in draft.tags:
        if name in (next(iter(draft.tags)), "Event", "FEN"):
            return False
        if value != draft.tags[name]:
            draft.warn("tag", f"the {name} tag is given twice. The first is kept.", line)
    elif len(value) > MAX_TAG_LENGTH:
        stream.refuse(draft, f"The {name} tag runs past the limit of {MAX_TAG_LENGTH:,} characters.", line)
    elif len(draft.tags) >= MAX_TAGS and len({*draft.tags, name} - GAME_TAGS) > MAX_TAGS:
        # An export adds GAME_TAGS, and must be readable again.
        stream.refuse(draft, f"The record runs past the limit of {MAX_TAGS} tags.", line)
    else:
        draft.tags[intern(name)] = tag_text(value)
        if name in GAME_TAGS:
            draft.tag_lines[name] = line
    return True


def doubt_the_start(draft: Draft, doubts: dict[Sign, Doubt]) -> None:
    """A record without a FEN is played from the usual start, so it says what suggests another."""
    tags = draft.tags
    if tags.get("FEN", "").strip():
        return
    if in_words := doubts.get(Sign.SET_UP_IN_WORDS):
        draft.fault, draft.moves, draft.warnings = None, [], {}
        draft.refuse(f"{in_words.text} is a set-up in words, which is not read. {_ADVICE}", in_words.line)
        return
    doubt = doubts.get(Sign.SET_UP)
    for name, value in tags.items():
        if (name == "SetUp" and value.strip() not in ("", "0")) or (":" in value and _FEN.search(value)):
            doubt = doubt or Doubt(draft.tag_lines.get(name, draft.line), f"the {name} tag")
    if doubt:
        detail = f"{doubt.text} suggests a set-up, but the game is played from the usual start. {_ADVICE}"
        draft.warn("set-up", detail, doubt.line)
