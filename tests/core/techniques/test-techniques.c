/* Each technique on a board made for it: where it fires, and a near miss where it must not.
 *
 * A board starts empty, with every candidate. Cells are a row and a column, from 1:
 *   11=12      the cell keeps only these candidates
 *   11!5       the cell gets this digit
 *   5r1:12,17  in row 1, 5 keeps only these places (c column, b region, d diagonal, w window)
 *   k10:11,12  a cage and its sum
 *   arrow:11,12,13   a clue, or without cells a switch
 *   x  w  j    diagonals, windows, jigsaw regions
 * The result is 23-5 for a candidate that goes, or 23!5 for a placement. */
#include "sudoku-position.h"

#include <stdlib.h>
#include <string.h>

typedef struct
{
  const char *technique;
  const char *name;
  const char *board;
  const char *result;
  const char *near_miss;
} Case;

#define ROW_BUT_LAST "11!1 12!2 13!3 14!4 15!5 16!6 17!7 "
#define X_WING "5r2:22,28 "

static const Case cases[] = {
  { "full-house", "row", ROW_BUT_LAST "18!8", "19!9", ROW_BUT_LAST "19=9" },
  { "full-house", "diagonal", "x 11!1 22!2 33!3 44!4 55!5 66!6 77!7 88!8", "99!9",
    "11!1 22!2 33!3 44!4 55!5 66!6 77!7 88!8" },
  { "cage-last-cell", "pair", "k10:11,12 11!3", "12!7", "k0:11,12 11!3" },
  { "hidden-single-box", "box", "5b1:22", "22!5", "5r2:22" },
  { "hidden-single-box", "jigsaw", "j 5b1:14", "14!5", "j 5b1:14,11" },
  { "hidden-single", "row", "5r2:22", "22!5", "5r2:22,29" },
  { "hidden-single", "window", "w 5w1:44", "44!5", "w 5w1:44,22" },
  { "naked-single", "cell", "55=7", "55!7", "55=78" },
  { "cage-combination", "low-sum", "k4:11,12", "11-2", "k5:11,12" },
  { "cage-combination", "order", "k6:11,12,13 11=12 12=12", "13-1", "k6:11,12,13 11=12 12=13" },
  { "clue-last-cell", "arrow", "arrow:11,12,13 12!2 13!5", "11!7", "arrow:11,12,13 12!2" },
  { "clue-last-cell", "dot", "white-dot:11,12 11!1", "12!2", "white-dot:11,12 11!3" },
  { "clue-combination", "whisper", "whisper:11,12", "11-5", "white-dot:11,12" },
  { "clue-combination", "sight", "arrow:11,12,13", "11-2", "arrow:11,13,24" },
  { "clue-combination", "unmarked", "all-white-dots 11=45", "12-4",
    "all-white-dots white-dot:11,12 11=45" },
  { "clue-triple", "dots", "black-dot:11,12 black-dot:12,13", "12-3",
    "black-dot:13,14 black-dot:14,24" },
  { "clue-long", "renban", "renban:11,12,13,14 11=12", "14-6", "renban:11,12,13,14 11=13" },
  { "clue-locked", "renban", "renban:11,12,13,14,15", "19-5", "renban:11,12,13,14" },
  { "clue-pointing", "unmarked", "all-white-dots 5b1:12,21", "11-4", "all-white-dots 5b1:12,33" },
  { "clue-must-use", "dot", "white-dot:11,12 5r1:11,12", "11-8", "white-dot:11,12 5r1:11,12,13" },
  { "aic", "dots", "all-white-dots 11=19 12=46 21=46", "22-5", "anti-king 11=19 12=46 21=46" },
  { "locked-candidates", "knight", "anti-knight 5b1:13,33", "25-5", "anti-king 5b1:13,33" },
  { "hidden-rectangle", "corner", "11=12 1r2:21,24 1c4:14,24", "24-2",
    "11=12 1r2:21,24 1c4:14,24,94" },
  { "finned-jellyfish", "rows", "5r1:11,14,19 5r4:41,47 5r7:74,75 5r8:85,87", "27-5",
    "5r1:11,14,19 5r4:41,47,42 5r7:74,75 5r8:85,87" },
  { "sue-de-coq", "row", "11=1234 12=1234 18=12 33=34", "19-1", "11=1234 12=1234 18=12 33=35" },
  { "grouped-aic", "rows", "5r1:11,12,15 5r7:73,75", "33-5", "5r1:11,12,15 5r7:73,75,79" },
  { "als-chain", "three-sets", "11=12 15=23 16=34 56=45 57=145 58=15", "51-1",
    "11=12 15=23 16=346 56=45 57=145 58=156" },
  { "rule-45", "innie", "k40:11,12,13,14,15,16,17,18", "19!5", "k0:11,12,13,14,15,16,17,18" },
  { "rule-45", "outie", "k21:11,12,13,14,15 k27:16,17,18,19,29", "29!3",
    "k21:11,12,13,14 k27:16,17,18,19,29" },
  { "rule-45", "not-on-diagonals", "x k40:19,29,39,49,59,69,79,89", "99!5",
    "x k40:11,22,33,44,55,66,77,88" },

  { "hidden-window", "placed-digit", "w 11!5", "55-5", "11!5" },
  { "hidden-window", "other-group", "w 21!5", "45-5", "w 22!5" },
  { "locked-candidates", "pointing", "5b1:11,12", "19-5", "5b1:11,22" },
  { "locked-candidates", "claiming", "5r1:11,12", "33-5", "5r1:11,14" },
  { "locked-candidates", "diagonal", "x 5r1:11,15", "55-5", "5r1:11,15" },
  { "locked-candidates", "cage", "k0:13,14,24 5r1:13,14", "24-5", "k0:14,24 5r1:13,14" },
  { "cage-locked", "needed-digit", "k8:11,12,13", "19-1", "k9:11,12,13" },
  { "naked-pair", "row", "11=12 15=12", "19-1", "11=12 15=13" },
  { "naked-pair", "diagonal", "x 11=12 55=12", "99-2", "11=12 55=12" },
  { "hidden-pair", "row", "1r1:11,15 2r1:11,15", "11-9", "1r1:11,15 2r1:11,16" },
  { "hidden-pair", "window", "w 1w1:22,44 2w1:22,44", "44-9", "w 1w1:22,44 2w1:22,44,33" },
  { "rule-45-pair", "innies", "k42:11,12,13,14,15,16,17", "18-3", "k41:11,12,13,14,15,16,17" },
  { "rule-45-pair", "innies-differ", "k41:11,12,13,14,15,16,17", "18-2",
    "k40:11,12,13,14,15,16,17" },
  { "rule-45-pair", "two-rows", "k45:11,12,13,14,15,21,22,23,24 k40:16,17,18,19,25,26,27,28",
    "29!5", "k45:11,12,13,14,15,31,32,33,34 k40:16,17,18,19,35,36,37,38" },
  { "naked-triple", "row", "11=12 15=23 18=13", "19-3", "11=12 15=23 18=14" },
  { "hidden-triple", "column", "1c1:11,51 2c1:51,81 3c1:11,81", "51-9",
    "1c1:11,51 2c1:51,81 3c1:11,91" },

  { "unique-rectangle", "one-extra", "11=12 12=12 41=12", "42-1", "11=12 12=123 41=124" },
  { "unique-rectangle", "four-boxes", "14=12 15=12 45=12", "44-2", "11=12 14=12 41=12" },
  { "unique-rectangle", "diagonal", "x 12=12 13=12 42=12", "43-1", "x 11=12 13=12 41=12" },
  { "unique-rectangle", "cage", "k3:11,12 11=12 12=12 41=12", "42-1",
    "k9:12,13 11=12 12=12 41=12" },
  { "unique-rectangle", "same-extra", "11=12 12=12 41=123 42=123", "49-3",
    "11=12 12=12 41=123 42=124" },
  { "unique-rectangle", "locked-pair", "11=12 12=12 1r4:41,42", "41-2",
    "11=12 12=12 1r4:41,42,49" },
  { "law-of-leftovers", "one-cell", "j 14=12", "33-3", "j 14=123" },
  { "cage-must-use", "confined", "k10:11,12 9r1:11,12", "11-2", "k10:11,12 9r1:11,12,19" },
  { "x-wing", "rows", X_WING "5r7:72,78", "42-5", X_WING "5r7:72,78,79" },
  { "x-wing", "columns", "5c2:22,82 5c7:27,87", "24-5", "5c2:22,82 5c7:27,97" },
  { "skyscraper", "rows", "5r2:22,28 5r7:72,79", "88-5", "5r2:22,28 5r7:73,79" },
  { "two-string-kite", "box", "5r1:12,17 5c1:21,71", "77-5", "5r1:12,17 5c1:41,71" },
  { "turbot-fish", "box-link", "5r5:52,57 5b1:12,31", "37-5", "5r5:53,57 5b1:12,31" },
  { "turbot-fish", "diagonal", "x 5d1:22,88 5r5:52,56", "86-5", "x 5d1:22,88 5r5:53,56" },
  { "empty-rectangle", "cross", "5r5:52,57 5b1:12,22,31,33", "37-5",
    "5r5:52,57 5b1:12,22,31,33,11" },
  { "xy-wing", "lines", "11=12 15=13 51=23", "55-3", "11=12 15=13 51=24" },
  { "xy-wing", "cage", "k0:33,34,44 33=12 44=13 37=23", "47-3", "33=12 44=13 37=23" },
  { "swordfish", "rows", "5r1:11,14 5r4:44,47 5r7:71,77", "21-5", "5r1:11,14 5r4:44,47 5r7:71,78" },
  { "xyz-wing", "box", "11=123 22=13 15=23", "12-3", "11=124 22=13 15=23" },
  { "xyz-wing", "pivot-counts", "11=123 22=13 15=23", "13-3", "14=123 25=13 17=23" },
  { "w-wing", "row-link", "11=12 59=12 1r8:81,89", "19-2", "11=12 59=12 1r8:81,88" },
  { "finned-x-wing", "fin", X_WING "5r7:72,78,79", "88-5", X_WING "5r7:72,78,75" },
  { "finned-x-wing", "sashimi", X_WING "5r7:72,77,79", "98-5", X_WING "5r7:73,77,79" },
  { "rule-45-triple", "innies", "k39:11,12,13,14,15,16", "17-4", "k38:11,12,13,14,15,16" },
  { "naked-quad", "box", "11=12 12=23 21=34 33=14", "22-4", "11=12 12=23 21=34 33=15" },
  { "hidden-quad", "row", "1r1:11,13 2r1:13,15 3r1:15,17 4r1:11,17", "13-9",
    "1r1:11,13 2r1:13,15 3r1:15,17 4r1:11,18" },
  { "jellyfish", "rows", "5r1:11,14 5r3:34,37 5r5:57,59 5r8:81,89", "61-5",
    "5r1:11,14 5r3:34,37 5r5:57,59 5r8:81,88" },

  { "finned-swordfish", "fin", "5r1:11,14 5r4:44,47 5r7:71,77,78", "87-5",
    "5r1:11,14 5r4:44,47 5r7:71,77,75" },
  { "wxyz-wing", "bent", "21=14 11=123 15=23 16=234", "12-4", "21=14 11=123 15=23 16=245" },
  { "x-chain", "three-links", "5r1:11,14 5r4:44,47 5r7:77,72", "81-5",
    "5r1:11,14 5r4:44,47,49 5r7:77,72" },
  { "xy-chain", "four-cells", "11=12 15=23 55=34 59=14", "19-1", "11=12 15=23 55=345 59=14" },
  { "xy-chain", "hidden-window", "w 11=12 55=23 57=34 87=14", "81-1", "11=12 55=23 57=34 87=14" },
  { "rule-45-quad", "innies", "k35:11,12,13,14,15", "16-5", "k34:11,12,13,14,15" },

  { "aic", "mixed", "1r1:11,15 2c5:15,55 51=23", "11-3", "1r1:11,15 2c5:15,55,95 51=23" },
  { "aic", "cage", "k0:55,65,64,63,62,61 1r1:11,15 2c5:15,55 61=23", "11-3",
    "1r1:11,15 2c5:15,55 61=23" },
  { "als-xz", "two-rows", "11=13 15=23 51=14 55=45 56=25", "16-2",
    "11=13 15=23 51=14 55=145 56=256" },

  { "forcing-chain", "three-ways", "11=12 15=13 51=14 55=34", "11-1", "11=12 15=13 51=14 55=345" },
};

static int
cell_at (const char *text)
{
  return (text[0] - '1') * 9 + text[1] - '1';
}

static SudokuCells
read_cells (const char *word)
{
  g_auto (GStrv) names = g_strsplit (strchr (word, ':') + 1, ",", -1);
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (char **name = names; *name != NULL; name++)
    sudoku_cells_add (&cells, cell_at (*name));
  return cells;
}

static void
add_rule (SudokuPuzzle *puzzle, const char *word)
{
  puzzle->diagonals |= word[0] == 'x';
  puzzle->windows |= word[0] == 'w';
  if (word[0] == 'k')
    sudoku_puzzle_add_cage (puzzle, read_cells (word), (int)strtol (word + 1, NULL, 10));
  if (word[0] == 'j')
    {
      puzzle->regions[cell_at ("14")] = 0;
      puzzle->regions[cell_at ("33")] = 1;
    }
}

static void
narrow (SudokuPosition *position, const char *word)
{
  static const char kinds[] = "rcbdw";
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  SudokuDigits kept = 0;

  if (word[2] == '!')
    sudoku_position_place (position, cell_at (word), word[3] - '0');
  else if (word[2] == '=')
    {
      for (const char *digit = word + 3; *digit != '\0'; digit++)
        kept |= sudoku_digit_bit (*digit - '0');
      sudoku_position_eliminate (position, cell_at (word), ~kept);
    }
  else
    {
      SudokuUnit unit = { strchr (kinds, word[1]) - kinds, word[2] - '1' };

      SUDOKU_FOR_EACH_CELL (
          cell, sudoku_cells_minus (sudoku_puzzle_unit_cells (puzzle, unit), read_cells (word)))
        sudoku_position_eliminate (position, cell, sudoku_digit_bit (word[0] - '0'));
    }
}

static gboolean
add_listed_rule (SudokuPuzzle *puzzle, const char *word)
{
  g_auto (GStrv) fields = g_strsplit_set (word, ":,", -1);
  SudokuClue clue = { 0 };

  if (strlen (word) < 2 || !sudoku_rule_from_id (fields[0], &clue.rule))
    return FALSE;
  for (; fields[clue.n_cells + 1] != NULL; clue.n_cells++)
    clue.cells[clue.n_cells] = (guint8)cell_at (fields[clue.n_cells + 1]);
  if (clue.n_cells > 0)
    sudoku_puzzle_add_clue (puzzle, &clue);
  else
    sudoku_puzzle_set_switch (puzzle, clue.rule, TRUE);
  return TRUE;
}

static SudokuPosition *
make_position (const char *board)
{
  g_auto (GStrv) words = g_strsplit (board, " ", -1);
  SudokuPosition *position;
  SudokuPuzzle puzzle;

  sudoku_puzzle_init (&puzzle, 9);
  for (char **word = words; *word != NULL; word++)
    if (!add_listed_rule (&puzzle, *word))
      add_rule (&puzzle, *word);
  position = sudoku_position_new (&puzzle, NULL);
  sudoku_puzzle_clear (&puzzle);
  for (char **word = words; *word != NULL; word++)
    if (g_ascii_isdigit (**word))
      narrow (position, *word);
  return position;
}

static gboolean
gives (const char *board, SudokuTechnique technique, const char *result)
{
  g_autoptr (SudokuPosition) position = make_position (board);
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (position, technique);
  SudokuCandidate wanted = { cell_at (result), result[3] - '0' };

  /* A near miss proves nothing if the candidate is gone already. */
  g_assert_true (
      sudoku_digits_has (sudoku_position_get_candidates (position)[wanted.cell], wanted.digit));
  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *step = steps->pdata[i];
      const GArray *effects = result[2] == '!' ? step->placements : step->eliminations;

      g_assert_cmpint (step->technique, ==, technique);
      for (guint j = 0; j < effects->len; j++)
        if (memcmp (&g_array_index (effects, SudokuCandidate, j), &wanted, sizeof wanted) == 0)
          return TRUE;
    }
  return FALSE;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  SudokuTechnique technique;

  g_assert_true (sudoku_technique_from_id (test->technique, &technique));
  g_assert_true (gives (test->board, technique, test->result));
  g_assert_false (gives (test->near_miss, technique, test->result));
}

static void
test_every_technique_has_a_case (void)
{
  /* A grave needs a whole board, and has its tests with the steps of real puzzles. */
  SudokuTechniques covered = sudoku_techniques_of (SUDOKU_TECHNIQUE_BUG);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SudokuTechnique technique;

      sudoku_technique_from_id (cases[i].technique, &technique);
      sudoku_techniques_add (&covered, technique);
    }
  g_assert_true (
      sudoku_techniques_equal (covered, sudoku_techniques_before (SUDOKU_TECHNIQUE_REVEAL)));
}

static void
test_shortest_chain_comes_first (void)
{
  /* The chain of five cells starts earlier on the board than the one of four. */
  g_autoptr (SudokuPosition) position
      = make_position ("11=12 14=23 44=34 47=45 27=15 62=67 65=78 95=89 99=69");
  g_autoptr (SudokuStep) step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);

  g_assert_cmpint (step->technique, ==, SUDOKU_TECHNIQUE_XY_CHAIN);
  g_assert_cmpint (sudoku_cells_count (step->cells), ==, 4);
  g_assert_cmpint (step->digit, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path
          = g_strdup_printf ("/techniques/%s/%s", cases[i].technique, cases[i].name);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/techniques/all-covered", test_every_technique_has_a_case);
  g_test_add_func ("/techniques/shortest-chain", test_shortest_chain_comes_first);
  return g_test_run ();
}
