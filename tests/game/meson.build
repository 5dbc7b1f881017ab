game_test_lib = static_library(
  'sudoku-test-game',
  'sudoku-test-game.c',
  dependencies: [game_dep, support_dep],
)
game_test_dep = declare_dependency(
  link_with: game_test_lib,
  include_directories: '.',
  dependencies: [game_dep, support_dep],
)

game_tests = ['killer-sums', 'moves', 'records', 'saves', 'time']
game_test_needs = [compiled_schemas]

# The player gives up root's privileges with a system call that only Linux has.
if host_machine.system() == 'linux'
  game_tests += 'hardship'
  game_test_needs += executable('player', 'player.c', dependencies: game_test_dep)
endif

foreach name : game_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: game_test_dep),
    depends: game_test_needs,
    env: test_env,
    protocol: 'tap',
    suite: 'game',
    timeout: 120,
  )
endforeach
