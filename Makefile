PYTHON ?= python3
BIN := .venv/bin

.PHONY: help example check fuzz judge bench dist clean

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

example: ## solve and check an example of each problem, in build/example
	@mkdir -p build/example
	@set -e; for p in $$($(PYTHON) -c 'import checkers; print(*checkers.PROBLEMS)'); do \
	    f=build/example/$$p; \
	    $(PYTHON) -m checkers gen $$p --seed 1 > $$f.in; \
	    $(PYTHON) $$p.py $$f.in $$f.out; \
	    printf '%s: ' $$f.out; \
	    $(PYTHON) -m checkers check $$p $$f.in $$f.out 2>&1; \
	done

check: .venv/ready ## run ruff, mypy and the tests, with pinned tools in .venv
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q --numprocesses auto --dist worksteal

fuzz: .venv/ready ## run the properties on fresh seeds (MINUTES=10 or CASES=100000)
	$(BIN)/python -m tests.fuzz $(if $(CASES),--cases $(CASES)) \
	    $(if $(MINUTES),--minutes $(MINUTES)) $(if $(SEED),--seed $(SEED)) $(ARGS)

judge: ## judge our three solvers on the built-in suites
	$(PYTHON) -m checkers judge

bench: .venv/ready ## measure answers, time and memory (ARGS="coins --quick", AGAINST=REV)
	-$(BIN)/pip install --quiet --disable-pip-version-check slidingpuzzle==0.1.5
	$(BIN)/python -m tests.bench $(if $(AGAINST),--against $(AGAINST)) $(ARGS)

dist: ## write dist/i265.zip, the submission for KoMaL
	@mkdir -p build/i265 dist
	cp fifteen.py build/i265/i265.py
	cp docs/i265.txt build/i265/i265.txt
	$(PYTHON) -m zipfile -c dist/i265.zip build/i265/i265.py build/i265/i265.txt

clean: ## remove the tools, the caches and what the other targets built
	rm -rf .venv build dist .hypothesis .mypy_cache .pytest_cache .ruff_cache *.egg-info
	find . -name __pycache__ -prune -exec rm -rf {} +

.venv/ready: tests/requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r tests/requirements.txt
	touch $@
