"""The translations of the page and the widget: a gettext catalogue for each language, in languages/."""

import gettext
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent / "languages"
_COUNTS = 200  # every later hundred has the plural forms of the second


@cache
def web_languages() -> tuple[str, ...]:
    return ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))


def for_browsers(language: str) -> dict[str, Any]:
    """In the form that shared/language.js reads. A message that is blank or fuzzy is left out, and so stays English."""
    with (FOLDER / f"{language}.po").open("rb") as file:
        catalogue = read_po(file)
    messages = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else message.string or [""]
        if english and all(forms) and not message.fuzzy:
            messages[f"{message.context}\x04{english}" if message.context else english] = message.string
    form_of = gettext.c2py(catalogue.plural_expr)
    return {"lang": language, "messages": messages, "plurals": [form_of(count) for count in range(_COUNTS)]}
