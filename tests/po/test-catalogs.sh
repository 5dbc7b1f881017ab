#!/usr/bin/env bash
# Usage: test-catalogs.sh SOURCE_DIR
# shellcheck source=tests/packaging/tap.sh
source "$(dirname "$0")/../packaging/tap.sh"

source_dir=$(realpath "$1")
mapfile -t languages < <(grep -v '^#' "$source_dir/po/LINGUAS")

# The sudoku-pot target would write into the source tree, which a test must leave alone.
extract_template() {
  xgettext --directory="$source_dir" --files-from="$source_dir/po/POTFILES" --from-code=UTF-8 \
    --keyword={_,N_,C_:1c\,2,NC_:1c\,2,g_dcgettext:2,g_dngettext:2\,3,g_dpgettext2:2c\,3} \
    --output=sudoku.pot
}

# Fails on a missing, empty or fuzzy entry, and names it.
is_complete() {
  msgcmp --no-fuzzy-matching "$1" sudoku.pot
}

# The merge brings today's format flags, without which msgfmt would not compare the arguments.
is_sound() {
  msgmerge --quiet --no-fuzzy-matching "$1" sudoku.pot |
    msgfmt --check --check-accelerators=_ --output-file=/dev/null -
}

# msgexec gives each plural form to grep by itself, after the header, which has no markup.
keeps_markup() {
  local without

  without=$(msggrep --msgid -F -e '<b>' "$1" | msgexec grep -czv '<b>.*</b>' | grep -cx 1)
  [ "$without" = 1 ]
}

for_each_language() {
  local language

  for language in "${languages[@]}"; do
    "$1" "$source_dir/po/$language.po" || fail "$language.po fails $1: see docs/translating.md"
  done
}

says_who_translated() {
  grep -q '^"Last-Translator: Model-translated' "$1"
}

test_every_catalog_is_shipped() {
  diff <(printf '%s.po\n' "${languages[@]}" | sort) <(cd "$source_dir/po" && printf '%s\n' *.po)
}

test_every_message_is_translated() {
  extract_template
  for_each_language is_complete
}

test_arguments_plurals_and_mnemonics_match() {
  extract_template
  for_each_language is_sound
}

test_markup_is_kept() {
  for_each_language keeps_markup
}

test_headers_say_model_translated() {
  for_each_language says_who_translated
}

test_faults_are_noticed() {
  local german=$source_dir/po/de.po

  extract_template
  # One message from each kind of source: C, with a context, GtkBuilder and the metainfo.
  for message in 'No solution\.' 'Killer' 'Main Menu' 'The editor'; do
    msggrep --invert-match --msgid -e "^$message\$" "$german" >missing.po
    refute is_complete missing.po
  done
  msgattrib --set-fuzzy "$german" >fuzzy.po
  refute is_complete fuzzy.po
  sed 's/^msgstr "Zeile %d"/msgstr "Zeile %s"/' "$german" >argument.po
  refute is_sound argument.po
  sed 's/^msgstr "_Abbrechen"/msgstr "Abbrechen"/' "$german" >mnemonic.po
  refute is_sound mnemonic.po
  sed '/^msgstr/s|</b>|<b>|' "$german" >markup.po
  refute keeps_markup markup.po
}

run_tests
