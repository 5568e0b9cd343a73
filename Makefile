PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench docs translations setup

run: setup
	$(BIN)/aos-designer $(FILE)

test: setup
	QT_QPA_PLATFORM=offscreen $(BIN)/pytest -q -n auto -rs

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: setup
	$(BIN)/pip install -q -e '.[bench]'
	QT_QPA_PLATFORM=offscreen $(BIN)/python -m tests.benchmark

setup: .venv/.installed

.venv/.installed: pyproject.toml .ci/system-packages
	sh .ci/system-packages
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e '.[dev]'
	touch $@
