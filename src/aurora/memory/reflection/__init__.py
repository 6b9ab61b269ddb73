"""Making sense of the past, and letting go of what no longer matters."""
