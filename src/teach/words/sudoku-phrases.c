#include "sudoku-phrases.h"

#include <glib/gi18n.h>

struct _SudokuPhrases
{
  const SudokuPuzzle *puzzle;
  SudokuNotation notation;
  GPtrArray *strings;
  GArray *lines; /* SudokuLine: those that are complete */
  GString *text;
  SudokuFocus focus;
};

SudokuPhrases *
sudoku_phrases_new (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  SudokuPhrases *self = g_new0 (SudokuPhrases, 1);

  self->puzzle = puzzle;
  self->notation = notation;
  self->strings = g_ptr_array_new_with_free_func (g_free);
  self->lines = g_array_new (FALSE, FALSE, sizeof (SudokuLine));
  self->text = g_string_new (NULL);
  return self;
}

void
sudoku_phrases_free (SudokuPhrases *self)
{
  g_ptr_array_unref (self->strings);
  for (guint i = 0; i < self->lines->len; i++)
    g_free (g_array_index (self->lines, SudokuLine, i).text);
  g_array_unref (self->lines);
  g_string_free (self->text, TRUE);
  g_free (self);
}

const char *
sudoku_phrase (SudokuPhrases *self, const char *format, ...)
{
  va_list arguments;
  char *phrase;

  va_start (arguments, format);
  phrase = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (self->strings, phrase);
  return phrase;
}

const char *
sudoku_phrase_list (SudokuPhrases *self, const char *const *items, int n_items, SudokuListKind kind)
{
  const char *start;

  if (n_items <= 1)
    return n_items == 1 ? items[0] : "";

  start = items[0];
  for (int i = 1; i < n_items - 1; i++)
    /* Translators: joins the items of a list, all but the last */
    start = sudoku_phrase (self, C_ ("list", "%1$s, %2$s"), start, items[i]);

  if (kind == SUDOKU_LIST_OR)
    /* Translators: adds the last item to a list of alternatives */
    return sudoku_phrase (self, C_ ("list", "%1$s or %2$s"), start, items[n_items - 1]);
  /* Translators: adds the last item to a list */
  return sudoku_phrase (self, C_ ("list", "%1$s and %2$s"), start, items[n_items - 1]);
}

const char *
sudoku_phrase_digit (SudokuPhrases *self, int digit)
{
  return sudoku_digit_name (digit, self->notation);
}

const char *
sudoku_phrase_digits (SudokuPhrases *self, SudokuDigits digits, SudokuListKind kind)
{
  const char *items[SUDOKU_MAX_SIZE];
  int n_items = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    items[n_items++] = sudoku_phrase_digit (self, digit);
  return sudoku_phrase_list (self, items, n_items, kind);
}

const char *
sudoku_phrase_run (SudokuPhrases *self, SudokuDigits digits)
{
  const char *lowest = sudoku_phrase_digit (self, sudoku_digits_lowest (digits));

  if (sudoku_is_one_bit (digits))
    return lowest;
  return sudoku_phrase (self, "%s–%s", lowest,
                        sudoku_phrase_digit (self, sudoku_digits_highest (digits)));
}

const char *
sudoku_phrase_terms (SudokuPhrases *self, const int *terms, int n_terms)
{
  const char *addition = "";

  for (int i = 0; i < n_terms; i++)
    addition = sudoku_phrase (self, "%s%s%d", addition, i > 0 ? "+" : "", terms[i]);
  return addition;
}

const char *
sudoku_phrase_addition (SudokuPhrases *self, SudokuDigits digits)
{
  int terms[SUDOKU_MAX_SIZE];
  int n_terms = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    terms[n_terms++] = digit;
  return sudoku_phrase_terms (self, terms, n_terms);
}

/* Among so many digits, a count is clearer as a word. */
const char *
sudoku_phrase_count (SudokuPhrases *self, int count)
{
  static const char *const words[] = {
    /* Translators: each "count" is a number of cells or digits */
    [2] = NC_ ("count", "two"), NC_ ("count", "three"), NC_ ("count", "four"),
    NC_ ("count", "five"),      NC_ ("count", "six"),   NC_ ("count", "seven"),
    NC_ ("count", "eight"),     NC_ ("count", "nine"),
  };

  if (count < 2 || count >= (int)G_N_ELEMENTS (words))
    return sudoku_phrase (self, "%d", count);
  return g_dpgettext2 (NULL, "count", words[count]);
}

const char *
sudoku_phrase_spot (SudokuPhrases *self, int cell)
{
  int size = self->puzzle->size;

  /* Translators: the short name of a cell, from the initials of "row" and "column" */
  return sudoku_phrase (self, C_ ("cell", "r%1$dc%2$d"), cell / size + 1, cell % size + 1);
}

const char *
sudoku_phrase_cell (SudokuPhrases *self, int cell)
{
  sudoku_cells_add (&self->focus.cells, cell);
  return sudoku_phrase_spot (self, cell);
}

const char *
sudoku_phrase_cells (SudokuPhrases *self, SudokuCells cells, SudokuListKind kind)
{
  const char *items[SUDOKU_MAX_CELLS];
  int n_items = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    items[n_items++] = sudoku_phrase_cell (self, cell);
  return sudoku_phrase_list (self, items, n_items, kind);
}

static gboolean
has_boxes (SudokuPhrases *self)
{
  return sudoku_puzzle_get_box_shape (self->puzzle, NULL, NULL);
}

static const char *
unit_corner (SudokuPhrases *self, SudokuUnit unit)
{
  return sudoku_phrase_spot (self,
                             sudoku_cells_first (sudoku_puzzle_unit_cells (self->puzzle, unit)));
}

/* Returns the unit's number. */
static int
mention_unit (SudokuPhrases *self, SudokuUnit unit)
{
  SudokuCells cells = sudoku_puzzle_unit_cells (self->puzzle, unit);

  self->focus.area = sudoku_cells_or (self->focus.area, cells);
  if (unit.kind == SUDOKU_UNIT_REGION)
    self->focus.regions |= 1U << unit.index;
  else if (unit.kind == SUDOKU_UNIT_WINDOW)
    self->focus.windows |= 1U << unit.index;
  else if (unit.kind == SUDOKU_UNIT_HIDDEN_WINDOW || unit.kind == SUDOKU_UNIT_DISJOINT_GROUP)
    self->focus.unmarked = sudoku_cells_or (self->focus.unmarked, cells);
  return unit.index + 1;
}

const char *
sudoku_phrase_unit (SudokuPhrases *self, SudokuUnit unit)
{
  int number = mention_unit (self, unit);

  switch (unit.kind)
    {
    case SUDOKU_UNIT_ROW:
      /* Translators: each "subject" stands as the subject of a sentence, with its article if your
       * language needs one. The program adds a capital where it comes first. */
      return sudoku_phrase (self, C_ ("subject", "row %d"), number);
    case SUDOKU_UNIT_COLUMN:
      return sudoku_phrase (self, C_ ("subject", "column %d"), number);
    case SUDOKU_UNIT_REGION:
      return sudoku_phrase (
          self, has_boxes (self) ? C_ ("subject", "box %d") : C_ ("subject", "region %d"), number);
    case SUDOKU_UNIT_DIAGONAL:
      return unit.index == 0 ? C_ ("subject", "the falling diagonal")
                             : C_ ("subject", "the rising diagonal");
    case SUDOKU_UNIT_WINDOW:
      return sudoku_phrase (self, C_ ("subject", "window %d"), number);
    case SUDOKU_UNIT_EXTRA_REGION:
      /* Translators: its first cell */
      return sudoku_phrase (self, C_ ("subject", "the extra region at %s"),
                            unit_corner (self, unit));
    case SUDOKU_UNIT_DISJOINT_GROUP:
      /* Translators: the cells at the same place in each box, known by the first of them */
      return sudoku_phrase (self, C_ ("subject", "the disjoint group of %s"),
                            unit_corner (self, unit));
    default:
      return sudoku_phrase (self, C_ ("subject", "hidden window %d"), number);
    }
}

const char *
sudoku_phrase_in_unit (SudokuPhrases *self, SudokuUnit unit)
{
  int number = mention_unit (self, unit);

  switch (unit.kind)
    {
    case SUDOKU_UNIT_ROW:
      /* Translators: each "place" says where something is, with its own preposition and article.
       * The program adds a capital where it comes first in a sentence. */
      return sudoku_phrase (self, C_ ("place", "in row %d"), number);
    case SUDOKU_UNIT_COLUMN:
      return sudoku_phrase (self, C_ ("place", "in column %d"), number);
    case SUDOKU_UNIT_REGION:
      return sudoku_phrase (
          self, has_boxes (self) ? C_ ("place", "in box %d") : C_ ("place", "in region %d"),
          number);
    case SUDOKU_UNIT_DIAGONAL:
      return unit.index == 0 ? C_ ("place", "on the falling diagonal")
                             : C_ ("place", "on the rising diagonal");
    case SUDOKU_UNIT_WINDOW:
      return sudoku_phrase (self, C_ ("place", "in window %d"), number);
    case SUDOKU_UNIT_EXTRA_REGION:
      return sudoku_phrase (self, C_ ("place", "in the extra region at %s"),
                            unit_corner (self, unit));
    case SUDOKU_UNIT_DISJOINT_GROUP:
      return sudoku_phrase (self, C_ ("place", "in the disjoint group of %s"),
                            unit_corner (self, unit));
    default:
      return sudoku_phrase (self, C_ ("place", "in hidden window %d"), number);
    }
}

/* "2, 5 and 7" or "1 to 4" for several rows, columns or regions of one kind, and otherwise NULL. */
static const char *
unit_numbers (SudokuPhrases *self, const GArray *units)
{
  const SudokuUnit *items = (gconstpointer)units->data;
  const char *numbers[SUDOKU_MAX_SIZE];
  guint indices = 0;
  int count = 0;

  for (guint i = 0; i < units->len; i++)
    {
      if (items[i].kind != items[0].kind || items[i].kind > SUDOKU_UNIT_REGION)
        return NULL;
      indices |= 1U << (mention_unit (self, items[i]) - 1);
    }
  SUDOKU_FOR_EACH_BIT (index, indices)
    numbers[count++] = sudoku_digit_name (index + 1, SUDOKU_NOTATION_NUMBERS);

  if (count > 2 && sudoku_digits_highest (indices) - sudoku_digits_lowest (indices) == count - 1)
    /* Translators: a run of numbers, as in "rows 1 to 4" */
    return sudoku_phrase (self, C_ ("range", "%1$s to %2$s"), numbers[0], numbers[count - 1]);
  return count > 1 ? sudoku_phrase_list (self, numbers, count, SUDOKU_LIST_AND) : NULL;
}

static const char *
list_units (SudokuPhrases *self, const GArray *units,
            const char *(*form) (SudokuPhrases *self, SudokuUnit unit))
{
  const char *items[SUDOKU_MAX_UNITS];
  int count = MIN ((int)units->len, SUDOKU_MAX_UNITS);

  for (int i = 0; i < count; i++)
    items[i] = form (self, g_array_index (units, SudokuUnit, i));
  return sudoku_phrase_list (self, items, count, SUDOKU_LIST_AND);
}

const char *
sudoku_phrase_units (SudokuPhrases *self, const GArray *units)
{
  const char *numbers = unit_numbers (self, units);

  if (numbers == NULL)
    return list_units (self, units, sudoku_phrase_unit);

  switch (g_array_index (units, SudokuUnit, 0).kind)
    {
    case SUDOKU_UNIT_ROW:
      /* Translators: %s is a list of two or more numbers, as in "rows 2 and 5" */
      return sudoku_phrase (self, C_ ("subject", "rows %s"), numbers);
    case SUDOKU_UNIT_COLUMN:
      return sudoku_phrase (self, C_ ("subject", "columns %s"), numbers);
    default:
      return sudoku_phrase (
          self, has_boxes (self) ? C_ ("subject", "boxes %s") : C_ ("subject", "regions %s"),
          numbers);
    }
}

const char *
sudoku_phrase_in_units (SudokuPhrases *self, const GArray *units)
{
  const char *numbers = unit_numbers (self, units);

  if (numbers == NULL)
    return list_units (self, units, sudoku_phrase_in_unit);

  switch (g_array_index (units, SudokuUnit, 0).kind)
    {
    case SUDOKU_UNIT_ROW:
      /* Translators: %s is a list of two or more numbers, as in "in rows 2 and 5" */
      return sudoku_phrase (self, C_ ("place", "in rows %s"), numbers);
    case SUDOKU_UNIT_COLUMN:
      return sudoku_phrase (self, C_ ("place", "in columns %s"), numbers);
    default:
      return sudoku_phrase (
          self, has_boxes (self) ? C_ ("place", "in boxes %s") : C_ ("place", "in regions %s"),
          numbers);
    }
}

GArray *
sudoku_units_through (const SudokuPuzzle *puzzle, SudokuUnitKind kind, SudokuCells cells)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (SudokuUnit));

  for (SudokuUnit unit = { kind, 0 }; unit.index < sudoku_puzzle_count_units (puzzle, kind);
       unit.index++)
    if (sudoku_cells_overlap (cells, sudoku_puzzle_unit_cells (puzzle, unit)))
      g_array_append_val (units, unit);
  return units;
}

/* A cage is known by its sum and by its first cell, where the sum is drawn. */
static const char *
cage_corner (SudokuPhrases *self, int cage)
{
  SudokuCells cells = sudoku_puzzle_cage_cells (self->puzzle, cage);

  self->focus.area = sudoku_cells_or (self->focus.area, cells);
  return sudoku_phrase_spot (self, sudoku_cells_first (cells));
}

const char *
sudoku_phrase_cage (SudokuPhrases *self, int cage)
{
  int sum = self->puzzle->cage_sums[cage];

  if (sum == 0)
    /* Translators: %s is a cell */
    return sudoku_phrase (self, C_ ("subject", "the cage at %s"), cage_corner (self, cage));
  /* Translators: %1$d is the cage's sum, and %2$s its first cell */
  return sudoku_phrase (self, C_ ("subject", "the %1$d cage at %2$s"), sum,
                        cage_corner (self, cage));
}

const char *
sudoku_phrase_in_cage (SudokuPhrases *self, int cage)
{
  int sum = self->puzzle->cage_sums[cage];

  if (sum == 0)
    /* Translators: %s is a cell */
    return sudoku_phrase (self, C_ ("place", "in the cage at %s"), cage_corner (self, cage));
  /* Translators: %1$d is the cage's sum, and %2$s its first cell */
  return sudoku_phrase (self, C_ ("place", "in the %1$d cage at %2$s"), sum,
                        cage_corner (self, cage));
}

/* The name of a cell keeps its small letters. */
static gboolean
starts_with_word (const char *sentence)
{
  return *sentence != '\0' && !g_ascii_isdigit (*g_utf8_next_char (sentence));
}

void
sudoku_phrases_say (SudokuPhrases *self, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->text->len > 0)
    g_string_append_c (self->text, ' ');
  if (starts_with_word (sentence) && g_utf8_validate (sentence, -1, NULL))
    {
      g_string_append_unichar (self->text, g_unichar_totitle (g_utf8_get_char (sentence)));
      g_string_append (self->text, g_utf8_next_char (sentence));
    }
  else
    g_string_append (self->text, sentence);
}

void
sudoku_phrases_say_once (SudokuPhrases *self, const char *sentence)
{
  /* The first letter may have become a capital. */
  const char *rest = g_utf8_next_char (sentence);

  for (guint i = 0; i < self->lines->len; i++)
    if (strstr (g_array_index (self->lines, SudokuLine, i).text, rest) != NULL)
      return;
  if (strstr (self->text->str, rest) == NULL)
    sudoku_phrases_say (self, "%s", sentence);
}

static void
end_line (SudokuPhrases *self)
{
  SudokuLine line = { g_strdup (self->text->str), self->focus };

  g_array_append_val (self->lines, line);
  g_string_truncate (self->text, 0);
  /* What has been concluded stays so. */
  self->focus = (SudokuFocus){ .settled = line.focus.settled,
                               .n_links = line.focus.n_links,
                               .concluded = line.focus.concluded };
  memcpy (self->focus.struck, line.focus.struck, sizeof line.focus.struck);
}

void
sudoku_phrases_break_line (SudokuPhrases *self)
{
  if (self->text->len > 0)
    end_line (self);
}

SudokuExplanation *
sudoku_phrases_take_explanation (SudokuPhrases *self)
{
  SudokuExplanation *explanation = g_new0 (SudokuExplanation, 1);

  if (self->text->len > 0 || self->lines->len == 0)
    end_line (self);
  self->focus = (SudokuFocus){ 0 };
  explanation->n_lines = (int)self->lines->len;
  explanation->lines = g_array_steal (self->lines, NULL);
  return explanation;
}

char *
sudoku_phrases_take_text (SudokuPhrases *self)
{
  g_autoptr (SudokuExplanation) explanation = sudoku_phrases_take_explanation (self);

  return sudoku_explanation_text (explanation, -1);
}

SudokuFocus *
sudoku_phrases_get_focus (SudokuPhrases *self)
{
  return &self->focus;
}

SudokuNotation
sudoku_phrases_get_notation (SudokuPhrases *self)
{
  return self->notation;
}
