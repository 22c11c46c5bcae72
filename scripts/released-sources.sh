#!/usr/bin/env bash
# Unpacks the last release from git history, once, and prints its folder.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/package-managers.sh

release=f75b90e
folder=$PWD/.build/released/$release

if [[ ! -d $folder ]]; then
  git cat-file -e "$release^{commit}" ||
    fail "This needs the last release, commit $release. In a shallow clone, run: git fetch --unshallow"
  mkdir -p "$(dirname "$folder")"
  stage=$(mktemp -d "$folder.XXXX")
  trap 'rm -rf "$stage"' EXIT
  mkdir "$stage/$release"
  git archive "$release" | tar -xf - -C "$stage/$release"
  mv "$stage/$release" "$(dirname "$folder")"
fi
echo "$folder"
