ui_rooms = [
  'app',
  'board',
  'editor',
  'exchange',
  'guide',
  'learn',
  'learn/drills',
  'learn/hints',
  'learn/lessons',
  'play',
  'print',
  'records',
  'start',
  'widgets',
  'window',
]
ui_sources = []
ui_resources = []
foreach room : ui_rooms + ['icons']
  subdir(room)
endforeach

ui_includes = include_directories(ui_rooms)
ui_dependencies = [guide_dep, render_dep, storage_dep, adwaita_dep, gtk_dep]

ui_lib = static_library(
  'sudoku-ui',
  ui_sources,
  include_directories: ui_includes,
  dependencies: ui_dependencies,
)

# Nothing refers to a resource by symbol, so the linker has to be told to keep them.
ui_resources_lib = static_library('sudoku-ui-resources', ui_resources, dependencies: gio_dep)

ui_dep = declare_dependency(
  link_with: ui_lib,
  link_whole: ui_resources_lib,
  include_directories: ui_includes,
  dependencies: ui_dependencies,
)

sudoku_game = executable('sudoku', 'sudoku-main.c', dependencies: ui_dep, install: true)
