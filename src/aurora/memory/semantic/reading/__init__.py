"""Reads the plain statements of an English message into claims, with no model."""
