#include "sudoku-play-page-private.h"

#include "sudoku-killer-panel.h"
#include "sudoku-menus.h"
#include "sudoku-names.h"
#include "sudoku-result-panel.h"
#include "sudoku-style.h"

G_DEFINE_FINAL_TYPE (SudokuPlayPage, sudoku_play_page, GTK_TYPE_BOX)

gboolean
sudoku_play_page_is_playing (SudokuPlayPage *self)
{
  return self->game != NULL && sudoku_game_takes_moves (self->game);
}

void
sudoku_play_page_focus_board (SudokuPlayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* Below the board there is room for one thing at a time: the controls, a hint or the result. */
static void
arrange_panel (SudokuPlayPage *self)
{
  gboolean compact = sudoku_board_layout_get_compact (self->layout);
  gboolean won = self->game != NULL && sudoku_game_is_won (self->game);
  gboolean hinting
      = self->hint_panel != NULL && gtk_widget_get_visible (GTK_WIDGET (self->hint_panel));

  gtk_orientable_set_orientation (self->toolbar,
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (self->panel, compact ? 4 : 12);
  sudoku_digit_pad_set_compact (self->pad, compact);
  gtk_widget_set_visible (self->controls, !won && !(hinting && compact));
  gtk_widget_set_visible (self->info_area, !won && !hinting);
  if (self->result_panel != NULL)
    {
      gtk_widget_set_visible (self->result_panel, won);
      sudoku_result_panel_set_compact (SUDOKU_RESULT_PANEL (self->result_panel), compact);
    }
}

static void
on_cells_picked (SudokuPlayPage *self, const SudokuCells *cells)
{
  sudoku_board_view_set_selection (self->board, *cells);
  sudoku_play_page_focus_board (self);
}

static void
show_killer_panel (SudokuPlayPage *self)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  SudokuCells selection = sudoku_board_view_get_selection (self->board);
  gboolean wanted = puzzle->n_cages > 0 && sudoku_cells_any (selection)
                    && sudoku_play_page_is_playing (self)
                    && g_settings_get_boolean (self->settings, "show-killer-helper");

  if (wanted && self->killer_panel == NULL)
    {
      self->killer_panel = sudoku_killer_panel_new ();
      g_signal_connect_swapped (self->killer_panel, "select-cells", G_CALLBACK (on_cells_picked),
                                self);
      gtk_box_insert_child_after (self->info, self->killer_panel, GTK_WIDGET (self->status));
    }
  if (self->killer_panel == NULL)
    return;

  gtk_widget_set_visible (self->killer_panel, wanted);
  if (wanted)
    {
      SudokuKillerPanel *panel = SUDOKU_KILLER_PANEL (self->killer_panel);

      sudoku_killer_panel_set_notation (panel, sudoku_notation_from_settings (self->settings));
      sudoku_killer_panel_update (panel, puzzle, sudoku_game_get_board (self->game), selection);
    }
}

void
sudoku_play_page_refresh (SudokuPlayPage *self)
{
  sudoku_play_page_update_actions (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pad), sudoku_play_page_is_playing (self));
  if (self->game == NULL)
    return;

  sudoku_play_page_show_board (self);
  show_killer_panel (self);
  sudoku_play_page_show_status (self);
  sudoku_play_page_show_clock (self);
  arrange_panel (self);
}

static void
on_lesson_requested (SudokuPlayPage *self, int technique)
{
  g_signal_emit_by_name (self, "lesson-requested", technique);
}

static void
on_hint_visibility (SudokuPlayPage *self)
{
  arrange_panel (self);
  sudoku_play_page_update_actions (self);
}

void
sudoku_play_page_advance_hint (SudokuPlayPage *self)
{
  if (self->hint_panel == NULL)
    {
      GtkWidget *panel = sudoku_hint_panel_new ();

      self->hint_panel = SUDOKU_HINT_PANEL (panel);
      sudoku_hint_panel_set_settings (self->hint_panel, self->settings);
      sudoku_hint_panel_set_game (self->hint_panel, self->game);
      g_object_connect (panel, "swapped-signal::changed", sudoku_play_page_show_board, self,
                        "swapped-signal::closed", sudoku_play_page_focus_board, self,
                        "swapped-signal::lesson-requested", on_lesson_requested, self,
                        "swapped-signal::notify::visible", on_hint_visibility, self, NULL);
      gtk_widget_set_vexpand (panel, TRUE);
      gtk_box_append (self->panel, panel);
    }
  sudoku_hint_panel_advance (self->hint_panel);
}

static void
forget_messages (SudokuPlayPage *self)
{
  g_clear_pointer (&self->message, g_free);
  self->found_wrong = SUDOKU_NO_CELLS;
}

static void
on_game_changed (SudokuPlayPage *self)
{
  const SudokuBoard *board = sudoku_game_get_board (self->game);
  gboolean digits_changed = memcmp (self->digits, board->values, sizeof self->digits) != 0;

  memcpy (self->digits, board->values, sizeof self->digits);
  forget_messages (self);
  sudoku_play_page_refresh (self);
  if (digits_changed)
    sudoku_play_page_announce_trouble (self);
}

static void
on_game_won (SudokuPlayPage *self)
{
  if (self->result_panel == NULL)
    {
      self->result_panel = sudoku_result_panel_new ();
      gtk_box_append (self->panel, self->result_panel);
    }
  self->held = SUDOKU_NOTHING_HELD;
  sudoku_board_view_set_selection (self->board, SUDOKU_NO_CELLS);
  sudoku_play_page_refresh (self);
  sudoku_play_page_focus_board (self);
  sudoku_result_panel_show (SUDOKU_RESULT_PANEL (self->result_panel), self->game, self->records);
}

static void
apply_settings (SudokuPlayPage *self)
{
  g_object_set (self->game, "clear-notes", g_settings_get_boolean (self->settings, "clear-notes"),
                NULL);
  sudoku_play_page_show_titles (self);
  sudoku_play_page_refresh (self);
}

static void
on_setting_changed (SudokuPlayPage *self, const char *key)
{
  if (g_str_equal (key, "entry-order"))
    self->held = SUDOKU_NOTHING_HELD;
  if (self->game != NULL)
    apply_settings (self);
}

static gboolean
sudoku_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SUDOKU_PLAY_PAGE (widget)->board));
}

static void
sudoku_play_page_dispose (GObject *object)
{
  SudokuPlayPage *self = SUDOKU_PLAY_PAGE (object);

  if (self->hint_panel != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->hint_panel), self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->actions);
  g_clear_object (&self->records);
  g_clear_object (&self->settings);
  forget_messages (self);

  G_OBJECT_CLASS (sudoku_play_page_parent_class)->dispose (object);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, clock);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, pause_cover);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, tools_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, info_area);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, info);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, rules);
}

static void
sudoku_play_page_class_init (SudokuPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_play_page_dispose;
  widget_class->grab_focus = sudoku_play_page_grab_focus;

  g_signal_new ("lesson-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (SUDOKU_TYPE_BOARD_LAYOUT);
  g_type_ensure (SUDOKU_TYPE_BOARD_VIEW);
  g_type_ensure (SUDOKU_TYPE_DIGIT_PAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-play-page.ui"));
  bind_children (widget_class);
}

static void
sudoku_play_page_init (SudokuPlayPage *self)
{
  self->held = SUDOKU_NOTHING_HELD;
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_attach_menu (self->menu_button, "game", GTK_WIDGET (self->board));
  sudoku_attach_menu (self->tools_button, "tools", GTK_WIDGET (self->board));
  g_signal_connect_swapped (self->layout, "notify::compact", G_CALLBACK (arrange_panel), self);
  sudoku_play_page_connect_entry (self);

  self->game_signals = g_signal_group_new (SUDOKU_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "won", G_CALLBACK (on_game_won), self);
  g_signal_group_connect_swapped (self->game_signals, "tick",
                                  G_CALLBACK (sudoku_play_page_show_clock), self);
}

GtkWidget *
sudoku_play_page_new (GSettings *settings, SudokuRecords *records)
{
  SudokuPlayPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (SUDOKU_IS_RECORDS (records), NULL);

  self = g_object_new (SUDOKU_TYPE_PLAY_PAGE, NULL);
  self->settings = g_object_ref (settings);
  self->records = g_object_ref (records);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  sudoku_play_page_add_actions (self);
  sudoku_play_page_refresh (self);
  return GTK_WIDGET (self);
}

/* A game that is taken up again goes on where it was left. */
static void
select_last_move (SudokuPlayPage *self)
{
  SudokuCells cells = sudoku_game_get_changed_cells (self->game);

  if (sudoku_cells_any (cells))
    sudoku_board_view_select_cell (self->board, sudoku_cells_first (cells));
}

void
sudoku_play_page_set_game (SudokuPlayPage *self, SudokuGame *game)
{
  g_return_if_fail (SUDOKU_IS_PLAY_PAGE (self));
  g_return_if_fail (SUDOKU_IS_GAME (game));

  if (self->game == game)
    return;

  if (self->hint_panel != NULL)
    sudoku_hint_panel_set_game (self->hint_panel, game);
  sudoku_board_view_select_cell (self->board, SUDOKU_NO_CURSOR);

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  memcpy (self->digits, sudoku_game_get_board (game)->values, sizeof self->digits);
  self->held = SUDOKU_NOTHING_HELD;
  self->mode = SUDOKU_ENTRY_DIGIT;
  forget_messages (self);
  apply_settings (self);
  sudoku_play_page_announce_game (self);
  if (sudoku_game_is_won (game))
    on_game_won (self);
  else
    select_last_move (self);
}
