ui_sources += files(
  'sudoku-card.c',
  'sudoku-mix-form.c',
  'sudoku-mix-page.c',
  'sudoku-recipe-text.c',
  'sudoku-sample.c',
  'sudoku-start-page.c',
  'sudoku-today-cards.c',
)
ui_resources += gnome.compile_resources('start-resources', 'start.gresource.xml')
