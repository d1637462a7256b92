"""A review as PDN's marks, comments and variations."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from service.coach import Judgement, ReasonCode
from service.coach.review import Review, ReviewedMove
from service.languages import Message, in_words
from service.notation.pdn import GameRecord
from service.notation.pdn.annotations import Annotations, Notes, comment
from service.notation.pdn.writer import write_variation
from service.notation.squares import Notation
from service.rules import Color, Move

_LONGEST_VARIATION = 10  # plies
_MARKS = {Judgement.INACCURACY: "?!", Judgement.MISTAKE: "?", Judgement.BLUNDER: "??"}
_WELL_FOUND = frozenset({ReasonCode.SHOT, ReasonCode.SACRIFICE})


def annotated(record: GameRecord, review: Review, notation: Notation, language: str) -> GameRecord:
    notes = review_annotations(review, notation.of(record.start.variant), language)
    return record._replace(annotations=record.annotations.followed_by(notes))


def review_annotations(review: Review, notation: Notation, language: str) -> Annotations:
    """Faults, the turning point and well-found moves get a note. `notation` is for the words, not the variations."""
    by_ply: dict[int, Notes] = {}
    words = partial(in_words, notation=notation, language=language)
    played = [reviewed.move for reviewed in review.moves]
    for reviewed in review.moves:
        for item in _items(reviewed, played[reviewed.ply :], reviewed.ply == review.turning_point, words):
            by_ply.setdefault(reviewed.ply, Notes()).add(item)
    if review.moves:
        summary = words(*(_summary(review, color) for color in Color))
        by_ply.setdefault(len(played), Notes()).add(comment(summary))
    return Annotations.of(by_ply)


def _items(reviewed: ReviewedMove, sequel: Sequence[Move], turns: bool, words: Callable[..., str]) -> Iterator[str]:
    judgement = reviewed.judgement
    if judgement in _MARKS or turns:
        heading = [Message("review-turning-point")] if turns else []
        if judgement in _MARKS:
            yield _MARKS[judgement]
            heading.insert(0, Message("review-fault", {"judgement": judgement}))
        reasons = [sentence for reason in reviewed.reasons for sentence in reason.sentences]
        yield comment(words(*heading, *reasons))
        yield write_variation(reviewed.ply, reviewed.best_line[:_LONGEST_VARIATION])
        punishment = reviewed.line[: _LONGEST_VARIATION - 1]
        if judgement in (Judgement.MISTAKE, Judgement.BLUNDER) and punishment and punishment[0] not in sequel[:1]:
            yield write_variation(reviewed.ply, (reviewed.move, *punishment))  # the game does not show it
    elif judgement is Judgement.BEST and reviewed.reasons and reviewed.reasons[0].code in _WELL_FOUND:
        yield "!"
        yield comment(words(*reviewed.reasons[0].sentences))


def _summary(review: Review, color: Color) -> Message:
    counts, rule_set = review.summary(color).counts, review.moves[0].state.position.variant.rule_set
    faults = {fault.value: counts[fault] for fault in _MARKS}
    return Message("review-summary", {"us": color, "variant": rule_set, **faults})
