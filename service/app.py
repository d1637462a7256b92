"""Builds the Flask app."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from flask.sessions import NullSession, SessionInterface

from service import logs
from service.api import errors, middleware
from service.api.routes import docs, web
from service.api.spec import Api
from service.play.services import Services
from service.settings import read_settings, warn_of_misspellings


class _NoSessions(SessionInterface):
    """No cookie is ever used, and Flask would make a new empty session for every request."""

    _empty = NullSession()

    def open_session(self, *_: object) -> NullSession:
        return self._empty


class _App(Flask):
    session_interface = _NoSessions()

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
    app.extensions["api"] = Api(app)
    app.register_blueprint(docs.blp)
    app.register_blueprint(web.blp)
    errors.install(app)  # after the Api, whose own handler this replaces
    middleware.install(app, services)
    return app
