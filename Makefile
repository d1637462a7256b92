# `make run` and `make test` do all the set-up that they need.
PYTHON ?= python3
VENV ?= .venv
HOST ?= 127.0.0.1
PORT ?= 8000
WORKERS ?= 1
JOBS ?= auto
# The versions that pip installs, also when it builds the engine. `make lock` writes them.
LOCK ?= constraints.txt

BIN := $(VENV)/bin
INSTALL := PIP_CONSTRAINT=$(LOCK) PIP_BUILD_CONSTRAINT=$(LOCK) $(BIN)/pip install --quiet --disable-pip-version-check
NATIVE := $(wildcard service/*/native/*.py service/*/native/*.pxd service/*/native/*.h)

.PHONY: setup run test lint openapi web messages lock wheel snapshot clean

setup: $(VENV)/.compiled

run: setup
	$(BIN)/checkers serve --host $(HOST) --port $(PORT) --workers $(WORKERS)

test: setup $(VENV)/.test
	$(BIN)/python -m compileall -q service migrations
	$(BIN)/pytest --numprocesses $(JOBS) --dist loadfile $(ARGS)

lint: setup $(VENV)/.test $(VENV)/.lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	npm run --silent build -- --outdir=build/web
	@diff -rq build/web service/web/dist || { echo "service/web/dist is stale: run make web"; exit 1; }

openapi: setup
	$(BIN)/python -m service.api.spec > openapi/openapi.json.new
	mv openapi/openapi.json.new openapi/openapi.json

# Bundles the page and the widget into service/web/dist, which is committed.
web: node_modules/.package-lock.json
	npm run --silent format
	npm run --silent build

# Gathers the page's and the widget's English, and brings each language's catalogue up to date with it.
messages: setup
	$(BIN)/python -m service.web.languages $(ARGS)

# Keeps the versions already locked where it can. ARGS=--upgrade takes the newest.
lock: | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check "uv>=0.8"
	mkdir -p $(dir $(LOCK))
	$(BIN)/uv pip compile pyproject.toml --extra test --extra lint --extra release --universal --python-version 3.11 \
	  --no-annotate --custom-compile-command "make lock" --quiet --output-file $(LOCK) $(ARGS)

# Writes the sdist and a wheel for this platform and Python into dist/. On Linux the wheel is a manylinux one.
wheel: $(VENV)/.release
	rm -rf dist
	PIP_CONSTRAINT=$(abspath $(LOCK)) PIP_BUILD_CONSTRAINT=$(abspath $(LOCK)) $(BIN)/python -m build
ifeq ($(shell uname),Linux)
	PATH="$(abspath $(BIN)):$$PATH" auditwheel repair --strip --wheel-dir dist dist/*-linux_*.whl
	rm dist/*-linux_*.whl
endif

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
$(VENV)/.compiled: pyproject.toml setup.py $(LOCK) $(NATIVE) | $(BIN)/pip
	@echo '#include <Python.h>' | $(CC) -E -I"$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')" - >/dev/null 2>&1 || { \
	  echo "The engine needs a C compiler and Python's headers. Install them, then run make again:"; \
	  echo "  Debian, Ubuntu:  sudo apt install build-essential python3-dev"; \
	  echo "  Fedora:          sudo dnf install gcc python3-devel"; \
	  echo "  macOS:           xcode-select --install"; exit 1; }
	@echo "Installing the service and compiling its engine..."
	$(INSTALL) --editable .
	@touch $@

# Installs an extra's packages alone: `pip install -e '.[test]'` would compile everything again.
$(VENV)/.test $(VENV)/.lint $(VENV)/.release: $(VENV)/.%: pyproject.toml $(LOCK) | $(BIN)/pip
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(INSTALL) --requirement $@.txt
	@mv $@.txt $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
