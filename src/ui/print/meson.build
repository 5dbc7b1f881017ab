ui_sources += files(
  'sudoku-print-chips.c',
  'sudoku-print-contents.c',
  'sudoku-print-dialog.c',
  'sudoku-print-form.c',
  'sudoku-print-job.c',
  'sudoku-print-layout.c',
  'sudoku-print-preview.c',
  'sudoku-print-run.c',
)
ui_resources += gnome.compile_resources('print-resources', 'print.gresource.xml')
