/* The body of a walkthrough's pages: panels, each with a board beside the steps in words. */
#pragma once

#include "sudoku-press.h"

/* The most of a page's width that the board of a panel takes. */
#define SUDOKU_PANEL_BOARD_SHARE 0.6

/* A panel holds one step with its pattern drawn, or a run of easy steps of kinds already shown.
 * A step too long for a page goes on in panels of no steps, which have only text at full width. */
typedef struct
{
  guint first_step;
  guint n_steps;
  int page; /* from 0 within this walkthrough */
  double top;
  char *excerpt; /* its share of such a step's reason, or NULL */
} SudokuPanel;

/* Returns an array of SudokuPanel that covers the steps of @entry, for pages with this @body. */
GArray *sudoku_plan_panels (const SudokuPress *press, const SudokuBookletEntry *entry,
                            const cairo_rectangle_t *body);
void sudoku_draw_panels (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *entry,
                         const cairo_rectangle_t *body, const GArray *panels, int page);
