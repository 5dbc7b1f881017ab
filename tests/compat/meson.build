test(
  'compat-data',
  executable('test-compat-data', 'test-data.c', dependencies: game_test_dep),
  depends: compiled_schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'compat',
)

foreach name : ['commands', 'window']
  test(
    'compat-' + name,
    python,
    args: [files('test-@0@.py'.format(name)), sudoku_game, sudoku_cli],
    depends: compiled_schemas,
    env: python_env + {'LC_ALL': 'C.UTF-8'},
    is_parallel: name != 'window',
    protocol: 'tap',
    suite: 'compat',
    timeout: 300,
  )
endforeach
