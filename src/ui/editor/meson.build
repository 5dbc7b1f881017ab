ui_sources += files(
  'sudoku-editor-details.c',
  'sudoku-editor-page.c',
  'sudoku-editor-sheet.c',
  'tools/sudoku-cell-tools.c',
  'tools/sudoku-editor-tools.c',
  'tools/sudoku-givens-tool.c',
  'tools/sudoku-line-tool.c',
  'tools/sudoku-place-tools.c',
  'tools/sudoku-sum-pad.c',
  'tools/sudoku-tool-picker.c',
  'tools/sudoku-tool.c',
  'verdict/sudoku-checker.c',
  'verdict/sudoku-finisher.c',
  'verdict/sudoku-path-bar.c',
  'verdict/sudoku-verdict-card.c',
)
ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml')
