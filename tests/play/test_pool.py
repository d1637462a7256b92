import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.engine import Tables
from service.play.caller import Caller
from service.play.errors import Busy
from service.play.runtime import answers, engines
from service.play.runtime.pool import Priority, SearchPool
from service.quotas import Limits
from service.settings import Settings
from service.sharing.searches import WAITING_PER_CLIENT

ADA, BEN, EVE, HEAVY = (Caller(Limits(Settings(rate_limit=False)).of(name)) for name in ("ada", "ben", "eve", "heavy"))


@pytest.fixture
def make_pool(data_dir, monkeypatch):
    """`pool.hold` queues a job that keeps its thread until `pool.release` is set, and notes its start in `order`."""
    monkeypatch.setattr(engines, "Engine", lambda tables: None)
    release = threading.Event()
    with ThreadPoolExecutor(80) as threads:

        def make(**sizes):
            def hold(caller, priority, name=None, key=None, until=release):
                def job(_):
                    pool.order.append(name)
                    until.wait(60)
                    return name

                before, future = sum(pool.turns.load), threads.submit(pool.run, caller, priority, job, key)
                while sum(pool.turns.load) == before and not future.done():
                    time.sleep(0.001)
                return future

            pool = SearchPool(Tables.open(data_dir), **sizes)
            pool.hold, pool.release, pool.order = hold, release, []
            return pool

        yield make
        release.set()


def test_a_clients_replies_go_before_its_hints_reviews_and_unattended_games(make_pool):
    pool = make_pool(threads=1, queue=1)
    priorities = (Priority.HINT, Priority.UNATTENDED, Priority.BACKGROUND, Priority.HINT)
    jobs = [pool.hold(ADA, priority, priority) for priority in priorities]
    assert pool.run(ADA, Priority.REPLY, lambda _: "at once") == "at once"
    pool.release.set()
    assert [job.result() for job in jobs] == list(priorities)
    assert (pool.order, pool.turns.load) == (sorted(priorities), (0, 0))


def test_one_client_cannot_take_every_thread(make_pool):
    pool = make_pool(threads=2, queue=16)
    for priority in list(Priority)[::-1] * 3:
        pool.hold(HEAVY, priority)
    assert pool.turns.load == (3, 9)
    for priority in (Priority.REPLY, Priority.HINT, Priority.BACKGROUND):
        assert pool.run(ADA, priority, lambda _: "at once") == "at once"


def test_the_client_who_has_had_least_goes_first(make_pool):
    pool, first = make_pool(threads=1, queue=16), threading.Event()
    pool.hold(BEN, Priority.HINT)
    pool.hold(HEAVY, Priority.HINT, until=first)
    jobs = [
        pool.hold(HEAVY, Priority.HINT, "heavy", until=first),
        pool.hold(ADA, Priority.BACKGROUND, "ada", until=first),
    ]
    first.set()
    assert [job.result() for job in jobs] == ["heavy", "ada"] and pool.order[2:] == ["ada", "heavy"]


def test_a_classroom_may_wait_but_the_queue_has_its_limits(make_pool):
    pool = make_pool(threads=1, queue=1)
    pool.hold(BEN, Priority.HINT)
    classroom = [pool.hold(ADA, Priority.HINT, number) for number in range(1 + WAITING_PER_CLIENT)]
    for caller in (ADA, EVE):
        with pytest.raises(Busy):
            pool.run(caller, Priority.HINT, print)
    pool.release.set()
    assert [pupil.result() for pupil in classroom] == list(range(1 + WAITING_PER_CLIENT))


def test_the_same_question_asked_together_or_soon_after_costs_one_search(make_pool, monkeypatch):
    monkeypatch.setattr(answers, "monotonic", lambda: now)
    now = 0
    pool = make_pool(threads=1, queue=16)
    for caller in (BEN, EVE):
        pool.hold(caller, Priority.HINT)
    together = [pool.hold(caller, Priority.HINT, "first", key="question") for caller in (ADA, ADA, HEAVY)]
    pool.release.set()
    assert [job.result() for job in together] == ["first"] * 3 and pool.order.count("first") == 1
    assert pool.run(BEN, Priority.HINT, lambda _: "again", "question") == "first"
    now += answers.KEPT_SECONDS
    assert pool.run(BEN, Priority.HINT, lambda _: "again", "question") == "again"


def test_a_job_that_fails_gives_its_thread_back_and_is_not_remembered(make_pool):
    pool = make_pool(threads=1, queue=0)
    with pytest.raises(ZeroDivisionError):
        pool.run(ADA, Priority.HINT, lambda _: 1 / 0, "question")
    assert pool.run(ADA, Priority.HINT, lambda _: "next", "question") == "next"
