formats_deps = [core_dep, gio_dep, json_dep]

formats_sources = files(
  'sudoku-code.c',
  'sudoku-format-error.c',
  'sudoku-import.c',
  'sudoku-json.c',
  'sudoku-record-read.c',
  'sudoku-record-write.c',
  'sudoku-symbols.c',
)

formats_lib = static_library('sudoku-formats', formats_sources, dependencies: formats_deps)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: formats_deps,
)
