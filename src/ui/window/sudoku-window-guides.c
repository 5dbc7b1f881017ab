/* The ways into a guide, and on from it. */
#include "sudoku-window-private.h"

#include "sudoku-guide-page.h"
#include "sudoku-guide-topics.h"
#include "sudoku-tasks.h"

static void
take_guides (SudokuWindow *self, SudokuRules guides, SudokuRules company)
{
  if (self->page != SUDOKU_PAGE_GUIDE)
    self->before_guide = self->page;
  sudoku_guide_page_start (sudoku_window_show_page (self, SUDOKU_PAGE_GUIDE), guides, company,
                           self->before_guide == SUDOKU_PAGE_PLAY);
}

static void
on_guide (GSimpleAction *action, GVariant *id, gpointer data)
{
  SudokuRule rule;

  if (sudoku_guide_from_id (g_variant_get_string (id, NULL), &rule))
    take_guides (data, SUDOKU_RULE_BIT (rule), SUDOKU_ALL_RULES);
}

static void
play_mini (SudokuWindow *self)
{
  SudokuRequest request = sudoku_recipe_to_request (
      (SudokuRecipe){ sudoku_mix_of (SUDOKU_VARIANT_MINI) }, SUDOKU_LEVEL_BEGINNER);

  request.seed = sudoku_fresh_seed ();
  sudoku_window_deal_request (self, &request);
}

GtkWidget *
sudoku_window_create_guide (SudokuWindow *self)
{
  GtkWidget *page = sudoku_guide_page_new (self->settings);

  g_signal_connect_swapped (page, "play-mini", G_CALLBACK (play_mini), self);
  return page;
}

SudokuGuideOffer *
sudoku_window_add_offer (SudokuWindow *self, GtkWidget *page)
{
  SudokuGuideOffer *offer = sudoku_guide_offer_new (self->settings, self->store);

  g_signal_connect_swapped (offer, "accepted", G_CALLBACK (take_guides), self);
  gtk_box_insert_child_after (GTK_BOX (page), GTK_WIDGET (offer),
                              gtk_widget_get_first_child (page));
  return offer;
}

void
sudoku_window_add_guides (SudokuWindow *self)
{
  static const GActionEntry entry = { "guide", on_guide, "s" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
}
