"""Tests of judging that are too slow for `make check`."""
