from types import SimpleNamespace

import gevent
import pytest

from service.server.worker import _Connection


def test_a_sender_that_never_lets_the_worker_wait_still_meets_the_deadline_for_headers():
    connection = _Connection(SimpleNamespace(recv=lambda size, _flags: b" " * size))
    connection.head = gevent.Timeout(0.01)
    with pytest.raises(gevent.Timeout):
        for _ in range(100_000):
            connection.recv(8192)
