core_tests += {
  'hodoku': files('test-hodoku.c'),
  'steps': files('test-steps.c'),
  'techniques': files('test-techniques.c'),
}
