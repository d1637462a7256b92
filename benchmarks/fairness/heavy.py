"""The heavy clients: the costliest legal use of each route. A test checks that no route is left out."""

import itertools
import random
import time
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from benchmarks.fairness.client import Client
from benchmarks.load.cases import long_game
from benchmarks.load.material import played_match, random_game
from service.match import Change, MatchSettings, Seat, offers, seating, turns
from service.match.importing import imported
from service.notation.pdn import read_pdn
from service.puzzles import shipped_puzzles
from service.store import Database, Store

TOKEN = "heavy" * 7
LONG_GAMES = 100
SERIES = "/v1/matches/5e"  # of 250 games

_SHUFFLE = ("1-5", "32-28", "5-1", "28-32")
_LONG_TAGS = "".join(f'[T{number} "{"€" * 1000}"]\n' for number in range(60))
_SET_UP = '[FEN "W:WK1,K2,K3,K4,K13,K20,K21,K28,K29,K30,K31,K32:B12"][FlyingKings "1"] *\n'
_EXPERT = {"computer": "expert"}
_numbers = itertools.count()


class Heavy(NamedTuple):
    name: str
    operations: str  # the operationIds that it stands for
    connections: int
    act: Callable[[Client], object]  # each connection does this over and over, and waits when it is told to
    to_the_end: bool = False  # the player plays on until it has been done once, however long that takes


def store_material(url: str) -> None:
    """What the heavy client has stored earlier: long imported games with long tags, and a long series."""
    store, (owner,) = Store(Database(url)), played_match(TOKEN, []).owners
    moves = " ".join(itertools.islice(itertools.cycle(_SHUFFLE), 3998))
    (record,) = read_pdn(f'{_LONG_TAGS}[FEN "B:WK32:BK1"] {moves} *'.encode())
    assert record.game and record.state
    games = (imported(f"{index:x}0", record.game, record.state, owner, 0, 2) for index in range(LONG_GAMES))
    store.save([Change(None, match) for match in games])
    series = seating.create("5e", MatchSettings(first_to=25, max_games=250), Seat(owner), Seat(owner), 0, 1)
    store.save([Change(None, series)])
    chance = random.Random(1)
    for number in range(1, 250):
        played = series
        while (game := played.game) and game.number == number:
            if len(game.moves) == 40:
                played = offers.draw(played, number, owner, offers.Action.OFFER, lambda *_: False, 1)
            else:
                played = turns.play(played, number, owner, chance.choice(game.state.legal_moves).path, None, 1)
        store.save([Change(series, series := played)])
    store.database.close()
    _fens()  # now, or each of a heavy client's threads would spend the first seconds on it


def _long_game() -> str:
    return f"/v1/games/{next(_numbers) % LONG_GAMES:x}0-1"


@cache
def _fens() -> list[str]:
    chance = random.Random(2)
    return [random_game(chance, 14)[1][-1] for _ in range(200)]


def _fresh_fen() -> str:
    return _fens()[next(_numbers) % len(_fens())]


def _plies(count: int) -> str:
    return ",".join(long_game()[:count])


def _long_tags() -> str:
    return f"{_LONG_TAGS}11-15 *\n" * 270


def _importing(name: str, text: Callable[[], str]) -> Heavy:
    def act(client: Client) -> None:
        client.call("POST", "/v1/games/import", text().encode("cp1252"))

    return Heavy(f"import of {name}", "importGames", 4, act, to_the_end=True)


def _unread_imports(client: Client) -> None:
    clients, file = [client.another() for _ in range(8)], _long_tags().encode("cp1252")
    for each in clients:
        each.send("POST", "/v1/games/import?dry_run=true", file)
    time.sleep(20)


def _once(act: Callable[[Client], object]) -> Callable[[Client], None]:
    def then_leave(client: Client) -> None:
        act(client)
        time.sleep(3600)

    return then_leave


def _left_games(client: Client) -> None:
    client.post("/v1/games", white=_EXPERT, move_seconds=1, forfeit_after=None)


def _computers(level: str) -> Callable[[Client], Any]:
    seat = {"computer": level}
    return _once(lambda client: client.post("/v1/matches", red=seat, white=seat, first_to=25, ballot=True))


def _against_expert(client: Client) -> None:
    game = client.post("/v1/games", fen=_fresh_fen(), white=_EXPERT)
    while not game["result"]:
        if game["turn"] == "red":
            game = client.post(f"/v1/games/{game['id']}/moves", move=game["legal_moves"][0]["path"])
        game = client.post(f"/v1/games/{game['id']}/draw")


def _move_and_undo(client: Client) -> None:
    path = _long_game()
    client.post(f"{path}/undo")
    client.post(f"{path}/moves", move="32-28")


def _short_lives(client: Client) -> None:
    game = client.post("/v1/games", moves=long_game()[:1000])
    client.post(f"/v1/games/{game['id']}/resign", color="red")
    match = "/v1/matches/" + client.post(f"/v1/matches/{game['match_id']}/rematch")["rematch"]["match_id"]
    client.post(f"{match}/resign", color="red")
    client.call("DELETE", f"{match}?erase=true")


def _meetings(client: Client) -> None:
    guest = Client(client.port, client.address, f"guest{next(_numbers):032}")
    room = "/v1/rooms/" + client.post("/v1/rooms")["room_code"]
    guest.get(room)
    guest.post(f"/v1/matches/{guest.post(f'{room}/join')['id']}/abort")
    guest.post("/v1/seeks", move_seconds=1 + next(_numbers), rated=True, avoid=["0" * 32] * 100)
    guest.post("/v1/me/token")


def _get(*paths: str) -> Callable[[Client], bytes]:
    """`{game}` is a long game, `{fen}` a middle game, and `{n}` a number that makes the question a new one."""

    def get(client: Client) -> bytes:
        path = paths[(number := next(_numbers)) // 7 % len(paths)]
        return client.get(path.format(game=_long_game(), fen=_fresh_fen(), n=number))

    return get


def _wrong_try(client: Client) -> None:
    puzzle = random.choice(list(shipped_puzzles().by_id.values()))
    wrong = next(move for move in puzzle.start.legal_moves if move != puzzle.moves[0])
    client.post(f"/v1/puzzles/{puzzle.id}/moves", move=wrong.path)


def _audience(client: Client) -> None:
    """199 streams follow the long series, while its player moves and takes back."""
    streams = [client.another() for _ in range(199)]
    for stream in streams:
        stream.send("GET", f"{SERIES}/events")
    while True:
        client.post("/v1/games/5e-250/moves", move="22-18")
        client.post("/v1/games/5e-250/undo")
        time.sleep(0.04)


_LINE = f"moves={_plies(1000)}"
HEAVY = [
    Heavy("games left to Expert", "createGame", 100, _once(_left_games)),
    Heavy("Expert against Expert", "createMatch", 5, _computers("expert")),
    Heavy("Easy against Easy", "createMatch", 5, _computers("easy")),
    Heavy("games on a 1 s clock", "createGame", 120, _once(lambda client: client.post("/v1/matches", move_seconds=1))),
    Heavy("moves against Expert", "playMove offerDraw", 100, _against_expert),
    Heavy("histories", "getGameMoves", 100, _get("{game}/moves")),
    Heavy("undo in long games", "offerUndo playMove", 100, _move_and_undo),
    _importing("set-ups", lambda: _SET_UP * 20_000),
    _importing("long tags", _long_tags),
    _importing("two million plies", lambda: f"{' '.join(long_game()[:100])} *\n" * 20_000),
    Heavy("imports left unread", "importGames", 1, _unread_imports, to_the_end=True),
    Heavy("long hints", "getPositionHint", 60, _get("/v1/position/hint?fen={fen}&time_ms=5000&lines=5&seed={n}")),
    Heavy("hints for early plies", "getGameHint", 60, _get("{game}/hint?ply=3990&seed={n}")),
    Heavy("long reviews", "getPositionReview", 60, _get(f"/v1/position/review?moves={_plies(400)}")),
    Heavy("reviews of games", "getGameReview", 60, _get("/v1/games/5e-1/review", "/v1/games/5e-2/pdn?review=true")),
    Heavy(
        "long move lists",
        "getPosition getPositionLegalMoves",
        100,
        _get(f"/v1/position?{_LINE}", f"/v1/position/legal-moves?{_LINE}"),
    ),
    Heavy(
        "moves after long lists",
        "playPositionMove",
        100,
        lambda client: client.post("/v1/position/moves", moves=long_game()[:1000], move=long_game()[1000]),
    ),
    Heavy(
        "pictures with hints",
        "getPositionSvg getPositionText",
        60,
        _get("/v1/position/board.svg?fen={fen}&hint=true", f"/v1/position/board.txt?{_LINE}&hint=true"),
    ),
    Heavy(
        "early plies",
        "getGameSvg getGameText getGameLegalMoves",
        100,
        _get("{game}/board.svg?ply=3990", "{game}/board.txt?ply=3990", "{game}/legal-moves?ply=3990"),
    ),
    Heavy("reads", "getGame getMatch", 200, _get("{game}", SERIES)),
    Heavy(
        "pages",
        "listGames listMatches",
        100,
        _get("/v1/games?limit=100&player=a", "/v1/games?limit=100", "/v1/matches?limit=100"),
    ),
    Heavy("exports", "exportGame exportMatch", 100, _get("{game}/pdn", f"{SERIES}/pdn")),
    Heavy("own games and record", "exportMyGames getMe", 100, _get("/v1/me/pdn", "/v1/me")),
    Heavy("ratings", "getLeaderboard listMyRatingChanges", 100, _get("/v1/leaderboard?limit=100", "/v1/me/ratings")),
    Heavy("names", "updateMe", 100, lambda client: client.post("/v1/me", name=str(next(_numbers)), listed=True)),
    Heavy("erasure", "deleteMe", 100, lambda client: client.call("DELETE", "/v1/me")),
    Heavy("short lives", "resignGame offerRematch resignMatch deleteMatch", 60, _short_lives),
    Heavy("rooms and seeks", "createRoom getRoom joinRoom abortMatch createSeek changeToken", 60, _meetings),
    Heavy("an audience", "streamMatchEvents", 1, _audience),
    Heavy(
        "reference and metrics",
        "getBoard listVariants listLevels listOpenings getMetrics",
        1000,
        _get("/v1/board", "/v1/variants", "/v1/levels", "/v1/openings", "/metrics", "/openapi.json", "/widget.js"),
    ),
    Heavy(
        "pages of puzzles",
        "listPuzzles getDailyPuzzle getPuzzle",
        100,
        _get("/v1/puzzles?limit=100&seed={n}&notation=algebraic", "/v1/puzzles/daily"),
    ),
    Heavy("wrong tries", "tryPuzzleMove", 60, _wrong_try),
    Heavy("probes", "getHealth getReadiness", 100, _get("/healthz", "/readyz")),
]
