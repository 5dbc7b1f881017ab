game_sources += files(
  'sudoku-draft.c',
  'sudoku-editor.c',
)
