core_tests += {
  'clues': files('test-clues.c'),
  'rule-mixes': files('test-rule-mixes.c'),
}
