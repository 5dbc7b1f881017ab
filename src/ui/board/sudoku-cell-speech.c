#include "sudoku-cell-speech.h"

#include <glib/gi18n.h>

static void say (GString *speech, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a sentence. */
static void
say (GString *speech, const char *format, ...)
{
  va_list arguments;

  if (speech->len > 0)
    g_string_append_c (speech, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (speech, format, arguments);
  va_end (arguments);
}

static char *
list_digits (const SudokuScene *scene, SudokuDigits digits)
{
  GString *list = g_string_new (NULL);

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                            sudoku_scene_digit_name (scene, digit));
  return g_string_free (list, FALSE);
}

static gboolean
shows_candidates (const SudokuScene *scene, int cell)
{
  const SudokuStep *step = scene->step;

  if (scene->show_candidates)
    return TRUE;
  return step != NULL && scene->step_view == SUDOKU_STEP_VIEW_WHY
         && (sudoku_cells_has (&step->cells, cell) || sudoku_cells_has (&step->other_cells, cell));
}

static void
say_notes (GString *speech, const SudokuScene *scene, int cell)
{
  g_autofree char *candidates = list_digits (scene, scene->candidates[cell]);
  g_autofree char *corner = list_digits (scene, scene->corner_notes[cell]);
  g_autofree char *centre = list_digits (scene, scene->centre_notes[cell]);

  if (shows_candidates (scene, cell) && *candidates != '\0')
    {
      /* Translators: spoken for a cell. %s is a list of digits, such as "1, 4, 7". */
      say (speech, _ ("Candidates: %s."), candidates);
      return;
    }
  if (*corner != '\0')
    /* Translators: spoken for a cell. %s is a list of digits, such as "1, 4, 7". */
    say (speech, _ ("Corner notes: %s."), corner);
  if (*centre != '\0')
    /* Translators: spoken for a cell. %s is a list of digits, such as "1, 4, 7". */
    say (speech, _ ("Centre notes: %s."), centre);
}

static void
say_content (GString *speech, const SudokuScene *scene, int cell)
{
  int row = cell / scene->puzzle->size + 1;
  int column = cell % scene->puzzle->size + 1;
  const char *digit = sudoku_scene_digit_name (scene, scene->values[cell]);

  if (scene->hidden)
    say (speech, _ ("Row %d, column %d: hidden while paused."), row, column);
  else if (scene->values[cell] == 0)
    {
      say (speech, _ ("Row %d, column %d: empty."), row, column);
      say_notes (speech, scene, cell);
    }
  else if (scene->puzzle->givens[cell] != 0)
    /* Translators: spoken for a cell. %s is a digit that came with the puzzle. */
    say (speech, _ ("Row %d, column %d: %s, given."), row, column, digit);
  else
    /* Translators: spoken for a cell. %s is a digit that the player entered. */
    say (speech, _ ("Row %d, column %d: %s."), row, column, digit);
}

static void
say_marks (GString *speech, const SudokuScene *scene, int cell)
{
  SudokuCells lit = sudoku_scene_lit_cells (scene);

  if (sudoku_cells_has (&scene->mistakes, cell))
    say (speech, C_ ("spoken for a cell", "Mistake."));
  if (sudoku_cells_has (&scene->marked, cell) || sudoku_cells_has (&lit, cell))
    say (speech, C_ ("spoken for a cell", "Highlighted."));
  if (scene->colours[cell] != 0)
    say (speech, C_ ("spoken for a cell", "Colour %d."), scene->colours[cell]);
}

static void
say_cage (GString *speech, const SudokuPuzzle *puzzle, int cage)
{
  int count = sudoku_cells_count (sudoku_puzzle_cage_cells (puzzle, cage));
  int sum = puzzle->cage_sums[cage];

  if (sum > 0)
    say (speech,
         /* Translators: spoken for a cell. The first number tells one cage from another. */
         ngettext ("Cage %d, %d cell, sum %d.", "Cage %d, %d cells, sum %d.", count), cage + 1,
         count, sum);
  else
    say (speech,
         /* Translators: spoken for a cell. The first number tells one cage from another. */
         ngettext ("Cage %d, %d cell, no sum.", "Cage %d, %d cells, no sum.", count), cage + 1,
         count);
}

static void
say_diagonals (GString *speech, int size, int cell)
{
  gboolean falling = cell / size == cell % size;
  gboolean rising = cell / size + cell % size == size - 1;

  if (falling && rising)
    say (speech, _ ("On both diagonals."));
  else if (falling)
    say (speech, _ ("On the diagonal from the top left."));
  else if (rising)
    say (speech, _ ("On the diagonal from the top right."));
}

static void
say_rules (GString *speech, const SudokuPuzzle *puzzle, int cell)
{
  int window = sudoku_puzzle_unit_at (puzzle, SUDOKU_UNIT_WINDOW, cell);

  if (puzzle->parity[cell] == SUDOKU_PARITY_EVEN)
    say (speech, _ ("Must be even."));
  else if (puzzle->parity[cell] == SUDOKU_PARITY_ODD)
    say (speech, _ ("Must be odd."));
  if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
    say_cage (speech, puzzle, puzzle->cage_of[cell]);
  if (puzzle->diagonals)
    say_diagonals (speech, puzzle->size, cell);
  if (window >= 0)
    say (speech, C_ ("spoken for a cell", "Window %d."), window + 1);

  if (sudoku_puzzle_get_box_shape (puzzle, NULL, NULL))
    say (speech, C_ ("spoken for a cell", "Box %d."), puzzle->regions[cell] + 1);
  else
    say (speech, C_ ("spoken for a cell", "Region %d."), puzzle->regions[cell] + 1);
}

char *
sudoku_describe_cell (const SudokuScene *scene, int cell)
{
  GString *speech = g_string_new (NULL);

  say_content (speech, scene, cell);
  if (!scene->hidden)
    {
      say_marks (speech, scene, cell);
      say_rules (speech, scene->puzzle, cell);
    }
  return g_string_free (speech, FALSE);
}
