"""Builds the Flask app."""

from collections.abc import Callable
from typing import Any

from flask import Flask

from service import logs
from service.api import errors, gate
from service.api.routes import blueprints
from service.play.services import Services
from service.settings import read_settings, warn_of_misspellings


class _App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is a coroutine, and Flask would inspect every view and hook at every request."""
        return func


def create_app(services: Services | None = None) -> Flask:
    """With no argument, the whole service as the environment sets it up, its sweeper running."""
    if services is None:
        settings = read_settings()
        logs.configure(settings.log_level)
        warn_of_misspellings()
        services = Services(settings)
        services.start()
    app = _App(__name__, static_folder=None)
    app.extensions["checkers"] = services
    app.url_map.strict_slashes = False
    errors.install(app)
    gate.install(app, services.settings)
    for blueprint in blueprints():
        app.register_blueprint(blueprint)
    return app
