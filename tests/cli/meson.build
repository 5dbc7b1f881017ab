cli_test_lib = static_library(
  'sudoku-test-cli',
  'sudoku-test-cli.c',
  c_args: '-DSUDOKU_CLI_PATH="@0@"'.format(sudoku_cli.full_path()),
  dependencies: support_dep,
)

foreach name : []
  program = executable(
    'test-cli-' + name,
    'test-@0@.c'.format(name),
    link_with: cli_test_lib,
    dependencies: support_dep,
  )
  test('cli-' + name, program, depends: sudoku_cli, env: test_env, protocol: 'tap', suite: 'cli')
endforeach
