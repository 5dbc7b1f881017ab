#include "sudoku-pages.h"

#include "sudoku-page-chapter.h"
#include "sudoku-page-cover.h"
#include "sudoku-page-frame.h"
#include "sudoku-page-grids.h"
#include "sudoku-page-plan.h"
#include "sudoku-page-room.h"
#include "sudoku-page-steps.h"

#include <glib/gi18n.h>

struct _SudokuPages
{
  SudokuPress press;
  SudokuPagePlan plan;
  SudokuPageSize sheet;
  gboolean awaits_all; /* entries were missing that the layout depends on */
};

gboolean
sudoku_per_page_is_valid (int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == 6;
}

static gboolean
check_symbols (const SudokuBooklet *booklet, const SudokuPageOptions *options, GError **error)
{
  for (int i = 0; i < sudoku_booklet_get_count (booklet) && !sudoku_booklet_is_blank (booklet); i++)
    {
      int size;
      SudokuRules rules = sudoku_booklet_get_rules (booklet, i, &size);
      g_autofree char *refusal = sudoku_symbols_refusal (options->symbols, size, rules);

      if (refusal == NULL)
        continue;
      if (sudoku_booklet_get_count (booklet) == 1 || sudoku_booklet_get_series (booklet) != NULL)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, refusal);
      else
        /* Translators: %2$s is a whole sentence */
        g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ ("Puzzle %1$d: %2$s"), i + 1,
                     refusal);
      return FALSE;
    }
  return TRUE;
}

static SudokuPageSize
leaf_size (const SudokuPageOptions *options)
{
  SudokuPageSize sheet = options->size;

  if (!options->fold)
    return sheet;
  return (SudokuPageSize){ MAX (sheet.width, sheet.height) / 2, MIN (sheet.width, sheet.height) };
}

gboolean
sudoku_pages_check (SudokuBooklet *booklet, const SudokuPageOptions *options, GError **error)
{
  SudokuPress press;
  gboolean has_room;

  if (!check_symbols (booklet, options, error))
    return FALSE;
  sudoku_press_init (&press, booklet, options, leaf_size (options));
  has_room = sudoku_check_room (&press, error);
  sudoku_press_clear (&press);
  return has_room;
}

SudokuPages *
sudoku_pages_new (SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  SudokuPages *pages;
  SudokuPageSize leaf = leaf_size (options);

  g_return_val_if_fail (booklet != NULL && sudoku_per_page_is_valid (options->per_page), NULL);

  pages = g_new0 (SudokuPages, 1);
  pages->sheet = (SudokuPageSize){ leaf.width * (options->fold ? 2 : 1), leaf.height };
  pages->awaits_all
      = (sudoku_order_needs_puzzles (booklet, options) || sudoku_booklet_has_steps (booklet))
        && sudoku_booklet_count_prepared (booklet) < sudoku_booklet_get_count (booklet);
  sudoku_press_init (&pages->press, booklet, options, leaf);
  sudoku_page_plan_init (&pages->plan, &pages->press);
  return pages;
}

void
sudoku_pages_free (SudokuPages *pages)
{
  if (pages == NULL)
    return;
  sudoku_page_plan_clear (&pages->plan);
  sudoku_press_clear (&pages->press);
  g_free (pages);
}

static int
leaves_a_page (const SudokuPages *pages)
{
  return pages->press.options.fold ? 2 : 1;
}

int
sudoku_pages_get_count (const SudokuPages *pages)
{
  int n_leaves = (int)pages->plan.leaves->len;

  /* A folded sheet has four leaves on its two sides. */
  return pages->press.options.fold ? (n_leaves + 3) / 4 * 2 : n_leaves;
}

SudokuPageSize
sudoku_pages_get_size (const SudokuPages *pages)
{
  return pages->sheet;
}

/* The leaf on the left (0) or right (1) @half of @page, which may be past the last. Folded sheets
 * lie inside each other, so leaf N shares a side with the Nth from the end. It is on the right
 * where N is even, as in any book. */
static guint
leaf_on (const SudokuPages *pages, int page, int half)
{
  if (!pages->press.options.fold || page % 2 != half)
    return (guint)page;
  return (guint)(2 * sudoku_pages_get_count (pages) - 1 - page);
}

gboolean
sudoku_pages_find_missing (const SudokuPages *pages, int page, int *first, int *count)
{
  g_return_val_if_fail (page >= 0 && page < sudoku_pages_get_count (pages), FALSE);

  /* While any is missing, the printed order is that of the booklet. */
  for (int half = 0; half < leaves_a_page (pages); half++)
    if (leaf_on (pages, page, half) < pages->plan.leaves->len)
      {
        const SudokuLeaf *leaf
            = &g_array_index (pages->plan.leaves, SudokuLeaf, leaf_on (pages, page, half));

        *first = leaf->first;
        *count = leaf->count;
        for (int i = 0; i < leaf->count; i++)
          if (sudoku_press_get_entry (&pages->press, leaf->first + i) == NULL)
            return TRUE;
      }
  *first = 0;
  *count = sudoku_booklet_get_count (pages->press.booklet);
  return pages->awaits_all;
}

const char *
sudoku_pages_get_bookmark (const SudokuPages *pages, guint index, int *page)
{
  const SudokuContentsLine *line;

  if (index >= pages->plan.contents->len)
    return NULL;
  line = &g_array_index (pages->plan.contents, SudokuContentsLine, index);
  *page = MIN (line->leaf, 2 * sudoku_pages_get_count (pages) - 1 - line->leaf);
  return line->name;
}

static void
draw_body (const SudokuPages *pages, const SudokuLeaf *leaf, cairo_t *cr)
{
  const SudokuPress *press = &pages->press;
  cairo_rectangle_t body = sudoku_leaf_draw_header (leaf, press, cr);

  if (leaf->kind == SUDOKU_LEAF_CONTENTS)
    sudoku_draw_contents (press, cr, &body, pages->plan.contents, leaf->part);
  else if (leaf->kind == SUDOKU_LEAF_OPENING)
    sudoku_draw_opening (press, cr, &body, leaf->chapter, leaf->items, leaf->part);
  else if (leaf->kind == SUDOKU_LEAF_WALKTHROUGH)
    sudoku_draw_panels (press, cr, sudoku_press_get_entry (press, leaf->first), &body, leaf->items,
                        leaf->part);
  else
    sudoku_draw_grids (press, cr, &body, leaf->per_page, leaf->first, leaf->count,
                       leaf->kind == SUDOKU_LEAF_ANSWERS);
}

static void
draw_leaf (const SudokuPages *pages, guint index, cairo_t *cr)
{
  const SudokuLeaf *leaf = &g_array_index (pages->plan.leaves, SudokuLeaf, index);

  if (index % 2 == 0)
    cairo_translate (cr, pages->press.options.gutter, 0);
  if (leaf->kind == SUDOKU_LEAF_COVER)
    {
      sudoku_draw_cover (&pages->press, cr);
      return;
    }
  draw_body (pages, leaf, cr);
  sudoku_draw_footer (&pages->press, cr, (int)index, (int)pages->plan.leaves->len);
}

void
sudoku_pages_draw (SudokuPages *pages, int page, cairo_t *cr)
{
  g_return_if_fail (page >= 0 && page < sudoku_pages_get_count (pages));

  for (int half = 0; half < leaves_a_page (pages); half++)
    if (leaf_on (pages, page, half) < pages->plan.leaves->len)
      {
        cairo_save (cr);
        cairo_translate (cr, half * pages->sheet.width / 2, 0);
        draw_leaf (pages, leaf_on (pages, page, half), cr);
        cairo_restore (cr);
      }
}
