/* Which puzzle comes next: the actions that deal one, and the memory of what was played. */
#include "sudoku-window-private.h"

#include <string.h>

#include "sudoku-actions.h"
#include "sudoku-learn-page.h"
#include "sudoku-names.h"
#include "sudoku-settings.h"
#include "sudoku-tasks.h"
#include "sudoku-toasts.h"

static void
deal (SudokuWindow *self, SudokuRecipe recipe, SudokuLevel level)
{
  SudokuRequest request = sudoku_recipe_to_request (recipe, level);
  g_autofree char *refusal = sudoku_refusal_text (&request);

  request.seed = sudoku_fresh_seed ();
  if (refusal != NULL)
    sudoku_show_toast (self->toasts, refusal);
  else
    sudoku_window_deal_request (self, &request);
}

static void
deal_near (SudokuWindow *self, SudokuRecipe recipe, SudokuLevel level)
{
  deal (self, recipe, sudoku_recipe_nearest_level (recipe, level));
}

/* A save doesn't say how its puzzle was ordered, but the latest recipe does if it fits. */
gboolean
sudoku_window_find_recipe (SudokuWindow *self, SudokuGame *game, SudokuRecipe *recipe)
{
  SudokuRecipe latest = sudoku_recent_get_choice (self->settings);

  *recipe = (SudokuRecipe){ 0 };
  if (!sudoku_mix_like (sudoku_game_get_puzzle (game), &recipe->mix)
      || sudoku_mix_check (recipe->mix) != SUDOKU_REFUSAL_NONE)
    return FALSE;
  if (sudoku_game_get_day (game) == SUDOKU_NO_DAY && sudoku_mix_equal (latest.mix, recipe->mix))
    *recipe = latest;
  return TRUE;
}

static gboolean
is_exercise (SudokuGame *game)
{
  return sudoku_techniques_any (sudoku_game_get_practice (game));
}

void
sudoku_window_remember_choice (SudokuWindow *self)
{
  SudokuLevel level = sudoku_game_get_level (self->game);

  if (!self->has_recipe || level >= SUDOKU_N_LEVELS || is_exercise (self->game))
    return;
  sudoku_recent_add (self->settings, self->recipe);
  sudoku_settings_set_choice (self->settings,
                              sudoku_mix_is_preset (self->recipe.mix)
                                  ? sudoku_mix_first (self->recipe.mix)
                                  : sudoku_settings_get_variant (self->settings),
                              level);
}

static void
deal_choice (SudokuWindow *self)
{
  deal_near (self, sudoku_recent_get_choice (self->settings),
             sudoku_settings_get_level (self->settings));
}

void
sudoku_window_deal_next (SudokuWindow *self)
{
  if (self->page != SUDOKU_PAGE_PLAY || self->game == NULL || !self->has_recipe)
    deal_choice (self);
  else if (is_exercise (self->game))
    sudoku_learn_page_practise (sudoku_window_show_page (self, SUDOKU_PAGE_LEARN),
                                sudoku_game_get_practice (self->game),
                                sudoku_mix_first (self->recipe.mix));
  else
    deal_near (self, self->recipe, sudoku_game_get_level (self->game));
}

static void
on_play_variant (GSimpleAction *action, GVariant *id, gpointer data)
{
  SudokuWindow *self = data;

  g_settings_set_value (self->settings, "variant", id);
  deal_near (self, (SudokuRecipe){ sudoku_mix_of (sudoku_settings_get_variant (self->settings)) },
             sudoku_settings_get_level (self->settings));
}

static void
on_play_level (GSimpleAction *action, GVariant *id, gpointer data)
{
  SudokuWindow *self = data;

  g_settings_set_value (self->settings, "level", id);
  deal (self, sudoku_recent_get_choice (self->settings),
        sudoku_settings_get_level (self->settings));
}

static void
on_play_recipe (GSimpleAction *action, GVariant *value, gpointer data)
{
  SudokuWindow *self = data;
  SudokuRecipe recipe;

  if (sudoku_recipe_from_value (value, &recipe))
    deal_near (self, recipe, sudoku_settings_get_level (self->settings));
}

static void
on_play_daily (GSimpleAction *action, GVariant *ids, gpointer data)
{
  const char *variant_id;
  const char *level_id;
  SudokuVariant variant;
  SudokuLevel level;

  g_variant_get (ids, "(&s&s)", &variant_id, &level_id);
  if (sudoku_variant_from_id (variant_id, &variant) && variant < SUDOKU_N_VARIANTS
      && sudoku_level_from_id (level_id, &level) && level < SUDOKU_N_LEVELS)
    sudoku_window_play_daily (data, sudoku_day_today (), variant, level);
}

static void
on_play_saved (GSimpleAction *action, GVariant *id, gpointer data)
{
  const char *name = g_variant_get_string (id, NULL);

  /* Any program in the session can activate an action, and a save's name is part of a path. */
  if (strchr (name, G_DIR_SEPARATOR) == NULL)
    sudoku_window_play_saved (data, name);
}

static void
show_choice (SudokuWindow *self)
{
  SudokuMix mix = sudoku_recent_get_choice (self->settings).mix;
  const char *variant
      = sudoku_mix_is_preset (mix) ? sudoku_variant_id (sudoku_mix_first (mix)) : "";
  const char *level = sudoku_level_id (sudoku_settings_get_level (self->settings));

  sudoku_set_action_state (G_ACTION_MAP (self), "play-variant", g_variant_new_string (variant));
  sudoku_set_action_state (G_ACTION_MAP (self), "play-level", g_variant_new_string (level));
}

void
sudoku_window_add_dealing (SudokuWindow *self)
{
  static const GActionEntry choices[] = {
    { "play-variant", on_play_variant, "s", "''" },
    { "play-level", on_play_level, "s", "''" },
    { "play-recipe", on_play_recipe, SUDOKU_RECIPE_TYPE },
    { "play-daily", on_play_daily, "(ss)" },
    { "play-saved", on_play_saved, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), choices, G_N_ELEMENTS (choices), self);
  sudoku_add_setting_action (G_ACTION_MAP (self), self->settings, "level");
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (show_choice), self,
                           G_CONNECT_SWAPPED);
  show_choice (self);
}
