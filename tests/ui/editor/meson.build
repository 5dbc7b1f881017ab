ui_tests += {
  'checker': files('test-checker.c'),
  'editor': files('test-editor.c'),
  'editor-page': files('test-editor-page.c'),
}
