"""Semantic memory: what each episode claims, and the versioned facts that follow from it."""
