/* The formats of other programs and sites. */
#include "sudoku-export.h"
#include "sudoku-test-reading.h"

#define NINE(text) text text text text text text text text text
#define EIGHT(text) text text text text text text text text
#define FIRST_IS(digit) digit "........" EIGHT (".........")
#define TINY_RECORD(members) "{\"givens\":\"1...............\"," members "}"
#define KSUDOKU(attributes, graph)                                                                 \
  "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='4' " attributes ">" graph              \
  "</graph><values>b_______________</values></puzzle><history/></game></ksudoku>"
#define BOXES "<sudokugroups withblocks='1'/>"
#define WIKI "https://www.sudokuwiki.org/"

static void
test_solo (void)
{
  static const SudokuTestCase cases[] = {
    { "2x2r2dt:1b4a4d2a2b3", TINY },
    { "2X2:1B4A4D2A2B3", TINY },
    { "https://example.org/solo.html#2x2:1b4a4d2a2b3", TINY },
    { "3x3#12345", "1: seed" },
    { "2x2:1b4", "1: givens of the Solo ID" },
    { "2x2:1z", "1: givens of the Solo ID" },
    { "2x2:5o", "1: only go up to 4" },
    { "5x5:z", "1: from 4×4 to 16×16" },
    { "4j:p,___", "1: regions of the Solo ID" },
    { "2x2k:p", "1: cages of the Solo ID" },
    { "2x2k:p,__a_____acaaaaa,9_3_7c7b8f", "1: exactly one sum" },
    { "2x2:p,__a_____acaaaaa,9_3_7c7b8a6d", "1: more parts" },
  };
  g_autoptr (SudokuPuzzle) long_runs = sudoku_test_read_one ("7j:zw,zp" EIGHT ("_____") "__");
  g_autoptr (SudokuPuzzle) short_runs = sudoku_test_read_one ("7j:zw,zq" EIGHT ("_____") "__");

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  sudoku_test_assert_same ("2x2x:1o", TINY_RECORD ("\"diagonals\":true"));
  sudoku_test_assert_same ("3x2:zj", "{\"givens\":\"....................................\","
                                     "\"regions\":\"112233112233112233445566445566445566\"}");
  g_assert_true (sudoku_puzzle_equal (long_runs, short_runs));
}

static void
test_sudokuwiki (void)
{
  static const SudokuTestCase cases[] = {
    { WIKI "sudoku.htm?bd=" PUZZLE, PUZZLE },
    { WIKI "Sudoku.aspx?x=1&bd=S9B070A8q" NINE (EIGHT ("00")) "000000000000", FIRST_IS ("7") },
    { "s9b07" NINE (EIGHT ("00")) EIGHT ("0b"), FIRST_IS ("7") },
    { WIKI "jigsaw.aspx?bd=J9B" NINE (NINE ("00")), "1: type “J9”" },
    { "L9B" NINE (NINE ("000")), "1: type “L9”" },
    { WIKI "jigsaw.htm?shape=3&bd=" PUZZLE, "1: page “jigsaw”" },
    { WIKI "sudoku.htm?bd=S9B" NINE (EIGHT ("00")), "1: 81 valid cells" },
    { WIKI "killersudoku.htm?bd=" PUZZLE, "1: 81 valid cells" },
  };
  g_autoptr (SudokuPuzzle) killer = sudoku_test_read_one (
      WIKI "killersudoku.htm?bd=" NINE ("121212121") "%2C" NINE ("45") NINE (EIGHT ("00")));

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  sudoku_test_assert_same (WIKI "SudokuX.htm?bd=" FIRST_IS ("7"), "3x3x:7zzzb");
  sudoku_test_assert_same ("X9B07" NINE (EIGHT ("00")) EIGHT ("00"), "3x3x:7zzzb");
  sudoku_test_assert_same ("W9B07" NINE (EIGHT ("00")) EIGHT ("00"),
                           "{\"variant\":\"windoku\",\"givens\":\"" FIRST_IS ("7") "\"}");
  g_assert_cmpint (killer->n_cages, ==, 9);
  g_assert_cmpint (killer->cage_of[80], ==, 8);
  g_assert_cmpint (killer->cage_sums[8], ==, 45);
}

static void
test_killer_strings (void)
{
  static const SudokuTestCase cases[] = {
    { "3x3::k:" NINE (EIGHT ("1:")), "1: 81 numbers" },
    { "3x3::k:" NINE (NINE ("1:")) "1:", "1: 81 numbers" },
    { "3x3:w:k:" NINE (NINE ("1:")), "1: marked “w”" },
    { NINE ("j<<<<<<><"), "1: row 1, column 8 lead to no sum" },
    { NINE ("j<<<<<<<>"), "1: row 1, column 9 lead to no sum" },
    { NINE ("j<<<<<<<"), "1: 72 cells" },
  };
  g_autoptr (SudokuPuzzle) arrows = sudoku_test_read_one ("50,0.00<0"
                                                          "0^0`0000^"
                                                          "j<<<<<<<<j<<<<<<<<j<<<<<<<<j<<<<<<<<"
                                                          ">>>>>>>>jvvvvvvvvv333333333");

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  sudoku_test_assert_same ("3X3:D:K:768:5:768:1025:1025:0000:7:8:9:" NINE (EIGHT ("0:")),
                           "{\"variant\":\"x\",\"cages\":[{\"sum\":3,\"cells\":[0,2]},"
                           "{\"sum\":4,\"cells\":[3,4]}]}");
  g_assert_cmpint (arrows->cage_of[2], ==, arrows->cage_of[1]);
  g_assert_cmpint (arrows->cage_of[12], ==, arrows->cage_of[1]);
  g_assert_cmpint (arrows->cage_of[4], ==, arrows->cage_of[14]);
  g_assert_cmpint (arrows->cage_of[3], ==, SUDOKU_NO_CAGE);
  g_assert_cmpint (arrows->cage_sums[arrows->cage_of[1]], ==, 0);
  g_assert_cmpint (arrows->cage_sums[arrows->cage_of[54]], ==, 45);
}

static void
test_opensudoku (void)
{
  static const SudokuTestCase cases[] = {
    { "<opensudoku>\n<game data='1'/>\n<game data=\"" PUZZLE "\"/></opensudoku>",
      "2: 1 cell\n" PUZZLE },
    { "<opensudoku version='2'><folder><game data='version: 1&#10;7|-|0|" EIGHT ("2|1,2,|1|")
          NINE (EIGHT ("0|-|1|")) "'/></folder></opensudoku>",
      FIRST_IS ("7") },
    { "<opensudoku version='2'><game data='version: 2\n7|0||0|" EIGHT ("2|3||1|")
          NINE (EIGHT ("0|0||1|")) "'/></opensudoku>",
      FIRST_IS ("7") },
    { "<opensudoku><game data='version: 1 7|-|0|'/></opensudoku>", "1: 81 valid cells" },
    { "<opensudoku><game data='" PUZZLE "'/>", PUZZLE "\n2: ends too early" },
    { "<opensudoku>\n<game></opensudoku>", "2: no data\n2: not well formed" },
    { "<?xml version='1.0'?>\n<svg/>", "2: root is “svg”" },
  };
  g_autoptr (SudokuPuzzle) named = sudoku_test_read_one (
      "<OpenSudoku><name>A &amp; B</name><author>C</author><game data='" PUZZLE "'/></OpenSudoku>");

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  g_assert_cmpstr (named->title, ==, "A & B");
  g_assert_cmpstr (named->author, ==, "C");
}

static void
test_ksudoku (void)
{
  static const SudokuTestCase cases[] = {
    { "<ksudoku><puzzle><graph order='4' type='sudoku'/><values>b__c_e____c_e__d</values>"
      "</puzzle></ksudoku>",
      TINY },
    { KSUDOKU ("type='roxdoku'", ""), "2: Roxdoku" },
    { KSUDOKU ("sizeX='10'", BOXES), "2: Samurai" },
    { KSUDOKU ("", BOXES "<cage operator='3' value='6'>1 2</cage>"), "2: Mathdoku" },
    { KSUDOKU ("", BOXES "<clique>0 5 10 16</clique>"), "2: “clique”" },
    { KSUDOKU ("", "<sudokugroups withblocks='0'/>"), "2: without the usual" },
    { "<ksudoku-graph/>", "1: layout with no puzzle" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  sudoku_test_assert_same (
      KSUDOKU ("", BOXES "<clique>0 5 10 15</clique><clique>3 6 9 12</clique>"
                         "<cage operator='4' value='7'> 1 2 </cage>"),
      TINY_RECORD ("\"diagonals\":true,\"cages\":[{\"sum\":7,\"cells\":[4,8]}]"));
  sudoku_test_assert_same (
      KSUDOKU ("", BOXES "<clique>0 5 10 15</clique>"),
      TINY_RECORD ("\"rules\":[{\"rule\":\"extra-region\",\"cells\":[0,5,10,15]}]"));
  sudoku_test_assert_same (KSUDOKU ("", "<sudokugroups withblocks='0'/><clique>0 4 8 1</clique>"
                                        "<clique>12 9 13 10</clique><clique>5 2 6 7</clique>"
                                        "<clique>14 3 11 15</clique>"),
                           TINY_RECORD ("\"regions\":\"1112132233244344\""));
}

static void
test_gnome (void)
{
  static const SudokuTestCase cases[] = {
    { "{\"cells\":[{\"position\":[0,0],\"value\":7,\"fixed\":true},\n"
      "{\"position\":[0,1],\"value\":2,\"fixed\":false,\"earmarks\":[1]}]}",
      FIRST_IS ("7") },
    { "{\"cells\":[{\"position\":[0,9],\"value\":7,\"fixed\":true}]}", "1: Cell 1" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/programs/solo", test_solo);
  g_test_add_func ("/programs/sudokuwiki", test_sudokuwiki);
  g_test_add_func ("/programs/killer-strings", test_killer_strings);
  g_test_add_func ("/programs/opensudoku", test_opensudoku);
  g_test_add_func ("/programs/ksudoku", test_ksudoku);
  g_test_add_func ("/programs/gnome", test_gnome);
  return g_test_run ();
}
