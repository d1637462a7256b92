"""Measurements of strength, speed and load. Run each from the checkout: `python -m benchmarks.NAME`."""
