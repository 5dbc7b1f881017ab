core_tests += {
  'score': files('test-score.c'),
  'vectors': files('test-vectors.c'),
}
