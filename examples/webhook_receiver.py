"""Receives the service's webhooks, and prints the push notification that an app's server would send for each.

pip install standardwebhooks
CHECKERS_WEBHOOK_SECRET=whsec_... python webhook_receiver.py [PORT]
"""

import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

TEXTS = {
    "match.started": "Your match has started.",
    "game.your_turn": "It is your move.",
    "game.offer": "Your opponent has made an offer.",
    "game.finished": "Your game is over.",
}
MAX_BYTES = 65_536

webhook = Webhook(os.environ["CHECKERS_WEBHOOK_SECRET"])
handled = set()  # a real server keeps these ids in its database, for a day


def push(player_id, text, game_id):
    """A real server looks up the player's devices here, and calls Apple or Google."""
    sys.stdout.write(f"To {player_id}: {text} ({game_id})\n")
    sys.stdout.flush()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        try:
            body = self.rfile.read(min(int(self.headers.get("Content-Length", 0)), MAX_BYTES))
            event = webhook.verify(body, dict(self.headers))
        except (ValueError, WebhookVerificationError):
            self.send_error(401)
            return
        # An event can come twice, and a later release may add types.
        if self.headers["webhook-id"] not in handled and event["type"] in TEXTS:
            for player_id in event["data"]["players"]:
                push(player_id, TEXTS[event["type"]], event["data"]["game_id"])
            handled.add(self.headers["webhook-id"])
        self.send_response_only(204)
        self.end_headers()


class Server(ThreadingHTTPServer):
    request_queue_size = 128  # each of the service's workers may open 32 connections at once


Server(("127.0.0.1", int(sys.argv[1]) if len(sys.argv) > 1 else 9000), Receiver).serve_forever()
