game_test_lib = static_library(
  'sudoku-test-game',
  'sudoku-test-game.c',
  dependencies: [storage_dep, support_dep],
)
game_test_dep = declare_dependency(
  link_with: game_test_lib,
  include_directories: '.',
  dependencies: [storage_dep, support_dep],
)

game_tests = {'mastery': files('test-mastery.c')}
foreach room : ['editor', 'play']
  subdir(room)
endforeach

foreach name, sources : game_tests
  test(
    name,
    executable('test-' + name, sources, dependencies: game_test_dep),
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'game',
    timeout: 120,
  )
endforeach
