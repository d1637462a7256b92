"""Puzzles, and the answers to tries."""

from service.api.documents import Document
from service.api.documents.hints import reason_document
from service.api.documents.positions import move_document, position_document
from service.languages import DEFAULT_LANGUAGE
from service.notation.squares import Notation
from service.play.advice.puzzles import Answer
from service.puzzles import Puzzle


def puzzle_document(puzzle: Puzzle, notation: Notation = Notation.USUAL) -> Document:
    start, notation = puzzle.start, notation.of(puzzle.variant)
    return {
        "id": puzzle.id,
        "fen": puzzle.fen,
        "variant": puzzle.variant.rule_set,
        "turn": start.position.turn,
        "goal": puzzle.goal,
        "themes": puzzle.themes,
        "difficulty": puzzle.difficulty,
        "solution": puzzle.solution if notation.is_numeric else notation.moves(puzzle.moves),
        "position": position_document(start, None, notation),
    }


def answer_document(answer: Answer, notation: Notation = Notation.USUAL, language: str = DEFAULT_LANGUAGE) -> Document:
    (move, *later), notation = answer.line, notation.of(answer.state.position.variant)
    return {
        "status": answer.status,
        "move": move_document(move, notation),
        "reply": move_document(later[0], notation) if later else None,
        "line": notation.moves(answer.line),
        "position": position_document(answer.state, None, notation),
        "reasons": [reason_document(reason, notation, language) for reason in answer.reasons],
    }
