"""A match between two engines over the three-move ballots, refereed by the service's rules."""
