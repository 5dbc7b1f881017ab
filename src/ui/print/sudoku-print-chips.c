#include "sudoku-print-chips.h"

#define ALONE_KEY "sudoku-alone"

struct _SudokuPrintChips
{
  AdwBin parent_instance;

  GtkFlowBox *box;
  int count;
  gboolean adjusting;
};

G_DEFINE_FINAL_TYPE (SudokuPrintChips, sudoku_print_chips, ADW_TYPE_BIN)

static guint changed_signal;

static GtkToggleButton *
get_chip (SudokuPrintChips *self, int index)
{
  return GTK_TOGGLE_BUTTON (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->box, index)));
}

static gboolean
stands_alone (GtkToggleButton *chip)
{
  return g_object_get_data (G_OBJECT (chip), ALONE_KEY) != NULL;
}

gboolean
sudoku_print_chips_has (SudokuPrintChips *self, int index)
{
  return gtk_toggle_button_get_active (get_chip (self, index));
}

static void
on_toggled (GtkToggleButton *toggled, SudokuPrintChips *self)
{
  gboolean chosen = gtk_toggle_button_get_active (toggled);
  gboolean any = FALSE;

  if (self->adjusting)
    return;
  self->adjusting = TRUE;
  for (int i = 0; i < self->count; i++)
    {
      GtkToggleButton *chip = get_chip (self, i);

      if (chosen && chip != toggled && (stands_alone (toggled) || stands_alone (chip)))
        gtk_toggle_button_set_active (chip, FALSE);
      any = any || gtk_toggle_button_get_active (chip);
    }
  if (!any)
    gtk_toggle_button_set_active (toggled, TRUE);
  self->adjusting = FALSE;
  if (any)
    g_signal_emit (self, changed_signal, 0);
}

void
sudoku_print_chips_add (SudokuPrintChips *self, const char *label, gboolean alone)
{
  GtkWidget *chip = gtk_toggle_button_new_with_label (label);
  GtkLabel *text = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (chip)));

  /* Translations are longer, and the window may be 360 pixels wide. */
  gtk_label_set_wrap (text, TRUE);
  gtk_label_set_justify (text, GTK_JUSTIFY_CENTER);
  gtk_label_set_max_width_chars (text, 10);
  g_object_set_data (G_OBJECT (chip), ALONE_KEY, GINT_TO_POINTER (alone));
  gtk_flow_box_append (self->box, chip);
  gtk_widget_set_focusable (gtk_widget_get_parent (chip), FALSE);
  g_signal_connect (chip, "toggled", G_CALLBACK (on_toggled), self);
  self->count++;
}

void
sudoku_print_chips_choose (SudokuPrintChips *self, int first, int last)
{
  self->adjusting = TRUE;
  for (int i = 0; i < self->count; i++)
    gtk_toggle_button_set_active (get_chip (self, i), i >= first && i <= last);
  self->adjusting = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

char *
sudoku_print_chips_describe (SudokuPrintChips *self, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->count; i++)
    if (sudoku_print_chips_has (self, i))
      g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "",
                              gtk_button_get_label (GTK_BUTTON (get_chip (self, i))));
  return g_string_free (text, FALSE);
}

static void
sudoku_print_chips_class_init (SudokuPrintChipsClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_print_chips_init (SudokuPrintChips *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "min-children-per-line", 2, "max-children-per-line", 3,
                            "row-spacing", 6, "column-spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "print-chips");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
