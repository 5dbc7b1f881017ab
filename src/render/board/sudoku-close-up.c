#include "sudoku-close-up.h"

#include <string.h>

#define SIZE 9
#define ROW_LENGTH 5
/* In cells: how much is in sight, and how much of that fades out. */
#define SIGHT 4.4
#define FADE 0.45
#define MAX_CLUES 5

/* Cells are written as their row and column, from 1: "11 12 23". */
typedef struct
{
  SudokuRule rule;
  const char *cells;
  int number; /* a sum, a parity, or digits written together */
} Clue;

typedef struct
{
  const char *digits; /* of the corner: rows of four, with a space between them */
  Clue clues[MAX_CLUES];
  gboolean shows_sight; /* of the cell in row 2, column 2 */
} CloseUp;

#define CLUE(rule, ...)                                                                            \
  {                                                                                                \
    SUDOKU_RULE_##rule, __VA_ARGS__                                                                \
  }

/* The digits keep the rules, so that each picture is an example too. */
static const CloseUp close_ups[SUDOKU_N_VARIANTS] = {
  [SUDOKU_VARIANT_KILLER]
  = { "",
      { CLUE (CAGES, "11 12 21", 8), CLUE (CAGES, "13 14 15", 21), CLUE (CAGES, "22 23 33", 17),
        CLUE (CAGES, "31 32 41 42 51 52", 30), CLUE (CAGES, "24 34 44 43 25", 24) } },
  [SUDOKU_VARIANT_EVEN_ODD] = { "4... .7.. .... ....",
                                { CLUE (PARITY, "11 24 32", SUDOKU_PARITY_EVEN),
                                  CLUE (PARITY, "13 22 43", SUDOKU_PARITY_ODD) } },
  [SUDOKU_VARIANT_THERMO]
  = { "2... ...7 .... ....",
      { CLUE (THERMOMETER, "11 12 13 24"), CLUE (THERMOMETER, "43 32 31 41") } },
  [SUDOKU_VARIANT_ARROW]
  = { "9... .... .... ...7", { CLUE (ARROW, "11 12 13 24"), CLUE (ARROW, "44 43 32 31") } },
  [SUDOKU_VARIANT_KROPKI]
  = { "45.. .... .36. ....",
      { CLUE (WHITE_DOT, "11 12"), CLUE (BLACK_DOT, "32 33"), CLUE (BLACK_DOT, "14 24"),
        CLUE (WHITE_DOT, "31 41"), CLUE (WHITE_DOT, "43 44") } },
  [SUDOKU_VARIANT_CONSECUTIVE]
  = { "45.. .... .87. ....",
      { CLUE (WHITE_DOT, "11 12"), CLUE (WHITE_DOT, "32 33"), CLUE (WHITE_DOT, "14 24"),
        CLUE (WHITE_DOT, "31 41"), CLUE (WHITE_DOT, "43 44") } },
  [SUDOKU_VARIANT_XV] = { "46.. .... .23. ....",
                          { CLUE (X, "11 12"), CLUE (V, "32 33"), CLUE (X, "14 24"),
                            CLUE (V, "43 44"), CLUE (X, "31 41") } },
  [SUDOKU_VARIANT_GREATER_THAN]
  = { "72.. .... .... ....",
      { CLUE (GREATER, "11 12"), CLUE (GREATER, "23 22"), CLUE (GREATER, "31 21"),
        CLUE (GREATER, "32 33"), CLUE (GREATER, "14 24") } },
  [SUDOKU_VARIANT_SANDWICH] = { ".... 1359 .... ....",
                                { CLUE (SANDWICH, "21 22", 8), CLUE (SANDWICH, "11 21", 12),
                                  CLUE (SANDWICH, "13 23", 20), CLUE (SANDWICH, "31 32", 0) } },
  [SUDOKU_VARIANT_LITTLE_KILLER]
  = { ".4.. 5... .... ....",
      { CLUE (LITTLE_KILLER, "12 21", 9), CLUE (LITTLE_KILLER, "31 42", 31),
        CLUE (LITTLE_KILLER, "11 22", 40) } },
  [SUDOKU_VARIANT_RENBAN]
  = { "53.. .46. .... ....", { CLUE (RENBAN, "11 12 22 23"), CLUE (RENBAN, "41 42 43 34") } },
  [SUDOKU_VARIANT_WHISPER]
  = { "2.9. .8.3 .... ....", { CLUE (WHISPER, "11 22 32 41"), CLUE (WHISPER, "13 24 34 43") } },
  [SUDOKU_VARIANT_PALINDROME] = { "..3. .7.. ...3 ..7.", { CLUE (PALINDROME, "13 22 32 43 34") } },
  [SUDOKU_VARIANT_REGION_SUM]
  = { ".257 .... .... ....", { CLUE (REGION_SUM, "12 13 14"), CLUE (REGION_SUM, "21 31 42 43") } },
  [SUDOKU_VARIANT_QUADRUPLE]
  = { "",
      { CLUE (QUADRUPLE, "11 12 21 22", 1458), CLUE (QUADRUPLE, "23 24 33 34", 27),
        CLUE (QUADRUPLE, "31 32 41 42", 369) } },
  [SUDOKU_VARIANT_ANTI_KNIGHT] = { ".... .5.. .... ....", .shows_sight = TRUE },
  [SUDOKU_VARIANT_ANTI_KING] = { ".... .5.. .... ....", .shows_sight = TRUE },
  [SUDOKU_VARIANT_NON_CONSECUTIVE] = { "1473 58.. 9... 2..." },
};

gboolean
sudoku_has_close_up (SudokuVariant variant)
{
  return variant < SUDOKU_N_VARIANTS && close_ups[variant].digits != NULL;
}

/* A clue outside the board lists its first two cells, and runs on to the far side. */
static void
run_on (SudokuClue *clue)
{
  SudokuPlace place = sudoku_outside_place (clue, SIZE);

  for (clue->n_cells = 0;; clue->n_cells++)
    {
      place.row += place.down;
      place.column += place.across;
      if (MIN (place.row, place.column) < 0 || MAX (place.row, place.column) >= SIZE)
        return;
      clue->cells[clue->n_cells] = (guint8)(place.row * SIZE + place.column);
    }
}

static void
add_clue (SudokuPuzzle *puzzle, const Clue *written)
{
  const SudokuRuleInfo *info = sudoku_rule_info (written->rule);
  SudokuClue clue = { .rule = written->rule, .sum = written->number };

  for (gsize i = 0; i < strlen (written->cells); i += 3)
    clue.cells[clue.n_cells++]
        = (guint8)((written->cells[i] - '1') * SIZE + written->cells[i + 1] - '1');
  for (int digits = written->number; info->has_digits && digits > 0; digits /= 10)
    clue.digits[clue.n_digits++] = (guint8)(digits % 10);
  if (info->shape == SUDOKU_SHAPE_OUTSIDE)
    run_on (&clue);

  if (written->rule == SUDOKU_RULE_CAGES)
    sudoku_puzzle_add_cage (puzzle, sudoku_clue_cell_set (&clue), written->number);
  else if (written->rule == SUDOKU_RULE_PARITY)
    for (int i = 0; i < clue.n_cells; i++)
      puzzle->parity[clue.cells[i]] = (guint8)written->number;
  else
    sudoku_puzzle_add_clue (puzzle, &clue);
}

SudokuPuzzle *
sudoku_close_up_puzzle (SudokuVariant variant)
{
  const CloseUp *close_up = &close_ups[variant];
  SudokuPuzzle *puzzle = sudoku_puzzle_new (SIZE);

  for (int i = 0; close_up->digits[i] != '\0'; i++)
    puzzle->givens[i / ROW_LENGTH * SIZE + i % ROW_LENGTH]
        = (guint8)MAX (g_ascii_digit_value (close_up->digits[i]), 0);
  for (int i = 0; i < MAX_CLUES && close_up->clues[i].cells != NULL; i++)
    add_clue (puzzle, &close_up->clues[i]);
  if (close_up->clues[0].cells == NULL)
    SUDOKU_FOR_EACH_RULE (rule, sudoku_variant_info (variant)->rules)
      sudoku_puzzle_set_switch (puzzle, rule, TRUE);
  return puzzle;
}

static void
fade_out (cairo_t *cr, double from_x, double from_y, double to_x, double to_y)
{
  cairo_pattern_t *fade = cairo_pattern_create_linear (from_x, from_y, to_x, to_y);

  cairo_pattern_add_color_stop_rgba (fade, 0, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (fade, 1, 0, 0, 0, 1);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_set_source (cr, fade);
  cairo_paint (cr);
  cairo_pattern_destroy (fade);
}

void
sudoku_draw_close_up (SudokuPainter *painter, cairo_t *cr, SudokuVariant variant,
                      const SudokuPalette *palette, double side, double scale)
{
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  double solid = side * (1 - FADE / SIGHT);
  SudokuGeometry geometry;
  SudokuScene scene;
  SudokuSides margins;

  g_return_if_fail (sudoku_has_close_up (variant));

  puzzle = sudoku_close_up_puzzle (variant);
  sudoku_scene_init (&scene, puzzle);
  scene.thumbnail = TRUE;
  if (close_ups[variant].shows_sight)
    {
      scene.selection = sudoku_cells_of (SIZE + 1);
      scene.peers = sudoku_puzzle_rule_sight (puzzle, puzzle->switches, SIZE + 1);
    }

  margins = sudoku_scene_margins (&scene);
  geometry = sudoku_geometry_fit (&scene, side / SIGHT * (SIZE + margins.left + margins.right),
                                  side / SIGHT * (SIZE + margins.top + margins.bottom), scale);
  geometry.tiny = TRUE;
  geometry.extent.width = geometry.extent.height = solid;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_translate (cr, -geometry.extent.x, -geometry.extent.y);
  sudoku_painter_draw (painter, cr, &scene, palette, &geometry);
  cairo_translate (cr, geometry.extent.x, geometry.extent.y);
  fade_out (cr, solid, 0, side, 0);
  fade_out (cr, 0, solid, 0, side);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}
