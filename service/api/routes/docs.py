"""/openapi.json, and /docs, which shows it with assets that are served from here."""

from importlib.resources import files

from flask import Blueprint, Response, current_app, render_template, request

from service.api.context import services
from service.api.keys import own_key
from service.api.responses import cacheable

blp = Blueprint(
    "docs",
    __name__,
    static_folder=str(files("flask_swagger_ui") / "dist"),
    static_url_path="/docs",
    template_folder=str(files("service.web")),
)


@blp.get("/docs")
@blp.get("/docs/")
def get_docs() -> str:
    """Its links are relative, so that it works under any path prefix."""
    root = "../" if request.path.endswith("/") else "./"
    return render_template("docs.html", root=root, key=own_key(services().settings, request.host))


@blp.get("/openapi.json")
def get_spec() -> Response:
    return cacheable(current_app.extensions["api"].text.encode())
