"""The match version that a client has seen, from the headers that can carry it."""

import re

from flask import request

from service.api.context import services
from service.api.errors import InvalidFields
from service.match.errors import StaleVersion
from service.play.matches.reading import locate

_VERSION = re.compile(r"[0-9]{1,16}")


def seen_version(in_body: int | None = None) -> int | None:
    """The version that a change was decided on, from the body or If-Match.

    RFC 9110 would have a weak tag match nothing here. It counts, because a proxy that compresses makes our tags weak.
    """
    if "HTTP_IF_MATCH" not in request.environ or request.if_match.star_tag:
        return in_body
    tagged = [int(tag) for tag in request.if_match.as_set(include_weak=True) if _VERSION.fullmatch(tag or "")]
    if not tagged:
        raise StaleVersion('If-Match names no version of this match: send the ETag as it came, like "7".')
    if in_body is not None and in_body not in tagged:
        raise InvalidFields({"version": ["Differs from If-Match: send one or the other."]})
    return in_body if in_body is not None else tagged[0] if len(tagged) == 1 else _best_of(tagged)


def _best_of(versions: list[int]) -> int:
    """If-Match holds if any of its tags does, and the one that can is the latest that the match has reached."""
    ids = request.view_args or {}
    reached = services().matches.current(ids.get("match_id") or locate(ids["game_id"])[0]).version
    return max((version for version in versions if version <= reached), default=versions[0])


def last_event_id() -> int:
    given = request.headers.get("Last-Event-ID", "").strip() or "0"
    if not _VERSION.fullmatch(given):
        raise InvalidFields({"Last-Event-ID": ["Must be the `id` of an event, which is a version."]})
    return int(given)
