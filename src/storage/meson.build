storage_rooms = ['disk', 'drills', 'records', 'saves', 'settings']
storage_sources = files('sudoku-store-load.c', 'sudoku-store.c')
foreach room : storage_rooms
  subdir(room)
endforeach

storage_includes = include_directories('.', storage_rooms)
storage_dependencies = [formats_dep, game_dep]
storage_lib = static_library(
  'sudoku-storage',
  storage_sources,
  include_directories: storage_includes,
  dependencies: storage_dependencies,
)

storage_dep = declare_dependency(
  link_with: storage_lib,
  include_directories: storage_includes,
  dependencies: storage_dependencies,
)
