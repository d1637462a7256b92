"""The long-lived parts of a worker: its services, search threads and background work."""
