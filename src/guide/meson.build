guide_lib = static_library(
  'sudoku-guide',
  files(
    'sudoku-guide-board.c',
    'sudoku-guide-task.c',
    'sudoku-guide-topics.c',
    'sudoku-guide-words.c',
    'sudoku-guide.c',
  ),
  dependencies: render_dep,
)

guide_dep = declare_dependency(link_with: guide_lib, include_directories: '.', dependencies: render_dep)
