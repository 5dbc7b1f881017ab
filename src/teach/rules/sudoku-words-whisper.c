#include "sudoku-case.h"

static const char *
phrase_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle)
{
  return sudoku_phrase (phrases, _ ("Neighbours on a whisper line differ by at least %d."),
                        sudoku_whisper_gap (puzzle->size));
}

static void
argue_middle_digit (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuDigits loners = sudoku_case_loners (c) & sudoku_case_untold_in (c, c->cells);

  if (loners == 0)
    return;
  sudoku_case_begin_argument (c);
  /* Translators: digit; a number */
  SAY (r, _ ("%1$s can’t be on a whisper: no digit is %2$d away from it."), any_digit (r, loners),
       sudoku_whisper_gap (r->puzzle->size));
  sudoku_case_rule_out (c, c->cells, loners);
}

/* Returns whether it spoke. */
static gboolean
argue_turns_from (SudokuCase *c, int anchor)
{
  const SudokuReason *r = c->r;
  int size = r->puzzle->size;
  SudokuDigits low = sudoku_digits_up_to (size - sudoku_whisper_gap (size));
  SudokuDigits high = sudoku_digits_up_to (size) & digits_above (sudoku_whisper_gap (size));
  int cell = c->clue->cells[anchor];
  gboolean is_high = (c->options[cell] & low) == 0;
  SudokuCells sides[2] = { 0 };

  for (int i = 0; i < c->clue->n_cells; i++)
    {
      int side = (i + anchor + is_high) % 2;

      if ((c->untold[c->clue->cells[i]] & (side == 0 ? high : low)) != 0)
        sudoku_cells_add (&sides[side], c->clue->cells[i]);
    }
  if (((c->options[cell] & low) != 0 && (c->options[cell] & high) != 0)
      || sudoku_cells_count (sudoku_cells_or (sides[0], sides[1])) < 2)
    return FALSE;

  sudoku_case_begin_argument (c);
  /* Translators: two runs of digits, such as "1–4" */
  SAY (r, _ ("Low digits (%1$s) and high ones (%2$s) take turns along it."),
       sudoku_phrase_run (r->phrases, low), sudoku_phrase_run (r->phrases, high));
  sudoku_case_say_options (c, cell);
  if (sudoku_cells_any (sides[0]) && sudoku_cells_any (sides[1]))
    /* Translators: cells; other cells */
    SAY (r, _ ("That means low at %1$s, and high at %2$s."), all_cells (r, sides[0]),
         all_cells (r, sides[1]));
  else if (sudoku_cells_any (sides[0]))
    /* Translators: cells */
    SAY (r, ngettext ("That makes %s low.", "That makes %s low.", sudoku_cells_count (sides[0])),
         all_cells (r, sides[0]));
  else
    /* Translators: cells */
    SAY (r, ngettext ("That makes %s high.", "That makes %s high.", sudoku_cells_count (sides[1])),
         all_cells (r, sides[1]));
  sudoku_case_rule_out (c, sides[0], high);
  sudoku_case_rule_out (c, sides[1], low);
  return TRUE;
}

static void
argue (SudokuCase *c)
{
  /* Beside a placed digit, that digit says more. */
  if (sudoku_cells_count (c->cells) > 2
      || sudoku_cells_equal (sudoku_reason_open_cells (c->r, c->cells), c->cells))
    argue_middle_digit (c);
  for (int anchor = 0; anchor < c->clue->n_cells; anchor++)
    if (sudoku_cells_has (&c->cells, c->clue->cells[anchor]) && argue_turns_from (c, anchor))
      return;
}

const SudokuRuleWords sudoku_words_whisper = {
  .name = NC_ ("rule", "Whisper Line"),
  .phrase_rule = phrase_rule,
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the whisper line at %s"),
  .argue = argue,
  .read_whole = TRUE,
  .tricks = N_ ("A 5 is never on the line, so low and high digits take turns: find out which for "
                "one cell, and you know it for all. A 4 goes only with a 9, and a 6 only with a 1, "
                "so neither can lie between two cells that see each other."),
  .example = "SDK2-A04QR-Z9M0R-MB3",
};
