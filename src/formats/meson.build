formats_rooms = ['common', 'links', 'native', 'programs', 'reading', 'text', 'writing']
formats_sources = []
foreach room : formats_rooms
  subdir(room)
endforeach

formats_includes = include_directories('api', formats_rooms)
formats_dependencies = [core_dep, gio_dep, json_dep, cc.find_library('m', required: false)]
formats_lib = static_library(
  'sudoku-formats',
  formats_sources,
  include_directories: formats_includes,
  dependencies: formats_dependencies,
)

# Other layers see only api/. The rest is for this folder and its own tests.
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: 'api',
  dependencies: formats_dependencies,
)
formats_private_dep = declare_dependency(
  include_directories: formats_includes,
  dependencies: formats_dep,
)
