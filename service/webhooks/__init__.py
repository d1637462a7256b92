"""Webhooks: each event is stored with its change, and then delivered to the operator's URL by any worker."""

from service.webhooks.dispatcher import Dispatcher
from service.webhooks.messages import WEBHOOK_EVENTS, messages_of

__all__ = ["WEBHOOK_EVENTS", "Dispatcher", "messages_of"]
