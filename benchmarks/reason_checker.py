"""Checks reasons as a client receives them, against the board and the table in docs/hints.md.

It shares no code with the coach: it knows the rules, and how to read a move.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from service.notation.moves import write_move
from service.rules import Move, Position, after, legal_moves

Reason = dict[str, Any]

# How `moves` goes on after the move explained. The other codes name it alone, or a list of other moves.
OWN_LINE = {"shot", "sacrifice", "least_loss", "recapture", "double_jump", "wins_piece", "wins_piece_later"}
OWN_LINE |= {"trade_ahead", "even_trade", "needed_trade", "loses_piece", "allows_shot", "trade_behind"}
OWN_LINE |= {"opens_back_row", "allows_crown", "cramped", "weakens"}
OTHER_LINE = {"only_safe_move", "only_good_move", "best_defence", "avoids_shot", "avoids_loss", "smaller_capture"}
OTHER_LINE |= {"better_than_next", "holds_draw", "stops_crown", "avoids_trade", "back_row", "waits", "edge"}
OTHER_LINE |= {"leaves_back_row", "misses_shot", "misses_piece", "misses_crown", "better_move"}
GIVING = {"sacrifice", "shot", "least_loss"}

_GAINS = {"shot", "wins_piece", "wins_piece_later", "recapture", "threatens", "misses_shot", "misses_piece"}
_LOSSES = {"least_loss", "loses_piece", "allows_shot", "only_safe_move", "avoids_shot", "avoids_loss", "saves_piece"}
_TRADES = {"trade_ahead", "even_trade", "needed_trade", "trade_behind", "avoids_trade"}
_MOVE = re.compile(r"\d+(?:[-x]\d+)+")
_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_COUNT = re.compile(rf"\b({'|'.join(_WORDS[1:])}) (?:pieces? )?(?:for|to take|and takes) ({'|'.join(_WORDS[1:])})\b")


class Illegal(Exception):
    pass


@lru_cache(maxsize=100_000)
def immediate_gain(position: Position, move: Move) -> int:
    """The pieces that a move wins, less those it loses, once each side has made its best captures."""
    reached = after(position, move)
    replies = [immediate_gain(reached, reply) for reply in legal_moves(reached) if reply.captures]
    return len(move.captures) - max(replies, default=0)


def complaints(position: Position, played: str, reasons: Sequence[Reason], is_sound: bool = True) -> Iterator[str]:
    """All that is wrong with the reasons given for a move. A sound move must own up to any piece that it gives."""
    if not 1 <= len(reasons) <= 3:
        yield f"{len(reasons)} reasons"
    (move,), _ = _play(position, [played])
    draws_at_once = reasons[-1]["code"] == "holds_draw" and "at once" in reasons[-1]["text"]
    owns_up = draws_at_once or GIVING & {reason["code"] for reason in reasons}
    if is_sound and immediate_gain(position, move) < 0 and not owns_up:
        yield "gives a piece without saying so"
    for reason in reasons:
        try:
            problems = list(_check(position, move, reason))
        except Illegal as error:
            problems = [f"{error} is not legal"]
        yield from (f"{reason['code']}: {problem}: {reason['text']}" for problem in problems)


def _check(position: Position, move: Move, reason: Reason) -> Iterator[str]:
    code, text, names, gives, takes = (reason[key] for key in ("code", "text", "moves", "gives", "takes"))
    if _MOVE.findall(text) != list(names) or names[0] != write_move(move):
        yield "`moves` are not those of the text"
    said = [int(square) for square in re.findall(r"\d+", _MOVE.sub("", text))]
    if not set(said) <= set(reason["squares"]):
        yield "a square in the text is not lit"
    if (counts := _COUNT.search(text)) and sorted(map(_WORDS.index, counts.groups())) != sorted((gives, takes)):
        yield "the text counts otherwise"
    line, lost, won = _told(position, move, code, names)
    if (gives, takes) != (lost, won):
        yield f"gives {lost} and takes {won}"
    wanted = 1 if code in _GAINS else -1 if code in _LOSSES else 0 if code in _TRADES else None
    if wanted is not None and wanted != (won > lost) - (won < lost):
        yield "the count does not fit the code"
    landing = move.path[-1]
    for kind, square in re.findall(r"the (man|king) on (\d+)", text):
        piece = position.piece_at(int(square)) or (int(square) == landing and position.piece_at(move.path[0]))
        if not piece or piece.king != (kind == "king"):
            yield f"no {kind} is on {square}"
    ends = {each.path[end] for each in line for end in (0, -1)} | {move.path[0], landing}
    if any(not position.piece_at(square) and square not in ends and square not in said for square in reason["squares"]):
        yield "an empty square is lit for nothing"
    if not _holds(position, move, code, line, said):
        yield "the claim is false"


def _told(position: Position, move: Move, code: str, names: Sequence[str]) -> tuple[list[Move], int, int]:
    """The play that a reason tells, and the pieces that the mover loses and wins in it."""
    mover, reached = position.turn, after(position, move)
    if code in OWN_LINE or (code == "wins" and not legal_moves(reached)):
        start, told = position, names
    elif code in OTHER_LINE:
        start, told = position, names[1:]
    elif code == "threatens":
        start, told = reached._replace(turn=mover), names[1:]
    elif code == "saves_piece":
        start, told = position._replace(turn=mover.opponent), names[1:]
    else:
        return [_play(reached if code == "restricts" else position, [name])[0][0] for name in names[1:]], 0, 0
    line, end = _play(start, told)
    lost, won = (start.pieces(side).bit_count() - end.pieces(side).bit_count() for side in (mover, mover.opponent))
    return line, lost, won


def _play(position: Position, names: Sequence[str]) -> tuple[list[Move], Position]:
    line = []
    for name in names:
        move = next((move for move in legal_moves(position) if write_move(move) == name), None)
        if move is None:
            raise Illegal(name)
        line.append(move)
        position = after(position, move)
    return line, position


def _holds(position: Position, move: Move, code: str, line: Sequence[Move], said: Sequence[int]) -> bool:
    """What a code claims, where the board alone can settle it."""
    reached, lead = after(position, move), position.lead(position.turn)
    others = [other for other in legal_moves(position) if after(position, other) != reached]
    home = range(1, 5) if position.turn == "red" else range(29, 33)
    match code:
        case "forced":
            return not others
        case "crowns":
            return move.crowns and list(said) == [move.path[-1]]
        case "double_jump" | "wins_piece" | "recapture":
            return list(said) == list(move.captures) and (code != "double_jump" or len(said) > 1)
        case "shot" | "misses_shot":
            return bool(line[1].captures)
        case "sacrifice":
            return any(reply.captures for reply in line[1::2])
        case "only_safe_move":
            return immediate_gain(position, move) >= 0 > max(immediate_gain(position, other) for other in others)
        case "saves_piece":
            return list(said) == list(line[0].captures) and immediate_gain(position, move) >= 0
        case "attacks":
            again = legal_moves(reached._replace(turn=position.turn))
            return any(jump.path[0] == move.path[-1] and said[0] in jump.captures for jump in again)
        case "wins_piece_later" if said:
            return any(said[0] in jump.captures for jump in legal_moves(reached._replace(turn=position.turn)))
        case "restricts":
            return immediate_gain(reached, line[0]) < 0
        case "trade_ahead":
            return lead > 0
        case "needed_trade" | "trade_behind" | "avoids_trade":
            return lead < 0
        case "centre":
            return list(said) == [move.path[-1]] and said[0] in (10, 11, 14, 15, 18, 19, 22, 23)
        case "pairs":
            return said[1] == move.path[-1] and bool(position.pieces(position.turn) >> said[0] - 1 & 1)
        case "back_row":
            return move.path[0] not in home and said[0] == line[0].path[0] and said[0] in home
        case "leaves_back_row":
            return move.path[0] in home and all(square in home and reached.piece_at(square) for square in said)
        case "opens_back_row":
            return said[0] in home and any(each.path[0] == said[0] for each in line[::2])
        case "allows_crown" | "stops_crown":
            return any(reply.crowns for reply in line[1::2])
        case "misses_crown":
            return any(each.crowns for each in line[::2])
    return not line or code not in OTHER_LINE or line[0] in others
