game_sources += files(
  'sudoku-clock.c',
  'sudoku-game-marks.c',
  'sudoku-game-moves.c',
  'sudoku-game-state.c',
  'sudoku-game.c',
)
