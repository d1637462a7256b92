"""Gunicorn reads this by itself in a checkout. The settings are in the package, where `checkers serve` finds them."""

from service.server.config import *  # noqa: F403
