"""The words in a picture."""

from collections.abc import Iterator

from service.diagram.scene import Scene
from service.languages import Message, Square, in_words
from service.rules import Color, squares_in


def side(scene: Scene, color: Color) -> str:
    return _words(scene, Message("picture-side", {"us": color}))


def legend(scene: Scene, color: Color) -> str:
    """The letters that stand for a side's pieces on a text board."""
    return _words(scene, Message("picture-legend", {"us": color, "man": color[0], "king": color[0].upper()}))


def badge(scene: Scene, color: Color) -> str | None:
    if result := scene.result:
        label = {None: "badge-draw", color: "badge-wins"}.get(result.winner)
    elif color is scene.state.position.turn:
        label = "badge-must-capture" if scene.state.must_capture else "badge-to-move"
    else:
        label = None
    return label and _words(scene, Message(label))


def title(scene: Scene) -> str:
    return _words(scene, Message("picture-title"), _status(scene))


def description(scene: Scene) -> str:
    """The whole picture, for someone who cannot see it."""
    return _words(scene, *(_pieces(scene, color) for color in Color), *_notes(scene))


def notes(scene: Scene) -> list[str]:
    """All that the marks on the board say."""
    return [_words(scene, note) for note in _notes(scene)]


def _words(scene: Scene, *messages: Message) -> str:
    """Every message gets the rule set, since in some languages a side's name depends on it."""
    rule_set = scene.state.position.variant.rule_set
    complete = (Message(message.id, {"variant": rule_set, **message.values}) for message in messages)
    return in_words(*complete, notation=scene.notation, language=scene.language)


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
        yield Message("note-rule-set")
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
        yield Message("note-hint", {"reasons": _words(scene, *scene.hint_reasons)})
    elif scene.hint:
        yield Message("note-hinted-move", {"move": scene.hint})
