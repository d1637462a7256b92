"""Commands for players and matches."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import click

from service.api.documents.players import me_document
from service.commands.data import existing_database
from service.commands.errors import explained
from service.match import Match, player_id
from service.match.model import ERASED
from service.match.names import name_fault
from service.play.moderation import Moderation
from service.play.runtime.services import store_in, wall_clock
from service.rules import Color
from service.settings import read_settings
from service.times import timestamp

_LATEST = 20


@contextmanager
def _moderating() -> Iterator[Moderation]:
    with explained():
        settings = read_settings()
        with existing_database(settings) as database:
            yield Moderation(store_in(database, settings, wall_clock), wall_clock)


def _summary(match: Match) -> dict[str, object]:
    seats = {
        color: {
            "name": seat.name,
            "computer": seat.computer,
            "player_id": None if seat.owner == ERASED else player_id(seat.owner),
        }
        for color in Color
        if (seat := match.seat(color))
    }
    return {
        "id": match.id,
        "status": match.status,
        "created_at": timestamp(match.created_at),
        "imported": match.is_imported,
        "games": match.game.number if match.game else 0,
        "players": seats,
    }


def _show(document: object) -> None:
    click.echo(json.dumps(document, indent=2, ensure_ascii=False))


@click.group()
def players() -> None:
    """Players, by their player_id. The service can keep running."""


@players.command("show")
@click.argument("id_", metavar="ID")
def show_player(id_: str) -> None:
    """Show a player's record, the names that they have used, and their latest matches."""
    with _moderating() as moderation:
        player, names, latest = moderation.player(id_), set[str | None](), list[object]()
        for match in moderation.matches_of(player):
            colors = () if match.is_imported else match.colors_of(player.owner)
            names |= {seat.name for color in colors if (seat := match.seat(color))}
            if len(latest) < _LATEST:
                latest.append(_summary(match))
        record = me_document(player, moderation.store)
        _show(record | {"names": sorted(filter(None, names)), "latest_matches": latest})


@players.command()
@click.argument("id_", metavar="ID")
@click.argument("name")
def rename(id_: str, name: str) -> None:
    """Give a player a new NAME, in every stored game."""
    if fault := name_fault(name) if name else "It is empty.":
        raise click.BadParameter(fault, param_hint="NAME")
    with _moderating() as moderation:
        click.echo(f"Matches changed: {moderation.rename(moderation.player(id_), name):,}.")


@players.command("erase")
@click.argument("id_", metavar="ID")
def erase_player(id_: str) -> None:
    """Erase a player, as DELETE /v1/me does."""
    with _moderating() as moderation:
        moderation.erase_player(moderation.player(id_))
    click.echo("The player is erased.")


@click.group()
def matches() -> None:
    """Matches, by their id or that of a game. The service can keep running."""


@matches.command("show")
@click.argument("id_", metavar="ID")
def show_match(id_: str) -> None:
    """Show a match, with the player_id of whoever holds each seat."""
    with _moderating() as moderation:
        _show(_summary(moderation.match(id_)))


@matches.command("erase")
@click.argument("id_", metavar="ID")
def erase_match(id_: str) -> None:
    """Erase a match and its games, for both players."""
    with _moderating() as moderation:
        moderation.erase_match(moderation.match(id_))
    click.echo("The match is erased.")
