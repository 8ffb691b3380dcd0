PYTHON ?= python3

.PHONY: demo test test-slow lint docs index bench clean

demo: .venv-demo/installed
	@.venv-demo/bin/judge grade solutions --isolation auto

PYTEST = .venv/bin/python -m pytest --numprocesses auto --dist worksteal $(PYTEST_OPTIONS)

test: .venv/installed
	$(PYTEST) -m 'not slow'

test-slow: .venv/installed
	$(PYTEST) -m slow

TYPED = .venv/problems
# mypy finds a neighbour that a file imports only if it is given that problem alone.
APART = $(sort $(dir $(shell grep -lE '^(from|import) (reference|inputs|checker)\b' problems/*/*.py)))
TOGETHER = $(filter-out $(APART),$(dir $(wildcard problems/*/problem.yaml)))

lint: .venv/installed
	.venv/bin/python -m pip install --quiet --editable '.[lint]'
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	for problem in $(APART); do .venv/bin/mypy $$problem*.py || exit 1; done
	@# One run checks all the other problems, through links that give each a name fit for a package.
	rm -rf $(TYPED) && mkdir $(TYPED)
	@for at in $(TOGETHER); do ln -s ../../$$at $(TYPED)/_$$(basename $$at | tr - _); done
	MYPYPATH=$(TYPED) .venv/bin/mypy --explicit-package-bases $(TYPED)/*/*.py
	.venv/bin/lint-imports

# Run it after any change to a command's help or to a schema.
docs: .venv/installed
	.venv/bin/python -m docs.tables

# Run it after any change to a bundled problem's spec.
index: .venv/installed
	.venv/bin/python -c 'from judge.formats.catalogue import write_index; write_index()'

bench: .venv-demo/installed
	.venv-demo/bin/python -m benchmarks.speed
	.venv-demo/bin/python -m benchmarks.listing
	.venv-demo/bin/python -m benchmarks.large_inputs

clean:
	rm -rf .venv .venv-demo

.venv/installed: EXTRAS = [test]
.venv/installed .venv-demo/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "judge needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS)'
	$(@D)/bin/python -m compileall -q judge  # as installing would: boxes write no bytecode
	@touch $@
