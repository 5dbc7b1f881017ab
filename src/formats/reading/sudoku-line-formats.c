#include "sudoku-line-formats.h"

#include "sudoku-link.h"
#include "sudoku-parsers.h"

/* Each piece means a fresh attempt, so these two bound the work. */
#define NARROWEST_WRAP 30
#define LONGEST_WRAPPED_LINK 65536
#define WORD_ENDS " \t\""
#define SHORTEST_WORD 8

typedef struct
{
  const char *(*find) (const char *line);
  gboolean (*read) (const char *start, SudokuPuzzle *puzzle,
                    GError **error); /* NULL for a packed link */
  gboolean is_link;
  SudokuSource source;
  /* Where another puzzle follows the one at @start. Without it, each later word may be one. */
  const char *(*find_next) (const char *start);
} Format;

/* For a format that takes up its whole line. */
static const char *
find_none (const char *start)
{
  return NULL;
}

/* In this order, as a link can contain what looks like a later format. */
static const Format table[] = {
  { sudoku_scf_find, sudoku_scf_read, .is_link = TRUE },
  { sudoku_link_find, .is_link = TRUE },
  { sudoku_exchange_find, sudoku_exchange_read, .is_link = TRUE },
  { sudoku_sudokuwiki_find, sudoku_sudokuwiki_read, .is_link = TRUE },
  { sudoku_sumocue_find, sudoku_sumocue_read },
  { sudoku_solo_find, sudoku_solo_read },
  { sudoku_arrows_find, sudoku_arrows_read },
  { sudoku_flat_list_find, sudoku_flat_list_read, .source = SUDOKU_SOURCE_BARE_DIGITS, find_none },
  { sudoku_line_find, sudoku_line_read, .source = SUDOKU_SOURCE_BARE_DIGITS,
    sudoku_line_find_next },
};

void
sudoku_line_formats_init (SudokuLineFormats *formats, SudokuSink *sink)
{
  *formats = (SudokuLineFormats){ sink, NULL, g_string_new (NULL),
                                  g_ptr_array_new_with_free_func (g_free) };
}

void
sudoku_line_formats_clear (SudokuLineFormats *formats)
{
  sudoku_entry_free (formats->cut);
  g_string_free (formats->joined, TRUE);
  g_ptr_array_unref (formats->held);
}

static gsize
word_length (const char *text)
{
  gsize length = 0;

  /* Some formats have commas inside them, but none before a link. */
  while (text[length += strcspn (text + length, WORD_ENDS ",;")] != '\0'
         && strchr (WORD_ENDS, text[length]) == NULL
         && !g_str_has_prefix (text + length + 1, "http"))
    length++;
  return length;
}

static const Format *
find_format (const char *line, const char **start)
{
  const Format *first = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      const char *found = first == NULL || table[i].is_link ? table[i].find (line) : NULL;

      /* Of several links, the first comes first. */
      if (found != NULL
          && (first == NULL || (first->is_link && found + word_length (found) < *start)))
        {
          first = &table[i];
          *start = found;
        }
    }
  return first;
}

gboolean
sudoku_line_formats_detect (const char *line)
{
  const char *start;

  return find_format (line, &start) != NULL;
}

static SudokuEntry *
read_entry (const Format *format, const char *start, guint64 number)
{
  SudokuEntry *entry = g_new0 (SudokuEntry, 1);

  entry->line = number;
  entry->puzzle = g_new0 (SudokuPuzzle, 1);
  if (format->read == NULL)
    sudoku_link_read (start, entry);
  else
    format->read (start, entry->puzzle, &entry->error);
  return entry;
}

/* A link that has claims was unpacked whole. */
static gboolean
may_be_cut (const SudokuEntry *entry)
{
  return entry->claims == NULL
         && g_error_matches (entry->error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_INVALID);
}

/* A puzzle in another kind of format is mostly the same one again, such as a link beside a line. */
static void
read_later_words (SudokuLineFormats *formats, const Format *first, const char *at, guint64 number)
{
  for (at += word_length (at); *(at += strspn (at, WORD_ENDS ",;")) != '\0'; at += word_length (at))
    {
      g_autofree char *word = g_strndup (at, word_length (at));
      const char *start;
      const Format *format = strlen (word) < SHORTEST_WORD ? NULL : find_format (word, &start);

      if (format != NULL && (format == first || (format->is_link && first->is_link)))
        sudoku_sink_add_entry (formats->sink, SUDOKU_SOURCE_ONE_LINE,
                               read_entry (format, start, number));
    }
}

void
sudoku_line_formats_read (SudokuLineFormats *formats, const char *line, guint64 number)
{
  const char *start = NULL;
  const Format *format = find_format (line, &start);
  SudokuEntry *entry;

  g_return_if_fail (format != NULL);

  entry = read_entry (format, start, number);
  if (format->is_link && may_be_cut (entry)
      && !sudoku_line_formats_detect (start + word_length (start)))
    {
      formats->cut = entry;
      g_string_assign (formats->joined, line);
      return;
    }

  sudoku_sink_add_entry (formats->sink, format->source | SUDOKU_SOURCE_ONE_LINE, entry);
  if (format->find_next == NULL)
    read_later_words (formats, format, start, number);
  while (format->find_next != NULL && (start = format->find_next (start)) != NULL)
    sudoku_sink_add_entry (formats->sink, format->source | SUDOKU_SOURCE_ONE_LINE,
                           read_entry (format, start, number));
}

gboolean
sudoku_line_formats_continue (SudokuLineFormats *formats, const char *line)
{
  const char *piece = line + strspn (line, "> \t");
  GString *joined = formats->joined;
  g_autoptr (SudokuEntry) entry = NULL;
  const Format *format;
  const char *start;

  if (formats->cut == NULL || *piece == '\0' || joined->len + strlen (piece) > LONGEST_WRAPPED_LINK
      || ((format = find_format (piece, &start)) != NULL && format->is_link))
    return FALSE;

  g_string_truncate (joined, strlen (g_strchomp (joined->str)));
  format = find_format (g_string_append (joined, piece)->str, &start);
  if (format == NULL || !format->is_link)
    return FALSE;
  entry = read_entry (format, start, formats->cut->line);
  if (may_be_cut (entry))
    {
      if (strcspn (piece, " \t") < NARROWEST_WRAP)
        return FALSE;
      g_ptr_array_add (formats->held, g_strdup (line));
      return TRUE;
    }

  g_clear_pointer (&formats->cut, sudoku_entry_free);
  g_ptr_array_set_size (formats->held, 0);
  sudoku_sink_add_entry (formats->sink, SUDOKU_SOURCE_ONE_LINE, g_steal_pointer (&entry));
  return TRUE;
}

GPtrArray *
sudoku_line_formats_flush (SudokuLineFormats *formats)
{
  GPtrArray *held = formats->held;

  if (formats->cut == NULL)
    return NULL;
  sudoku_sink_add_entry (formats->sink, SUDOKU_SOURCE_ONE_LINE, g_steal_pointer (&formats->cut));
  formats->held = g_ptr_array_new_with_free_func (g_free);
  return held;
}
