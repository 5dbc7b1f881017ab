#include "sudoku-mix-form.h"

#include <adwaita.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"
#include "sudoku-recipe-text.h"
#include "sudoku-style.h"
#include "sudoku-tiles.h"

struct _SudokuMixForm
{
  GtkBox parent_instance;

  SudokuTiles *rules;
  GtkLabel *meanings;
  AdwComboRow *size;
  AdwComboRow *level;
  AdwComboRow *symmetry;
  GtkSwitch *minimal;
  GtkToggleButton *parts[SUDOKU_N_VARIANTS]; /* NULL for those that can't be mixed */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SudokuMixForm, sudoku_mix_form, GTK_TYPE_BOX)

static int
size_at (guint position)
{
  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    if (position-- == 0)
      return size;
  return 0;
}

SudokuRequest
sudoku_mix_form_get_request (SudokuMixForm *self)
{
  SudokuVariants parts = SUDOKU_NO_VARIANTS;

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    if (gtk_toggle_button_get_active (self->parts[variant]))
      sudoku_variants_add (&parts, variant);
  return (SudokuRequest){
    .mix = sudoku_mix_make (parts, size_at (adw_combo_row_get_selected (self->size))),
    .level = adw_combo_row_get_selected (self->level),
    .symmetry = adw_combo_row_get_selected (self->symmetry),
    .minimal = gtk_switch_get_active (self->minimal),
  };
}

void
sudoku_mix_form_set_request (SudokuMixForm *self, const SudokuRequest *request)
{
  guint smaller_sizes = SUDOKU_MIX_SIZES & ((1U << sudoku_mix_size (request->mix)) - 1);

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    gtk_toggle_button_set_active (self->parts[variant],
                                  sudoku_variants_has (request->mix.parts, variant));
  adw_combo_row_set_selected (self->size, sudoku_count_bits (smaller_sizes));
  adw_combo_row_set_selected (self->level, request->level);
  adw_combo_row_set_selected (self->symmetry, request->symmetry);
  gtk_switch_set_active (self->minimal, request->minimal);
}

static void
emit_changed (SudokuMixForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
sudoku_mix_form_class_init (SudokuMixFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_MIX_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure (SUDOKU_TYPE_TILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-mix-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuMixForm, rules);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixForm, meanings);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixForm, size);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixForm, level);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixForm, symmetry);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixForm, minimal);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
}

static void
on_mix_changed (SudokuMixForm *self)
{
  int size = size_at (adw_combo_row_get_selected (self->size));
  g_autofree char *basic = sudoku_variant_summary (SUDOKU_VARIANT_CLASSIC, size);
  g_autoptr (GString) text = g_string_new (NULL);

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    {
      g_autofree char *summary = sudoku_variant_summary (variant, size);

      gtk_widget_set_tooltip_text (GTK_WIDGET (self->parts[variant]), summary);
      sudoku_set_description (GTK_WIDGET (self->parts[variant]), summary);
      if (gtk_toggle_button_get_active (self->parts[variant]))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", summary);
    }
  gtk_label_set_text (self->meanings, text->len > 0 ? text->str : basic);
  emit_changed (self);
}

static void
add_part (SudokuMixForm *self, SudokuVariant variant)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (sudoku_variant_name (variant));

  self->parts[variant] = GTK_TOGGLE_BUTTON (button);
  gtk_widget_add_css_class (button, "choice");
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_mix_changed), self);
  sudoku_tiles_append (self->rules, button);
}

static void
add_option (AdwComboRow *row, const char *label)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), label);
}

static void
sudoku_mix_form_init (SudokuMixForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (SudokuFamily family = 0; family < SUDOKU_N_FAMILIES; family++)
    SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
      if (sudoku_variant_family (variant) == family)
        add_part (self, variant);
  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    {
      g_autofree char *label = g_strdup_printf ("%d×%d", size, size);

      add_option (self->size, label);
    }
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    add_option (self->level, sudoku_level_name (level));
  for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
    add_option (self->symmetry, sudoku_symmetry_label (symmetry));
  g_signal_connect_swapped (self->size, "notify::selected", G_CALLBACK (on_mix_changed), self);
  on_mix_changed (self);
}
