# Sourced by the install scripts. Each function installs only what is missing, and says so.

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

apt_install() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    has sudo || fail "As root, run: apt-get install ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing with apt: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists at hand." >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

brew_install() {
  local package missing=()
  for package in "$@"; do
    brew list --versions "$package" >/dev/null || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with Homebrew: ${missing[*]}" >&2
  brew install "${missing[@]}"
}
