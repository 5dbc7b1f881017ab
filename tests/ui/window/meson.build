ui_tests += {
  'toasts': files('test-toasts.c'),
  'window': files('test-window.c'),
}
window_tests += {'real-window': files('test-real-window.py')}
