# Every target sets up what it needs in .venv, with the versions in constraints.txt.
PYTHON ?= python3
CORPUS ?= sample
MIRROR ?=
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test test-installed lint bench-tools lock

run: .venv/.run
	$(BIN)/python -m spacy project run all . --vars.corpus $(CORPUS) $(if $(MIRROR),--vars.mirror "$(MIRROR)")

test: .venv/.dev
	$(BIN)/python -m pytest -q

test-installed: .venv/.dev
	$(BIN)/python -m pytest -q -m installed

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench-tools: .venv/.run
	$(INSTALL) ".[bench]"

lock:
	uv pip compile pyproject.toml --extra dev --extra bench --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

.venv/.run: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/.dev: .venv/.run
	$(INSTALL) ".[dev]"
	touch $@
