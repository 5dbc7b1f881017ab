formats_deps = [core_dep, gio_dep, json_dep]

formats_sources = files(
  'sudoku-code.c',
  'sudoku-export.c',
  'sudoku-format-error.c',
  'sudoku-fpuzzles-read.c',
  'sudoku-fpuzzles-write.c',
  'sudoku-gnome.c',
  'sudoku-grid-write.c',
  'sudoku-import.c',
  'sudoku-json-stream.c',
  'sudoku-json.c',
  'sudoku-killer-strings.c',
  'sudoku-ksudoku.c',
  'sudoku-line.c',
  'sudoku-lines.c',
  'sudoku-lz-string.c',
  'sudoku-opensudoku.c',
  'sudoku-read-all.c',
  'sudoku-reader.c',
  'sudoku-record-read.c',
  'sudoku-record-write.c',
  'sudoku-row.c',
  'sudoku-sheet.c',
  'sudoku-sink.c',
  'sudoku-solo.c',
  'sudoku-sudokuwiki.c',
  'sudoku-symbols.c',
  'sudoku-text-grid.c',
  'sudoku-write-file.c',
  'sudoku-xml.c',
)

formats_lib = static_library('sudoku-formats', formats_sources, dependencies: formats_deps)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: formats_deps,
)
