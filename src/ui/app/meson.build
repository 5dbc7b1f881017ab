ui_sources += files(
  'sudoku-application.c',
  'sudoku-help.c',
  'sudoku-menus.c',
  'sudoku-options.c',
  'sudoku-preferences-window.c',
  'sudoku-shortcuts.c',
)
ui_resources += gnome.compile_resources('app-resources', 'app.gresource.xml')
