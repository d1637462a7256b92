"""The long-lived parts of one worker, put together."""

import logging
import threading
import time

from service.engine import Tables
from service.match import EventType
from service.play.matches.commit import Matches
from service.play.matches.computer import Computer
from service.play.matches.deadlines import Deadlines
from service.play.matches.queue import SeekQueue
from service.play.players import Accounts
from service.play.runtime.housekeeping import Housekeeper
from service.play.runtime.pool import SearchPool
from service.play.runtime.sweeper import Sweeper
from service.quotas import Limits
from service.settings import Settings
from service.store import Database, DatabaseUnavailable, Outbox, Store
from service.times import Now
from service.webhooks import Dispatcher, messages_of

log = logging.getLogger(__name__)


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def open_storage(settings: Settings) -> tuple[Database, Tables]:
    """Migrates the database, and builds the standard endgame tables if they are missing."""
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    database = Database(settings.database, settings.database_connections, settings.migrate)
    try:
        database.migrate()
    except DatabaseUnavailable as error:
        if database.is_sqlite:
            raise
        log.warning("Starting without the database, which is not answering: %s", error.cause)
    return database, Tables.open(settings.data_dir)


def store_in(database: Database, settings: Settings, now: Now) -> Store:
    return Store(database, lambda events: messages_of(events, now()) if settings.webhook_url else ())


class Services:
    def __init__(self, settings: Settings, now: Now = wall_clock) -> None:
        self.settings = settings
        self.now = now
        database, tables = open_storage(settings)
        self.outbox = Outbox(database)
        self.store = store_in(database, settings, now)
        self.webhooks = Dispatcher(self.outbox, settings, now) if settings.webhook_url else None
        self.pool = SearchPool(tables, settings.search_threads, settings.search_queue)
        self.limits = Limits(settings)
        self.deadlines = Deadlines(database, now)
        self.matches = Matches(self.store, self.deadlines, now)
        self.computer = Computer(self.matches, self.pool, self.limits)
        self.matches.subscribe(EventType.CHANGED, self.store.notifier.wake)
        self.matches.subscribe(EventType.REPLY_OWED, self.computer.on_reply_owed)
        self.queue = SeekQueue(self.store, self.matches, now)
        self.sweeper = Sweeper(self.store, self.matches, self.deadlines, self.queue, now)
        self.accounts = Accounts(self.store, self.matches, now)
        self.housekeeper = Housekeeper(self.store, self.matches, self.accounts, settings, now)
        self._stopping = threading.Event()

    def start(self) -> None:
        self.pool.engines.warm_up()
        self.deadlines.start()
        for job in (self.sweeper.run, self.housekeeper.run, self.pool.tables.watch):
            threading.Thread(target=job, args=(self._stopping,), daemon=True).start()
        if self.webhooks:
            self.webhooks.start()

    def wind_down(self) -> None:
        """Ends long polls, streams and background work. Requests under way can still finish."""
        self._stopping.set()
        self.store.notifier.close()
        self.computer.close()
        if self.webhooks:
            self.webhooks.close()

    def close(self) -> None:
        self.wind_down()
        self.store.database.close()
