ui_sources += files(
  'sudoku-sample.c',
  'sudoku-start-page.c',
  'sudoku-variant-card.c',
)
ui_resources += gnome.compile_resources('start-resources', 'start.gresource.xml')
