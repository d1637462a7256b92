"""The rounds of training. In each, the last network plays itself and is then fitted to those games."""

from typing import NamedTuple

from service.rules import ENGLISH, Variant
from service.rules.variant import BRAZILIAN, FLYING, ITALIAN, POOL, RUSSIAN
from training.selfplay import BEFORE_ENDINGS, ENDINGS, WHOLE_GAME

SHIPPED = "shipped"


class Round(NamedTuple):
    name: str
    player: str | None  # whose network plays, and is trained further: a round, SHIPPED, or None for rules of thumb
    shards: int
    nodes: int  # a move
    reuses: tuple[str, ...]  # earlier rounds whose positions are trained on too
    seen: float  # millions of samples
    rate: float
    variant: Variant = ENGLISH
    stage: range = WHOLE_GAME  # ENDINGS trains a second network, and BEFORE_ENDINGS the first of the two
    from_tables: float = 0  # samples, for each one that is played


def _other_rule_sets(flying: str, english: str) -> list[Round]:
    """Each starts from the nearest network: Russian from one with flying kings, and Italian from an English one."""
    return [
        Round("russian-1", flying, 3, 200, (), 6, 0.003, RUSSIAN, from_tables=0.03),
        Round("russian-2", "russian-1", 6, 300, ("russian-1",), 14, 0.003, RUSSIAN, from_tables=0.03),
        Round("russian", "russian-2", 12, 400, ("russian-2",), 30, 0.002, RUSSIAN, from_tables=0.03),
        Round("brazilian", "russian", 5, 300, (), 8, 0.001, BRAZILIAN, from_tables=0.03),
        Round("pool", "russian", 4, 300, (), 5, 0.0006, POOL, from_tables=0.03),
        Round("italian-endings", english, 3, 300, (), 5, 0.001, ITALIAN, ENDINGS, from_tables=0.1),
        Round("italian", "italian-endings", 5, 300, (), 8, 0.001, ITALIAN, BEFORE_ENDINGS),
    ]


# For each rule set, the network of a schedule's last round is the one that may ship.
FROM_SHIPPED = [
    Round("endings", SHIPPED, 8, 500, (), 40, 0.0015, stage=ENDINGS, from_tables=2),
    Round("middle", "endings", 20, 500, (), 30, 0.0008, stage=BEFORE_ENDINGS),
    Round("flying", SHIPPED, 10, 300, (), 24, 0.002, variant=FLYING),
    *_other_rule_sets(SHIPPED, SHIPPED),
]
FROM_NOTHING = [
    Round("e1", None, 6, 600, (), 12, 0.004, from_tables=0.06),
    Round("e2", "e1", 12, 400, (), 25, 0.004, from_tables=0.06),
    Round("e3", "e2", 32, 400, ("e2",), 80, 0.004, from_tables=0.06),
    Round("e4", "e3", 48, 500, ("e3",), 160, 0.004, from_tables=0.06),
    Round("e5", "e4", 4, 400, (), 24, 0.003, stage=ENDINGS, from_tables=8),
    Round("e6", "e5", 14, 400, ("e5",), 70, 0.003, stage=ENDINGS, from_tables=1),
    Round("e7", "e6", 32, 500, (), 56, 0.0015, stage=BEFORE_ENDINGS),
    Round("e8", "e7", 24, 500, ("e7",), 64, 0.0015, stage=BEFORE_ENDINGS),
    Round("f1", "e3", 6, 300, (), 12, 0.003, variant=FLYING),
    Round("f2", "f1", 12, 400, ("f1",), 30, 0.003, variant=FLYING),
    *_other_rule_sets("f2", "e8"),
]
