core_sources += files(
  'sudoku-bands-narrow.c',
  'sudoku-bands.c',
  'sudoku-deduce.c',
  'sudoku-deep.c',
  'sudoku-enforce.c',
  'sudoku-exact.c',
  'sudoku-laws.c',
  'sudoku-solver.c',
)

# Only these files may use the wider instructions, and sudoku-bands.c asks before it calls them.
if host_machine.cpu_family() == 'x86_64'
  foreach name, flags : {'avx2': ['-mavx2'], 'avx512': ['-mavx512vl', '-mavx512dq']}
    core_objects += static_library(
      'sudoku-bands-' + name,
      'sudoku-bands-@0@.c'.format(name),
      c_args: [flags, '-mbmi', '-mbmi2', '-mpopcnt'],
      include_directories: '../api',
      dependencies: glib_dep,
    )
  endforeach
endif
