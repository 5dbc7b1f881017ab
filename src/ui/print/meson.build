ui_sources += files(
  'sudoku-print-dialog.c',
  'sudoku-print-form.c',
  'sudoku-print-job.c',
  'sudoku-print-preview.c',
)
ui_resources += gnome.compile_resources('print-resources', 'print.gresource.xml')
