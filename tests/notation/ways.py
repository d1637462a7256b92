"""The ways in which a request can give a board, written without the service's own notation code."""


def dark_squares(mirrored):
    return [(row, column) for row in range(8) for column in range(8) if (row + column) % 2 != mirrored]


def namings(mirrored=False):
    return {
        "numeric": [str(square) for square in range(1, 33)],
        "algebraic": [f"{'abcdefgh'[column]}{8 - row}" for row, column in dark_squares(mirrored)],
        "algebraic_red": [f"{'hgfedcba'[column]}{row + 1}" for row, column in dark_squares(mirrored)],
    }


NAMES = namings()


def ways_to_write(board, turn, mirrored=False):
    """From the service's 32 characters."""
    cells = dict(zip(dark_squares(mirrored), board, strict=True))
    rows = ["".join(cells.get((row, column), ".") for column in range(8)) for row in range(8)]
    ways = [{"board": text, "turn": turn} for text in (board, "".join(rows), "/".join(rows), " ".join(rows))]
    for notation, names in namings(mirrored).items():
        white, red = (
            ",".join(
                "K" * cell.isupper() + name for cell, name in zip(board, names, strict=True) if cell.lower() == side
            )
            for side in "wr"
        )
        ways.append({"fen": f"{'B' if turn == 'red' else 'W'}:W{white}:B{red}", "notation": notation})
    return ways
