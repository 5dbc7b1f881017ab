/* Rarer ways to save or paste a puzzle. Each file in inputs/ has its reading in EXPECTED.jsonl. */
#include "sudoku-record.h"
#include "sudoku-test-reading.h"

#define CODE "SDK1-A1Z08-07HJP-2VS69-81Q1Q-VV71M-DW0EB-B2"
#define RUNS "0v9G6N8Rto5OG24c31FP8qoR6S4F9qD"
#define RUNS_PUZZLE                                                                                \
  ".7.....96.63..87..5...........54..6.248...315.5..82...........7..68..45.92.....3."
#define JOIN(sign)                                                                                 \
  ROW_1 sign ROW_2 sign ROW_3 sign ROW_4 sign ROW_5 sign ROW_6 sign ROW_7 sign ROW_8 sign ROW_9
#define SAVE "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n"

static void
check_entries (const GPtrArray *entries, JsonNode *expected)
{
  JsonNode *records = sudoku_json_get_member (expected, "puzzles");

  g_assert_cmpuint (entries->len, ==, sudoku_json_get_length (records));
  for (guint i = 0; i < entries->len; i++)
    {
      const SudokuEntry *entry = entries->pdata[i];
      g_autoptr (SudokuPuzzle) puzzle
          = sudoku_record_read (sudoku_json_get_item (records, i), NULL);

      if (g_str_has_prefix (sudoku_json_get_string (sudoku_json_get_member (expected, "file")),
                            "margin"))
        g_assert_nonnull (strstr (entry->error->message, "leave it open where the grid lies"));
      else
        g_assert_true (entry->error == NULL && sudoku_puzzle_equal (entry->puzzle, puzzle));
    }
}

/* As it is, quoted in a mail, and with Windows' line ends after a space. */
static void
check_file (JsonNode *expected)
{
  static const char *const margins[][2]
      = { { "", "\n" }, { "> ", "\n" }, { ">> ", "\n" }, { "", " \r\n" } };
  const char *name = sudoku_json_get_string (sudoku_json_get_member (expected, "file"));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "reading", "inputs", name, NULL), &text, NULL,
      NULL);
  lines = g_strsplit (text, "\n", -1);
  for (gsize i = 0; i < G_N_ELEMENTS (margins); i++)
    {
      g_autofree char *between = g_strconcat (margins[i][1], margins[i][0], NULL);
      g_autofree char *joined = g_strjoinv (between, lines);
      g_autofree char *changed = g_strconcat (margins[i][0], joined, NULL);
      g_autoptr (GPtrArray) entries = sudoku_read_all (changed, -1, NULL);

      g_test_message ("%s, way %d", name, (int)i);
      check_entries (entries, expected);
    }
}

static void
test_files (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "reading", "inputs", "EXPECTED.jsonl", NULL),
      &text, NULL, NULL);
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >=, 18);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (JsonNode) expected = sudoku_json_parse (lines[i], -1, NULL);

      check_file (expected);
    }
}

static void
test_several_on_a_line (void)
{
  static const SudokuTestCase cases[] = {
    { PUZZLE " " OTHER, PUZZLE "\n" OTHER },
    { PUZZLE " " SOLUTION " " OTHER " 7.1", PUZZLE "\n" OTHER },
    { "[\n  \"" PUZZLE "\",\n  \"" OTHER "\"\n]", PUZZLE "\n" OTHER },
    { " " PUZZLE "\n\t" OTHER "\n," PUZZLE, PUZZLE "\n" OTHER "\n" PUZZLE },
    { MINI ";" MINI, MINI "\n" MINI },
    { PUZZLE "1," OTHER, "1: 82 cells\n" OTHER },
    { OTHER "," PUZZLE "1", OTHER "\n1: 82 cells" },
    { "0123456789abcdef0123456789abcdef," PUZZLE, PUZZLE },
    { "Try " CODE " or " CODE ", " CODE "7 and " CODE,
      PUZZLE "\n" PUZZLE "\n1: checksum\n" PUZZLE },
    { "2x2:1b4a4d2a2b3 2x2:1b4a4d2a2b3", TINY "\n" TINY },
    { "https://sudokuwiki.org/sudoku.htm?bd=" PUZZLE ",https://sudokupad.app/scf" RUNS,
      PUZZLE "\n" RUNS_PUZZLE },
    { "https://sudokupad.app/abc123 https://sudokupad.app/scf" RUNS,
      "1: short link\n" RUNS_PUZZLE },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_spellings (void)
{
  g_autofree char *zeros = sudoku_test_replace (JOIN ("-"), ".", "0");
  g_autofree char *tildes = sudoku_test_replace ("Heading\n" PUZZLE, ".", "~");

  sudoku_test_assert_reads (zeros, -1, PUZZLE);
  sudoku_test_assert_reads (tildes, -1, "2: “~”");
  sudoku_test_assert_reads (JOIN ("_") "_", -1, PUZZLE);
  sudoku_test_assert_reads ("8+9+2...1.." ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9, -1,
                            PUZZLE);
  for (const char *const *blank = (const char *[]){ "?", "O", "o", NULL }; *blank != NULL; blank++)
    {
      g_autofree char *line = sudoku_test_replace ("id,puzzle\n7," PUZZLE, ".", *blank);
      g_autofree char *grid = sudoku_test_lay_out (PUZZLE, *blank, " ", "\n");

      sudoku_test_assert_reads (line, -1, PUZZLE);
      sudoku_test_assert_reads (grid, -1, PUZZLE);
    }
}

static void
test_spaces_for_blanks (void)
{
  g_autofree char *rows = sudoku_test_lay_out (PUZZLE, " ", "", "\r\n");
  g_autofree char *twice = g_strconcat ("Title\n", rows, "\n", rows, OTHER, NULL);
  g_autoptr (GRegex) ends = g_regex_new (" +\r", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *trimmed = g_regex_replace (ends, rows, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *short_row = sudoku_test_replace (rows, "\n 65", "\n65");
  g_autofree char *in_list = g_strconcat ("Title\n" OTHER "\n", short_row, NULL);
  g_autofree char *padded = sudoku_test_lay_out (PUZZLE, " ", "", "  \n");
  g_autofree char *framed = g_strconcat ("   \n", padded, "   \n", NULL);

  sudoku_test_assert_reads (twice, -1, PUZZLE "\n" PUZZLE "\n" OTHER);
  sudoku_test_assert_reads (trimmed, -1, PUZZLE);
  sudoku_test_assert_reads (framed, -1, PUZZLE);
  sudoku_test_assert_reads (in_list, -1, OTHER "\n3: Put a dot in each empty cell");
}

static void
test_counting_from_zero (void)
{
  g_autofree char *rest = g_strnfill (144 - 3, '.');
  g_autofree char *from_0 = g_strconcat ("09B", rest, NULL);
  g_autofree char *from_1 = g_strconcat ("1AC", rest, NULL);
  g_autofree char *both = g_strconcat ("01C", rest, NULL);
  g_autofree char *sheet = sudoku_test_lay_out (from_0, "", ",", "\n");
  g_autofree char *rows = sudoku_test_lay_out (from_0, "_", "", "\n");

  sudoku_test_assert_reads (from_0, -1, from_1);
  sudoku_test_assert_reads (rows, -1, from_1);
  sudoku_test_assert_reads (both, -1, "1: both 0 and dots");
  sheet[strlen (sheet) - 1] = '7';
  from_1[143] = '8';
  sudoku_test_assert_reads (sheet, -1, from_1);
}

static void
test_layouts (void)
{
  static const SudokuTestCase cases[] = {
    { "1..4  1..4  1..4\n.4..  .4..  .4..\n..2.  ..2.  ..2.\n2..3  2..3  2..3\n",
      TINY "\n" TINY "\n" TINY },
    { "1..4  1..4\n.4..  .4.\n..2.  ..2.\n2..3  2..3\n", TINY "\n1: beside this one" },
    { "SDK3-A1Z08-07HJP\n+---+\n|1..4|\n|.4..|\n|..2.|\n|2..3|\n+---+\n" MINI,
      "1: newer version\n" MINI },
    { ",,,,,\n,1,,,4,\n,,4,,,\n,,,2,,\n,2,,,3,\n,,,,,\n", TINY },
    { ",,,,,\n,1,,,4,\n,,4,,,\n,,,2,,\n,,,,,\n,,,,,\n", "1: leave it open" },
    { "1   . | .   4\n      |\n.   4 | .   .\n------+------\n.   . | 2   .\n      |\n2   . | .   "
      "3\n",
      TINY },
    { "1   . | .   4\n      |\n.   4 | .   .\n------+\n.   . | 2   .\n      |\n2   . | .   3\n",
      "1: don’t enclose 4" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_programs (void)
{
  static const SudokuTestCase cases[] = {
    { SAVE "GAME    :3:Net\n" PUZZLE, "1: “Net”\n" PUZZLE },
    { SAVE "GAME    :4:Solo\n", "1: holds no puzzle" },
    { SAVE "PARAMS  :3:3x3\nCPARAMS :3:2x2\nDESC    :11:1b4a4d2a2b3\nMOVE    :6:R1,0,2\n", TINY },
    { SAVE "CPARAMS :3:2x2 \nDESC    :11:1b4a4d2a2b3 \n", TINY },
    { "#!!!!!\n#\"!!!!!!\n" PUZZLE, PUZZLE },
    /* Nine 1s, which are counted as one 2 would be. */
    { "#*!!!!!=Y-Ie9Uq with a remark",
      "1...........1...........1...1...........1...........1...1...........1...........1" },
    { "https://sudokuexchange.com/play/?d=2&s=" PUZZLE "&v=1", PUZZLE },
    { "https://sudokuexchange.com/play/?s=0v9G", "1: cut short" },
    { "https://sudokupad.app/scf" RUNS "*q", "1: unsupported rule: q" },
    { "<opensudoku2><game cells_data='" PUZZLE "'/></opensudoku2>", PUZZLE },
  };
  g_autoptr (SudokuPuzzle) flagged
      = sudoku_test_read_one ("sudokupad.app/scfoooooooooooooK*wxtA%20**%20b*aMe");
  /* Pointers that are all diagonal, between the two upper rows. */
  g_autoptr (SudokuPuzzle) killer = sudoku_test_read_one ("999999999''''''''0"
                                                          "000000000"
                                                          "000000000"
                                                          "000000000"
                                                          "000000000"
                                                          "000000000"
                                                          "000000000"
                                                          "000000000");

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  g_assert_true (flagged->diagonals && flagged->windows);
  g_assert_cmpstr (flagged->title, ==, "A * b");
  g_assert_cmpstr (flagged->author, ==, "Me");
  g_assert_cmpint (killer->cage_of[9], ==, killer->cage_of[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inputs/files", test_files);
  g_test_add_func ("/inputs/several-on-a-line", test_several_on_a_line);
  g_test_add_func ("/inputs/spellings", test_spellings);
  g_test_add_func ("/inputs/spaces-for-blanks", test_spaces_for_blanks);
  g_test_add_func ("/inputs/counting-from-zero", test_counting_from_zero);
  g_test_add_func ("/inputs/layouts", test_layouts);
  g_test_add_func ("/inputs/programs", test_programs);
  return g_test_run ();
}
