"""Reads a PDN file into games. A bad record is reported, and does not stop the others."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest

from bs4.dammit import UnicodeDammit

from service.notation.fen import TwoTurns, read_fen
from service.notation.moves import has_names
from service.notation.pdn.mainline import MainLine, final_result, play_main_line
from service.notation.pdn.other_games import declared_game, doubtful_sides, explained
from service.notation.pdn.record import BadRecord, Draft, Fault, GameRecord, InvalidPdn, ParsedRecord, PdnTooLarge
from service.notation.pdn.splitting import split_records
from service.notation.pdn.tags import declared_notation, first_mover, with_flying_kings
from service.notation.squares import Notation
from service.notation.tokens import Token, tokenize
from service.rules import ENGLISH, Color, Variant, starting_position
from service.rules.errors import InvalidFen

MAX_BYTES = 16 * 1024 * 1024
MAX_GAMES = 20_000
MAX_TOTAL_PLIES = 2_000_000

_TOKENS_BETWEEN_PAUSES = 50
_NAME_IN_FEN = re.compile(r"[WBRK,]\s?[a-h][1-8]", re.IGNORECASE)


def read_pdn(
    data: bytes, pause: Callable[[], None] = lambda: None, variant: Variant | None = None
) -> Iterator[ParsedRecord]:
    """Every record in order. A file past a limit is refused at once, before any game is played through.

    `pause` is called after every small piece of work, so that the caller can let other work run. `variant` is for
    the records that name no game.
    """
    if len(data) > MAX_BYTES:
        raise PdnTooLarge(f"The file is over the limit of {MAX_BYTES >> 20} MB: split it.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text.rstrip("\0"):
        raise InvalidPdn(
            "The file is not text in UTF-8, Windows-1252 or UTF-16 with a byte-order mark: "
            "unpack it, or save it as plain text in UTF-8."
        )
    drafts, plies = [], 0
    for draft in split_records(_pausing(tokenize(text), pause)):
        drafts.append(draft)
        plies += len(draft.moves)
        if len(drafts) > MAX_GAMES or plies > MAX_TOTAL_PLIES:
            limit = f"{MAX_GAMES:,} games" if len(drafts) > MAX_GAMES else f"{MAX_TOTAL_PLIES:,} plies"
            raise PdnTooLarge(f"The file passes the limit of {limit} at line {draft.line:,}: split it.")
    drafts.reverse()  # so that each can be let go once it has been played
    return (_record(drafts.pop(), variant, pause) for _ in range(len(drafts)))


def _pausing(tokens: Iterator[Token], pause: Callable[[], None]) -> Iterator[Token]:
    while batch := list(islice(tokens, _TOKENS_BETWEEN_PAUSES)):
        pause()
        yield from batch


def _record(draft: Draft, given: Variant | None, pause: Callable[[], None]) -> ParsedRecord:
    pause()
    warnings = list(draft.warnings.values())
    try:
        named = declared_game(draft) or given
        notation, start, moves, state, past_draw = _main_line(draft, named, warnings, pause)
    except BadRecord as bad:
        return ParsedRecord(draft.line, draft.tags, warnings, fault=bad.fault)
    warnings += [past_draw] if past_draw else []
    result = final_result(draft, state, warnings)
    if not named and (fault := doubtful_sides(draft, start, notation, result)):
        return ParsedRecord(draft.line, draft.tags, warnings, fault=fault)
    game = GameRecord(draft.tags, start, tuple(moves), result, draft.annotations.rewritten(notation))
    return ParsedRecord(draft.line, draft.tags, warnings, game, state.history[0], state.quiet_plies)


def _main_line(draft: Draft, named: Variant | None, warnings: list[str], pause: Callable[[], None]) -> MainLine:
    variant = named or ENGLISH
    if draft.fault and (not draft.moves or draft.fault.code == PdnTooLarge.code):
        raise BadRecord(draft.fault)
    readings, faults = _readings(draft, variant, pause)
    if not readings:
        fault = max(faults, key=lambda fault: fault.ply or 0)
        if (columns := _in_columns(draft)) and _readings(columns, variant, pause)[0]:
            detail = "The moves are set in columns, which are not read: write them in order along the lines."
            raise BadRecord(fault._replace(code=InvalidPdn.code, detail=detail))
        raise BadRecord(explained(draft, fault, is_named=not variant.is_english))
    if draft.fault:
        raise BadRecord(draft.fault._replace(ply=len(draft.moves) + 1))
    first, *others = readings
    if any(other.notation is first.notation for other in others):
        raise BadRecord(faults[0])  # the FEN gives two turns, and no move settles which
    if declared := [reading for reading in readings if reading.notation is declared_notation(draft.tags, variant)]:
        return declared[0]
    if any(other[1:] != first[1:] for other in others):
        warnings.append("The squares fit with either side at the bottom. White is taken to be there: a1 is square 29.")
    return first


def _readings(draft: Draft, variant: Variant, pause: Callable[[], None]) -> tuple[list[MainLine], list[Fault]]:
    """Every way in which the set-up and the moves fit together, and why each other way does not."""
    try:
        variant = with_flying_kings(draft.tags, variant)
    except ValueError as error:
        return [], [Fault(InvalidPdn.code, str(error), draft.tag_lines["FlyingKings"])]
    fen = draft.tags.get("FEN", "").strip()
    usual = starting_position(first_mover(draft.tags, variant), variant)
    readings: list[MainLine] = []
    faults: list[Fault] = []
    for notation in (each.of(variant) for each in _notations(draft, variant)):
        try:
            starts = [read_fen(fen, variant, notation) if fen else usual]
        except InvalidFen as error:
            starts = error.positions if isinstance(error, TwoTurns) else []
            faults.insert(0 if starts else len(faults), Fault(error.code, str(error), draft.tag_lines["FEN"]))
        for start in starts:
            try:
                readings.append(play_main_line(draft, start, notation, pause))
            except BadRecord as bad:
                faults.append(bad.fault)
    return readings, faults


def _notations(draft: Draft, variant: Variant) -> tuple[Notation, ...]:
    """Where White opens, its side is rank 1 unless the tags say otherwise. Where Red opens, either side may be."""
    declared = declared_notation(draft.tags, variant)
    is_turned = declared is Notation.ALGEBRAIC_RED.of(variant)  # perhaps in its variations alone
    if not (is_turned or _NAME_IN_FEN.search(draft.tags.get("FEN", "")) or has_names(" ".join(draft.moves))):
        return (Notation.NUMERIC,)
    if variant.first is Color.RED:
        return Notation.ALGEBRAIC, Notation.ALGEBRAIC_RED
    return (Notation.ALGEBRAIC_RED if is_turned else Notation.ALGEBRAIC,)


def _in_columns(draft: Draft) -> Draft | None:
    """The record with its moves read down each column in turn, if they fill a grid."""
    widths, moves = list(Counter(draft.move_lines).values()), iter(draft.moves)
    if len(widths) < 2 or widths[0] < 2 or widths[-1] < widths[0] - 1 or widths != sorted(widths, reverse=True):
        return None
    rows = [list(islice(moves, width)) for width in widths]
    return replace(draft, moves=[move for column in zip_longest(*rows) for move in column if move])
