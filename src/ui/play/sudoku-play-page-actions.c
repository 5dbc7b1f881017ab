/* The actions of the group "game". Each leaves the focus on the board. */
#include "sudoku-play-page-private.h"

#include <glib/gi18n.h>

#include "sudoku-actions.h"
#include "sudoku-compat.h"

static const char *const mode_ids[SUDOKU_N_ENTRY_MODES] = {
  [SUDOKU_ENTRY_DIGIT] = "digit",
  [SUDOKU_ENTRY_CORNER] = "corner",
  [SUDOKU_ENTRY_CENTRE] = "centre",
  [SUDOKU_ENTRY_COLOUR] = "colour",
};

static const char *const pen_ids[SUDOKU_N_PENS] = { "cells", "notes", "strong", "weak" };

static void
undo (SudokuPlayPage *self)
{
  if (sudoku_game_undo (self->game))
    sudoku_play_page_announce_changes (self);
}

static void
redo (SudokuPlayPage *self)
{
  if (sudoku_game_redo (self->game))
    sudoku_play_page_announce_changes (self);
}

static void
toggle_pause (SudokuPlayPage *self)
{
  gboolean pausing = !sudoku_game_is_paused (self->game);
  g_autofree char *time = sudoku_duration_words (sudoku_game_get_seconds (self->game));
  /* Translators: spoken. %s is a time, such as "4 minutes and 7 seconds". */
  g_autofree char *paused = g_strdup_printf (_ ("Paused after %s."), time);

  sudoku_game_set_held (self->game, SUDOKU_HOLD_PAUSE, pausing);
  sudoku_announce (GTK_WIDGET (self), pausing ? paused : _ ("Resumed."));
}

static void
fill_candidates (SudokuPlayPage *self)
{
  if (g_settings_get_boolean (self->settings, "auto-candidates")
      || !sudoku_game_fill_candidates (self->game))
    sudoku_play_page_say (self, _ ("All the candidates are there already."));
}

static void
check (SudokuPlayPage *self)
{
  const SudokuBoard *board = sudoku_game_get_board (self->game);
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  const guint8 *solution = sudoku_game_get_solution (self->game);
  SudokuCells digits = sudoku_board_wrong_digits (board, puzzle, solution);
  SudokuCells notes = sudoku_board_wrong_notes (board, puzzle, solution);
  int n_digits = sudoku_cells_count (digits);
  int n_notes = sudoku_cells_count (notes);
  g_autofree char *message = NULL;

  if (n_digits > 0)
    message = g_strdup_printf (ngettext ("%d digit is wrong.", "%d digits are wrong.", n_digits),
                               n_digits);
  else if (n_notes > 0)
    message = g_strdup_printf (
        ngettext ("The digits are right, but the centre notes of %d cell lack its true digit.",
                  "The digits are right, but the centre notes of %d cells lack their true digit.",
                  n_notes),
        n_notes);
  else
    message = g_strdup (_ ("Everything is right so far."));

  self->found_wrong = n_digits > 0 ? digits : notes;
  sudoku_play_page_say (self, message);
}

static void
reveal (SudokuPlayPage *self)
{
  SudokuCells selection = sudoku_board_view_get_selection (self->board);

  if (!sudoku_cells_any (selection))
    sudoku_play_page_say (self, _ ("Select the cell to reveal first."));
  else if (!sudoku_game_reveal (self->game, selection))
    sudoku_play_page_say (self, _ ("That is right already."));
}

static void
rewind_to_mistake (SudokuPlayPage *self)
{
  if (sudoku_game_rewind (self->game))
    sudoku_play_page_say (self, _ ("This is the board before your first mistake."));
  else
    sudoku_play_page_say (self, _ ("There is no wrong digit on the board."));
}

static void
restart (SudokuPlayPage *self)
{
  if (sudoku_game_restart (self->game))
    sudoku_play_page_say (self, _ ("Restarted. Undo brings your moves back."));
}

static void
set_bookmark (SudokuPlayPage *self)
{
  sudoku_game_set_bookmark (self->game);
  sudoku_play_page_say (self, _ ("Bookmark set. You can return to this board later."));
}

static void
return_to_bookmark (SudokuPlayPage *self)
{
  sudoku_game_return_to_bookmark (self->game);
  sudoku_play_page_say (self, _ ("This is the board that you bookmarked."));
}

static void
on_mode (GSimpleAction *action, GVariant *id, gpointer self)
{
  for (int mode = 0; mode < SUDOKU_N_ENTRY_MODES; mode++)
    if (g_str_equal (g_variant_get_string (id, NULL), mode_ids[mode]))
      sudoku_play_page_set_mode (self, mode);
}

static void
on_pen (GSimpleAction *action, GVariant *id, gpointer self)
{
  for (int pen = 0; pen < SUDOKU_N_PENS; pen++)
    if (g_str_equal (g_variant_get_string (id, NULL), pen_ids[pen]))
      sudoku_play_page_set_pen (self, pen);
}

/* The colour mode, and from there on its next pen. */
static void
next_pen (SudokuPlayPage *self)
{
  sudoku_play_page_set_pen (self,
                            (self->pen + (self->mode == SUDOKU_ENTRY_COLOUR)) % SUDOKU_N_PENS);
}

static void
on_select_several (GSimpleAction *action, GVariant *state, gpointer data)
{
  SudokuPlayPage *self = data;

  g_simple_action_set_state (action, state);
  sudoku_board_view_set_adding (self->board, g_variant_get_boolean (state));
  sudoku_play_page_focus_board (self);
  sudoku_play_page_say (self, g_variant_get_boolean (state) ? _ (
                                  "Each tap now adds a cell to the selection, or takes it out.")
                                                            : _ ("Each tap now selects one cell."));
}

static void
on_digit_first (GSimpleAction *action, GVariant *state, gpointer data)
{
  SudokuPlayPage *self = data;

  g_settings_set_string (self->settings, "entry-order",
                         g_variant_get_boolean (state) ? "digit-first" : "cell-first");
  sudoku_play_page_say (self, g_variant_get_boolean (state)
                                  ? _ ("Choose a digit, then the cells to put it in.")
                                  : _ ("Select a cell, then its digit."));
}

/* Escape closes a hint or the review, or lets go of a digit or link, before it reaches the board.
 */
static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SudokuPlayPage *self = data;

  if (sudoku_play_page_close_panel (self))
    return TRUE;
  if (self->held == SUDOKU_NOTHING_HELD && self->link_start.digit == 0)
    return FALSE;

  self->held = SUDOKU_NOTHING_HELD;
  self->link_start.digit = 0;
  sudoku_play_page_refresh (self);
  return TRUE;
}

/* The board takes A to G first, where they are digits. */
static const SudokuCommand commands[] = {
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
  { "pause", G_CALLBACK (toggle_pause), "p|Pause" },
  { "hint", G_CALLBACK (sudoku_play_page_advance_hint), "h|question" },
  { "all-steps", G_CALLBACK (sudoku_play_page_list_steps), "<Control><Shift>h" },
  { "review", G_CALLBACK (sudoku_play_page_open_review), "r" },
  { "next-pen", G_CALLBACK (next_pen), "v" },
  { "select-alike", G_CALLBACK (sudoku_play_page_select_alike), "s" },
  { "fill-candidates", G_CALLBACK (fill_candidates), "<Control>f" },
  { "check", G_CALLBACK (check), "<Control>k" },
  { "reveal", G_CALLBACK (reveal), "<Control>r" },
  { "rewind", G_CALLBACK (rewind_to_mistake), "<Control>u" },
  { "restart", G_CALLBACK (restart), "<Control><Shift>r" },
  { "set-bookmark", G_CALLBACK (set_bookmark), "<Control>b" },
  { "return-to-bookmark", G_CALLBACK (return_to_bookmark), "<Control><Shift>b" },
};

void
sudoku_play_page_update_actions (SudokuPlayPage *self)
{
  GActionMap *map = self->actions;
  gboolean playing = sudoku_play_page_is_playing (self);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GCallback run = commands[i].run;
      gboolean enabled = playing;

      if (run == G_CALLBACK (undo))
        enabled = playing && sudoku_game_can_undo (self->game);
      else if (run == G_CALLBACK (redo))
        enabled = playing && sudoku_game_can_redo (self->game);
      else if (run == G_CALLBACK (return_to_bookmark))
        enabled = playing && sudoku_game_has_bookmark (self->game);
      else if (run == G_CALLBACK (sudoku_play_page_open_review))
        enabled = self->game != NULL && sudoku_game_is_won (self->game);
      else if (run == G_CALLBACK (toggle_pause))
        enabled = self->game != NULL && !sudoku_game_is_won (self->game);
      sudoku_enable_action (map, commands[i].name, enabled);
    }
  sudoku_enable_action (map, "mode", playing);
  sudoku_enable_action (map, "pen", playing);
  sudoku_enable_action (map, "digit-first", playing);
  sudoku_enable_action (map, "select-several", playing);
  sudoku_set_action_state (map, "mode", g_variant_new_string (mode_ids[self->mode]));
  sudoku_set_action_state (map, "pen", g_variant_new_string (pen_ids[self->pen]));
  sudoku_set_action_state (map, "digit-first",
                           g_variant_new_boolean (sudoku_play_page_is_digit_first (self)));
}

static void
add_escape (SudokuPlayPage *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, self, NULL)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_SAME_NATIVE);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
sudoku_play_page_add_actions (SudokuPlayPage *self)
{
  static const GActionEntry switches[] = {
    { "mode", NULL, "s", "'digit'", on_mode },
    { "pen", NULL, "s", "'cells'", on_pen },
    { "select-several", NULL, NULL, "false", on_select_several },
    { "digit-first", NULL, NULL, "false", on_digit_first },
  };
  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  sudoku_add_commands (GTK_WIDGET (self), self->actions, "game", shortcuts, commands,
                       G_N_ELEMENTS (commands));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_signal_connect_object (g_action_map_lookup_action (self->actions, commands[i].name),
                             "activate", G_CALLBACK (sudoku_play_page_focus_board), self,
                             G_CONNECT_SWAPPED);

  g_action_map_add_action_entries (self->actions, switches, G_N_ELEMENTS (switches), self);
  sudoku_add_setting_action (self->actions, self->settings, "highlight-candidates");
  sudoku_add_setting_action (self->actions, self->settings, "highlight-two-candidates");
  sudoku_add_setting_action (self->actions, self->settings, "auto-candidates");
  sudoku_add_keys (shortcuts, "z", "game.mode::digit");
  sudoku_add_keys (shortcuts, "x", "game.mode::corner");
  sudoku_add_keys (shortcuts, "c", "game.mode::centre");
  sudoku_add_keys (shortcuts, "<Control><Shift>f", "game.auto-candidates");
  sudoku_add_keys (shortcuts, "<Control>m", "game.select-several");
  sudoku_add_keys (shortcuts, "<Control>i", "game.digit-first");
  sudoku_add_keys (shortcuts, "<Control>l", "game.highlight-candidates");
  sudoku_add_keys (shortcuts, "<Control><Shift>l", "game.highlight-two-candidates");

  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (shortcuts));
  add_escape (self);
}
