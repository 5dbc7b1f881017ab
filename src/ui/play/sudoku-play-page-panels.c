/* What comes and goes beside the board: the arithmetic, a hint, the result and the review. */
#include "sudoku-play-page-private.h"

#include "review/sudoku-review-panel.h"
#include "sudoku-killer-panel.h"
#include "sudoku-result-panel.h"
#include "sudoku-style.h"

static gboolean
is_on_show (gpointer panel)
{
  return panel != NULL && gtk_widget_get_visible (panel);
}

gboolean
sudoku_play_page_is_reviewing (SudokuPlayPage *self)
{
  return is_on_show (self->review_panel);
}

/* A hint takes the room of the arithmetic and the rules, which go on below its text. */
static void
house_info (SudokuPlayPage *self, gboolean in_hint)
{
  GtkWidget *info = GTK_WIDGET (self->info);
  GtkViewport *viewport
      = GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (self->info_area)));

  if (in_hint == (gtk_viewport_get_child (viewport) == NULL))
    return;
  /* GTK complains if a widget takes the focus along to another parent. */
  if (gtk_widget_get_state_flags (info) & GTK_STATE_FLAG_FOCUS_WITHIN)
    sudoku_play_page_focus_board (self);
  g_object_ref (info);
  gtk_viewport_set_child (viewport, NULL);
  sudoku_hint_panel_set_footer (self->hint_panel, in_hint ? info : NULL);
  gtk_viewport_set_child (viewport, in_hint ? NULL : info);
  g_object_unref (info);
}

/* Below the board, a hint leaves room for a slim pad only. So the board keeps its size. */
void
sudoku_play_page_arrange_panel (SudokuPlayPage *self)
{
  gboolean compact = sudoku_board_layout_get_compact (self->layout);
  gboolean won = self->game != NULL && sudoku_game_is_won (self->game);
  gboolean hinting = is_on_show (self->hint_panel);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->toolbar),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  sudoku_set_css_class (self->toolbar, "short-toolbar", compact);
  gtk_box_set_spacing (self->panel, compact ? 4 : 12);
  sudoku_digit_pad_set_compact (self->pad, compact);
  sudoku_digit_pad_set_slim (self->pad, compact && hinting);
  gtk_widget_set_visible (self->short_hint_button, compact);
  gtk_widget_set_visible (self->toolbar, !(compact && hinting));
  gtk_widget_set_visible (self->controls, !won);
  gtk_widget_set_visible (self->info_area, !won && !hinting);
  gtk_widget_set_visible (self->pens, self->mode == SUDOKU_ENTRY_COLOUR);
  house_info (self, hinting);
  if (self->result_panel != NULL)
    {
      gtk_widget_set_visible (self->result_panel, won && !sudoku_play_page_is_reviewing (self));
      sudoku_result_panel_set_compact (SUDOKU_RESULT_PANEL (self->result_panel), compact);
    }
  if (self->review_panel != NULL)
    sudoku_review_panel_set_compact (SUDOKU_REVIEW_PANEL (self->review_panel), compact);
}

static void
on_cells_picked (SudokuPlayPage *self, const SudokuCells *cells)
{
  sudoku_board_view_set_selection (self->board, *cells);
  sudoku_play_page_focus_board (self);
}

static void
on_cross_off (SudokuPlayPage *self, int cage, int digits)
{
  sudoku_play_page_focus_board (self);
  if (cage < sudoku_game_get_puzzle (self->game)->n_cages)
    sudoku_game_toggle_combination (self->game, cage, (SudokuDigits)digits);
}

void
sudoku_play_page_show_killer_panel (SudokuPlayPage *self)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  SudokuCells selection = sudoku_board_view_get_selection (self->board);
  gboolean wanted = sudoku_killer_panel_suits (puzzle) && sudoku_cells_any (selection)
                    && sudoku_play_page_is_playing (self)
                    && g_settings_get_boolean (self->settings, "show-killer-helper");

  if (wanted && self->killer_panel == NULL)
    {
      self->killer_panel = sudoku_killer_panel_new ();
      g_object_connect (self->killer_panel, "swapped-signal::select-cells", on_cells_picked, self,
                        "swapped-signal::cross-off", on_cross_off, self, NULL);
      gtk_box_insert_child_after (self->info, self->killer_panel, GTK_WIDGET (self->status));
    }
  if (self->killer_panel == NULL)
    return;

  gtk_widget_set_visible (self->killer_panel, wanted);
  if (wanted)
    {
      SudokuKillerPanel *panel = SUDOKU_KILLER_PANEL (self->killer_panel);

      sudoku_killer_panel_set_notation (panel, sudoku_play_page_get_notation (self));
      sudoku_killer_panel_update (panel, puzzle, sudoku_game_get_board (self->game), selection);
    }
}

static void
on_lesson_requested (SudokuPlayPage *self, int technique)
{
  g_signal_emit_by_name (self, "lesson-requested", technique);
}

static void
on_panel_visibility (SudokuPlayPage *self)
{
  sudoku_play_page_arrange_panel (self);
  sudoku_play_page_update_actions (self);
}

static void
add_panel (SudokuPlayPage *self, GtkWidget *panel)
{
  g_object_connect (panel, "swapped-signal::changed", sudoku_play_page_show_board, self,
                    "swapped-signal::closed", sudoku_play_page_focus_board, self,
                    "swapped-signal::notify::visible", on_panel_visibility, self, NULL);
  gtk_widget_set_vexpand (panel, TRUE);
  gtk_box_append (self->panel, panel);
}

static SudokuHintPanel *
get_hint_panel (SudokuPlayPage *self)
{
  if (self->hint_panel == NULL)
    {
      self->hint_panel = SUDOKU_HINT_PANEL (sudoku_hint_panel_new ());
      sudoku_hint_panel_set_settings (self->hint_panel, self->settings);
      sudoku_hint_panel_set_game (self->hint_panel, self->game);
      g_signal_connect_swapped (self->hint_panel, "lesson-requested",
                                G_CALLBACK (on_lesson_requested), self);
      add_panel (self, GTK_WIDGET (self->hint_panel));
    }
  return self->hint_panel;
}

void
sudoku_play_page_advance_hint (SudokuPlayPage *self)
{
  sudoku_hint_panel_advance (get_hint_panel (self));
}

void
sudoku_play_page_list_steps (SudokuPlayPage *self)
{
  sudoku_hint_panel_list_steps (get_hint_panel (self));
}

void
sudoku_play_page_show_result (SudokuPlayPage *self)
{
  if (self->result_panel == NULL)
    {
      self->result_panel = sudoku_result_panel_new ();
      gtk_box_append (self->panel, self->result_panel);
    }
  sudoku_play_page_refresh (self);
  sudoku_result_panel_show (SUDOKU_RESULT_PANEL (self->result_panel), self->game, self->records);
}

void
sudoku_play_page_open_review (SudokuPlayPage *self)
{
  if (self->review_panel == NULL)
    {
      self->review_panel = sudoku_review_panel_new ();
      add_panel (self, self->review_panel);
    }
  sudoku_board_view_set_selection (self->board, SUDOKU_NO_CELLS);
  sudoku_review_panel_open (SUDOKU_REVIEW_PANEL (self->review_panel), self->game,
                            sudoku_play_page_get_notation (self));
}

gboolean
sudoku_play_page_close_panel (SudokuPlayPage *self)
{
  if (!sudoku_play_page_is_reviewing (self))
    return self->hint_panel != NULL && sudoku_hint_panel_dismiss (self->hint_panel);
  sudoku_review_panel_close (SUDOKU_REVIEW_PANEL (self->review_panel));
  return TRUE;
}
