#include "sudoku-page-steps.h"

#include "sudoku-step-text.h"

#include <glib/gi18n.h>

/* In points. */
#define GAP 16.0
#define THREE_PANELS_HEIGHT 600.0
#define TEXT_SIZE 9.0
#define SMALLEST_TEXT_SIZE 4.0

/* Three panels fit a page, or two of a board whose candidates would be too small to read. */
static double
board_side (const SudokuPuzzle *puzzle, const cairo_rectangle_t *body)
{
  gboolean busy
      = puzzle->size > 9 || (sudoku_puzzle_rule_set (puzzle) & ~sudoku_bold_rules ()) != 0;
  int rows = busy || body->height < THREE_PANELS_HEIGHT ? 2 : 3;

  return MIN ((body->height + GAP) / rows - GAP, body->width * SUDOKU_PANEL_BOARD_SHARE);
}

static double
text_width (const SudokuPuzzle *puzzle, const cairo_rectangle_t *body)
{
  return body->width - board_side (puzzle, body) - GAP;
}

/* Sets a step in words from @top down, and returns where it ends. Without @cr it only measures. */
static double
set_step (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *entry, guint index,
          const SudokuPosition *before, double size, cairo_rectangle_t place)
{
  const SudokuStep *step = g_ptr_array_index (entry->steps, index);
  /* Translators: the number of a step in a walkthrough, and its technique, as in "7. X-Wing" */
  g_autofree char *title = g_strdup_printf (C_ ("step", "%1$u. %2$s"), index + 1,
                                            sudoku_technique_name (step->technique));
  g_autofree char *reason = sudoku_step_text (step, before, sudoku_press_notation (press));
  SudokuTextStyle style = { .size = size, .bold = TRUE, .exact = TRUE };

  place.y = sudoku_press_put_text (press, cr, title, style, place);
  style.bold = FALSE;
  return sudoku_press_put_text (press, cr, reason, style, place) + size * 0.45;
}

static gboolean
is_routine (const SudokuStep *step, SudokuTechniques shown)
{
  return sudoku_technique_level (step->technique) <= SUDOKU_LEVEL_EASY
         && step->technique != SUDOKU_TECHNIQUE_RULE_45
         && sudoku_techniques_has (shown, step->technique);
}

/* Takes the steps of the next panel from @position on, and returns the height of their text. */
static double
fill_panel (const SudokuPress *press, const SudokuBookletEntry *entry,
            const cairo_rectangle_t *body, SudokuTechniques shown, SudokuPosition *position,
            SudokuPanel *panel)
{
  cairo_rectangle_t place = { .width = text_width (entry->puzzle, body) };
  const SudokuStep *step = g_ptr_array_index (entry->steps, panel->first_step);
  gboolean routine = is_routine (step, shown);
  double height;

  panel->text_size = sudoku_press_type_size (press, TEXT_SIZE);
  height = set_step (press, NULL, entry, panel->first_step, position, panel->text_size, place);
  /* The longest chains have to fit a page too. */
  while (height > body->height && panel->text_size > SMALLEST_TEXT_SIZE)
    {
      panel->text_size *= 0.9;
      height = set_step (press, NULL, entry, panel->first_step, position, panel->text_size, place);
    }
  sudoku_position_apply (position, step);

  for (panel->n_steps = 1; routine && panel->first_step + panel->n_steps < entry->steps->len;
       panel->n_steps++)
    {
      guint next = panel->first_step + panel->n_steps;
      double more;

      step = g_ptr_array_index (entry->steps, next);
      if (!is_routine (step, shown))
        break;
      more = set_step (press, NULL, entry, next, position, panel->text_size, place);
      if (height + more > board_side (entry->puzzle, body))
        break;
      height += more;
      sudoku_position_apply (position, step);
    }
  return height;
}

GArray *
sudoku_plan_panels (const SudokuPress *press, const SudokuBookletEntry *entry,
                    const cairo_rectangle_t *body)
{
  GArray *panels = g_array_new (FALSE, FALSE, sizeof (SudokuPanel));
  g_autoptr (SudokuPosition) position = sudoku_position_new (entry->puzzle, entry->solution);
  SudokuTechniques shown = SUDOKU_NO_TECHNIQUES;
  SudokuPanel panel = { 0 };

  while (panel.first_step < entry->steps->len)
    {
      const SudokuStep *step = g_ptr_array_index (entry->steps, panel.first_step);
      double height = fill_panel (press, entry, body, shown, position, &panel);

      height = MAX (height, board_side (entry->puzzle, body));
      if (panel.top > 0 && panel.top + height > body->height + 0.01)
        {
          panel.page++;
          panel.top = 0;
        }
      g_array_append_val (panels, panel);
      sudoku_techniques_add (&shown, step->technique);
      panel.first_step += panel.n_steps;
      panel.top += height + GAP;
    }
  return panels;
}

/* The picture points at all that the words speak of. */
static void
show_step (const SudokuPress *press, SudokuScene *scene, const SudokuStep *step,
           const SudokuPosition *before)
{
  g_autoptr (SudokuExplanation) reason
      = sudoku_step_explain (step, before, sudoku_press_notation (press));

  scene->step = step;
  scene->has_focus = TRUE;
  sudoku_explanation_focus (reason, -1, &scene->focus);
}

static void
shade_changes (SudokuScene *scene, const SudokuStep *step)
{
  const GArray *changes = step->placements->len > 0 ? step->placements : step->eliminations;

  for (guint i = 0; i < changes->len; i++)
    sudoku_cells_add (&scene->peers, g_array_index (changes, SudokuCandidate, i).cell);
}

/* The digits after a run of steps, and what is left in the cells that they narrowed down. */
static void
show_outcome (SudokuScene *scene, const SudokuPosition *position)
{
  sudoku_scene_set_values (scene, sudoku_position_get_values (position));
  SUDOKU_FOR_EACH_CELL (cell, scene->peers)
    scene->centre_notes[cell] = sudoku_position_get_candidates (position)[cell];
}

/* Moves @position past the panel. */
static void
draw_panel (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *entry,
            const cairo_rectangle_t *body, const SudokuPanel *panel, SudokuPosition *position)
{
  double side = board_side (entry->puzzle, body);
  cairo_rectangle_t board = { body->x, body->y + panel->top, side, side };
  cairo_rectangle_t place = { board.x + side + GAP, board.y, text_width (entry->puzzle, body) };
  SudokuScene scene;

  sudoku_scene_init (&scene, entry->puzzle);
  sudoku_scene_set_values (&scene, sudoku_position_get_values (position));
  sudoku_scene_set_candidates (&scene, sudoku_position_get_candidates (position));
  scene.coordinates = TRUE;
  scene.step_view = SUDOKU_STEP_VIEW_WHY;

  for (guint i = panel->first_step; i < panel->first_step + panel->n_steps; i++)
    {
      const SudokuStep *step = g_ptr_array_index (entry->steps, i);

      place.y = set_step (press, cr, entry, i, position, panel->text_size, place);
      if (panel->n_steps == 1)
        show_step (press, &scene, step, position);
      else
        shade_changes (&scene, step);
      sudoku_position_apply (position, step);
    }
  if (scene.step == NULL)
    show_outcome (&scene, position);
  sudoku_press_draw_board (press, cr, &scene, &board);
  if (panel->top > 0)
    sudoku_draw_rule (cr, body->x, board.y - GAP * 0.4, body->width);
}

void
sudoku_draw_panels (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *entry,
                    const cairo_rectangle_t *body, const GArray *panels, int page)
{
  g_autoptr (SudokuPosition) position = sudoku_position_new (entry->puzzle, entry->solution);

  for (guint i = 0; i < panels->len; i++)
    {
      const SudokuPanel *panel = &g_array_index (panels, SudokuPanel, i);

      if (panel->page == page)
        draw_panel (press, cr, entry, body, panel, position);
      for (guint done = 0; panel->page < page && done < panel->n_steps; done++)
        sudoku_position_apply (position,
                               g_ptr_array_index (entry->steps, panel->first_step + done));
    }
}
