"""The scheduler's earlier name, until every module imports `service.sharing`."""

from service.sharing import Job, Signal, own_seconds, pause, sliced, wait_for_turn

__all__ = ["Job", "Signal", "own_seconds", "pause", "sliced", "wait_for_turn"]
