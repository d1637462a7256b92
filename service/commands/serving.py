"""Commands that serve, and that build the endgame tables."""

import click
from tqdm import tqdm

from service import logs
from service.commands.errors import explained
from service.play.runtime.services import open_storage
from service.server.application import Server
from service.settings import read_settings
from service.tablebase import MAX_PIECES, STANDARD_PIECES, build_every_table
from service.tablebase.background import start_building


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), envvar="PORT")
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1), envvar="WEB_CONCURRENCY")
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database and serve. Missing endgame tables are built, the larger ones in the background."""
    with explained():
        settings = read_settings()
        logs.configure(settings.log_level)
        database, tables = open_storage(settings)  # here, where it may take any time, and a failure can be explained
        database.close()
    if not tables.has_every_table(settings.table_pieces):
        _builder = start_building(settings.data_dir, settings.table_pieces, settings.log_level)  # held while serving
    address = f"[{host}]" if ":" in host and not host.startswith("[") else host
    Server(bind=f"{address}:{port}", workers=workers).run()


@click.group()
def tables() -> None:
    """Endgame tables."""


@tables.command()
@click.option("--pieces", default=5, show_default=True, type=click.IntRange(STANDARD_PIECES, MAX_PIECES))
@click.option("--jobs", type=click.IntRange(1), help="Threads, which take up to 450 MB each. [default: every core]")
def build(pieces: int, jobs: int | None) -> None:
    """Build the tables into CHECKERS_DATA_DIR, or check and mend them. It can be stopped and resumed.

    A running service takes them up by itself.
    """
    with explained(), tqdm(desc=f"{pieces}-piece tables", unit="", unit_scale=True, disable=None) as bar:
        data_dir = read_settings().data_dir

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        build_every_table(data_dir, pieces, progress, jobs)
    click.echo(f"The {pieces}-piece tables are in {data_dir}.")
