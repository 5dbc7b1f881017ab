teach_rooms = ['arguments', 'drills', 'hints', 'lessons', 'reasons', 'rules', 'words']
teach_sources = []
foreach room : teach_rooms
  subdir(room)
endforeach

teach_includes = include_directories('.', teach_rooms)
teach_dependencies = [formats_dep, game_dep]
teach_lib = static_library(
  'sudoku-teach',
  teach_sources,
  include_directories: teach_includes,
  dependencies: teach_dependencies,
)

teach_dep = declare_dependency(
  link_with: teach_lib,
  include_directories: teach_includes,
  dependencies: teach_dependencies,
)
