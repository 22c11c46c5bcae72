# `make run` serves the sample catalogue, and `make run ARGS="FILE"` serves a file.
# Each target first installs what it needs.

ARGS ?=
SWIFT_FLAGS ?=
PYTEST_FLAGS ?= --numprocesses auto
PREFIX ?= /usr/local
DESTDIR ?=
# Where `make dist` puts the tarball.
DIST ?= .build/dist
# Where the linters and the Python environment go. Several checkouts can share one folder.
TOOLS ?= .tools

STAYBNB ?= .build/release/staybnb
# With the Swift runtime linked in, the binary needs no toolchain. A Mac has the runtime already.
RUNTIME := $(if $(filter Linux,$(shell uname)),--static-swift-stdlib)
VENV := $(abspath $(TOOLS))/venv/bin
CONDA := $(abspath $(TOOLS))/conda
WITH_LINTERS := CONDA_PREFIX="$(CONDA)" PATH="$(CONDA)/bin:$$PATH"
# Where nginx and PostgreSQL may be, besides the system's folders.
SERVERS := $(abspath $(TOOLS))/nginx/usr/sbin:$(abspath $(TOOLS))/postgresql/bin
WITH_SERVERS := STAYBNB="$(STAYBNB)" PATH="$(SERVERS):$$PATH" PYTHONPATH=scripts:Tests/EndToEnd
# With a folder of their own, the tests can be built while the release build holds SwiftPM's lock.
TEST_FLAGS := --scratch-path .build/tests $(SWIFT_FLAGS)
# The tests that run again on PostgreSQL. Of the server's, the console's have queries of their own.
POSTGRES_TESTS ?= StaybnbStoreTests|StaybnbBackendTests|Console.*Tests
SWIFT_SOURCES := $(wildcard Package.swift Sources Tests App AppleStandIns Examples \
  Benchmarks/Package.swift Benchmarks/Sources)
WORKFLOWS := $(wildcard .github/workflows/*.yml)

.PHONY: run app build test test-app test-swift test-end-to-end format packages python-tools linters
.PHONY: lint lint-swift check-apple lint-web lint-python lint-workflows bench bench-server
.PHONY: bench-console reach build-tests test-postgres postgresql check-api install dist icon
.NOTPARALLEL:

run: build
	@exec $(STAYBNB) serve $(ARGS)

app:
	@scripts/app.sh open

# Redraws the app's icon from the logo. The pictures are committed.
icon: python-tools
	@scripts/install-tools.sh browser "$(TOOLS)"
	"$(VENV)/python" scripts/make_icon.py

build: packages
	swift build -c release --product staybnb $(RUNTIME) $(SWIFT_FLAGS)

install: build
	@scripts/package.sh install "$(STAYBNB)" "$(DESTDIR)$(PREFIX)"

dist: build
	@scripts/package.sh dist "$(STAYBNB)" "$(DIST)"

test: test-swift test-postgres test-end-to-end

build-tests: packages
	swift build --build-tests $(TEST_FLAGS)

test-swift: packages
	swift test $(TEST_FLAGS)

test-postgres: packages python-tools postgresql
	$(WITH_SERVERS) "$(VENV)/python" scripts/throwaway_postgres.py \
	  swift test $(TEST_FLAGS) --filter '$(POSTGRES_TESTS)'

test-end-to-end: build python-tools postgresql
	@scripts/install-tools.sh browser "$(TOOLS)"
	@scripts/install-tools.sh deployment "$(TOOLS)"
	$(WITH_SERVERS) "$(VENV)/pytest" $(PYTEST_FLAGS)

test-app:
	@scripts/app.sh test

# ARGS may name catalogue files, or be --help.
bench: build python-tools
	@scripts/install-tools.sh peer "$(TOOLS)"
	swift build -c release --package-path Benchmarks $(SWIFT_FLAGS)
	"$(VENV)/python" Benchmarks/clustering.py $(ARGS)

bench-server: build python-tools postgresql
	@scripts/install-tools.sh wrk "$(TOOLS)"
	$(WITH_SERVERS) "$(VENV)/python" Benchmarks/serving.py $(ARGS)

# Several servers on PostgreSQL, under races, kills and floods. ARGS may name parts, or be --help.
reach: build python-tools postgresql
	@scripts/install-tools.sh wrk "$(TOOLS)"
	$(WITH_SERVERS) "$(VENV)/python" -u Benchmarks/reach.py $(ARGS)

bench-console: build python-tools
	"$(VENV)/python" Benchmarks/console.py $(ARGS)

# The tools come first, so that a missing one is reported before the slow checks.
lint: linters python-tools lint-swift check-apple check-api lint-web lint-python lint-workflows

lint-swift:
	swift format lint --strict --parallel --recursive $(SWIFT_SOURCES)

check-apple: packages
	@scripts/check-apple.sh

check-api: packages python-tools
	@"$(VENV)/python" scripts/check_api.py

lint-web: linters
	$(WITH_LINTERS) biome check --error-on-warnings
	$(WITH_LINTERS) tsc --project jsconfig.json

lint-python: python-tools
	"$(VENV)/ruff" check
	"$(VENV)/ruff" format --check
	"$(VENV)/mypy" scripts Benchmarks/*.py

lint-workflows: linters
	$(if $(WORKFLOWS),$(WITH_LINTERS) actionlint $(WORKFLOWS))

format: linters python-tools
	swift format --in-place --parallel --recursive $(SWIFT_SOURCES)
	$(WITH_LINTERS) biome check --write
	"$(VENV)/ruff" check --fix-only
	"$(VENV)/ruff" format

packages:
	@scripts/install-packages.sh

python-tools:
	@scripts/install-tools.sh python "$(TOOLS)"

postgresql:
	@scripts/install-tools.sh postgresql "$(TOOLS)"

linters:
	@scripts/install-tools.sh linters "$(TOOLS)"
