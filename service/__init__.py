"""A REST service for English draughts. Every module in this package is internal."""
