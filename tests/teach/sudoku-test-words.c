#include "sudoku-test-words.h"

#include "sudoku-step-text.h"

#define CELL "r\\d+c\\d+"

static int
group_number (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return (int)g_ascii_strtoll (text, NULL, 10);
}

static int
evaluate (const char *expression)
{
  char *rest;
  int value = (int)g_ascii_strtoll (expression, &rest, 10);

  if (*rest == '+')
    return value + evaluate (rest + 1);
  if (g_str_has_prefix (rest, " − "))
    return value - evaluate (rest + strspn (rest, " −("));
  if (g_str_has_prefix (rest, " × "))
    return value * evaluate (rest + strlen (" × "));
  return value;
}

static void
check_arithmetic (const char *text)
{
  g_autoptr (GRegex) equation = g_regex_new (
      "(?<![c\\d])(\\d+(?:(?:\\+| − \\(?| × )\\d+)+\\)?) = (\\d+(?:\\+\\d+)*)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (equation, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *expression = g_match_info_fetch (match, 1);
      g_autofree char *result = g_match_info_fetch (match, 2);

      g_assert_cmpint (evaluate (expression), ==, evaluate (result));
    }
}

/* Each claim that a digit fits only at some cells must list just its places in some unit. */
static void
check_places (const char *text, const SudokuPosition *position)
{
  g_autoptr (GRegex) claim = g_regex_new (
      "In (row|column|box|region) (\\d+), (\\d+) fits only at ([^.]+)\\.", 0, 0, NULL);
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (claim, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *kind = g_match_info_fetch (match, 1);
      g_autofree char *listed = g_match_info_fetch (match, 4);
      SudokuUnit unit = { SUDOKU_UNIT_REGION, group_number (match, 2) - 1 };

      if (g_str_equal (kind, "row"))
        unit.kind = SUDOKU_UNIT_ROW;
      else if (g_str_equal (kind, "column"))
        unit.kind = SUDOKU_UNIT_COLUMN;
      SUDOKU_FOR_EACH_CELL (cell, sudoku_puzzle_unit_cells (puzzle, unit))
        {
          g_autofree char *name = sudoku_cell_name (puzzle, cell);
          g_autofree char *pattern = g_strdup_printf ("%s\\b", name);

          if (g_regex_match_simple (pattern, listed, 0, 0)
              != sudoku_digits_has (sudoku_position_get_candidates (position)[cell],
                                    group_number (match, 3)))
            g_error ("Wrong about %s: %s", name, text);
        }
    }
}

static void
check_sentences (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_true (g_str_has_suffix (text, ".") || g_str_has_suffix (text, "?"));
  /* An argument that is missing or empty leaves one of these. */
  if (g_regex_match_simple ("null|%|  | [.,;:]|^[ ,]|-\\d|(^|[.?] )[a-z][a-z]", text, 0, 0))
    g_error ("Badly formed: %s", text);
  if (g_regex_match_simple ("Suppose [^.]+\\. That is too", text, 0, 0))
    g_error ("A verdict on no sum: %s", text);
  if (g_regex_match_simple ("(Cells [^.]+ see each other too\\.).*\\1", text, G_REGEX_DOTALL, 0))
    g_error ("Said twice: %s", text);
}

static void
check_names_cells (const char *text, const SudokuPuzzle *puzzle, const GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      g_autofree char *name
          = sudoku_cell_name (puzzle, g_array_index (candidates, SudokuCandidate, i).cell);

      if (strstr (text, name) == NULL)
        g_error ("No word of %s in: %s", name, text);
    }
}

static SudokuCells
read_cells (const char *text, int size)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (char *rest = strchr (text, 'r'); rest != NULL; rest = strchr (rest + 1, 'r'))
    if (g_ascii_isdigit (rest[1]))
      {
        int row = (int)g_ascii_strtoll (rest + 1, &rest, 10);

        sudoku_cells_add (&cells, (row - 1) * size + (int)g_ascii_strtoll (rest + 1, NULL, 10) - 1);
      }
  return cells;
}

static gboolean
lists_number (const char *list, int number)
{
  g_autofree char *pattern = g_strdup_printf ("\\b%d\\b", number);

  return g_regex_match_simple (pattern, list, 0, 0);
}

static gboolean
claim_holds (SudokuCells cells, const char *verb, const char *numbers, const guint8 *solution)
{
  const char *result = strrchr (numbers, ' ');
  int limit = (int)g_ascii_strtoll (result != NULL ? result : numbers, NULL, 10);
  int n_listed = 0;
  int total = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      total += solution[cell];
      n_listed += lists_number (numbers, solution[cell]);
    }
  if (g_str_has_suffix (verb, "at least"))
    return total >= limit;
  if (g_str_has_suffix (verb, "at most"))
    return total <= limit;
  if (g_str_has_suffix (verb, "add up to"))
    return total == limit;
  return (n_listed == 0) == g_str_equal (verb, "can’t be");
}

/* Whatever is said outright of some cells must be true of the solution. */
static void
check_claims (const char *text, int size, const guint8 *solution)
{
  static GRegex *claim;
  g_autoptr (GMatchInfo) match = NULL;

  if (claim == NULL)
    claim = g_regex_new ("(?:^|\\. |So )(" CELL "(?:(?:,| and| or) " CELL
                         ")*)(?: [^.]*, so it)? (is at (?:least|most)|(?:must )?add up to(?: at "
                         "least| at most)?|can only be|must be|can’t be|is) (\\d[^.a-np-qs-z]*)\\.",
                         G_REGEX_MULTILINE, 0, NULL);
  for (g_regex_match (claim, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) groups = g_match_info_fetch_all (match);

      if (!claim_holds (read_cells (groups[1], size), groups[2], groups[3], solution))
        g_error ("“%s” is false in: %s", groups[0], text);
    }
}

/* A cell that does not see all those that hold some digits needs a further reason to lose one. */
static void
check_held_digits (const char *text, const SudokuStep *step, const SudokuPuzzle *puzzle)
{
  if (step->part == SUDOKU_NO_PART || strstr (text, "between them. ") == NULL
      || (sudoku_puzzle_rule_set (puzzle) & SUDOKU_HAS (WINDOWS)) != 0)
    return;
  for (guint i = 0; i < step->eliminations->len; i++)
    if (!sudoku_cells_within (
            step->cells, sudoku_puzzle_peers (
                             puzzle, g_array_index (step->eliminations, SudokuCandidate, i).cell)))
      g_assert_nonnull (strstr (text, " can only be at "));
}

/* Without the digit between them, the ends of a triple seem to break the rule just stated. */
static void
check_filled_links (const char *text, const SudokuStep *step, const SudokuPosition *position)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  const SudokuPart *part
      = step->part != SUDOKU_NO_PART ? sudoku_position_get_part (position, step->part) : NULL;

  if (part != NULL && part->kind == SUDOKU_PART_TRIPLE)
    SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (part->set, read_cells (text, puzzle->size)))
      if (sudoku_position_get_values (position)[cell] != 0)
        g_error ("No word of the filled %s in: %s", sudoku_cell_name (puzzle, cell), text);
}

/* The board follows the lines, and ends up showing all of the step and no more. */
static void
check_focus (const SudokuStep *step, const SudokuPosition *position)
{
  g_autoptr (SudokuExplanation) explanation
      = sudoku_step_explain (step, position, SUDOKU_NOTATION_NUMBERS);
  const SudokuDigits *candidates = sudoku_position_get_candidates (position);
  SudokuFocus focus;

  g_assert_true (explanation->lines[explanation->n_lines - 1].focus.concluded);
  sudoku_explanation_focus (explanation, -1, &focus);
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      g_assert_true (sudoku_digits_has (focus.struck[gone.cell], gone.digit));
      focus.struck[gone.cell] &= ~sudoku_digit_bit (gone.digit);
    }
  for (int cell = 0; cell < sudoku_puzzle_n_cells (sudoku_position_get_puzzle (position)); cell++)
    {
      g_assert_cmpint (focus.struck[cell], ==, 0);
      g_assert_cmpint (focus.earlier[cell] & candidates[cell], ==, 0);
      g_assert_false (sudoku_cells_has (&focus.witnesses, cell) && candidates[cell] != 0);
    }
}

/* Each line of a forcing chain is a reason of its own, in the position that those before it made.
 */
static void
check_turns (const SudokuStep *step, const SudokuPosition *position)
{
  g_autoptr (SudokuExplanation) words
      = sudoku_step_explain (step, position, SUDOKU_NOTATION_NUMBERS);

  for (int i = 0; i < words->n_lines; i++)
    check_sentences (words->lines[i].text);
  for (guint i = 0; i < step->turns->len; i++)
    {
      g_autoptr (SudokuPosition) trial = sudoku_position_before_turn (position, step, i);

      check_places (words->lines[i].text, trial);
    }
}

void
sudoku_test_check_words (const SudokuStep *step, const SudokuPosition *position,
                         const guint8 *solution)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  g_autofree char *where = sudoku_step_where (step, puzzle, SUDOKU_NOTATION_NUMBERS);
  g_autofree char *text = sudoku_step_text (step, position, SUDOKU_NOTATION_NUMBERS);
  g_autofree char *summary = sudoku_step_summary (step, puzzle, SUDOKU_NOTATION_NUMBERS);

  check_sentences (where);
  check_names_cells (text, puzzle, step->placements);
  check_names_cells (text, puzzle, step->eliminations);
  check_arithmetic (text);
  if (step->turns->len == 0)
    {
      check_sentences (text);
      check_places (text, position);
    }
  else
    check_turns (step, position);
  check_held_digits (text, step, puzzle);
  check_filled_links (text, step, position);
  check_focus (step, position);
  if (solution != NULL && strstr (text, "Suppose") == NULL
      && strstr (text, "the cells between can’t") == NULL)
    check_claims (text, puzzle->size, solution);
  g_assert_cmpint (strstr (summary, " = ") != NULL, ==, step->placements->len > 0);
  g_assert_false (g_regex_match_simple (
      sudoku_puzzle_get_box_shape (puzzle, NULL, NULL) ? "[Rr]egions? \\d" : "[Bb]ox", text, 0, 0));
}
