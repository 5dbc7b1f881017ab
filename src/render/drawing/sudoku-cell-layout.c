#include "sudoku-cell-layout.h"

#include "sudoku-glyphs.h"
#include "sudoku-outline.h"

#include <math.h>

/* Shares of a cell. */
#define NOTE_SIZE 0.27
#define NOTE_MARGIN 0.07
#define EDGE_MARK_MARGIN 0.12
#define CORNER_MARK_MARGIN 0.15
/* Shares of the font size. */
#define LINE_HEIGHT 0.88
#define DIGIT_WIDTH 0.6
#define FIGURE_WIDTH 0.9
#define NUMBER_WIDTH 0.88
#define NUMBER_GAP 0.46

#define MAX_LINES 4
#define LEGIBLE_PIXELS 6.5

typedef struct
{
  const SudokuNoteLayout *layout;
  SudokuNote *notes;
  int n_notes;
} Cell;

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

  if (geometry->large)
    return CLAMP (17, geometry->pitch * 0.26, geometry->pitch * 0.36);
  return CLAMP (legible, geometry->pitch * 0.22,
                geometry->pitch * (geometry->pixel > 0 ? 0.31 : 0.37));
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
first_note_area (const SudokuScene *scene, const SudokuGeometry *geometry)
{
  cairo_rectangle_t area = sudoku_geometry_cell_box (geometry, 0);
  cairo_rectangle_t sum = sudoku_sum_box (geometry, 0);
  double top = sum.y + sum.height + geometry->pitch * 0.025;
  SudokuRules rules = sudoku_puzzle_rule_set (scene->puzzle);
  double margin = MAX (geometry->pitch * (geometry->size > 9 ? 0.05 : NOTE_MARGIN), geometry->thin);

  if ((rules & sudoku_rules_of_shape (SUDOKU_SHAPE_CORNER)) != 0)
    margin = geometry->pitch * CORNER_MARK_MARGIN;
  else if ((rules & sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE)) != 0)
    margin = geometry->pitch * EDGE_MARK_MARGIN;
  if (scene->puzzle->n_cages == 0)
    return sudoku_box_inset (area, margin);

  area
      = sudoku_box_inset (area, MAX (margin, sudoku_cage_margin (geometry) + geometry->thin * 1.5));
  area.height -= top - area.y;
  area.y = top;
  return area;
}

static cairo_rectangle_t
note_area (const SudokuNoteLayout *layout, int cell)
{
  cairo_rectangle_t area = layout->area;
  int row = cell / layout->geometry->size;

  area.x += (cell % layout->geometry->size) * layout->geometry->pitch;
  area.y += row * layout->geometry->pitch;
  return area;
}

/* As a share of the font size. */
static double
note_width (const SudokuNoteLayout *layout, int digit)
{
  if (layout->numbers)
    return digit > 9 ? NUMBER_WIDTH : DIGIT_WIDTH - 0.1;
  if (layout->scene->symbols == SUDOKU_SYMBOLS_SHAPES)
    return FIGURE_WIDTH;
  return DIGIT_WIDTH + (digit > 9 || layout->scene->symbols == SUDOKU_SYMBOLS_LETTERS ? 0.1 : 0);
}

/* Where there are numbers, gaps tell 1 and 2 from 12. */
static double
note_gap (const SudokuNoteLayout *layout)
{
  return layout->numbers ? NUMBER_GAP : 0;
}

static double
size_for_slot (const SudokuNoteLayout *layout, double share, const cairo_rectangle_t *slot)
{
  double widest = note_width (layout, layout->geometry->size) + (layout->numbers ? 0.16 : 0.1);

  return MIN (layout->geometry->pitch * share,
              MIN (slot->height / LINE_HEIGHT, slot->width / widest));
}

static SudokuNote
note_in_slot (const SudokuNoteLayout *layout, int digit, double share, cairo_rectangle_t slot)
{
  double size = size_for_slot (layout, share, &slot);
  double margin = slot.width * (layout->numbers ? 0.11 : 0.06);

  slot.x += margin;
  slot.width -= 2 * margin;
  return (SudokuNote){ digit, size, slot };
}

SudokuNote
sudoku_keypad_note (const SudokuNoteLayout *layout, int cell, int digit)
{
  int size = layout->geometry->size;
  int columns = size > 12 ? 4 : 3;
  int rows;
  int row;
  cairo_rectangle_t slot = note_area (layout, cell);

  if (size == 4)
    columns = 2;
  rows = (size + columns - 1) / columns;
  row = (digit - 1) / columns;
  slot.width /= columns;
  slot.height /= rows;
  slot.x += ((digit - 1) % columns) * slot.width;
  slot.y += row * slot.height;
  return note_in_slot (layout, digit, NOTE_SIZE, slot);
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
lay_out_corners (Cell *cell, SudokuDigits digits, gboolean keep_middle, cairo_rectangle_t area)
{
  int lines[MAX_LINES];
  int n_lines = plan_corner_lines (sudoku_count_bits (digits), keep_middle, lines);
  double width = area.width / MAX (lines[0], 3);
  double height = area.height / (keep_middle ? 3.6 : n_lines);

  for (int line = 0; line < n_lines; line++)
    for (int i = 0; i < lines[line]; i++)
      {
        cairo_rectangle_t slot
            = { area.x + i * (area.width - width) / MAX (lines[line] - 1, 1),
                area.y + line * (area.height - height) / (n_lines - 1), width, height };

        cell->notes[cell->n_notes++]
            = note_in_slot (cell->layout, take_lowest (&digits), NOTE_SIZE * 0.92, slot);
      }

  area.y += height;
  area.height -= 2 * height;
  return area;
}

/* With a gap after each note. */
static double
run_width (const SudokuNoteLayout *layout, SudokuDigits digits)
{
  double width = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    width += layout->advances[digit];
  return width;
}

/* Breaks a run into lines of much the same width, and returns the font size at which they fit. */
static double
break_run (const SudokuNoteLayout *layout, SudokuDigits digits, const cairo_rectangle_t *area,
           int n_lines, SudokuDigits lines[MAX_LINES])
{
  double size = area->height / n_lines / LINE_HEIGHT;
  double left = run_width (layout, digits);

  for (int line = 0; line < n_lines; line++)
    {
      double share = left / (n_lines - line);
      double width = 0;

      lines[line] = 0;
      SUDOKU_FOR_EACH_DIGIT (digit, digits)
        {
          double advance = layout->advances[digit];

          if (width + advance * 0.49 >= share)
            break;
          lines[line] |= sudoku_digit_bit (digit);
          width += advance;
        }
      digits &= (SudokuDigits)~lines[line];
      left -= width;
      if (width > 0)
        size = MIN (size, area->width * 0.96 / (width - note_gap (layout)));
    }
  return size;
}

/* The fewest lines that hold the run at @size. If none do, @size shrinks as little as it can. */
static int
count_run_lines (const SudokuNoteLayout *layout, SudokuDigits digits, const cairo_rectangle_t *area,
                 double *size)
{
  SudokuDigits lines[MAX_LINES];
  double best_fit = 0;
  int best = 1;
  int first;

  /* Fewer lines than the run's length asks for need no trial, unless no more have room. */
  first = (int)MIN (run_width (layout, digits) * *size / (area->width + note_gap (layout) * *size)
                        + 1,
                    area->height / (*size * LINE_HEIGHT));
  for (int n_lines = CLAMP (first, 1, MAX_LINES); n_lines <= MAX_LINES && best_fit < *size;
       n_lines++)
    {
      double fit = break_run (layout, digits, area, n_lines, lines);

      if (fit > best_fit)
        {
          best_fit = fit;
          best = n_lines;
        }
    }
  *size = MIN (*size, best_fit);
  return best;
}

static void
lay_out_run (Cell *cell, SudokuDigits digits, cairo_rectangle_t area)
{
  const SudokuNoteLayout *layout = cell->layout;
  SudokuDigits lines[MAX_LINES];
  double size = layout->run_size;
  int n_lines = count_run_lines (layout, digits, &area, &size);

  break_run (layout, digits, &area, n_lines, lines);
  for (int line = 0; line < n_lines; line++)
    {
      double width = size * (run_width (layout, lines[line]) - note_gap (layout));
      cairo_rectangle_t box
          = { area.x + (area.width - width) / 2,
              area.y + area.height / 2 + (line - n_lines / 2.0) * size * LINE_HEIGHT, 0,
              size * LINE_HEIGHT };

      SUDOKU_FOR_EACH_DIGIT (digit, lines[line])
        {
          box.width = size * note_width (layout, digit);
          cell->notes[cell->n_notes++] = (SudokuNote){ digit, size, box };
          box.x += box.width + size * note_gap (layout);
        }
    }
}

static SudokuDigits
centre_digits (const SudokuScene *scene, int cell)
{
  return (scene->centre_notes[cell] | (scene->ruled_out[cell] & ~scene->corner_notes[cell]))
         & sudoku_digits_up_to (scene->puzzle->size);
}

/* One size serves every cell. Up to 9×9 it has room for all digits. On a larger board that would
 * be tiny, so it has room for the fullest cell, in steps that spare it from changing often. It
 * stops at what the pixels can show, and then only the cells that are too full go smaller. */
static double
choose_run_size (const SudokuNoteLayout *layout)
{
  int size = layout->geometry->size;
  double largest = layout->geometry->pitch * (size > 9 ? 0.32 : NOTE_SIZE);
  double smallest = largest;
  double needed = largest;
  double legible = LEGIBLE_PIXELS * layout->geometry->pixel;

  count_run_lines (layout, sudoku_digits_up_to (size), &layout->area, &smallest);
  if (size <= 9)
    return smallest;

  for (int cell = 0; cell < size * size && needed > smallest; cell++)
    if (layout->scene->values[cell] == 0 && centre_digits (layout->scene, cell) != 0)
      count_run_lines (layout, centre_digits (layout->scene, cell), &layout->area, &needed);
  while (largest > needed && largest > smallest)
    largest *= 0.88;
  return MAX (MIN (needed, MAX (largest, smallest)), MIN (legible, layout->geometry->pitch * 0.32));
}

SudokuNoteLayout
sudoku_note_layout (const SudokuScene *scene, const SudokuGeometry *geometry)
{
  SudokuNoteLayout layout
      = { scene, geometry, first_note_area (scene, geometry), sudoku_scene_has_numbers (scene), 0 };

  for (int digit = 1; digit <= geometry->size; digit++)
    layout.advances[digit] = note_width (&layout, digit) + note_gap (&layout);
  layout.run_size = choose_run_size (&layout);
  return layout;
}

int
sudoku_lay_out_notes (const SudokuNoteLayout *layout, int cell, SudokuNote notes[SUDOKU_MAX_NOTES])
{
  const SudokuScene *scene = layout->scene;
  Cell laid = { layout, notes, 0 };
  SudokuDigits corner = scene->corner_notes[cell] & sudoku_digits_up_to (scene->puzzle->size);
  SudokuDigits centre = centre_digits (scene, cell);
  cairo_rectangle_t area = note_area (layout, cell);

  if (scene->show_candidates || scene->step != NULL
      || (corner == 0 && (scene->keypad_notes || scene->centre_notes[cell] == 0)))
    {
      SUDOKU_FOR_EACH_DIGIT (digit,
                             scene->show_candidates ? scene->candidates[cell] : corner | centre)
        notes[laid.n_notes++] = sudoku_keypad_note (layout, cell, digit);
      return laid.n_notes;
    }

  if (corner != 0)
    area = lay_out_corners (&laid, corner, centre != 0, area);
  if (centre != 0)
    lay_out_run (&laid, centre, area);
  return laid.n_notes;
}

SudokuNote
sudoku_find_note (const SudokuNoteLayout *layout, SudokuCandidate candidate)
{
  SudokuNote notes[SUDOKU_MAX_NOTES];

  for (int i = sudoku_lay_out_notes (layout, candidate.cell, notes) - 1; i >= 0; i--)
    if (notes[i].digit == candidate.digit)
      return notes[i];
  return sudoku_keypad_note (layout, candidate.cell, candidate.digit);
}

SudokuCandidate
sudoku_note_at (const SudokuNoteLayout *layout, double x, double y)
{
  const SudokuScene *scene = layout->scene;
  SudokuCandidate nearest = { sudoku_geometry_cell_at (layout->geometry, x, y), 0 };
  SudokuNote notes[SUDOKU_MAX_NOTES];
  double least = G_MAXDOUBLE;

  if (nearest.cell < 0 || scene->values[nearest.cell] != 0 || scene->hidden)
    return nearest;

  for (int i = sudoku_lay_out_notes (layout, nearest.cell, notes) - 1; i >= 0; i--)
    {
      SudokuPoint centre = sudoku_box_centre (&notes[i].box);
      double distance = hypot (x - centre.x, y - centre.y);

      if (distance < least && !sudoku_scene_is_ruled_out (scene, nearest.cell, notes[i].digit))
        {
          least = distance;
          nearest.digit = notes[i].digit;
        }
    }
  return nearest;
}
