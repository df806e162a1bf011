PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
WORKERS ?= 4
GUESTS ?= 2

.PHONY: run test test-model test-real record bench lint programs

run: $(VENV)/.installed
	@$(BIN)/labhand

test: programs lint
	$(BIN)/python -m tests.support.ollama small
	$(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile

test-model: programs $(VENV)/.installed-for-tests
	$(BIN)/python -m tests.support.ollama large
	$(BIN)/pytest -m model --timeout 900 -rP

test-real record: $(VENV)/.installed-for-tests
	@PYTHON=$(PYTHON) tests/setup.sh real
	$(BIN)/python -m tests.real.build
	$(BIN)/pytest tests/real --timeout 1800 --verbose --numprocesses $(GUESTS) --maxschedchunk 1 \
	  -k '$(ONLY)' $(if $(filter record,$@),--record)

bench: programs $(VENV)/.installed-for-tests
	$(BIN)/python -m tests.bench $(NAMES)

lint: $(VENV)/.installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

programs:
	@PYTHON=$(PYTHON) tests/setup.sh

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	@echo "Installing labhand into $(VENV)"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-for-tests: pyproject.toml | $(BIN)/pip
	@echo "Installing labhand and its test tools into $(VENV)"
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]'
	@touch $@ $(VENV)/.installed

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "labhand needs Python 3.11 or later, and '$(PYTHON)' is older or missing." >&2; \
	  echo "Install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { \
	  echo "Python's venv module is missing. On Debian and Ubuntu: sudo apt install python3-venv" >&2; \
	  exit 1; }
	@$(PYTHON) -m venv $(VENV)
