teach_dependencies = [core_dep, formats_dep, game_dep]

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
  'sudoku-blockers.c',
  'sudoku-exercise.c',
  'sudoku-hint.c',
  'sudoku-lessons.c',
  'sudoku-names.c',
  'sudoku-phrases.c',
  'sudoku-request-text.c',
  'sudoku-rules-text.c',
  'sudoku-step-text.c',
  dependencies: teach_dependencies,
)

teach_dep = declare_dependency(
  link_with: teach_lib,
  include_directories: '.',
  dependencies: teach_dependencies,
)
