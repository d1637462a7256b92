"""Games in and out as PDN."""
