import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.engine import Tables
from service.play.caller import Caller
from service.play.errors import Busy
from service.play.pool import Priority, SearchPool
from service.quotas import Limits
from service.settings import Settings

ADA = Caller(Limits(Settings(rate_limit=False)).of("ada"))


def test_replies_go_before_hints_and_hints_before_background_work(data_dir):
    pool, release, order = SearchPool(Tables.open(data_dir), threads=1, queue=1), threading.Event(), []
    jobs = [
        (Priority.HINT, lambda _: release.wait(60)),
        (Priority.BACKGROUND, lambda _: order.append("background")),
        (Priority.HINT, lambda _: order.append("hint")),
    ]
    with ThreadPoolExecutor(3) as threads:
        for count, job in enumerate(jobs, 1):
            future = threads.submit(pool.run, ADA, *job)
            while sum(pool.load) < count and not future.done():
                time.sleep(0.001)
        with pytest.raises(Busy):
            pool.run(ADA, Priority.HINT, print)
        pool.run(ADA, Priority.REPLY, lambda _: order.append("reply"))
        release.set()
    assert (order, pool.load) == (["reply", "hint", "background"], (0, 0))


def test_a_job_that_fails_gives_its_thread_back(data_dir):
    pool = SearchPool(Tables.open(data_dir), threads=1, queue=0)
    with pytest.raises(ZeroDivisionError):
        pool.run(ADA, Priority.HINT, lambda _: 1 / 0)
    assert pool.run(ADA, Priority.HINT, lambda _: "next") == "next"
