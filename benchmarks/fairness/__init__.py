"""An ordinary player beside one heavy client after another: `python -m benchmarks.fairness`."""
