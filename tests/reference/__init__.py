"""Plain searches, bounds, and other solutions with the verdicts that they must get."""
