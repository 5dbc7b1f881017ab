game_tests += {
  'killer-sums': files('test-killer-sums.c'),
  'moves': files('test-moves.c'),
  'time': files('test-time.c'),
}
