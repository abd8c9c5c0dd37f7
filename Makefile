# Each target sets up what it needs in .venv. To use an environment of your own, as it is,
# pass VENV=path. To make .venv from another interpreter, pass PYTHON=path.
PYTHON ?= python3
VENV ?= .venv

BIN := $(abspath $(VENV))/bin
needs = $(if $(filter .venv,$(VENV)),.venv/installed-$1)

export PATH := $(BIN):$(CURDIR)/.tools/bin:$(PATH)
export PYTHONPATH := $(CURDIR)

.PHONY: help run test lab site serve bench study export lint test-site test-install clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-13s %s\n", $$1, $$2}' Makefile

run: $(call needs,package) ## Print RULEX's learning curves beside people's, and plot them
	"$(BIN)/python" -m rulex_nb

test: $(call needs,dev) ## Run every notebook, or those in ONLY="nbs/rulex ..."
	"$(BIN)/pytest" --numprocesses auto --maxschedchunk 1 --durations 10 $(ONLY)

lab: $(call needs,lab) ## Open the notebooks in JupyterLab
	"$(BIN)/jupyter" lab nbs/index.ipynb

site: $(call needs,dev) .tools/node_modules ## Build the website in _docs, or the pages in ONLY
	@command -v quarto >/dev/null || $(MAKE) --no-print-directory .tools/bin/quarto
	"$(BIN)/python" -m website.build $(ONLY)

serve: ## Serve the built website at http://127.0.0.1:8000
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory _docs

bench: $(call needs,dev) ## Run the benchmarks one at a time, or those in ONLY
	cd nbs/_bench && for notebook in $(filter-out timing.ipynb,$(notdir \
		$(or $(ONLY),$(wildcard nbs/_bench/*.ipynb)))); do \
		echo "== $$notebook" && "$(BIN)/ipython" --colors nocolor -c "$$(printf '%s\n' \
			"%run $$notebook" "print(pd.DataFrame(measured_rows).to_string(na_rep=''))")" \
		|| exit; done

study: $(call needs,dev) ## Redo the long studies and store their tables (half an hour)
	for study in $(or $(ONLY),participants missing design population_calibration); do \
		"$(BIN)/ipython" --colors nocolor -c "%run nbs/_bench/long/$$study.ipynb" || exit; done

export: $(call needs,dev) ## Tidy the notebooks; write the package and README.md from them
	"$(BIN)/ruff" check --quiet --select I --fix
	"$(BIN)/ruff" format --quiet
	"$(BIN)/python" -m website.tidy
	find rulex_nb -name '*.py' -delete
	"$(BIN)/nbdev-export"
	"$(BIN)/python" -m website.readme

lint: $(call needs,dev) ## Check style, types, layers, and that exported files are up to date
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-logo
	"$(BIN)/pytest" tests/test_sources.py tests/test_book.py

test-site: site ## Try the website and JupyterLab in Chromium
	"$(BIN)/pytest" --numprocesses auto tests/test_lab.py tests/test_site.py

test-install: $(call needs,dev) ## Install the package in clean environments and use it there
	"$(BIN)/pytest" --numprocesses auto tests/test_install.py

clean: ## Remove what was built, keeping .venv and .tools
	rm -rf build dist _docs _proc

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
		"Python 3.11 or later is needed. Name one with: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv

.venv/installed-%: settings.ini setup.py pyproject.toml | .venv/pyvenv.cfg
	"$(BIN)/python" -m pip install --quiet --quiet --disable-pip-version-check \
		--editable ".$(filter-out [package],[$*])"
	@touch $@

.tools/node_modules: website/package.json
	@command -v npm >/dev/null || { echo "The website needs npm, for KaTeX and fonts."; exit 1; }
	mkdir -p .tools && cp $< .tools
	npm install --prefix .tools --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel error
	@touch $@

# conda-forge's Quarto finds its parts only in an activated environment, hence the wrapper.
.tools/bin/quarto:
	@command -v micromamba >/dev/null || \
		{ echo "The website needs Quarto 1.9: https://quarto.org/docs/get-started/"; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/quarto" -c conda-forge quarto=1.9
	mkdir -p $(@D)
	printf '#!/bin/sh\nexec micromamba run --prefix "%s" "%s/bin/quarto" "$$@"\n' \
		"$(CURDIR)/.tools/quarto" "$(CURDIR)/.tools/quarto" >$@
	chmod +x $@
