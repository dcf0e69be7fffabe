"""Running a solver as a judge would: on one input, on a suite, or until it fails."""
