ui_sources += files(
  'sudoku-board-layout.c',
  'sudoku-board-view-keys.c',
  'sudoku-board-view-pointer.c',
  'sudoku-board-view-reward.c',
  'sudoku-board-view.c',
  'sudoku-canvas.c',
  'sudoku-cell-speech.c',
  'sudoku-cell.c',
  'sudoku-keys.c',
  'sudoku-symbol-icon.c',
  'sudoku-thumbnail.c',
)
