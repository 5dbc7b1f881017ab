#include "sudoku-rule-art.h"

extern const SudokuRuleArt sudoku_regions_art, sudoku_cages_art, sudoku_diagonals_art,
    sudoku_windows_art, sudoku_parity_art, sudoku_thermometer_art, sudoku_arrow_art,
    sudoku_white_dot_art, sudoku_black_dot_art, sudoku_x_art, sudoku_v_art, sudoku_greater_art,
    sudoku_renban_art, sudoku_whisper_art, sudoku_region_sum_art, sudoku_palindrome_art,
    sudoku_between_art, sudoku_entropic_art, sudoku_quadruple_art, sudoku_little_killer_art,
    sudoku_sandwich_art, sudoku_extra_region_art, sudoku_anti_knight_art, sudoku_anti_king_art,
    sudoku_disjoint_groups_art, sudoku_all_white_dots_art, sudoku_all_black_dots_art,
    sudoku_all_xv_art;

static const SudokuRuleArt *const arts[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_REGIONS] = &sudoku_regions_art,
  [SUDOKU_RULE_CAGES] = &sudoku_cages_art,
  [SUDOKU_RULE_DIAGONALS] = &sudoku_diagonals_art,
  [SUDOKU_RULE_WINDOWS] = &sudoku_windows_art,
  [SUDOKU_RULE_PARITY] = &sudoku_parity_art,
  [SUDOKU_RULE_THERMOMETER] = &sudoku_thermometer_art,
  [SUDOKU_RULE_ARROW] = &sudoku_arrow_art,
  [SUDOKU_RULE_WHITE_DOT] = &sudoku_white_dot_art,
  [SUDOKU_RULE_BLACK_DOT] = &sudoku_black_dot_art,
  [SUDOKU_RULE_X] = &sudoku_x_art,
  [SUDOKU_RULE_V] = &sudoku_v_art,
  [SUDOKU_RULE_GREATER] = &sudoku_greater_art,
  [SUDOKU_RULE_RENBAN] = &sudoku_renban_art,
  [SUDOKU_RULE_WHISPER] = &sudoku_whisper_art,
  [SUDOKU_RULE_REGION_SUM] = &sudoku_region_sum_art,
  [SUDOKU_RULE_PALINDROME] = &sudoku_palindrome_art,
  [SUDOKU_RULE_BETWEEN] = &sudoku_between_art,
  [SUDOKU_RULE_ENTROPIC] = &sudoku_entropic_art,
  [SUDOKU_RULE_QUADRUPLE] = &sudoku_quadruple_art,
  [SUDOKU_RULE_LITTLE_KILLER] = &sudoku_little_killer_art,
  [SUDOKU_RULE_SANDWICH] = &sudoku_sandwich_art,
  [SUDOKU_RULE_EXTRA_REGION] = &sudoku_extra_region_art,
  [SUDOKU_RULE_ANTI_KNIGHT] = &sudoku_anti_knight_art,
  [SUDOKU_RULE_ANTI_KING] = &sudoku_anti_king_art,
  [SUDOKU_RULE_DISJOINT_GROUPS] = &sudoku_disjoint_groups_art,
  [SUDOKU_RULE_ALL_WHITE_DOTS] = &sudoku_all_white_dots_art,
  [SUDOKU_RULE_ALL_BLACK_DOTS] = &sudoku_all_black_dots_art,
  [SUDOKU_RULE_ALL_XV] = &sudoku_all_xv_art,
};

const SudokuRuleArt *
sudoku_rule_art (SudokuRule rule)
{
  return arts[rule];
}

static void
paint_clue (const SudokuPainting *painting, const SudokuRuleArt *art, const SudokuClue *clue)
{
  if (!sudoku_clue_has_place (clue, painting->puzzle->size))
    return;

  cairo_save (painting->cr);
  cairo_set_line_cap (painting->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (painting->cr, CAIRO_LINE_JOIN_ROUND);
  if (art->band.width > 0)
    sudoku_paint_band (painting, clue, &art->band);
  if (art->paint_clue != NULL)
    art->paint_clue (painting, clue);
  cairo_restore (painting->cr);
}

/* A clue that stands out comes last, so that it is whole. */
static void
paint_clues (const SudokuPainting *painting, SudokuRule rule)
{
  for (int lit = 0; lit < 2; lit++)
    SUDOKU_FOR_EACH_CLUE (clue, painting->puzzle)
      if (clue->rule == rule && sudoku_clue_is_lit (painting, clue) == lit)
        paint_clue (painting, arts[rule], clue);
}

void
sudoku_paint_rules (const SudokuPainting *painting, SudokuLayer layer)
{
  SUDOKU_FOR_EACH_RULE (rule, painting->rules)
    {
      const SudokuRuleArt *art = arts[rule];

      if (art->paint[layer] != NULL)
        art->paint[layer](painting);
      if (art->clue_layer == layer && (art->band.width > 0 || art->paint_clue != NULL))
        paint_clues (painting, rule);
    }
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}
