#!/usr/bin/env bash
# Usage: test-metadata.sh SOURCE_DIR BUILD_DIR VERSION
# shellcheck source=tests/packaging/tap.sh
source "$(dirname "$0")/tap.sh"

source_dir=$1 build_dir=$2 version=$3
id=org.example.Sudoku

test_metainfo_is_valid() {
  need appstreamcli
  appstreamcli validate --no-net "$build_dir/data/$id.metainfo.xml"
}

test_metainfo_has_this_release() {
  [ "$(xmllint --xpath 'string(//release/@version)' "$source_dir/$id.metainfo.xml")" = "$version" ]
}

test_screenshots_exist() {
  local addresses address

  addresses=$(xmllint --xpath '//screenshot/image/text()' "$source_dir/$id.metainfo.xml")
  for address in $addresses; do
    ls "$source_dir/data/screenshots/${address##*/}"
  done
}

test_desktop_file_is_valid() {
  local findings

  need desktop-file-validate
  findings=$(desktop-file-validate "$build_dir/data/$id.desktop")
  [ -z "$findings" ] || fail "$findings"
}

test_puzzle_files_open_with_the_game() {
  local file type

  need gio
  mkdir -p share/mime/packages
  cp "$build_dir/data/$id.xml" share/mime/packages
  update-mime-database share/mime
  echo '{"size": 4}' >a.sudoku
  echo '1........' | tee a.sdk a.sdm >a.sdx
  echo '<opensudoku></opensudoku>' >a.opensudoku
  echo '<!DOCTYPE ksudoku><ksudoku></ksudoku>' >saved

  for file in a.* saved; do
    type=$(XDG_DATA_HOME=$PWD/share gio info -a standard::content-type "$file" |
      sed -n 's/.*content-type: //p')
    grep "^MimeType=\(.*;\)\?$type;" "$build_dir/data/$id.desktop" || fail "$file is $type"
  done
}

test_schema_is_valid() {
  glib-compile-schemas --strict --dry-run "$source_dir/data"
}

test_man_pages_are_valid() {
  local page findings

  need groff
  for page in sudoku.6 sudoku-cli.1; do
    findings=$(groff -k -t -man -ww -z -Tutf8 "$source_dir/data/$page" 2>&1)
    [ -z "$findings" ] || fail "$findings"
  done
}

test_man_page_has_every_option() {
  local options option

  options=$("$build_dir/src/ui/sudoku" --help | sed -n '/^Application Options/,$p' |
    grep -oE -- '--[a-z-]+')
  for option in $options; do
    grep -F -- "${option//-/\\-}" "$source_dir/data/sudoku.6" || fail "It lacks $option"
  done
}

test_flatpak_manifest_names_the_game() {
  python3 -m json.tool "$source_dir/build-aux/$id.json" | grep -F "\"id\": \"$id\""
}

test_installed_programs_run_from_any_prefix() {
  local prefix

  [ -n "${DISPLAY:-}" ] || exit $SKIPPED
  need xdotool
  meson install -C "$build_dir" --no-rebuild --quiet --destdir "$PWD/root"
  prefix=$(dirname "$(dirname "$(find "$PWD/root" -path '*/bin/sudoku-cli')")")
  # What a package manager does after unpacking.
  glib-compile-schemas "$prefix/share/glib-2.0/schemas"
  "$source_dir/build-aux/check-prefix" "$prefix"
}

run_tests
