#include "sudoku-page-steps.h"

#include "sudoku-step-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* In points. */
#define GAP 16.0
#define THREE_PANELS_HEIGHT 600.0
#define TEXT_SIZE 9.0

static const SudokuTextStyle title_style = { TEXT_SIZE, TRUE };
static const SudokuTextStyle reason_style = { TEXT_SIZE };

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

/* Both set text from the top of @place down, and return where it ends. Without @cr they only
 * measure. */
static double
set_title (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *entry, guint index,
           cairo_rectangle_t place)
{
  const SudokuStep *step = g_ptr_array_index (entry->steps, index);
  /* Translators: the number of a step in a walkthrough, and its technique, as in "7. X-Wing" */
  g_autofree char *title = g_strdup_printf (C_ ("step", "%1$u. %2$s"), index + 1,
                                            sudoku_technique_name (step->technique));

  return sudoku_press_put_text (press, cr, title, title_style, place);
}

static double
set_step (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *entry, guint index,
          const char *reason, cairo_rectangle_t place)
{
  place.y = set_title (press, cr, entry, index, place);
  return sudoku_press_put_text (press, cr, reason, reason_style, place)
         + sudoku_press_type_size (press, TEXT_SIZE) * 0.45;
}

static char *
get_reason (const SudokuPress *press, const SudokuBookletEntry *entry, guint index,
            const SudokuPosition *before)
{
  return sudoku_step_text (g_ptr_array_index (entry->steps, index), before,
                           sudoku_press_notation (press));
}

static gboolean
is_routine (const SudokuStep *step, SudokuTechniques shown)
{
  return sudoku_technique_level (step->technique) <= SUDOKU_LEVEL_EASY
         && step->technique != SUDOKU_TECHNIQUE_RULE_45
         && sudoku_techniques_has (shown, step->technique);
}

/* Takes the steps of the next panel from @position on, and returns the height of their text.
 * @reason is that of the first. */
static double
fill_panel (const SudokuPress *press, const SudokuBookletEntry *entry,
            const cairo_rectangle_t *body, SudokuTechniques shown, const char *reason,
            SudokuPosition *position, SudokuPanel *panel)
{
  cairo_rectangle_t place = { .width = text_width (entry->puzzle, body) };
  const SudokuStep *step = g_ptr_array_index (entry->steps, panel->first_step);
  gboolean routine = is_routine (step, shown);
  double height = set_step (press, NULL, entry, panel->first_step, reason, place);

  sudoku_position_apply (position, step);

  for (panel->n_steps = 1; routine && panel->first_step + panel->n_steps < entry->steps->len;
       panel->n_steps++)
    {
      guint next = panel->first_step + panel->n_steps;
      g_autofree char *next_reason = NULL;
      double more;

      step = g_ptr_array_index (entry->steps, next);
      if (!is_routine (step, shown))
        break;
      next_reason = get_reason (press, entry, next, position);
      more = set_step (press, NULL, entry, next, next_reason, place);
      if (height + more > board_side (entry->puzzle, body))
        break;
      height += more;
      sudoku_position_apply (position, step);
    }
  return height;
}

/* Takes the lines that fit in @room from the start of @text, and at least one. Moves the top of
 * @room below them. */
static char *
take_lines (const SudokuPress *press, const char **text, cairo_rectangle_t *room)
{
  g_autoptr (PangoLayout) layout = sudoku_press_set_text (press, *text, reason_style, room->width);
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (layout);
  const char *start = *text;
  int bottom;

  pango_layout_iter_get_line_yrange (line, NULL, &bottom);
  *text += strlen (start);
  while (pango_layout_iter_next_line (line))
    {
      int next_bottom;

      pango_layout_iter_get_line_yrange (line, NULL, &next_bottom);
      if (pango_units_to_double (next_bottom) > room->height)
        {
          *text = start + pango_layout_iter_get_line_readonly (line)->start_index;
          break;
        }
      bottom = next_bottom;
    }
  room->y += pango_units_to_double (bottom);
  return g_strchomp (g_strndup (start, (gsize)(*text - start)));
}

/* Lets @reason run from beside the board of @panel to below it, and on over pages. Leaves @panel on
 * the last of those, and returns where the text ends. */
static double
add_long_step (const SudokuPress *press, const SudokuBookletEntry *entry,
               const cairo_rectangle_t *body, const char *reason, SudokuPanel *panel,
               GArray *panels)
{
  double line_height = 2 * sudoku_press_type_size (press, TEXT_SIZE); /* at most */
  double below = panel->top + board_side (entry->puzzle, body);
  cairo_rectangle_t room = { 0, panel->top, text_width (entry->puzzle, body) };
  SudokuPanel part = *panel;

  room.y = set_title (press, NULL, entry, panel->first_step, room);
  room.height = MIN (below + line_height, body->height) - room.y;
  part.excerpt = take_lines (press, &reason, &room);
  g_array_append_val (panels, part);

  room = (cairo_rectangle_t){ 0, MAX (room.y, below), body->width };
  while (*reason != '\0')
    {
      if (room.y + line_height > body->height)
        {
          panel->page++;
          room.y = 0;
        }
      part = (SudokuPanel){ .page = panel->page, .top = room.y };
      room.height = body->height - room.y;
      part.excerpt = take_lines (press, &reason, &room);
      g_array_append_val (panels, part);
    }
  return room.y;
}

static void
clear_panel (gpointer data)
{
  g_free (((SudokuPanel *)data)->excerpt);
}

GArray *
sudoku_plan_panels (const SudokuPress *press, const SudokuBookletEntry *entry,
                    const cairo_rectangle_t *body)
{
  GArray *panels = g_array_new (FALSE, FALSE, sizeof (SudokuPanel));
  g_autoptr (SudokuPosition) position = sudoku_position_new (entry->puzzle, entry->solution);
  SudokuTechniques shown = SUDOKU_NO_TECHNIQUES;
  SudokuPanel panel = { 0 };

  g_array_set_clear_func (panels, clear_panel);
  while (panel.first_step < entry->steps->len)
    {
      const SudokuStep *step = g_ptr_array_index (entry->steps, panel.first_step);
      g_autofree char *reason = get_reason (press, entry, panel.first_step, position);
      double height = fill_panel (press, entry, body, shown, reason, position, &panel);
      gboolean is_long = height > body->height;

      height = MAX (is_long ? 0 : height, board_side (entry->puzzle, body));
      if (panel.top > 0 && panel.top + height > body->height + 0.01)
        {
          panel.page++;
          panel.top = 0;
        }
      if (is_long)
        height = add_long_step (press, entry, body, reason, &panel, panels) - panel.top;
      else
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
      g_autofree char *reason = panel->excerpt != NULL ? g_strdup (panel->excerpt)
                                                       : get_reason (press, entry, i, position);

      place.y = set_step (press, cr, entry, i, reason, place);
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

      if (panel->page == page && panel->n_steps == 0)
        sudoku_press_put_text (press, cr, panel->excerpt, reason_style,
                               (cairo_rectangle_t){ body->x, body->y + panel->top, body->width });
      else if (panel->page == page)
        draw_panel (press, cr, entry, body, panel, position);
      for (guint done = 0; panel->page < page && done < panel->n_steps; done++)
        sudoku_position_apply (position,
                               g_ptr_array_index (entry->steps, panel->first_step + done));
    }
}
