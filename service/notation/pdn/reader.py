"""Reads a PDN file into games. A bad record is reported, and does not stop the others."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from service.notation.fen import TwoTurns, read_fen
from service.notation.pdn.drafts import Draft
from service.notation.pdn.lookalikes import ONLY_ENGLISH, explained, in_columns
from service.notation.pdn.mainline import MainLine, play_main_line
from service.notation.pdn.outcome import final_result
from service.notation.pdn.record import BadRecord, Fault, GameRecord, InvalidPdn, ParsedRecord, PdnTooLarge
from service.notation.pdn.splitting import split_records
from service.notation.pdn.tags import declared_notation, declared_variant, first_mover, other_game
from service.notation.squares import Notation
from service.notation.tokens import Token, tokenize
from service.rules import Position, starting_position
from service.rules.errors import InvalidFen

MAX_BYTES = 16 * 1024 * 1024
MAX_GAMES = 20_000
MAX_TOTAL_PLIES = 2_000_000

_TOKENS_BETWEEN_PAUSES = 50
_LETTER = re.compile(r"[a-hA-H]")
_NAME_IN_FEN = re.compile(r"[WBRK,]\s?[a-h][1-8]", re.IGNORECASE)


class _Reading(NamedTuple):
    notation: Notation
    start: Position
    line: MainLine


def read_pdn(data: bytes, pause: Callable[[], None] = lambda: None) -> Iterator[ParsedRecord]:
    """Every record in order. A file past a limit is refused at once, before any game is played through.

    `pause` is called after every small piece of work, so that the caller can let other work run.
    """
    if len(data) > MAX_BYTES:
        raise PdnTooLarge(f"The file is over the limit of {MAX_BYTES >> 20} MB: split it.")
    drafts, plies = [], 0
    for draft in split_records(_pausing(tokenize(decode(data)), pause)):
        drafts.append(draft)
        plies += len(draft.moves)
        if len(drafts) > MAX_GAMES:
            raise PdnTooLarge(f"The file passes the limit of {MAX_GAMES:,} games at line {draft.line:,}: split it.")
        if plies > MAX_TOTAL_PLIES:
            raise PdnTooLarge(
                f"The file passes the limit of {MAX_TOTAL_PLIES:,} plies at line {draft.line:,}: split it."
            )
    return _records(drafts[::-1], pause)


def decode(data: bytes) -> str:
    # A byte-order mark decides, else the first encoding that fits. Guessing by letter statistics garbles odd names.
    text = (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""
    if "\0" in text.rstrip("\0"):
        raise InvalidPdn(
            "The file is not text in UTF-8, Windows-1252 or UTF-16 with a byte-order mark: "
            "unpack it, or save it as plain text in UTF-8."
        )
    return text


def _pausing(tokens: Iterator[Token], pause: Callable[[], None]) -> Iterator[Token]:
    while batch := list(islice(tokens, _TOKENS_BETWEEN_PAUSES)):
        pause()
        yield from batch


def _records(stack: list[Draft], pause: Callable[[], None]) -> Iterator[ParsedRecord]:
    while stack:
        pause()
        draft = stack.pop()
        warnings = list(draft.warnings.values())
        try:
            notation, start, (moves, state, past_draw) = _read_game(draft, warnings, pause)
        except BadRecord as bad:
            yield ParsedRecord(draft.line, draft.tags, warnings, fault=bad.fault)
            continue
        warnings += [past_draw] if past_draw else []
        result = final_result(draft, state, warnings)
        game = GameRecord(draft.tags, start, tuple(moves), result, draft.annotations.rewritten(notation))
        yield ParsedRecord(draft.line, draft.tags, warnings, game, state.history[0], state.quiet_plies)


def _read_game(draft: Draft, warnings: list[str], pause: Callable[[], None]) -> _Reading:
    if name := other_game(draft.tags):
        line = draft.tag_lines.get("GameType", draft.line)
        raise BadRecord(Fault(InvalidPdn.code, f"This is {name}. {ONLY_ENGLISH}", line))
    if draft.fault and (not draft.moves or draft.fault.code == PdnTooLarge.code):
        raise BadRecord(draft.fault)
    readings, faults = _readings(draft, pause)
    if not readings:
        fault = max(faults, key=lambda fault: fault.ply or 0)
        if (columns := in_columns(draft)) and _readings(columns, pause)[0]:
            detail = "The moves are set in columns, which are not read: write them in order along the lines."
            raise BadRecord(fault._replace(code=InvalidPdn.code, detail=detail))
        raise BadRecord(explained(draft, fault))
    if draft.fault:
        raise BadRecord(draft.fault._replace(ply=len(draft.moves) + 1))
    first = readings[0]
    if any(other.notation is first.notation for other in readings[1:]):
        raise BadRecord(faults[0])  # the FEN gives two turns, and no move settles which
    if len(readings) == 1:
        return first
    if declared := [reading for reading in readings if reading.notation is declared_notation(draft.tags)]:
        return declared[0]
    if any(other[1:] != first[1:] for other in readings):
        warnings.append("The squares fit with either side at the bottom. White is taken to be there: a1 is square 29.")
    return first


def _readings(draft: Draft, pause: Callable[[], None]) -> tuple[list[_Reading], list[Fault]]:
    """Every way in which the set-up and the moves fit together, and why each other way does not."""
    try:
        variant = declared_variant(draft.tags)
    except ValueError as error:
        return [], [Fault(InvalidPdn.code, str(error), draft.tag_lines["FlyingKings"])]
    fen = draft.tags.get("FEN", "").strip()
    has_names = (
        declared_notation(draft.tags) is Notation.ALGEBRAIC_RED  # perhaps in its variations alone
        or _NAME_IN_FEN.search(fen)
        or _LETTER.search(" ".join(draft.moves))
    )
    usual = starting_position(first_mover(draft.tags, variant), variant)
    readings, faults, turn_faults = [], [], []
    for notation in (Notation.ALGEBRAIC, Notation.ALGEBRAIC_RED) if has_names else (Notation.NUMERIC,):
        try:
            starts = [read_fen(fen, variant, notation) if fen else usual]
        except TwoTurns as error:
            starts = error.positions
            turn_faults.append(Fault(error.code, str(error), draft.tag_lines["FEN"]))
        except InvalidFen as error:
            starts = []
            faults.append(Fault(error.code, str(error), draft.tag_lines["FEN"]))
        for start in starts:
            try:
                readings.append(_Reading(notation, start, play_main_line(draft, start, notation, pause)))
            except BadRecord as bad:
                faults.append(bad.fault)
    return readings, turn_faults + faults
