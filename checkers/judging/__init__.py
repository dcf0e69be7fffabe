"""Running a solver as a judge would: on one input, on a suite, or until it fails.

Each layer uses only those above it in this list:

    supervisor   a process of its own, which watches one command
    launcher     starts one version of a Python script, in the solver's process
    limits       starts the supervisor, or makes do without it
    languages    how a source file of each language is built
    commits      a source file as it was at a commit
    building     from a solver's name or source file to a command
    crashes      why a process crashed
    running      one input, one verdict
    results      a judged case, and a solver's sheet of them
    trial        a solver under test, and the answers kept of it
    cases        the inputs of a suite or a folder
    seeds        the inputs of some seeds, kinds and sizes
    saved        sheets as JSON, and a saved sheet in a solver's place
    duel         one sheet against another
    ranking      the scoreboard of several
    table        a line for each case
    judge        some solvers on many cases
    stress       generated inputs until one fails

`testlib` stands apart: it is how `check` answers other judges.
"""
