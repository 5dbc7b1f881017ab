#include "sudoku-print-form.h"

#include "sudoku-names.h"
#include "sudoku-tasks.h"

#include <glib/gi18n.h>

/* Seeds that are easy to copy from a footer. */
#define SEED_LIMIT 100000000
#define USUAL_PER_PAGE 4

/* In the order of the list, which has the last only when there is a current puzzle. */
typedef enum
{
  SOURCE_BOOKLET,
  SOURCE_BLANK,
  SOURCE_CURRENT,
} Source;

static const int per_page_choices[] = { 1, 2, 4, 6 };
static const char *const paper_ids[]
    = { [SUDOKU_PAPER_A4] = "a4", [SUDOKU_PAPER_LETTER] = "letter" };

struct _SudokuPrintForm
{
  AdwBin parent_instance;

  AdwComboRow *source;
  GtkSwitch *progress;
  GtkSwitch *walkthrough;
  GtkSpinButton *count;
  GtkEditable *seed;
  GtkFlowBox *variants;
  GtkFlowBox *levels;
  AdwComboRow *per_page;
  AdwComboRow *paper;
  GtkEditable *title;
  GtkSwitch *name_line;
  AdwComboRow *answers;
  GtkSwitch *cover;

  GSettings *settings; /* NULL if choices are not remembered */
  SudokuPuzzle *puzzle;
  SudokuScene scene;
  SudokuBooklet *booklet; /* NULL after a choice that changes the puzzles */
};

G_DEFINE_FINAL_TYPE (SudokuPrintForm, sudoku_print_form, ADW_TYPE_BIN)

static guint changed_signal;

static Source
get_source (SudokuPrintForm *self)
{
  return adw_combo_row_get_selected (self->source);
}

static GtkToggleButton *
get_chip (GtkFlowBox *box, int index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (box, index);

  return child != NULL ? GTK_TOGGLE_BUTTON (gtk_flow_box_child_get_child (child)) : NULL;
}

static gboolean
has_chosen (GtkFlowBox *box)
{
  for (int i = 0; get_chip (box, i) != NULL; i++)
    if (gtk_toggle_button_get_active (get_chip (box, i)))
      return TRUE;
  return FALSE;
}

static gboolean
get_seed (SudokuPrintForm *self, guint64 *seed)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));

  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL);
}

static void
on_layout_changed (SudokuPrintForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_puzzles_changed (SudokuPrintForm *self)
{
  g_clear_pointer (&self->booklet, sudoku_booklet_unref);
  on_layout_changed (self);
}

static void
on_seed_changed (SudokuPrintForm *self)
{
  guint64 seed;
  gboolean valid = get_seed (self, &seed);

  if (valid)
    gtk_widget_remove_css_class (GTK_WIDGET (self->seed), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->seed), "error");
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->seed),
                                 valid ? _ ("_Seed") : _ ("_Seed (must be a whole number)"));
  on_puzzles_changed (self);
}

static void
on_shuffle (SudokuPrintForm *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, sudoku_fresh_seed () % SEED_LIMIT);

  gtk_editable_set_text (self->seed, seed);
}

static void
on_chip_toggled (GtkToggleButton *chip, SudokuPrintForm *self)
{
  /* The last of its kind stays chosen. */
  if (!has_chosen (self->variants) || !has_chosen (self->levels))
    gtk_toggle_button_set_active (chip, TRUE);
  else
    on_puzzles_changed (self);
}

static void
show_around (gpointer control, GType type, gboolean visible)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, type), visible);
}

/* A single puzzle starts alone on its page, whatever the last booklet looked like. */
static void
recall_layout (SudokuPrintForm *self)
{
  gboolean single = get_source (self) == SOURCE_CURRENT;
  int per_page = single ? 1 : USUAL_PER_PAGE;
  gboolean answers = FALSE;

  if (!single && self->settings != NULL)
    {
      per_page = g_settings_get_int (self->settings, "print-per-page");
      answers = g_settings_get_boolean (self->settings, "print-answers");
    }
  for (guint i = 0; i < G_N_ELEMENTS (per_page_choices); i++)
    if (per_page_choices[i] == per_page)
      adw_combo_row_set_selected (self->per_page, i);
  adw_combo_row_set_selected (self->answers,
                              answers ? SUDOKU_ANSWERS_AT_BACK : SUDOKU_ANSWERS_NONE);
}

static void
remember_per_page (SudokuPrintForm *self)
{
  if (get_source (self) != SOURCE_CURRENT)
    g_settings_set_int (self->settings, "print-per-page",
                        per_page_choices[adw_combo_row_get_selected (self->per_page)]);
}

/* The next booklet should not come without its puzzles, so Answers Only counts as answers. */
static void
remember_answers (SudokuPrintForm *self)
{
  if (get_source (self) != SOURCE_CURRENT)
    g_settings_set_boolean (self->settings, "print-answers",
                            adw_combo_row_get_selected (self->answers) != SUDOKU_ANSWERS_NONE);
}

static void
remember_paper (SudokuPrintForm *self)
{
  g_settings_set_string (self->settings, "print-paper",
                         paper_ids[adw_combo_row_get_selected (self->paper)]);
}

void
sudoku_print_form_set_settings (SudokuPrintForm *self, GSettings *settings)
{
  g_autofree char *paper_id = NULL;
  SudokuPaper paper;

  g_return_if_fail (SUDOKU_IS_PRINT_FORM (self) && self->settings == NULL);
  g_return_if_fail (G_IS_SETTINGS (settings));

  self->settings = g_object_ref (settings);
  paper_id = g_settings_get_string (settings, "print-paper");
  if (sudoku_paper_from_id (paper_id, &paper))
    adw_combo_row_set_selected (self->paper, paper);
  recall_layout (self);

  g_settings_bind (settings, "print-name-line", self->name_line, "active",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_swapped (self->per_page, "notify::selected", G_CALLBACK (remember_per_page),
                            self);
  g_signal_connect_swapped (self->answers, "notify::selected", G_CALLBACK (remember_answers), self);
  g_signal_connect_swapped (self->paper, "notify::selected", G_CALLBACK (remember_paper), self);
}

static void
on_source_changed (SudokuPrintForm *self)
{
  Source source = get_source (self);

  show_around (self->progress, GTK_TYPE_LIST_BOX_ROW, source == SOURCE_CURRENT);
  show_around (self->walkthrough, GTK_TYPE_LIST_BOX_ROW, source == SOURCE_CURRENT);
  show_around (self->count, GTK_TYPE_LIST_BOX_ROW, source != SOURCE_CURRENT);
  show_around (self->seed, GTK_TYPE_LIST_BOX_ROW, source == SOURCE_BOOKLET);
  show_around (self->answers, GTK_TYPE_LIST_BOX_ROW, source != SOURCE_BLANK);
  show_around (self->variants, ADW_TYPE_PREFERENCES_GROUP, source != SOURCE_CURRENT);
  show_around (self->levels, ADW_TYPE_PREFERENCES_GROUP, source == SOURCE_BOOKLET);

  g_clear_pointer (&self->booklet, sudoku_booklet_unref);
  recall_layout (self);
  on_layout_changed (self);
}

static SudokuBooklet *
create_booklet (SudokuPrintForm *self)
{
  const SudokuPuzzle *current = self->puzzle;
  SudokuSeries series = {
    .request.symmetry = SUDOKU_SYMMETRY_ROTATIONAL,
    .count = (guint64)gtk_spin_button_get_value_as_int (self->count),
  };

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (gtk_toggle_button_get_active (get_chip (self->variants, (int)variant)))
      sudoku_series_add_mix (&series, sudoku_mix_of (variant));
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    if (gtk_toggle_button_get_active (get_chip (self->levels, (int)level)))
      series.levels |= 1U << level;
  if (get_source (self) == SOURCE_CURRENT)
    return sudoku_booklet_new_given (&current, 1, gtk_switch_get_active (self->walkthrough));
  if (get_source (self) == SOURCE_BLANK)
    return sudoku_booklet_new_blank (&series, (int)series.count);
  return get_seed (self, &series.request.seed) ? sudoku_booklet_new_fresh (&series, FALSE) : NULL;
}

SudokuPrintJob *
sudoku_print_form_create_job (SudokuPrintForm *self)
{
  SudokuPageOptions options;

  g_return_val_if_fail (SUDOKU_IS_PRINT_FORM (self), NULL);

  options = (SudokuPageOptions){
    .size = sudoku_paper_size (adw_combo_row_get_selected (self->paper)),
    .per_page = per_page_choices[adw_combo_row_get_selected (self->per_page)],
    .title = gtk_editable_get_text (self->title),
    .name_line = gtk_switch_get_active (self->name_line),
    .cover = gtk_switch_get_active (self->cover),
    .letters = self->scene.letters,
    .answers = adw_combo_row_get_selected (self->answers),
    .show_progress = get_source (self) == SOURCE_CURRENT && gtk_switch_get_active (self->progress),
    .progress = self->scene,
  };
  if (self->booklet == NULL)
    self->booklet = create_booklet (self);
  return self->booklet != NULL ? sudoku_print_job_new (self->booklet, &options) : NULL;
}

static gboolean
has_progress (const SudokuScene *scene)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    if (scene->values[cell] != scene->puzzle->givens[cell] || scene->corner_notes[cell] != 0
        || scene->centre_notes[cell] != 0 || scene->colours[cell] != 0)
      return TRUE;
  return FALSE;
}

void
sudoku_print_form_set_current (SudokuPrintForm *self, const SudokuScene *scene)
{
  SudokuVariant variant;

  g_return_if_fail (SUDOKU_IS_PRINT_FORM (self) && self->puzzle == NULL && scene != NULL);

  self->puzzle = sudoku_puzzle_copy (scene->puzzle);
  self->scene = *scene;
  self->scene.puzzle = self->puzzle;
  self->scene.step = NULL;
  gtk_widget_set_sensitive (
      gtk_widget_get_ancestor (GTK_WIDGET (self->progress), GTK_TYPE_LIST_BOX_ROW),
      has_progress (scene));

  variant = sudoku_puzzle_variant (self->puzzle);
  if (variant != SUDOKU_VARIANT_CUSTOM && variant != SUDOKU_VARIANT_CLASSIC)
    {
      gtk_toggle_button_set_active (get_chip (self->variants, (int)variant), TRUE);
      gtk_toggle_button_set_active (get_chip (self->variants, SUDOKU_VARIANT_CLASSIC), FALSE);
    }
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->source)),
                          _ ("This Puzzle"));
  adw_combo_row_set_selected (self->source, SOURCE_CURRENT);
}

static void
add_chip (SudokuPrintForm *self, GtkFlowBox *box, const char *label, gboolean active)
{
  GtkWidget *chip = gtk_toggle_button_new_with_label (label);

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip), active);
  gtk_flow_box_append (box, chip);
  gtk_widget_set_focusable (gtk_widget_get_parent (chip), FALSE);
  g_signal_connect (chip, "toggled", G_CALLBACK (on_chip_toggled), self);
}

static void
sudoku_print_form_finalize (GObject *object)
{
  SudokuPrintForm *self = SUDOKU_PRINT_FORM (object);

  g_clear_pointer (&self->booklet, sudoku_booklet_unref);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->puzzle, sudoku_puzzle_free);
  G_OBJECT_CLASS (sudoku_print_form_parent_class)->finalize (object);
}

static void
sudoku_print_form_class_init (SudokuPrintFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_print_form_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-print-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, source);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, progress);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, walkthrough);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, count);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, seed);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, variants);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, levels);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, per_page);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, paper);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, name_line);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, answers);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintForm, cover);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzles_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_source_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shuffle);
}

static void
sudoku_print_form_init (SudokuPrintForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    add_chip (self, self->variants, sudoku_variant_name (variant),
              variant == SUDOKU_VARIANT_CLASSIC);
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    add_chip (self, self->levels, sudoku_level_name (level), level == SUDOKU_LEVEL_MEDIUM);
  gtk_spin_button_set_range (self->count, 1, SUDOKU_BOOKLET_MAX_FRESH);
  adw_combo_row_set_selected (self->paper, sudoku_paper_for_locale ());
  on_shuffle (self);
  on_source_changed (self);
}
