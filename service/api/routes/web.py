"""/ and /widget.js: the page, the widget, and the files that the page loads."""

from flask import Blueprint, Response, abort, request

from service.api.context import services
from service.api.keys import own_key
from service.web import assets
from service.web.catalogues import web_languages

blp = Blueprint("web", __name__)

_PAGE_ASSETS = {
    "page.js": ("text/javascript", "dist/page.js"),
    "page.css": ("text/css", "dist/page.css"),
    "icon.svg": ("image/svg+xml", "page/icon.svg"),
}


@blp.get("/")
def get_page() -> Response:
    response = _serve("text/html", assets.page(own_key(services().settings, request.host)))
    # The page keeps the player's token, so no script but its own may run there.
    response.headers["Content-Security-Policy"] = "default-src 'self'; base-uri 'none'; object-src 'none'"
    return response


@blp.get("/widget.js")
def get_widget() -> Response:
    return _serve("text/javascript", assets.load("dist/widget.js"))


@blp.get("/assets/<name>")
def get_asset(name: str) -> Response:
    if name not in _PAGE_ASSETS:
        abort(404)
    mimetype, path = _PAGE_ASSETS[name]
    return _serve(mimetype, assets.load(path))


@blp.get("/assets/languages/<language>.json")
def get_catalogue(language: str) -> Response:
    if language not in web_languages()[1:]:
        abort(404)
    return _serve("application/json", assets.catalogue(language))


def _serve(mimetype: str, asset: assets.Asset) -> Response:
    gzipped = request.accept_encodings["gzip"] > 0
    response = Response(asset.gzipped if gzipped else asset.body, mimetype=mimetype)
    if gzipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    # Checked at each load, so that after an upgrade no browser pairs the new page with the old widget.
    response.cache_control.no_cache = True
    response.set_etag(asset.etag, weak=True)
    response.make_conditional(request)
    return response
