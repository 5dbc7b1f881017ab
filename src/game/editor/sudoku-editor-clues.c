/* The editor's changes to clues. They go by the shape of a rule, never by the rule. */
#include "sudoku-design.h"
#include "sudoku-editor-private.h"
#include "sudoku-place.h"

/* Puts @clue in the place of the one at @index. Either may be absent. */
static void
put_clue (SudokuPuzzle *puzzle, int index, const SudokuClue *clue)
{
  if (index != SUDOKU_NO_CLUE && clue != NULL)
    sudoku_puzzle_replace_clue (puzzle, index, clue);
  else if (index != SUDOKU_NO_CLUE)
    sudoku_puzzle_remove_clue (puzzle, index);
  else if (clue != NULL)
    sudoku_puzzle_add_clue (puzzle, clue);
}

static void
commit_clue (SudokuEditor *self, int index, const SudokuClue *clue, SudokuTopic topic)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  put_clue (next, index, clue);
  sudoku_editor_commit (self, next, topic);
}

static int
find_place (SudokuEditor *self, const SudokuClue *place)
{
  return sudoku_puzzle_find_place (sudoku_editor_get_puzzle (self), place);
}

void
sudoku_editor_remove_clue (SudokuEditor *self, int index)
{
  commit_clue (self, index, NULL, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_turn_clue (SudokuEditor *self, int index)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);
  SudokuClue turned = sudoku_place_turn (sudoku_puzzle_clue (next, index), next->size);

  sudoku_puzzle_replace_clue (next, index, &turned);
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_draw_line (SudokuEditor *self, const SudokuClue *line)
{
  int n_clues = sudoku_puzzle_n_clues (sudoku_editor_get_puzzle (self));

  commit_clue (self, self->topic == SUDOKU_TOPIC_LINE ? n_clues - 1 : SUDOKU_NO_CLUE,
               line->n_cells >= sudoku_rule_info (line->rule)->min_cells ? line : NULL,
               SUDOKU_TOPIC_LINE);
}

/* The marks that a variant has besides @rule, such as the other colour of dot. */
static SudokuRules
find_rivals (SudokuRule rule)
{
  SudokuRules rivals = 0;

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (sudoku_variant_has (variant, rule))
      rivals |= sudoku_variant_info (variant)->rules;
  return rivals & sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE) & ~SUDOKU_RULE_BIT (rule);
}

void
sudoku_editor_toggle_mark (SudokuEditor *self, const SudokuClue *place)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);
  int index = sudoku_puzzle_find_place (next, place);
  SudokuClue turned = sudoku_place_turn (place, next->size);

  if (index == SUDOKU_NO_CLUE)
    put_clue (next, index, place);
  else if (sudoku_rule_info (place->rule)->directed
           && sudoku_puzzle_clue (next, index)->cells[0] == place->cells[0])
    put_clue (next, index, &turned);
  else
    put_clue (next, index, NULL);

  SUDOKU_FOR_EACH_RULE (rival, index == SUDOKU_NO_CLUE ? find_rivals (place->rule) : 0)
    {
      turned.rule = rival;
      put_clue (next, sudoku_puzzle_find_place (next, &turned), NULL);
    }
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_put_blank_clue (SudokuEditor *self, const SudokuClue *place)
{
  SudokuClue clue = *place;

  clue.sum = sudoku_rule_info (clue.rule)->has_sum ? SUDOKU_NO_SUM : 0;
  clue.n_digits = 0;
  commit_clue (self, find_place (self, place), &clue, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_type_clue_sum (SudokuEditor *self, const SudokuClue *place, int digit)
{
  SudokuClue clue = *place;
  int least;
  int most;

  sudoku_clue_sum_range (place, sudoku_editor_get_puzzle (self)->size, &least, &most);
  clue.sum = sudoku_editor_add_to_sum (self, digit, least, most);
  commit_clue (self, find_place (self, place), &clue, SUDOKU_TOPIC_SUM);
}

void
sudoku_editor_type_clue_digit (SudokuEditor *self, const SudokuClue *place, int digit,
                               gboolean amends)
{
  int index = find_place (self, place);
  SudokuClue clue = *place;

  clue.n_digits = 0;
  if (self->lists_digits && index != SUDOKU_NO_CLUE)
    clue = *sudoku_puzzle_clue (sudoku_editor_get_puzzle (self), index);
  if (amends && clue.n_digits > 0)
    clue.n_digits--;
  clue.n_digits %= SUDOKU_MAX_CLUE_DIGITS;
  clue.digits[clue.n_digits++] = digit;
  commit_clue (self, index, &clue, SUDOKU_TOPIC_CLUE_DIGITS);
  self->lists_digits = TRUE;
}
