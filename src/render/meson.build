render_rooms = ['board', 'drawing', 'pages', 'rules', 'steps']
render_sources = []
foreach room : render_rooms
  subdir(room)
endforeach

render_includes = include_directories('.', render_rooms)
render_dependencies = [teach_dep, cairo_dep, pangocairo_dep, math_dep]
render_lib = static_library(
  'sudoku-render',
  render_sources,
  include_directories: render_includes,
  dependencies: render_dependencies,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: render_includes,
  dependencies: render_dependencies,
)
