#include "sudoku-cell-speech.h"

#include "sudoku-geometry.h"
#include "sudoku-names.h"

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
say_note_marks (GString *speech, const SudokuScene *scene, int cell)
{
  SudokuDigits notes = scene->centre_notes[cell] | scene->corner_notes[cell];
  g_autofree char *ruled_out = list_digits (scene, scene->ruled_out[cell] & ~notes);
  int size = scene->puzzle->size;

  if (*ruled_out != '\0')
    /* Translators: spoken for a cell. %s is a list of digits, such as "1, 4, 7". */
    say (speech, _ ("Ruled out: %s."), ruled_out);
  SUDOKU_FOR_EACH_DIGIT (digit, notes)
    if (scene->note_colours[cell][digit - 1] != 0)
      /* Translators: spoken for a cell. %1$s is a digit. */
      say (speech, _ ("Note %1$s has colour %2$d."), sudoku_scene_digit_name (scene, digit),
           scene->note_colours[cell][digit - 1]);

  for (int i = 0; i < scene->n_links; i++)
    {
      const SudokuLink *link = &scene->links[i];
      SudokuCandidate here = link->from.cell == cell ? link->from : link->to;
      SudokuCandidate there = link->from.cell == cell ? link->to : link->from;

      if (here.cell == cell)
        say (speech,
             /* Translators: spoken for a cell. %1$s and %2$s are digits. */
             link->strong ? _ ("Strong link from %1$s to the %2$s in row %3$d, column %4$d.")
                          : _ ("Weak link from %1$s to the %2$s in row %3$d, column %4$d."),
             sudoku_scene_digit_name (scene, here.digit),
             sudoku_scene_digit_name (scene, there.digit), there.cell / size + 1,
             there.cell % size + 1);
    }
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
      say_note_marks (speech, scene, cell);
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

/* @number tells one line of a kind from another. */
static void
say_line (GString *speech, const SudokuClue *clue, int number, int size, int cell)
{
  for (int i = 0; i < clue->n_cells; i++)
    {
      if (clue->cells[i] != cell)
        continue;
      /* Translators: spoken for a cell, as in "Thermometer 2, cell 1 of 5." */
      say (speech, _ ("%1$s %2$d, cell %3$d of %4$d."), sudoku_rule_name (clue->rule), number,
           i + 1, clue->n_cells);
      if (i + 1 < clue->n_cells)
        /* Translators: spoken for a cell on a line, to say where the line goes on. */
        say (speech, _ ("It goes on to row %1$d, column %2$d."), clue->cells[i + 1] / size + 1,
             clue->cells[i + 1] % size + 1);
    }
}

/* @step leads from the cell to the other one. */
static const char *
sign_text (gboolean greater, int step)
{
  if (step == 1)
    return greater ? _ ("Greater than the cell to the right.")
                   : _ ("Less than the cell to the right.");
  if (step == -1)
    return greater ? _ ("Greater than the cell to the left.")
                   : _ ("Less than the cell to the left.");
  if (step > 0)
    return greater ? _ ("Greater than the cell below.") : _ ("Less than the cell below.");
  return greater ? _ ("Greater than the cell above.") : _ ("Less than the cell above.");
}

static void
say_edge (GString *speech, const SudokuClue *clue, int cell)
{
  const char *name = sudoku_rule_name (clue->rule);
  int step = clue->cells[0] + clue->cells[1] - 2 * cell;

  if (clue->rule == SUDOKU_RULE_GREATER)
    say (speech, "%s", sign_text (clue->cells[0] == cell, step));
  else if (ABS (step) == 1)
    /* Translators: spoken for a cell. %s names a mark between two cells, such as "White Dot". */
    say (speech, step > 0 ? _ ("%s to the right.") : _ ("%s to the left."), name);
  else
    /* Translators: spoken for a cell. %s names a mark between two cells, such as "White Dot". */
    say (speech, step > 0 ? _ ("%s below.") : _ ("%s above."), name);
}

static void
say_corner (GString *speech, const SudokuScene *scene, const SudokuClue *clue, int cell)
{
  const char *name = sudoku_rule_name (clue->rule);
  SudokuClue sorted = sudoku_clue_normalize (clue);
  g_autoptr (GString) digits = g_string_new (NULL);

  for (int i = 0; i < sorted.n_digits; i++)
    g_string_append_printf (
        digits, "%s%s", i > 0 ? ", " : "",
        sudoku_scene_digit_name (scene, MIN (sorted.digits[i], SUDOKU_MAX_SIZE)));
  if (cell <= sorted.cells[1])
    say (speech,
         /* Translators: spoken for a cell, as in "Quadruple at the bottom right: 1, 4, 4." */
         cell == sorted.cells[0] ? _ ("%1$s at the bottom right: %2$s.")
                                 : _ ("%1$s at the bottom left: %2$s."),
         name, digits->str);
  else
    say (speech,
         /* Translators: spoken for a cell, as in "Quadruple at the top right: 1, 4, 4." */
         cell == sorted.cells[2] ? _ ("%1$s at the top right: %2$s.")
                                 : _ ("%1$s at the top left: %2$s."),
         name, digits->str);
}

static void
say_outside (GString *speech, const SudokuClue *clue, int number, int size, int cell)
{
  SudokuPlace place = sudoku_outside_place (clue, size);
  const char *name = sudoku_rule_name (clue->rule);

  if (sudoku_rule_info (clue->rule)->slanted)
    say_line (speech, clue, number, size, cell);
  else if (place.down == 0)
    /* Translators: spoken for a cell. %s names a clue outside the board, such as "Sandwich". */
    say (speech, _ ("%s in this row."), name);
  else
    /* Translators: spoken for a cell. %s names a clue outside the board, such as "Sandwich". */
    say (speech, _ ("%s in this column."), name);
  if (clue->sum >= 0)
    say (speech, C_ ("spoken for a cell", "Sum %d."), clue->sum);
}

static void
say_clues (GString *speech, const SudokuScene *scene, int cell)
{
  int size = scene->puzzle->size;
  int counts[SUDOKU_N_RULES] = { 0 };

  SUDOKU_FOR_EACH_CLUE (clue, scene->puzzle)
    {
      int number = ++counts[clue->rule];

      if (memchr (clue->cells, cell, clue->n_cells) == NULL || !sudoku_clue_has_place (clue, size))
        continue;
      switch (sudoku_rule_info (clue->rule)->shape)
        {
        case SUDOKU_SHAPE_LINE:
          say_line (speech, clue, number, size, cell);
          break;
        case SUDOKU_SHAPE_EDGE:
          say_edge (speech, clue, cell);
          break;
        case SUDOKU_SHAPE_CORNER:
          say_corner (speech, scene, clue, cell);
          break;
        case SUDOKU_SHAPE_OUTSIDE:
          say_outside (speech, clue, number, size, cell);
          break;
        case SUDOKU_SHAPE_CELLS:
        case SUDOKU_SHAPE_SWITCH:
          say (speech, "%s %d.", sudoku_rule_name (clue->rule), number);
          break;
        }
    }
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
      say_clues (speech, scene, cell);
      say_rules (speech, scene->puzzle, cell);
    }
  return g_string_free (speech, FALSE);
}
