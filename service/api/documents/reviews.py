"""Reviews."""

from service.api.documents import Document
from service.coach.review import Review, ReviewedMove, Summary
from service.notation.moves import write_move
from service.rules import Color


def review_document(review: Review) -> Document:
    summary = {color.value: _summary(review.summary(color)) for color in Color}
    return {"moves": [_move(move) for move in review.moves], "summary": summary}


def _move(move: ReviewedMove) -> Document:
    return {
        "ply": move.ply,
        "color": move.color,
        "notation": write_move(move.move),
        "best": write_move(move.best),
        "score": move.score,
        "loss": move.loss,
        "judgement": move.judgement,
    }


def _summary(summary: Summary) -> Document:
    counts = {judgement.value: count for judgement, count in summary.counts.items()}
    return {"moves": summary.moves, "average_loss": summary.average_loss, **counts}
