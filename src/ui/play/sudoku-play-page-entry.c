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
  sudoku_play_page_focus_board (self);
  sudoku_play_page_refresh (self);
  sudoku_announce (GTK_WIDGET (self), _ (mode_announcements[mode]));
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

static void
on_digit_typed (SudokuPlayPage *self, int digit, SudokuTyping typing, gboolean amends)
{
  SudokuCells selection = sudoku_board_view_get_selection (self->board);
  SudokuEntryMode mode = mode_for_typing (self, typing);

  if (!sudoku_play_page_is_playing (self) || digit > highest_digit (self, mode))
    return;

  if (typing == SUDOKU_TYPING_PLAIN && picks_digits (self))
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

  if (!picks_digits (self))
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

static void
on_selection_changed (SudokuPlayPage *self)
{
  if (!sudoku_play_page_is_digit_first (self))
    self->held = SUDOKU_NOTHING_HELD;
  sudoku_play_page_refresh (self);
}

/* A digit is meant for the board, whichever button has the focus. */
static gboolean
on_stray_key (SudokuPlayPage *self, guint keyval, guint keycode, GdkModifierType state,
              GtkEventControllerKey *keys)
{
  if (sudoku_key_to_digit (keyval, keycode) == SUDOKU_NO_DIGIT_KEY)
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
  g_signal_connect_swapped (self->board, "drag-finished", G_CALLBACK (use_held_button), self);
  g_signal_connect_swapped (self->board, "digit-typed", G_CALLBACK (on_digit_typed), self);
  g_signal_connect_swapped (self->board, "clear-typed", G_CALLBACK (on_clear_typed), self);
  g_signal_connect_swapped (self->board, "next-mode", G_CALLBACK (on_next_mode), self);
  g_signal_connect_swapped (self->pad, "pressed", G_CALLBACK (on_pad_pressed), self);
}
