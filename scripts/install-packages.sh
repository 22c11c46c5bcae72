#!/usr/bin/env bash
# Installs the system libraries that staybnb is built on.
set -euo pipefail
source "$(dirname "$0")/package-managers.sh"

has swift || fail "Staybnb needs Swift 6.0 or later: see https://www.swift.org/install"

if has apt-get; then
  # Linking the Swift runtime in takes the C++ library that comes with g++.
  apt_install pkg-config libmicrohttpd-dev libsqlite3-dev zlib1g-dev libjs-leaflet g++
  # Foundation fetches with libcurl. Its development packages exclude each other, and any will do.
  pkg-config --exists libcurl || apt_install libcurl4-openssl-dev
elif has brew; then
  brew_install pkgconf libmicrohttpd
elif ! pkg-config --exists libmicrohttpd sqlite3 zlib libcurl 2>/dev/null; then
  fail "Found neither apt nor Homebrew. Install pkg-config and the development files of" \
    "libmicrohttpd, SQLite, zlib and libcurl, then try again."
fi
