"""The service under load, over HTTP on loopback. docs/performance.md has the figures."""
