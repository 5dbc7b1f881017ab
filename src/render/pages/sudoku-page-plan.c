#include "sudoku-page-plan.h"

#include "sudoku-page-captions.h"
#include "sudoku-page-chapter.h"
#include "sudoku-page-frame.h"
#include "sudoku-page-grids.h"
#include "sudoku-page-steps.h"

#include <glib/gi18n.h>

static const char *
answers_title (const SudokuPress *press)
{
  return sudoku_booklet_get_count (press->booklet) == 1 ? _ ("Answer") : _ ("Answers");
}

static char *
section_title (const SudokuLeaf *leaf, const SudokuPress *press)
{
  g_autofree char *heading = NULL;

  if (leaf->kind == SUDOKU_LEAF_ANSWERS)
    return g_strdup (answers_title (press));
  if (leaf->kind != SUDOKU_LEAF_WALKTHROUGH)
    return NULL;

  heading = sudoku_entry_heading (press, leaf->first);
  /* Translators: %s is the heading of a puzzle, such as "7. Killer" */
  return g_strdup_printf (_ ("Walkthrough: %s"), heading);
}

cairo_rectangle_t
sudoku_leaf_draw_header (const SudokuLeaf *leaf, const SudokuPress *press, cairo_t *cr)
{
  g_autofree char *section = section_title (leaf, press);

  /* These have a heading of their own. */
  if (leaf->kind == SUDOKU_LEAF_CONTENTS || leaf->kind == SUDOKU_LEAF_OPENING)
    return sudoku_get_printed_area (press);
  return sudoku_draw_header (press, cr, leaf->chapter != NULL ? leaf->chapter->name : NULL, section,
                             leaf->kind == SUDOKU_LEAF_PUZZLES);
}

/* Adds the pages of @leaf up to the part @last. */
static void
add_parts (SudokuPagePlan *plan, SudokuLeaf leaf, int last)
{
  for (leaf.part = 0; leaf.part <= last; leaf.part++)
    {
      if (leaf.items != NULL)
        g_array_ref (leaf.items);
      g_array_append_val (plan->leaves, leaf);
    }
}

/* Lists the page that comes next. */
static void
add_to_contents (SudokuPagePlan *plan, const char *name)
{
  SudokuContentsLine line = { name, (int)plan->leaves->len };

  if (plan->chapters->len > 0)
    g_array_append_val (plan->contents, line);
}

static void
add_puzzles (SudokuPagePlan *plan, const SudokuPress *press, const SudokuChapter *chapter)
{
  int per_page = press->options.per_page;
  int first = chapter != NULL ? chapter->first : 0;
  int end = first + (chapter != NULL ? chapter->count : sudoku_booklet_get_count (press->booklet));

  for (; first < end; first += per_page)
    add_parts (
        plan,
        (SudokuLeaf){ SUDOKU_LEAF_PUZZLES, first, MIN (per_page, end - first), per_page, chapter },
        0);
}

static void
add_chapters (SudokuPagePlan *plan, const SudokuPress *press, int n_other_sections)
{
  g_autoptr (GHashTable) explained = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  cairo_rectangle_t body = sudoku_get_printed_area (press);
  int n_lines = (int)plan->chapters->len + n_other_sections;

  add_parts (plan, (SudokuLeaf){ SUDOKU_LEAF_CONTENTS },
             (n_lines - 1) / sudoku_contents_lines_a_page (press, &body));
  for (guint i = 0; i < plan->chapters->len; i++)
    {
      const SudokuChapter *chapter = &g_array_index (plan->chapters, SudokuChapter, i);
      g_autoptr (GArray) rules = sudoku_plan_explanations (press, chapter, &body, explained);

      add_to_contents (plan, chapter->name);
      add_parts (plan, (SudokuLeaf){ SUDOKU_LEAF_OPENING, .chapter = chapter, .items = rules },
                 rules->len > 0 ? g_array_index (rules, SudokuRuleNote, rules->len - 1).page : 0);
      add_puzzles (plan, press, chapter);
    }
}

static void
add_answers (SudokuPagePlan *plan, SudokuPress *press)
{
  int count = sudoku_booklet_get_count (press->booklet);
  SudokuLeaf leaf = { SUDOKU_LEAF_ANSWERS };
  cairo_rectangle_t body = sudoku_leaf_draw_header (&leaf, press, NULL);

  add_to_contents (plan, answers_title (press));
  for (; leaf.first < count; leaf.first += leaf.count)
    {
      leaf.per_page = sudoku_answers_a_page (press, &body, leaf.first);
      leaf.count = MIN (leaf.per_page, count - leaf.first);
      add_parts (plan, leaf, 0);
      for (int i = 0; i < leaf.count; i++)
        press->answer_pages[leaf.first + i] = (int)plan->leaves->len;
    }
}

static gboolean
has_walkthrough (const SudokuPress *press, int position)
{
  const SudokuBookletEntry *entry = sudoku_press_get_entry (press, position);

  return entry != NULL && entry->steps != NULL && entry->steps->len > 0;
}

static void
add_walkthrough (SudokuPagePlan *plan, const SudokuPress *press, int position)
{
  SudokuLeaf leaf = { SUDOKU_LEAF_WALKTHROUGH, position, 1 };
  cairo_rectangle_t body = sudoku_leaf_draw_header (&leaf, press, NULL);
  g_autoptr (GArray) panels
      = sudoku_plan_panels (press, sudoku_press_get_entry (press, position), &body);

  leaf.items = panels;
  add_parts (plan, leaf, g_array_index (panels, SudokuPanel, panels->len - 1).page);
}

static void
clear_leaf (gpointer data)
{
  g_clear_pointer (&((SudokuLeaf *)data)->items, g_array_unref);
}

void
sudoku_page_plan_init (SudokuPagePlan *plan, SudokuPress *press)
{
  const SudokuPageOptions *options = &press->options;
  int count = sudoku_booklet_get_count (press->booklet);
  gboolean has_answers = options->answers != SUDOKU_ANSWERS_NONE;
  gboolean has_walkthroughs = FALSE;

  plan->chapters = sudoku_divide_into_chapters (press->booklet, options, press->order);
  plan->contents = g_array_new (FALSE, FALSE, sizeof (SudokuContentsLine));
  plan->leaves = g_array_new (FALSE, FALSE, sizeof (SudokuLeaf));
  g_array_set_clear_func (plan->leaves, clear_leaf);
  for (int i = 0; i < count; i++)
    has_walkthroughs = has_walkthroughs || has_walkthrough (press, i);

  if (options->cover)
    add_parts (plan, (SudokuLeaf){ SUDOKU_LEAF_COVER, 0, 1 }, 0);
  if (options->answers == SUDOKU_ANSWERS_ONLY)
    g_array_set_size (plan->chapters, 0);
  else if (plan->chapters->len > 0)
    add_chapters (plan, press, has_answers + has_walkthroughs);
  else
    add_puzzles (plan, press, NULL);
  if (has_answers)
    add_answers (plan, press);
  if (has_walkthroughs)
    add_to_contents (plan, _ ("Walkthroughs"));
  for (int i = 0; i < count; i++)
    if (has_walkthrough (press, i))
      add_walkthrough (plan, press, i);
}

void
sudoku_page_plan_clear (SudokuPagePlan *plan)
{
  g_array_unref (plan->leaves);
  g_array_unref (plan->contents);
  g_array_unref (plan->chapters);
}
