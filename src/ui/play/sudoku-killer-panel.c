#include "sudoku-killer-panel.h"

#include <glib/gi18n.h>

#include "sudoku-clue-sums.h"
#include "sudoku-killer-sums.h"

#define N_RULE_KINDS (SUDOKU_UNIT_REGION + 1)
/* A longer sum tells a player little, so it is shown only when whole units are selected. */
#define MOST_CELLS_UNASKED 4
/* A big cage on a 16×16 board has hundreds. */
#define MOST_COMBINATIONS 40
#define MOST_CLUES 4
#define STRUCK "strikethrough='true' alpha='55%'"
#define CROSSED_OFF "strikethrough='true' strikethrough_color='#e01b24' alpha='70%'"

struct _SudokuKillerPanel
{
  GtkBox parent_instance;

  GtkLabel *cage;
  int shown_cage;
  GtkLabel *clues[MOST_CLUES];
  GtkLabel *sum;
  GtkLabel *rules[2 * N_RULE_KINDS]; /* innies and outies of each kind of unit */
  SudokuCells rule_cells[2 * N_RULE_KINDS];
  SudokuNotation notation;

  guint link_source;
  GtkLabel *clicked;
  int clicked_digits;
};

static guint select_cells_signal;
static guint cross_off_signal;

G_DEFINE_FINAL_TYPE (SudokuKillerPanel, sudoku_killer_panel, GTK_TYPE_BOX)

static void
sudoku_killer_panel_dispose (GObject *object)
{
  g_clear_handle_id (&SUDOKU_KILLER_PANEL (object)->link_source, g_source_remove);

  G_OBJECT_CLASS (sudoku_killer_panel_parent_class)->dispose (object);
}

static void
sudoku_killer_panel_class_init (SudokuKillerPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sudoku_killer_panel_dispose;
  select_cells_signal = g_signal_new ("select-cells", SUDOKU_TYPE_KILLER_PANEL, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  cross_off_signal = g_signal_new ("cross-off", SUDOKU_TYPE_KILLER_PANEL, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
follow_link (gpointer data)
{
  SudokuKillerPanel *self = data;

  self->link_source = 0;
  if (self->clicked == self->cage && self->shown_cage != SUDOKU_NO_CAGE)
    g_signal_emit (self, cross_off_signal, 0, self->shown_cage, self->clicked_digits);
  for (guint i = 0; i < G_N_ELEMENTS (self->rules); i++)
    if (self->rules[i] == self->clicked)
      {
        SudokuCells cells = self->rule_cells[i];

        g_signal_emit (self, select_cells_signal, 0, &cells);
      }
}

/* It has to wait, as a label must not get new links while it is handling a click. */
static gboolean
on_link (SudokuKillerPanel *self, const char *uri, GtkLabel *label)
{
  self->clicked = label;
  self->clicked_digits = (int)g_ascii_strtoll (uri, NULL, 10);
  if (self->link_source == 0)
    self->link_source = g_idle_add_once (follow_link, self);
  return GDK_EVENT_STOP;
}

static GtkLabel *
add_line (SudokuKillerPanel *self, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, "max-width-chars", 1, "visible", FALSE, NULL);

  gtk_widget_add_css_class (label, style);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link), self);
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
sudoku_killer_panel_init (SudokuKillerPanel *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->cage = add_line (self, "numeric");
  gtk_widget_add_css_class (GTK_WIDGET (self->cage), "combinations");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->cage), _ ("Click a combination to cross it off"));
  for (int i = 0; i < MOST_CLUES; i++)
    self->clues[i] = add_line (self, "numeric");
  self->sum = add_line (self, "numeric");
  for (guint i = 0; i < G_N_ELEMENTS (self->rules); i++)
    {
      self->rules[i] = add_line (self, "caption");
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->rules[i]),
                                   i % 2 == 0
                                       ? _ ("Take away the cages that lie wholly inside, and these "
                                            "cells make up the rest. Click to select them.")
                                       : _ ("These cells of the covering cages lie outside, and "
                                            "hold the excess. Click to select them."));
    }
}

gboolean
sudoku_killer_panel_suits (const SudokuPuzzle *puzzle)
{
  return (sudoku_puzzle_rule_set (puzzle) & (SUDOKU_HAS (CAGES) | SUDOKU_SUM_RULES)) != 0;
}

GtkWidget *
sudoku_killer_panel_new (void)
{
  return g_object_new (SUDOKU_TYPE_KILLER_PANEL, NULL);
}

void
sudoku_killer_panel_set_notation (SudokuKillerPanel *self, SudokuNotation notation)
{
  g_return_if_fail (SUDOKU_IS_KILLER_PANEL (self));

  self->notation = notation;
}

/* Takes over @markup. NULL hides the line. */
static void
show_line (GtkLabel *label, char *markup)
{
  if (markup != NULL && !g_str_equal (markup, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup);
  gtk_widget_set_visible (GTK_WIDGET (label), markup != NULL);
  g_free (markup);
}

/* One way to make a sum. */
typedef struct
{
  SudokuAddends addends;
  SudokuDigits key; /* by which the player crosses it off, or 0 */
  gboolean crossed;
} Way;

typedef struct
{
  GString *markup;
  GString *spoken;
  SudokuNotation notation;
  const char *joint;
  gboolean with_totals;
} Line;

static void
append_digits (GString *text, const SudokuAddends *addends, const Line *line, const char *joint)
{
  for (int i = 0; i < addends->count; i++)
    g_string_append_printf (text, "%s%s", i == 0 ? "" : joint,
                            sudoku_digit_name (addends->digits[i], line->notation));
  if (line->with_totals)
    g_string_append_printf (text, "\u2060→\u2060%s",
                            sudoku_digit_name (addends->total, line->notation));
}

static void
append_way (Line *line, const Way *way)
{
  const char *style = way->crossed ? CROSSED_OFF : "";
  gboolean clickable = way->key != 0 && way->addends.possible;

  /* The spaces belong to the link, or a click on the right half of its last digit would miss. */
  if (clickable)
    g_string_append_printf (line->markup, "<a href='%u'>", way->key);
  g_string_append_printf (line->markup, "<span underline='none'> <span %s>",
                          way->addends.possible ? style : STRUCK);
  append_digits (line->markup, &way->addends, line, line->joint);
  g_string_append (line->markup, clickable ? "</span> </span></a>" : "</span> </span>");
  if (way->addends.possible && !way->crossed)
    append_digits (g_string_append_c (line->spoken, '\n'), &way->addends, line, " + ");
}

/* The possible ways come first, and the rest are struck out. Only the former are spoken. */
static void
show_ways (SudokuKillerPanel *self, GtkLabel *label, const SudokuPuzzle *puzzle,
           const char *heading, GArray *ways, gboolean with_totals)
{
  gboolean numbers = puzzle->size > 9 && self->notation == SUDOKU_NOTATION_NUMBERS;
  g_autofree char *bold = g_markup_printf_escaped ("<b>%s</b> ", heading);
  g_autoptr (GString) spoken = g_string_new (heading);
  Line line = { g_string_new (bold), spoken, self->notation, numbers ? "+" : "", with_totals };
  int shown = 0;

  for (int possible = TRUE; possible >= FALSE; possible--)
    for (guint i = 0; i < ways->len; i++)
      if (g_array_index (ways, Way, i).addends.possible == possible && shown++ < MOST_COMBINATIONS)
        append_way (&line, &g_array_index (ways, Way, i));
  if (shown > MOST_COMBINATIONS)
    g_string_append (line.markup, " …");

  show_line (label, g_string_free (line.markup, FALSE));
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
}

static void
show_cage (SudokuKillerPanel *self, const SudokuPuzzle *puzzle, const SudokuBoard *board, int cage)
{
  SudokuSum open
      = cage != SUDOKU_NO_CAGE ? sudoku_cage_remainder (puzzle, board, cage) : (SudokuSum){ 0 };
  int n_open = sudoku_cells_count (open.cells);
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (Way));
  g_autoptr (GArray) combinations = NULL;
  g_autofree char *heading = NULL;

  self->shown_cage = cage;
  if (n_open == 0)
    {
      show_line (self->cage, NULL);
      return;
    }

  combinations = sudoku_list_combinations (puzzle, board, cage);
  for (guint i = 0; i < combinations->len; i++)
    {
      SudokuCombination combination = g_array_index (combinations, SudokuCombination, i);
      Way way = { { .possible = combination.possible }, combination.whole, combination.crossed };

      SUDOKU_FOR_EACH_DIGIT (digit, combination.digits)
        way.addends.digits[way.addends.count++] = (guint8)digit;
      g_array_append_val (ways, way);
    }
  /* Translators: what the open cells of a cage add up to. Sets of digits follow. */
  heading
      = g_strdup_printf (ngettext ("%d in %d cell:", "%d in %d cells:", n_open), open.sum, n_open);
  show_ways (self, self->cage, puzzle,
             ways->len > 0 ? heading : _ ("No digits can complete this cage."), ways, FALSE);
}

static char *
head_sandwich (const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  gboolean in_row = clue->cells[0] / puzzle->size == clue->cells[1] / puzzle->size;
  int number = 1 + (in_row ? clue->cells[0] / puzzle->size : clue->cells[0] % puzzle->size);
  /* Translators: in these two, the second number is a sandwich's sum. Sets of digits follow. */
  g_autofree char *heading = g_strdup_printf (
      in_row ? _ ("Row %d, sandwich of %d:") : _ ("Column %d, sandwich of %d:"), number, clue->sum);

  /* Translators: follows "Row 3, sandwich of 0:". */
  return g_strjoin (" ", heading, clue->sum == 0 ? _ ("nothing in between") : NULL, NULL);
}

/* Returns NULL for a clue with nothing left to add up. */
static char *
head_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue, SudokuRemainder rest,
           gboolean listed)
{
  const char *name = sudoku_rule_name (clue->rule);

  if (rest.n_open == 0)
    return NULL;
  if (clue->rule == SUDOKU_RULE_SANDWICH)
    return head_sandwich (puzzle, clue);
  if (!listed && rest.n_open <= SUDOKU_MOST_ADDENDS)
    /* Translators: %s is a kind of clue, such as "Arrow". */
    return g_strdup_printf (_ ("%s: no digits can complete it."), name);
  if (rest.least != rest.most)
    /* Translators: %s is "Arrow". Sets of digits follow, each with the circle's digit. */
    return g_strdup_printf (ngettext ("%s, %d open cell", "%s, %d open cells", rest.n_open), name,
                            rest.n_open);
  /* Translators: as in "Little Killer, 12 in 3 cells". Sets of digits may follow. */
  return g_strdup_printf (ngettext ("%s, %d in %d cell", "%s, %d in %d cells", rest.n_open), name,
                          rest.least, rest.n_open);
}

static gboolean
show_clue (SudokuKillerPanel *self, GtkLabel *label, const SudokuPuzzle *puzzle,
           const SudokuBoard *board, const SudokuClue *clue)
{
  SudokuRemainder rest = sudoku_clue_remainder (puzzle, board, clue);
  g_autoptr (GArray) addends = sudoku_list_addends (puzzle, board, clue);
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (Way));
  g_autofree char *heading = head_clue (puzzle, clue, rest, addends->len > 0);

  if (heading == NULL || (rest.least != rest.most && rest.n_open > SUDOKU_MOST_ADDENDS))
    return FALSE;
  for (guint i = 0; i < addends->len; i++)
    g_array_append_vals (ways, &(Way){ g_array_index (addends, SudokuAddends, i) }, 1);
  show_ways (self, label, puzzle, heading, ways, rest.least != rest.most);
  return TRUE;
}

static void
show_clues (SudokuKillerPanel *self, const SudokuPuzzle *puzzle, const SudokuBoard *board,
            SudokuCells selection)
{
  int shown = 0;

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if (shown < MOST_CLUES && (SUDOKU_RULE_BIT (clue->rule) & SUDOKU_SUM_RULES) != 0
        && sudoku_cells_any (selection)
        && sudoku_cells_within (selection, sudoku_clue_cell_set (clue)))
      shown += show_clue (self, self->clues[shown], puzzle, board, clue);
  while (shown < MOST_CLUES)
    show_line (self->clues[shown++], NULL);
}

static char *
describe_sum (const SudokuPuzzle *puzzle, const SudokuBoard *board, SudokuCells selection)
{
  int n_cells = sudoku_cells_count (selection);
  int sum;

  if (n_cells < 2 || !sudoku_selection_sum (puzzle, board, selection, &sum))
    return NULL;
  /* Translators: keep the markup. */
  return g_strdup_printf (ngettext ("The %d selected cell adds up to <b>%d</b>.",
                                    "The %d selected cells add up to <b>%d</b>.", n_cells),
                          n_cells, sum);
}

static char *
name_units (const SudokuPuzzle *puzzle, const SudokuLeftovers *leftovers)
{
  g_autofree char *numbers
      = sudoku_digits_name ((SudokuDigits)leftovers->units, SUDOKU_NOTATION_NUMBERS);
  int count = sudoku_count_bits (leftovers->units);

  /* Translators: in these four, %s is a number or a list, such as "1, 2 and 3". */
  if (leftovers->kind == SUDOKU_UNIT_ROW)
    return g_strdup_printf (ngettext ("Row %s", "Rows %s", count), numbers);
  if (leftovers->kind == SUDOKU_UNIT_COLUMN)
    return g_strdup_printf (ngettext ("Column %s", "Columns %s", count), numbers);
  if (sudoku_puzzle_get_box_shape (puzzle, NULL, NULL))
    return g_strdup_printf (ngettext ("Box %s", "Boxes %s", count), numbers);
  return g_strdup_printf (ngettext ("Region %s", "Regions %s", count), numbers);
}

static char *
describe_rule (const SudokuPuzzle *puzzle, const SudokuLeftovers *leftovers, gboolean outies)
{
  SudokuSum sum = outies ? leftovers->outies : leftovers->innies;
  g_autofree char *units = name_units (puzzle, leftovers);
  g_autoptr (GString) equation = g_string_new ("<a href='cells'><span underline='none'>");

  SUDOKU_FOR_EACH_CELL (cell, sum.cells)
    {
      g_autofree char *name = sudoku_cell_name (puzzle, cell);

      g_string_append_printf (equation, "%s%s", cell == sudoku_cells_first (sum.cells) ? "" : " + ",
                              name);
    }
  g_string_append_printf (equation, "</span></a>\u00a0=\u00a0<b>%d</b>", sum.sum);

  if (outies)
    /* Translators: the 45 rule, as in "Row 4, sticking out: r3c1 + r5c2 = 9". */
    return g_strdup_printf (_ ("%s, sticking out: %s"), units, equation->str);
  /* Translators: the 45 rule, as in "Row 4, left inside: r4c1 + r4c2 = 9". */
  return g_strdup_printf (_ ("%s, left inside: %s"), units, equation->str);
}

static void
show_rules (SudokuKillerPanel *self, const SudokuPuzzle *puzzle, const SudokuBoard *board,
            SudokuCells selection, SudokuUnitKind kind)
{
  SudokuLeftovers leftovers;
  gboolean known = sudoku_selection_leftovers (puzzle, board, selection, kind, &leftovers);
  gboolean asked
      = sudoku_cells_count (selection) == sudoku_count_bits (leftovers.units) * puzzle->size;

  for (int outies = FALSE; outies <= TRUE; outies++)
    {
      SudokuCells cells = outies ? leftovers.outies.cells : leftovers.innies.cells;
      gboolean shown = known && sudoku_cells_any (cells)
                       && (asked || sudoku_cells_count (cells) <= MOST_CELLS_UNASKED);

      self->rule_cells[2 * kind + outies] = cells;
      show_line (self->rules[2 * kind + outies],
                 shown ? describe_rule (puzzle, &leftovers, outies) : NULL);
    }
}

void
sudoku_killer_panel_update (SudokuKillerPanel *self, const SudokuPuzzle *puzzle,
                            const SudokuBoard *board, SudokuCells selection)
{
  g_return_if_fail (SUDOKU_IS_KILLER_PANEL (self) && puzzle != NULL && board != NULL);

  show_cage (self, puzzle, board, sudoku_selection_cage (puzzle, selection));
  show_clues (self, puzzle, board, selection);
  show_line (self->sum, describe_sum (puzzle, board, selection));
  for (SudokuUnitKind kind = 0; kind < N_RULE_KINDS; kind++)
    show_rules (self, puzzle, board, puzzle->n_cages > 0 ? selection : SUDOKU_NO_CELLS, kind);
}
