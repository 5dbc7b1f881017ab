ui_tests += {
  'preferences': files('test-preferences.c'),
}

benchmark(
  'start',
  python,
  args: [
    files('bench-start.py'),
    sudoku_game,
    sudoku_cli,
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
  ],
  depends: compiled_schemas,
  env: python_env,
  timeout: 300,
)
