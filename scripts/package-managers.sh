# Sourced by the install scripts. Each function installs only what is missing, and says so.

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_update() {
  as_root apt-get update -qq || echo "Going on with the package lists at hand." >&2
}

apt_install() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || has sudo || fail "As root, run: apt-get install ${missing[*]}"
  echo "Installing with apt: ${missing[*]}" >&2
  apt_update
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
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
