"""The spec's `webhooks`: the requests that the service sends to the operator's receiver."""

from service.api.blueprint import header
from service.api.operations import Spec
from service.webhooks import WEBHOOK_EVENTS

_HEADERS = {
    "webhook-id": "The same at every attempt at this event. Use it to drop repeats.",
    "webhook-timestamp": "When this attempt was made, in seconds since the epoch.",
    "webhook-signature": "For each secret, `v1,` and the Base64 of the HMAC-SHA256 of `id.timestamp.body`.",
}
_DELIVERY = (
    "Sent to `CHECKERS_WEBHOOK_URL` as the Standard Webhooks specification describes: at least once, in order within "
    "a match, and again with back-off for three days."
)


def webhooks_spec() -> Spec:
    return {
        event_type.value: {"post": _operation(event_type, meaning)} for event_type, meaning in WEBHOOK_EVENTS.items()
    }


def _operation(event_type: str, meaning: str) -> Spec:
    return {
        "operationId": "on" + event_type.title().replace(".", "").replace("_", ""),
        "tags": ["webhooks"],
        "summary": meaning.partition(". ")[0],
        "description": f"{meaning} {_DELIVERY}",
        "parameters": [header(name, description) | {"required": True} for name, description in _HEADERS.items()],
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/WebhookEvent"}}},
        },
        "responses": {"2XX": {"description": "Delivered. Any other answer, a redirect included, is a failure."}},
    }
