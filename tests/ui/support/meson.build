ui_test_dependencies = [ui_dep, game_test_dep, teach_test_dep]
ui_test_lib = static_library(
  'sudoku-test-ui',
  'sudoku-test-ui.c',
  'sudoku-test-window.c',
  dependencies: ui_test_dependencies,
)
ui_test_dep = declare_dependency(
  link_with: ui_test_lib,
  include_directories: '.',
  dependencies: ui_test_dependencies,
)

# Only the system's Python sees the system's pyatspi.
python = find_program('/usr/bin/python3', 'python3')
python_env = {'PYTHONDONTWRITEBYTECODE': '1', 'PYTHONPATH': meson.current_source_dir()}
