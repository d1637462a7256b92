cdef enum:
    QUIET_PLY_LIMIT = 80  # plies with no capture or crowning that draw the game
