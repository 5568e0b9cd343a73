PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench pictures translations setup

run: setup
	$(BIN)/aos-designer $(FILE)

test: setup
	QT_QPA_PLATFORM=offscreen $(BIN)/pytest -q -n auto -rs

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# In an environment of its own: the peer brings type stubs that would mislead mypy.
bench: setup
	$(PYTHON) -m venv .venv/bench
	.venv/bench/bin/pip install -q -e '.[bench]'
	.venv/bench/bin/python -m compileall -q designer
	QT_QPA_PLATFORM=offscreen .venv/bench/bin/python -m tests.benchmark

pictures: setup
	QT_QPA_PLATFORM=offscreen AOS_DESIGNER_PICTURES=1 $(BIN)/pytest -q tests/ui/test_manual.py

translations: setup
	$(BIN)/python -m tests.translations

setup: .venv/.installed

.venv/.installed: pyproject.toml .ci/system-packages
	sh .ci/system-packages
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
