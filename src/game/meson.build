game_lib = static_library(
  'sudoku-game',
  'sudoku-board.c',
  'sudoku-clock.c',
  'sudoku-day.c',
  'sudoku-draft.c',
  'sudoku-files.c',
  'sudoku-game-moves.c',
  'sudoku-game-state.c',
  'sudoku-game.c',
  'sudoku-history.c',
  'sudoku-install.c',
  'sudoku-killer-sums.c',
  'sudoku-settings.c',
  'sudoku-summary.c',
  dependencies: [formats_dep, gio_dep],
)

game_dep = declare_dependency(
  link_with: game_lib,
  include_directories: '.',
  dependencies: [formats_dep, gio_dep],
)
