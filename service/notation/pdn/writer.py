"""Writes games as PDN 3.0."""

import re
from collections.abc import Iterable, Iterator, Sequence

from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn.record import GameRecord
from service.notation.pdn.tags import (
    GAME_TAGS,
    ROSTER,
    capture_mark,
    tag_text,
    variant_tags,
    with_standard_names,
    write_result,
)
from service.notation.squares import Notation
from service.rules import Move, after, coordinates, legal_moves, starting_position

LINE_WIDTH = 79

# A line never breaks inside a comment, nor between a move and its number.
_UNBROKEN = re.compile(r"(?:\(*[0-9]+\.+ )?(?:\{[^}]*\}|[^ {])+")
_CAPTURE_MARK = re.compile(r"(\{[^}]*\})|x")  # a comment is passed over


def write_pdn(games: Iterable[GameRecord], strict: bool = False, notation: Notation = Notation.USUAL) -> str:
    """`strict` follows the writing grammar: a star ends each game, and a capture has its whole path only if it must."""
    return "\n".join(_record(game, strict, notation.of(game.start.variant)) for game in games)


def write_variation(first_ply: int, moves: Sequence[Move]) -> str:
    """Moves in brackets, the first of which would be the game's ply `first_ply`, counted from 1."""
    items = [_numbered(index, write_move(move)) for index, move in enumerate(moves, first_ply - 1)]
    return f"({'' if first_ply % 2 else f'{first_ply // 2}... '}{' '.join(items)})"


def _record(game: GameRecord, strict: bool, notation: Notation) -> str:
    tags = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in _tags(game, notation).items())
    moves = notation.moves(_shortest(game) if strict else game.moves)
    items = [_numbered(index, move) for index, move in enumerate(moves)]
    if game.annotations.text:
        notes = game.annotations.rewritten(Notation.NUMERIC, notation).by_ply(len(items))
        items = _UNBROKEN.findall(" ".join(move + text for move, text in zip(["", *items], notes, strict=True)))
    if (mark := capture_mark(game.start.variant)) != "x":
        items = [_CAPTURE_MARK.sub(lambda found: found[1] or mark, item) for item in items]
    return f"{tags}\n{_wrapped([*items, '*' if strict else write_result(game.result, game.start.variant)])}\n"


def _tags(game: GameRecord, notation: Notation) -> dict[str, str]:
    tags = {name: game.tags[name] for name in ROSTER if name in game.tags}
    tags |= {"Result": write_result(game.result, game.start.variant)} | variant_tags(game.start.variant, notation)
    if game.start != starting_position(variant=game.start.variant):
        tags |= {"SetUp": "1", "FEN": write_fen(game.start)}
    tags |= {name: value for name, value in with_standard_names(game.tags).items() if name not in GAME_TAGS}
    if "Risultato" in tags:
        tags["Risultato"] = tags["Result"]
    if "PlyCount" in tags:  # an imported game may have been played on
        tags["PlyCount"] = str(len(game.moves))
    return tags


def _escaped(value: str) -> str:
    return tag_text(value).replace("\\", "\\\\").replace('"', '\\"')


def _shortest(game: GameRecord) -> Iterator[Move]:
    """Each move by its ends, unless they fit another capture too.

    The standard then wants the whole path, on which a flying king that goes straight on lands just behind its victim.
    """
    position = game.start
    for move in game.moves:
        ends = move.path[0], move.path[-1]
        rivals = [other for other in legal_moves(position) if (other.path[0], other.path[-1]) == ends]
        alike = [other for other in rivals if other.captures == move.captures]
        yield move._replace(path=ends) if alike == rivals else min(alike, key=_rows_past_victims)
        position = after(position, move)


def _rows_past_victims(move: Move) -> int:
    landings = zip(move.captures, move.path[1:], strict=False)
    return sum(abs(coordinates(victim)[0] - coordinates(landing)[0]) for victim, landing in landings)


def _numbered(index: int, move: str) -> str:
    """Whoever opens carries the numbers: pydraughts misreads `1...` before a first move by White."""
    return move if index % 2 else f"{index // 2 + 1}. {move}"


def _wrapped(items: list[str]) -> str:
    lines = items[:1]
    for item in items[1:]:
        if len(lines[-1]) + 1 + len(item) <= LINE_WIDTH:
            lines[-1] += " " + item
        else:
            lines.append(item)
    return "\n".join(lines)
