ui_tests += {
  'print-dialog': files('test-print-dialog.c'),
}
