#!/usr/bin/env bash
# Usage: test-locale.sh SUDOKU_CLI
# German has a decimal comma and groups thousands, so it shows what leaks into data.
# shellcheck source=tests/packaging/tap.sh
source "$(dirname "$0")/../packaging/tap.sh"

cli=$(realpath "$1")
linguas=$(realpath "$(dirname "$0")/../../po/LINGUAS")
unset LANGUAGE

# Few systems have the locale compiled, and compiling one here needs no root.
locales=$(mktemp -d)
trap 'rm -rf "$locales"' EXIT
localedef --inputfile=de_DE --charmap=UTF-8 "$locales/de_DE.UTF-8" >&2

need_german() {
  [ -d "$locales/de_DE.UTF-8" ] || exit "$SKIPPED"
}

in_german() {
  env LOCPATH="$locales" LC_ALL=de_DE.UTF-8 "$@"
}

same_in_german() {
  "$cli" "$@" >plain
  in_german "$cli" "$@" >german
  [ -s plain ] || fail "No output from: $*"
  cmp plain german || fail "The locale changes: $*"
}

# Empties the JSON values that are sentences for people.
without_sentences() {
  sed -E 's/"(text|error|clash)":"([^"\\]|\\.)*"/"\1":""/g'
}

test_the_locale_has_a_decimal_comma() {
  need_german
  [ "$(in_german locale decimal_point)" = , ]
}

test_text_is_german() {
  need_german
  in_german "$cli" --help >help
  grep -F 'Neue Rätsel erzeugen' help
  "$cli" generate --json --variant killer --level easy --seed 1 >cages
  in_german "$cli" explain cages >steps
  grep -E 'Der [0-9]+er-Käfig bei z[1-9]s[1-9] braucht' steps
  refute in_german "$cli" nonsense 2>message
  grep -F 'Es gibt keinen Befehl »nonsense«.' message
}

test_every_language_is_loaded() {
  local language

  need_german
  "$cli" --help >english
  while read -r language; do
    in_german env LANGUAGE="$language" "$cli" --help >translated
    refute cmp english translated
  done < <(grep -v '^#' "$linguas")
}

test_printed_pages_are_german() {
  need_german
  need pdftotext
  in_german "$cli" print --output booklet.pdf --seed 1 --answers
  pdftotext booklet.pdf text
  grep -F 'Seite 1 von 2' text
  grep -F 'Lösung' text
}

test_json_is_the_same() {
  need_german
  same_in_german generate --json --variant all --level medium --count 8 --seed 1234567
  cp plain puzzles
  same_in_german daily --json --date 2027-03-05
  same_in_german solve --json puzzles
  same_in_german grade --json puzzles
  same_in_german convert --json --to code puzzles
}

test_json_differs_only_in_its_sentences() {
  need_german
  "$cli" generate --json --variant killer,windoku --level hard --count 2 --seed 1 >puzzles
  echo '{"variant":"unknown"}' >>puzzles
  refute "$cli" explain --json puzzles >plain
  refute in_german "$cli" explain --json puzzles >german
  grep -q '"text":"Der ' german
  grep -q '"error":' german
  cmp <(without_sentences <plain) <(without_sentences <german)
}

test_exports_are_the_same() {
  local format

  need_german
  "$cli" generate --json --seed 1 >classic
  "$cli" generate --json --variant killer --level easy --seed 1 >cages
  for format in line grid; do
    same_in_german convert --to $format classic
  done
  for format in record code solo svg png; do
    same_in_german convert --to $format cages
  done
}

# A link states its rules in the sender's language, and must mean the same in every other.
test_links_differ_only_in_their_words() {
  need_german
  "$cli" generate --json --variant all,modern --level easy --count 25 --seed 1 >records
  "$cli" convert --to fpuzzles records >plain
  in_german "$cli" convert --to fpuzzles records >german
  refute cmp plain german
  "$cli" convert --to code records >codes
  "$cli" convert --to code german | cmp - codes
  in_german "$cli" convert --to code plain | cmp - codes
}

test_german_text_can_be_read_back() {
  need_german
  in_german "$cli" generate --variant all --level easy --count 8 --seed 1 >drawings
  "$cli" generate --json --variant all --level easy --count 8 --seed 1 >records
  "$cli" convert --to code drawings >from-drawings
  "$cli" convert --to code records | cmp - from-drawings
}

run_tests
