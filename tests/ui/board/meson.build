ui_tests += {
  'board-view': files('test-board-view.c'),
  'cell-speech': files('test-cell-speech.c'),
}
window_tests += {'screen-reader': files('test-screen-reader.py')}
