/* Links to f-puzzles, and what a link claims about itself. */
#include "sudoku-export.h"
#include "sudoku-lz-string.h"
#include "sudoku-prose.h"
#include "sudoku-test-reading.h"

#define EMPTY_ROW "[{},{},{},{}]"
#define OTHER_ROWS EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW
#define FPUZZLES                                                                                   \
  "{'size':4,'grid':[[{'value':1,'given':true},{'value':2},{'c':'#f00'},{}]," OTHER_ROWS "],%s}"
#define LINE "'lines':[['R1C2','R2C2','R2C3']]"
#define PAIR "'cells':['R2C1','R2C2']"

static char *
make_fpuzzles (const char *members)
{
  g_autofree char *text = g_strdup_printf (FPUZZLES, members);

  return sudoku_test_json (text);
}

static void
test_rules (void)
{
  static const SudokuTestCase cases[] = {
    { "'arrow':[],'antiking':false,'highlightConflicts':true,'successMessage':'Yes',"
      "'killercage':[{'cells':['R1C2','r2c3'],'value':'5'},{'cells':['R4C1','R4C2']}],"
      "'even':[{'cell':'R2C1'}],'extraregion':[{'cells':['R2C2','R2C3','R3C2','R3C3']}]",
      "'cages':[{'sum':5,'cells':[1,6]},{'cells':[12,13]}],'parity':'....e...........','windows':"
      "true" },
    { "'thermometer':[{'lines':[['R2C2','R2C1'],['R2C2','R3C3'],['R2C2']]}]",
      "'rules':[{'rule':'thermometer','cells':[5,4]},{'rule':'thermometer','cells':[5,10]}]" },
    { "'arrow':[{" LINE ",'cells':['R1C2']}]", "'rules':[{'rule':'arrow','cells':[1,5,6]}]" },
    { "'whispers':[{" LINE ",'value':'2'}],'line':[{'lines':[['R2C3','R2C2','R1C2']]}]",
      "'rules':[{'rule':'whisper','cells':[1,5,6]}]" },
    { "'xv':[{" PAIR ",'value':'v'},{'cells':['R4C1','R4C2']}],'negative':['xv']",
      "'rules':[{'rule':'v','cells':[4,5]},{'rule':'all-xv'}]" },
    { "'ratio':[{" PAIR "}],'nonconsecutive':true",
      "'rules':[{'rule':'black-dot','cells':[4,5]},{'rule':'all-white-dots'}]" },
    { "'text':[{" PAIR ",'value':'<'},{'cells':['R4C4','R3C4'],'value':'>','angle':90}]",
      "'rules':[{'rule':'greater','cells':[5,4]},{'rule':'greater','cells':[11,15]}]" },
    { "'littlekillersum':[{'cell':'R5C1','direction':'UR','value':'7'}],'sandwichsum':[{'cell':'"
      "R0C3','value':'0'},{'cell':'R1C0'}]",
      "'rules':[{'rule':'little-killer','cells':[13,10,7],'sum':7},{'rule':'sandwich','cells':[2,6,"
      "10,14],'sum':0}]" },
    { "'diagonal+':true", "'rules':[{'rule':'extra-region','cells':[3,6,9,12]}]" },
    { "'diagonal+':true,'diagonal-':true", "'diagonals':true" },
    { "'cage':[{'value':'msgcorrect: Well "
      "done'},{'cells':['R1C1'],'outlineC':'#00000000','value':'antiknight: true'}]",
      "'rules':[{'rule':'anti-knight'}]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *link = make_fpuzzles (cases[i].text);
      g_autofree char *members = sudoku_test_json (cases[i].expected);
      g_autofree char *record = g_strdup_printf ("{\"givens\":\"1...............\",%s}", members);

      sudoku_test_assert_same (link, record);
    }
}

static void
test_refusals (void)
{
  static const SudokuTestCase cases[] = {
    { "'clone':[{}],'whispers':[{" LINE ",'value':'3'}],'line':[{'lines':[['R4C1','R4C2']]}],'cage'"
      ":[{'cells':['R1C1'],'value':'FOW'}]",
      "1: clone, whispers with the value 3, an unexplained drawing (line), fog." },
    { "'arrow':[{" LINE "," PAIR "}],'ratio':[{" PAIR ",'value':'3'}],'text':[{" PAIR
      ",'value':'='}]",
      "1: pill of several cells (r2c1), ratio with the value 3, an unexplained drawing (text)." },
    { "'text':[{" PAIR ",'value':'^'}],'negative':['other']", "1: (text), negative other" },
    { "'cage':[{" PAIR ",'outlineC':'#000000','value':'sum: 5'}]", "1: drawing (cage)" },
    { "'killercage':[{'cells':['R1C2'],'value':'<4'}]", "1: plain sum (r1c2)" },
    { "'killercage':[{" PAIR "},{" PAIR "}]", "1: overlap" },
    { "'extraregion':[{" PAIR "}]", "1: extra region" },
    { "'killercage':[{'cells':['R5C1']}]", "1: “killercage”" },
    { "'thermometer':[{}]", "1: “thermometer”" },
    { "'renban':true", "1: “renban”" },
    { "'odd':[{'cell':'R2C2'}],'even':[{'cell':'R2C2'}]", "1: both" },
    { "'grid':[[{'givenPencilMarks':[1,2]},{'region':null},{},{}]," OTHER_ROWS "]",
      "1: (givenPencilMarks), cells outside every region" },
    { "'grid':[[{},{},{},{}],[],[],[]]", "1: “grid”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *link = make_fpuzzles (cases[i].text);

      sudoku_test_assert_reads (link, -1, cases[i].expected);
    }
}

static void
test_addresses (void)
{
  static const char *const changes[][2] = {
    { "+", "%2B" },
    { "+", " " },
    { "www.f-puzzles.com/?load=", "sudokupad.app/fpuzzles" },
    { "www.f-puzzles.com/?load=", "SudokuPad.app/?puzzleid=fpuzzles" },
    { "www.f-puzzles.com/?load=", "sudokupad.app/scf?puzzleid=fpuz" },
    { "https://www.f-puzzles.com/?load=", "" },
    { "https", "Have a go at https" },
  };
  static const SudokuTestCase cases[] = {
    { "https://f-puzzles.com/?id=yabc123", "1: short link" },
    { "https://sudokupad.app/abc123", "1: short link" },
    { "https://sudokupad.app/sclN4IgzglgXgpiBcBOANCALhNAbO8Q", "1: cut short" },
    { "ctcN4IgzglgXgpiBcBOANCALhNAbO8Q", "1: cut short" },
    { "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8Q\n" PUZZLE "\n" OTHER "\n123",
      "1: cut short\n" PUZZLE "\n" OTHER },
    { "#From https://sudokupad.app/abc123\n" PUZZLE, PUZZLE },
  };
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (PUZZLE);
  g_autofree char *link = sudoku_export (puzzle, SUDOKU_EXPORT_FPUZZLES, NULL);

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *changed = sudoku_test_replace (link, changes[i][0], changes[i][1]);

      sudoku_test_assert_reads (changed, -1, PUZZLE);
    }
}

static void
test_wrapped (void)
{
  static const char *const breaks[] = { "\n", " \r\n", "\n> ", "\n>> " };
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (PUZZLE);
  g_autofree char *link = sudoku_export (puzzle, SUDOKU_EXPORT_FPUZZLES, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (breaks); i++)
    {
      g_autoptr (GString) mail = g_string_new ("Try this:");

      for (gsize done = 0; done < strlen (link); done += 72)
        g_string_append_printf (mail, "%s%.72s", breaks[i], link + done);
      g_string_append (mail, "\n" OTHER);
      sudoku_test_assert_reads (mail->str, -1, PUZZLE "\n" OTHER);
    }
  sudoku_test_assert_reads ("sudokuwiki.org/sudoku.htm?bd=" ROW_1 ROW_2 ROW_3
                            "\n" ROW_4 ROW_5 ROW_6 ROW_7 "\n" ROW_8 ROW_9,
                            -1, PUZZLE);
}

static SudokuEntry *
confirm (const char *members)
{
  g_autofree char *link = make_fpuzzles (members);
  SudokuEntry *entry = sudoku_read_first (link, strlen (link));

  sudoku_entry_confirm (entry, NULL);
  g_assert_no_error (entry->error);
  return entry;
}

#define GIVEN(digit) "{'value':" #digit ",'given':true}"
/* Several solutions, and under the anti-knight rule only this one. */
#define OPEN                                                                                       \
  "'grid':[[" GIVEN (1) "," GIVEN (2) "," GIVEN (3) ",{}],[" GIVEN (4) ",{},{},{}]," EMPTY_ROW     \
                                                                       "," EMPTY_ROW "],"
#define STORED "'solution':[1,2,3,4,4,3,2,1,3,4,1,2,2,1,4,3]"

static void
test_claims (void)
{
  static const struct
  {
    const char *members;
    SudokuRules rules;
    const char *warning;
  } cases[] = {
    { OPEN "'antiknight':true," STORED, SUDOKU_HAS (ANTI_KNIGHT) },
    { OPEN "'ruleset':'Mind the knights move.'," STORED, SUDOKU_HAS (ANTI_KNIGHT) },
    { OPEN "'ruleset':'Mind the knights move.'", SUDOKU_HAS (ANTI_KNIGHT) },
    { OPEN "'ruleset':'By Ann McKnight, for a king.'", 0 },
    { OPEN "'ruleset':'Cells a kings move apart differ.'", 0, "anti-king" },
    { OPEN "'title':'Open'," STORED, 0, "not the only one" },
    { OPEN "'odd':[{'cell':'R1C4'}]," STORED, SUDOKU_HAS (PARITY), "differs" },
    { OPEN "'antiknight':true,'solution':[2,1,3,4,4,3,1,2,3,4,2,1,1,2,4,3]",
      SUDOKU_HAS (ANTI_KNIGHT), "differs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SudokuEntry) entry = confirm (cases[i].members);

      g_test_message ("%s: %s", cases[i].members, entry->warning);
      g_assert_cmphex (sudoku_puzzle_rule_set (entry->puzzle), ==, cases[i].rules);
      g_assert_true ((entry->warning == NULL) == (cases[i].warning == NULL));
      if (entry->warning != NULL)
        g_assert_nonnull (strstr (entry->warning, cases[i].warning));
    }
}

static void
test_words (void)
{
  static const struct
  {
    const char *text;
    SudokuRules has;
    SudokuRules spoken;
  } cases[] = {
    { "Anti-King and ANTIKNIGHT", 0, SUDOKU_HAS (ANTI_KING) | SUDOKU_HAS (ANTI_KNIGHT) },
    { "A king’s move", SUDOKU_HAS (ANTI_KING), 0 },
    { "Keep making moves, by a thinking rule.", 0, 0 },
    { "Adjacent cells may not contain consecutive digits.", 0, SUDOKU_HAS (ALL_WHITE_DOTS) },
    { "Digits on a line are non-consecutive.", 0, 0 },
    { "All dots are given.", SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT),
      SUDOKU_HAS (ALL_WHITE_DOTS) | SUDOKU_HAS (ALL_BLACK_DOTS) },
    { "Not all dots are given.", SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT), 0 },
    { "All black dots are given.", SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT),
      SUDOKU_HAS (ALL_BLACK_DOTS) },
    { "All Xs and Vs are given.", SUDOKU_HAS (V), SUDOKU_HAS (ALL_XV) },
    { "Neighbours may not sum to 5 or 10.", 0, SUDOKU_HAS (ALL_XV) },
    { "Consecutive digits cannot be neighbours.", 0, SUDOKU_HAS (ALL_WHITE_DOTS) },
    { "Cells that meet diagonally differ.", 0, SUDOKU_HAS (ANTI_KING) },
    { "A digit takes every possible position in a box.", 0, SUDOKU_HAS (DISJOINT_GROUPS) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (sudoku_prose_switches (cases[i].text, cases[i].has) != cases[i].spoken)
      g_test_fail_printf ("Misread: %s", cases[i].text);
}

static char *
export_unpacked (const char *text)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (text);
  g_autofree char *link
      = sudoku_export_annotated (puzzle, SUDOKU_EXPORT_FPUZZLES, "In words.", NULL);

  return sudoku_lz_string_unpack (strstr (link, "N4"), NULL);
}

static void
test_annotations (void)
{
  g_autofree char *unique = export_unpacked (PUZZLE);
  g_autofree char *open
      = export_unpacked ("{\"size\":4,\"rules\":[{\"rule\":\"renban\",\"cells\":[0,1]}]}");

  g_assert_nonnull (strstr (unique, "\"ruleset\":\"In words.\""));
  g_assert_nonnull (strstr (unique, "\"solution\":[8,9,2,5,6,3,"));
  g_assert_null (strstr (open, "solution"));
  g_assert_nonnull (
      strstr (open, "\"line\":[{\"lines\":[[\"R1C1\",\"R1C2\"]],\"outlineC\":\"#F067F0\""));
}

static void
test_lz_string (void)
{
  static const char *const texts[] = { "a", "aa", "aaaaaaaaaaaaaaaa", "abababab", "数😀数😀é" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GString) packed = g_string_new (NULL);
      g_autofree char *unpacked = NULL;

      sudoku_lz_string_pack (packed, texts[i]);
      unpacked = sudoku_lz_string_unpack (g_strdelimit (packed->str, "=", '\0'), NULL);
      g_assert_cmpstr (unpacked, ==, texts[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/links/rules", test_rules);
  g_test_add_func ("/links/refusals", test_refusals);
  g_test_add_func ("/links/addresses", test_addresses);
  g_test_add_func ("/links/wrapped", test_wrapped);
  g_test_add_func ("/links/claims", test_claims);
  g_test_add_func ("/links/words", test_words);
  g_test_add_func ("/links/annotations", test_annotations);
  g_test_add_func ("/links/lz-string", test_lz_string);
  return g_test_run ();
}
