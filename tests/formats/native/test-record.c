/* The record, and the JSON that it comes in. */
#include "sudoku-export.h"
#include "sudoku-record.h"
#include "sudoku-test-reading.h"

#define RECORD "{\"givens\":\"" PUZZLE "\"}"
#define TINY_WITH(members) "{\"givens\":\"" TINY "\"," members "}"

static void
test_reads (void)
{
  static const SudokuTestCase cases[] = {
    { RECORD "\n" RECORD, PUZZLE "\n" PUZZLE },
    { "[" RECORD ", " RECORD "]", PUZZLE "\n" PUZZLE },
    { "[\n {\n  \"givens\": \"" PUZZLE "\",\n  \"x\": [\n1,\n{\"}\": null}]\n },\n" RECORD "\n]",
      PUZZLE "\n" PUZZLE },
    { "{\"Variant\":\"Mini\",\"GIVENS\":\"" MINI "\",\"cages\":null,\"size\":6.0}", MINI },
    { TINY_WITH ("\"solution\":\"1\",\"level\":7,\"code\":\"?\",\"new\":{}"), TINY },
    { RECORD "\n{\"givens\":\"" SOLUTION "\"}", PUZZLE "\n" SOLUTION },
    { RECORD "\n" OTHER "\n" RECORD, PUZZLE "\n" OTHER "\n" PUZZLE },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_refusals (void)
{
  static const SudokuTestCase cases[] = {
    { "{}", "1: needs “givens”" },
    { "{\"givens\":5}", "1: “givens” has the wrong kind" },
    { "{\"size\":17}", "1: from 4×4 to 16×16" },
    { "{\"size\":9,\"givens\":\"" TINY "\"}", "1: has 16 symbols, but needs 81" },
    { "{\"givens\":\"1..4.4....2.2..é\",\"size\":4}", "1: Symbol 16" },
    { "{\"givens\":\"1..4.4....2.2..?\"}", "1: Symbol 16" },
    { "{\"givens\":\"1..4.4....2.2..5\"}", "1: only go up to 4" },
    { "{\"givens\":\".........................\"}", "1: needs “regions”" },
    { TINY_WITH ("\"variant\":\"samurai\""), "1: “samurai” is not supported" },
    { TINY_WITH ("\"variant\":\"mini\""), "1: has size 6, not 4" },
    { TINY_WITH ("\"variant\":\"killer\""), "1: needs “cages”" },
    { TINY_WITH ("\"variant\":\"irregular\""), "1: needs “regions”" },
    { TINY_WITH ("\"variant\":\"even-odd\""), "1: needs “parity”" },
    { TINY_WITH ("\"diagonals\":\"falling\""), "1: “diagonals” has the wrong kind" },
    { TINY_WITH ("\"regions\":\"1112112233443344\""), "1: Region 1 has 5 cells" },
    { TINY_WITH ("\"parity\":\"e...............\""), "1: breaks its even or odd mark" },
    { TINY_WITH ("\"cages\":[{\"sum\":8,\"cells\":[1,2]}]"), "1: must be from 3 to 7" },
    { TINY_WITH ("\"cages\":[{\"sum\":259,\"cells\":[1,2]}]"), "1: must be from 3 to 7" },
    { TINY_WITH ("\"cages\":[{\"sum\":3.5,\"cells\":[1,2]}]"), "1: whole number" },
    { TINY_WITH ("\"cages\":[{\"sum\":3,\"cells\":[2,3]}]"), "1: can’t make its sum of 3" },
    { TINY_WITH ("\"cages\":[{\"cells\":[1,16]}]"), "1: from 0 to 15" },
    { TINY_WITH ("\"cages\":[{\"cells\":[1,1]}]"), "1: different numbers" },
    { TINY_WITH ("\"cages\":[{\"cells\":[]}]"), "1: no cells" },
    { TINY_WITH ("\"cages\":[{\"cells\":[1]},{\"cells\":[1]}]"), "1: overlap" },
    { TINY_WITH ("\"cages\":[{\"cells\":[1,2,4,6,7]}]"), "1: has 5 cells" },
    { "{\"givens\":\"" MINI "\",\"windows\":true}", "1: Windows need" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_damaged_json (void)
{
  static const SudokuTestCase cases[] = {
    { "{\"givens\":\"8..\n" RECORD, "1: ends too early\n" PUZZLE },
    { "{\"cages\":[\n" RECORD, "1: ends too early\n" PUZZLE },
    { "{\"size\":9,\n" PUZZLE, "1: ends too early\n" PUZZLE },
    { RECORD "\n{not json}\n" RECORD, PUZZLE "\n2: damaged at “not json\n" PUZZLE },
    { RECORD "\n{\n", PUZZLE "\n2: ends too early" },
    { TINY_WITH ("\"title\":\"\\ud800\""), "1: damaged" },
    { TINY_WITH ("\"title\":\"\\ud800\\u0041\""), "1: damaged" },
    { TINY_WITH ("\"title\":\"\\udc00\""), "1: damaged" },
    { TINY_WITH ("\"a\":'\"'"), "1: damaged" },
    { TINY_WITH ("\"size\":04"), "1: damaged" },
    { TINY_WITH ("\"a\":[1}"), "1: damaged" },
    { TINY_WITH (""), "1: damaged" },
  };

  sudoku_test_assert_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_variant_implies_rule (void)
{
  g_autoptr (SudokuPuzzle) x = sudoku_test_read_one ("{\"variant\":\"x\",\"size\":4,"
                                                     "\"givens\":\"1...............\"}");
  g_autoptr (SudokuPuzzle) windoku
      = sudoku_test_read_one ("{\"variant\":\"windoku\",\"givens\":\"1...............\"}");

  g_assert_true (x->diagonals && !x->windows);
  g_assert_true (windoku->windows && !windoku->diagonals);
}

static void
test_written_form (void)
{
  static const char members[]
      = "{\"variant\":\"custom\",\"size\":4,\"title\":\"a \\\"b\\\" \\\\ <é😀>\","
        "\"author\":\"%s\",\"givens\":\"1...............\",\"regions\":\"1112132233244344\","
        "\"diagonals\":true,\"windows\":true,\"parity\":\".eo.............\","
        "\"cages\":[{\"sum\":5,\"cells\":[1,2]},{\"sum\":null,\"cells\":[3,6]}]";
  g_autofree char *record = g_strconcat (members, "}", NULL);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (record);
  g_autofree char *written = sudoku_export (puzzle, SUDOKU_EXPORT_RECORD, NULL);
  g_autofree char *start = g_strconcat (members, ",\"code\":\"SDK1-", NULL);

  g_assert_cmpstr (puzzle->title, ==, "a \"b\" \\ <é😀>");
  g_assert_true (g_str_has_prefix (written, start));
}

static void
test_long_title_is_cut (void)
{
  g_autofree char *letters = g_strnfill (1000, 'a');
  g_autofree char *title = sudoku_test_replace (letters, "a", "é");
  g_autofree char *record = g_strdup_printf (TINY_WITH ("\"title\":\"%s\""), title);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (record);

  g_assert_cmpint (g_utf8_strlen (puzzle->title, -1), ==, SUDOKU_MAX_LABEL_CHARS);
}

static void
test_labels_are_cleaned (void)
{
  static const char *const cases[][2] = {
    { "a\\uffffb\\ufdd0\\ud83f\\udffe", "ab" },
    { "\\n one\\r\\n\\ttwo\\u2028three \\n", "one two three" },
    { "\\u001b[31mred\\u009b\\u202e", "[31mred" },
    { "\\n\\uffff", NULL },
    { "👩\\u200d🔬 می\\u200cشود", "👩\u200d🔬 می\u200cشود" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *record = g_strdup_printf (TINY_WITH ("\"title\":\"%s\",\"author\":\"%s\""),
                                                 cases[i][0], cases[i][0]);
      g_autoptr (SudokuPuzzle) saved = sudoku_record_from_string (record, NULL);

      g_assert_cmpstr (saved->title, ==, cases[i][1]);
      g_assert_cmpstr (saved->author, ==, cases[i][1]);
    }
}

static void
test_draft (void)
{
  g_autoptr (SudokuPuzzle) draft = sudoku_puzzle_new (6);
  g_autoptr (SudokuPuzzle) again = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonNode) node = NULL;

  draft->windows = TRUE;
  draft->regions[0] = 5;
  sudoku_puzzle_add_cage (draft, sudoku_cells_of (3), 255);
  sudoku_record_append (text, draft);
  node = sudoku_json_parse (text->str, -1, NULL);

  again = sudoku_record_read_draft (node, &error);
  g_assert_no_error (error);
  g_assert_true (sudoku_puzzle_equal (draft, again));
  g_assert_cmpint (again->regions[0], ==, 5);
  g_assert_null (sudoku_record_read (node, &error));
  g_assert_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_INVALID);
}

static void
test_clash_keeps_puzzle (void)
{
  g_autoptr (GPtrArray) entries = sudoku_read_all ("{\"givens\":\"11..............\"}", -1, NULL);
  const SudokuEntry *entry = entries->pdata[0];

  g_assert_error (entry->error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_CLASH);
  g_assert_cmpint (sudoku_puzzle_count_givens (entry->puzzle), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/reads", test_reads);
  g_test_add_func ("/record/refusals", test_refusals);
  g_test_add_func ("/record/damaged-json", test_damaged_json);
  g_test_add_func ("/record/variant-implies-rule", test_variant_implies_rule);
  g_test_add_func ("/record/written-form", test_written_form);
  g_test_add_func ("/record/long-title-is-cut", test_long_title_is_cut);
  g_test_add_func ("/record/draft", test_draft);
  g_test_add_func ("/record/clash-keeps-puzzle", test_clash_keeps_puzzle);
  g_test_add_func ("/record/labels-are-cleaned", test_labels_are_cleaned);
  return g_test_run ();
}
