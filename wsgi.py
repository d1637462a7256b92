"""For `gunicorn wsgi:app` in a checkout. gunicorn.conf.py supplies the worker and its settings."""

from service.app import create_app

app = create_app()
