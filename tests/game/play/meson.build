game_tests += {
  'clue-sums': files('test-clue-sums.c'),
  'killer-sums': files('test-killer-sums.c'),
  'moves': files('test-moves.c'),
  'note-upkeep': files('test-note-upkeep.c'),
  'review': files('test-review.c'),
  'time': files('test-time.c'),
}
