"""The search's margins and rates. Margins are in scores.pxd's units. Test a change with training.arena."""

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
    "threat_margin": 200,  # a leaf under attack gets one more ply when its estimate is this near the window
    "gift_order": 6000,  # how far down the order a move goes for allowing a capture; history spans +-32768
    "unknown_depth": 4,  # from this depth, a position with no remembered move gets one ply less
    "history_step": 150,  # a cut-off's reward in the history tables, for each ply of depth
}
