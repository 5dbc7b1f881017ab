ui_tests += {
  'checker': files('test-checker.c'),
  'editor-page': files('test-editor-page.c'),
}
window_tests += {'editor-window': files('test-editor-window.py')}
