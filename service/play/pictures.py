"""Gathers what a picture shows: a stored game's players and result, and the hint."""

from dataclasses import replace

from service.diagram import Scene
from service.play.caller import Caller
from service.play.hints import HintRequest, hint
from service.play.reading import read_game, read_game_for_advice
from service.play.services import Services
from service.rules import Color

# In nodes, so that a URL always gives the same picture.
HINT_NODES = 500_000


def game_scene(services: Services, game_id: str, for_advice: bool) -> Scene:
    match, game = (read_game_for_advice if for_advice else read_game)(services, game_id)
    names = {color: seat.label for color in Color if (seat := match.seat(color))}
    return Scene(game.state, last_move=game.last_move, names=names, declared_result=game.result)


def with_hint(services: Services, caller: Caller, scene: Scene) -> Scene:
    """Where there is no move to suggest the picture goes without, since an <img> cannot show a refusal."""
    if scene.result or (scene.square and not scene.choices):
        return scene
    _, analysis, reasons = hint(services, caller, scene.state, HintRequest(nodes=HINT_NODES, square=scene.square))
    return replace(scene, hint=analysis.best.move, hint_reason=reasons[0].text if reasons else None)
