"""Where the `checkers` command starts. The commands themselves are in commands/."""

import gc
import sys

from gevent import monkey

from service.server import metrics_folder


def main() -> None:
    if sys.argv[1:2] == ["serve"]:
        # Workers are forked from this process, so that nothing is imported twice. psycopg and prometheus_client
        # settle how they will work as they are imported, so this comes first.
        monkey.patch_all()
        metrics_folder.use()
    gc.disable()  # importing leaves almost no garbage, and looking for it is slow
    from service import commands

    gc.freeze()
    gc.enable()
    commands.main()
