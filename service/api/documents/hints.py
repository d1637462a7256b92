"""Hints."""

from service.api.documents import Document
from service.api.documents.positions import move_document
from service.engine.analysis import Line
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.play.hints import Hint


def hint_document(hint: Hint) -> Document:
    analysis = hint.analysis
    return {
        "fen": write_fen(hint.state.position),
        **_line(analysis.best),
        "outcome": analysis.best.outcome,
        "source": analysis.source,
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "alternatives": list(map(_line, analysis.lines[1:])),
        "reasons": [{"code": reason.code, "text": reason.text} for reason in hint.reasons],
    }


def _line(line: Line) -> Document:
    return {"move": move_document(line.move), "score": line.score, "line": list(map(write_move, line.moves))}
