"""The search's margins, in scores.pxd's units. training.tune tunes them, and training.arena tests a change."""

TUNING = {
    "aspiration_window": 19,  # half of the first one
    # Reverse futility pruning: stand on an estimate that beats beta by base + step * depth, up to this depth.
    "reverse_futility_depth": 4,
    "reverse_futility_base": 40,
    "reverse_futility_step": 76,
    # ProbCut: from this depth, cut when a shallower search beats beta by base + step * depth. That search has a
    # percentage of the depth, and is never more than so many plies shallower.
    "probcut_depth": 3,
    "probcut_base": 44,
    "probcut_step": 3,
    "probcut_share": 56,
    "probcut_max_reduction": 8,
    # Late-move reductions, in hundredths of a ply: base + growth * ln(depth) * ln(moves tried), then adjusted.
    "lmr_base": 38,
    "lmr_growth": 69,
    "lmr_history": 55,
    "lmr_pv": 80,
    "lmr_cut_node": 50,
    "lmr_behind": 162,
    "lmr_sacrifice": 45,
    "lmr_limit": 64,  # in whole plies
    "root_reduction": 1,  # plies, for all but the two best moves
    # Futility pruning: skip plain moves when the estimate is below alpha by base + step * depth, up to this depth.
    "futility_depth": 3,
    "futility_base": 52,
    "futility_step": 54,
    "futility_sacrifice": 200,  # more, for a move that gives a piece
    # Correction history: the most that it can add to an estimate, and how fast it learns.
    "correction_limit": 115,
    "correction_rate": 108,
    "threat_margin": 218,  # a leaf under attack gets one more ply when its estimate is this near the window
    "sacrifice_order": 6500,  # how far down the order a move goes for allowing a capture; history spans +-49152
    "singular_depth": 7,  # from this depth, a stored move that beats every other by the margin is extended
    "singular_margin": 40,
    "iir_depth": 4,  # internal iterative reduction: from this depth, a position with no stored move gets one ply less
    "history_bonus": 175,  # a cut-off's reward in the history tables, for each ply of depth
    "forcing": 0,  # 1: a move that compels a capture costs no depth, is never skipped, and is tried at a leaf too
}

# The probe for combinations, which comes before the usual search. It takes no lead on trust.
PROBE_TUNING = TUNING | {
    "forcing": 1,
    "reverse_futility_depth": 0,
    "probcut_depth": 1000,
    "singular_depth": 1000,
    "root_reduction": 0,
}
# For judging the usual search. It reaches far less deep, and reduces and skips nothing.
JUDGE_TUNING = PROBE_TUNING | {"lmr_limit": 0, "iir_depth": 1000, "futility_base": 100_000, "correction_limit": 0}

# A default search stops at about the first, sooner where the move is plain, and at the second where play is sharp.
NORMAL_NODES, MOST_NODES = 400_000, 2_000_000
