"""What /metrics reports. Under gunicorn each worker writes to a shared folder, and a scrape adds them up."""

import os
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_registry = CollectorRegistry()

REQUESTS = Histogram(
    "checkers_request_seconds",
    "Time until the answer began.",
    ["method", "route", "status"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 60),
    registry=_registry,
)
REFUSALS = Counter("checkers_refusals", "Errors sent, by code.", ["code"], registry=_registry)
SEARCH_SECONDS = Counter("checkers_search_seconds", "Time spent on search threads.", ["priority"], registry=_registry)
KEY_REQUESTS = Counter("checkers_key_requests", "Requests, by key.", ["key", "status"], registry=_registry)
KEY_SEARCH_SECONDS = Counter("checkers_key_search_seconds", "Search time, by key.", ["key"], registry=_registry)
SEARCHES = Gauge(
    "checkers_searches", "Searches running or waiting.", ["priority"], multiprocess_mode="livesum", registry=_registry
)
WAITING = Gauge(
    "checkers_waiting_clients", "Open streams, long polls and uploads.", multiprocess_mode="livesum", registry=_registry
)
DATABASE_BYTES = Gauge(
    "checkers_database_bytes", "The size of the database.", multiprocess_mode="mostrecent", registry=_registry
)
WEBHOOK_DELIVERIES = Counter(
    "checkers_webhook_deliveries", "Attempts at webhooks, and webhooks given up.", ["outcome"], registry=_registry
)
WEBHOOK_BACKLOG = Gauge(
    "checkers_webhook_backlog", "Webhooks not yet delivered.", multiprocess_mode="mostrecent", registry=_registry
)
WEBHOOK_OLDEST = Gauge(
    "checkers_webhook_oldest_seconds",
    "Age of the oldest webhook not yet delivered.",
    multiprocess_mode="mostrecent",
    registry=_registry,
)


def open_files() -> None:
    """A process opens its file for a kind of metric at the first use, which must not fall to a request."""
    REQUESTS.labels("GET", "/healthz", "200")
    SEARCH_SECONDS.labels("hint")
    WAITING.inc(0)


def exposition() -> bytes:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if not folder or not Path(folder, f"histogram_{os.getpid()}.db").exists():
        return generate_latest(_registry)  # if the folder has been cleared, this worker still has its own counts
    everyone = CollectorRegistry()
    MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
    return generate_latest(everyone)
