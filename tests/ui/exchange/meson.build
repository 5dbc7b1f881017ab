ui_tests += {
  'importer': files('test-importer.c'),
  'share-dialog': files('test-share-dialog.c'),
}

test(
  'exchange-window',
  find_program('/usr/bin/python3', 'python3'),
  args: [files('test-exchange-window.py'), sudoku_game, sudoku_cli],
  depends: compiled_schemas,
  env: {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONPATH': meson.current_source_dir() / '..'},
  protocol: 'tap',
  suite: 'ui',
  timeout: 300,
)
