"""The service under load, over HTTP on loopback. docs/benchmarks.md has the figures."""
