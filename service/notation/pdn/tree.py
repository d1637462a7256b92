"""A game with its notes, as a tree of moves. The variations are tried on a board here, and not when they are read."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from service.notation.moves import Pace, legal_move
from service.notation.pdn.annotations import NAGS, Annotations
from service.notation.squares import Notation
from service.rules import GameState, Move, played_on
from service.rules.errors import Refusal

# A deeper variation is given as text, since JSON readers limit how deep a document may nest.
MAX_TREE_DEPTH = 24

_TOKEN = re.compile(r"\{[^}]*\}|\([!?]+\)|[()]|[!?]+|\$[0-9]+|[0-9]+\.+|[^\s(){}!?]+")
_MARK = re.compile(r"\(?[!?$]")
_STRENGTHS = {nag: strength for strength, nag in NAGS.items()}


class Node(NamedTuple):
    move: Move
    state: GameState  # after it
    mark: str | None
    comment: str | None
    variations: list["Branch"]  # in place of this move


class Branch(NamedTuple):
    """A line of play. One that is not legal has no nodes, and is kept as `text`."""

    comment: str | None
    nodes: list[Node]
    text: str | None = None


@dataclass
class _Written:
    """A move and what follows it. A variation is a list of these, whose first has no move."""

    move: str = ""
    marks: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    variations: list["_Variation"] = field(default_factory=list)

    @property
    def mark(self) -> str | None:
        return " ".join([_STRENGTHS.get(self.marks[0], self.marks[0]), *self.marks[1:]]) if self.marks else None


class _Variation(NamedTuple):
    plies: list[_Written]
    source: str  # the notes that hold it
    span: slice


def move_tree(start: GameState, moves: Iterable[Move], notes: Annotations, plies: int, pace: Pace = iter) -> Branch:
    written = (_read(pace(_TOKEN.finditer(text)))[0][0] for text in notes.by_ply(plies))
    opening, nodes, state = _opening(next(written)), [], start
    for move, after_it in zip(pace(moves), written, strict=True):
        nodes.append(_node(played_on(state), move, after_it, 0, pace))
        state = nodes[-1].state
    return Branch(opening, nodes)


def _read(tokens: Iterable[re.Match[str]]) -> tuple[list[_Written], int]:
    """Up to the bracket that closes it, and where that stands."""
    plies, rest, end = [_Written()], iter(tokens), 0
    for found in rest:
        token, end = found[0], found.start()
        if token == ")":
            break
        if token == "(":
            inner, close = _read(rest)
            plies[-1].variations.append(_Variation(inner, found.string, slice(found.end(), close)))
        elif token[0] == "{":
            plies[-1].comments.append(token[1:-1])
        elif _MARK.match(token):
            plies[-1].marks.append(token)
        elif not token.endswith("."):
            plies.append(_Written(token))
    return plies, end


def _opening(written: _Written) -> str | None:
    """A variation before the first move replaces no move, so it is part of the words there."""
    asides = (f"({_without_braces(each.source[each.span])})" for each in written.variations)
    return " ".join([*written.comments, *asides]) or None


def _without_braces(text: str) -> str:
    return text.replace("{", "").replace("}", "")


def _node(before: GameState, move: Move, written: _Written, depth: int, pace: Pace) -> Node:
    variations = [branch for each in written.variations for branch in _branches(before, each, depth + 1, pace)]
    return Node(move, before.play(move), written.mark, " ".join(written.comments) or None, variations)


def _branches(state: GameState, variation: _Variation, depth: int, pace: Pace) -> Iterator[Branch]:
    """The variation, and then those in place of its first move, which are its equals."""
    opening, *plies = variation.plies
    played = _played(state, pace(plies)) if depth <= MAX_TREE_DEPTH else None
    if not played:
        yield Branch(None, [], variation.source[variation.span])
        return
    first, *others = (_node(*step, each, depth, pace) for step, each in zip(played, plies, strict=True))
    yield Branch(_opening(opening), [first._replace(variations=[]), *others])
    yield from first.variations


def _played(state: GameState, plies: Iterable[_Written]) -> list[tuple[GameState, Move]] | None:
    """Each move with the state before it, if all are legal."""
    played = []
    with suppress(Refusal):
        for written in plies:
            state = played_on(state)
            move = legal_move(state, written.move, Notation.NUMERIC)
            played.append((state, move))
            state = state.play(move)
        return played
    return None
