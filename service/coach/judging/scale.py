"""How much worse one move is than another, weighed as a coach would: by winning chances, and by pieces."""

from enum import StrEnum

from service.coach.facts.exchange import Lookahead
from service.coach.facts.variation import Variation
from service.engine.analysis import Outcome, expected_result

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
        return self in (Judgement.INACCURACY, Judgement.MISTAKE, Judgement.BLUNDER)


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
    loss = max(0, capped(best.score) - capped(played.score))
    decided = played.score >= DECIDED or best.score <= -DECIDED
    as_quick = played.outcome is Outcome.WIN and played.score >= best.score
    # In an open game the score has the last word, so that a sound sacrifice is no fault.
    thrown = pieces_thrown(best, played) if not as_quick and (decided or loss >= MAN // 2) else 0
    if decided:
        loss = max(loss, MAN * thrown)
    if not loss:
        return 0, Judgement.BEST if played.score >= best.score else Judgement.GOOD
    return loss, judge(loss, chances_dropped(best.score, played.score), thrown)


def judge(loss: int, dropped: float, thrown: int) -> Judgement:
    costly = loss >= 110 or (loss >= 75 and thrown > 0)
    if thrown >= 3 or (thrown >= 2 and dropped >= 0.02) or (costly and dropped >= 0.2):
        return Judgement.BLUNDER
    if thrown >= 2 or (thrown and loss >= 130) or (loss >= 45 and dropped >= 0.2) or (loss >= 75 and dropped >= 0.08):
        return Judgement.MISTAKE
    if thrown or (loss >= 25 and dropped >= 0.1) or (loss >= 60 and dropped >= 0.02):
        return Judgement.INACCURACY
    return Judgement.GOOD
