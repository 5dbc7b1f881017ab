ui_sources += files(
  'sudoku-calendar.c',
  'sudoku-choice-list.c',
  'sudoku-continue-list.c',
  'sudoku-daily-view.c',
  'sudoku-record-text.c',
  'sudoku-save-row.c',
  'sudoku-saves-watch.c',
  'sudoku-statistics-view.c',
  'sudoku-times-chart.c',
)
ui_resources += gnome.compile_resources('records-resources', 'records.gresource.xml')
