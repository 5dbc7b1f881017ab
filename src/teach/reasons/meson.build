teach_sources += files(
  'sudoku-conclusions.c',
  'sudoku-explain-cages.c',
  'sudoku-explain-chains.c',
  'sudoku-explain-clues.c',
  'sudoku-explain-fish.c',
  'sudoku-explain-rule-45.c',
  'sudoku-explain-singles.c',
  'sudoku-explain-subsets.c',
  'sudoku-explain-uniqueness.c',
  'sudoku-explain-wings.c',
  'sudoku-pointers.c',
  'sudoku-reason.c',
)
