storage_tests = ['drill-log', 'records', 'saves']
storage_test_needs = [compiled_schemas]

# The player gives up root's privileges with a system call that only Linux has.
if host_machine.system() == 'linux'
  storage_tests += 'hardship'
  storage_test_needs += executable('player', 'player.c', dependencies: game_test_dep)
endif

foreach name : storage_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: game_test_dep),
    depends: storage_test_needs,
    env: test_env,
    protocol: 'tap',
    suite: 'storage',
    timeout: 120,
  )
endforeach
