cli_test_lib = static_library(
  'sudoku-test-cli',
  'sudoku-test-cli.c',
  c_args: '-DSUDOKU_CLI_PATH="@0@"'.format(sudoku_cli.full_path()),
  dependencies: support_dep,
)

cli_tests = {
  'commands': files('test-commands.c'),
  'conduct': files('test-conduct.c'),
}
foreach room : ['board', 'convert', 'drill', 'explain', 'generate', 'print']
  subdir(room)
endforeach

foreach name, sources : cli_tests
  program = executable(
    'test-cli-' + name,
    sources,
    c_args: get_option('b_sanitize') == 'none' ? [] : '-DSUDOKU_SANITIZED',
    link_with: cli_test_lib,
    dependencies: [support_dep, cc.find_library('util', required: false)],
  )
  # Only the slow unwinder sees far enough into cairo for build-aux/lsan.supp.
  unwinder = name == 'print' ? {'ASAN_OPTIONS': 'abort_on_error=1:fast_unwind_on_malloc=0'} : {}
  test(
    'cli-' + name,
    program,
    depends: sudoku_cli,
    env: test_env + unwinder,
    protocol: 'tap',
    suite: 'cli',
  )
endforeach
