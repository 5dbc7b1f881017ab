/* The ways in which a game comes to be played. */
#include "sudoku-window-private.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-met-rules.h"
#include "sudoku-play-page.h"
#include "sudoku-style.h"
#include "sudoku-tasks.h"

/* A shorter wait passes unnoticed, and a spinner would only flicker. */
#define SPINNER_DELAY_MS 400

/* @recipe is NULL unless the puzzle has just been made from it. */
static void
play (SudokuWindow *self, SudokuGame *game, const SudokuRecipe *recipe, gboolean offer_guide)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  SudokuRules new_rules;

  /* A puzzle that comes too late must not be the game that the next start resumes. */
  if (self->closing != NULL)
    return;

  new_rules = sudoku_meet_rules (self->settings, sudoku_store_get_records (self->store),
                                 sudoku_puzzle_rule_set (puzzle));
  sudoku_importer_cancel (self->importer);
  if (self->game != NULL)
    sudoku_game_set_held (self->game, SUDOKU_HOLD_AWAY, TRUE);
  if (g_set_object (&self->game, game))
    {
      if (recipe != NULL)
        self->recipe = *recipe;
      self->has_recipe = recipe != NULL || sudoku_window_find_recipe (self, game, &self->recipe);
      sudoku_store_play (self->store, game);
    }
  sudoku_play_page_set_game (sudoku_window_show_page (self, SUDOKU_PAGE_PLAY), game);
  sudoku_guide_offer_rules (self->rule_offer, offer_guide ? new_rules : 0, puzzle);
}

void
sudoku_window_play (SudokuWindow *self, SudokuGame *game)
{
  g_return_if_fail (SUDOKU_IS_WINDOW (self));
  g_return_if_fail (SUDOKU_IS_GAME (game));

  play (self, game, NULL, FALSE);
}

void
sudoku_window_play_graded (SudokuWindow *self, const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  g_autoptr (SudokuGame) game = sudoku_game_new (puzzle, grade->solutions.first, grade->level);

  play (self, game, NULL, TRUE);
}

void
sudoku_window_resume (SudokuWindow *self)
{
  g_autoptr (SudokuGame) game = NULL;

  g_return_if_fail (SUDOKU_IS_WINDOW (self));

  if (self->page != SUDOKU_PAGE_NONE)
    return;

  game = sudoku_store_load_current (self->store);
  if (game != NULL)
    sudoku_window_play (self, game);
  else
    sudoku_window_show_page (self, SUDOKU_PAGE_START);
}

static void
show_spinner (gpointer data)
{
  SudokuWindow *self = data;
  g_autoptr (GtkBuilder) builder
      = gtk_builder_new_from_resource (SUDOKU_RESOURCE ("sudoku-spinner.ui"));

  self->spinner_timeout = 0;
  self->spinner = GTK_WIDGET (gtk_builder_get_object (builder, "spinner"));
  self->progress = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "progress"));
  gtk_overlay_add_overlay (self->overlay, self->spinner);
  sudoku_announce (GTK_WIDGET (self), _ ("Making a puzzle…"));
}

static void
show_progress (double fraction, gpointer data)
{
  SudokuWindow *self = data;

  if (self->spinner != NULL)
    gtk_progress_bar_set_fraction (self->progress, fraction);
}

void
sudoku_window_cancel_generation (SudokuWindow *self)
{
  if (self->generation == NULL)
    return;

  g_cancellable_cancel (self->generation);
  g_clear_object (&self->generation);
  g_clear_handle_id (&self->spinner_timeout, g_source_remove);
  if (self->spinner != NULL)
    gtk_overlay_remove_overlay (self->overlay, g_steal_pointer (&self->spinner));
}

void
sudoku_window_stop_waiting (SudokuWindow *self)
{
  gboolean nothing_to_show = self->page == SUDOKU_PAGE_PLAY && self->game == NULL;

  sudoku_window_show_page (self, nothing_to_show ? SUDOKU_PAGE_START : self->page);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuWindow *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuGame) game = NULL;
  SudokuRecipe recipe;
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_generate_finish (result, &grade, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (puzzle == NULL)
    {
      sudoku_window_stop_waiting (self);
      sudoku_window_report_problem (self, error->message);
      return;
    }

  if (self->request_day == SUDOKU_NO_DAY)
    game = sudoku_game_new (puzzle, grade.solutions.first, grade.level);
  else
    game = sudoku_game_new_daily (puzzle, grade.solutions.first, grade.level, self->request_day);
  recipe = sudoku_recipe_of (&self->request);
  play (self, game, &recipe, !self->request_is_direct);
}

static GCancellable *
begin_waiting (SudokuWindow *self, SudokuDay day)
{
  if (self->page == SUDOKU_PAGE_NONE)
    sudoku_window_show_page (self, SUDOKU_PAGE_PLAY);
  sudoku_window_cancel_generation (self);
  sudoku_importer_cancel (self->importer);

  self->request_day = day;
  self->request_is_direct = FALSE;
  self->generation = g_cancellable_new ();
  self->spinner_timeout = g_timeout_add_once (SPINNER_DELAY_MS, show_spinner, self);
  return self->generation;
}

void
sudoku_window_deal_request (SudokuWindow *self, const SudokuRequest *request)
{
  self->request = *request;
  sudoku_generate_async (request, begin_waiting (self, SUDOKU_NO_DAY), show_progress, on_generated,
                         self);
}

void
sudoku_window_generate (SudokuWindow *self, const SudokuRequest *request)
{
  g_return_if_fail (SUDOKU_IS_WINDOW (self));
  g_return_if_fail (request != NULL);

  sudoku_window_deal_request (self, request);
  self->request_is_direct = TRUE;
}

void
sudoku_window_play_request (SudokuWindow *self, const SudokuRequest *request,
                            const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  SudokuRecipe recipe = sudoku_recipe_of (request);
  g_autoptr (SudokuGame) game = NULL;

  if (puzzle == NULL)
    {
      sudoku_window_deal_request (self, request);
      return;
    }
  game = sudoku_game_new (puzzle, grade->solutions.first, grade->level);
  play (self, game, &recipe, TRUE);
}

static void
on_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  SudokuWindow *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SudokuGame) game = sudoku_store_load_finish (SUDOKU_STORE (store), result, &error);

  if (error != NULL)
    return;
  if (game != NULL)
    sudoku_window_play (self, game);
  else if (self->request_day != SUDOKU_NO_DAY)
    sudoku_generate_async (&self->request, self->generation, show_progress, on_generated, self);
  else
    sudoku_window_cancel_generation (self);
}

void
sudoku_window_play_saved (SudokuWindow *self, const char *id)
{
  sudoku_store_load_game_async (self->store, id, begin_waiting (self, SUDOKU_NO_DAY), on_loaded,
                                self);
}

void
sudoku_window_play_daily (SudokuWindow *self, SudokuDay day, SudokuVariant variant,
                          SudokuLevel level)
{
  int year;
  int month;
  int day_of_month;

  sudoku_day_to_date (day, &year, &month, &day_of_month);
  self->request = sudoku_daily_request (year, month, day_of_month, variant, level);
  sudoku_store_load_daily_async (self->store, day, variant, level, begin_waiting (self, day),
                                 on_loaded, self);
}
