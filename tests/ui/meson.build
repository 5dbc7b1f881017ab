subdir('support')

# Each of the first becomes the program test-NAME. The second drive the real game, from Python.
ui_tests = {}
window_tests = {}
ui_test_rooms = [
  'app',
  'board',
  'editor',
  'exchange',
  'guide',
  'learn',
  'play',
  'print',
  'records',
  'start',
  'window',
]
foreach room : ui_test_rooms
  subdir(room)
endforeach

foreach name, sources : ui_tests
  test(
    name,
    executable('test-' + name, sources, dependencies: ui_test_dep),
    depends: compiled_schemas,
    env: test_env,
    # They share one display, and with it the focus and the clipboard.
    is_parallel: false,
    protocol: 'tap',
    suite: 'ui',
    timeout: 120,
  )
endforeach

foreach name, script : window_tests
  test(
    name,
    python,
    args: [script, sudoku_game, sudoku_cli],
    depends: compiled_schemas,
    env: python_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach

subdir('hard-use')
