#include "sudoku-guide-words.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"
#include "sudoku-phrases.h"

#define NOTATION SUDOKU_NOTATION_NUMBERS

/* clang-format off */
static const char *const last_digits[] = {
  /* Translators: %s is a list of digits, such as "1, 2 and 4" */
  [SUDOKU_TASK_ROW] = N_ ("The highlighted row has %s. Which digit is missing? Type it, or press its button."),
  /* Translators: %s is a list of digits, such as "1, 2 and 4" */
  [SUDOKU_TASK_COLUMN] = N_ ("Columns work the same way. This one has %s. Which digit is missing?"),
  /* Translators: %s is a list of digits, such as "1, 2 and 4" */
  [SUDOKU_TASK_BOX] = N_ ("So do boxes. This one has %s. Which digit is missing?"),
  /* Translators: %s is a list of digits, such as "1, 2 and 4" */
  [SUDOKU_TASK_CROSSING] = N_ ("Now look both ways. Between them, this cell’s row and column have %s. What is left?"),
};

static const char *const repeats[SUDOKU_N_UNIT_KINDS] = {
  [SUDOKU_UNIT_ROW] = N_ ("There is already a %d in this row."),
  [SUDOKU_UNIT_COLUMN] = N_ ("There is already a %d in this column."),
  [SUDOKU_UNIT_REGION] = N_ ("There is already a %d in this box."),
  [SUDOKU_UNIT_DIAGONAL] = N_ ("There is already a %d on this diagonal."),
  [SUDOKU_UNIT_WINDOW] = N_ ("There is already a %d in this window."),
  [SUDOKU_UNIT_EXTRA_REGION] = N_ ("There is already a %d in this region."),
  [SUDOKU_UNIT_DISJOINT_GROUP] = N_ ("Another box already has a %d at the same place."),
};
/* clang-format on */

/* For the formats in tables, which the compiler can't check. */
static char *
format (const char *message, ...)
{
  va_list arguments;
  char *text;

  va_start (arguments, message);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  text = g_strdup_vprintf (_ (message), arguments);
#pragma GCC diagnostic pop
  va_end (arguments);
  return text;
}

char *
sudoku_guide_say_rule (const SudokuGuideBoard *board)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (board->puzzle, NOTATION);
  g_autofree char *basic = sudoku_basic_rule_text (board->puzzle, NOTATION);
  const char *gloss = sudoku_guide_topic (board->rule)->gloss;

  if (board->rule == SUDOKU_GUIDE_BASICS)
    sudoku_phrases_say (phrases, "%s", basic);
  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (board->puzzle))
    {
      g_autofree char *text = sudoku_rule_text (rule, board->puzzle, NOTATION);

      sudoku_phrases_say (phrases, "%s", text);
    }
  if (gloss != NULL)
    sudoku_phrases_say (phrases, "%s", _ (gloss));
  return sudoku_phrases_take_text (phrases);
}

char *
sudoku_guide_say_task (const SudokuGuideBoard *board, const SudokuTask *task)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (board->puzzle, NOTATION);
  gboolean jigsaw = board->rule == SUDOKU_RULE_REGIONS;

  switch (task->kind)
    {
    case SUDOKU_TASK_PLACE:
      return g_strdup_printf (
          _ ("This box needs a %1$d. Which of its highlighted cells has no %1$d in its "
             "row or column? Select it, then enter the digit."),
          board->solution[task->cell]);
    case SUDOKU_TASK_FREE:
      return g_strdup (_ ("The rest is yours. Select any empty cell, by a click or with the arrow "
                          "keys, and enter its digit."));
    case SUDOKU_TASK_RULE:
      return g_strdup_printf (
          /* Translators: %s is a choice of digits, such as "1 or 3" */
          jigsaw ? _ ("Its row and column leave %s for this cell. Which one fits its region?")
                 /* Translators: %s is a choice of digits, such as "1 or 3" */
                 : _ ("Its row, column and box leave %s for this cell. Which one fits the rule?"),
          sudoku_phrase_digits (phrases, task->options, SUDOKU_LIST_OR));
    case SUDOKU_TASK_PLAIN:
      return g_strdup (_ ("The usual rules leave just one digit for this cell. Which?"));
    case SUDOKU_TASK_NONE:
      return g_strdup (board->rule == SUDOKU_GUIDE_BASICS
                           ? _ ("That is all there is to it. A Mini is the same with 1 to 6, and "
                                "its Hint button helps if you get stuck.")
                           : _ ("That is the whole rule, and you are ready for a larger board."));
    default:
      return format (last_digits[task->kind],
                     sudoku_phrase_digits (phrases, sudoku_guide_digits_in (board, task->area),
                                           SUDOKU_LIST_AND));
    }
}

static char *
say_broken_rule (const SudokuGuideBoard *board, int cell, int digit, const SudokuClash *clash)
{
  gboolean caged = clash->cage != SUDOKU_NO_CAGE;
  const SudokuGuideTopic *topic = sudoku_guide_topic (caged ? SUDOKU_RULE_CAGES : clash->rule);
  SudokuCells others = sudoku_cells_minus (clash->cells, sudoku_cells_of (cell));
  int total = digit;

  SUDOKU_FOR_EACH_CELL (other, others)
    total += board->values[other];
  if (topic->pair != NULL && sudoku_cells_is_one (others))
    return format (topic->pair, digit, total - digit);
  if (topic->sum != NULL
      && sudoku_cells_equal (clash->cells, sudoku_guide_clash_area (board, clash)))
    return format (topic->sum, digit, total,
                   caged ? board->puzzle->cage_sums[clash->cage]
                         : sudoku_puzzle_clue (board->puzzle, clash->clue)->sum);
  if (topic->broken != NULL)
    return format (topic->broken, digit);
  return g_strdup_printf (_ ("A %d there would leave no way to keep the rule."), digit);
}

char *
sudoku_guide_say_clash (const SudokuGuideBoard *board, int cell, int digit,
                        const SudokuClash *clash)
{
  if (clash->kind == SUDOKU_CLASH_UNIT_REPEAT)
    return format (
        repeats[clash->unit.kind == SUDOKU_UNIT_REGION && board->rule == SUDOKU_RULE_REGIONS
                    ? SUDOKU_UNIT_EXTRA_REGION
                    : clash->unit.kind],
        digit);
  if (clash->kind == SUDOKU_CLASH_CAGE_REPEAT)
    return g_strdup_printf (_ ("There is already a %d in this cage."), digit);
  if (clash->kind == SUDOKU_CLASH_SIGHT && clash->clue != SUDOKU_NO_CLUE)
    return g_strdup_printf (_ ("There is already a %d on this line."), digit);
  if (clash->kind == SUDOKU_CLASH_PARITY)
    return g_strdup_printf (digit % 2 == 0 ? _ ("%d is even, and a circle needs an odd digit.")
                                           : _ ("%d is odd, and a square needs an even digit."),
                            digit);
  return say_broken_rule (board, cell, digit, clash);
}
