"""Gunicorn's settings. Its own flags and GUNICORN_CMD_ARGS override them."""

worker_class = "service.server.worker.Worker"
worker_connections = 4000
keepalive = 5
graceful_timeout = 10
limit_request_line = 8190
preload_app = False
control_socket_disable = True
