"""The board widget and the page that plays with it."""
