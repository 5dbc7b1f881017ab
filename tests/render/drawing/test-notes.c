#include "sudoku-cell-layout.h"
#include "sudoku-glyphs.h"
#include "sudoku-outline.h"
#include "sudoku-random.h"

#include <string.h>

#define SLACK 1e-6

typedef struct
{
  SudokuPuzzle puzzle;
  SudokuScene scene;
  SudokuGeometry geometry;
  SudokuNote notes[SUDOKU_MAX_NOTES];
} Board;

static void
set_up (Board *board, int size, gboolean caged)
{
  sudoku_puzzle_init (&board->puzzle, size);
  if (caged)
    sudoku_puzzle_add_cage (&board->puzzle, sudoku_cells_of (0), size);
  sudoku_scene_init (&board->scene, &board->puzzle);
  board->geometry = sudoku_geometry_fit (&board->scene, 720, 720, 1);
}

static int
lay_out (Board *board, SudokuDigits corner, SudokuDigits centre)
{
  SudokuNoteLayout layout;

  board->scene.corner_notes[0] = corner;
  board->scene.centre_notes[0] = centre;
  layout = sudoku_note_layout (&board->scene, &board->geometry);
  return sudoku_lay_out_notes (&layout, 0, board->notes);
}

static gboolean
overlap (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return a->x + SLACK < b->x + b->width && b->x + SLACK < a->x + a->width
         && a->y + SLACK < b->y + b->height && b->y + SLACK < a->y + a->height;
}

static void
assert_notes_fit (Board *board, SudokuDigits corner, SudokuDigits centre)
{
  gboolean caged = board->puzzle.n_cages > 0;
  cairo_rectangle_t sum = sudoku_sum_box (&board->geometry, 0);
  cairo_rectangle_t cell = sudoku_box_inset (sudoku_geometry_cell_box (&board->geometry, 0),
                                             caged ? sudoku_cage_margin (&board->geometry) : 0);
  int count = lay_out (board, corner, centre);

  g_assert_cmpint (count, ==, sudoku_count_bits (corner) + sudoku_count_bits (centre));
  for (int i = 0; i < count; i++)
    {
      const cairo_rectangle_t *box = &board->notes[i].box;

      g_assert_cmpfloat (box->x, >=, cell.x);
      g_assert_cmpfloat (box->y, >=, cell.y);
      g_assert_cmpfloat (box->x + box->width, <=, cell.x + cell.width);
      g_assert_cmpfloat (box->y + box->height, <=, cell.y + cell.height);
      g_assert_cmpfloat (board->notes[i].size * SUDOKU_DIGIT_HEIGHT, <, box->height);
      g_assert_false (caged && overlap (box, &sum));
      for (int other = 0; other < i; other++)
        g_assert_false (overlap (box, &board->notes[other].box));
    }
}

static void
test_notes_never_collide (void)
{
  SudokuRandom random = { 7 };
  Board board;

  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    for (int style = 0; style < 8; style++)
      {
        SudokuDigits all = sudoku_digits_up_to (size);

        set_up (&board, size, (style & 1) != 0);
        board.scene.keypad_notes = (style & 2) != 0;
        board.scene.letters = (style & 4) != 0;
        for (int count = 1; count <= size; count++)
          {
            SudokuDigits some = (SudokuDigits)(sudoku_random_next (&random) & all);

            assert_notes_fit (&board, sudoku_digits_up_to (count), 0);
            assert_notes_fit (&board, 0, sudoku_digits_up_to (count));
            assert_notes_fit (&board, 0, some);
            assert_notes_fit (&board, some, sudoku_digits_up_to (count));
          }
      }
}

static void
test_twelve_notes_stay_legible (void)
{
  Board board;

  for (int style = 0; style < 6; style++)
    {
      SudokuDigits all = sudoku_digits_up_to (12);

      set_up (&board, 12, style >= 3);
      board.scene.keypad_notes = style % 3 == 1;
      g_assert_cmpint (lay_out (&board, style % 3 == 2 ? all : 0, style % 3 == 2 ? 0 : all), ==,
                       12);
      g_assert_cmpfloat (board.notes[11].size, >=, 9);
    }
}

static void
test_run_is_sorted (void)
{
  Board board;
  int count;

  set_up (&board, 12, FALSE);
  count = lay_out (&board, 0, 0xf5b);
  for (int i = 1; i < count; i++)
    {
      const SudokuNote *before = &board.notes[i - 1];
      const SudokuNote *note = &board.notes[i];

      g_assert_cmpint (before->digit, <, note->digit);
      g_assert_true (note->box.y > before->box.y || note->box.x > before->box.x);
    }

  /* 1 and 2 must not read as 12. */
  lay_out (&board, 0, 0x3);
  g_assert_cmpfloat (board.notes[1].box.x - board.notes[0].box.x - board.notes[0].box.width, >,
                     board.notes[0].size / 5);
}

static void
test_keypad_keeps_places (void)
{
  Board board;
  SudokuNote full[SUDOKU_MAX_NOTES];

  set_up (&board, 9, FALSE);
  board.scene.keypad_notes = TRUE;
  lay_out (&board, 0, sudoku_digits_up_to (9));
  memcpy (full, board.notes, sizeof full);
  for (int digit = 1; digit <= 9; digit++)
    {
      g_assert_cmpint (lay_out (&board, 0, sudoku_digit_bit (digit)), ==, 1);
      g_assert_cmpfloat (board.notes[0].box.x, ==, full[(digit - 1) % 3].box.x);
      g_assert_cmpfloat (board.notes[0].box.y, ==, full[(digit - 1) / 3 * 3].box.y);
    }
}

static void
test_corner_notes_keep_to_the_edge (void)
{
  Board board;
  cairo_rectangle_t middle;

  set_up (&board, 12, FALSE);
  middle = sudoku_box_inset (sudoku_geometry_cell_box (&board.geometry, 0),
                             board.geometry.pitch * 0.4);
  for (int count = 1; count <= 12; count++)
    {
      lay_out (&board, sudoku_digits_up_to (count), 0);
      for (int i = 0; i < count; i++)
        g_assert_false (overlap (&board.notes[i].box, &middle));
    }
}

static void
test_centre_notes_have_one_size (void)
{
  SudokuRandom random = { 9 };
  Board board;

  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    for (int caged = 0; caged < 2; caged++)
      {
        SudokuNoteLayout layout;

        set_up (&board, size, caged);
        for (int cell = 0; cell < size * size; cell++)
          board.scene.centre_notes[cell] = (SudokuDigits)sudoku_random_next (&random) | 1;
        board.scene.centre_notes[0] = sudoku_digits_up_to (size);
        board.geometry = sudoku_geometry_fit (&board.scene, 1100, 1100, 1);
        layout = sudoku_note_layout (&board.scene, &board.geometry);
        for (int cell = 0; cell < size * size; cell++)
          {
            sudoku_lay_out_notes (&layout, cell, board.notes);
            g_assert_cmpfloat_with_epsilon (board.notes[0].size, layout.run_size, SLACK);
          }
      }
}

static void
test_numbers_keep_apart_when_narrow (void)
{
  Board board;

  for (int size = 12; size <= 16; size += 4)
    {
      set_up (&board, size, FALSE);
      board.scene.steady = TRUE;
      board.scene.centre_notes[1] = sudoku_digits_up_to (size);
      board.geometry = sudoku_geometry_fit (&board.scene, 344, 344, 1);
      g_assert_true (board.geometry.crowded);
      lay_out (&board, 0, sudoku_digit_bit (1) | sudoku_digit_bit (2) | sudoku_digit_bit (11));
      g_assert_cmpfloat (board.notes[0].size, >=, 6.3);
      g_assert_cmpfloat (board.notes[1].box.x - board.notes[0].box.x - board.notes[0].box.width, >,
                         2.8);
    }
}

static void
test_hint_keeps_places (void)
{
  g_autoptr (SudokuStep) step = sudoku_step_new (SUDOKU_TECHNIQUE_NAKED_PAIR);
  SudokuNoteLayout layout;
  Board board;

  set_up (&board, 9, FALSE);
  board.scene.step = step;
  g_assert_cmpint (lay_out (&board, 0x3, 0x116), ==, 5);
  layout = sudoku_note_layout (&board.scene, &board.geometry);
  for (int i = 0; i < 5; i++)
    {
      SudokuNote candidate = sudoku_keypad_note (&layout, 0, board.notes[i].digit);

      g_assert_cmpmem (&candidate.box, sizeof candidate.box, &board.notes[i].box,
                       sizeof candidate.box);
    }
}

static void
test_finds_the_note_at_a_point (void)
{
  SudokuNoteLayout layout;
  Board board;
  int count;

  set_up (&board, 9, FALSE);
  board.scene.ruled_out[0] = sudoku_digit_bit (6);
  count = lay_out (&board, 0x3, 0x1d0);
  layout = sudoku_note_layout (&board.scene, &board.geometry);
  g_assert_cmpint (count, ==, 7);
  for (int i = 0; i < count; i++)
    {
      SudokuPoint centre = sudoku_box_centre (&board.notes[i].box);
      SudokuCandidate found = sudoku_note_at (&layout, centre.x, centre.y);

      g_assert_cmpint (found.cell, ==, 0);
      g_assert_cmpint (found.digit == board.notes[i].digit, ==, board.notes[i].digit != 6);
    }
  g_assert_cmpint (sudoku_note_at (&layout, 400, 400).digit, ==, 0);
  g_assert_cmpint (sudoku_note_at (&layout, -5, 400).digit, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notes/never-collide", test_notes_never_collide);
  g_test_add_func ("/notes/twelve-stay-legible", test_twelve_notes_stay_legible);
  g_test_add_func ("/notes/run-is-sorted", test_run_is_sorted);
  g_test_add_func ("/notes/keypad-keeps-places", test_keypad_keeps_places);
  g_test_add_func ("/notes/corner-notes-keep-to-the-edge", test_corner_notes_keep_to_the_edge);
  g_test_add_func ("/notes/centre-notes-have-one-size", test_centre_notes_have_one_size);
  g_test_add_func ("/notes/numbers-keep-apart-when-narrow", test_numbers_keep_apart_when_narrow);
  g_test_add_func ("/notes/hint-keeps-places", test_hint_keeps_places);
  g_test_add_func ("/notes/finds-the-note-at-a-point", test_finds_the_note_at_a_point);
  return g_test_run ();
}
