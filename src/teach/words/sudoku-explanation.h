/* Words in lines, which can be shown one at a time while the board follows. */
#pragma once

#include "sudoku-focus.h"

typedef struct
{
  char *text;
  SudokuFocus focus;
} SudokuLine;

typedef struct
{
  int n_lines; /* at least one */
  SudokuLine *lines;
} SudokuExplanation;

void sudoku_explanation_free (SudokuExplanation *self);

/* The first @n_lines, or all for -1, with a newline between them. The caller frees it. */
char *sudoku_explanation_text (const SudokuExplanation *self, int n_lines);
/* All that those lines are about. */
void sudoku_explanation_focus (const SudokuExplanation *self, int n_lines, SudokuFocus *focus);
/* Whether it is too much to take in at once. */
gboolean sudoku_explanation_is_long (const SudokuExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuExplanation, sudoku_explanation_free)
