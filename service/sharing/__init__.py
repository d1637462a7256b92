"""Shares what a worker has between its clients: Python time, search threads, database connections and imports.

All of them wait in a `FairQueue`. How much a client may use in all is the business of `quotas`.
"""

from service.sharing.searches import Priority, SearchTurns
from service.sharing.semaphore import FairSemaphore, NoPlace
from service.sharing.timeslices import Job, Signal, own_seconds, pause, sliced, wait_for_turn

__all__ = [
    "FairSemaphore",
    "Job",
    "NoPlace",
    "Priority",
    "SearchTurns",
    "Signal",
    "own_seconds",
    "pause",
    "sliced",
    "wait_for_turn",
]
