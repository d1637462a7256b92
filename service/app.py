"""Builds the Flask app."""

from flask import Flask

from service.api import cors, errors
from service.api.routes import blueprints
from service.play.services import Services
from service.settings import read_settings


def create_app(services: Services | None = None) -> Flask:
    """With no argument, the whole service as the environment sets it up, its sweeper running."""
    if services is None:
        services = Services(read_settings())
        services.sweeper.start()
    app = Flask(__name__, static_folder=None)
    app.extensions["checkers"] = services
    app.url_map.strict_slashes = False
    errors.install(app)
    cors.install(app, services.settings.cors_origins)
    for blueprint in blueprints():
        app.register_blueprint(blueprint)
    return app
