"""/openapi.json, and /docs, which shows it with assets that are served from here."""

from flask import Blueprint, Response, current_app
from flask_swagger_ui import get_swaggerui_blueprint

from service.api.responses import cacheable

blp = Blueprint("docs", __name__)
# Left on, the validator badge would send the spec's address to a third party.
_viewer = get_swaggerui_blueprint("/docs", "/openapi.json", {"app_name": "Checkers API", "validatorUrl": None})
_viewer.add_url_rule("", "page", lambda: current_app.view_functions["docs.swagger_ui.show"]())
blp.register_blueprint(_viewer)


@blp.get("/openapi.json")
def get_spec() -> Response:
    return cacheable(current_app.extensions["api"].text.encode())
