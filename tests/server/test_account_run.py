"""Accounts on two real nodes, one of which is killed."""

from benchmarks import accounts


def test_a_short_account_run_loses_nobody_and_leaves_no_trace(postgres, data_dir):
    totals, faults = accounts.run(postgres.new_database(), data_dir, bursts=100, kills=1, pairs=4)
    assert all(totals[name] for name in ("players erased", "changes of token", "answers lost", "games imported"))
    assert not +faults
