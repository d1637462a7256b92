"""A game's moves with its notes, as a tree."""

from service.api.documents import Document
from service.api.documents.positions import move_document, result_document
from service.match import Game, MoveSource
from service.notation.fen import write_fen
from service.notation.pdn import GameRecord
from service.notation.pdn.annotations import Annotations
from service.notation.pdn.tree import Branch, Node, move_tree
from service.notation.squares import Notation
from service.play.matches.reading import replayed
from service.rules import GameState
from service.sharing import sliced
from service.times import timestamp


def history_document(game: Game, notation: Notation = Notation.USUAL) -> Document:
    notation, moves = notation.of(game.start.variant), (ply.move for ply in replayed(game))
    tree = move_tree(GameState(game.start), moves, game.annotations, len(game.moves), sliced)
    items = [
        _item(node, notation) | {"source": game.source_of(index), "played_at": played_at and timestamp(played_at)}
        for index, (node, played_at) in enumerate(sliced(zip(tree.nodes, game.played_at, strict=True)))
    ]
    return {"comment": tree.comment, "items": items}


def record_history(record: GameRecord) -> Document:
    """Of a game that has been read, and not stored."""
    tree = move_tree(GameState(record.start), record.moves, record.annotations, len(record.moves), sliced)
    return {"comment": tree.comment, "history": _items(tree, Notation.USUAL.of(record.start.variant))}


def _items(branch: Branch, notation: Notation) -> list[Document]:
    return [_item(node, notation) for node in sliced(branch.nodes)]


def _item(node: Node, notation: Notation) -> Document:
    position = node.state.position
    return move_document(node.move, notation) | {
        "color": position.turn.opponent,
        "source": MoveSource.PLAYER,
        "fen": write_fen(position),
        "result": result_document(node.state.result),
        "played_at": None,
        "mark": node.mark,
        "comment": node.comment,
        "variations": [_variation(branch, notation) for branch in node.variations],
    }


def _variation(branch: Branch, notation: Notation) -> Document:
    text = branch.text and Annotations(f"({branch.text})").rewritten(Notation.NUMERIC, notation).text[1:-1]
    return {"comment": branch.comment, "items": _items(branch, notation), "text": text}
