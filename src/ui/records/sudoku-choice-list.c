#include "sudoku-choice-list.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"

struct _SudokuChoiceList
{
  AdwBin parent_instance;

  GSettings *settings;
  AdwComboRow *variant;
  AdwComboRow *level;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SudokuChoiceList, sudoku_choice_list, ADW_TYPE_BIN)

static void
sudoku_choice_list_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_CHOICE_LIST (object)->settings);
  G_OBJECT_CLASS (sudoku_choice_list_parent_class)->finalize (object);
}

static void
sudoku_choice_list_map (GtkWidget *widget)
{
  SudokuChoiceList *self = SUDOKU_CHOICE_LIST (widget);

  if (self->settings != NULL)
    sudoku_choice_list_choose (self, sudoku_settings_get_variant (self->settings),
                               sudoku_settings_get_level (self->settings));
  GTK_WIDGET_CLASS (sudoku_choice_list_parent_class)->map (widget);
}

static void
sudoku_choice_list_class_init (SudokuChoiceListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_choice_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = sudoku_choice_list_map;
  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
emit_changed (SudokuChoiceList *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static AdwComboRow *
add_row (SudokuChoiceList *self, const char *title, GtkStringList *names)
{
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", names, NULL);

  gtk_list_box_append (GTK_LIST_BOX (adw_bin_get_child (ADW_BIN (self))), GTK_WIDGET (row));
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return row;
}

static void
sudoku_choice_list_init (SudokuChoiceList *self)
{
  g_autoptr (GtkStringList) variants = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  adw_bin_set_child (ADW_BIN (self), list);
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    gtk_string_list_append (variants, sudoku_variant_name (variant));
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    gtk_string_list_append (levels, sudoku_level_name (level));
  self->variant = add_row (self, _ ("Variant"), variants);
  self->level = add_row (self, _ ("Level"), levels);
}

void
sudoku_choice_list_set_settings (SudokuChoiceList *self, GSettings *settings)
{
  g_set_object (&self->settings, settings);
}

SudokuVariant
sudoku_choice_list_get_variant (SudokuChoiceList *self)
{
  return adw_combo_row_get_selected (self->variant);
}

SudokuLevel
sudoku_choice_list_get_level (SudokuChoiceList *self)
{
  return adw_combo_row_get_selected (self->level);
}

void
sudoku_choice_list_choose (SudokuChoiceList *self, SudokuVariant variant, SudokuLevel level)
{
  adw_combo_row_set_selected (self->variant, variant);
  adw_combo_row_set_selected (self->level, level);
}
