"""What an operator can put right is a message, not a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from service.rules.errors import Refusal
from service.settings import BadSettings
from service.store import BackupFailed, CopyFailed, DatabaseUnavailable, UnusableDatabase


@contextmanager
def explained(address: str = "DATABASE_URL") -> Iterator[None]:
    try:
        yield
    except (BackupFailed, BadSettings, CopyFailed, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None
    except DatabaseUnavailable as error:
        raise click.ClickException(f"The database cannot be opened ({error.cause}): check {address}.") from None
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None
    except OSError as error:
        raise click.ClickException(f"{error}: check CHECKERS_DATA_DIR.") from None
