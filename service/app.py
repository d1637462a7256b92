"""Builds the Flask app."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Request
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter

from service import logs, metrics
from service.api import errors, middleware
from service.api.routes import docs, web
from service.api.spec import Api
from service.play.runtime.services import Services
from service.settings import read_settings, warn_of_unknown_variables


class _NoSessions(SessionInterface):
    """No cookie is ever used, and Flask would make a new empty session for every request."""

    _empty = NullSession()

    def open_session(self, *_: object) -> NullSession:
        return self._empty


class _App(Flask):
    session_interface = _NoSessions()

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """No route depends on the host, and checking it takes longer than routing. Only a redirect of `//` needs it."""
        if request is None or "//" in request.path:
            return super().create_url_adapter(request)
        return MapAdapter(self.url_map, "", request.root_path, "", request.scheme, request.path, request.method)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is a coroutine, and Flask would inspect every view and hook at every request."""
        return func


def create_app(services: Services | None = None) -> Flask:
    """With no argument, the whole service as the environment sets it up, its sweeper running."""
    if services is None:
        settings = read_settings()
        logs.configure(settings.log_level)
        warn_of_unknown_variables()
        metrics.open_files()
        services = Services(settings)
        app = create_app(services)
        _ = app.extensions["api"].text  # now, or the first request for the spec would hold up the worker
        services.start()
        return app
    app = _App(__name__, static_folder=None)
    app.extensions["checkers"] = services
    app.url_map.strict_slashes = False
    app.extensions["api"] = Api(app)
    app.register_blueprint(docs.blp)
    app.register_blueprint(web.blp)
    errors.install(app)  # after the Api, whose own handler this replaces
    middleware.install(app, services)
    return app
