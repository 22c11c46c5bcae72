#!/usr/bin/env bash
# Installs one group of development tools: install-tools.sh python|linters|browser|peer|wrk FOLDER
set -euo pipefail
scripts=$(dirname "$0")
source "$scripts/package-managers.sh"

mkdir -p "$2"
tools=$(cd "$2" && pwd)

# A copy of each list stays beside what it installed, so that a changed pin installs again.
install_python() {
  local pins=$scripts/requirements.txt
  cmp -s "$pins" "$tools/venv/pins.txt" && return
  if has apt-get && ! python3 -c 'import ensurepip' 2>/dev/null; then apt_install python3-venv; fi
  if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
    has brew || fail "The tests and linters need Python 3.10 or later."
    brew_install python
    hash -r
  fi
  echo "Installing with pip into $tools/venv: $(xargs <"$pins")" >&2
  python3 -m venv "$tools/venv"
  "$tools/venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$pins"
  cp "$pins" "$tools/venv/pins.txt"
}

install_linters() {
  local pins=$scripts/linters.txt
  cmp -s "$pins" "$tools/conda/pins.txt" && return
  if has micromamba; then
    echo "Installing with micromamba into $tools/conda: $(xargs <"$pins")" >&2
    micromamba create --yes --quiet --prefix "$tools/conda" --channel conda-forge --file "$pins"
    cp "$pins" "$tools/conda/pins.txt"
  elif has biome && has tsc && has actionlint; then
    return
  elif has brew; then
    brew_install biome typescript actionlint
  else
    fail "Install micromamba or Homebrew, or put these on the PATH: $(xargs <"$pins")"
  fi
}

# Debian packages Chromium. Elsewhere, unless there is one already, Playwright fetches its own.
install_browser() {
  if has chromium; then
    return
  elif grep -qsx 'ID=debian' /etc/os-release; then
    apt_install chromium fonts-liberation
  else
    "$tools/venv/bin/playwright" install --with-deps chromium
  fi
}

# The benchmark's peer, a C++ port of supercluster, which pip compiles.
install_peer() {
  "$tools/venv/bin/python" -c 'import pysupercluster' 2>/dev/null && return
  if has apt-get; then apt_install python3-dev; fi
  echo "Installing with pip into $tools/venv: pysupercluster-problematy" >&2
  "$tools/venv/bin/pip" install --quiet --disable-pip-version-check pysupercluster-problematy==0.7.8
}

install_wrk() {
  if has wrk; then return; elif has apt-get; then apt_install wrk; else brew_install wrk; fi
}

"install_$1"
