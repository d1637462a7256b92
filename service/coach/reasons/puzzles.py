"""What a coach says to someone who is solving a puzzle. Until it is solved, no sentence gives its moves away."""

from service.coach.facts.exchange import Exchange
from service.coach.facts.variation import NEAR_PLIES, Variation
from service.coach.judging.decision import Decision
from service.coach.judging.scale import DECIDED, MAN
from service.coach.reasons import material
from service.coach.reasons.bad_moves import loss_told
from service.coach.reasons.codes import ReasonCode as Code
from service.coach.reasons.reason import HintReason, say, standing
from service.puzzles import Puzzle
from service.puzzles import PuzzleTheme as Theme
from service.rules import GameState, Outcome

# What the last move does, the most telling first.
_IDEAS = {
    Theme.BREECHES: (Code.WINS_PIECE, "completes-breeches"),
    Theme.FORK: (Code.WINS_PIECE, "completes-fork"),
    Theme.SACRIFICE: (Code.SACRIFICE, "completes-sacrifice"),
    Theme.SHOT: (Code.SHOT, "completes-shot"),
    Theme.TRAP: (Code.WINS_PIECE, "completes-trap"),
    Theme.ZUGZWANG: (Code.WINS_PIECE, "completes-zugzwang"),
}
_COMBINATION = Code.WINS_PIECE, "completes-combination"


def encourage(state: GameState, choice: Variation, goal: Outcome) -> tuple[HintReason, ...]:
    """For a right move that is not the last."""
    if len(state.legal_moves) == 1:
        return (material.forced(choice),)
    sentence = "only-winning-move" if goal is Outcome.WIN else "only-drawing-move"
    return (say(choice, Code.ONLY_GOOD_MOVE, sentence, lit=[choice.origin]),)


def conclude(state: GameState, choice: Variation, puzzle: Puzzle) -> tuple[HintReason, ...]:
    """For the last move: what the whole solution has done, and how the game stands."""
    code, sentence = (Code.WINS, "puzzle-won") if puzzle.goal is Outcome.WIN else (Code.HOLDS_DRAW, "puzzle-drawn")
    lead = choice.after.lead(state.position.turn)
    outlook = material.game_over(state, choice) or say(choice, code, standing(sentence, lead))
    if not choice.move.captures:
        return (outlook,)
    whole = Exchange.of(puzzle.moves)
    code, idea = next((_IDEAS[theme] for theme in _IDEAS if theme in puzzle.themes), _COMBINATION)
    return say(choice, code, idea, "puzzle-tally", told=Exchange((choice.move,), whole.taken, whole.given)), outlook


def refute(decision: Decision, goal: Outcome) -> tuple[HintReason, ...]:
    """For a wrong try, whose line goes on with the refutation."""
    choice = decision.choice
    reply = choice.line.moves[1]
    loss = loss_told(decision, _loss_in(choice))
    if goal is Outcome.DRAW:
        code, sentence = Code.LOSES_GAME, "try-does-not-hold"
    elif choice.score <= -DECIDED:
        code, sentence = Code.MISSES_WIN, "try-loses"
    else:
        code, sentence = Code.MISSES_WIN, "try-is-worse" if choice.score <= -MAN // 2 else "try-only-draws"
    verdict = say(choice, code, sentence, lit=[reply.path[0]], reply=reply)
    return (verdict, loss) if loss else (verdict,)


def told_line(choice: Variation) -> Exchange:
    """As much of a wrong try's line as shows what is wrong with it."""
    return _loss_in(choice) or choice.opening(2)


def _loss_in(choice: Variation) -> Exchange | None:
    """A piece that falls late in a line is told only where the score bears it out."""
    return choice.losing(0, NEAR_PLIES if choice.score <= -MAN // 2 else 0)
