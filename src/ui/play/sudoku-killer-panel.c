#include "sudoku-killer-panel.h"

#include <glib/gi18n.h>

#include "sudoku-killer-sums.h"

#define N_RULE_KINDS (SUDOKU_UNIT_REGION + 1)
/* A longer sum tells a player little, so it is shown only when whole units are selected. */
#define MOST_CELLS_UNASKED 4
/* A big cage on a 16×16 board has hundreds. */
#define MOST_COMBINATIONS 40

struct _SudokuKillerPanel
{
  GtkBox parent_instance;

  GtkLabel *cage;
  GtkLabel *sum;
  GtkLabel *rules[2 * N_RULE_KINDS]; /* innies and outies of each kind of unit */
  SudokuCells rule_cells[2 * N_RULE_KINDS];
  SudokuNotation notation;
};

static guint select_cells_signal;

G_DEFINE_FINAL_TYPE (SudokuKillerPanel, sudoku_killer_panel, GTK_TYPE_BOX)

static void
sudoku_killer_panel_class_init (SudokuKillerPanelClass *klass)
{
  select_cells_signal = g_signal_new ("select-cells", SUDOKU_TYPE_KILLER_PANEL, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static gboolean
on_link (SudokuKillerPanel *self, const char *uri, GtkLabel *label)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < G_N_ELEMENTS (self->rules); i++)
    if (self->rules[i] == label)
      cells = self->rule_cells[i];
  g_signal_emit (self, select_cells_signal, 0, &cells);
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
  self->sum = add_line (self, "numeric");
  for (guint i = 0; i < G_N_ELEMENTS (self->rules); i++)
    self->rules[i] = add_line (self, "caption");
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

static void
append_digits (GString *text, SudokuDigits digits, SudokuNotation notation, const char *joint)
{
  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    g_string_append_printf (text, "%s%s", digit == sudoku_digits_lowest (digits) ? "" : joint,
                            sudoku_digit_name (digit, notation));
}

/* The possible ones come first, and the rest are struck out. Only the former are @spoken. */
static void
append_combinations (GString *markup, GString *spoken, GArray *combinations,
                     SudokuNotation notation, const char *joint)
{
  int shown = 0;

  for (int possible = TRUE; possible >= FALSE; possible--)
    for (guint i = 0; i < combinations->len; i++)
      {
        SudokuCombination combination = g_array_index (combinations, SudokuCombination, i);

        if (combination.possible != possible || shown++ >= MOST_COMBINATIONS)
          continue;
        g_string_append (markup,
                         possible ? "  <span>" : "  <span strikethrough='true' alpha='55%'>");
        append_digits (markup, combination.digits, notation, joint);
        g_string_append (markup, "</span>");
        if (possible)
          append_digits (g_string_append_c (spoken, '\n'), combination.digits, notation, " + ");
      }
  if (shown > MOST_COMBINATIONS)
    g_string_append (markup, "  …");
}

static char *
describe_cage (SudokuKillerPanel *self, const SudokuPuzzle *puzzle, const SudokuBoard *board,
               int cage)
{
  SudokuSum open = sudoku_cage_remainder (puzzle, board, cage);
  int n_open = sudoku_cells_count (open.cells);
  gboolean numbers = puzzle->size > 9 && self->notation == SUDOKU_NOTATION_NUMBERS;
  g_autoptr (GArray) combinations = sudoku_list_combinations (puzzle, board, cage);
  g_autoptr (GString) markup = NULL;
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_autofree char *heading = NULL;

  if (n_open == 0)
    return NULL;
  if (combinations->len == 0)
    g_string_append (spoken, _ ("No digits can complete this cage."));
  else
    /* Translators: what the open cells of a cage add up to. Sets of digits follow. */
    g_string_printf (spoken, ngettext ("%d in %d cell:", "%d in %d cells:", n_open), open.sum,
                     n_open);

  heading = g_markup_printf_escaped ("<b>%s</b>", spoken->str);
  markup = g_string_new (heading);
  append_combinations (markup, spoken, combinations, self->notation, numbers ? "+" : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->cage), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
  return g_string_free (g_steal_pointer (&markup), FALSE);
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
  int cage;

  g_return_if_fail (SUDOKU_IS_KILLER_PANEL (self) && puzzle != NULL && board != NULL);

  if (puzzle->n_cages == 0)
    selection = SUDOKU_NO_CELLS;
  cage = sudoku_selection_cage (puzzle, selection);
  show_line (self->cage, cage != SUDOKU_NO_CAGE ? describe_cage (self, puzzle, board, cage) : NULL);
  show_line (self->sum, describe_sum (puzzle, board, selection));
  for (SudokuUnitKind kind = 0; kind < N_RULE_KINDS; kind++)
    show_rules (self, puzzle, board, selection, kind);
}
