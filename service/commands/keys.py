"""The command that makes an API key."""

import json

import click
from pydantic import ValidationError

from service.settings import ApiKey


@click.command()
@click.argument("name")
@click.option("--origin", "origins", multiple=True, metavar="URL", help="Makes a public key for this site. Repeatable.")
def key(name: str, origins: tuple[str, ...]) -> None:
    """Make an API key. Give `key` to its user, and add `entry` to the list in CHECKERS_API_KEYS."""
    try:
        made, entry = ApiKey.new(name, origins)
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("name",):
            raise click.BadParameter(
                "Use 1-40 letters, digits, dots, dashes or underscores.", param_hint="NAME"
            ) from None
        raise click.BadParameter(fault["msg"].removeprefix("Value error, "), param_hint="--origin") from None
    click.echo(json.dumps({"key": made, "entry": entry.model_dump(exclude_defaults=True)}))
