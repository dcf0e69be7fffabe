"""Running a solver as a judge would: on one input, on a suite, or until it fails.

Each layer uses only those above it in this list:

    supervisor   a process of its own, which watches one command
    limits       starts the supervisor, or makes do without it
    languages    how a source file of each language is built
    building     from a solver's name or source file to a command
    crashes      what a crash report says
    running      one input, one verdict
    results      a judged case, and a solver's sheet of them
    trial        a solver under test, and the failing cases kept of it
    cases        the inputs of a suite, a folder or some seeds
    saved        sheets as JSON, and a saved sheet in a solver's place
    ranking      sheets beside each other
    table        a line for each case
    judge        some solvers on many cases
    stress       generated inputs until one fails

`testlib` stands apart: it is how `check` answers other judges.
"""
