# Any of the three problems: test_dmoj.py adds the inputs, and the problem's name as each output.
checker: checker.py
test_cases:
  - {in: 1.in, out: problem.txt, points: 1}
  - {in: 2.in, out: problem.txt, points: 1}
  - {in: 3.in, out: problem.txt, points: 1}
