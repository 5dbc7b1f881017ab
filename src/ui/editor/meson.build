ui_sources += files(
  'sudoku-checker.c',
  'sudoku-editor-details.c',
  'sudoku-editor-page.c',
  'sudoku-editor-sheet.c',
  'sudoku-editor-tools.c',
  'sudoku-editor.c',
  'sudoku-sum-pad.c',
  'sudoku-verdict.c',
)

ui_resources += gnome.compile_resources(
  'editor-resources',
  'editor.gresource.xml',
  c_name: 'sudoku_editor',
)
