ui_tests += {
  'killer-panel': files('test-killer-panel.c'),
  'playing': files('test-playing.c'),
  'widgets': files('test-widgets.c'),
}
