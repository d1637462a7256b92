"""Who gets a database connection next."""

import threading
import time

import pytest

from service.store import fair_semaphore
from service.store.fair_semaphore import FairSemaphore


def test_waiting_clients_take_turns_however_many_requests_each_has(monkeypatch):
    monkeypatch.setattr(fair_semaphore, "current_client", lambda: threading.current_thread().name)
    turns, served, threads = FairSemaphore(1, 30), [], []

    def request():
        with turns.place():
            served.append(threading.current_thread().name)

    with turns.place():
        for client in ("heavy", "heavy", "heavy", "ada", "ben"):
            threads.append(threading.Thread(target=request, name=client))
            threads[-1].start()
            while sum(map(len, list(turns._waiting.values()))) < len(threads):
                time.sleep(0.001)
    for thread in threads:
        thread.join()
    assert served == ["heavy", "ada", "ben", "heavy", "heavy"]


def test_a_wait_that_times_out_loses_no_place():
    turns = FairSemaphore(1, 0.01)
    for _ in range(2):
        with turns.place(), pytest.raises(TimeoutError), turns.place():
            pytest.fail("two held the one place")
