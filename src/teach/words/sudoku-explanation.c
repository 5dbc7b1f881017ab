#include "sudoku-explanation.h"

/* In characters: about four lines of a narrow window. */
#define MOST_AT_ONCE 200

void
sudoku_explanation_free (SudokuExplanation *self)
{
  for (int i = 0; i < self->n_lines; i++)
    g_free (self->lines[i].text);
  g_free (self->lines);
  g_free (self);
}

static int
count_lines (const SudokuExplanation *self, int n_lines)
{
  return n_lines < 0 ? self->n_lines : MIN (n_lines, self->n_lines);
}

char *
sudoku_explanation_text (const SudokuExplanation *self, int n_lines)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count_lines (self, n_lines); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", self->lines[i].text);
  return g_string_free (text, FALSE);
}

void
sudoku_explanation_focus (const SudokuExplanation *self, int n_lines, SudokuFocus *focus)
{
  *focus = (SudokuFocus){ 0 };
  for (int i = 0; i < count_lines (self, n_lines); i++)
    {
      const SudokuFocus *more = &self->lines[i].focus;

      focus->cells = sudoku_cells_or (focus->cells, more->cells);
      focus->area = sudoku_cells_or (focus->area, more->area);
      focus->unmarked = sudoku_cells_or (focus->unmarked, more->unmarked);
      focus->regions |= more->regions;
      focus->windows |= more->windows;
      focus->witnesses = sudoku_cells_or (focus->witnesses, more->witnesses);
      focus->notes = sudoku_cells_or (focus->notes, more->notes);
      focus->digit = MAX (focus->digit, more->digit);
      for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
        {
          focus->earlier[cell] |= more->earlier[cell];
          focus->struck[cell] |= more->struck[cell];
        }
      focus->settled = more->settled;
      focus->n_links = more->n_links;
      focus->concluded = more->concluded;
    }
}

gboolean
sudoku_explanation_is_long (const SudokuExplanation *self)
{
  g_autofree char *text = sudoku_explanation_text (self, -1);

  return self->n_lines > 1 && g_utf8_strlen (text, -1) > MOST_AT_ONCE;
}
