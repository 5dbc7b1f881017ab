#include "sudoku-test-places.h"

#include "sudoku-guide-topics.h"
#include "sudoku-test-acts.h"

#include <string.h>

/* Each of these returns NULL after its last. */
typedef const char *(*Member) (int index);

static const char *
variant (int index)
{
  return index < SUDOKU_N_VARIANTS ? sudoku_variant_id (index) : NULL;
}

static const char *
rule (int index)
{
  return index < SUDOKU_N_RULES ? sudoku_rule_id (index) : NULL;
}

static const char *
guide (int index)
{
  return index <= SUDOKU_GUIDE_BASICS ? sudoku_guide_id (index) : NULL;
}

static const char *
drill (int index)
{
  return (const char *[]){ "mixed", "x-wing", "naked-pair", "hidden-single", NULL }[index];
}

static const char *
mix (int index)
{
  return (const char *[]){ "killer+x", "thermo+arrow+anti-knight", "kropki+sandwich", NULL }[index];
}

static const char *
pen (int index)
{
  return (const char *[]){ "cells", "notes", "strong", "weak", NULL }[index];
}

static const char *
preset (int index)
{
  return (const char *[]){ "Worksheets",     "For Children", "Large Print",
                           "Folded Booklet", "Book",         NULL }[index];
}

/* A step is "play VARIANT", "solve", "click LABEL" or an action. A * stands for each member, and
 * "play any" takes a variant at random. Each way starts with a game, which cancels any puzzle that
 * is still to come. */
static const struct
{
  const char *way;
  const char *shown;
  Member member;
} kinds[] = {
  { "play any; win.back", "SudokuStartPage" },
  { "play mini; win.mix", "SudokuMixForm" },
  { "play *; game.fill-candidates; game.hint; game.hint", "SudokuHintPanel", variant },
  { "play *", "SudokuPlayPage", mix },
  { "play any; game.fill-candidates; game.pen::*", "SudokuPlayPage", pen },
  { "play any; game.all-steps", "SudokuStepChooser" },
  { "play any; solve; game.review", "SudokuTimeline" },
  { "play any; solve; win.walkthrough", "SudokuWalkthroughPage" },
  { "play any; win.editor; click Current Puzzle; rule.*", "SudokuEditorTools", rule },
  { "play any; win.print; click *", "SudokuPrintForm", preset },
  { "play mini; win.guide::*", "SudokuGuidePage", guide },
  { "play mini; win.drill::*", "SudokuDrillPage", drill },
};

static void
place_clear (gpointer place)
{
  g_free (((SudokuTestPlace *)place)->way);
}

static void
insert (GArray *places, int position, guint kind, const char *member)
{
  GString *way = g_string_new (kinds[kind].way);
  SudokuTestPlace place = { .shown = kinds[kind].shown };

  g_string_replace (way, "*", member, 0);
  place.way = g_string_free (way, FALSE);
  g_array_insert_val (places, position, place);
}

GArray *
sudoku_test_places_list (GRand *rand, guint *n_kinds)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (SudokuTestPlace));

  g_array_set_clear_func (places, place_clear);
  *n_kinds = G_N_ELEMENTS (kinds);
  for (int kind = 0; kind < (int)*n_kinds; kind++)
    {
      Member member = kinds[kind].member;
      int count = 1;
      int chosen;

      while (member != NULL && member (count) != NULL)
        count++;
      chosen = g_rand_int_range (rand, 0, count);
      insert (places, kind, kind, member != NULL ? member (chosen) : "");
      for (int i = 0; member != NULL && i < count; i++)
        if (i != chosen)
          insert (places, g_rand_int_range (rand, kind + 1, (int)places->len + 1), kind,
                  member (i));
    }
  return places;
}

static void
play (SudokuTestWindow *f, const char *id, GRand *rand)
{
  SudokuRequest request
      = { .level = g_rand_int_range (rand, 0, SUDOKU_LEVEL_HARD), .seed = g_rand_int (rand) };

  if (g_str_equal (id, "any"))
    id = variant (g_rand_int_range (rand, 0, SUDOKU_N_VARIANTS));
  g_assert_true (sudoku_mix_from_id (id, 0, &request.mix));
  g_set_object (&f->game, sudoku_window_get_game (f->window));
  sudoku_window_generate (f->window, &request);
  sudoku_test_window_await_game (f);
}

/* From the first widget on show that can reach the action. */
static gboolean
activate (GtkWidget *widget, const char *name, GVariant *target)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (gtk_widget_activate_action_variant (widget, name, target))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (activate (child, name, target))
      return TRUE;
  return FALSE;
}

static void
take_step (SudokuTestWindow *f, const char *step, GRand *rand)
{
  GtkWidget *top = GTK_WIDGET (sudoku_test_find_top_window ());
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (g_str_has_prefix (step, "play "))
    play (f, step + strlen ("play "), rand);
  else if (g_str_has_prefix (step, "click "))
    sudoku_test_click (top, step + strlen ("click "));
  else if (g_str_equal (step, "solve"))
    sudoku_test_solve_from (f->game, 0);
  else
    {
      g_assert_true (g_action_parse_detailed_name (step, &name, &target, NULL));
      g_assert_true (activate (top, name, target));
    }
  sudoku_test_settle (GTK_WIDGET (sudoku_test_find_top_window ()));
}

static gboolean
is_on_show (const char *type_name)
{
  GType type = g_type_from_name (type_name);

  return type != 0
         && sudoku_test_find_type (GTK_WIDGET (sudoku_test_find_top_window ()), type) != NULL;
}

void
sudoku_test_place_visit (const SudokuTestPlace *place, SudokuTestWindow *f, GRand *rand)
{
  g_auto (GStrv) steps = g_strsplit (place->way, "; ", 0);

  for (char **step = steps; *step != NULL; step++)
    take_step (f, *step, rand);
  SUDOKU_TEST_WAIT_UNTIL (is_on_show (place->shown));
}
