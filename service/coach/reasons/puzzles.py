"""What a coach says to someone who is solving a puzzle. Until it is solved, no sentence gives its moves away."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED, MAN
from service.coach.reasons import material
from service.coach.reasons.bad_moves import loss_told
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, number, pieces, prize, say, standing
from service.puzzles import Puzzle
from service.puzzles import PuzzleTheme as Theme
from service.rules import GameState, Outcome

# What the last move does, the most telling first.
_IDEAS = {
    Theme.BREECHES: (Code.WINS_PIECE, "completes the breeches: with a king between two pieces, only one can get away"),
    Theme.FORK: (Code.WINS_PIECE, "completes the fork: with two pieces attacked at once, only one can get away"),
    Theme.SACRIFICE: (Code.SACRIFICE, "shows the point of the sacrifice"),
    Theme.SHOT: (Code.SHOT, "completes the shot"),
    Theme.TRAP: (Code.WINS_PIECE, "springs the trap: the attack could not be met"),
    Theme.ZUGZWANG: (Code.WINS_PIECE, "takes what had to be given: the defender was in zugzwang, with no safe move"),
}
_COMBINATION = Code.WINS_PIECE, "completes the combination"


def encourage(state: GameState, choice: Variation, goal: Outcome) -> tuple[HintReason, ...]:
    """For a right move that is not the last."""
    if len(state.legal_moves) == 1:
        return (material.forced(choice.move),)
    template = f"$move is the only move that {'wins' if goal is Outcome.WIN else 'holds the draw'}."
    return (say(Code.ONLY_GOOD_MOVE, template, lit=[choice.origin], move=choice.move),)


def conclude(state: GameState, choice: Variation, puzzle: Puzzle) -> tuple[HintReason, ...]:
    """For the last move: what the whole solution has done, and how the game stands."""
    move, solver = choice.move, state.position.turn
    count = standing(solver.title(), choice.after.lead(solver))
    if puzzle.goal is Outcome.WIN:
        outlook = say(Code.WINS, f"After $move {count}, with a won game.", move=move)
    else:
        outlook = say(Code.HOLDS_DRAW, f"After $move {count}, and the draw is saved.", move=move)
    outlook = material.game_over(state, move) or outlook
    whole = Exchange.of(puzzle.moves)
    if not move.captures:
        return (outlook,)
    code, idea = next((_IDEAS[theme] for theme in _IDEAS if theme in puzzle.themes), _COMBINATION)
    done = f"given up {pieces(whole.given)} and taken {number(whole.taken)}" if whole.given else f"won {prize(whole)}"
    told = Exchange((move,), whole.taken, whole.given)
    return say(code, f"$move {idea}. {solver.title()} has {done}.", told, move=move), outlook


def refute(decision: Decision, goal: Outcome) -> tuple[HintReason, ...]:
    """For a wrong try, whose line goes on with the refutation."""
    choice = decision.choice
    reply = choice.line.moves[1]
    loss = loss_told(decision, _loss_in(choice))
    if goal is Outcome.DRAW:
        code, template = Code.LOSES_GAME, f"$move does not hold: {decision.them} answers $reply, with a won game."
    else:
        sequel = "has the better game" if choice.score <= -MAN // 2 else "holds the game"
        sequel = "should now win" if choice.score <= -DECIDED else sequel
        code, template = Code.MISSES_WIN, f"$move lets the win slip: {decision.them} answers $reply, and {sequel}."
    verdict = say(code, template, lit=[reply.path[0]], move=decision.move, reply=reply)
    return (verdict, loss) if loss else (verdict,)


def told_line(choice: Variation) -> Exchange:
    """As much of a wrong try's line as shows what is wrong with it."""
    return _loss_in(choice) or choice.opening(2)


def _loss_in(choice: Variation) -> Exchange | None:
    """A piece that falls late in a line is told only where the score bears it out."""
    return choice.losing(0, NEAR_PLIES if choice.score <= -MAN // 2 else 0)
