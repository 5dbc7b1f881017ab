/* Turns keys, taps and the pad's buttons into moves. */
#include "sudoku-play-page-private.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-keys.h"

static const char *const mode_announcements[SUDOKU_N_ENTRY_MODES] = {
  [SUDOKU_ENTRY_DIGIT] = N_ ("Entering digits"),
  [SUDOKU_ENTRY_CORNER] = N_ ("Entering corner notes"),
  [SUDOKU_ENTRY_CENTRE] = N_ ("Entering centre notes"),
  [SUDOKU_ENTRY_COLOUR] = N_ ("Colouring cells"),
};

gboolean
sudoku_play_page_is_digit_first (SudokuPlayPage *self)
{
  g_autofree char *order = g_settings_get_string (self->settings, "entry-order");

  return g_str_equal (order, "digit-first");
}

void
sudoku_play_page_set_mode (SudokuPlayPage *self, SudokuEntryMode mode)
{
  if ((mode == SUDOKU_ENTRY_COLOUR) != (self->mode == SUDOKU_ENTRY_COLOUR))
    self->held = SUDOKU_NOTHING_HELD;
  self->mode = mode;
  self->link_start.digit = 0;
  g_clear_pointer (&self->message, g_free);
  sudoku_play_page_focus_board (self);
  sudoku_play_page_refresh (self);
  sudoku_announce (GTK_WIDGET (self), sudoku_play_page_draws_on_notes (self)
                                          ? sudoku_play_page_describe_pen (self)
                                          : _ (mode_announcements[mode]));
}

static void
on_next_mode (SudokuPlayPage *self)
{
  if (sudoku_play_page_is_playing (self))
    sudoku_play_page_set_mode (self, (self->mode + 1) % SUDOKU_N_ENTRY_MODES);
}

static void
hold (SudokuPlayPage *self, int button)
{
  self->held = button;
  sudoku_play_page_show_board (self);
}

static int
highest_digit (SudokuPlayPage *self, SudokuEntryMode mode)
{
  return mode == SUDOKU_ENTRY_COLOUR ? SUDOKU_N_CELL_COLOURS
                                     : sudoku_game_get_puzzle (self->game)->size;
}

static SudokuEntryMode
mode_for_typing (SudokuPlayPage *self, SudokuTyping typing)
{
  if (typing == SUDOKU_TYPING_SHIFT)
    return SUDOKU_ENTRY_CORNER;
  return typing == SUDOKU_TYPING_CONTROL ? SUDOKU_ENTRY_CENTRE : self->mode;
}

/* Whether a digit is held rather than entered. With no cell selected, that only lights it up. */
static gboolean
picks_digits (SudokuPlayPage *self)
{
  return sudoku_play_page_is_digit_first (self)
         || (self->mode != SUDOKU_ENTRY_COLOUR
             && !sudoku_cells_any (sudoku_board_view_get_selection (self->board)));
}

/* The 1 of a 12 has been taken for a note of its own by now, and that is taken back. */
static void
type_at_note (SudokuPlayPage *self, int digit, gboolean amends)
{
  if (amends && self->pen_moved)
    sudoku_game_undo (self->game);
  if (amends)
    self->link_start = self->earlier_link_start;
  self->earlier_link_start = self->link_start;
  self->pen_moved
      = sudoku_play_page_use_pen (self, sudoku_board_view_get_selection (self->board), digit);
}

static void
on_note_tapped (SudokuPlayPage *self, int cell, int digit)
{
  if (sudoku_play_page_is_playing (self))
    sudoku_play_page_use_pen (self, sudoku_cells_of (cell), digit);
}

static void
on_digit_typed (SudokuPlayPage *self, int digit, SudokuTyping typing, gboolean amends)
{
  SudokuCells selection = sudoku_board_view_get_selection (self->board);
  SudokuEntryMode mode = mode_for_typing (self, typing);

  if (!sudoku_play_page_is_playing (self))
    return;

  if (typing == SUDOKU_TYPING_PLAIN && sudoku_play_page_draws_on_notes (self))
    type_at_note (self, digit, amends);
  else if (digit > highest_digit (self, mode))
    return;
  else if (typing == SUDOKU_TYPING_PLAIN && picks_digits (self))
    hold (self, digit);
  else if (amends)
    sudoku_game_amend (self->game, selection, mode, digit);
  else
    sudoku_game_enter (self->game, selection, mode, digit);
}

static void
use_button (SudokuPlayPage *self, SudokuCells cells, int button)
{
  if (button == 0)
    sudoku_game_erase (self->game, cells, self->mode);
  else
    sudoku_game_toggle (self->game, cells, self->mode, button);
}

static void
on_clear_typed (SudokuPlayPage *self)
{
  if (sudoku_play_page_is_playing (self))
    use_button (self, sudoku_board_view_get_selection (self->board), 0);
}

static void
on_pad_pressed (SudokuPlayPage *self, int button)
{
  sudoku_play_page_focus_board (self);
  if (!sudoku_play_page_is_playing (self))
    return;

  if (button > 0 && sudoku_play_page_draws_links (self))
    type_at_note (self, button, FALSE);
  else if (button > 0 && sudoku_play_page_draws_on_notes (self))
    {
      self->ink = button;
      sudoku_play_page_show_board (self);
    }
  else if (!picks_digits (self) || sudoku_play_page_draws_on_notes (self))
    use_button (self, sudoku_board_view_get_selection (self->board), button);
  else if (button > 0 || sudoku_play_page_is_digit_first (self))
    hold (self, button == self->held ? SUDOKU_NOTHING_HELD : button);
}

static void
use_held_button (SudokuPlayPage *self)
{
  if (self->held != SUDOKU_NOTHING_HELD && sudoku_play_page_is_playing (self)
      && sudoku_play_page_is_digit_first (self))
    use_button (self, sudoku_board_view_get_selection (self->board), self->held);
}

void
sudoku_play_page_select_alike (SudokuPlayPage *self)
{
  const SudokuBoard *board = sudoku_game_get_board (self->game);
  int cursor = sudoku_board_view_get_cursor (self->board);
  SudokuCells alike = SUDOKU_NO_CELLS;
  const guint8 *kind;

  if (cursor == SUDOKU_NO_CURSOR)
    return;
  kind = board->values[cursor] == 0
                 || (self->mode == SUDOKU_ENTRY_COLOUR && board->colours[cursor] != 0)
             ? board->colours
             : board->values;
  if (kind[cursor] == 0)
    return;
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    if (kind[cell] == kind[cursor])
      sudoku_cells_add (&alike, cell);
  sudoku_board_view_set_selection (self->board, alike);
}

/* With a digit in hand, two taps are just two taps. */
static void
on_double_tap (SudokuPlayPage *self)
{
  if (self->held != SUDOKU_NOTHING_HELD && sudoku_play_page_is_digit_first (self))
    use_held_button (self);
  else if (sudoku_play_page_is_playing (self))
    sudoku_play_page_select_alike (self);
}

static void
on_selection_changed (SudokuPlayPage *self)
{
  if (!sudoku_play_page_is_digit_first (self))
    self->held = SUDOKU_NOTHING_HELD;
  /* A pen's complaint was about the cells that were selected before. */
  if (sudoku_play_page_draws_on_notes (self))
    g_clear_pointer (&self->message, g_free);
  sudoku_play_page_refresh (self);
}

static gboolean
is_digit_key (SudokuPlayPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  int letter = sudoku_key_to_letter_digit (keyval, keycode);

  if (letter == SUDOKU_NO_DIGIT_KEY || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return sudoku_key_to_digit (keyval, keycode) != SUDOKU_NO_DIGIT_KEY;
  if (sudoku_play_page_get_notation (self) == SUDOKU_NOTATION_ALPHABET)
    letter -= 9;
  return letter <= sudoku_game_get_puzzle (self->game)->size;
}

/* A digit is meant for the board, whichever button has the focus. */
static gboolean
on_stray_key (SudokuPlayPage *self, guint keyval, guint keycode, GdkModifierType state,
              GtkEventControllerKey *keys)
{
  if (!sudoku_play_page_is_playing (self) || !is_digit_key (self, keyval, keycode, state))
    return GDK_EVENT_PROPAGATE;

  sudoku_play_page_focus_board (self);
  return gtk_event_controller_key_forward (keys, GTK_WIDGET (self->board));
}

void
sudoku_play_page_connect_entry (SudokuPlayPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_stray_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (self->board, "selection-changed", G_CALLBACK (on_selection_changed),
                            self);
  g_signal_connect_swapped (self->board, "cell-tapped", G_CALLBACK (use_held_button), self);
  g_signal_connect_swapped (self->board, "cell-double-tapped", G_CALLBACK (on_double_tap), self);
  g_signal_connect_swapped (self->board, "candidate-tapped", G_CALLBACK (on_note_tapped), self);
  g_signal_connect_swapped (self->board, "drag-finished", G_CALLBACK (use_held_button), self);
  g_signal_connect_swapped (self->board, "digit-typed", G_CALLBACK (on_digit_typed), self);
  g_signal_connect_swapped (self->board, "clear-typed", G_CALLBACK (on_clear_typed), self);
  g_signal_connect_swapped (self->board, "next-mode", G_CALLBACK (on_next_mode), self);
  g_signal_connect_swapped (self->pad, "pressed", G_CALLBACK (on_pad_pressed), self);
}
