# shellcheck shell=bash
# The set-up that run, test and lint share. Source it.
#
#   SUDOKU_BUILD_DIR       where to build (default: _build in the checkout)
#   SUDOKU_MESON_OPTIONS   options for `meson setup`, used when that folder is first made

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$(realpath -m "${SUDOKU_BUILD_DIR:-$source_dir/_build}")

# Whether one line of build-aux/packages is met.
is_present() {
  local kind=$1 name=$2 package=$3

  case $kind in
    program) command -v "$name" ;;
    library) pkg-config --exists "$name" ;;
    # Data has no portable test, so other systems are trusted to have it.
    data) ! command -v dpkg-query || dpkg-query -Wf '${Status}' "$package" | grep -q 'ok installed' ;;
  esac >/dev/null 2>&1
}

install_with_apt() {
  local as_root=()

  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || return 1
    as_root=(sudo)
  fi
  echo "Installing $*" >&2
  # One unreachable source need not stop the install.
  "${as_root[@]}" apt-get -qq update >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "$@" >&2
}

# Installs what the named groups of build-aux/packages still lack.
require_packages() {
  local group kind name package missing=() described=()

  while read -r group kind name package; do
    if [[ " $* " == *" $group "* ]] && ! is_present "$kind" "$name" "$package"; then
      missing+=("$package")
      described+=("  $name ($kind; in Debian, $package)")
    fi
  done <"$source_dir/build-aux/packages"

  [ ${#missing[@]} = 0 ] && return
  command -v apt-get >/dev/null && install_with_apt "${missing[@]}" && return
  printf '%s\n' "Please install these, then try again:" "${described[@]}" >&2
  return 1
}

configure() {
  local options

  [ -f "$build_dir/build.ninja" ] && return
  read -ra options <<<"${SUDOKU_MESON_OPTIONS:-}"
  meson setup "$build_dir" "$source_dir" "${options[@]}" >&2
}
