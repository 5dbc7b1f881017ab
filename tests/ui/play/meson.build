ui_tests += {
  'killer-panel': files('test-killer-panel.c'),
  'playing': files('test-playing.c'),
  'playing-tools': files('test-playing-tools.c'),
  'widgets': files('test-widgets.c'),
}
window_tests += {'playing-window': files('test-playing-window.py')}
