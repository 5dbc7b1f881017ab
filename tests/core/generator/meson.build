core_tests += {
  'dailies': files('test-dailies.c'),
  'generator': files('test-generator.c'),
  'requests': files('test-requests.c'),
}
