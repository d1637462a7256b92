"""Real servers on loopback, and a small client for them. The tests and the benchmarks share these."""

from harness.client import HOST, NETWORK_ERRORS, Reply, call, free_port, receive, send
from harness.postgres import Postgres
from harness.processes import frozen, megabytes_of
from harness.redis import Redis
from harness.server import Server

__all__ = [
    "HOST",
    "NETWORK_ERRORS",
    "Postgres",
    "Redis",
    "Reply",
    "Server",
    "call",
    "free_port",
    "frozen",
    "megabytes_of",
    "receive",
    "send",
]
