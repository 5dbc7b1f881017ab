# shellcheck shell=bash
# Runs each function named test_* as a TAP case. Source it, define them, and call run_tests.
# A case runs in an empty folder, and fails at its first failing command.

SKIPPED=77

need() {
  command -v "$1" >/dev/null || exit $SKIPPED
}

fail() {
  echo "$*"
  exit 1
}

# Unlike `! COMMAND`, this trips `set -e`.
refute() {
  if "$@"; then fail "This should have failed: $*"; fi
}

run_tests() {
  local number=0 name folder output

  for name in $(compgen -A function test_); do
    number=$((number + 1))
    folder=$(mktemp -d)
    output=$(
      set -euo pipefail
      cd "$folder"
      "$name" 2>&1
    )
    case $? in
      0) echo "ok $number $name" ;;
      "$SKIPPED") echo "ok $number $name # SKIP a tool or the display is missing" ;;
      *) echo "not ok $number $name" && echo "# ${output//$'\n'/$'\n'# }" ;;
    esac
    rm -rf "$folder"
  done
  echo "1..$number"
}
