#include "sudoku-print-layout.h"

static const int per_page_choices[] = { 1, 2, 4, 6 };

/* The switches of the template, and the options that they stand for. */
static const struct
{
  const char *id;
  glong offset;
  gboolean inverted;
} switches[] = {
  { "name_line", G_STRUCT_OFFSET (SudokuPageOptions, name_line) },
  { "cover", G_STRUCT_OFFSET (SudokuPageOptions, cover) },
  { "large", G_STRUCT_OFFSET (SudokuPageOptions, large) },
  { "fold", G_STRUCT_OFFSET (SudokuPageOptions, fold) },
  { "sort", G_STRUCT_OFFSET (SudokuPageOptions, sort_by_score) },
  { "codes", G_STRUCT_OFFSET (SudokuPageOptions, no_codes), TRUE },
  { "recipe", G_STRUCT_OFFSET (SudokuPageOptions, no_footer), TRUE },
};

struct _SudokuPrintLayout
{
  AdwBin parent_instance;

  GtkEditable *heading;
  AdwComboRow *symbols;
  AdwComboRow *per_page;
  AdwComboRow *answers;
  AdwComboRow *paper;
  AdwComboRow *chapters;
  GtkSpinButton *gutter;
  gboolean single;
};

G_DEFINE_FINAL_TYPE (SudokuPrintLayout, sudoku_print_layout, ADW_TYPE_BIN)

static guint changed_signal;

static GtkSwitch *
get_switch (SudokuPrintLayout *self, const char *id)
{
  return GTK_SWITCH (
      gtk_widget_get_template_child (GTK_WIDGET (self), SUDOKU_TYPE_PRINT_LAYOUT, id));
}

static void
on_changed (SudokuPrintLayout *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->per_page),
                          !gtk_switch_get_active (get_switch (self, "large")));
  g_signal_emit (self, changed_signal, 0);
}

void
sudoku_print_layout_set (SudokuPrintLayout *self, const SudokuPageOptions *options,
                         SudokuPaper paper)
{
  for (guint i = 0; i < G_N_ELEMENTS (per_page_choices); i++)
    if (per_page_choices[i] == options->per_page)
      adw_combo_row_set_selected (self->per_page, i);
  adw_combo_row_set_selected (self->symbols, options->symbols);
  adw_combo_row_set_selected (self->answers, options->answers);
  adw_combo_row_set_selected (self->paper, paper);
  adw_combo_row_set_selected (self->chapters, options->chapters);
  gtk_spin_button_set_value (self->gutter, options->gutter / SUDOKU_POINTS_PER_MM);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_switch_set_active (get_switch (self, switches[i].id),
                           G_STRUCT_MEMBER (gboolean, options, switches[i].offset)
                               != switches[i].inverted);
}

void
sudoku_print_layout_set_title (SudokuPrintLayout *self, const char *title)
{
  gtk_editable_set_text (self->heading, title);
}

void
sudoku_print_layout_suit (SudokuPrintLayout *self, gboolean blank, gboolean single)
{
  self->single = single;
  gtk_widget_set_visible (GTK_WIDGET (self->symbols), !blank);
  gtk_widget_set_visible (GTK_WIDGET (self->answers), !blank);
  gtk_widget_set_visible (GTK_WIDGET (self->chapters), !blank && !single);
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (get_switch (self, "sort")), GTK_TYPE_LIST_BOX_ROW),
      !blank && !single);
}

SudokuPaper
sudoku_print_layout_get_paper (SudokuPrintLayout *self)
{
  return adw_combo_row_get_selected (self->paper);
}

SudokuPageOptions
sudoku_print_layout_get_options (SudokuPrintLayout *self)
{
  SudokuPageOptions options = {
    .size = sudoku_paper_size (sudoku_print_layout_get_paper (self)),
    .per_page = per_page_choices[adw_combo_row_get_selected (self->per_page)],
    .title = gtk_editable_get_text (self->heading),
    .symbols = adw_combo_row_get_selected (self->symbols),
    .answers = adw_combo_row_get_selected (self->answers),
    .gutter = gtk_spin_button_get_value_as_int (self->gutter) * SUDOKU_POINTS_PER_MM,
    .chapters = self->single ? SUDOKU_CHAPTERS_NONE : adw_combo_row_get_selected (self->chapters),
    .copies = self->single,
  };

  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    G_STRUCT_MEMBER (gboolean, &options, switches[i].offset)
        = gtk_switch_get_active (get_switch (self, switches[i].id)) != switches[i].inverted;
  return options;
}

static void
sudoku_print_layout_class_init (SudokuPrintLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-print-layout.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, symbols);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, per_page);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, answers);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, paper);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, chapters);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintLayout, gutter);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switches[i].id, FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sudoku_print_layout_init (SudokuPrintLayout *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->gutter, 0, SUDOKU_MAX_GUTTER_MM);
}
