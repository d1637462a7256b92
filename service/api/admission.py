"""Once a request's route is known, it waits for its turn and is counted against its client."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from flask import Flask, request

from service.api.context import QUOTAS
from service.quotas import Quota
from service.sharing import wait_for_turn

View = TypeVar("View", bound=Callable[..., Any])

# In the WSGI environment. The middleware puts the first three there, and reads the last.
JOB, HELD, KEY_REFUSAL, ROUTE = "checkers.job", "checkers.held", "checkers.key_refusal", "checkers.route"


class Admission(Enum):
    """Decorates a view's method that is not admitted in the usual way."""

    # It is never refused, and queues apart from its address's other requests: a node that is busy with one address
    # must not look dead to a probe from the same one.
    PROBE = auto()
    # It races a clock, so its use case first notes when it arrived, and only then waits for its turn.
    TIMED = auto()

    def __call__(self, view: View) -> View:
        vars(view)["admission"] = self
        return view


def install(app: Flask) -> None:
    """Call it once every route has been registered."""
    unusual = {
        (endpoint, method): admission
        for endpoint, view in app.view_functions.items()
        for method, name in (("GET", "get"), ("HEAD", "get"), ("POST", "post"))
        if (admission := getattr(getattr(getattr(view, "view_class", None), name, None), "admission", None))
    }

    @app.before_request
    def admit() -> None:
        environ, rule, admission = request.environ, request.url_rule, None
        method, held = environ["REQUEST_METHOD"], environ[HELD]
        if rule:
            environ[ROUTE], admission = (method, rule.rule), unusual.get((rule.endpoint, method))
        if admission is Admission.PROBE:
            environ[JOB].work_for(f"probe {environ[JOB].client}")
        if admission is not Admission.TIMED and not held.too_many:  # one too many is refused without a wait
            wait_for_turn()
        # A page could not read the refusal of a preflight, so that is left to the request that follows it.
        if admission is not Admission.PROBE and method != "OPTIONS":
            held.check()
            environ[QUOTAS].take(Quota.REQUESTS)
            if KEY_REFUSAL in environ:
                raise environ[KEY_REFUSAL]
