game_sources += files(
  'sudoku-board.c',
  'sudoku-clock.c',
  'sudoku-game-moves.c',
  'sudoku-game-state.c',
  'sudoku-game.c',
  'sudoku-history.c',
  'sudoku-killer-sums.c',
)
