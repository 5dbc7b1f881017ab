game_rooms = ['editor', 'play', 'play/board', 'play/review']
game_sources = files(
  'sudoku-day.c',
  'sudoku-mastery.c',
)
foreach room : game_rooms
  subdir(room)
endforeach

game_includes = include_directories('.', game_rooms)
game_dependencies = [core_dep, gio_dep]
game_lib = static_library(
  'sudoku-game',
  game_sources,
  include_directories: game_includes,
  dependencies: game_dependencies,
)

game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: game_includes,
  dependencies: game_dependencies,
)
