ui_tests += {
  'start-page': files('test-start-page.c'),
}
