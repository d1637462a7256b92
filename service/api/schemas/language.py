"""The `lang` of a request."""

from typing import Any

from marshmallow import ValidationError, fields

from service.api.schemas.base import Input, about
from service.languages import DEFAULT_LANGUAGE, LANGUAGES, language_of


class Language(fields.String):
    """The spec gives it no `enum`, so that a generated client can send a region, or a language that is added later."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if isinstance(value, str) and (language := language_of(value)):
            return language
        raise ValidationError(f"Must be one of: {', '.join(LANGUAGES)}. A region may follow, as in pt-BR.")


class LanguageSchema(Input):
    """A route reads the value with `context.language`, since the answer's `Content-Language` needs it too."""

    lang = Language(
        allow_none=True,  # which a generated Dart client sends for a field that is left out
        metadata=about(
            f"The language of any text for a player: {', '.join(f'`{each}`' for each in LANGUAGES)}. By default it is "
            f"`{DEFAULT_LANGUAGE}`. A region, as in `pt-BR`, falls back to its language."
        ),
    )
