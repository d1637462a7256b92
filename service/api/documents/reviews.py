"""Reviews."""

from service.api.documents import Document
from service.api.documents.hints import reason_document
from service.coach.review import Review, ReviewedMove, Summary
from service.notation.fen import write_fen
from service.notation.squares import Notation
from service.rules import Color


def review_document(review: Review, notation: Notation, language: str) -> Document:
    summary = {color.value: _summary(review.summary(color)) for color in Color}
    moves = (_move(move, notation.of(move.state.position.variant), language) for move in review.moves)
    return {"moves": moves, "summary": summary, "turning_point": review.turning_point}


def _move(move: ReviewedMove, notation: Notation, language: str) -> Document:
    return {
        "ply": move.ply,
        "color": move.color,
        "fen": write_fen(move.state.position),
        "source": move.source,
        "notation": notation.move(move.move),
        "best": notation.move(move.best),
        "score": move.score,
        "loss": move.loss,
        "judgement": move.judgement,
        "reasons": [reason_document(reason, notation, language) for reason in move.reasons],
        "line": notation.moves(move.line),
        "best_line": notation.moves(move.best_line),
    }


def _summary(summary: Summary) -> Document:
    counts = {judgement.value: count for judgement, count in summary.counts.items()}
    return {"moves": summary.moves, "average_loss": summary.average_loss, **counts}
