teach_lib = static_library(
  'sudoku-teach',
  'reasons/sudoku-conclusions.c',
  'reasons/sudoku-explain-cages.c',
  'reasons/sudoku-explain-chains.c',
  'reasons/sudoku-explain-fish.c',
  'reasons/sudoku-explain-rule-45.c',
  'reasons/sudoku-explain-singles.c',
  'reasons/sudoku-explain-subsets.c',
  'reasons/sudoku-explain-uniqueness.c',
  'reasons/sudoku-explain-wings.c',
  'reasons/sudoku-reason.c',
  'sudoku-hint.c',
  'sudoku-names.c',
  'sudoku-phrases.c',
  'sudoku-request-text.c',
  'sudoku-rules-text.c',
  'sudoku-step-text.c',
  dependencies: game_dep,
)

teach_dep = declare_dependency(link_with: teach_lib, include_directories: '.', dependencies: game_dep)
