"""The catalogues, and the English that they translate."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

_SOURCES = [(f"{folder}/**.js", "javascript") for folder in ("shared", "widget", "page")]


def english_messages() -> Catalog:
    catalogue = Catalog()
    found = extract_from_dir(
        Path(__file__).parent.parent,
        _SOURCES,
        keywords={"t": None, "tn": (1, 2), "tc": ((1, "c"), 2)},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for _, _, message, comments, context in found:
        catalogue.add(message, auto_comments=comments, context=context)
    return catalogue
