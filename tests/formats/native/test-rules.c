/* The listed rules in the record, the share code and f-puzzles links. */
#include "sudoku-code.h"
#include "sudoku-export.h"
#include "sudoku-random.h"
#include "sudoku-record.h"
#include "sudoku-rule-forms.h"
#include "sudoku-test-reading.h"

#define WITH_RULES(rules) "{'size':4,'rules':[" rules "]}"
/* One clue of each shape. Codes are printed on paper, so this one must read the same for ever. */
#define SHAPES                                                                                     \
  WITH_RULES ("{'rule':'thermometer','cells':[5,0,1,15]},{'rule':'greater','cells':[6,2]},"        \
              "{'rule':'quadruple','cells':[10,11,14,15],'digits':[1,4]},"                         \
              "{'rule':'little-killer','cells':[13,10,7],'sum':7},{'rule':'sandwich','cells':[0,"  \
              "1,2,3],'sum':0},"                                                                   \
              "{'rule':'extra-region','cells':[0,3,12,15]},{'rule':'anti-king'}")
#define SHAPES_CODE "SDK2-000PQ-3ZRHV-FKKK9-SXVEN-80GM9-F3D6N-F1H"

static SudokuPuzzle *
read_record (const char *text, GError **error)
{
  g_autofree char *json = sudoku_test_json (text);

  return sudoku_record_from_string (json, error);
}

static void
test_bad_rules (void)
{
  static const SudokuTestCase cases[] = {
    { WITH_RULES ("{'rule':'zipper','cells':[0,1]}"), "unsupported rule: zipper" },
    { WITH_RULES ("{'rule':'cages'}"), "unsupported rule: cages" },
    { WITH_RULES ("{'rule':'anti-king'},'anti-knight'"), "Item 2" },
    { WITH_RULES ("{'rule':'renban','cells':[0,16]}"), "“renban”, must be on the board" },
    { WITH_RULES ("{'rule':'renban','cells':[0,256]}"), "“renban”, must be on the board" },
    { WITH_RULES ("{'rule':'renban','cells':[0,-1]}"), "“renban”, must be on the board" },
    { WITH_RULES ("{'rule':'arrow'}"), "“arrow” is not valid. It has too few" },
    { WITH_RULES ("{'rule':'between','cells':[6,7]}"),
      "“between” at row 2, column 3 is not valid. It has too few" },
    { WITH_RULES ("{'rule':'x','cells':[0,1,2]}"), "too many" },
    { WITH_RULES ("{'rule':'v','cells':[3,4]}"), "share an edge" },
    { WITH_RULES ("{'rule':'quadruple','cells':[0,1,2,3],'digits':[1]}"), "one corner" },
    { WITH_RULES ("{'rule':'quadruple','cells':[0,1,4,5],'digits':[5]}"), "digits from 1 to 4" },
    { WITH_RULES ("{'rule':'quadruple','cells':[0,1,4,5],'digits':[257]}"),
      "“quadruple”, must be a list" },
    { WITH_RULES ("{'rule':'sandwich','cells':[0,1,2,3]}"), "sum from 0 to 5" },
    { WITH_RULES ("{'rule':'little-killer','cells':[0,5],'sum':3}"), "whole diagonal" },
    { WITH_RULES ("{'rule':'arrow','cells':[0,1],'sum':3}"), "takes no “sum”" },
    { WITH_RULES ("{'rule':'anti-king','cells':[0]}"), "takes no “cells”" },
    { "{'size':4,'regions':'1112132233244344','rules':[{'rule':'disjoint-groups'}]}",
      "needs boxes" },
    { "{'rules':[{'rule':'anti-king'}]}", "needs “size”" },
    { "{'variant':'thermo','givens':'" TINY "'}", "needs “rules”" },
    { "{'variant':'thermo','size':4,'rules':[{'rule':'anti-king'}]}", "needs “thermometer”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_record (cases[i].text, &error));
      if (strstr (error->message, cases[i].expected) == NULL)
        g_test_fail_printf ("%s: %s", cases[i].text, error->message);
    }
}

static void
test_variant_names (void)
{
  static const SudokuTestCase cases[] = {
    { "{'variant':'mixed','givens':'" PUZZLE "'}", "classic" },
    { "{'givens':'" PUZZLE "','rules':'Have fun'}", "classic" },
    { "{'variant':'anti-knight','size':6}", "anti-knight" },
    { WITH_RULES ("{'rule':'Thermometer','cells':[0,1]}"), "thermo" },
    { SHAPES, "mixed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SudokuPuzzle) puzzle = read_record (cases[i].text, NULL);
      g_autofree char *record = sudoku_export (puzzle, SUDOKU_EXPORT_RECORD, NULL);
      g_autofree char *start = g_strdup_printf ("{\"variant\":\"%s\"", cases[i].expected);

      g_assert_true (g_str_has_prefix (record, start));
    }
}

static void
test_clashing_givens (void)
{
  g_autofree char *json = sudoku_test_json (
      "{'givens':'..14............','rules':[{'rule':'white-dot','cells':[2,3]}]}");

  sudoku_test_assert_reads (json, -1, "1: “white-dot” is broken at row 1, column 3");
}

static void
test_flawed_draft (void)
{
  static const SudokuClue clues[] = {
    { SUDOKU_RULE_SANDWICH, -1, .n_cells = 4, .cells = { 0, 1, 2, 3 } },
    { SUDOKU_RULE_LITTLE_KILLER, 999, .n_cells = 2, .cells = { 1, 4 } },
    { SUDOKU_RULE_QUADRUPLE, .n_cells = 4, .cells = { 0, 1, 4, 5 } },
    { SUDOKU_RULE_THERMOMETER, .n_cells = 1 },
    { SUDOKU_RULE_EXTRA_REGION, .n_cells = 2, .cells = { 3, 9 } },
  };
  g_autoptr (SudokuPuzzle) draft = sudoku_puzzle_new (4);
  g_autoptr (SudokuPuzzle) again = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonNode) node = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    sudoku_puzzle_add_clue (draft, &clues[i]);
  sudoku_record_append (text, draft);
  node = sudoku_json_parse (text->str, -1, NULL);
  again = sudoku_record_read_draft (node, NULL);
  g_assert_true (sudoku_puzzle_equal (draft, again));
  g_assert_null (sudoku_record_read (node, NULL));
}

static void
test_frozen_code (void)
{
  g_autoptr (SudokuPuzzle) puzzle = read_record (SHAPES, NULL);
  g_autoptr (SudokuPuzzle) decoded = sudoku_code_decode (SHAPES_CODE, NULL);
  g_autofree char *code = sudoku_code_encode (puzzle);
  g_auto (GStrv) ids
      = g_strsplit ("thermometer arrow white-dot black-dot x v greater renban whisper region-sum "
                    "palindrome between entropic quadruple little-killer sandwich extra-region "
                    "anti-knight anti-king disjoint-groups all-white-dots all-black-dots all-xv",
                    " ", -1);
  SudokuRule rule;

  g_assert_cmpstr (code, ==, SHAPES_CODE);
  g_assert_true (sudoku_puzzle_equal (puzzle, decoded));
  code[strlen ("SDK")] = '1';
  g_assert_null (sudoku_code_decode (code, NULL));

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_assert_true (sudoku_rule_from_number (i + 1, &rule));
      g_assert_cmpstr (sudoku_rule_id (rule), ==, ids[i]);
    }
  SUDOKU_FOR_EACH_RULE (each, SUDOKU_LISTED_RULES)
    {
      g_assert_cmpint (sudoku_rule_number (each), >, 0);
      g_assert_true (sudoku_rule_from_number (sudoku_rule_number (each), &rule));
      g_assert_cmpint (rule, ==, each);
    }
}

/* Walks from a random cell. Most such clues have a flaw, so the caller tries again. */
static SudokuClue
make_clue (SudokuRule rule, int size, SudokuRandom *random)
{
  const SudokuRuleInfo *info = sudoku_rule_info (rule);
  SudokuClue clue = { rule, info->has_sum ? sudoku_random_below (random, 3 * size) : 0 };
  int cell = sudoku_random_below (random, size * size);
  int step = (sudoku_random_below (random, 3) - 1) * size + sudoku_random_below (random, 3) - 1;
  int least;
  int most;

  sudoku_rule_cell_range (rule, size, &least, &most);
  for (int count = least + sudoku_random_below (random, MIN (most - least, 12) + 1);
       clue.n_cells < count;)
    {
      clue.cells[clue.n_cells++] = (guint8)cell;
      if (info->shape == SUDOKU_SHAPE_CORNER)
        step = clue.n_cells == 2 ? size - 1 : 1;
      else if (info->shape != SUDOKU_SHAPE_OUTSIDE)
        step = (sudoku_random_below (random, 4) - 1) * size + sudoku_random_below (random, 3) - 1;
      cell = (cell + step + size * size) % (size * size);
    }
  for (int count = info->has_digits ? 1 + sudoku_random_below (random, 4) : 0;
       clue.n_digits < count;)
    clue.digits[clue.n_digits++] = (guint8)(1 + sudoku_random_below (random, size));
  return clue;
}

static void
add_rule (SudokuPuzzle *puzzle, SudokuRule rule, SudokuRandom *random)
{
  if (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH)
    {
      sudoku_puzzle_set_switch (puzzle, rule, TRUE);
      return;
    }
  for (int count = 1 + sudoku_random_below (random, 3); count > 0;)
    {
      SudokuClue clue = make_clue (rule, puzzle->size, random);

      if (sudoku_clue_find_flaw (&clue, puzzle->size) == SUDOKU_FLAW_NONE)
        count -= sudoku_puzzle_add_clue (puzzle, &clue) != SUDOKU_NO_CLUE;
    }
}

static void
check_exports (const SudokuPuzzle *puzzle)
{
  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = sudoku_export (puzzle, format, &error);
      g_autoptr (SudokuEntry) entry = NULL;

      if (format != SUDOKU_EXPORT_RECORD && format != SUDOKU_EXPORT_CODE
          && format != SUDOKU_EXPORT_FPUZZLES)
        {
          g_assert_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_CANNOT_HOLD);
          continue;
        }
      g_assert_no_error (error);
      entry = sudoku_read_first (text, strlen (text));
      if (entry->puzzle == NULL || !sudoku_puzzle_equal (puzzle, entry->puzzle))
        g_test_fail_printf ("This reads back as something else: %s", text);
    }
}

static void
test_round_trips (void)
{
  static const int sizes[] = { 6, 8, 9, 12, 16 };
  SudokuRandom random = { 7 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SudokuPuzzle) all = sudoku_puzzle_new (sizes[i]);

      SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES)
        {
          g_autoptr (SudokuPuzzle) one = sudoku_puzzle_new (sizes[i]);

          add_rule (one, rule, &random);
          check_exports (one);
          add_rule (all, rule, &random);
        }
      check_exports (all);
    }
}

/* Saved games and records know a puzzle by its code. */
static void
test_code_ignores_order (void)
{
  g_autoptr (SudokuPuzzle) first
      = read_record (WITH_RULES ("{'rule':'renban','cells':[0,1,2]},{'rule':'v','cells':[8,4]},{'"
                                 "rule':'v','cells':[2,3]}"),
                     NULL);
  g_autoptr (SudokuPuzzle) second
      = read_record (WITH_RULES ("{'rule':'v','cells':[3,2]},{'rule':'v','cells':[4,8]},{'rule':'"
                                 "renban','cells':[2,1,0]}"),
                     NULL);
  g_autofree char *first_code = sudoku_code_encode (first);
  g_autofree char *second_code = sudoku_code_encode (second);

  g_assert_cmpstr (first_code, ==, second_code);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/bad-rules", test_bad_rules);
  g_test_add_func ("/rules/variant-names", test_variant_names);
  g_test_add_func ("/rules/clashing-givens", test_clashing_givens);
  g_test_add_func ("/rules/flawed-draft", test_flawed_draft);
  g_test_add_func ("/rules/frozen-code", test_frozen_code);
  g_test_add_func ("/rules/round-trips", test_round_trips);
  g_test_add_func ("/rules/code-ignores-order", test_code_ignores_order);
  return g_test_run ();
}
