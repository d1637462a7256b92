"""Commands for the database as a whole."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click
from pydantic import ValidationError
from tqdm import tqdm

from service.commands.errors import explained
from service.quotas import MEGABYTE
from service.settings import Settings, read_settings
from service.store import Database, Store, back_up, copy_database
from service.store.migrate import own_revision


@contextmanager
def existing_database(settings: Settings) -> Iterator[Database]:
    """For a command that has no business making a database."""
    with closing(Database(settings.database, may_migrate=settings.migrate)) as database:
        if database.is_sqlite and not Path(path := database.url.database or "").is_file():
            raise click.ClickException(f"There is no database at {path}: check DATABASE_URL and CHECKERS_DATA_DIR.")
        database.migrate()
        yield database


@click.command()
def migrate() -> None:
    """Bring the database up to this release's schema, and exit. Nodes of the release before can keep running."""
    with explained():
        settings = read_settings()
        if not settings.database_url:
            settings.data_dir.mkdir(parents=True, exist_ok=True)
        with closing(Database(settings.database)) as database:
            database.migrate()
    click.echo(f"The database is ready for this release, whose schema is {own_revision()}.")


@click.command()
@click.argument("url")
def copy(url: str) -> None:
    """Copy the whole database into the empty one at URL, and check what arrived. Stop every node first."""
    with explained("DATABASE_URL and the target's URL"), tqdm(unit=" rows", unit_scale=True, disable=None) as bar:
        source = read_settings().database
        try:
            target = Settings.model_validate({"DATABASE_URL": url}).database
        except ValidationError as error:
            raise click.BadParameter(error.errors()[0]["msg"].removeprefix("Value error, "), param_hint="URL") from None

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        counts = copy_database(Database(source), Database(target), progress)
    click.echo(
        f"Copied and checked: {', '.join(f'{counts[name]:,} {name}' for name in ('matches', 'games', 'players'))}."
    )
    click.echo("Set DATABASE_URL to the new database before you start any node.")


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
        settings = read_settings()
        store = Store(Database(settings.database, may_migrate=settings.migrate))
        click.echo(f"{store.database.size() / MEGABYTE:12,.1f}  MB in the database")
        for name, count in store.usage.counts().items():
            click.echo(f"{count:12,}  {name}")
