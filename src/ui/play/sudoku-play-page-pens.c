/* The colour mode's pens for single notes: their colours, and the links between them. */
#include "sudoku-play-page-private.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"

gboolean
sudoku_play_page_draws_on_notes (SudokuPlayPage *self)
{
  return self->mode == SUDOKU_ENTRY_COLOUR && self->pen != SUDOKU_PEN_CELLS;
}

gboolean
sudoku_play_page_draws_links (SudokuPlayPage *self)
{
  return sudoku_play_page_draws_on_notes (self) && self->pen != SUDOKU_PEN_NOTES;
}

const char *
sudoku_play_page_describe_pen (SudokuPlayPage *self)
{
  if (!sudoku_play_page_draws_on_notes (self))
    return NULL;
  if (self->pen == SUDOKU_PEN_NOTES)
    return _ ("Choose a colour, then click a note or type its digit.");
  if (self->link_start.digit != 0)
    return _ ("Now the note at the other end.");
  return self->pen == SUDOKU_PEN_STRONG ? _ ("Click two notes, of which at least one is true.")
                                        : _ ("Click two notes, of which at most one is true.");
}

void
sudoku_play_page_set_pen (SudokuPlayPage *self, SudokuPen pen)
{
  self->pen = pen;
  self->held = SUDOKU_NOTHING_HELD;
  sudoku_play_page_set_mode (self, SUDOKU_ENTRY_COLOUR);
}

static gboolean
continue_link (SudokuPlayPage *self, SudokuCandidate note)
{
  SudokuLink link = { self->link_start, note, self->pen == SUDOKU_PEN_STRONG };

  self->link_start = link.from.digit == 0 ? note : (SudokuCandidate){ 0 };
  if (link.from.digit != 0 && sudoku_game_toggle_link (self->game, link))
    return TRUE;
  sudoku_play_page_refresh (self);
  sudoku_announce (GTK_WIDGET (self), sudoku_play_page_describe_pen (self));
  return FALSE;
}

gboolean
sudoku_play_page_use_pen (SudokuPlayPage *self, SudokuCells cells, int digit)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!sudoku_digits_has (sudoku_game_get_shown_notes (self->game, cell), digit))
      sudoku_cells_remove (&cells, cell);

  if (!sudoku_cells_any (cells))
    {
      sudoku_play_page_say (self, _ ("No selected cell has that note."));
      return FALSE;
    }
  g_clear_pointer (&self->message, g_free);
  if (sudoku_play_page_draws_links (self))
    return continue_link (self, (SudokuCandidate){ sudoku_cells_first (cells), digit });
  return sudoku_game_colour_note (self->game, cells, digit, self->ink);
}
