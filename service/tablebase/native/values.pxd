# The byte that the solver keeps for each position. A distance is in plies to the next capture or crowning, or to the
# end of the game.
cdef enum:
    DRAWN = 0
    # From 1 to just below OPEN, it is a win at that distance.
    OPEN = 96  # plus the number of moves that are not yet known to lose
    LOST = 150  # plus the distance
    UNSTORED = 255  # two pieces on one square or, once a table is solved, a position with a capture
