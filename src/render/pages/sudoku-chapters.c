#include "sudoku-chapters.h"

#include "sudoku-names.h"

#include <glib/gi18n.h>

typedef struct
{
  int index;
  int chapter; /* chapters rise with this */
  int score;
} Rank;

gboolean
sudoku_order_needs_puzzles (const SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  return !sudoku_booklet_is_blank (booklet)
         && (options->chapters != SUDOKU_CHAPTERS_NONE || options->sort_by_score);
}

static char *
chapter_name (const SudokuBookletEntry *entry, SudokuChapters chapters)
{
  if (chapters == SUDOKU_CHAPTERS_BY_VARIANT)
    return sudoku_puzzle_kind_name (entry->puzzle);
  /* Translators: the chapter of a book for puzzles that have no level */
  return g_strdup (entry->is_graded ? sudoku_level_name (entry->level) : _ ("Other Puzzles"));
}

/* Levels rise, and variants come as they first appear. */
static int
rank_chapter (const SudokuBookletEntry *entry, SudokuChapters chapters, GPtrArray *names)
{
  g_autofree char *name = NULL;
  guint found;

  if (chapters == SUDOKU_CHAPTERS_NONE)
    return 0;
  if (chapters == SUDOKU_CHAPTERS_BY_LEVEL)
    return entry->is_graded ? (int)entry->level : G_MAXINT;

  name = chapter_name (entry, chapters);
  if (g_ptr_array_find_with_equal_func (names, name, g_str_equal, &found))
    return (int)found;
  g_ptr_array_add (names, g_steal_pointer (&name));
  return (int)names->len - 1;
}

static int
compare_ranks (gconstpointer first, gconstpointer second)
{
  const Rank *a = first;
  const Rank *b = second;

  if (a->chapter != b->chapter)
    return a->chapter < b->chapter ? -1 : 1;
  return (a->score > b->score) - (a->score < b->score);
}

static GArray *
rank_entries (const SudokuBooklet *booklet, const SudokuPageOptions *options)
{
  GArray *ranks = g_array_new (FALSE, FALSE, sizeof (Rank));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < sudoku_booklet_get_count (booklet); i++)
    {
      const SudokuBookletEntry *entry = sudoku_booklet_get_entry (booklet, i);
      Rank rank = { i, rank_chapter (entry, options->chapters, names), 0 };

      if (options->sort_by_score)
        rank.score = entry->is_graded ? entry->score : G_MAXINT;
      g_array_append_val (ranks, rank);
    }
  /* This sort is stable. */
  g_array_sort (ranks, compare_ranks);
  return ranks;
}

static const char *
describe_level (SudokuLevel level, SudokuSymbols symbols)
{
  if (level == SUDOKU_LEVEL_BEGINNER && symbols == SUDOKU_SYMBOLS_SHAPES)
    return _ ("Scan for the one place a shape fits");
  if (level == SUDOKU_LEVEL_BEGINNER && symbols == SUDOKU_SYMBOLS_LETTERS)
    return _ ("Scan for the one place a letter fits");
  return sudoku_level_summary (level, SUDOKU_VARIANT_CLASSIC);
}

static void
open_chapter (GArray *chapters, const SudokuBookletEntry *entry, const SudokuPageOptions *options,
              int position)
{
  SudokuChapter chapter = { chapter_name (entry, options->chapters), NULL, position, 0 };

  if (options->chapters == SUDOKU_CHAPTERS_BY_LEVEL && entry->is_graded)
    chapter.summary = describe_level (entry->level, options->symbols);
  g_array_append_val (chapters, chapter);
}

static void
clear_chapter (gpointer data)
{
  g_free (((SudokuChapter *)data)->name);
}

GArray *
sudoku_divide_into_chapters (const SudokuBooklet *booklet, const SudokuPageOptions *options,
                             int *order)
{
  GArray *chapters = g_array_new (FALSE, FALSE, sizeof (SudokuChapter));
  int count = sudoku_booklet_get_count (booklet);
  g_autoptr (GArray) ranks = NULL;

  g_array_set_clear_func (chapters, clear_chapter);
  for (int i = 0; i < count; i++)
    order[i] = i;
  if (!sudoku_order_needs_puzzles (booklet, options)
      || sudoku_booklet_count_prepared (booklet) < count)
    return chapters;

  ranks = rank_entries (booklet, options);
  for (int i = 0; i < count; i++)
    {
      const Rank *rank = &g_array_index (ranks, Rank, i);

      order[i] = rank->index;
      if (options->chapters == SUDOKU_CHAPTERS_NONE)
        continue;
      if (i == 0 || rank[-1].chapter != rank->chapter)
        open_chapter (chapters, sudoku_booklet_get_entry (booklet, rank->index), options, i);
      g_array_index (chapters, SudokuChapter, chapters->len - 1).count++;
    }
  return chapters;
}
