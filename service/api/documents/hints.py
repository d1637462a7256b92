"""Hints."""

from service.api.documents import Document
from service.api.documents.positions import move_document
from service.coach import HintReason
from service.engine.analysis import Line
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.play.hints import Hint


def hint_document(hint: Hint) -> Document:
    analysis, verdict = hint.analysis, hint.verdict
    return {
        "fen": write_fen(hint.state.position),
        **_line(analysis.best),
        "source": analysis.source,
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "alternatives": list(map(_line, analysis.lines[1:])),
        "reasons": list(map(reason_document, hint.reasons)),
        "judgement": verdict and verdict.judgement,
        "loss": verdict and verdict.loss,
        "best": verdict and _line(verdict.best),
    }


def reason_document(reason: HintReason) -> Document:
    return {
        "code": reason.code,
        "text": reason.text(),
        "squares": reason.squares,
        "moves": list(map(write_move, reason.moves)),
        "gives": reason.gives,
        "takes": reason.takes,
    }


def _line(line: Line) -> Document:
    moves = list(map(write_move, line.moves))
    return {"move": move_document(line.move), "score": line.score, "line": moves, "outcome": line.outcome}
