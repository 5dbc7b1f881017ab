/* Shows the state of the game: on the board, in the header bar and in words. */
#include "sudoku-play-page-private.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"

static gboolean
is_on (SudokuPlayPage *self, const char *key)
{
  return g_settings_get_boolean (self->settings, key);
}

static SudokuMistakes
mistakes_shown (SudokuPlayPage *self)
{
  return g_settings_get_enum (self->settings, "show-mistakes");
}

/* The digit held on the pad, or else the one in the selected cell; 0 for none. */
static int
digit_of_interest (SudokuPlayPage *self, SudokuCells selection)
{
  if (self->held > 0 && self->mode != SUDOKU_ENTRY_COLOUR)
    return self->held;
  if (sudoku_cells_is_one (selection))
    return sudoku_game_get_board (self->game)->values[sudoku_cells_first (selection)];
  return 0;
}

/* The cells that see all of @selection. */
static SudokuCells
common_peers (const SudokuPuzzle *puzzle, SudokuCells selection)
{
  SudokuCells peers;

  if (!sudoku_cells_any (selection))
    return SUDOKU_NO_CELLS;

  peers = sudoku_puzzle_peers (puzzle, sudoku_cells_first (selection));
  SUDOKU_FOR_EACH_CELL (cell, selection)
    peers = sudoku_cells_and (peers, sudoku_puzzle_peers (puzzle, cell));
  return peers;
}

static void
add_highlights (SudokuPlayPage *self, SudokuScene *scene)
{
  SudokuCells selection = sudoku_board_view_get_selection (self->board);
  int digit = digit_of_interest (self, selection);

  if (is_on (self, "highlight-peers"))
    scene->peers = common_peers (scene->puzzle, selection);
  if (is_on (self, "highlight-same-digit"))
    scene->same_digit = digit;
  if (is_on (self, "highlight-candidates"))
    scene->lit_digit = digit;
  scene->light_pairs = is_on (self, "highlight-two-candidates");
  if (scene->lit_digit != 0 || scene->light_pairs)
    sudoku_board_candidates (sudoku_game_get_board (self->game), scene->puzzle, scene->candidates);
}

static void
show_pad (SudokuPlayPage *self, const SudokuScene *scene)
{
  sudoku_digit_pad_set_digits (self->pad, scene->puzzle->size, scene->letters);
  sudoku_digit_pad_show_colours (self->pad, self->mode == SUDOKU_ENTRY_COLOUR);
  sudoku_digit_pad_show_remaining (self->pad,
                                   is_on (self, "show-remaining") ? scene->values : NULL);
  sudoku_digit_pad_set_held (self->pad, self->held);
}

void
sudoku_play_page_get_scene (SudokuPlayPage *self, SudokuScene *scene)
{
  const SudokuBoard *board = sudoku_game_get_board (self->game);
  g_autofree char *centre_notes = g_settings_get_string (self->settings, "centre-notes");

  sudoku_scene_init (scene, sudoku_game_get_puzzle (self->game));
  sudoku_scene_set_values (scene, board->values);
  memcpy (scene->corner_notes, board->corner, sizeof scene->corner_notes);
  memcpy (scene->centre_notes, board->centre, sizeof scene->centre_notes);
  memcpy (scene->colours, board->colours, sizeof scene->colours);
  scene->keypad_notes = g_str_equal (centre_notes, "keypad");
  scene->letters = sudoku_notation_from_settings (self->settings) == SUDOKU_NOTATION_LETTERS;
}

void
sudoku_play_page_show_board (SudokuPlayPage *self)
{
  SudokuScene scene;

  sudoku_play_page_get_scene (self, &scene);
  scene.mistakes = sudoku_cells_or (sudoku_game_get_mistakes (self->game, mistakes_shown (self)),
                                    self->found_wrong);
  scene.hidden = sudoku_game_is_paused (self->game);
  add_highlights (self, &scene);
  show_pad (self, &scene);

  if (self->hint_panel != NULL)
    sudoku_hint_panel_decorate (self->hint_panel, &scene);
  sudoku_board_view_set_scene (self->board, &scene);
  gtk_widget_set_visible (self->pause_cover, scene.hidden);
}

/* Words the first clash that touches @cells. With @or_any, another will do. */
static char *
describe_clash (SudokuPlayPage *self, SudokuCells cells, gboolean or_any)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  g_autoptr (GArray) clashes
      = sudoku_find_clashes (puzzle, sudoku_game_get_board (self->game)->values);
  const SudokuClash *first = (const SudokuClash *)(gpointer)clashes->data;

  for (guint i = 0; i < clashes->len; i++)
    if (sudoku_cells_overlap (first[i].cells, cells))
      return sudoku_clash_text (puzzle, &first[i], sudoku_notation_from_settings (self->settings));
  return or_any && clashes->len > 0
             ? sudoku_clash_text (puzzle, first, sudoku_notation_from_settings (self->settings))
             : NULL;
}

static char *
describe_mistake (SudokuPlayPage *self, SudokuCells cells, gboolean or_any)
{
  SudokuMistakes shown = mistakes_shown (self);
  char *clash;

  if (shown == SUDOKU_MISTAKES_NEVER)
    return NULL;

  clash = describe_clash (self, cells, or_any);
  if (clash == NULL && sudoku_cells_overlap (sudoku_game_get_mistakes (self->game, shown), cells))
    return g_strdup (_ ("That digit is not the one in the solution."));
  return clash;
}

static char *
describe_trouble (SudokuPlayPage *self, SudokuCells cells, gboolean or_any)
{
  g_autofree char *mistake = describe_mistake (self, cells, or_any);

  if (sudoku_game_is_full_but_wrong (self->game))
    return g_strjoin (" ", _ ("The board is full, but something is wrong."), mistake, NULL);
  return g_steal_pointer (&mistake);
}

void
sudoku_play_page_show_status (SudokuPlayPage *self)
{
  g_autofree char *trouble = NULL;
  const char *text = self->message;
  gboolean has_sums = self->killer_panel != NULL && gtk_widget_get_visible (self->killer_panel);

  if (text == NULL && sudoku_play_page_is_playing (self))
    text = trouble = describe_trouble (self, sudoku_board_view_get_selection (self->board), TRUE);

  gtk_label_set_label (self->status, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ "status", trouble != NULL ? "error" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->status), text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->rules), text == NULL && !has_sums);
}

void
sudoku_play_page_announce_trouble (SudokuPlayPage *self)
{
  g_autofree char *trouble
      = describe_trouble (self, sudoku_game_get_changed_cells (self->game), FALSE);

  if (trouble != NULL)
    sudoku_announce (GTK_WIDGET (self), trouble);
}

void
sudoku_play_page_say (SudokuPlayPage *self, const char *message)
{
  g_free (self->message);
  self->message = g_strdup (message);
  sudoku_play_page_refresh (self);
  sudoku_announce (GTK_WIDGET (self), message);
}

static char *
make_subtitle (SudokuGame *game)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const char *level = sudoku_level_name (sudoku_game_get_level (game));
  g_autofree char *kind = sudoku_puzzle_kind_name (puzzle);

  if (sudoku_game_get_day (game) != SUDOKU_NO_DAY)
    {
      g_autoptr (GDateTime) day = sudoku_day_to_date_time (sudoku_game_get_day (game));
      /* Translators: the date of a daily puzzle, such as "Daily of 7 Mar". See strftime. */
      g_autofree char *date = g_date_time_format (day, _ ("Daily of %-d %b"));

      return g_strjoin (" · ", level, date, NULL);
    }
  if (puzzle->title != NULL)
    return g_strjoin (" · ", kind, level, puzzle->author, NULL);
  return g_strjoin (" · ", level, puzzle->author, NULL);
}

void
sudoku_play_page_show_titles (SudokuPlayPage *self)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  g_autofree char *kind = sudoku_puzzle_kind_name (puzzle);
  g_autofree char *subtitle = make_subtitle (self->game);
  g_autofree char *rules
      = sudoku_puzzle_rules (puzzle, sudoku_notation_from_settings (self->settings));

  adw_window_title_set_title (self->title, puzzle->title != NULL ? puzzle->title : kind);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_label_set_label (self->rules, rules);
}

void
sudoku_play_page_announce_game (SudokuPlayPage *self)
{
  g_autofree char *message = g_strjoin ("\n", adw_window_title_get_title (self->title),
                                        adw_window_title_get_subtitle (self->title),
                                        gtk_label_get_label (self->rules), NULL);

  sudoku_announce (GTK_WIDGET (self), message);
}

void
sudoku_play_page_show_clock (SudokuPlayPage *self)
{
  gboolean paused = sudoku_game_is_paused (self->game);
  const char *action = paused ? _ ("Resume") : _ ("Pause");
  g_autofree char *time = sudoku_duration_clock (sudoku_game_get_seconds (self->game));

  gtk_widget_set_visible (GTK_WIDGET (self->clock), is_on (self, "show-clock"));
  if (gtk_widget_get_visible (GTK_WIDGET (self->clock)))
    gtk_label_set_label (self->clock, time);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->pause_button)), action) == 0)
    return;

  gtk_button_set_icon_name (self->pause_button, paused ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause_button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, action, -1);
}

void
sudoku_play_page_announce_changes (SudokuPlayPage *self)
{
  SudokuCells cells = sudoku_game_get_changed_cells (self->game);
  int count = sudoku_cells_count (cells);
  int first = sudoku_cells_first (cells);
  g_autofree char *message = NULL;

  /* A change under the cursor is spoken by the board. */
  if (count == 0 || (count == 1 && first == sudoku_board_view_get_cursor (self->board)))
    return;

  message = g_strdup_printf (ngettext ("%d cell changed.", "%d cells changed.", count), count);
  sudoku_announce (GTK_WIDGET (self),
                   count == 1 ? sudoku_board_view_describe_cell (self->board, first) : message);
}
