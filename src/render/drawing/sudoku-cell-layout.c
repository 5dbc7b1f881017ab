#include "sudoku-cell-layout.h"

#include "sudoku-glyphs.h"
#include "sudoku-outline.h"

/* Shares of a cell. */
#define NOTE_SIZE 0.27
#define NOTE_MARGIN 0.07
/* Shares of the font size. */
#define LINE_HEIGHT 0.88
#define DIGIT_WIDTH 0.6
#define NUMBER_WIDTH 0.98
#define NUMBER_GAP 0.26

#define MAX_LINES 4

typedef struct
{
  const SudokuScene *scene;
  double largest; /* font size */
  SudokuNote *notes;
  int n_notes;
} Layout;

double
sudoku_cage_margin (const SudokuGeometry *geometry)
{
  return MAX (geometry->pixel, sudoku_geometry_snap (geometry, geometry->pitch * 0.08));
}

double
sudoku_sum_size (const SudokuGeometry *geometry)
{
  /* In a small cell the sum takes a larger share, to stay legible. */
  double legible = geometry->pixel > 0 ? 11 : 7;

  return CLAMP (legible, geometry->pitch * 0.22, geometry->pitch * 0.31);
}

cairo_rectangle_t
sudoku_sum_box (const SudokuGeometry *geometry, int cell)
{
  cairo_rectangle_t box = sudoku_geometry_cell_box (geometry, cell);
  double margin = MAX (geometry->pitch * 0.065,
                       (geometry->thick - geometry->thin) / 2 + geometry->pitch * 0.045);

  return (cairo_rectangle_t){ box.x + margin, box.y + margin, box.width * 0.55,
                              sudoku_sum_size (geometry) * SUDOKU_DIGIT_HEIGHT };
}

/* Every cell of a Killer leaves room for a sum, so that notes line up across the board. */
static cairo_rectangle_t
note_area (const SudokuScene *scene, const SudokuGeometry *geometry, int cell)
{
  cairo_rectangle_t area = sudoku_geometry_cell_box (geometry, cell);
  cairo_rectangle_t sum;
  double top;

  if (scene->puzzle->n_cages == 0)
    return sudoku_box_inset (area, geometry->pitch * NOTE_MARGIN);

  area = sudoku_box_inset (area, sudoku_cage_margin (geometry) + geometry->thin * 1.5);
  sum = sudoku_sum_box (geometry, cell);
  top = sum.y + sum.height + geometry->pitch * 0.025;
  area.height -= top - area.y;
  area.y = top;
  return area;
}

static gboolean
has_numbers (const SudokuScene *scene)
{
  return scene->puzzle->size > 9 && !scene->letters;
}

static double
size_for_slot (const SudokuScene *scene, double largest, double width, double height)
{
  double widest = has_numbers (scene) ? NUMBER_WIDTH + NUMBER_GAP / 2 : DIGIT_WIDTH + 0.1;

  return MIN (largest, MIN (height / LINE_HEIGHT, width / widest));
}

static SudokuNote
note_in_slot (int digit, double size, cairo_rectangle_t slot)
{
  slot.x += slot.width * 0.06;
  slot.width *= 0.88;
  return (SudokuNote){ digit, size, slot };
}

SudokuNote
sudoku_keypad_note (const SudokuScene *scene, const SudokuGeometry *geometry, int cell, int digit)
{
  int size = geometry->size;
  int columns = size > 12 ? 4 : 3;
  int rows;
  int row;
  cairo_rectangle_t slot = note_area (scene, geometry, cell);

  if (size == 4)
    columns = 2;
  rows = (size + columns - 1) / columns;
  row = (digit - 1) / columns;
  slot.width /= columns;
  slot.height /= rows;
  slot.x += ((digit - 1) % columns) * slot.width;
  slot.y += row * slot.height;
  return note_in_slot (
      digit, size_for_slot (scene, geometry->pitch * NOTE_SIZE, slot.width, slot.height), slot);
}

static int
take_lowest (SudokuDigits *digits)
{
  int digit = sudoku_digits_lowest (*digits);

  *digits &= (SudokuDigits)(*digits - 1);
  return digit;
}

/* Shares @count corner notes among lines: the corners fill first, then the top and bottom, then the
 * sides unless centre notes need the room. Returns the number of lines. */
static int
plan_corner_lines (int count, gboolean keep_middle, int lines[MAX_LINES])
{
  int across = count > 8 ? 4 : 3;

  if (keep_middle || count <= 6)
    {
      lines[0] = count == 2 ? 2 : (count + 1) / 2;
      lines[1] = 0;
      lines[2] = count - lines[0];
      return 3;
    }

  lines[0] = across;
  if (count <= 10)
    {
      lines[1] = count - 2 * across;
      lines[2] = across;
      return 3;
    }

  lines[1] = (count - 7) / 2;
  lines[2] = count - 8 - lines[1];
  lines[3] = across;
  return 4;
}

/* Returns the part of @area that is left for centre notes. */
static cairo_rectangle_t
lay_out_corners (Layout *layout, SudokuDigits digits, gboolean keep_middle, cairo_rectangle_t area)
{
  int lines[MAX_LINES];
  int n_lines = plan_corner_lines (sudoku_count_bits (digits), keep_middle, lines);
  double width = area.width / MAX (lines[0], 3);
  double height = area.height / (keep_middle ? 3.6 : n_lines);
  double size = size_for_slot (layout->scene, layout->largest * 0.92, width, height);

  for (int line = 0; line < n_lines; line++)
    for (int i = 0; i < lines[line]; i++)
      {
        cairo_rectangle_t slot
            = { area.x + i * (area.width - width) / MAX (lines[line] - 1, 1),
                area.y + line * (area.height - height) / (n_lines - 1), width, height };

        layout->notes[layout->n_notes++] = note_in_slot (take_lowest (&digits), size, slot);
      }

  area.y += height;
  area.height -= 2 * height;
  return area;
}

/* Where there are numbers, gaps tell 1 and 2 from 12. */
static double
run_advance (const SudokuScene *scene, int digit)
{
  if (!has_numbers (scene))
    return digit > 9 ? DIGIT_WIDTH + 0.08 : DIGIT_WIDTH;
  return (digit > 9 ? NUMBER_WIDTH : DIGIT_WIDTH - 0.08) + NUMBER_GAP;
}

static double
run_width (const SudokuScene *scene, SudokuDigits digits)
{
  double width = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    width += run_advance (scene, digit);
  return width;
}

/* Breaks a run into lines of much the same width, and returns the font size at which they fit. */
static double
break_run (const Layout *layout, SudokuDigits digits, const cairo_rectangle_t *area, int n_lines,
           SudokuDigits lines[MAX_LINES])
{
  double size = MIN (layout->largest, area->height / n_lines / LINE_HEIGHT);

  for (int line = 0; line < n_lines; line++)
    {
      double share = run_width (layout->scene, digits) / (n_lines - line);
      double width = 0;

      lines[line] = 0;
      while (digits != 0
             && width + run_advance (layout->scene, sudoku_digits_lowest (digits)) * 0.49 < share)
        {
          int digit = take_lowest (&digits);

          lines[line] |= sudoku_digit_bit (digit);
          width += run_advance (layout->scene, digit);
        }
      if (width > 0)
        size = MIN (size, area->width / width);
    }
  return size;
}

static void
lay_out_run (Layout *layout, SudokuDigits digits, cairo_rectangle_t area)
{
  SudokuDigits lines[MAX_LINES];
  double gap = has_numbers (layout->scene) ? NUMBER_GAP : 0;
  double size = 0;
  int n_lines = 1;

  area.x += area.width * 0.04;
  area.width *= 0.92;
  /* Another line has to earn its place. */
  for (int tried = 1; tried <= MAX_LINES; tried++)
    {
      double fit = break_run (layout, digits, &area, tried, lines);

      if (fit > size * 1.12)
        {
          size = fit;
          n_lines = tried;
        }
    }
  break_run (layout, digits, &area, n_lines, lines);

  for (int line = 0; line < n_lines; line++)
    {
      double x = area.x + (area.width - size * run_width (layout->scene, lines[line])) / 2;
      double y = area.y + area.height / 2 + (line - n_lines / 2.0) * size * LINE_HEIGHT;

      SUDOKU_FOR_EACH_DIGIT (digit, lines[line])
        {
          double advance = size * run_advance (layout->scene, digit);
          cairo_rectangle_t box
              = { x + size * gap / 2, y, advance - size * gap, size * LINE_HEIGHT };

          layout->notes[layout->n_notes++] = (SudokuNote){ digit, size, box };
          x += advance;
        }
    }
}

int
sudoku_lay_out_notes (const SudokuScene *scene, const SudokuGeometry *geometry, int cell,
                      SudokuNote notes[SUDOKU_MAX_NOTES])
{
  Layout layout = { scene, geometry->pitch * NOTE_SIZE, notes, 0 };
  SudokuDigits corner = scene->corner_notes[cell] & sudoku_digits_up_to (geometry->size);
  SudokuDigits centre = scene->centre_notes[cell] & sudoku_digits_up_to (geometry->size);
  cairo_rectangle_t area = note_area (scene, geometry, cell);

  if (corner == 0 && scene->keypad_notes)
    {
      SUDOKU_FOR_EACH_DIGIT (digit, centre)
        notes[layout.n_notes++] = sudoku_keypad_note (scene, geometry, cell, digit);
      return layout.n_notes;
    }

  if (corner != 0)
    area = lay_out_corners (&layout, corner, centre != 0, area);
  if (centre != 0)
    lay_out_run (&layout, centre, area);
  return layout.n_notes;
}
