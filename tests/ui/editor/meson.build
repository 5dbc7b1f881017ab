ui_tests += {
  'checker': files('test-checker.c'),
  'editor': files('test-editor.c'),
  'editor-page': files('test-editor-page.c'),
}

test(
  'editor-window',
  find_program('/usr/bin/python3', 'python3'),
  args: [files('test-editor-window.py'), sudoku_game, sudoku_cli],
  depends: compiled_schemas,
  env: {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONPATH': meson.current_source_dir() / '..'},
  protocol: 'tap',
  suite: 'ui',
  timeout: 300,
)
