"""Gunicorn, started from here so that `service` is already imported.

Gunicorn puts the working directory first on the import path, where any folder of that name would hide this package.
"""

from gunicorn.app.wsgiapp import run

run()
