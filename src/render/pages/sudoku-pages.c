#include "sudoku-pages.h"

#include "sudoku-page-captions.h"
#include "sudoku-page-frame.h"
#include "sudoku-page-grids.h"
#include "sudoku-page-steps.h"

#include <glib/gi18n.h>

typedef enum
{
  PAGE_COVER,
  PAGE_PUZZLES,
  PAGE_ANSWERS,
  PAGE_WALKTHROUGH,
} PageKind;

typedef struct
{
  PageKind kind;
  int first;
  int count;
  int per_page;
  GArray *panels; /* of the whole walkthrough */
  int panel_page;
} Page;

struct _SudokuPages
{
  SudokuPress press;
  char *title;
  GArray *pages;
};

gboolean
sudoku_per_page_is_valid (int per_page)
{
  return per_page == 1 || per_page == 2 || per_page == 4 || per_page == 6;
}

static void
clear_page (gpointer data)
{
  g_clear_pointer (&((Page *)data)->panels, g_array_unref);
}

static void
add_grid_pages (SudokuPages *pages, PageKind kind, int per_page)
{
  int count = sudoku_booklet_get_count (pages->press.booklet);

  for (int first = 0; first < count; first += per_page)
    {
      Page page = { kind, first, MIN (per_page, count - first), per_page };

      g_array_append_val (pages->pages, page);
    }
}

/* Answers are only read, so they can be smaller than puzzles, but are no smaller than need be. */
static int
answers_per_page (const SudokuPages *pages)
{
  int wanted = MAX (sudoku_booklet_get_count (pages->press.booklet), pages->press.options.per_page);

  return wanted <= 2 ? 2 : wanted <= 4 ? 4 : wanted <= 6 ? 6 : SUDOKU_MAX_GRIDS_A_PAGE;
}

static char *
section_title (const SudokuPages *pages, const Page *page)
{
  g_autofree char *heading = NULL;

  if (page->kind == PAGE_ANSWERS)
    return g_strdup (sudoku_booklet_get_count (pages->press.booklet) == 1 ? _ ("Answer")
                                                                          : _ ("Answers"));
  if (page->kind != PAGE_WALKTHROUGH)
    return NULL;

  heading = sudoku_entry_heading (pages->press.booklet, page->first);
  /* Translators: %s is the heading of a puzzle, such as "7. Killer" */
  return g_strdup_printf (_ ("Walkthrough: %s"), heading);
}

static cairo_rectangle_t
draw_header (const SudokuPages *pages, const Page *page, cairo_t *cr)
{
  g_autofree char *section = section_title (pages, page);

  return sudoku_draw_header (&pages->press, cr, section, page->kind == PAGE_PUZZLES);
}

static void
add_walkthrough (SudokuPages *pages, int index)
{
  const SudokuBookletEntry *entry = sudoku_booklet_get_entry (pages->press.booklet, index);
  Page page = { PAGE_WALKTHROUGH, index, 1 };
  g_autoptr (GArray) panels = NULL;
  cairo_rectangle_t body;

  if (entry == NULL || entry->steps == NULL || entry->steps->len == 0)
    return;

  body = draw_header (pages, &page, NULL);
  panels = sudoku_plan_panels (&pages->press, entry, &body);
  for (; page.panel_page <= g_array_index (panels, SudokuPanel, panels->len - 1).page;
       page.panel_page++)
    {
      page.panels = g_array_ref (panels);
      g_array_append_val (pages->pages, page);
    }
}

static void
paginate (SudokuPages *pages)
{
  const SudokuPageOptions *options = &pages->press.options;
  const SudokuBooklet *booklet = pages->press.booklet;
  SudokuAnswers answers
      = sudoku_booklet_is_blank (booklet) ? SUDOKU_ANSWERS_NONE : options->answers;
  Page cover = { PAGE_COVER, 0, 1 };

  if (options->cover)
    g_array_append_val (pages->pages, cover);
  if (answers != SUDOKU_ANSWERS_ONLY)
    add_grid_pages (pages, PAGE_PUZZLES, options->per_page);
  if (answers != SUDOKU_ANSWERS_NONE)
    add_grid_pages (pages, PAGE_ANSWERS, answers_per_page (pages));
  for (int i = 0; i < sudoku_booklet_get_count (booklet); i++)
    add_walkthrough (pages, i);
}

SudokuPages *
sudoku_pages_new (SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  SudokuPages *pages;

  g_return_val_if_fail (booklet != NULL && sudoku_per_page_is_valid (options->per_page), NULL);

  pages = g_new0 (SudokuPages, 1);
  pages->press.booklet = sudoku_booklet_ref (booklet);
  pages->press.options = *options;
  pages->press.painter = sudoku_painter_new (NULL);
  pages->press.fonts = sudoku_glyphs_new (NULL);
  pages->title = g_strstrip (g_strdup (options->title != NULL ? options->title : ""));
  pages->press.options.title = *pages->title != '\0' ? pages->title : NULL;
  pages->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  g_array_set_clear_func (pages->pages, clear_page);
  paginate (pages);
  return pages;
}

void
sudoku_pages_free (SudokuPages *pages)
{
  if (pages == NULL)
    return;
  g_array_unref (pages->pages);
  g_free (pages->title);
  sudoku_glyphs_free (pages->press.fonts);
  sudoku_painter_free (pages->press.painter);
  sudoku_booklet_unref (pages->press.booklet);
  g_free (pages);
}

int
sudoku_pages_get_count (const SudokuPages *pages)
{
  return (int)pages->pages->len;
}

SudokuPageSize
sudoku_pages_get_size (const SudokuPages *pages)
{
  return pages->press.options.size;
}

void
sudoku_pages_get_entries (const SudokuPages *pages, int page, int *first, int *count)
{
  g_return_if_fail (page >= 0 && page < sudoku_pages_get_count (pages));

  *first = g_array_index (pages->pages, Page, page).first;
  *count = g_array_index (pages->pages, Page, page).count;
}

static void
draw_body (const SudokuPages *pages, const Page *page, cairo_t *cr)
{
  const SudokuPress *press = &pages->press;
  cairo_rectangle_t body = draw_header (pages, page, cr);

  if (page->kind == PAGE_WALKTHROUGH)
    sudoku_draw_panels (press, cr, sudoku_booklet_get_entry (press->booklet, page->first), &body,
                        page->panels, page->panel_page);
  else
    sudoku_draw_grids (press, cr, &body, page->per_page, page->first, page->count,
                       page->kind == PAGE_ANSWERS);
}

void
sudoku_pages_draw (SudokuPages *pages, int page, cairo_t *cr)
{
  g_return_if_fail (page >= 0 && page < sudoku_pages_get_count (pages));

  cairo_save (cr);
  if (g_array_index (pages->pages, Page, page).kind == PAGE_COVER)
    sudoku_draw_cover (&pages->press, cr);
  else
    draw_body (pages, &g_array_index (pages->pages, Page, page), cr);
  sudoku_draw_footer (&pages->press, cr, page, sudoku_pages_get_count (pages));
  cairo_restore (cr);
}
