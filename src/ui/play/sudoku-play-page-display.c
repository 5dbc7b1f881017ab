/* Shows the state of the game: on the board, in the header bar and in words. */
#include "sudoku-play-page-private.h"

#include <glib/gi18n.h>

#include "review/sudoku-review-panel.h"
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

SudokuCells
sudoku_play_page_get_mistakes (SudokuPlayPage *self)
{
  return sudoku_cells_or (sudoku_game_get_mistakes (self->game, mistakes_shown (self)),
                          self->found_wrong);
}

/* The digit held on the pad, or else the one in all the selected cells; 0 for none. */
static int
digit_of_interest (SudokuPlayPage *self, SudokuCells selection)
{
  const guint8 *values = sudoku_game_get_board (self->game)->values;

  if (self->held > 0 && self->mode != SUDOKU_ENTRY_COLOUR)
    return self->held;
  SUDOKU_FOR_EACH_CELL (cell, selection)
    if (values[cell] != values[sudoku_cells_first (selection)])
      return 0;
  return sudoku_cells_any (selection) ? values[sudoku_cells_first (selection)] : 0;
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
    sudoku_board_candidates (sudoku_game_get_shown_board (self->game), scene->puzzle,
                             scene->candidates);
}

static void
show_pad (SudokuPlayPage *self, const SudokuScene *scene)
{
  gboolean inking = sudoku_play_page_draws_on_notes (self) && !sudoku_play_page_draws_links (self);
  guint8 sound[SUDOKU_MAX_CELLS];

  /* A digit that is marked as a mistake has yet to find its place. */
  memcpy (sound, scene->values, sizeof sound);
  SUDOKU_FOR_EACH_CELL (cell, scene->mistakes)
    sound[cell] = scene->puzzle->givens[cell];

  sudoku_digit_pad_set_digits (self->pad, scene->puzzle->size, scene->letters);
  sudoku_digit_pad_set_symbols (self->pad, scene->symbols);
  sudoku_digit_pad_show_colours (self->pad, self->mode == SUDOKU_ENTRY_COLOUR
                                                && !sudoku_play_page_draws_links (self));
  sudoku_digit_pad_show_remaining (self->pad, is_on (self, "show-remaining") ? sound : NULL);
  sudoku_digit_pad_set_held (self->pad, inking ? self->ink : self->held);
}

static void
make_scene (SudokuPlayPage *self, const SudokuBoard *board, SudokuScene *scene)
{
  g_autofree char *centre_notes = g_settings_get_string (self->settings, "centre-notes");
  SudokuNotation notation = sudoku_play_page_get_notation (self);

  sudoku_scene_init (scene, sudoku_game_get_puzzle (self->game));
  sudoku_scene_set_values (scene, board->values);
  memcpy (scene->corner_notes, board->corner, sizeof scene->corner_notes);
  memcpy (scene->centre_notes, board->centre, sizeof scene->centre_notes);
  memcpy (scene->colours, board->colours, sizeof scene->colours);
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    memcpy (scene->note_colours[cell], board->marks[cell].note_colours,
            sizeof *scene->note_colours);
  scene->keypad_notes = g_str_equal (centre_notes, "keypad");
  scene->letters = notation == SUDOKU_NOTATION_LETTERS;
  if (notation == SUDOKU_NOTATION_ALPHABET)
    scene->symbols = SUDOKU_SYMBOLS_LETTERS;
  else if (notation == SUDOKU_NOTATION_SHAPES)
    scene->symbols = SUDOKU_SYMBOLS_SHAPES;
}

void
sudoku_play_page_get_scene (SudokuPlayPage *self, SudokuScene *scene)
{
  make_scene (self, sudoku_game_get_shown_board (self->game), scene);
}

/* Where a cell has centre notes they tell what is left, so only the latest losses are shown. */
static void
add_ruled_out (SudokuPlayPage *self, SudokuScene *scene)
{
  const SudokuBoard *board = sudoku_game_get_shown_board (self->game);

  sudoku_legal_candidates (scene->puzzle, board->values, scene->ruled_out);
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    scene->ruled_out[cell]
        &= board->centre[cell] == 0 ? board->ruled_out[cell] : self->just_ruled_out[cell];
}

static GArray *
list_links (SudokuGame *game)
{
  SudokuDigits shown[SUDOKU_MAX_CELLS];

  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    shown[cell] = sudoku_game_get_shown_notes (game, cell);
  return sudoku_marks_list_links (sudoku_game_get_board (game)->marks, shown);
}

static void
show_review (SudokuPlayPage *self)
{
  SudokuReviewPanel *panel = SUDOKU_REVIEW_PANEL (self->review_panel);
  SudokuScene scene;

  make_scene (self, sudoku_review_panel_get_board (panel), &scene);
  sudoku_review_panel_decorate (panel, &scene);
  sudoku_board_view_set_scene (self->board, &scene);
}

void
sudoku_play_page_show_board (SudokuPlayPage *self)
{
  g_autoptr (GArray) links = list_links (self->game);
  SudokuScene scene;

  if (sudoku_play_page_is_reviewing (self))
    {
      show_review (self);
      return;
    }

  sudoku_play_page_get_scene (self, &scene);
  scene.mistakes = sudoku_play_page_get_mistakes (self);
  scene.hidden = sudoku_game_is_paused (self->game);
  scene.links = (const SudokuLink *)(gpointer)links->data;
  scene.n_links = (int)links->len;
  scene.picked = self->link_start;
  add_ruled_out (self, &scene);
  add_highlights (self, &scene);
  show_pad (self, &scene);

  if (self->hint_panel != NULL)
    sudoku_hint_panel_decorate (self->hint_panel, &scene);
  sudoku_board_view_set_picking (self->board, sudoku_play_page_draws_on_notes (self));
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
      return sudoku_clash_text (puzzle, &first[i], sudoku_play_page_get_notation (self));
  return or_any && clashes->len > 0
             ? sudoku_clash_text (puzzle, first, sudoku_play_page_get_notation (self))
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
  const char *style;

  if (text == NULL && sudoku_play_page_is_playing (self))
    text = trouble = describe_trouble (self, sudoku_board_view_get_selection (self->board), TRUE);
  style = text != NULL ? "status" : "caption";
  if (text == NULL)
    text = sudoku_play_page_describe_pen (self);

  gtk_label_set_label (self->status, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ style, trouble != NULL ? "error" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->status), text != NULL);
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

  if (sudoku_techniques_any (sudoku_game_get_practice (game)))
    return g_strjoin (" · ", level, _ ("Practice"), NULL);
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

static void
list_rules (SudokuPlayPage *self)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  SudokuNotation notation = sudoku_play_page_get_notation (self);
  g_autofree char *basic = sudoku_basic_rule_text (puzzle, notation);
  g_autofree char *start
      = g_markup_printf_escaped ("<b>%s</b>\n%s", gtk_label_get_label (self->title), basic);
  g_autoptr (GString) markup = g_string_new (start);

  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle) & ~SUDOKU_HAS (REGIONS))
    {
      g_autofree char *text = sudoku_rule_text (rule, puzzle, notation);
      g_autofree char *entry
          = g_markup_printf_escaped ("\n\n<b>%s</b>\n%s", sudoku_rule_name (rule), text);

      g_string_append (markup, entry);
    }
  gtk_label_set_markup (self->all_rules, markup->str);
}

void
sudoku_play_page_show_titles (SudokuPlayPage *self)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (self->game);
  g_autofree char *kind = sudoku_puzzle_kind_name (puzzle);
  g_autofree char *subtitle = make_subtitle (self->game);
  g_autofree char *rules = sudoku_puzzle_rules (puzzle, sudoku_play_page_get_notation (self));

  gtk_label_set_label (self->title, puzzle->title != NULL ? puzzle->title : kind);
  gtk_label_set_label (self->subtitle, subtitle);
  gtk_label_set_label (self->rules, rules);
  list_rules (self);
}

void
sudoku_play_page_announce_game (SudokuPlayPage *self)
{
  g_autofree char *message
      = g_strjoin ("\n", gtk_label_get_label (self->title), gtk_label_get_label (self->subtitle),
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
