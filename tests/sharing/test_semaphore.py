"""Who gets a database connection, or a turn to import, next."""

import threading
import time

import pytest

from service.sharing import FairSemaphore, NoPlace


def test_waiting_clients_take_turns_however_many_requests_each_has():
    turns, served, threads = FairSemaphore(1), [], []

    def request(client):
        with turns.place(30, client):
            served.append(client)

    with turns.place(30):
        for client in ("heavy", "heavy", "heavy", "ada", "ben"):
            threads.append(threading.Thread(target=request, args=(client,)))
            threads[-1].start()
            while turns.load[1] < len(threads):
                time.sleep(0.001)
    for thread in threads:
        thread.join()
    assert served == ["heavy", "ada", "ben", "heavy", "heavy"]


def test_a_wait_that_times_out_loses_no_place():
    turns = FairSemaphore(1)
    for _ in range(2):
        with turns.place(0), pytest.raises(NoPlace), turns.place(0):
            pytest.fail("two held the one place")
    assert turns.load == (0, 0)


def test_a_client_at_its_own_limit_keeps_nobody_else_waiting():
    turns = FairSemaphore(per_client=1)
    with turns.place(0, "ada"):
        with pytest.raises(NoPlace), turns.place(0, "ada"):
            pytest.fail("she held two places")
        with turns.place(0, "ben"):
            assert turns.load == (2, 0)
