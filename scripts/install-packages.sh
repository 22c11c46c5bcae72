#!/usr/bin/env bash
# Installs the system libraries that staybnb is built on.
set -euo pipefail
source "$(dirname "$0")/package-managers.sh"

has swift || fail "Staybnb needs Swift 6.0 or later: see https://www.swift.org/install"

if has apt-get; then
  # Linking the Swift runtime in takes the C++ library that comes with g++. That also brings
  # the C library's headers, iconv among them.
  apt_install pkg-config libmicrohttpd-dev libsodium-dev libsqlite3-dev zlib1g-dev libjs-leaflet g++ \
    libical-dev libzip-dev libexpat1-dev libpq-dev libvips-tools
  # libcurl's development packages exclude each other, and any will do.
  pkg-config --exists libcurl || apt_install libcurl4-openssl-dev
elif has brew; then
  # macOS has SQLite, zlib, libcurl, expat and iconv.
  brew_install pkgconf libmicrohttpd libsodium libical libzip libpq vips
elif ! pkg-config --exists libmicrohttpd libsodium sqlite3 zlib libcurl libical libzip expat libpq \
  2>/dev/null; then
  fail "Found neither apt nor Homebrew. Install pkg-config and the development files of" \
    "libmicrohttpd, libsodium, SQLite, zlib, libcurl, libical, libzip, expat and libpq, and" \
    "libvips's programs, then try again."
fi
