core_tests += {
  'cages': files('promises.c', 'test-cages.c'),
  'dailies': files('test-dailies.c'),
  'generator': files('promises.c', 'test-generator.c'),
  'mixes': files('promises.c', 'test-mixes.c'),
  'modern': files('promises.c', 'test-modern.c'),
  'requests': files('promises.c', 'test-requests.c'),
}
