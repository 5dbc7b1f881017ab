ui_tests += {
  'importer': files('test-importer.c'),
  'share-dialog': files('test-share-dialog.c'),
}
window_tests += {'exchange-window': files('test-exchange-window.py')}
