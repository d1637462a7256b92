"""Writes games as PDN 3.0."""

from collections.abc import Iterable, Iterator

from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn.record import GameRecord
from service.notation.pdn.tags import ENGLISH, GAME_TAGS, ROSTER, tag_text, write_result
from service.rules import Color, starting_position

LINE_WIDTH = 79


def write_pdn(games: Iterable[GameRecord]) -> str:
    return "\n".join(map(_record, games))


def _record(game: GameRecord) -> str:
    tags = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in _tags(game).items())
    return f"{tags}\n{_wrapped([*_numbered_moves(game), write_result(game.result)])}\n"


def _tags(game: GameRecord) -> dict[str, str]:
    tags = {name: game.tags[name] for name in ROSTER if name in game.tags}
    tags |= {"Result": write_result(game.result), "GameType": ENGLISH}
    if game.start.flying_kings:
        tags["FlyingKings"] = "1"
    if game.start != starting_position(Color.RED, game.start.flying_kings):
        tags |= {"SetUp": "1", "FEN": write_fen(game.start)}
    tags |= {name: value for name, value in game.tags.items() if name not in GAME_TAGS}
    if "PlyCount" in tags:  # an imported game may have been played on
        tags["PlyCount"] = str(len(game.moves))
    return tags


def _escaped(value: str) -> str:
    return tag_text(value).replace("\\", "\\\\").replace('"', '\\"')


def _numbered_moves(game: GameRecord) -> Iterator[str]:
    """Whoever opens carries the numbers: pydraughts misreads `1...` before a first move by White."""
    for ply, move in enumerate(game.moves):
        yield write_move(move) if ply % 2 else f"{ply // 2 + 1}. {write_move(move)}"


def _wrapped(items: list[str]) -> str:
    """Lines that never part a move from its number, nor break one at its hyphen."""
    lines = items[:1]
    for item in items[1:]:
        if len(lines[-1]) + 1 + len(item) <= LINE_WIDTH:
            lines[-1] += " " + item
        else:
            lines.append(item)
    return "\n".join(lines)
