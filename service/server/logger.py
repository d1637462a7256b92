"""Gunicorn's own messages, in the same form as the service's."""

from typing import Any

from gunicorn import glogging

from service.logs import JsonFormatter


class Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
