#!/usr/bin/env bash
# Installs one group of development tools: install-tools.sh GROUP FOLDER
# The groups are python, linters, browser, deployment, peer, wrk and postgresql.
set -euo pipefail
scripts=$(dirname "$0")
source "$scripts/package-managers.sh"

mkdir -p "$2"
tools=$(cd "$2" && pwd)

# Prints the name of a Python that every pin supports.
recent_python() {
  local python
  for python in python3 python3.{14,13,12,11}; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  return 1
}

# A copy of each list stays beside what it installed, so that a changed pin installs again.
install_python() {
  local pins=$scripts/requirements.txt
  cmp -s "$pins" "$tools/venv/pins.txt" && return
  local python
  if has apt-get && ! has python3; then apt_install python3; fi
  if ! python=$(recent_python); then
    has brew || fail "The tests and linters need Python 3.11 or later. Install it, and try again."
    brew_install python
    python=$(brew --prefix)/bin/python3
  fi
  if has apt-get && ! "$python" -c 'import ensurepip' 2>/dev/null; then
    apt_install "$python-venv"
  fi
  echo "Installing with pip into $tools/venv: $(xargs <"$pins")" >&2
  "$python" -m venv --clear "$tools/venv"
  "$tools/venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$pins"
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
    fail "The linters come from conda-forge or Homebrew, and neither is at hand." \
      "Install micromamba (https://mamba.readthedocs.io), or put biome, tsc and actionlint" \
      "on the PATH. CI uses these versions: $(xargs <"$pins")"
  fi
}

# Debian packages Chromium's headless shell, in which the tests run faster than in the full browser.
# Elsewhere, unless there is a Chromium already, Playwright fetches its own.
install_browser() {
  if has chromium-headless-shell; then
    return
  elif grep -qsx 'ID=debian' /etc/os-release; then
    apt_install chromium-headless-shell fonts-liberation
  elif ! has chromium; then
    "$tools/venv/bin/playwright" install --with-deps chromium
  fi
}

# What the tests of Deploy/, `make dist` and photos run. Installing Debian's nginx would also start
# it, so its package is only unpacked.
install_deployment() {
  if has apt-get; then
    apt_install libarchive-tools openssl libimage-exiftool-perl
    has nginx || [[ -x $tools/nginx/usr/sbin/nginx ]] && return
    echo "Unpacking nginx from apt into $tools/nginx" >&2
    mkdir -p "$tools/nginx"
    cd "$tools/nginx"
    apt-get download -qq nginx || { apt_update && apt-get download -qq nginx; }
    dpkg-deb --extract nginx_*.deb .
    rm nginx_*.deb
    [[ -x usr/sbin/nginx ]] || fail "The tests need nginx. Install it, and try again."
  elif has brew; then
    brew_install nginx exiftool
  elif ! { has nginx && has bsdtar && has openssl; }; then
    fail "The tests need nginx, bsdtar and openssl. Install them, and try again."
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

# Tests and benchmarks start throwaway servers. Debian's package would also make and start one of its
# own, unless it is told not to while it is installed.
install_postgresql() {
  if has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    return
  elif has apt-get; then
    ((EUID == 0)) || has sudo || fail "As root, run: apt-get install postgresql"
    setting=/etc/postgresql-common/createcluster.d/staybnb-tests.conf
    as_root mkdir -p "$(dirname "$setting")"
    trap 'as_root rm -f "$setting"' EXIT
    echo 'create_main_cluster = false' | as_root tee "$setting" >/dev/null
    apt_install postgresql
  elif has brew; then
    brew_install postgresql@17
    ln -sfn "$(brew --prefix postgresql@17)" "$tools/postgresql"
  else
    fail "The tests need PostgreSQL 14 or later. Put its initdb on the PATH, and try again."
  fi
}

"install_$1"
