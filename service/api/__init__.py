"""HTTP: one module for each resource in routes/, the schemas that describe them, and the documents they send."""
