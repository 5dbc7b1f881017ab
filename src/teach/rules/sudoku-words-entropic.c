#include "sudoku-case.h"

static SudokuDigits
third (const SudokuPuzzle *puzzle, int which)
{
  SudokuDigits digits = 0;

  for (int digit = 1; digit <= puzzle->size; digit++)
    if (3 * (digit - 1) / puzzle->size == which)
      digits |= sudoku_digit_bit (digit);
  return digits;
}

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  /* Translators: three runs of digits, such as "1–3" */
  return sudoku_phrase (phrases,
                        _ ("Any three cells in a row on an entropic line hold a low (%1$s), a "
                           "middle (%2$s) and a high digit (%3$s)."),
                        sudoku_phrase_run (phrases, third (puzzle, 0)),
                        sudoku_phrase_run (phrases, third (puzzle, 1)),
                        sudoku_phrase_run (phrases, third (puzzle, 2)));
}

/* Once the pairs have had their say, a third may have only one cell of the three left. */
static void
argue (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  for (int which = 0; which < 3 && c->part->kind == SUDOKU_PART_TRIPLE; which++)
    {
      SudokuDigits digits = third (r->puzzle, which);
      SudokuCells places = sudoku_case_places (c, c->cells, digits);

      if (!sudoku_cells_is_one (places) || (sudoku_case_untold_in (c, places) & ~digits) == 0)
        continue;
      sudoku_case_begin_argument (c);
      /* Translators: three cells; one of them; a run of digits, such as "1–3" */
      SAY (r, _ ("Of %1$s, only %2$s can be one of %3$s."), all_cells (r, c->cells),
           all_cells (r, places), sudoku_phrase_run (r->phrases, digits));
      sudoku_case_rule_out (c, places, ~digits);
    }
}

const SudokuRuleWords sudoku_words_entropic = {
  .name = NC_ ("rule", "Entropic Line"),
  .phrase_rule = phrase_rule,
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the entropic line at %s"),
  .argue = argue,
  .tricks = N_ ("The three kinds repeat in the same order all along the line, so cells three apart "
                "are of the same kind. Colour the cells in three colours, and one digit tells you "
                "what its colour means."),
  .example = "SDK2-A1000-00001-40000-00006-QRWJ9-08X09",
};
