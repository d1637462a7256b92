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
    "iir_depth": 4,  # internal iterative reduction: from this depth, a position with no stored move gets one ply less
    "history_bonus": 175,  # a cut-off's reward in the history tables, for each ply of depth
}

# For judging the usual search. It reaches less far, and takes no shallow search's word that a sacrifice fails.
WIDE_TUNING = TUNING | {"probcut_depth": 1000}
