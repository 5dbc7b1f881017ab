teach_test_lib = static_library(
  'sudoku-test-teach',
  'sudoku-test-teach.c',
  'sudoku-test-words.c',
  dependencies: [teach_dep, support_dep],
)
teach_test_dep = declare_dependency(
  link_with: teach_test_lib,
  include_directories: '.',
  dependencies: [teach_dep, support_dep],
)

foreach name : ['names', 'step-wording', 'clue-wording', 'step-text', 'hints', 'hints-finish', 'lessons', 'drills']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [teach_test_dep, game_test_dep]),
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'teach',
    timeout: 180,
  )
endforeach
