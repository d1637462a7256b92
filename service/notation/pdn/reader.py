"""Reads a PDN file into games. A bad record is reported, and does not stop the others."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from service.notation.fen import read_fen
from service.notation.moves import read_square
from service.notation.pdn.drafts import Draft, split_records
from service.notation.pdn.mainline import play_main_line
from service.notation.pdn.outcome import final_result, final_state
from service.notation.pdn.record import BadRecord, Fault, GameRecord, InvalidPdn, PdnTooLarge
from service.notation.pdn.tags import first_mover, has_flying_kings, other_game
from service.notation.pdn.tokens import Token, tokenize
from service.rules import GameState, Move, Position, starting_position
from service.rules.errors import InvalidFen, InvalidMove

MAX_BYTES = 16 * 1024 * 1024
MAX_GAMES = 20_000
MAX_TOTAL_PLIES = 2_000_000

_TOKENS_BETWEEN_PAUSES = 200
# After a side or a comma, so that the b of a lower-case "w:w21:b1" is not taken for a file.
_ALGEBRAIC = re.compile(r"(?<=[WBRK,])[a-h][1-8](?![0-9])")
_TEN_BY_TEN_SQUARE = re.compile(r"\b[Kk]?(3[3-9]|4[0-9]|50)\b")
_TEN_BY_TEN_OPENING = re.compile(r"3[1-5]\D+(2[6-9]|30)")
_WHITE_OPENING = re.compile(r"2[1-4]\D+(1[7-9]|20)")
_ONLY_ENGLISH = "Only English draughts (GameType 21) is read."


class Entry(NamedTuple):
    """One record of a file: a game and the state at its end, or a fault."""

    line: int
    tags: dict[str, str]
    warnings: list[str]
    game: GameRecord | None = None
    state: GameState | None = None
    fault: Fault | None = None


def read_pdn(data: bytes, pause: Callable[[], None] = lambda: None) -> Iterator[Entry]:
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
    if not drafts:
        raise InvalidPdn('The file holds no game. Send PDN text: tags like [Event "..."], or moves like 1. 11-15.')
    return _entries(drafts[::-1], pause)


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


def _entries(stack: list[Draft], pause: Callable[[], None]) -> Iterator[Entry]:
    while stack:
        pause()
        draft = stack.pop()
        warnings = list(draft.warnings.values())
        try:
            start, moves = _read_game(draft, warnings, pause)
        except BadRecord as bad:
            yield Entry(draft.line, draft.tags, warnings, fault=bad.fault)
            continue
        state, past_draw = final_state(start, moves)
        warnings += [past_draw] if past_draw else []
        game = GameRecord(draft.tags, start, tuple(moves), final_result(draft, state, warnings))
        yield Entry(draft.line, draft.tags, warnings, game, state)


def _read_game(draft: Draft, warnings: list[str], pause: Callable[[], None]) -> tuple[Position, list[Move]]:
    if name := other_game(draft.tags):
        line = draft.tag_lines.get("GameType", draft.line)
        raise BadRecord(Fault(InvalidPdn.code, f"This is {name}. {_ONLY_ENGLISH}", line))
    if draft.fault and (not draft.moves or draft.fault.code == PdnTooLarge.code):
        raise BadRecord(draft.fault)
    is_algebraic = any(move[0].isalpha() for move in draft.moves) or _ALGEBRAIC.search(draft.tags.get("FEN", ""))
    games, faults = [], []
    for red_at_bottom in (False, True) if is_algebraic else (False,):
        try:
            start = _start(draft, red_at_bottom)
            games.append((start, play_main_line(draft, start, red_at_bottom, pause)))
        except BadRecord as bad:
            faults.append(bad.fault)
    if not games:
        raise BadRecord(_explained(draft, max(faults, key=lambda fault: fault.ply or 0)))
    if draft.fault:
        raise BadRecord(draft.fault._replace(ply=len(draft.moves) + 1))
    if len(games) > 1:
        warnings.append("The squares fit with either side at the bottom. White is taken to be there: a1 is square 29.")
    return games[0]


def _start(draft: Draft, red_at_bottom: bool) -> Position:
    try:
        flying_kings = has_flying_kings(draft.tags)
    except ValueError as error:
        raise BadRecord(Fault(InvalidPdn.code, str(error), draft.tag_lines["FlyingKings"])) from None
    if not (fen := draft.tags.get("FEN", "").strip()):
        return starting_position(first_mover(draft.tags), flying_kings)

    def number(name: re.Match[str]) -> str:
        return str(33 - read_square(name[0]) if red_at_bottom else read_square(name[0]))

    try:
        return read_fen(_ALGEBRAIC.sub(number, fen), flying_kings)
    except (InvalidFen, InvalidMove) as error:
        raise BadRecord(Fault(InvalidFen.code, str(error), draft.tag_lines["FEN"])) from None


def _explained(draft: Draft, fault: Fault) -> Fault:
    """Names the game that a record looks like, where it declares none and does not fit ours."""
    opening = draft.moves[0] if draft.moves and fault.ply == 1 and "FEN" not in draft.tags else ""
    squares = " ".join([draft.tags.get("FEN", "").replace("W", " ").replace("B", " "), *draft.moves]).replace("x", "-")
    # One square past 32 is more likely a slip of the finger.
    if _TEN_BY_TEN_OPENING.fullmatch(opening) or len(set(_TEN_BY_TEN_SQUARE.findall(squares))) > 1:
        detail = f"The squares are those of a 10x10 board, as in International draughts. {_ONLY_ENGLISH}"
    elif _WHITE_OPENING.fullmatch(opening):
        detail = (
            f"White moves first, as in Italian or Spanish draughts. {_ONLY_ENGLISH} "
            'If White opened an English game, add [FEN "W:W21-32:B1-12"].'
        )
    else:
        return fault
    return fault._replace(code=InvalidPdn.code, detail=detail)
