#!/usr/bin/env bash
# package.sh install BINARY PREFIX: puts the program and its files below a prefix.
# package.sh dist BINARY FOLDER: writes the same tree, with a note, as a tarball.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
source "$checkout/scripts/package-managers.sh"
umask 022

# The program finds share/staybnb from where it is, so the tree can be moved.
install_tree() {
  local binary=$1 bin=$2/bin share=$2/share/staybnb
  mkdir -p "$bin" "$share"
  rm -rf "$share"/{assets,deploy,examples}
  cp -R "$checkout/Sources/StaybnbServer/Assets" "$share/assets"
  cp -R "$checkout/Deploy" "$share/deploy"
  cp -R "$checkout/Examples" "$share/examples"
  cp "$checkout/LICENSE" "$share"
  chmod -R u=rwX,go=rX "$share"
  # A rename replaces a program that is running, where writing into it fails.
  strip -S -o "$bin/staybnb.new" "$binary"
  chmod 755 "$bin/staybnb.new"
  mv -f "$bin/staybnb.new" "$bin/staybnb"
}

case ${1:-} in
  install)
    prefix=${3/#\~\//$HOME/} # Not every shell expands PREFIX=~/.local.
    install_tree "$2" "$prefix"
    echo "Installed $prefix/bin/staybnb"
    ;;
  dist)
    name=$(echo "$("$2" --version) $(uname -sm)" | tr -- ' [:upper:]' '-[:lower:]')
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    install_tree "$2" "$stage/$name"
    cp "$checkout/LICENSE" "$checkout/Deploy/README.txt" "$stage/$name"
    mkdir -p "$3"
    owner=(--owner=0 --group=0)
    if [[ $(tar --version) == bsdtar* ]]; then owner=(--uid 0 --gid 0); fi
    tar -czf "$3/$name.tar.gz" "${owner[@]}" -C "$stage" "$name"
    echo "Wrote $3/$name.tar.gz"
    ;;
  *) fail "Usage: $0 install|dist BINARY FOLDER" ;;
esac
