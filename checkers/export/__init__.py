"""A problem as a package in Kattis's `legacy` format, for setting it on another judge."""
