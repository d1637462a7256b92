"""Long polls and event streams, which cost little for each client when one change wakes thousands of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar, cast
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response, copy_current_request_context, current_app, request

from service.api.connection import still_connected
from service.api.context import services, until_sent
from service.api.documents.matches import match_document
from service.api.schemas.reading import WaitQuery
from service.match import Match, Status
from service.notation.squares import Notation
from service.play.caller import Caller
from service.play.matches import watching

T = TypeVar("T")

_SHARED_MS = 20  # so a shared answer's `remaining_ms` is too high by less than this


class _SharedAnswers:
    """The waiters on a match are all handed the same object, so those with the same view of it can share an answer."""

    def __init__(self) -> None:
        self._period = 0
        self._made: dict[Hashable, tuple[Match, Any]] = {}  # holding the match keeps its `id` from being used again

    def get(self, match: Match, owner: str, view: Hashable, now: int, make: Callable[[], T]) -> T:
        if (period := now // _SHARED_MS) != self._period:
            self._period, self._made = period, {}
        made, key = self._made, (id(match), tuple(match.colors_of(owner)), view)
        if key not in made:
            made[key] = match, make()
        return cast(T, made[key][1])


_shared = _SharedAnswers()


class LongPoll(Response):
    """A response that is not known yet. The middleware waits for it, once Flask has finished with the request."""

    def __init__(
        self, caller: Caller, match_id: str, query: WaitQuery, respond: Callable[[Match, Caller], Response]
    ) -> None:
        super().__init__()
        self._services, self._caller, self._respond = services(), caller, copy_current_request_context(respond)
        self._view = request.path, query.notation, request.headers.get("If-None-Match")
        self._query = query
        self._wait = partial(
            watching.wait_until, self._services, match_id, self._is_news, query.wait, still_connected()
        )
        self._refuse = copy_current_request_context(current_app.handle_user_exception)
        until_sent().enter_context(caller.quotas.open_connection())

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return cast(Iterable[bytes], self)

    def _is_news(self, match: Match) -> bool:
        has_ended = match.status in (Status.FINISHED, Status.CANCELLED)
        return match.version > (self._query.after or 0) and (has_ended or not self._query.until)

    def wait(self) -> Response:
        try:
            match = self._wait()
            viewer = watching.viewer_now(self._services, self._caller, match)
            make = partial(self._respond, match, viewer)
            return _shared.get(match, viewer.owner, self._view, self._services.now(), make)
        except Exception as error:
            return cast(Response, self._refuse(error))


def event_stream(caller: Caller, match_id: str, after: int, notation: Notation) -> Response:
    running = services()
    snapshots = watching.snapshots(running, caller, match_id, after, still_connected())
    running.matches.current(match_id)  # so that a wrong id is a 404, not an empty stream
    renew = until_sent().enter_context(caller.quotas.open_connection())

    def event(match: Match, viewer: Caller) -> bytes:
        def make() -> bytes:
            data = orjson.dumps(match_document(match, viewer.owner, running.now(), notation))
            return b"id: %d\ndata: %s\n\n" % (match.version, data)

        return _shared.get(match, viewer.owner, notation, running.now(), make)

    def events() -> Iterator[bytes]:
        opening = b"retry: 1000\n"
        for news in snapshots:
            renew()
            yield opening + (event(*news) if news else b": waiting\n\n")
            opening = b""

    # nginx would otherwise hold events back until its buffer filled.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(events(), headers=headers, mimetype="text/event-stream")
