"""How many hints carry a reason, and how quickly and how well games are reviewed.

python -m benchmarks.coach reasons | review
"""

import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from benchmarks.harness import Server
from service.coach import ReasonCode, reasons_for
from service.coach.exchange import Lookahead
from service.engine import Engine, Tables
from service.engine.analysis import Analysis, Query
from service.notation.fen import read_fen
from service.notation.moves import write_move
from service.notation.openings import BALLOTS
from service.rules import GameState, Move, starting_position

# Positions whose best move gives one piece and takes three.
SHOTS = {
    "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16": "9-14",
    "W:W20,21,23,24,25,26,27,28,29,30,32:B1,3,4,6,7,8,10,11,13,14,16": "23-19",
    "B:W17,18,22,23,24,25,27,29,31,32:B1,2,3,4,5,6,9,10,11,12": "9-14",
    "B:W17,18,20,26,27,28,29,30,32:B2,4,5,6,7,9,10,11,12": "9-14",
    "W:W21,23,24,25,26,28,29,30,31,32:B2,3,4,6,7,8,11,14,15,16": "23-19",
    "W:W20,21,22,25,26,27,28,29,31:B4,5,6,8,11,12,13,14,15": "22-17",
}
PLAY = Query(nodes=20_000)
PLIES = 60


def after_moves(moves: list[Move]) -> GameState:
    state = GameState(starting_position())
    for move in moves:
        state = state.play(move)
    return state


def self_play(engine: Engine, state: GameState) -> Iterator[tuple[GameState, Analysis]]:
    while not state.result:
        analysis = engine.analyse(state, PLAY)
        yield state, analysis
        state = state.play(analysis.best.move)


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--games", default=50)
def reasons(games: int) -> None:
    """Explains every move of self-play games from random ballots, each played to its end."""
    with tempfile.TemporaryDirectory() as folder:
        engine = Engine(Tables.open(Path(folder)))

        def first_code(state: GameState, analysis: Analysis) -> str:
            return next((reason.code for reason in reasons_for(state, analysis, engine.analyse)), "none")

        for fen in (*SHOTS, "B:W21-32:B1-12"):
            state = GameState(read_fen(fen))
            analysis = engine.analyse(state, Query(time_ms=200))
            codes = [reason.code for reason in reasons_for(state, analysis, engine.analyse)]
            print(f"{fen}: {write_move(analysis.best.move)} {' '.join(codes)}")
        firsts, seconds = Counter[str](), []
        for ballot in random.Random(1).sample(BALLOTS, games):
            for state, analysis in self_play(engine, after_moves(list(ballot))):
                started = time.perf_counter()
                firsts[first_code(state, analysis)] += 1
                seconds.append(time.perf_counter() - started)
    print(f"{1 - firsts['none'] / firsts.total():.1%} of {firsts.total():,} hints in {games} games carry a reason.")
    print(f"Reasons take {1000 * statistics.median(seconds):.2f} ms at the median, {1000 * max(seconds):.0f} at most.")
    print("First reason:", ", ".join(f"{code} {firsts[code] / firsts.total():.1%}" for code in ReasonCode))


def game_with_a_shot(engine: Engine, ballot: tuple[Move, ...]) -> tuple[list[Move], int] | None:
    """60 plies of self-play in which one side, while level, is made to allow a shot; and the index of that ply."""
    moves = list(ballot)
    for state, analysis in self_play(engine, after_moves(moves)):
        if len(moves) >= 16 and abs(analysis.best.score) < 25 and not state.must_capture:
            for slip in state.legal_moves:
                if (rest := _punishment(engine, state.play(slip))) and len(moves) + 1 + len(rest) >= PLIES:
                    return [*moves, slip, *rest][:PLIES], len(moves)
        moves.append(analysis.best.move)
        if len(moves) > 40:
            break
    return None


def _punishment(engine: Engine, state: GameState) -> list[Move]:
    """The rest of the game, if it opens with a shot and is won by the side that plays it. No score decides this."""
    if state.result or state.must_capture or not any(Lookahead().shots(state.position)):
        return []
    rest = [analysis.best.move for _, analysis in self_play(engine, state)]
    end = state
    for move in rest:
        end = end.play(move)
    won = end.result is not None and end.result.winner is state.position.turn
    return rest if won and Lookahead().play(state.position, rest[0]).is_shot else []


@main.command()
@click.option("--games", default=10)
def review(games: int) -> None:
    """Reviews 60-ply games through a real server. In each, one move allows a shot that wins the game."""
    with tempfile.TemporaryDirectory() as folder:
        engine = Engine(Tables.open(Path(folder)))
        found = filter(None, (game_with_a_shot(engine, ballot) for ballot in random.Random(2).sample(BALLOTS, 150)))
        planted = [game for _, game in zip(range(games), found, strict=False)]
        slips, others, seconds = Counter[str](), Counter[str](), []
        with Server(f"sqlite:///{folder}/games.sqlite3", Path(folder)) as server:
            for moves, slip in planted:
                started = time.perf_counter()
                reply = server.call("GET", f"/v1/position/review?moves={','.join(map(write_move, moves))}")
                seconds.append(time.perf_counter() - started)
                for index, move in enumerate(reply.body["moves"]):
                    (slips if index == slip else others)[move["judgement"]] += 1
    print(
        f"{len(seconds)} reviews of {PLIES} plies: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f}."
    )
    print(f"The move that allows the shot: {dict(slips)}")
    print(f"The other moves: {dict(others)}")


if __name__ == "__main__":
    main()
