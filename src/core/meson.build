core_rooms = ['model', 'rules', 'parts', 'engine', 'techniques', 'solver', 'grading', 'generator', 'design']
core_sources = []
core_objects = []
foreach room : core_rooms
  subdir(room)
endforeach

core_includes = include_directories('api', core_rooms)
core_dependencies = [glib_dep]
core_lib = static_library(
  'sudoku-core',
  core_sources,
  link_whole: core_objects,
  include_directories: core_includes,
  dependencies: core_dependencies,
)

# Other layers see only api/. The rest is for the engine and its own tests.
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: 'api',
  dependencies: core_dependencies,
)
core_private_dep = declare_dependency(include_directories: core_includes, dependencies: core_dep)
