#include "sudoku-rule-words.h"

static void
say_wrong_sum (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClash *clash)
{
  const char *cage = sudoku_phrase_in_cage (phrases, clash->cage);
  int sum = puzzle->cage_sums[clash->cage];

  if (clash->total > sum)
    /* Translators: %1$s is a place, such as "in the 15 cage at r1c1" */
    sudoku_phrases_say (phrases, _ ("The digits %1$s add up to %2$d, which is %3$d too many."),
                        cage, clash->total, clash->total - sum);
  else if (clash->total < sum)
    /* Translators: %1$s is a place, such as "in the 15 cage at r1c1" */
    sudoku_phrases_say (phrases, _ ("The digits %1$s add up to %2$d, which is %3$d too few."), cage,
                        clash->total, sum - clash->total);
  else
    /* Translators: %1$s is a place, such as "in the 15 cage at r1c1" */
    sudoku_phrases_say (phrases, _ ("The digits %1$s add up to %2$d before the cage is full."),
                        cage, sum);
}

static void
say_clash (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClash *clash)
{
  if (clash->kind == SUDOKU_CLASH_CAGE_REPEAT)
    sudoku_phrases_say (phrases, _ ("%1$s is repeated %2$s."),
                        sudoku_phrase_digit (phrases, clash->digit),
                        sudoku_phrase_in_cage (phrases, clash->cage));
  else
    say_wrong_sum (phrases, puzzle, clash);
}

const SudokuRuleWords sudoku_words_cages = {
  .name = NC_ ("rule", "Cages"),
  .rule = N_ ("Each cage adds up to its sum and repeats no digit."),
  .say_clash = say_clash,
  .tricks = N_ ("Start with the extreme sums: two cells that make 3, 4, 16 or 17, and three that "
                "make 6, 7, 23 or 24, have only one combination. Each row, column and box adds up "
                "to 45, so add up the cages in one and see what is left over."),
  .example = "SDK1-A5ZZZ-ZZZZV-FZZZZ-ZZZY0-YWF0",
};
