"""`checkers analyse`: hints for a file of positions, or reviews for a file of games, with no server."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from io import TextIOWrapper
from pathlib import Path
from typing import BinaryIO, NamedTuple

import click
import orjson
from tqdm import tqdm

from service.api.documents.hints import hint_document
from service.coach import Assessment, pieces_owed
from service.coach.hint import best_move
from service.coach.review import review
from service.commands.errors import explained
from service.engine import DEFAULT_EFFORT, Engine, Query, Tables
from service.languages import DEFAULT_LANGUAGE, LANGUAGES
from service.notation.fen import MAX_FEN_LENGTH, read_fen
from service.notation.pdn import MAX_BYTES, ParsedRecord, read_pdn, write_pdn
from service.notation.squares import NOTATIONS, Notation
from service.parallel import lazy_map, usable_cores
from service.play.archives.annotating import annotated
from service.rules import ENGLISH, RULE_SETS, GameState, Variant, variant_of
from service.rules.errors import GameOver, Refusal
from service.settings import read_settings

# Only a game has a tag other than FEN, or a move that does not follow a FEN's comma or side.
_GAME = re.compile(
    rb'^\W*\[(?!FEN)\w+ +"|(^|[ .])([0-9]{1,2}|[a-h][1-8])[-x:]([0-9]{1,2}|[a-h][1-8])[ x].*[0-9]', re.MULTILINE
)


class _Options(NamedTuple):
    data_dir: Path
    variant: Variant
    effort: Query
    lines: int
    notation: Notation
    language: str


class _Skipped(NamedTuple):
    line: int
    cause: str


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--variant", type=click.Choice(RULE_SETS), help="For positions, and records that name no game.")
@click.option("--flying-kings", is_flag=True, help="With English rules.")
@click.option("--nodes", type=click.IntRange(1), help="For each position, in place of the default effort.")
@click.option("--lines", type=click.IntRange(1, 32), default=1, help="How many moves to rank in each position.")
@click.option("--reasons/--no-reasons", default=True, help="For positions.")
@click.option("--notation", type=click.Choice([each.value for each in NOTATIONS]), help="[default: the rule set's own]")
@click.option("--lang", type=click.Choice(LANGUAGES), default=DEFAULT_LANGUAGE, help="Of the reasons and comments.")
@click.option("--jobs", type=click.IntRange(1), default=usable_cores, help="Processes. [default: every core]")
def analyse(
    file: BinaryIO,
    variant: str | None,
    flying_kings: bool,
    nodes: int | None,
    lines: int,
    reasons: bool,
    notation: str | None,
    lang: str,
    jobs: int,
) -> None:
    """Give a JSON line with a hint for each FEN of FILE, or reviewed PDN for its games. FILE may be - for a pipe.

    What cannot be read is named and skipped, and the exit status is then 1.
    """
    effort = Query(nodes=nodes, lines=lines, rivals=reasons) if nodes else replace(DEFAULT_EFFORT, rivals=reasons)
    rules = variant_of(variant or ENGLISH.name, flying_kings)
    with explained():
        options = _Options(read_settings().data_dir, rules, effort, lines, Notation(notation or Notation.USUAL), lang)
        Tables.open(options.data_dir)
    if file.name.lower().endswith(".pdn") or _GAME.search(file.peek()):  # type: ignore[attr-defined]
        try:
            records = read_pdn(file.read(MAX_BYTES + 1), variant=rules if variant or flying_kings else None)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None
        answers, total, unit = lazy_map(partial(_reviewed, options), records, jobs), None, " games"
    else:
        text = TextIOWrapper(file, "utf-8-sig", "replace")
        total, unit = _count(text), " positions"
        answers = lazy_map(partial(_hinted, options), _numbered(text), jobs)
    skipped = 0
    for answer in tqdm(answers, total=total, unit=unit, disable=None):
        with tqdm.external_write_mode():
            if isinstance(answer, _Skipped):
                skipped += 1
                click.echo(f"Line {answer.line:,} is skipped: {answer.cause}", err=True)
            else:
                click.echo(answer)
    if skipped:
        raise click.ClickException(f"Skipped: {skipped:,}.")


def _numbered(text: TextIOWrapper) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. Of one that is too long for a FEN, only enough is kept to refuse it."""
    pieces: Iterable[str] = iter(partial(text.readline, 2 * MAX_FEN_LENGTH), "")
    number, at_start = 0, True
    for piece in pieces:
        number += at_start
        if at_start and piece.strip():
            yield number, piece.strip()
        at_start = piece.endswith("\n")


def _count(text: TextIOWrapper) -> int | None:
    if not text.seekable():
        return None
    count = sum(1 for _ in _numbered(text))
    text.seek(0)
    return count


@cache
def _engine(data_dir: Path) -> Engine:
    return Engine(Tables(data_dir))


def _hinted(options: _Options, line: tuple[int, str]) -> bytes | _Skipped:
    number, fen = line
    try:
        state = GameState(read_fen(fen, options.variant, options.notation))
        if state.result:
            raise GameOver(f"The game is over ({state.result.reason}): there is no move to suggest.")
    except Refusal as refusal:
        return _Skipped(number, str(refusal))
    assessment = Assessment(state, _engine(options.data_dir).analyse, options.effort)
    hint = best_move(assessment, pieces_owed(state, ()), options.lines)
    return orjson.dumps(hint_document(hint, options.notation, options.language))


def _reviewed(options: _Options, record: ParsedRecord) -> bytes | _Skipped:
    if record.fault:
        return _Skipped(record.fault.line, record.fault.detail)
    game = record.game
    assert game
    try:
        verdicts = review(GameState(game.start), game.moves, _engine(options.data_dir).analyse, result=game.result)
    except Refusal as refusal:
        return _Skipped(record.line, str(refusal))
    return write_pdn(
        [annotated(game, verdicts, options.notation, options.language)], notation=options.notation
    ).encode()
