formats_rooms = ['native', 'programs', 'reading', 'text']
formats_sources = files(
  'sudoku-export.c',
  'sudoku-format-error.c',
  'sudoku-json.c',
  'sudoku-symbols.c',
  'sudoku-write-file.c',
)
foreach room : formats_rooms
  subdir(room)
endforeach

formats_includes = include_directories('.', formats_rooms)
formats_dependencies = [core_dep, gio_dep, json_dep]
formats_lib = static_library(
  'sudoku-formats',
  formats_sources,
  include_directories: formats_includes,
  dependencies: formats_dependencies,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: formats_includes,
  dependencies: formats_dependencies,
)
