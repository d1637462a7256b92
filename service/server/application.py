"""Gunicorn inside `checkers serve`."""

import gc
from typing import Any

from gunicorn.app.base import Application
from gunicorn.util import import_app


class Server(Application):  # type: ignore[misc]
    """The options override GUNICORN_CMD_ARGS, which overrides config.py."""

    def __init__(self, **options: object) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        self.load_config_from_module_name_or_filename("python:service.server.config")
        given = vars(self.cfg.parser().parse_args(self.cfg.get_cmd_args_from_env()))
        for name, value in (given | self._options).items():
            if name in self.cfg.settings and value is not None:
                self.cfg.set(name, value)

    def load(self) -> Any:
        gc.disable()  # as in cli.py
        app = import_app("service.app:create_app()")
        gc.freeze()
        gc.enable()
        return app
