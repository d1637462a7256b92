"""Hints."""

from service.api.documents import Document
from service.api.documents.positions import move_document
from service.coach import HintReason
from service.coach.hint import Hint
from service.engine.analysis import Line
from service.languages import DEFAULT_LANGUAGE, in_words
from service.notation.fen import write_fen
from service.notation.squares import Notation


def hint_document(hint: Hint, notation: Notation, language: str) -> Document:
    analysis, verdict, notation = hint.analysis, hint.verdict, notation.of(hint.state.position.variant)
    return {
        "fen": write_fen(hint.state.position),
        **_line(analysis.best, notation),
        "source": analysis.source,
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "alternatives": [_line(line, notation) for line in analysis.lines[1:]],
        "reasons": [reason_document(reason, notation, language) for reason in hint.reasons],
        "judgement": verdict and verdict.judgement,
        "loss": verdict and verdict.loss,
        "best": verdict and _line(verdict.best, notation),
    }


def reason_document(
    reason: HintReason, notation: Notation = Notation.NUMERIC, language: str = DEFAULT_LANGUAGE
) -> Document:
    return {
        "code": reason.code,
        "text": in_words(*reason.sentences, notation=notation, language=language),
        "squares": reason.squares,
        "moves": notation.moves(reason.moves),
        "gives": reason.gives,
        "takes": reason.takes,
    }


def _line(line: Line, notation: Notation) -> Document:
    move, moves = move_document(line.move, notation), notation.moves(line.moves)
    return {"move": move, "score": line.score, "line": moves, "outcome": line.outcome}
