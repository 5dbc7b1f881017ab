ui_sources += files(
  'sudoku-checker.c',
  'sudoku-editor-details.c',
  'sudoku-editor-page.c',
  'sudoku-editor-sheet.c',
  'sudoku-editor-tools.c',
  'sudoku-sum-pad.c',
)
ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml')
