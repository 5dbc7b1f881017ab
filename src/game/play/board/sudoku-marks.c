#include "sudoku-marks.h"

#include <string.h>

gboolean
sudoku_marks_equal (const SudokuMarks *a, const SudokuMarks *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static SudokuNoteLink *
find_link (SudokuMarks *marks, SudokuCandidate from, SudokuCandidate to)
{
  for (int i = 0; i < SUDOKU_LINKS_PER_CELL; i++)
    {
      SudokuNoteLink *link = &marks[from.cell].links[i];

      if (link->digit == from.digit && link->to_cell == to.cell && link->to_digit == to.digit)
        return link;
    }
  return NULL;
}

static gboolean
add_link (SudokuMarks *marks, SudokuCandidate from, SudokuCandidate to, gboolean strong)
{
  SudokuNoteLink *slot
      = find_link (marks, (SudokuCandidate){ from.cell, 0 }, (SudokuCandidate){ 0, 0 });

  if (slot != NULL)
    *slot = (SudokuNoteLink){ (guint8)from.digit, (guint8)to.cell, (guint8)to.digit, strong != 0 };
  return slot != NULL;
}

/* A link has no direction, so either end may keep it. */
gboolean
sudoku_marks_toggle_link (SudokuMarks *marks, SudokuLink link)
{
  SudokuNoteLink *old = find_link (marks, link.from, link.to);

  if (old == NULL)
    old = find_link (marks, link.to, link.from);
  if (old == NULL)
    return add_link (marks, link.from, link.to, link.strong)
           || add_link (marks, link.to, link.from, link.strong);

  if (old->strong == (link.strong != 0))
    *old = (SudokuNoteLink){ 0 };
  else
    old->strong = !old->strong;
  return TRUE;
}

void
sudoku_marks_erase_drawing (SudokuMarks *marks, SudokuCells cells)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    memset (marks[cell].note_colours, 0, sizeof marks[cell].note_colours);
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    for (int i = 0; i < SUDOKU_LINKS_PER_CELL; i++)
      if (sudoku_cells_has (&cells, cell)
          || sudoku_cells_has (&cells, marks[cell].links[i].to_cell))
        marks[cell].links[i] = (SudokuNoteLink){ 0 };
}

GArray *
sudoku_marks_list_links (const SudokuMarks *marks, const SudokuDigits *shown)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (SudokuLink));

  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    for (int i = 0; i < SUDOKU_LINKS_PER_CELL; i++)
      {
        SudokuNoteLink kept = marks[cell].links[i];
        SudokuLink link = { { cell, kept.digit }, { kept.to_cell, kept.to_digit }, kept.strong };

        if (kept.digit != 0 && sudoku_digits_has (shown[cell], kept.digit)
            && sudoku_digits_has (shown[kept.to_cell], kept.to_digit))
          g_array_append_val (links, link);
      }
  return links;
}

/* Any cell of the cage may keep a combination. No digits find a free slot. */
static gboolean
find_crossed (const SudokuMarks *marks, SudokuCells cage, SudokuDigits digits, int *keeper,
              int *slot)
{
  SUDOKU_FOR_EACH_CELL (cell, cage)
    for (*slot = 0; *slot < SUDOKU_CROSSED_PER_CELL; ++*slot)
      if (marks[cell].crossed[*slot] == digits)
        {
          *keeper = cell;
          return TRUE;
        }
  return FALSE;
}

gboolean
sudoku_marks_is_crossed (const SudokuMarks *marks, SudokuCells cage, SudokuDigits digits)
{
  int cell;
  int slot;

  return find_crossed (marks, cage, digits, &cell, &slot);
}

void
sudoku_marks_toggle_crossed (SudokuMarks *marks, SudokuCells cage, SudokuDigits digits)
{
  int cell;
  int slot;

  if (find_crossed (marks, cage, digits, &cell, &slot)
      || find_crossed (marks, cage, 0, &cell, &slot))
    marks[cell].crossed[slot] ^= digits;
}
