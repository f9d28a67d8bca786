# Needs only Python 3.11 or later. Each target makes its own environment on first use.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PIP = $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test test-windows lint bench translations screenshot clean

play: $(VENV)/.play
	$(BIN)/scarab $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto $(ARGS)

test-windows:
	PYTHON=$(PYTHON) bash .ci/windows $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: $(VENV)/.bench
	$(BIN)/python tests/benchmarks/run.py $(ARGS)

translations: $(VENV)/.dev
	$(BIN)/python tests/translations.py

screenshot: $(VENV)/.play
	$(BIN)/python docs/examples/screenshot.py docs/screenshot.png

clean:
	rm -rf .venv .venv-ce

# The two pygames overwrite each other, so pygame-ce is used only where pygame has no wheel.
$(VENV)/.play: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("cardcore needs Python 3.11 or later: make PYTHON=..." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(PIP) -e ".[$(or $(PYGAME),$$($(PIP) --only-binary :all: --dry-run pygame >/dev/null 2>&1 && echo pygame || echo pygame-ce))]"
	@touch $@

$(VENV)/.dev: $(VENV)/.play
	$(PIP) -e ".[dev]"
	@touch $@

$(VENV)/.bench: $(VENV)/.dev
	$(PIP) -e ".[bench]"
	@touch $@
