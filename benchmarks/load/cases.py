"""Each limit on a request, as a way to make one of any size."""

import json
import random
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import chain, cycle, islice, repeat
from typing import Any, NamedTuple

from service.notation.moves import write_move
from service.rules import GameState, Move, starting_position

MB = 1 << 20
_IMPORT = "/v1/games/import?dry_run=true"
_SHUFFLE = ("1-5", "32-28", "5-1", "28-32")


class Request(NamedTuple):
    method: str
    path: str
    body: bytes | Iterable[bytes] | None = None  # an iterable is sent in chunks, unless the headers give a length
    headers: Mapping[str, str] = {}


class Case(NamedTuple):
    name: str
    most: int
    far: int
    request: Callable[[int], Request]
    named: str = ""  # the limit in the refusal's words, where those are not just the number
    slow: bool = False  # takes seconds of CPU at the edge


@cache
def long_game() -> list[str]:
    """1,001 legal plies, by putting off each capture or crowning until the forty-move rule draws near."""
    chance = random.Random(272)  # a seed that gets there at its first try

    def reluctance(move: Move) -> tuple[bool, bool, float]:
        following = state.play(move)
        eventful = following.must_capture or not following.quiet_plies
        return bool(following.result), eventful != (state.quiet_plies > 60), chance.random()

    while True:
        state, moves = GameState(starting_position()), list[str]()
        while not state.result:
            if len(moves) == 1001:
                return moves
            move = min(state.legal_moves, key=reluctance)
            state = state.play(move)
            moves.append(write_move(move))


def _get(path: str) -> Request:
    return Request("GET", path)


def _post(path: str, **body: Any) -> Request:
    return Request("POST", path, json.dumps(body, separators=(",", ":")).encode())


def _padded(path: str, start: bytes, size: int, declared: bool) -> Request:
    whole, rest = divmod(size - len(start), MB)
    pieces = chain([start], repeat(b" " * MB, whole), [b" " * rest] if rest else [])
    return Request("POST", path, pieces, {"Content-Length": str(size)} if declared else {})


def _plies(count: int) -> list[str]:
    return list(islice(cycle(long_game()), count))


def _move_list(count: int) -> Request:
    return _post("/v1/position/moves", moves=_plies(count), move=long_game()[-1])


def _pdn(text: str) -> Request:
    return Request("POST", _IMPORT, text.encode())


def _record(plies: int) -> str:
    return '[FEN "B:WK32:BK1"] ' + " ".join(islice(cycle(_SHUFFLE), plies)) + " *\n"


def _tags(count: int, length: int) -> str:
    return "".join(f'[T{number} "{"x" * length}"]\n' for number in range(count))


_SAFE, _HUGE = 2**53 - 1, 10**99
_LINE = len("GET /v1/position?moves= HTTP/1.1")
CASES = [
    Case("JSON body", 65_536, 4096 * MB, lambda n: _padded("/v1/games", b"{}", n, True), "64 KB"),
    Case("JSON body, chunked", 65_536, 4096 * MB, lambda n: _padded("/v1/games", b"{}", n, False), "64 KB"),
    Case("request line", 8190, 2 * MB, lambda n: _get("/v1/position?moves=" + "+" * (n - _LINE))),
    Case("FEN", 500, 60_000, lambda n: _post("/v1/games", fen="B:W21:B1".ljust(n))),
    Case("move list", 1000, 7000, _move_list),
    Case("arrows", 16, 1500, lambda n: _get("/v1/position/board.svg?arrow=" + ",".join(["1-5"] * n))),
    Case("name", 100, 60_000, lambda n: _post("/v1/games", red={"name": "x" * n})),
    Case("Idempotency-Key", 255, 8000, lambda n: Request("POST", "/v1/games", None, {"Idempotency-Key": "k" * n})),
    Case("nodes", 20_000_000, _HUGE, lambda n: _get(f"/v1/position/hint?nodes={n}"), slow=True),
    Case("time_ms", 5000, _HUGE, lambda n: _get(f"/v1/position/hint?time_ms={n}"), slow=True),
    Case("seed", _SAFE, _HUGE, lambda n: _post("/v1/games", seed=n)),
    Case("version", _SAFE, _HUGE, lambda n: _post("/v1/games/{game}/draw", version=n)),
    Case("after", _SAFE, _HUGE, lambda n: _get(f"/v1/games/{{game}}?after={n}&wait=0")),
    Case("wait", 55, _HUGE, lambda n: _get(f"/v1/games/{{game}}?after=0&wait={n}")),
    Case("move_seconds", 1_209_600, _HUGE, lambda n: _post("/v1/games", move_seconds=n)),
    Case("first_to", 25, _HUGE, lambda n: _post("/v1/matches", first_to=n)),
    Case("max_games", 250, _HUGE, lambda n: _post("/v1/matches", max_games=n)),
    Case("forfeit_after", 100, _HUGE, lambda n: _post("/v1/matches", forfeit_after=n)),
    Case("limit", 100, _HUGE, lambda n: _get(f"/v1/games?limit={n}")),
    Case("review", 400, 1000, lambda n: _get("/v1/position/review?moves=" + ",".join(_plies(n))), slow=True),
    Case("PDN bytes", 16 * MB, 4096 * MB, lambda n: _padded(_IMPORT, b"1. 11-15 *", n, True), "16 MB"),
    Case("PDN bytes, chunked", 16 * MB, 4096 * MB, lambda n: _padded(_IMPORT, b"1. 11-15 *", n, False), "16 MB"),
    Case("PDN games", 20_000, 2_000_000, lambda n: _pdn("11-15 *\n" * n), slow=True),
    Case(
        "PDN plies", 2_000_000, 3_200_000, lambda n: _pdn(_record(4000) * (n // 4000) + "11-15 *" * (n % 2)), slow=True
    ),
    Case("record plies", 4000, 3_200_000, lambda n: _pdn(_record(n)), slow=True),
    Case("record tags", 64, 1_000_000, lambda n: _pdn(_tags(n, 0)), slow=True),
    Case("tag length", 1000, 15 * MB, lambda n: _pdn(_tags(1, n))),
    Case("variations", 100, 8_000_000, lambda n: _pdn("1. 11-15 " + "(" * n + ")" * n), slow=True),
]
