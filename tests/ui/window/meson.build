ui_tests += {
  'window': files('test-window.c'),
}
window_tests += {'real-window': files('test-real-window.py')}
