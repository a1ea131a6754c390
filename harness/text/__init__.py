"""Reads prose into frozen values whose spans point into the original text."""
