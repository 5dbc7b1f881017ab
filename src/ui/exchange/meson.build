ui_sources += files(
  'sudoku-entry-row.c',
  'sudoku-exchange-io.c',
  'sudoku-import-dialogs.c',
  'sudoku-importer.c',
  'sudoku-puzzle-chooser.c',
  'sudoku-share-dialog.c',
)
ui_resources += gnome.compile_resources('exchange-resources', 'exchange.gresource.xml')
