#include "sudoku-play-page-private.h"

#include "sudoku-menus.h"
#include "sudoku-names.h"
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

SudokuNotation
sudoku_play_page_get_notation (SudokuPlayPage *self)
{
  return sudoku_notation_for_puzzle (self->settings, sudoku_game_get_puzzle (self->game));
}

void
sudoku_play_page_refresh (SudokuPlayPage *self)
{
  sudoku_play_page_update_actions (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pad), sudoku_play_page_is_playing (self));
  if (self->game == NULL)
    return;

  sudoku_play_page_show_board (self);
  sudoku_play_page_show_killer_panel (self);
  sudoku_play_page_show_status (self);
  sudoku_play_page_show_clock (self);
  sudoku_play_page_arrange_panel (self);
}

static void
forget_messages (SudokuPlayPage *self)
{
  g_clear_pointer (&self->message, g_free);
  self->found_wrong = SUDOKU_NO_CELLS;
  self->link_start.digit = 0;
}

/* Keeps the notes that a hint has just taken in sight, until the next digit. */
static void
note_ruled_out (SudokuPlayPage *self, const SudokuBoard *board, gboolean digits_changed)
{
  gboolean automatic = g_settings_get_boolean (self->settings, "auto-candidates");

  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    {
      if (digits_changed)
        self->just_ruled_out[cell] = 0;
      if (automatic || self->seen.centre[cell] != 0)
        self->just_ruled_out[cell] |= board->ruled_out[cell] & ~self->seen.ruled_out[cell];
      self->just_ruled_out[cell] &= board->ruled_out[cell];
    }
}

static void
reward (SudokuPlayPage *self, SudokuCells placed)
{
  SudokuCells finished = sudoku_board_finished_cells (sudoku_game_get_board (self->game),
                                                      sudoku_game_get_puzzle (self->game), placed);

  if (sudoku_game_is_won (self->game))
    sudoku_board_view_celebrate_win (self->board, sudoku_cells_first (placed));
  else if (sudoku_cells_any (finished)
           && !sudoku_cells_overlap (finished, sudoku_play_page_get_mistakes (self)))
    sudoku_board_view_celebrate (self->board, finished, sudoku_cells_first (placed));
}

static void
on_game_changed (SudokuPlayPage *self)
{
  const SudokuBoard *board = sudoku_game_get_board (self->game);
  gboolean digits_changed = memcmp (self->seen.values, board->values, sizeof board->values) != 0;
  SudokuCells placed = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    if (board->values[cell] != 0 && board->values[cell] != self->seen.values[cell])
      sudoku_cells_add (&placed, cell);
  note_ruled_out (self, board, digits_changed);
  self->seen = *board;

  forget_messages (self);
  sudoku_play_page_refresh (self);
  if (digits_changed)
    sudoku_play_page_announce_trouble (self);
  if (sudoku_cells_any (placed))
    reward (self, placed);
}

static void
on_game_won (SudokuPlayPage *self)
{
  self->held = SUDOKU_NOTHING_HELD;
  sudoku_board_view_set_selection (self->board, SUDOKU_NO_CELLS);
  sudoku_play_page_focus_board (self);
  sudoku_play_page_show_result (self);
}

static void
apply_settings (SudokuPlayPage *self)
{
  g_object_set (self->game, "clear-notes", g_settings_get_boolean (self->settings, "clear-notes"),
                "auto-candidates", g_settings_get_boolean (self->settings, "auto-candidates"),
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

/* On a phone the clock goes above the pause button, and the title gets its room. */
static void
fit_header (gpointer data)
{
  SudokuPlayPage *self = data;
  gboolean narrow = sudoku_board_layout_get_narrow (self->layout);

  self->header_source = 0;
  sudoku_set_css_class (self->header, "narrow", narrow);
  g_object_set (self->clock_box, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "spacing",
                narrow ? 0 : 6, NULL);
  gtk_menu_button_set_always_show_arrow (self->title_button, !narrow);
}

/* The header bar has been laid out by the time that the board is. */
static void
queue_fit_header (SudokuPlayPage *self)
{
  if (self->header_source == 0)
    self->header_source = g_idle_add_once (fit_header, self);
}

static gboolean
sudoku_play_page_grab_focus (GtkWidget *widget)
{
  SudokuPlayPage *self = SUDOKU_PLAY_PAGE (widget);

  return (sudoku_play_page_is_reviewing (self) && gtk_widget_grab_focus (self->review_panel))
         || gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
sudoku_play_page_dispose (GObject *object)
{
  SudokuPlayPage *self = SUDOKU_PLAY_PAGE (object);

  if (self->hint_panel != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->hint_panel), self);
  if (self->review_panel != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->review_panel), self);
  g_clear_handle_id (&self->header_source, g_source_remove);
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
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, header);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, title_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, all_rules);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, clock_box);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, short_hint_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPlayPage, pens);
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
  self->ink = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_attach_menu (self->menu_button, "game", GTK_WIDGET (self->board));
  sudoku_attach_menu (self->tools_button, "tools", GTK_WIDGET (self->board));
  g_signal_connect_swapped (self->layout, "notify::compact",
                            G_CALLBACK (sudoku_play_page_arrange_panel), self);
  g_signal_connect_swapped (self->layout, "notify::narrow", G_CALLBACK (queue_fit_header), self);
  g_signal_connect_swapped (gtk_menu_button_get_popover (self->title_button), "closed",
                            G_CALLBACK (sudoku_play_page_focus_board), self);
  sudoku_digit_pad_set_companion (self->pad, self->hint_button);
  fit_header (self);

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
  /* The last to be added sees a key first, and C is a digit before it is a shortcut. */
  sudoku_play_page_connect_entry (self);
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

  if (sudoku_play_page_is_reviewing (self))
    sudoku_play_page_close_panel (self);
  if (self->hint_panel != NULL)
    sudoku_hint_panel_set_game (self->hint_panel, game);
  sudoku_board_view_select_cell (self->board, SUDOKU_NO_CURSOR);

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  self->seen = *sudoku_game_get_board (game);
  memset (self->just_ruled_out, 0, sizeof self->just_ruled_out);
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
