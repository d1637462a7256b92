"""The long-lived parts of one worker, put together."""

import logging
import time

from service.engine import Tables
from service.play.computer import Computer
from service.play.loop import Clock, Matches
from service.play.pool import Priority, SearchPool
from service.play.sweeper import Sweeper
from service.settings import Settings
from service.store import Database, DatabaseUnavailable, Store

log = logging.getLogger(__name__)


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Services:
    def __init__(self, settings: Settings, now: Clock = wall_clock) -> None:
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        self.settings = settings
        self.now = now
        self.store = Store(Database(settings.database, settings.database_connections))
        try:
            self.store.database.migrate()
        except DatabaseUnavailable as error:
            if self.store.database.is_sqlite:
                raise
            log.warning("Starting without the database, which is not answering: %s", error.cause)
        self.pool = SearchPool(Tables.open(settings.data_dir), settings.search_threads, settings.search_queue)
        self.matches = Matches(self.store, now)
        self.computer = Computer(self.matches, self.pool)
        self.matches.after_save = self.computer.notice
        self.sweeper = Sweeper(self.store, self.computer, now)

    def start(self) -> None:
        self.pool.run(Priority.BACKGROUND, lambda engine: None)  # or the first hint would wait while an engine is made
        self.sweeper.start()

    def wind_down(self) -> None:
        """Ends long polls, streams and background work. Requests under way can still finish."""
        self.store.changes.close()
        self.sweeper.close()
        self.computer.close()

    def close(self) -> None:
        self.wind_down()
        self.store.database.close()
