PYTHON ?= python3
BIN := .venv/bin
# Tests start many processes, which would each compile Rivoli again if bytecode were not kept.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder
# These start and stop many servers and databases, which takes minutes.
HOSTING := tests/hosting tests/stress tests/cli/test_serve.py tests/upgrades/test_backup.py tests/upgrades/test_released.py
APART := $(HOSTING:%=--ignore=%) --ignore=tests/clients
ARMIES := Germany States Britain Union Japan Italy France Partisans
SAFARI := tests/clients/safari

.PHONY: run test test-slow test-hosting test-clients test-postgres test-install lint bench messages armies check-armies

run: .venv/has-rivoli
	$(BIN)/rivoli serve $(ARGS)

test: .venv/has-test
	$(PYTEST) $(APART) -m 'not slow' $(ARGS)

# Fuzzing, schemathesis, exhaustive runs, most browser tests, and their second width.
test-slow: .venv/has-test
	$(PYTEST) $(APART) -m slow $(ARGS)

test-hosting: .venv/has-test
	$(PYTEST) $(HOSTING) $(ARGS)

# Other people's software. It needs npm, and a Firefox on PATH.
test-clients: .venv/has-test .venv/has-clients $(SAFARI)/node_modules
	$(PYTEST) tests/clients $(ARGS)

# Starts a PostgreSQL of its own, and stops it afterwards.
test-postgres: .venv/has-test
	$(BIN)/python -m tests.postgres $(PYTEST) --database-only --ignore=tests/clients $(ARGS)

# Installs into empty environments, so it needs the package index.
test-install: .venv/has-test
	$(BIN)/pytest tests/hosting/installing.py $(ARGS)

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

bench: .venv/has-test
	$(BIN)/python -m bench $(ARGS)

# Brings each language's .po file up to date with the source, and compiles it. It needs GNU gettext.
messages: .venv/has-rivoli
	$(BIN)/python manage.py makemessages --all --no-obsolete --add-location file --ignore tests
	for po in locale/*/LC_MESSAGES/django.po; do msgfmt $$po -o $${po%.po}.mo || exit; done

# Makes the shipped army books again, from a folder with BSData's files: make armies BSDATA=folder
armies: .venv/has-rivoli
	$(if $(BSDATA),,$(error Name the folder of BSData's files, as in: make armies BSDATA=folder))
	$(BIN)/python manage.py add_army --verbosity 0 --into fixtures/packs $(ARMIES:%="$(BSDATA)"/*%.cat*)

# Compares them with a separate, plain reading of the same files: make check-armies BSDATA=folder
check-armies: .venv/has-rivoli
	$(if $(BSDATA),,$(error Name the folder of BSData's files, as in: make check-armies BSDATA=folder))
	$(BIN)/python -m tests.converter.agreement "$(BSDATA)" $(ARGS)

$(SAFARI)/node_modules: $(SAFARI)/package-lock.json
	cd $(SAFARI) && npm ci --silent --ignore-scripts --no-audit --no-fund --no-update-notifier
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rivoli needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-rivoli: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@ .venv/has-rivoli
