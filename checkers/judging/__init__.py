"""Running a solver as a judge would: on one input, on a suite, or until it fails.

Each layer uses only those above it in this list:

    supervisor   a process of its own, which watches one command
    limits       starts the supervisor, or makes do without it
    building     from a solver's name or source file to a command
    running      one input, one verdict
    trial        a solver under test, and the failing cases kept of it
    cases        the inputs of a suite or a folder
    scores       a judged case, and the sums of many
    judge        many cases, with a row for each
    stress       generated inputs until one fails

`testlib` stands apart: it is how `check` answers other judges.
"""
