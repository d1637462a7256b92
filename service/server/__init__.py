"""Gunicorn's settings and worker.

Under plain gunicorn, the master imports these before gevent has patched anything, so they must not import the rest of
the service: psycopg, imported that early, would block a whole worker on each query.
"""
