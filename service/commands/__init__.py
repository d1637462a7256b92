"""What the `checkers` command can do."""

import click

from service.commands import analysing, data, keys, moderating, serving


@click.group(
    commands=[
        *(serving.serve, serving.tables, analysing.analyse, keys.key),
        *(data.migrate, data.copy, data.backup, data.storage, moderating.players, moderating.matches),
    ]
)
@click.version_option(package_name="checkers-service")
def main() -> None:
    """A REST service for draughts. DATABASE_URL and the CHECKERS_* variables configure it."""
