"""Self-play, network fitting and search tuning. `python -m training` reproduces the shipped networks."""
