import sys

from tests.reference.misreadings import catalogue

problem, switch = sys.argv[1:]
print(catalogue(problem).Reading(switch).solve(sys.stdin.read()), end="")
