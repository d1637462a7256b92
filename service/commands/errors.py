"""What an operator can put right is a message, not a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from service.settings import BadSettings
from service.store import BackupFailed, DatabaseUnavailable, NewerDatabase


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (BackupFailed, BadSettings, NewerDatabase) as error:
        raise click.ClickException(str(error)) from None
    except DatabaseUnavailable as error:
        raise click.ClickException(f"The database cannot be opened ({error.cause}): check DATABASE_URL.") from None
    except OSError as error:
        raise click.ClickException(f"{error}: check CHECKERS_DATA_DIR.") from None
