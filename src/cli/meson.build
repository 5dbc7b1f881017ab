cli_lib = static_library(
  'sudoku-cli',
  'sudoku-cli-board.c',
  'sudoku-cli-candidates.c',
  'sudoku-cli-complete.c',
  'sudoku-cli-convert.c',
  'sudoku-cli-drill.c',
  'sudoku-cli-explain.c',
  'sudoku-cli-generate.c',
  'sudoku-cli-grade.c',
  'sudoku-cli-input.c',
  'sudoku-cli-options.c',
  'sudoku-cli-pipeline.c',
  'sudoku-cli-series.c',
  'sudoku-cli-solve.c',
  'sudoku-cli-terminal.c',
  dependencies: [render_dep, storage_dep],
)

# sudoku-cli-hand-over.c says why there are two programs.
sudoku_cli_draw = executable(
  'sudoku-cli-draw',
  'main.c',
  'sudoku-cli-picture.c',
  'sudoku-cli-print.c',
  link_with: cli_lib,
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
  dependencies: [render_dep, storage_dep],
  install: true,
)
