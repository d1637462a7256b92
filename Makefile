# `make run` and `make test` do all the set-up that they need.
PYTHON ?= python3
VENV ?= .venv
HOST ?= 127.0.0.1
PORT ?= 8000
WORKERS ?= 1

BIN := $(VENV)/bin
NATIVE := $(wildcard service/*/native/*.py service/*/native/*.pxd service/*/native/*.h)

.PHONY: setup run test lint openapi snapshot clean

setup: $(VENV)/.compiled

run: setup
	$(BIN)/checkers serve --host $(HOST) --port $(PORT) --workers $(WORKERS)

test: setup $(VENV)/.test
	$(BIN)/pytest $(ARGS)

lint: setup $(VENV)/.test $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: setup
	$(BIN)/python -m service.api.spec > openapi/openapi.json.new
	mv openapi/openapi.json.new openapi/openapi.json

# Records what this version promises: see docs/development.md.
snapshot: openapi $(VENV)/.test
	$(BIN)/python -m tests.contract.record

clean:
	rm -rf build $(VENV)/.compiled service/*/native/*.so

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	  echo "This needs Python 3.11 or later. Install it, then name it: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

# An editable install compiles the extensions in place, so it is repeated whenever their sources change.
$(VENV)/.compiled: pyproject.toml setup.py $(NATIVE) | $(BIN)/pip
	@echo '#include <Python.h>' | $(CC) -E -I"$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')" - >/dev/null 2>&1 || { \
	  echo "The engine needs a C compiler and Python's headers. Install them, then run make again:"; \
	  echo "  Debian, Ubuntu:  sudo apt install build-essential python3-dev"; \
	  echo "  Fedora:          sudo dnf install gcc python3-devel"; \
	  echo "  macOS:           xcode-select --install"; exit 1; }
	@echo "Installing the service and compiling its engine..."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# Installs an extra's packages alone: `pip install -e '.[test]'` would compile everything again.
$(VENV)/.test $(VENV)/.lint: $(VENV)/.%: pyproject.toml | $(VENV)/.compiled
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $@.txt
	@mv $@.txt $@
