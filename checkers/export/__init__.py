"""A problem as one package for Kattis, DOMjudge and BAPCtools, in Kattis's `legacy` format."""
