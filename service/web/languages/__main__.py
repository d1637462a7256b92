"""Brings each catalogue up to date with the English in the JavaScript. Name a language to start its catalogue."""

import sys

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from service.web.catalogues import FOLDER, web_languages
from service.web.languages import english_messages

for language in {*web_languages()[1:], *sys.argv[1:]}:
    path, catalogue = FOLDER / f"{language}.po", Catalog(language, header_comment="", project="Checkers", fuzzy=False)
    if path.exists():
        with path.open("rb") as old:
            catalogue = read_po(old)
    catalogue.update(english_messages(), update_creation_date=False)
    with path.open("wb") as new:
        write_po(new, catalogue, width=120, no_location=True, ignore_obsolete=True)
