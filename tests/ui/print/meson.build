ui_tests += {
  'print-dialog': files('sudoku-test-print.c', 'test-print-dialog.c'),
}
