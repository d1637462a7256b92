"""Builds the Flask app."""

from flask import Flask

from service import logs
from service.api import errors, gate
from service.api.routes import blueprints
from service.play.services import Services
from service.settings import read_settings, warn_of_misspellings


def create_app(services: Services | None = None) -> Flask:
    """With no argument, the whole service as the environment sets it up, its sweeper running."""
    if services is None:
        settings = read_settings()
        logs.configure(settings.log_level)
        warn_of_misspellings()
        services = Services(settings)
        services.sweeper.start()
    app = Flask(__name__, static_folder=None)
    app.extensions["checkers"] = services
    app.url_map.strict_slashes = False
    errors.install(app)
    gate.install(app, services.settings)
    for blueprint in blueprints():
        app.register_blueprint(blueprint)
    return app
