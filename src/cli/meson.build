cli_includes = include_directories('commands', 'common')

cli_lib = static_library(
  'sudoku-cli',
  'commands/sudoku-cli-candidates.c',
  'commands/sudoku-cli-complete.c',
  'commands/sudoku-cli-convert.c',
  'commands/sudoku-cli-drill.c',
  'commands/sudoku-cli-explain.c',
  'commands/sudoku-cli-generate.c',
  'commands/sudoku-cli-grade.c',
  'commands/sudoku-cli-solve.c',
  'common/sudoku-cli-board.c',
  'common/sudoku-cli-input.c',
  'common/sudoku-cli-options.c',
  'common/sudoku-cli-pipeline.c',
  'common/sudoku-cli-series.c',
  'common/sudoku-cli-terminal.c',
  include_directories: cli_includes,
  dependencies: [render_dep, storage_dep],
)

# sudoku-cli-hand-over.c says why there are two programs.
sudoku_cli_draw = executable(
  'sudoku-cli-draw',
  'main.c',
  'common/sudoku-cli-picture.c',
  'commands/sudoku-cli-print.c',
  link_with: cli_lib,
  include_directories: cli_includes,
  dependencies: [render_dep, storage_dep],
  install: true,
  install_dir: get_option('libexecdir'),
)

sudoku_cli = executable(
  'sudoku-cli',
  'main.c',
  'sudoku-cli-hand-over.c',
  c_args: [
    '-DLIBEXECDIR="@0@"'.format(get_option('libexecdir')),
    '-DFULL_LIBEXECDIR="@0@"'.format(get_option('prefix') / get_option('libexecdir')),
  ],
  link_with: cli_lib,
  link_depends: sudoku_cli_draw,
  include_directories: cli_includes,
  dependencies: [render_dep, storage_dep],
  install: true,
)
