core_tests += {
  'dailies': files('test-dailies.c'),
  'design': files('test-design.c'),
  'generator': files('test-generator.c'),
  'requests': files('test-requests.c'),
}
