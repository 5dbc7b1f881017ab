game_sources += files(
  'sudoku-draft.c',
  'sudoku-editor-clues.c',
  'sudoku-editor.c',
  'sudoku-place.c',
)
