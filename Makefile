# Each target sets up what it needs in .venv. Choose a Python with: make test PYTHON=python3.13
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run demo test lint bench mutants pictures
.SECONDARY:

run: $(VENV)/.base
	@$(BIN)/fivestud run

demo: $(VENV)/.base
	@$(BIN)/fivestud demo

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(if $(filter 1,$(QUICK)),--quick)

mutants: $(VENV)/.dev $(VENV)/.mutants
	$(BIN)/mutmut run
	$(BIN)/mutmut results

pictures: $(VENV)/.dev
	$(BIN)/python -m tools.pictures

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e ".$(if $(filter-out base,$*),[$*])"
	@touch $@
