"""How true and how varied the coach's reasons are, how fairly it judges, and whether it agrees with itself.

python -m benchmarks.coach reasons | agreement | masters FILE | losers FILE | learners | languages
"""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from random import Random
from time import process_time

import click

from benchmarks.reason_checker import complaints, immediate_gain
from service.api.documents.hints import hint_document, reason_document
from service.coach import Assessment, Judgement, ReasonCode, pieces_owed, reasons_for, verdict_on
from service.coach.hint import best_move
from service.coach.review import review
from service.engine import Engine, Level, Query, Tables, choose
from service.languages import DEFAULT_LANGUAGE, LANGUAGES, Message, in_words
from service.notation.fen import read_fen, write_fen
from service.notation.moves import write_move
from service.notation.pdn import read_pdn
from service.notation.squares import Notation
from service.rules import RULE_SETS, GameState, Move, Position, Variant, after, legal_moves, starting_position

START = GameState(starting_position())
TIPS = list(ReasonCode)[list(ReasonCode).index(ReasonCode.RUNAWAY) : list(ReasonCode).index(ReasonCode.LOSES_PIECE)]
GRAVE = (Judgement.MISTAKE, Judgement.BLUNDER)


def games_between(
    engine: Engine, levels: Sequence[Level], seed: int, plies: int = 120, start: GameState = START
) -> Iterator[list[Move]]:
    """Endless games, each between two of the levels that are at most one step apart."""
    dice = Random(seed)
    while True:
        place = dice.randrange(len(levels) - 1)
        players, game_seed = [levels[place + dice.randrange(2)] for _ in range(2)], dice.getrandbits(32)
        state, moves = start, list[Move]()
        while not state.result and len(moves) < plies:
            moves.append(choose(engine, state, players[len(moves) % 2], game_seed).best.move)
            state = state.play(moves[-1])
        yield moves


def turns(games: Iterator[list[Move]], start: GameState = START) -> Iterator[tuple[GameState, int, Move]]:
    """Each position, the pieces owed in it, and the move played."""
    for moves in games:
        state = start
        for ply, move in enumerate(moves):
            yield state, pieces_owed(state, moves[:ply]), move
            state = state.play(move)


def shares(counts: Counter[str], total: int) -> str:
    return ", ".join(f"{name} {count / total:.1%}" for name, count in counts.most_common())


@click.group(help=__doc__)
@click.option("--data-dir", type=Path, default="data", envvar="CHECKERS_DATA_DIR")
@click.pass_context
def main(context: click.Context, data_dir: Path) -> None:
    context.obj = Engine(Tables.open(data_dir))


@main.command()
@click.option("--hints", default=5000)
@click.option("--nodes", default=100_000)
@click.option(
    "--variant", type=click.Choice(RULE_SETS), default="english", callback=lambda _, __, name: RULE_SETS[name]
)
@click.pass_obj
def reasons(engine: Engine, hints: int, nodes: int, variant: Variant) -> None:
    """Checks the hints for games between mixed levels."""
    leading, first_tips, wrong, giving = Counter[str](), Counter[str](), 0, 0
    start = GameState(starting_position(variant=variant))
    for state, owed, _ in islice(turns(games_between(engine, list(Level)[:-1], 1, start=start), start), hints):
        assessment = Assessment(state, engine.analyse, Query(nodes=nodes, book=True, rivals=True))
        move, found = assessment.analysis.best.move, reasons_for(assessment, owed)
        for complaint in complaints(state.position, write_move(move), list(map(reason_document, found))):
            wrong += 1
            click.echo(f"{write_fen(state.position)} {complaint}")
        giving += immediate_gain(state.position, move) < 0
        leading[found[0].code] += 1
        first_tips.update([reason.code for reason in found if reason.code in TIPS][:1])
    click.echo(f"{hints:,} hints, of which {giving} end a piece down at once: {wrong} complaints.")
    click.echo(f"First reason: {shares(leading, hints)}\nFirst tip, wherever it stands: {shares(first_tips, hints)}")


@main.command()
@click.option("--positions", default=1000, help="From games between mixed levels.")
@click.option("--problems", type=Path, help="A tab-separated file with more, in its column `fen`.")
@click.pass_obj
def agreement(engine: Engine, positions: int, problems: Path | None) -> None:
    """Asks for the verdict on each default hint's move, and on each move that the hint calls about as good."""
    states = [state for state, *_ in islice(turns(games_between(engine, list(Level)[:-1], 3)), 0, 3 * positions, 3)]
    rows = csv.DictReader(problems.read_text().splitlines(), delimiter="\t") if problems else ()
    counts, analyse = Counter[str](), lru_cache(64)(engine.analyse)
    for state in [*states, *(GameState(read_fen(row["fen"])) for row in rows)]:
        assessment = Assessment(state, analyse)
        equals = [reason.moves[1:] for reason in reasons_for(assessment) if reason.code is ReasonCode.EQUAL_MOVES]
        for kind, move in [("hinted", assessment.analysis.best.move), *(("as good", move) for move in sum(equals, ()))]:
            counts[kind] += 1
            if (verdict := verdict_on(assessment, move)).judgement.is_fault:
                counts[f"{kind} and faulted"] += 1
                click.echo(f"{write_fen(state.position)}: {write_move(move)} is {kind}, and loses {verdict.loss}")
    click.echo(dict(counts))


@main.command()
@click.argument("file", type=Path)
@click.option("--games", default=100)
@click.pass_obj
def losers(engine: Engine, file: Path, games: int) -> None:
    """Reviews the lost games of a PDN file, each of which should have a turning point by its loser."""
    counts = Counter[str]()
    records = (parsed.game for parsed in read_pdn(file.read_bytes()) if parsed.game)
    for record in islice((record for record in records if record.result and record.result.winner), games):
        found = review(GameState(record.start), record.moves, engine.analyse, result=record.result, reasons=False)
        turn = found.moves[found.turning_point - 1] if found.turning_point else None
        assert record.result
        counts[f"{turn.judgement} by the loser" if turn and turn.color is not record.result.winner else "none"] += 1
    click.echo(f"The turning points: {dict(counts)}")


@main.command()
@click.argument("file", type=Path)
@click.option("--every", default=1, help="Review only every nth drawn game.")
@click.pass_obj
def masters(engine: Engine, file: Path, every: int) -> None:
    """Reviews the drawn games of a PDN file, in which a fair judge finds few faults."""
    records = [parsed.game for parsed in read_pdn(file.read_bytes()) if parsed.game]
    drawn = [record for record in records if record.result and not record.result.winner][::every]
    counts, first_moves = Counter[str](), Counter[str]()
    for record in drawn:
        moves = review(GameState(record.start), record.moves, engine.analyse, reasons=False).moves
        counts.update(move.judgement for move in moves if move.judgement is not Judgement.FORCED)
        first_moves.update(move.judgement.value for move in moves[:1])
    click.echo(f"{len(drawn)} games, {counts.total():,} chosen moves: {shares(counts, counts.total())}")
    click.echo(f"Mistakes and blunders: {sum(map(counts.__getitem__, GRAVE))}. First moves: {dict(first_moves)}")


def gain_within(position: Position, move: Move, plies: int) -> int:
    """The pieces that a move wins if both sides play for pieces alone, over `plies` and the captures after them."""
    reached = after(position, move)
    if plies == 1:
        return immediate_gain(position, move)
    return len(move.captures) - max(
        (gain_within(reached, reply, plies - 1) for reply in legal_moves(reached)), default=0
    )


@main.command()
@click.option("--games", default=150)
@click.pass_obj
def learners(engine: Engine, games: int) -> None:
    """Judges the moves of the lowest levels that lose two pieces more than the best move, by a plain count."""
    wrong = 0
    counts = {"at once": Counter[str](), "at once or to a shot": Counter[str]()}
    for state, owed, move in turns(islice(games_between(engine, list(Level)[:3], 2), games)):
        position, moves = state.position, state.legal_moves
        gains = [{each: gain_within(position, each, plies) for each in moves} for plies in (1, 2)]
        if any(max(gain.values()) - gain[move] >= 2 for gain in gains):
            verdict = verdict_on(Assessment(state, engine.analyse), move)
            documents = list(map(reason_document, verdict.reasons(owed)))
            wrong += len(list(complaints(position, write_move(move), documents, not verdict.judgement.is_fault)))
            for tally, gain in zip(counts.values(), gains, strict=True):
                if gain[verdict.best.move] - gain[move] >= 2:
                    tally[verdict.judgement] += 1
    for name, tally in counts.items():
        click.echo(f"{tally.total()} moves lose two more {name}: {shares(tally, tally.total())}")
    click.echo(f"{wrong} complaints about their reasons.")


@main.command()
@click.option("--hints", default=300, help="From games between mixed levels.")
@click.option("--repeats", default=20, help="Each hint is worded so many times, since once is too quick to time.")
@click.pass_obj
def languages(engine: Engine, hints: int, repeats: int) -> None:
    """Compares the processor time of a default hint in each language with that of the same hint in English."""
    in_words(Message("picture-title"))  # so that no other language pays for importing Fluent
    first_use, wording, searching = dict[str, float](), dict.fromkeys(LANGUAGES, 0.0), 0.0
    for language in LANGUAGES:
        started = process_time()
        in_words(Message("picture-title"), language=language)
        first_use[language] = process_time() - started
    for state, owed, _ in islice(turns(games_between(engine, list(Level)[:-1], 4)), 0, 3 * hints, 3):
        started = process_time()
        hint = best_move(Assessment(state, engine.analyse), owed)
        searching += process_time() - started
        for language in LANGUAGES:
            started = process_time()
            for _repeat in range(repeats):
                hint_document(hint, Notation.USUAL, language)
            wording[language] += (process_time() - started) / repeats
    english = searching + wording.pop(DEFAULT_LANGUAGE)
    click.echo(f"{hints:,} default hints take {1000 * english / hints:.1f} ms each in English.")
    for language, seconds in wording.items():
        click.echo(
            f"{language}: {(searching + seconds) / english:.4f} of that. A hint's document takes "
            f"{1000 * seconds / hints:.2f} ms, and reading the catalogue {1000 * first_use[language]:.0f} ms, once."
        )


if __name__ == "__main__":
    main()
