"""Plays one game between two engines, one thinking at a time."""

import time
from collections.abc import Callable, Sequence

from benchmarks.duel.protocol import EngineFault, Player
from benchmarks.duel.record import Effort, Game
from service.notation.fen import write_fen
from service.notation.moves import read_move, read_path, write_move
from service.rules import ENGLISH, Color, GameState, Move, Position, Variant, starting_position
from service.rules.errors import IncompleteCapture, MoveRefusal


def play_game(
    number: int,
    ballots: Sequence[Sequence[Move]],
    players: Sequence[Player],
    is_drawn: Callable[[Position], bool] | None = None,
    variant: Variant = ENGLISH,
) -> Game:
    """Games 2n and 2n + 1 share a ballot, and the first player is Red in the even one."""
    colors = (Color.WHITE, Color.RED) if number % 2 else (Color.RED, Color.WHITE)
    game = Game(number, colors[0], [Effort(player.command, player.time_ms) for player in players])
    ballot = list(ballots[number // 2 % len(ballots)])
    state = GameState(starting_position(variant=variant))
    seat = 0
    try:
        for seat in (0, 1):
            players[seat].new_game()
        while not (result := state.result):
            if is_drawn and is_drawn(state.position):
                game.score, game.reason = 0.5, "tables"
                return game
            if ballot:
                move = ballot.pop(0)
            elif len(state.available_moves) == 1:
                move = state.available_moves[0]
            else:
                seat = colors.index(state.position.turn)
                move = _timed_move(players[seat], game.engines[seat], state)
            game.moves.append(write_move(move))
            state = state.play(move)
    except EngineFault as fault:
        players[seat].close()
        game.reason, game.engines[seat].fault = "fault", str(fault)
        return game
    game.score, game.reason = 0.5 if result.winner is None else float(result.winner is colors[0]), result.reason
    return game


def _timed_move(player: Player, effort: Effort, state: GameState) -> Move:
    started = time.perf_counter()
    answer = player.think(state)
    spent_ms = 1000 * (time.perf_counter() - started)
    effort.moves += 1
    effort.total_ms += spent_ms
    effort.longest_ms = max(effort.longest_ms, spent_ms)
    try:
        return read_move(state, answer)
    except MoveRefusal as refusal:
        if isinstance(refusal, IncompleteCapture):
            path = read_path(answer)
            if longer := [move for move in state.available_moves if move.path[: len(path)] == path]:
                effort.completed += 1
                return max(longer, key=lambda move: len(move.captures))
        raise EngineFault(f"played {answer!r} in {write_fen(state.position)}: {refusal}") from None
