foreach name : ['print-dialog', 'print-portal']
  ui_tests += {name: files('sudoku-test-print.c', 'test-' + name + '.c')}
endforeach

# It looks into GTK's own print dialog, whose headers are a package apart.
test(
  'print-queue',
  executable(
    'test-print-queue',
    'sudoku-test-print.c',
    'test-print-queue.c',
    # That dialog is still a GtkDialog.
    c_args: '-Wno-deprecated-declarations',
    dependencies: [ui_test_dep, dependency('gtk4-unix-print')],
  ),
  depends: compiled_schemas,
  env: test_env,
  is_parallel: false,
  protocol: 'tap',
  suite: 'ui',
  timeout: 120,
)
