/* The way into drills: the action win.drill, which takes "x-wing", "x-wing/killer" or "mixed". */
#include "sudoku-window-private.h"

#include "sudoku-drill-page.h"
#include "sudoku-lessons.h"
#include "sudoku-tasks.h"

static SudokuDrillPage *
show_drills (SudokuWindow *self)
{
  if (self->page != SUDOKU_PAGE_DRILL)
    self->drills_from_learn = self->page == SUDOKU_PAGE_LEARN;
  return sudoku_window_show_page (self, SUDOKU_PAGE_DRILL);
}

/* A technique for clues is a different skill with each rule, so it keeps to those of the game. */
static SudokuMix
choose_mix (SudokuWindow *self, SudokuTechnique technique)
{
  if (self->page == SUDOKU_PAGE_PLAY && self->game != NULL && self->has_recipe
      && sudoku_lesson_is_for_clues (technique)
      && sudoku_drill_exists (technique, self->recipe.mix))
    return self->recipe.mix;
  return sudoku_mix_of (sudoku_lesson_variant (technique));
}

static void
on_drill (GSimpleAction *action, GVariant *value, gpointer data)
{
  SudokuWindow *self = data;
  g_auto (GStrv) ids = g_strsplit (g_variant_get_string (value, NULL), "/", 2);
  SudokuTechnique technique;
  SudokuMix mix;

  if (g_strcmp0 (ids[0], "mixed") == 0)
    sudoku_drill_page_start_mixed (show_drills (self), sudoku_fresh_seed ());
  if (!sudoku_technique_from_id (ids[0], &technique))
    return;
  mix = choose_mix (self, technique);
  if ((ids[1] == NULL || sudoku_mix_from_id (ids[1], 0, &mix))
      && sudoku_drill_exists (technique, mix))
    sudoku_drill_page_start (show_drills (self), technique, mix, sudoku_fresh_seed ());
}

void
sudoku_window_add_drills (SudokuWindow *self)
{
  static const GActionEntry entry = { "drill", on_drill, "s" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
}
