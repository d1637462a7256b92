"""The words in a picture."""

from collections.abc import Iterator

from service.diagram.scene import Scene
from service.languages import Message, Square, in_words
from service.rules import Color, squares_in


def side(color: Color) -> str:
    return in_words(Message("picture-side", {"us": color}))


def legend(color: Color) -> str:
    """The letters that stand for a side's pieces on a text board."""
    return in_words(Message("picture-legend", {"us": color, "man": color[0], "king": color[0].upper()}))


def badge(scene: Scene, color: Color) -> str | None:
    if result := scene.result:
        label = {None: "badge-draw", color: "badge-wins"}.get(result.winner)
    elif color is scene.state.position.turn:
        label = "badge-must-capture" if scene.state.must_capture else "badge-to-move"
    else:
        label = None
    return label and in_words(Message(label))


def title(scene: Scene) -> str:
    return in_words(Message("picture-title"), _status(scene))


def description(scene: Scene) -> str:
    """The whole picture, for someone who cannot see it."""
    return in_words(*(_pieces(scene, color) for color in Color), *_notes(scene), notation=scene.notation)


def notes(scene: Scene) -> list[str]:
    """All that the marks on the board say."""
    return [in_words(note, notation=scene.notation) for note in _notes(scene)]


def _status(scene: Scene) -> Message:
    if (result := scene.result) is None:
        sentence = "status-must-capture" if scene.state.must_capture else "status-to-move"
        return Message(sentence, {"us": scene.state.position.turn})
    if result.winner is None:
        return Message(
            "status-drawn", {"reason": result.reason, "count": scene.state.position.variant.repetition_limit}
        )
    return Message("status-won", {"reason": result.reason, "us": result.winner, "them": result.winner.opponent})


def _pieces(scene: Scene, color: Color) -> Message:
    position, name = scene.state.position, scene.name(color)
    men, kings = (
        tuple(map(Square, squares_in(position.pieces(color) & kind))) for kind in (~position.kings, position.kings)
    )
    return Message(
        "pieces-of-player" if name else "pieces-of-side",
        {"us": color, "name": name, "men": men, "man_count": len(men), "kings": kings, "king_count": len(kings)},
    )


def _notes(scene: Scene) -> Iterator[Message]:
    yield _status(scene)
    if not (variant := scene.state.position.variant).is_english:
        yield Message("note-rule-set", {"variant": variant.name})
    elif variant.flying_kings:
        yield Message("note-kings-fly")
    if scene.last_move:
        yield Message("note-last-move", {"move": scene.last_move})
    if scene.square:
        moves = tuple(scene.choices)
        yield Message("note-choices", {"square": Square(scene.square), "moves": moves, "count": len(moves)})
    if scene.arrows:
        arrows = ", ".join("-".join(map(scene.notation.square, path)) for path in scene.arrows)
        yield Message("note-arrows", {"arrows": arrows})
    if scene.hint and scene.hint_reasons:
        yield Message("note-hint", {"reasons": in_words(*scene.hint_reasons, notation=scene.notation)})
    elif scene.hint:
        yield Message("note-hinted-move", {"move": scene.hint})
