"""Commands for the database as a whole."""

from pathlib import Path

import click

from service.commands.errors import explained
from service.quotas import MEGABYTE
from service.settings import read_settings
from service.store import Database, Store, back_up


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to a new FILE. The service can keep running."""
    with explained():
        back_up(read_settings().database, file)
    click.echo(f"The backup is in {file}.")


@click.command()
def storage() -> None:
    """Show how much is stored. The service can keep running."""
    with explained():
        store = Store(Database(read_settings().database))
        click.echo(f"{store.database.size() / MEGABYTE:12,.1f}  MB in the database")
        for name, count in store.usage.counts().items():
            click.echo(f"{count:12,}  {name}")
