"""Gathers what a picture shows: a stored game's players and result, and the hint."""

from dataclasses import replace

from service.diagram import Scene
from service.languages import Message, in_words
from service.match import Seat
from service.play.advice.hints import HintRequest, hint
from service.play.caller import Caller
from service.play.matches.reading import at_ply, is_problem, latest_moves, read_game, read_game_for_advice
from service.play.runtime.services import Services
from service.rules import Color


def game_scene(services: Services, game_id: str, ply: int | None, language: str, for_advice: bool) -> Scene:
    match, game = (read_game_for_advice if for_advice else read_game)(services, game_id)
    game = at_ply(game, ply)
    names = {color: _name(seat, language) for color in Color if (seat := match.seat(color))}
    result = None if for_advice and is_problem(game) else game.result
    earlier = latest_moves(game) if for_advice else [game.last_move] if game.last_move else []
    return Scene(game.state, earlier=tuple(earlier), names=names, declared_result=result, language=language)


def _name(seat: Seat, language: str) -> str | None:
    if seat.name or not seat.computer:
        return seat.name
    return in_words(Message("picture-computer", {"level": seat.computer}), language=language)


def with_hint(services: Services, caller: Caller, scene: Scene) -> Scene:
    """Where there is no move to suggest the picture goes without, since an <img> cannot show a refusal."""
    if scene.result or (scene.square and not scene.choices):
        return scene
    found = hint(
        services, caller, scene.state, HintRequest(square=str(scene.square) if scene.square else None), scene.earlier
    )
    return replace(
        scene,
        hint=found.analysis.best.move,
        hint_reasons=tuple(sentence for reason in found.reasons for sentence in reason.sentences),
        lit=frozenset(square for reason in found.reasons for square in reason.squares),
    )
