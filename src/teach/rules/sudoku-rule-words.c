#include "sudoku-rule-words.h"

static const SudokuRuleWords *const table[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_REGIONS] = &sudoku_words_regions,
  [SUDOKU_RULE_CAGES] = &sudoku_words_cages,
  [SUDOKU_RULE_DIAGONALS] = &sudoku_words_diagonals,
  [SUDOKU_RULE_WINDOWS] = &sudoku_words_windows,
  [SUDOKU_RULE_PARITY] = &sudoku_words_parity,
  [SUDOKU_RULE_THERMOMETER] = &sudoku_words_thermometer,
  [SUDOKU_RULE_ARROW] = &sudoku_words_arrow,
  [SUDOKU_RULE_WHITE_DOT] = &sudoku_words_white_dot,
  [SUDOKU_RULE_BLACK_DOT] = &sudoku_words_black_dot,
  [SUDOKU_RULE_X] = &sudoku_words_x,
  [SUDOKU_RULE_V] = &sudoku_words_v,
  [SUDOKU_RULE_GREATER] = &sudoku_words_greater,
  [SUDOKU_RULE_RENBAN] = &sudoku_words_renban,
  [SUDOKU_RULE_WHISPER] = &sudoku_words_whisper,
  [SUDOKU_RULE_REGION_SUM] = &sudoku_words_region_sum,
  [SUDOKU_RULE_PALINDROME] = &sudoku_words_palindrome,
  [SUDOKU_RULE_BETWEEN] = &sudoku_words_between,
  [SUDOKU_RULE_ENTROPIC] = &sudoku_words_entropic,
  [SUDOKU_RULE_QUADRUPLE] = &sudoku_words_quadruple,
  [SUDOKU_RULE_LITTLE_KILLER] = &sudoku_words_little_killer,
  [SUDOKU_RULE_SANDWICH] = &sudoku_words_sandwich,
  [SUDOKU_RULE_EXTRA_REGION] = &sudoku_words_extra_region,
  [SUDOKU_RULE_ANTI_KNIGHT] = &sudoku_words_anti_knight,
  [SUDOKU_RULE_ANTI_KING] = &sudoku_words_anti_king,
  [SUDOKU_RULE_DISJOINT_GROUPS] = &sudoku_words_disjoint_groups,
  [SUDOKU_RULE_ALL_WHITE_DOTS] = &sudoku_words_all_white_dots,
  [SUDOKU_RULE_ALL_BLACK_DOTS] = &sudoku_words_all_black_dots,
  [SUDOKU_RULE_ALL_XV] = &sudoku_words_all_xv,
};

const SudokuRuleWords *
sudoku_rule_words (SudokuRule rule)
{
  g_assert (rule < SUDOKU_N_RULES && table[rule] != NULL);

  return table[rule];
}

/* An edge is known by both its cells, a straight run by its row or column, a diagonal by its ends
 * (as two may start at one cell), and the rest by their first cell. */
static const char *
locate (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);
  SudokuCells cells = sudoku_clue_cell_set (clue);
  SudokuUnit unit;

  if (info->shape == SUDOKU_SHAPE_EDGE)
    return sudoku_phrase_cells (phrases, cells, SUDOKU_LIST_AND);
  if (info->shape == SUDOKU_SHAPE_OUTSIDE && !info->slanted
      && sudoku_puzzle_find_shared_unit (puzzle, cells, &unit))
    return sudoku_phrase_in_unit (phrases, unit);
  if (info->slanted && clue->n_cells > 1)
    /* Translators: two cells, as in "the little killer from r1c3 to r3c1" */
    return sudoku_phrase (phrases, C_ ("diagonal", "%1$s to %2$s"),
                          sudoku_phrase_spot (phrases, clue->cells[0]),
                          sudoku_phrase_spot (phrases, clue->cells[clue->n_cells - 1]));
  return sudoku_phrase_spot (
      phrases, info->shape == SUDOKU_SHAPE_CORNER ? sudoku_cells_first (cells) : clue->cells[0]);
}

static const char *
name_clue (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClue *clue,
           const char *pattern)
{
  g_autoptr (GString) name = g_string_new (pattern);
  SudokuFocus *focus = sudoku_phrases_get_focus (phrases);

  focus->area = sudoku_cells_or (focus->area, sudoku_clue_cell_set (clue));
  g_string_replace (name, "%s", locate (phrases, puzzle, clue), 1);
  return sudoku_phrase (phrases, "%s", name->str);
}

const char *
sudoku_phrase_clue (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, int index)
{
  const SudokuClue *clue = sudoku_puzzle_clue (puzzle, index);

  return name_clue (phrases, puzzle, clue,
                    g_dpgettext2 (NULL, "subject", sudoku_rule_words (clue->rule)->subject));
}

const char *
sudoku_phrase_sight (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, SudokuRule rule, int clue)
{
  const char *place = g_dpgettext2 (NULL, "place", sudoku_rule_words (rule)->sight);

  return clue == SUDOKU_NO_CLUE
             ? place
             : name_clue (phrases, puzzle, sudoku_puzzle_clue (puzzle, clue), place);
}

void
sudoku_phrases_say_rule (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, SudokuRule rule)
{
  const SudokuRuleWords *words = sudoku_rule_words (rule);
  SudokuNotation notation = sudoku_phrases_get_notation (phrases);

  if (words->phrase_rule != NULL)
    sudoku_phrases_say_once (phrases, words->phrase_rule (phrases, puzzle));
  else if (words->rule_for_symbols != NULL
           && (notation == SUDOKU_NOTATION_SHAPES || notation == SUDOKU_NOTATION_ALPHABET))
    sudoku_phrases_say_once (phrases, _ (words->rule_for_symbols));
  else
    sudoku_phrases_say_once (phrases, _ (words->rule));
}
