# See sudoku-test-chooser.c.
no_file_chooser = '-Wl,--wrap=sudoku_choose_file_to_open,--wrap=sudoku_choose_file_to_save'
# See sudoku-test-pointer.c.
no_pointer = [
  '-Wl,--wrap=gtk_gesture_drag_get_start_point,--wrap=gtk_gesture_drag_get_offset',
  '-Wl,--wrap=gtk_gesture_set_state',
]

# See test-main-thread.c.
watched_disk = []
foreach call : [
  'fsync',
  'g_dir_open',
  'g_file_get_contents',
  'g_file_set_contents_full',
  'g_file_test',
  'g_mkdir_with_parents',
  'sudoku_writer_flush',
]
  watched_disk += '-Wl,--wrap=' + call
endforeach

hard_use_tests = {
  'main-thread': executable(
    'test-main-thread',
    'test-main-thread.c',
    dependencies: ui_test_dep,
    link_args: watched_disk,
  ),
  'mishaps': executable('test-mishaps', 'test-mishaps.c', dependencies: ui_test_dep),
  'random-actions': executable(
    'test-random-actions',
    'sudoku-test-acts.c',
    'sudoku-test-choices.c',
    'sudoku-test-chooser.c',
    'sudoku-test-places.c',
    'sudoku-test-pointer.c',
    'test-random-actions.c',
    dependencies: ui_test_dep,
    link_args: [no_file_chooser, no_pointer],
  ),
}

foreach name, program : hard_use_tests
  test(
    name,
    program,
    depends: compiled_schemas,
    env: test_env,
    is_parallel: false, # The tests of one display share its clipboard.
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach

foreach name : ['hardship', 'wayland']
  test(
    name + '-window',
    python,
    args: [files('test-' + name + '.py'), sudoku_game, sudoku_cli],
    depends: compiled_schemas,
    env: python_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach
