/* Lines, grids and spreadsheets, as people save them. */
#include "sudoku-test-reading.h"

#define BAND(a, b, c) a "\n" b "\n" c "\n"
#define TOP BAND (ROW_1, ROW_2, ROW_3)
#define MIDDLE BAND (ROW_4, ROW_5, ROW_6)
#define BOTTOM BAND (ROW_7, ROW_8, ROW_9)
#define GRID TOP MIDDLE BOTTOM
#define EIGHT_ROWS ROW_2 "\n" ROW_3 "\n" MIDDLE BOTTOM
#define EMPTY_TOP "........." ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9
#define EIGHT ".2.87..64.....2....6..51.5.....88.....4.14..5....7.....42..41.7."
#define TWELVE                                                                                     \
  "1...5...9..C.6...A...2....B...3...7..3...7...B..6...A...2......1...5...9"                       \
  "3...7...B....8...C...4....1...5...9..5...9...1..8...C...4......3...7...B"

static void
test_lines (void)
{
  static const SudokuTestCase cases[] = {
    { PUZZLE, PUZZLE },
    { PUZZLE "\n" OTHER "\n", PUZZLE "\n" OTHER },
    { "# list\n\n// more\n" PUZZLE " #hard\n# " OTHER "\n", PUZZLE },
    { "19dc5a5988a6 " PUZZLE " 9.2", PUZZLE },
    { PUZZLE ":1:" SOLUTION, PUZZLE },
    { "id,puzzle,score\n7,\"" PUZZLE "\",0.5\n", PUZZLE },
    { SOLUTION "," PUZZLE, PUZZLE },
    { "12345678-1234-1234-1234-123456123456;" PUZZLE, PUZZLE },
    { "3x3:" PUZZLE, PUZZLE },
    { "Puzzle:\t" PUZZLE "\xc2\xa0\n", PUZZLE },
    { PUZZLE "\n" SOLUTION "\n" OTHER, PUZZLE "\n" OTHER },
    { OTHER "\n" SOLUTION, OTHER "\n" SOLUTION },
    { SOLUTION "\n" SOLUTION, SOLUTION "\n" SOLUTION },
    { PUZZLE "\nNumber of Givens: 25\nDifficulty: Easy\n" OTHER, PUZZLE "\n" OTHER },
    { "Easy\n" PUZZLE "\nHard\n" OTHER "\nThe end", PUZZLE "\n" OTHER },
    { "------------------------------------\n" PUZZLE, PUZZLE },
    { "```\n" PUZZLE "\n```\n", PUZZLE },
    { MINI "\n" TWELVE "\n" TINY "\n" TINY, MINI "\n" TWELVE "\n" TINY "\n" TINY },
    { "name,puzzle\nBen," TINY "\nAnna," MINI, TINY "\n" MINI },
    { PUZZLE "\nWednesday " TINY, PUZZLE "\n" TINY },
    { TINY ",1324241331424213\n" TINY " 1.2", TINY "\n" TINY },
    { MINI "," PUZZLE, MINI "\n" PUZZLE },
    { PUZZLE " " MINI, PUZZLE "\n" MINI },
    { "[\"" PUZZLE "\",\"" MINI "\",\"" TINY "\"]", PUZZLE "\n" MINI "\n" TINY },
    { "[{\"givens\":\"" PUZZLE "\"}, \"" OTHER "\",\"easy\",{\"givens\":\"" MINI "\"}]",
      PUZZLE "\n" OTHER "\n" MINI },
    { "0000000000001234," PUZZLE ",1.23412341234123", PUZZLE },
    { ROW_1 "/" ROW_2 "/" ROW_3 "/" ROW_4 "/" ROW_5 "/" ROW_6 "/" ROW_7 "/" ROW_8 "/" ROW_9,
      PUZZLE },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_bad_lines (void)
{
  static const SudokuTestCase cases[] = {
    { "", "0: No puzzle" },
    { "Dear reader,\nthere is nothing here.\n", "0: No puzzle" },
    { PUZZLE "\n" PUZZLE "1\n" OTHER, PUZZLE "\n2: 82 cells\n" OTHER },
    { PUZZLE "\nnot a puzzle\n" OTHER, PUZZLE "\n2: not a puzzle\n" OTHER },
    { PUZZLE "\n123\n" OTHER, PUZZLE "\n2: not a puzzle\n" OTHER },
    { PUZZLE "\n" ROW_1 "..\n", PUZZLE "\n2: 11 cells" },
    { ROW_1 ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 "," SOLUTION, "1: 72 cells" },
    { ROW_1 ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 "1", "1: 64 cells" },
    { "8..Z..1.." ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9, "1: “Z”" },
    { "8..A..1.." ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9, "1: “A”" },
    { "8..8..1.." ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9,
      "1: the 8 at row 1, column 1 is repeated at row 1, column 4" },
    { "7..............................1....", "1: only go up to 6" },
    { "1,8.00001E+80,easy", "1: spreadsheet has rounded" },
    { "1........................", "1: 5×5 has no boxes" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_grids (void)
{
  static const SudokuTestCase cases[] = {
    { GRID, PUZZLE },
    { GRID GRID GRID GRID GRID GRID GRID,
      PUZZLE "\n" PUZZLE "\n" PUZZLE "\n" PUZZLE "\n" PUZZLE "\n" PUZZLE "\n" PUZZLE },
    { TOP "\n" MIDDLE "\n" BOTTOM "\n" GRID, PUZZLE "\n" PUZZLE },
    { ROW_1 "\n\n" EIGHT_ROWS, PUZZLE },
    { "Grid 01\n" GRID "Grid 02\n" GRID, PUZZLE "\n" PUZZLE },
    { "2024-12-25\n" GRID "25.12.2024\n", PUZZLE },
    { "2024 final, round 3\n\n" GRID, PUZZLE },
    { "123456789\n" GRID, PUZZLE },
    { "20241225\n" GRID "Bad Egg\n" GRID, PUZZLE "\n" PUZZLE },
    { "   12 34\nA |1.|.4\nB |.4|..\nr3 ..|2.\n> 2.|.3\n", TINY },
    { TOP "-----------\n" MIDDLE "---------\n" BOTTOM, PUZZLE },
    { "*-------*\n" TOP "---+---+--- 3 more\n" MIDDLE "=========\n" BOTTOM "'-------'", PUZZLE },
    { "*********\n" GRID "_________\n", PUZZLE },
    { ROW_1 " 2 is next\n" ROW_2 " # hm\n" ROW_3 "   3\n" MIDDLE BOTTOM, PUZZLE },
    { TOP "# half way\n" MIDDLE BOTTOM, PUZZLE },
    { "[Puzzle]\n" GRID "[State]\n82....1..\n" EIGHT_ROWS "[PencilMarks]\n1,2,3\n", PUZZLE },
    { "[Puzzle]\n" GRID "[State]\n" GRID GRID MINI, PUZZLE "\n" PUZZLE "\n" MINI },
    { "[Puzzle]\n" GRID "[State]\n" OTHER "\n" MINI, PUZZLE "\n" MINI },
    { "[Puzzle]\n" GRID "[PencilMarks]\n1,2,3\n" GRID, PUZZLE "\n" PUZZLE },
    { "2024\n1..4\n.4..\n..2.\n2..3\n", TINY },
    { "[code]\n" GRID "[/code]\n", PUZZLE },
    { "\t" ROW_1 "\t\n\t\n" EIGHT_ROWS, PUZZLE },
    { "┌───┬───┬───┐\n│８··│···│１··│\n" EIGHT_ROWS "└───┴───┴───┘", PUZZLE },
    { "8…..1..\n" EIGHT_ROWS, PUZZLE },
    { "1.|.4\n.4|..\n--+--\n..|2.\n2.|.3\n", TINY },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_bad_grids (void)
{
  static const SudokuTestCase cases[] = {
    { TOP MIDDLE, "1: 6 rows of 9 cells" },
    { EIGHT_ROWS "\n" GRID, "1: 8 rows of 9 cells\n" PUZZLE },
    { GRID ROW_4 "\n", "1: 10 rows of 9 cells" },
    { TOP "2..3....\n" ROW_5 "\n" ROW_6 "\n" BOTTOM, "4: Row 4 of the grid has 8 cells" },
    { TOP "2..3......\n" ROW_5 "\n" ROW_6 "\n" BOTTOM, "4: Row 4 of the grid has 10 cells" },
    { TOP "2..3?....\n" ROW_5 "\n" ROW_6 "\n" BOTTOM, "4: “?”" },
    { "0030\n1002\n0400\n\n1004\n0400\n0020\n2003\n", "1: 3 rows of 4 cells\n" TINY },
    { "1004\n0400\n0020\n2003\n\n0030\n1002\n0400\n", TINY "\n6: 3 rows of 4 cells" },
    { "3140\n0000\n0000\n0000\n0413\n", "1: 5 rows of 4 cells" },
    { "1...5.   1..4\n.5...3   .4..\n2..5..   ..2.\n..4..1   2..3\n3...4.\n.4...2\n",
      MINI "\n1: beside this one" },
    { "8..l..1..\n" EIGHT_ROWS, "1: “l”" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_layouts (void)
{
  static const char *const puzzles[] = { PUZZLE, OTHER, EMPTY_TOP, TINY, MINI, TWELVE };
  static const char *const layouts[][3] = {
    { ".", "", "\n" },      { "0", "", "\r\n" },        { "x", "", "\r" },
    { "_", " ", "\n" },     { "-", "", "\n" },          { "-", " ", "\n" },
    { "*", " ", "\n\n" },   { "0", "\xc2\xa0", " \n" }, { "", ",", "\n" },
    { "", ";", "\r\n" },    { "", "\t", "\n" },         { "0", ", ", ",\n" },
    { " ", ",", "\n" },     { "\"\"", ",", "\n" },      { "", ",", "\n\n" },
    { "0", ".0,", ".0\n" }, { "0", ", ", "],\n[" },     { " ", " | ", " |\n" },
  };

  for (gsize puzzle = 0; puzzle < G_N_ELEMENTS (puzzles); puzzle++)
    for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
      {
        g_autofree char *rows
            = sudoku_test_lay_out (puzzles[puzzle], layouts[i][0], layouts[i][1], layouts[i][2]);
        g_autofree char *titled = g_strconcat ("My puzzle\n\n", rows, NULL);
        g_autofree char *twice = g_strconcat (rows, "\n", rows, NULL);
        g_autofree char *both = g_strconcat (puzzles[puzzle], "\n", puzzles[puzzle], NULL);

        sudoku_test_assert_reads (titled, -1, puzzles[puzzle]);
        sudoku_test_assert_reads (twice, -1, both);
      }
}

static void
test_flat_lists (void)
{
  static const char *const layouts[][3]
      = { { "0", ",", "],[" }, { ".", " ", " " }, { "", ",", "," }, { "", "\t", "\t" } };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *line
          = sudoku_test_lay_out (PUZZLE, layouts[i][0], layouts[i][1], layouts[i][2]);

      sudoku_test_assert_reads (line, (gssize)strlen (line) - 1, PUZZLE);
    }
}

static void
assert_sheet (const char *before, const char *givens, const char *after_row, const char *after,
              const char *expected)
{
  g_autofree char *rows = sudoku_test_lay_out (givens, "", ",", after_row);
  g_autofree char *text = g_strconcat (before, rows, after, NULL);

  sudoku_test_assert_reads (text, -1, expected);
}

static void
test_sheets (void)
{
  g_autofree char *rows = sudoku_test_lay_out (PUZZLE, "", ",", "\n");
  g_autofree char *zeros = sudoku_test_lay_out (PUZZLE, "0", ",", "\n");
  g_autofree char *damaged = sudoku_test_replace (rows, "2,,,3", "2,#REF!,,3");
  g_autofree char *short_row = sudoku_test_replace (rows, "2,,,3", "2,,3");
  g_autofree char *short_zeros = sudoku_test_replace (zeros, "2,0,0,3", "2,0,3");

  assert_sheet ("Sunday,,,,,,,,\n,,,,,,,,\n", PUZZLE, "\n", ",,,,,,,,\n", PUZZLE);
  assert_sheet ("Week,3,,,,,,,\n", PUZZLE, "\n", "Good luck,,,,,,,,\n", PUZZLE);
  assert_sheet ("sep=,\nA,B,C,D,E,F,G,H,I\n", PUZZLE, "\n", "", PUZZLE);
  assert_sheet ("0,1,2,3,4,5,6,7,8\n", PUZZLE, "\n", "", PUZZLE);
  assert_sheet (",,,,,,,,,\n,", PUZZLE, "\n,", ",,,,,,,,\n", PUZZLE);
  assert_sheet (rows, OTHER, "\n", "", PUZZLE "\n" OTHER);
  assert_sheet ("", EMPTY_TOP, "\n", ",,,,,,,,\n", "1: leave it open");

  sudoku_test_assert_reads (damaged, -1, "4: “#REF!”");
  sudoku_test_assert_reads (short_row, -1, "1: Row 4 of the grid has 8 cells");
  sudoku_test_assert_reads (short_zeros, -1, "1: Row 4 of the grid has 8 cells");
  sudoku_test_assert_reads ("1,,,4\n,4,,\n,,2,\n2,,3", -1, "1: Row 4 of the grid has 3 cells");

  sudoku_test_assert_reads ("1\t\t\t4\n\t4\t\t\n\t\t2\t\n\t2", -1, "1..4.4....2..2..");
  sudoku_test_assert_reads ("1,,,4\n,4\n,,2\n2,,,3\n", -1, TINY);
  sudoku_test_assert_reads ("1\t\t\t4\n4\t1\n2\t\t\t1\n3\t\t\t2\n", -1,
                            "1: Row 2 of the grid has 2 cells");
  sudoku_test_assert_reads (",1,2,3,4\n1,1,,,4\n2,,4,,\n3,,,2,\n4,2,,,3\n", -1, TINY);
}

static void
test_sheets_with_margins_and_labels (void)
{
  static const SudokuTestCase cases[] = {
    { ",,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,1,,,,5,\n,,,,5,,,,3\n,,,2,,,5,,\n,,,,,4,,,1\n,,,3,,,,4,\n"
      ",,,,4,,,,2\n",
      MINI },
    { "5,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n,,,,,,,,\n",
      "5........"
      "........."
      "........."
      "........."
      "........."
      "........."
      "........."
      "........."
      "........." },
    { "row,c1,c2,c3,c4\n1,,,2,\n2,,3,,\n3,,,4,\n4,,1,,\n", "..2..3....4..1.." },
    { ",A,B,C,D,E,F,G,H,I\n1,,8,,,3,,,,9\n2,,,,7,4,6,,,\n3,,,7,,,,5,,6\n4,2,6,,1,,,,,5\n5,,1,,,6,,,"
      "2,\n"
      "6,5,,,,,3,,1,7\n7,8,,2,,,,1,,\n8,,,,3,1,7,,,\n9,1,,,,8,,,9,\n",
      ".8..3...9...746.....7...5.626.1....5.1..6..2.5....3.178.2...1.....317...1...8..9." },
    { "1,,,4\n,4\n,,2\n2\n", "1..4.4....2.2..." },
    { "4,2,,\n,,,\n,,,\n,,1,4\n\n1,4,,\n,,,\n,,,\n,,4,3\n", "42............14\n14............43" },
    { "1,,,,5,,,,\n,5,,,,3,,,\n2,,,5,,,,,\n,,4,,,1,,,\n3,,,,4,,,,\n,4,,,,2,,,\n,,,,,,,,\n,,,,,,,,"
      "\n,,,,,,,,\n",
      MINI },
    { "3,,,\n,,4,\n,,,1\n\n1,4,,\n,,,\n,,,\n,,4,3\n", "1: leave it open" },
    /* Spacers between the boxes and empty outer columns, or margins and two empty columns */
    { ",,7,,,6,,,3,,\n,,,,,4,,,6,8,\n,3,,,2,,,,,4,\n,5,8,,,3,1,,,,\n,,,,9,,6,,,,\n,,,,8,2,,,9,7,\n"
      ",8,,,,,3,,,2,\n,6,3,,,7,,,,,\n,,9,,,1,,,7,,\n",
      "1: leave it open" },
  };
  g_autofree char *eight = sudoku_test_lay_out (EIGHT, "0", ",", "\n,");
  g_autofree char *indented = g_strconcat (",,,,,,,,\n,", eight, NULL);

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  sudoku_test_assert_reads (indented, (gssize)strlen (indented) - 1, EIGHT);
  assert_sheet ("", "8........" ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9, "\n", ",,,,,,,,\n",
                "8........" ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9);
  assert_sheet ("3,,,,,,,,\n", ROW_1 ROW_2 ROW_3 ROW_4 "........." ROW_6 ROW_7 ROW_8 ROW_9, "\n",
                "", "1: leave it open");
}

/* Read from the top, the number would be a given and the grid's empty last row a margin. */
static void
test_sheets_below_a_number (void)
{
  static const SudokuTestCase cases[] = {
    { "3,,,\n1,2,,\n4,,1,\n2,,,3\n,,,\n", "1: leave it open" },
    { "3,,,\n\n1,2,,\n4,,1,\n2,,,3\n,,,\n", "1: leave it open" },
    { "3,,,\n,,,\n1,2,,\n4,,1,\n2,,,3\n,,,\n,,,\n", "1: leave it open" },
    { "3,,,\n,,,\n1,2,,\n4,,1,\n2,,,3\n", "1: leave it open" },
    { "3,,,\n,,,\n,,,1\n,1,,3\n4,,,\n,,,\n", "1: leave it open" },
    { "1,,,\n,,,2\n,3,,\n,,4,\n,,,\n", "1......2.3....4." },
  };
  g_autofree char *eight_rows = g_strdup_printf ("%.72s.........", SOLUTION);

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  assert_sheet ("3,,,,,,,,\n", eight_rows, "\n", "", "1: leave it open");
}

static void
test_pencil_marks (void)
{
  g_autofree char *marked = sudoku_test_lay_out (PUZZLE, "#1469*", " ", "\n");
  g_autofree char *played = sudoku_test_lay_out (PUZZLE, "u4", " ", "\n");
  g_autofree char *solved = sudoku_test_lay_out (SOLUTION, "", " ", "\n");
  g_autofree char *mistyped = sudoku_test_replace (solved, "8 9 2", "8 92 2");

  sudoku_test_assert_reads (marked, -1, PUZZLE);
  sudoku_test_assert_reads (played, -1, PUZZLE);
  sudoku_test_assert_reads (mistyped, -1, "1: Row 1 of the grid has 10 cells");
}

static void
test_encodings (void)
{
  static const char *const encodings[]
      = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  g_autoptr (SudokuPuzzle) legacy = sudoku_test_read_one ("#AJos\xe9\n" GRID);
  g_autoptr (SudokuPuzzle) modern = sudoku_test_read_one ("#AJosé\n" GRID);
  g_autofree char *dashes = sudoku_test_replace (GRID, ".", "\x96");

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *marked = g_convert ("\xef\xbb\xbf" PUZZLE " 😀\r\n\r\n1234567\r\n", -1,
                                           encodings[i], "UTF-8", NULL, &length, NULL);

      sudoku_test_assert_reads (marked, (gssize)length, PUZZLE "\n3: 7 cells");
      if (i < 3)
        {
          g_autofree char *bare = g_convert (GRID, -1, encodings[i], "UTF-8", NULL, &length, NULL);

          sudoku_test_assert_reads (bare, (gssize)length, PUZZLE);
        }
    }
  g_assert_cmpstr (legacy->author, ==, "José");
  g_assert_cmpstr (modern->author, ==, "José");
  sudoku_test_assert_reads (dashes, -1, PUZZLE);
  sudoku_test_assert_reads ("8\xb7\xb7\xb7\xb7\xb7"
                            "1\xb7\xb7\n" EIGHT_ROWS,
                            -1, PUZZLE);
}

static void
test_damaged_utf_16 (void)
{
  gsize length;
  g_autofree char *text
      = g_convert ("# ?\n" PUZZLE "\n?", -1, "UTF-16BE", "UTF-8", NULL, &length, NULL);

  /* Half a pair, and half a unit at the end. */
  text[4] = '\xd8';
  sudoku_test_assert_reads (text, (gssize)length - 1, PUZZLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/lines", test_lines);
  g_test_add_func ("/text/bad-lines", test_bad_lines);
  g_test_add_func ("/text/grids", test_grids);
  g_test_add_func ("/text/bad-grids", test_bad_grids);
  g_test_add_func ("/text/layouts", test_layouts);
  g_test_add_func ("/text/flat-lists", test_flat_lists);
  g_test_add_func ("/text/sheets", test_sheets);
  g_test_add_func ("/text/sheets-with-margins-and-labels", test_sheets_with_margins_and_labels);
  g_test_add_func ("/text/sheets-below-a-number", test_sheets_below_a_number);
  g_test_add_func ("/text/pencil-marks", test_pencil_marks);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/damaged-utf-16", test_damaged_utf_16);
  return g_test_run ();
}
