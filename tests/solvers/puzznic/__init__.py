"""Tests, cases and tools for puzznic.py."""
