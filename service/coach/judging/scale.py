"""How much worse one move is than another, weighed as a coach would: by winning chances, and by pieces."""

from enum import StrEnum

from service.coach.facts.exchange import Lookahead
from service.coach.facts.variation import Variation
from service.engine.analysis import PROVEN, Outcome, expected_result

# Beyond this a score says only who wins, so a proven result counts as this much and no more.
SCORE_CAP = 400
MAN = 100
# From this score on a game is as good as decided, and the score no longer follows the pieces closely.
DECIDED = 150
_COUNT_PLIES = 4


class Judgement(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    FORCED = "forced"

    @property
    def is_fault(self) -> bool:
        return self in _FAULTS


_FAULTS = (Judgement.INACCURACY, Judgement.MISTAKE, Judgement.BLUNDER)


def severity(judgement: Judgement) -> int:
    return (Judgement.BEST, Judgement.GOOD, *_FAULTS).index(judgement)


def capped(score: int) -> int:
    return max(-SCORE_CAP, min(SCORE_CAP, score))


def margin_of_equality(score: int) -> int:
    """Scores this close are the same for any practical purpose. The larger a score, the rougher it is."""
    return max(8, abs(capped(score)) // 12)


def chances_dropped(better: int, worse: int) -> float:
    """In points, where a win is 1 and a draw a half."""
    return expected_result(better) - expected_result(worse)


def pieces_thrown(best: Variation, played: Variation) -> int:
    """How many more pieces the move loses, or fails to win, than the best one does: at once, or within a few moves."""
    # A side that is winning may give pieces to finish, and that is no gain for the loser to have missed.
    sure = (best.shot or best.exchange).gain
    kept = best.gain_by(_COUNT_PLIES) if best.score > -DECIDED else min(sure, best.gain_by(_COUNT_PLIES))
    left = played.gain_by(_COUNT_PLIES)
    now = played.exchange.gain
    # What the opponent could take counts, even where the engine expects it to choose a smaller capture.
    if (offered := Lookahead().play(played.before, played.move).gain) < now:
        now, left = offered, min(left, offered)
    return max(0, kept - left, 0 if left >= sure else best.exchange.gain - now)


def weigh(best: Variation, played: Variation) -> tuple[int, Judgement]:
    """The loss and the judgement of a move other than the engine's choice."""
    # In an open game the score has the last word, so that a sound sacrifice is no fault.
    decided = played.score >= (DECIDED if best.score > PROVEN else SCORE_CAP) or best.score <= -DECIDED
    as_quick = played.outcome is Outcome.WIN and played.score >= best.score
    thrown = pieces_thrown(best, played) if decided and not as_quick and played.score <= best.score else 0
    by_pieces = (Judgement.BEST, *_FAULTS)[min(thrown, len(_FAULTS))]
    loss = max(0, capped(best.score) - capped(played.score), MAN * thrown)
    return loss, max(judge(best.score, played.score), by_pieces, key=severity)


def judge(best: int, played: int) -> Judgement:
    """By the scores alone. A lower score for the move never gives a milder judgement."""
    loss, dropped = capped(best) - capped(played), chances_dropped(best, played)
    if best <= -DECIDED:
        loss = 0  # it matters little how soon a lost game is lost
    # A side that was only behind has few points left to drop, but it still had a game to throw away.
    sunk = loss if played <= -DECIDED < best else 0
    # An estimate cannot be compared with a proof, so a move that stays far ahead does not fall short of one.
    shortfall = 0 if best > PROVEN else loss
    if sunk >= 200 or (loss >= 90 and dropped >= 0.2):
        return Judgement.BLUNDER
    if sunk >= 120 or shortfall >= 200 or (loss >= 45 and dropped >= 0.2) or (loss >= 75 and dropped >= 0.08):
        return Judgement.MISTAKE
    if sunk >= 60 or shortfall >= 100 or (loss >= 25 and dropped >= 0.06) or (loss >= 60 and dropped >= 0.02):
        return Judgement.INACCURACY
    return Judgement.GOOD if played < best else Judgement.BEST
