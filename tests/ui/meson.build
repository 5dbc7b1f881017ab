# Each entry becomes the program test-NAME.
ui_tests = {
  'board-view': files('test-board-view.c'),
  'cell-speech': files('test-cell-speech.c'),
  'playing': files('test-playing.c'),
  'window': files('test-window.c'),
}

foreach part : ui_parts
  subdir(part)
endforeach

ui_test_lib = static_library(
  'sudoku-test-ui',
  'sudoku-test-ui.c',
  'sudoku-test-window.c',
  dependencies: [ui_dep, support_dep],
)
ui_test_dep = declare_dependency(
  link_with: ui_test_lib,
  include_directories: '.',
  dependencies: [ui_dep, support_dep],
)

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

# Only the system's Python sees the system's pyatspi.
python = find_program('/usr/bin/python3', 'python3')
python_env = {'PYTHONDONTWRITEBYTECODE': '1'}

foreach name : ['real-window', 'screen-reader']
  test(
    name,
    python,
    args: [files('test-' + name + '.py'), sudoku_game, sudoku_cli],
    depends: compiled_schemas,
    env: python_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach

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

subdir('hard-use')
