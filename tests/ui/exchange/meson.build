ui_tests += {
  'importer': files('test-importer.c'),
  'share-dialog': files('test-share-dialog.c'),
}
