"""The worker's scheduler, on a clock that only the jobs themselves move."""

import gevent
import greenlet
import pytest

from service.sharing import Job, Signal, own_seconds, sliced, timeslices, wait_for_turn


@pytest.fixture
def worker(monkeypatch):
    class Worker:
        now = 0.0

        def __init__(self):
            self.log = []

        def request(self, client, milliseconds=1, steps=1, name=None):
            def run():
                with Job(client):
                    wait_for_turn()
                    for _ in sliced(range(steps)):
                        self.now += milliseconds * 0.00101
                        self.log.append(name or client)

            return gevent.spawn(run)

    made = Worker()
    monkeypatch.setattr(timeslices, "perf_counter", lambda: made.now)
    monkeypatch.setattr(timeslices, "_scheduler", None)
    tracer = greenlet.gettrace()
    timeslices.install()
    yield made
    greenlet.settrace(tracer)
    timeslices._scheduler._on_polling.close()
    assert timeslices._scheduler.queue.waiting == 0


def test_one_request_does_not_wait_behind_another_clients_hundred(worker):
    gevent.joinall([*(worker.request("heavy", 40) for _ in range(100)), worker.request("light")], raise_error=True)
    assert worker.log.index("light") <= 2


def test_clients_get_equal_time_however_they_cut_up_their_work(worker):
    many = [worker.request("many", 4) for _ in range(100)]
    gevent.joinall([*many, worker.request("one", steps=100)], raise_error=True)
    last = len(worker.log) - worker.log[::-1].index("one")
    assert worker.log[:last].count("many") == pytest.approx(25, abs=1)


def test_a_client_has_only_a_few_long_jobs_under_way_at_once(worker):
    gevent.joinall([worker.request("heavy", steps=10, name=f"job {n}") for n in range(20)], raise_error=True)
    spans = [(worker.log.index(name), len(worker.log) - worker.log[::-1].index(name)) for name in set(worker.log)]
    assert max(sum(first <= step < last for first, last in spans) for step in range(200)) == 3


def test_a_job_that_is_interrupted_while_it_waits_holds_up_nobody(worker):
    worker.request("ben", name="first")
    doomed, other = worker.request("ada", name="doomed"), worker.request("ada", name="other")
    gevent.spawn(doomed.kill)
    other.get(timeout=10)
    assert worker.log == ["first", "other"]


def test_a_clients_short_requests_do_not_starve_its_long_one(worker):
    def one_after_another():
        for _ in range(50):
            with Job("ada"):
                wait_for_turn()
                worker.now += 0.002
                worker.log.append("short")

    jobs = [worker.request("ada", steps=5, name="long"), *(gevent.spawn(one_after_another) for _ in range(3))]
    gevent.joinall(jobs, raise_error=True)
    assert worker.log[:25].count("long") == 5


def test_a_job_may_begin_before_scheduling_does(worker, monkeypatch):
    scheduler = timeslices._scheduler
    monkeypatch.setattr(timeslices, "_scheduler", None)
    with Job("early"):
        monkeypatch.setattr(timeslices, "_scheduler", scheduler)
        worker.now += 1
        assert list(sliced("ab")) == ["a", "b"]


def test_all_who_are_woken_together_run_before_any_of_them_runs_again(worker):
    def waiter(signal):
        with Job("ada"):
            signal.wait(10)
            worker.now += 0.0002
            worker.log.append("answered")
            wait_for_turn()
            worker.log.append("logged")

    signals = [Signal() for _ in range(200)]
    waiters = [gevent.spawn(waiter, signal) for signal in signals]
    gevent.idle()
    for signal in signals:
        signal.send()
    gevent.joinall(waiters, raise_error=True)
    assert worker.log == ["answered"] * 200 + ["logged"] * 200


def test_a_waiter_whose_request_was_costly_is_woken_ahead_of_a_backlog(worker):
    def waiter():
        with Job("ada"):
            worker.now += 0.5
            signal.wait(10)
            worker.log.append("answered")

    signal, waiting = Signal(), gevent.spawn(waiter)
    gevent.idle()
    backlog = [worker.request(f"client {number}") for number in range(100)]
    gevent.spawn(signal.send)
    gevent.joinall([waiting, *backlog], raise_error=True)
    assert worker.log.index("answered") <= 2


def test_a_signal_that_comes_after_its_wait_has_ended_wakes_nothing(worker):
    with Job("ada"):
        (signal := Signal()).wait(0.001)
        signal.send()
    assert timeslices._scheduler.queue.waiting == 0


def test_time_that_nobody_else_wanted_is_not_held_against_a_client(worker):
    with Job("ada"):  # a stream, which keeps her account open
        worker.request("ada", 500).join()
        gevent.sleep(0.001)
        gevent.joinall([worker.request("ben", steps=50), worker.request("ada", steps=5)], raise_error=True)
    assert worker.log[1:25].count("ada") == 5


def test_a_short_request_from_an_idle_client_does_not_share_the_worker(worker):
    heavy = worker.request("heavy", steps=100)
    while len(worker.log) < 30:
        gevent.sleep(0)
    gevent.joinall([heavy, worker.request("light", steps=8)], raise_error=True)
    assert worker.log[worker.log.index("light") :][:8] == ["light"] * 8


def test_a_jobs_own_clock_stands_still_while_others_run(worker):
    other = worker.request("ben", steps=50)
    with Job("ada"):
        started = own_seconds()
        for _ in sliced(range(30)):
            worker.now += 0.001
        assert worker.log and own_seconds() - started == pytest.approx(0.03)
    other.join()
