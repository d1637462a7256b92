import random
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.match.glicko import Rating

ratings = st.builds(Rating, st.floats(0, 3500), st.floats(30, 350), st.floats(0.04, 0.1))


def test_glickmans_worked_example():
    after = Rating(1500, 200).after([(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)])
    assert after == (
        pytest.approx(1464.06, abs=0.01),
        pytest.approx(151.52, abs=0.01),
        pytest.approx(0.05999, abs=1e-5),
    )


@given(ratings, ratings)
def test_a_win_never_costs_and_a_loss_never_gains(player, opponent):
    loss, draw, win = (player.after([(opponent, points)]).rating for points in (0, 0.5, 1))
    assert loss <= player.rating <= win and loss <= draw <= win


def test_thirty_games_rank_players_by_their_true_strength():
    chance = random.Random(1)
    strengths = [chance.gauss(1500, 300) for _ in range(400)]
    rated = [Rating()] * len(strengths)
    for _ in range(30):
        order = sorted(range(len(rated)), key=lambda player: rated[player].rating + chance.gauss(0, 50))
        for one, other in zip(order[::2], order[1::2], strict=True):
            points = float(chance.random() < 1 / (1 + 10 ** ((strengths[other] - strengths[one]) / 400)))
            first, second = rated[one], rated[other]
            rated[one], rated[other] = first.after([(second, points)]), second.after([(first, 1 - points)])

    def ranks(values):
        return list(map(sorted(values).index, values))

    assert statistics.correlation(ranks(strengths), ranks([each.rating for each in rated])) >= 0.95
