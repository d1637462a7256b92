"""The spec's opening text: what holds for every operation, and every limit."""

OVERVIEW = """\
English draughts (American checkers): exact rules, stored matches and hints.

Squares are numbered 1-32. Red starts on 1-12, moves first, and is `B` (Black) in FEN and PDN.

**Later releases may add fields, enumerated values and error codes.** Ignore fields that you do not know, and treat
an unknown error `code` by its HTTP status.

There is no sign-up. A request that takes a seat answers with a `token`: send it as `Authorization: Bearer ...`. A
client may make up its own, of 32-128 URL-safe characters. On a bad network do that first, and give every POST an
`Idempotency-Key`.

A body is read as JSON whatever its `Content-Type`. Unknown fields and parameters are refused by name. Enumerated
values are read in any letter case, with `black` for `red`. A refused request changes nothing. Every answer has an
`X-Request-ID`, which finds it in the service's log.

`lang` sets the language of every text for a player, and `Content-Language` names it. `Accept-Language` changes nothing,
and a refusal is always in English.

## Limits

A value out of range is refused, never clamped. Later releases may raise a limit, and never lower one.

| What | At most |
|---|---|
| JSON body; request line | 64 KB, received within 30 s; 8,190 bytes |
| FEN; move list; arrows in a picture | 500 characters; 1,000 plies; 16 |
| Name; `Idempotency-Key` | 100 characters, with no control character or lone surrogate; 255 |
| `nodes`; `seed`, `version`, `after` | 20,000,000; 2^53 - 1 |
| `max_games`; `forfeit_after`; `limit` | 250; 100; 100 |
| Review | 400 plies; 10 s of search in all |
| PDN upload | 16 MB, 20,000 games, 2,000,000 plies, received within 120 s |
| PDN record | 4,000 plies, 64 tags of 1,000 characters, variations 100 deep, 32 open readings of ambiguous captures |
| A waiting room | 24 hours. Then it is `cancelled`, and purged a day later. Games are kept. |
| A waiting seek | 60 s, or its `open_seconds`, after it was last read or watched. Then it goes as a room does. |
| A rematch offer | The match's `move_seconds`: 60 s at least, and a day at most or with no clock |
| Clock moves in a row, by anyone | 200; then the match ends `abandoned`, with no winner |
| An event stream | 1 hour, then reconnect; a slow reader gets only the latest snapshot |

These are counted by address, and refused as `rate_limited` with `Retry-After`. The operator may set other values.

| By address | Default |
|---|---|
| Each minute | 3,000 requests, 120 new matches, 20 wrong room codes |
| Each minute | 60 s of search (hints, pictures with hints, reviews, reading PDN) |
| Each minute | 60 s of the computer's replies; 60 s of its moves where no person is playing |
| At once | 200 streams, long polls and uploads; 1,000 other requests; 5 matches between two computers |
| Each day | 50,000 imported games; 300 MB stored |
"""
