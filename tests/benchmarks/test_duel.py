import shlex
import sys

import pytest
from click.testing import CliRunner

from benchmarks.duel import protocol
from benchmarks.duel.__main__ import main
from benchmarks.duel.protocol import Player
from benchmarks.duel.record import Effort, Game, read_games, summary
from benchmarks.duel.referee import play_game
from service.notation.moves import replay
from service.rules import GameState, starting_position
from service.rules.variant import FLYING


def engine(answer):
    """The command of an engine that answers with this expression."""
    imports = "from benchmarks.duel.protocol import *; from service.rules.variant import FLYING"
    code = f"{imports}; speak(lambda state, _: {answer}, list)"
    return shlex.join([sys.executable, "-c", code])


FIRST_MOVE = engine("write_move(state.legal_moves[0])")
LAST_MOVE = engine("write_move(state.legal_moves[-1])")
FIRST_HOP = engine("'%d-%d' % state.legal_moves[0].path[:2]")


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)


def duel(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_each_ballot_is_played_from_both_sides_to_the_end_of_the_game(tmp_path):
    duel(tmp_path / "games", FIRST_MOVE, LAST_MOVE, "--games", 4)
    games = read_games(tmp_path / "games")
    assert [game.first_plays for game in games] == ["red", "white"] * 2
    assert games[0].moves[:3] == games[1].moves[:3] != games[2].moves[:3] == games[3].moves[:3]
    for game in games:
        winner, reason = replay(GameState(starting_position()), game.moves)[0].result
        assert (game.reason, game.score) == (reason, 0.5 if winner is None else winner == game.first_plays)


def test_a_duel_can_be_played_with_flying_kings(tmp_path):
    first, last = (command.replace("list)", "list, FLYING)") for command in (FIRST_MOVE, LAST_MOVE))
    duel(tmp_path / "games", first, last, "--games", 2, "--flying-kings")
    for game in read_games(tmp_path / "games"):
        assert replay(GameState(starting_position(variant=FLYING)), game.moves)[0].result.reason == game.reason


def test_a_match_resumes_after_its_last_whole_game_and_only_with_the_same_engines(tmp_path):
    record = tmp_path / "games"
    duel(record, FIRST_MOVE, LAST_MOVE, "--games", 2)
    record.write_text(record.read_text()[:-20])
    assert duel(record).output.startswith("1 games")
    assert "holds another match" in duel(record, LAST_MOVE, FIRST_MOVE).output
    duel(record, FIRST_MOVE, LAST_MOVE, "--games", 3)
    assert [game.number for game in read_games(record)] == [0, 1, 2]


@pytest.mark.parametrize(("answer", "fault"), [("'1-32'", "played '1-32'"), ("sys.exit()", "crashed")])
def test_a_fault_is_reported_and_scores_for_no_one(tmp_path, answer, fault):
    output = duel(tmp_path / "games", FIRST_MOVE, engine(answer), "--games", 2).output
    assert "won 0, drew 0, lost 0; 2 unscored" in output
    assert f"2 faults\n  game 0: {fault}" in output


def test_an_engine_that_never_answers_has_hung(monkeypatch):
    monkeypatch.setattr(protocol, "PATIENCE_SECONDS", 0.1)
    game = play_game(0, [()], [Player("sleep 60", 1), Player(FIRST_MOVE, 1)])
    assert (game.score, game.engines[0].fault) == (None, "hung on 'new'")


def test_a_capture_stopped_early_is_completed_and_counted(tmp_path):
    duel(tmp_path / "short", FIRST_HOP, LAST_MOVE, "--games", 20)
    games = read_games(tmp_path / "short")
    assert sum(game.engines[0].completed for game in games) > 0
    assert None not in [game.score for game in games]


def test_adjudication_ends_a_game_at_the_first_drawn_position():
    players = [Player(FIRST_MOVE, 1), Player(LAST_MOVE, 1)]
    game = play_game(0, [()], players, is_drawn=lambda position: position.piece_count < 24)
    for player in players:
        player.close()
    assert (game.score, game.reason) == (0.5, "tables")
    assert ["x" in move for move in game.moves] == [False] * (len(game.moves) - 1) + [True]


def test_the_interval_is_taken_over_whole_pairs():
    # Pairs score 0.5 and 0.75, 50 of each: the standard error is 0.125 / sqrt(99). The odd game out is in no pair.
    scores = [1, 0, 1, 0.5] * 50 + [0]
    games = [Game(number, "red", [Effort("a", 1), Effort("b", 1)], score) for number, score in enumerate(scores)]
    assert "won 100, drew 50, lost 51" in summary(games)
    assert "Score 62.5% (95% interval 60.0% to 65.0%, over 100 pairs)" in summary(games)
