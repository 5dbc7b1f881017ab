core_tests += {
  'filling': files('test-filling.c'),
  'model': files('test-model.c'),
}
