ui_tests += {
  'continue-list': files('test-continue-list.c'),
  'daily-view': files('test-daily-view.c'),
  'statistics-view': files('test-statistics-view.c'),
}
