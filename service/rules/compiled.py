"""Refuses to run the source of a module that only works compiled."""

from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path


def require_compiled(package: str) -> None:
    """Python silently imports the .py when its extension is missing, so check that each one is there."""
    folder = Path(import_module(package).__path__[0])
    for source in folder.glob("[!_]*.py"):
        if not any(source.with_suffix(suffix).exists() for suffix in EXTENSION_SUFFIXES):
            raise ImportError(
                f"{package}.{source.stem} is not compiled for this Python. "
                "In a checkout, run 'make setup'; elsewhere, reinstall the package with pip."
            )
