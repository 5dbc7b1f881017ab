render_deps = [core_dep, gio_dep, cairo_dep, pangocairo_dep, math_dep]

render_lib = static_library(
  'sudoku-render',
  'sudoku-geometry.c',
  'sudoku-scene.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: render_deps,
)
