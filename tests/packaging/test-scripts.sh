#!/usr/bin/env bash
# Usage: test-scripts.sh SOURCE_DIR
# The checks in build-aux must be able to fail.
# shellcheck source=tests/packaging/tap.sh
source "$(dirname "$0")/tap.sh"

build_aux=$1/build-aux

log_program() {
  printf '{"result": "%s", "stdout": "%s"}\n' "$1" "$2" >>log.json
}

# Takes Meson's status, the line expected, and the status expected.
expect_count() {
  local line status=0

  line=$("$build_aux/count-tests" log.json "$1") || status=$?
  [ "$line, $status" = "$2, $3" ] || fail "Got: $line, $status"
}

test_counts_cases() {
  log_program OK '1..2\nok 1 /a\n# okay\nok 2 /b\n'
  log_program OK 'not TAP'
  expect_count 0 '3 passed, 0 failed' 0
  log_program OK 'ok 1 /c # SKIP no data\n'
  log_program SKIP '1..0 # SKIP no display\n'
  expect_count 0 '3 passed, 0 failed, 2 skipped' 0
  log_program FAIL 'not ok 1 /d\nnot ok 2 /e\n'
  expect_count 1 '3 passed, 2 failed, 2 skipped' 1
}

test_a_crash_is_a_failure() {
  log_program ERROR '1..2\nok 1 /a\nBail out!\n'
  log_program TIMEOUT ''
  expect_count 1 '1 passed, 2 failed' 1
}

test_no_tests_is_a_failure() {
  expect_count 0 '0 passed, 1 failed' 1
}

test_potfiles_must_be_complete() {
  mkdir -p src data po
  echo 'int a_ (void);' >src/plain.c
  touch po/POTFILES
  "$build_aux/check-potfiles" .

  echo 'f (_ ("Text"));' >src/text.c
  echo '<property translatable="yes">' >src/page.ui
  echo src/text.c >po/POTFILES
  refute "$build_aux/check-potfiles" .
  echo src/page.ui >>po/POTFILES
  "$build_aux/check-potfiles" .

  rm src/text.c
  refute "$build_aux/check-potfiles" .
}

test_names_what_is_missing_without_apt() {
  local tool

  mkdir bin
  for tool in bash dirname realpath; do ln -s "$(command -v $tool)" bin; done
  refute env PATH="$PWD/bin" "$build_aux/run" 2>message
  grep 'gtk4 (library; in Debian, libgtk-4-dev)' message
  refute grep xdotool message
}

run_tests
