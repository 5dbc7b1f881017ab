ui_sources += files(
  'sudoku-hint-panel.c',
  'sudoku-hint-task.c',
  'sudoku-step-list.c',
  'sudoku-walkthrough-page.c',
)
