"""Use cases: what each request does, in terms of the store, the state machine and the engine."""
