# `make run` and `make test` create .venv and install what they need.

SHELL := bash
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --disable-pip-version-check
PACKAGING := setup.py requirements.txt

ifdef ROS_DISTRO
# ROS 2's message bindings are built against the system's numpy, so its major version stays.
VENV_OPTIONS := --system-site-packages
KEEP := $(shell $(PYTHON) -c 'import numpy; print(f"numpy=={numpy.__version__[0]}.*")' 2>/dev/null)
else ifeq ($(shell uname -sm),Linux x86_64)
ROS := ,ros-wheels
endif

# A Jetson has no RAM for a second model or for torch.
ifeq ($(wildcard /etc/nv_tegra_release),)
EMBEDDED := ,embedded
TORCH := torch==2.13.0
WITH_TORCH := ,sentence-transformers,learn
else
CAMERA := ,oak
endif

.PHONY: run test soak setup colcon colcon-test clean

run: $(VENV)/.run
	@exec $(BIN)/aurora up $(ARGS)

# The tests start Aurora hundreds of times, so its bytecode must be kept.
test: export PYTHONDONTWRITEBYTECODE :=
test: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m pytest -n 3 --dist loadfile $(ARGS)

soak: $(VENV)/.test
	$(BIN)/python bench/soak.py $(ARGS)

setup: $(VENV)/.test

# With the venv's Python, so that the executables that colcon writes can see .venv.
colcon: $(VENV)/.run
	$(BIN)/python -m colcon build --packages-select scs

colcon-test: $(VENV)/.test colcon
	$(BIN)/python -m colcon test --packages-select scs --return-code-on-test-failure $(ARGS)

clean:
	rm -rf $(VENV) build install log src/*.egg-info web_gui/vendor

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 10) <= sys.version_info[:2] <= (3, 12))' \
		|| { echo "Aurora needs Python 3.10 to 3.12. Try: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV_OPTIONS) $(VENV) || { rm -rf $(VENV); exit 1; }
	touch $(VENV)/COLCON_IGNORE
	$(PIP) --upgrade pip 'setuptools<80'

$(VENV)/.run: $(PACKAGING) | $(BIN)/python
	$(PIP) -e '.[colcon,documents,web,messaging,mcp,voice,hearing,sight$(ROS)$(EMBEDDED)$(CAMERA)]' $(KEEP:%='%')
	touch $@

$(VENV)/.test: $(PACKAGING) | $(BIN)/python
	$(PIP) --no-compile -e '.[colcon,test,documents,web,messaging,mcp,voice,hearing,sight,oak,webcam$(ROS)$(EMBEDDED)$(WITH_TORCH)]' $(KEEP:%='%') $(TORCH)
	touch $@ $(VENV)/.run
