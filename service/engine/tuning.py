"""The search's margins and rates. `python -m training.tune` fits them. Margins are in scores.pxd's units."""

TUNING = {
    "window": 16,  # half the first aspiration window
    # Stand on an estimate that beats beta by base + step * depth, up to this depth.
    "stand_depth": 4,
    "stand_base": 40,
    "stand_step": 50,
    # From this depth, cut when a search of this percentage of it beats beta by base + step * depth.
    "cut_depth": 3,
    "cut_base": 40,
    "cut_step": 3,
    "cut_share": 45,
    # Late-move reductions, in hundredths of a ply: base + growth * ln(depth) * ln(moves tried), then adjusted.
    "late_base": 30,
    "late_growth": 55,
    "late_history": 70,
    "late_main": 80,
    "late_gift": 0,
    "late_cut": 50,
    "late_behind": 80,
    # Skip plain moves when the estimate is below alpha by base + step * depth, up to this depth.
    "futile_depth": 3,
    "futile_base": 40,
    "futile_step": 50,
    "threat_margin": 200,
    "gift_order": 6000,
    "unknown_depth": 4,
    "singular_depth": 100,
    "singular_margin": 40,
    "history_step": 150,
}
