core_tests += {
  'solver': files('test-solver.c'),
}
