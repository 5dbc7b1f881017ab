#!/usr/bin/env bash
# Usage: test-completions.sh SOURCE_DIR BUILD_DIR
# shellcheck source=tests/packaging/tap.sh
source "$(dirname "$0")/tap.sh"

scripts=$1/data/completions man_page=$1/data/sudoku-cli.1 manual=$1/docs/command-line.md
PATH=$2/src/cli:$PATH

commands() {
  sudoku-cli help | sed -n 's/^  \([a-z]*\) .*/\1/p'
}

options_of() {
  sudoku-cli help "$1" | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' | sort
}

offers() {
  sudoku-cli "$1" --complete -- "$2" "$3" | cut -f 1 | sort
}

test_every_option_is_offered() {
  local name

  for name in $(commands); do
    diff <(options_of "$name") <(offers "$name" "$name" -)
  done
}

# An option that refuses a value lists those that it takes.
test_every_value_is_offered() {
  local name option choices checked=0 extras='all|any|modern|svg|png'

  for name in $(commands); do
    for option in $(sudoku-cli help "$name" | grep -oE -- '--[a-z-]+=' | tr -d =); do
      # shellcheck disable=SC2046
      choices=$(sudoku-cli "$name" $([ "$name" != print ] || echo -o a.pdf) "$option" no/ne \
        2>&1 </dev/null | sed -n 's/.*Choose from: \([^.]*\)\..*/\1/p' | tr -d , || true)
      [ -n "$choices" ] || continue
      checked=$((checked + 1))
      diff <(tr ' ' '\n' <<<"$choices" | grep -vxE "$extras" | sort) \
        <(offers "$name" "$option" "" | grep -vxE "$extras") || fail "$name $option"
    done
  done
  [ "$checked" -ge 10 ]
}

test_only_parts_of_a_mix_follow_a_plus() {
  diff <(offers generate --variant x+c) <(echo x+consecutive)
  diff <(offers generate --variant x+m) /dev/null
}

test_the_manuals_have_every_option() {
  local name option

  for name in $(commands); do
    grep -qx "## $name" "$manual" || fail "The manual lacks $name"
    grep -qx "\.B $name" "$man_page" || fail "The man page lacks $name"
    for option in $(options_of "$name"); do
      grep -qF -- "${option//-/\\-}" "$man_page" || fail "The man page lacks $name $option"
      grep -qF -- "$option" "$manual" "${manual%/*}/printing.md" || fail "The manual lacks $option"
    done
  done
}

# Types each line and a tab into a real shell, which then has echo show what became of it.
check_shell() {
  local typed=('cand' 'generate --lev' 'generate --level ha' 'daily --level=ex'
    'generate --variant x,killer+wind' 'print --paper le' 'solve puz' 'print -o puz' 'help gr')
  local wanted=('candidates' 'generate --level' 'generate --level hard' 'daily --level=expert'
    'generate --variant x,killer+windoku' 'print --paper letter' 'solve puzzle.sdk'
    'print -o puzzle.sdk' 'help grade')

  touch puzzle.sdk
  HOME=$PWD python3 "$(dirname "$0")/type-into-shell.py" "$1" "$2" "${typed[@]/#/sudoku-cli }" |
    diff - <(printf 'sudoku-cli %s\n' "${wanted[@]}")
}

test_bash() {
  check_shell 'bash --norc' "source '$scripts/sudoku-cli.bash'"
}

test_zsh() {
  need zsh
  mkdir functions
  cp "$scripts/sudoku-cli.zsh" functions/_sudoku-cli
  # shellcheck disable=SC2016
  check_shell 'zsh -f' 'bindkey -e; fpath=(~/functions $fpath); autoload compinit; compinit -u -D'
}

test_fish() {
  need fish
  check_shell 'fish --no-config' "set fish_autosuggestion_enabled 0; source '$scripts/sudoku-cli.fish'"
}

run_tests
