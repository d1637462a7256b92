"""Tells whether a client that is being kept waiting is still there."""

import socket

from flask import request

from service.play.matches.watching import Connected


def still_connected() -> Connected:
    """A check that outlives the request's context. Only gunicorn lends its socket; elsewhere the answer is yes."""
    connection: socket.socket | None = request.environ.get("gunicorn.socket")

    def connected() -> bool:
        if connection is None:
            return True
        timeout = connection.gettimeout()
        try:
            connection.settimeout(0)
            return bool(connection.recv(1, socket.MSG_PEEK))
        except (BlockingIOError, ValueError):  # nothing to read; or TLS, which cannot peek
            return True
        except OSError:
            return False
        finally:
            connection.settimeout(timeout)

    return connected
