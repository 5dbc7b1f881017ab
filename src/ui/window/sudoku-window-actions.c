/* The actions of the group "win". Their keys reach them only if the focused widget lets them
 * pass, so a text entry still gets its letters and its Ctrl+V. */
#include "sudoku-window-private.h"

#include <glib/gi18n.h>

#include "sudoku-actions.h"
#include "sudoku-dialogs.h"
#include "sudoku-editor-page.h"
#include "sudoku-help.h"
#include "sudoku-names.h"
#include "sudoku-play-page.h"
#include "sudoku-preferences-window.h"
#include "sudoku-print-dialog.h"
#include "sudoku-share-dialog.h"
#include "sudoku-toasts.h"
#include "sudoku-walkthrough-page.h"

static const SudokuPuzzle *
current_puzzle (SudokuWindow *self)
{
  return self->game != NULL ? sudoku_game_get_puzzle (self->game) : NULL;
}

static gboolean
uses_letters (SudokuWindow *self)
{
  return sudoku_notation_from_settings (self->settings) == SUDOKU_NOTATION_LETTERS;
}

static void
cancel (SudokuWindow *self)
{
  if (self->generation != NULL)
    sudoku_window_stop_waiting (self);
  else if (self->page != SUDOKU_PAGE_PLAY && self->page != SUDOKU_PAGE_EDITOR)
    sudoku_window_go_back (self);
}

static void
show_game (SudokuWindow *self)
{
  sudoku_window_show_page (self, SUDOKU_PAGE_PLAY);
}

static void
show_mix (SudokuWindow *self)
{
  sudoku_window_show_page (self, SUDOKU_PAGE_MIX);
}

static void
show_saved_games (SudokuWindow *self)
{
  sudoku_window_show_page (self, SUDOKU_PAGE_CONTINUE);
}

static void
show_daily (SudokuWindow *self)
{
  sudoku_window_show_page (self, SUDOKU_PAGE_DAILY);
}

static void
show_statistics (SudokuWindow *self)
{
  sudoku_window_show_page (self, SUDOKU_PAGE_STATISTICS);
}

static void
show_learn (SudokuWindow *self)
{
  sudoku_window_show_page (self, SUDOKU_PAGE_LEARN);
}

static void
show_editor (SudokuWindow *self)
{
  sudoku_editor_page_show_start (sudoku_window_show_page (self, SUDOKU_PAGE_EDITOR),
                                 current_puzzle (self));
}

static void
open_walkthrough (SudokuWindow *self)
{
  if (!sudoku_game_is_won (self->game))
    sudoku_game_add_aids (self->game, SUDOKU_AID_REVEAL);
  sudoku_walkthrough_page_set_puzzle (sudoku_window_show_page (self, SUDOKU_PAGE_WALKTHROUGH),
                                      current_puzzle (self), sudoku_game_get_solution (self->game));
}

static void
show_walkthrough (SudokuWindow *self)
{
  GtkWidget *dialog;

  if (sudoku_game_is_won (self->game) || sudoku_game_get_aids (self->game) != SUDOKU_AID_NONE)
    {
      open_walkthrough (self);
      return;
    }

  dialog = adw_message_dialog_new (
      GTK_WINDOW (self), _ ("Show the Whole Solve?"),
      _ ("The walkthrough gives the solution away, so this game will set no best time."));
  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"), "show",
                                    _ ("_Show"), NULL);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "show");
  g_signal_connect_object (dialog, "response::show", G_CALLBACK (open_walkthrough), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
open_file (SudokuWindow *self)
{
  sudoku_importer_choose_file (self->importer);
}

static void
paste (SudokuWindow *self)
{
  sudoku_importer_paste (self->importer);
}

static void
copy (SudokuWindow *self)
{
  g_autofree char *message = sudoku_copy_puzzle (GTK_WIDGET (self), current_puzzle (self));

  sudoku_show_toast (self->toasts, message);
}

static void
share (SudokuWindow *self)
{
  gtk_window_present (
      sudoku_share_dialog_new (GTK_WINDOW (self), current_puzzle (self), uses_letters (self)));
}

static void
show_print_dialog (SudokuWindow *self, const SudokuScene *current)
{
  GtkWidget *dialog = sudoku_print_dialog_new (GTK_WINDOW (self), current);

  sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), self->settings);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sudoku_window_print (SudokuWindow *self, const SudokuPuzzle *puzzle)
{
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.letters = uses_letters (self);
  show_print_dialog (self, &scene);
}

static void
print (SudokuWindow *self)
{
  /* Away from the game, "this puzzle" would be one that the player cannot see. */
  gboolean on_show = self->game != NULL
                     && (self->page == SUDOKU_PAGE_PLAY || self->page == SUDOKU_PAGE_WALKTHROUGH);
  SudokuScene scene;

  if (on_show)
    sudoku_play_page_get_scene (SUDOKU_PLAY_PAGE (self->pages[SUDOKU_PAGE_PLAY]), &scene);
  show_print_dialog (self, on_show ? &scene : NULL);
}

static void
show_preferences (SudokuWindow *self)
{
  GtkWindow *window = GTK_WINDOW (sudoku_preferences_window_new (self->settings));

  sudoku_present_dialog (GTK_WINDOW (self), window);
}

static void
show_rules (SudokuWindow *self)
{
  const SudokuPuzzle *puzzle = self->page == SUDOKU_PAGE_PLAY ? current_puzzle (self) : NULL;

  sudoku_show_rules (GTK_WINDOW (self), puzzle,
                     puzzle != NULL ? sudoku_notation_for_puzzle (self->settings, puzzle)
                                    : sudoku_notation_from_settings (self->settings));
}

static void
toggle_fullscreen (GtkWindow *window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static const SudokuCommand commands[] = {
  { "new-game", G_CALLBACK (sudoku_window_deal_next), "n|<Control>n" },
  { "next-puzzle", G_CALLBACK (sudoku_window_deal_next), NULL },
  { "cancel", G_CALLBACK (cancel), "Escape" },
  { "back", G_CALLBACK (sudoku_window_go_back), "<Alt>Left|Back" },
  { "show-game", G_CALLBACK (show_game), NULL },
  { "mix", G_CALLBACK (show_mix), NULL },
  { "continue", G_CALLBACK (show_saved_games), "<Control>g" },
  { "daily", G_CALLBACK (show_daily), "<Control>d" },
  { "statistics", G_CALLBACK (show_statistics), "<Control>t" },
  { "learn", G_CALLBACK (show_learn), "<Control>j" },
  { "editor", G_CALLBACK (show_editor), "<Control>e" },
  { "walkthrough", G_CALLBACK (show_walkthrough), "<Control>h" },
  { "open", G_CALLBACK (open_file), "<Control>o" },
  { "paste", G_CALLBACK (paste), "<Control>v" },
  { "copy", G_CALLBACK (copy), "<Control>c" },
  { "share", G_CALLBACK (share), "<Control><Shift>s" },
  { "print", G_CALLBACK (print), "<Control>p" },
  { "preferences", G_CALLBACK (show_preferences), "<Control>comma" },
  { "rules", G_CALLBACK (show_rules), "F1" },
  { "shortcuts", G_CALLBACK (sudoku_show_shortcuts), "<Control>question" },
  { "about", G_CALLBACK (sudoku_show_about), NULL },
  { "fullscreen", G_CALLBACK (toggle_fullscreen), "F11" },
  /* The application's accelerator for quitting doesn't work on a layout without Latin letters. */
  { "close", G_CALLBACK (gtk_window_close), "<Control>w|<Control>q" },
};

void
sudoku_window_update_actions (SudokuWindow *self)
{
  GActionMap *map = G_ACTION_MAP (self);
  gboolean editing = self->page == SUDOKU_PAGE_EDITOR;
  gboolean at_home = self->page == self->home;
  gboolean shows_puzzle
      = self->game != NULL
        && (self->page == SUDOKU_PAGE_PLAY || self->page == SUDOKU_PAGE_WALKTHROUGH);

  sudoku_enable_action (map, "new-game", at_home);
  sudoku_enable_action (map, "show-game", self->game != NULL);
  sudoku_enable_action (map, "walkthrough", shows_puzzle && at_home);
  sudoku_enable_action (map, "copy", shows_puzzle);
  sudoku_enable_action (map, "share", shows_puzzle);
  sudoku_enable_action (map, "print", !editing);
  sudoku_enable_action (map, "editor", !editing);
}

void
sudoku_window_add_actions (SudokuWindow *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  sudoku_add_commands (GTK_WIDGET (self), G_ACTION_MAP (self), "win",
                       GTK_SHORTCUT_CONTROLLER (shortcuts), commands, G_N_ELEMENTS (commands));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}
