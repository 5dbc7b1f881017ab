/* Our finders against HoDoKu's regression cases, for the techniques that we share. */
#include "sudoku-position.h"
#include "sudoku-test-puzzles.h"

#include <string.h>

typedef struct
{
  const char *codes;
  const char *techniques;
  int n_cases;
  int n_beyond_us; /* cases that our definition leaves out */
} Kind;

/* Where HoDoKu's name covers more than ours, the case may take any of several techniques. */
static const Kind kinds[] = {
  { "0000", "full-house", 37 },
  { "0002", "hidden-single-box hidden-single", 36 },
  { "0003", "naked-single", 35 },
  { "0100 0101", "locked-candidates", 72 },
  { "0110-1 0200", "naked-pair", 45 },
  { "0111-1 0201", "naked-triple", 41 },
  { "0202", "naked-quad", 11 },
  { "0210", "hidden-pair", 27 },
  { "0211", "hidden-triple", 27 },
  { "0212", "hidden-quad", 17 },
  { "0300", "x-wing", 11 },
  { "0301", "swordfish", 11 },
  { "0302", "jellyfish", 12 },
  { "0310 0320", "finned-x-wing", 19 },
  { "0311 03111 0321 03211", "finned-swordfish", 31 },
  { "0400", "skyscraper", 10 },
  { "0401 0404", "two-string-kite", 21 },
  { "0403", "turbot-fish skyscraper two-string-kite", 9 },
  { "0402 0402-1 0405", "empty-rectangle turbot-fish", 26 },
  { "0600-1 0601-1 0603-1", "unique-rectangle", 37 },
  { "0610", "bug", 12 },
  { "0701", "x-chain", 14 },
  { "0702 0703", "xy-chain", 43 },
  { "0706 0707-1 0707-2 0708-1 0708-2", "aic", 79 },
  { "0800", "xy-wing", 9 },
  { "0801", "xyz-wing", 16 },
  { "0803", "w-wing", 14 },
  { "0901-1", "als-xz", 8 },
  { "0312 03121 0322 03221", "finned-jellyfish", 23 },
  { "0606-1", "hidden-rectangle", 12 },
  { "0709-1 0710-1 0710-2 0711-1 0711-2", "aic grouped-aic", 50 },
  { "0711-3 0711-4 0709-2 0710-3 0710-4", "aic grouped-aic als-chain", 46, 1 },
  { "0902-1 0902-2 0903 0903-1", "aic grouped-aic als-chain", 29 },
  { "1101", "sue-de-coq", 30 },
};

enum
{
  FIELD_CODE = 1,
  FIELD_GIVENS = 3,
  FIELD_DELETED,
  FIELD_ELIMINATIONS,
  FIELD_PLACEMENTS,
  N_FIELDS
};

/* Reads a list such as "436 257": a digit, a row and a column each. */
static void
read_candidates (const char *text, SudokuDigits *by_cell)
{
  g_auto (GStrv) items = g_strsplit (text, " ", -1);

  for (char **item = items; *item != NULL; item++)
    if (strlen (*item) == 3)
      by_cell[((*item)[1] - '1') * 9 + (*item)[2] - '1'] |= sudoku_digit_bit ((*item)[0] - '0');
}

static SudokuPosition *
read_position (GStrv fields)
{
  SudokuDigits deleted[81] = { 0 };
  SudokuPosition *position;
  SudokuPuzzle puzzle;
  int count = 0;

  sudoku_puzzle_init (&puzzle, 9);
  for (const char *symbol = fields[FIELD_GIVENS]; *symbol != '\0'; symbol++)
    if (*symbol != '+')
      puzzle.givens[count++] = *symbol == '.' ? 0 : *symbol - '0';
  g_assert_cmpint (count, ==, 81);

  position = sudoku_position_new (&puzzle, NULL);
  read_candidates (fields[FIELD_DELETED], deleted);
  for (int cell = 0; cell < 81; cell++)
    sudoku_position_eliminate (position, cell, deleted[cell]);
  return position;
}

static gboolean
does_what_is_listed (GStrv fields, const char *techniques)
{
  g_autoptr (SudokuPosition) start = read_position (fields);
  g_autoptr (SudokuPosition) after = sudoku_position_copy (start);
  g_auto (GStrv) ids = g_strsplit (techniques, " ", -1);
  SudokuDigits eliminations[81] = { 0 };
  SudokuDigits placements[81] = { 0 };

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (GPtrArray) steps = NULL;
      SudokuTechnique technique;

      g_assert_true (sudoku_technique_from_id (*id, &technique));
      steps = sudoku_position_find_all (start, technique);
      for (guint i = 0; i < steps->len; i++)
        sudoku_position_apply (after, steps->pdata[i]);
    }

  read_candidates (fields[FIELD_ELIMINATIONS], eliminations);
  read_candidates (fields[FIELD_PLACEMENTS], placements);
  for (int cell = 0; cell < 81; cell++)
    {
      SudokuDigits placed = sudoku_digit_bit (sudoku_position_get_values (after)[cell]);

      if ((eliminations[cell] & (placed | sudoku_position_get_candidates (after)[cell])) != 0
          || (placements[cell] & ~placed) != 0)
        return FALSE;
    }
  return TRUE;
}

static void
test_kind (gconstpointer data)
{
  const Kind *kind = data;
  g_auto (GStrv) lines = sudoku_test_read_data ("hodoku-regression.txt");
  g_auto (GStrv) codes = g_strsplit (kind->codes, " ", -1);
  int n_cases = 0;
  int n_missed = 0;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", -1);

      if (**line != ':' || g_strv_length (fields) < N_FIELDS
          || !g_strv_contains ((const char *const *)codes, fields[FIELD_CODE]))
        continue;
      n_cases++;
      if (!does_what_is_listed (fields, kind->techniques))
        {
          g_test_message ("Not found: %s", *line);
          n_missed++;
        }
    }
  g_assert_cmpint (n_cases, ==, kind->n_cases);
  g_assert_cmpint (n_missed, ==, kind->n_beyond_us);
}

static void
test_false_graves (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("hodoku-regression.txt");
  int n_cases = 0;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, ":0610-x:"))
      {
        g_auto (GStrv) fields = g_strsplit (*line, ":", -1);
        g_autoptr (SudokuPosition) position = read_position (fields);
        g_autoptr (GPtrArray) steps = sudoku_position_find_all (position, SUDOKU_TECHNIQUE_BUG);

        g_assert_cmpuint (steps->len, ==, 0);
        n_cases++;
      }
  g_assert_cmpint (n_cases, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *path = g_strdup_printf ("/hodoku/%.4s", kinds[i].codes);

      g_test_add_data_func (path, &kinds[i], test_kind);
    }
  g_test_add_func ("/hodoku/false-graves", test_false_graves);
  return g_test_run ();
}
