"""Gunicorn's settings. Its own flags and GUNICORN_CMD_ARGS override them."""

from service.server.hooks import child_exit, on_starting, post_fork, post_request, post_worker_init  # noqa: F401

worker_class = "service.server.worker.Worker"
logger_class = "service.server.logger.Logger"
worker_connections = 12_000
keepalive = 95  # a load balancer must be the first to close an idle connection, and some wait for 90 s
graceful_timeout = 10
limit_request_line = 8190
preload_app = False
control_socket_disable = True
