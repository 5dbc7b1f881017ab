/* The exact words for the first idea on a nearly empty board. */
#include "sudoku-ideas.h"
#include "sudoku-step-text.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-words.h"

typedef struct
{
  const char *name;
  const char *members;       /* of a record of size 9 */
  SudokuTechnique technique; /* all simpler ones are applied first */
  const char *text;
} Wording;

#define RULE(rule, cells) "{\"rule\":\"" rule "\",\"cells\":[" cells "]}"
#define RULES(rules) "\"rules\":[" rules "]"

static const Wording wordings[] = {
  { "thermometer", RULES (RULE ("thermometer", "0,1,2,3,4")), SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "Digits rise along a thermometer, from its bulb. The bulb, r1c1, needs four larger digits "
    "after it, so it is at most 5. Likewise, the most is 6 for r1c2, 7 for r1c3 and 8 for r1c4.\n"
    "r1c5 needs four smaller digits before it, so it is at least 5. Likewise, the least is 4 for "
    "r1c4, 3 for r1c3 and 2 for r1c2." },
  { "sign", RULES (RULE ("greater", "0,1")), SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "The sign says that r1c1 is larger than r1c2. r1c2 must leave a larger digit for r1c1, so it "
    "is at most 8.\n"
    "r1c1 must leave a smaller digit for r1c2, so it is at least 2." },
  { "signs-in-a-run",
    RULES (RULE ("greater", "1,0") "," RULE ("greater", "1,2") "," RULE (
        "greater", "10,1") "," RULE ("greater", "9,10")),
    SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "The signs say that the digits rise in this order: r1c1, r1c2, r2c2 and r2c1. r1c1 needs three "
    "larger digits after it, so it is at most 6. Likewise, the most is 7 for r1c2 and 8 for r2c2.\n"
    "r2c1 needs three smaller digits before it, so it is at least 4. Likewise, the least is 3 for "
    "r2c2 and 2 for r1c2." },
  { "whisper", RULES (RULE ("whisper", "0,1,2")), SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "Neighbours on a whisper line differ by at least 5. 5 can’t be on a whisper: no digit is 5 "
    "away from it. So r1c1, r1c2 and r1c3 can’t be 5." },
  { "whisper-triple", RULES (RULE ("whisper", "0,1,2")), SUDOKU_TECHNIQUE_CLUE_TRIPLE,
    "Neighbours on a whisper line differ by at least 5. With 4 at r1c2, r1c1 and r1c3 would both "
    "have to be 9. But r1c1 and r1c3 are both in row 1.\n"
    "With 6 at r1c2, r1c1 and r1c3 would both have to be 1.\n"
    "So r1c2 can’t be 4 or 6." },
  { "arrow", RULES (RULE ("arrow", "0,1,2,3")), SUDOKU_TECHNIQUE_CLUE_LONG,
    "The circle at r1c1 is the sum of its arrow: r1c2, r1c3 and r1c4. r1c2, r1c3 and r1c4 add up "
    "to at least 1+2+3 = 6. So r1c1 is at least 6.\n"
    "r1c1 is at most 9. r1c3 and r1c4 add up to at least 1+2 = 3. So r1c2 is at most 6. The same "
    "goes for r1c3 and r1c4." },
  { "arrow-that-visits-twice", RULES (RULE ("arrow", "0,1,10,1")),
    SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "The circle at r1c1 is the sum of its arrow: r1c2, r2c2 and r1c2. With 1, 2 or 3 at r1c1, no "
    "candidates of the other cells make the sums equal.\n"
    "With 5, 6, 7, 8 or 9 at r1c2, no candidates of the other cells make the sums equal.\n"
    "With 8 or 9 at r2c2, no candidates of the other cells make the sums equal.\n"
    "That leaves only 4–9 for r1c1; 1–4 for r1c2; 1–7 for r2c2." },
  { "black-dot", RULES (RULE ("black-dot", "0,1")), SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "Of two digits joined by a black dot, one is twice the other. No digit is half or twice 5, 7 "
    "or 9. So r1c1 and r1c2 can’t be 5, 7 or 9." },
  { "x", RULES (RULE ("x", "0,1")), SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "Digits joined by an X add up to 10. One 5 would need a second 5. But r1c1 and r1c2 are both "
    "in row 1. So r1c1 and r1c2 can’t be 5." },
  { "renban", RULES (RULE ("renban", "0,1,2,3,4")), SUDOKU_TECHNIQUE_CLUE_LOCKED,
    "The renban line at r1c1 holds five consecutive digits. The digits can only be 1–5, 2–6, 3–7, "
    "4–8 or 5–9. Each of these has 5.\n"
    "So r1c1, r1c2, r1c3, r1c4 or r1c5 must be 5. That rules out 5 at r1c6, r1c7, r1c8 and r1c9, "
    "which see all of these cells." },
  { "sandwich", RULES ("{\"rule\":\"sandwich\",\"sum\":35,\"cells\":[0,1,2,3,4,5,6,7,8]}"),
    SUDOKU_TECHNIQUE_CLUE_LONG,
    "In row 1, the digits between the 1 and the 9 add up to 35. That takes 7 cells. With the 1 at "
    "r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 or r1c8, no cell at that distance could take the 9.\n"
    "With the 9 at r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 or r1c8, no cell at that distance could take "
    "the 1.\n"
    "The 1 and the 9 can only be at r1c1 and r1c9.\n"
    "That leaves only 1 or 9 for r1c1 and r1c9; 2–8 for r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and "
    "r1c8." },
  { "little-killer", RULES ("{\"rule\":\"little-killer\",\"sum\":17,\"cells\":[1,9]}"),
    SUDOKU_TECHNIQUE_CLUE_COMBINATION,
    "The little killer from r1c2 to r2c1 adds up to 17. Two cells that make 17 are 8 and 9. That "
    "leaves only 8 or 9 for r1c2 and r2c1." },
  { "cage", "\"cages\":[{\"sum\":17,\"cells\":[0,1]}]", SUDOKU_TECHNIQUE_CAGE_COMBINATION,
    "The 17 cage at r1c1 needs two different digits. Two cells that make 17 are 8 and 9. That "
    "leaves only 8 or 9 for r1c1 and r1c2." },
  { "cage-locks-three-digits", "\"cages\":[{\"sum\":24,\"cells\":[0,1,9]}]",
    SUDOKU_TECHNIQUE_CAGE_LOCKED,
    "The 24 cage at r1c1 needs three different digits. Three cells that make 24 are 7, 8 and 9.\n"
    "So r1c1, r1c2 and r2c1 hold 7, 8 and 9 between them. So r1c3, r2c2, r2c3, r3c1, r3c2 and r3c3 "
    "can’t be 7, 8 or 9." },
};

static void
test_wording (gconstpointer data)
{
  const Wording *wording = data;
  g_autofree char *record = g_strconcat (
      "{\"size\":9,", wording->members, ",\"givens\":\"",
      "................................................................................", ".\"}",
      NULL);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (record);
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
  g_autoptr (SudokuStep) step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);
  g_autoptr (SudokuStep) idea = NULL;
  g_autofree char *text = NULL;

  while (step->technique != wording->technique)
    {
      sudoku_position_apply (position, step);
      sudoku_step_unref (step);
      step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);
      g_assert_nonnull (step);
    }
  idea = sudoku_step_widen (step, position);
  text = sudoku_step_text (idea, position, SUDOKU_NOTATION_NUMBERS);
  sudoku_test_check_words (idea, position, NULL);
  g_assert_cmpstr (text, ==, wording->text);
}

/* A sum is worked out in numbers, so only a board of letters needs to hear the digit again. */
static void
test_sum_of_two_figures (void)
{
  g_autofree char *blanks = g_strnfill (12 * 12 - 2, '.');
  g_autofree char *record = g_strconcat (
      "{\"size\":12,\"rules\":[{\"rule\":\"little-killer\",\"sum\":11,\"cells\":[1,12]}],",
      "\"givens\":\".1", blanks, "\"}", NULL);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (record);
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
  g_autoptr (SudokuStep) step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);
  g_autofree char *in_numbers = sudoku_step_text (step, position, SUDOKU_NOTATION_NUMBERS);
  g_autofree char *in_letters = sudoku_step_text (step, position, SUDOKU_NOTATION_LETTERS);

  g_assert_true (g_str_has_suffix (in_numbers, "So r2c1 must be 11 − 1 = 10."));
  g_assert_true (g_str_has_suffix (in_letters, "11 − 1 = 10. So r2c1 must be A."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (wordings); i++)
    {
      g_autofree char *path = g_strconcat ("/clue-wording/", wordings[i].name, NULL);

      g_test_add_data_func (path, &wordings[i], test_wording);
    }
  g_test_add_func ("/clue-wording/sum-of-two-figures", test_sum_of_two_figures);
  return g_test_run ();
}
