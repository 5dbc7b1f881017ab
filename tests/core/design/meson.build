core_tests += {
  'design': files('test-design.c'),
}
