# Scores inside the search. Estimates stay within MAX_ESTIMATE; a win's score falls by one for each ply that it takes.
cdef enum:
    MAN = 384
    KING = 500
    LOGIT = 256  # the network predicts the result as tanh(score / LOGIT)
    MAX_ESTIMATE = 15000
    TABLE_WIN = 27000
    WIN = 30000
    INFINITE = 31000
    MAX_PLY = 160
