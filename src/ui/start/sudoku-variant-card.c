#include "sudoku-variant-card.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"
#include "sudoku-sample.h"
#include "sudoku-style.h"

/* Characters by which the longer line of a rule may pass the half. */
#define BALANCE_SLACK 3

struct _SudokuVariantCard
{
  GtkButton parent_instance;

  SudokuVariant variant;
  SudokuThumbnail *thumbnail;
  GtkLabel *name;
  GtkLabel *rule;
  GtkWidget *best;
  GtkLabel *best_time;
};

G_DEFINE_FINAL_TYPE (SudokuVariantCard, sudoku_variant_card, GTK_TYPE_BUTTON)

static void
sudoku_variant_card_class_init (SudokuVariantCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-variant-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuVariantCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuVariantCard, name);
  gtk_widget_class_bind_template_child (widget_class, SudokuVariantCard, rule);
  gtk_widget_class_bind_template_child (widget_class, SudokuVariantCard, best);
  gtk_widget_class_bind_template_child (widget_class, SudokuVariantCard, best_time);
}

static void
sudoku_variant_card_init (SudokuVariantCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Wraps into two lines of about the same length, so that no word is left alone on the second. */
static void
set_balanced_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_label_set_max_width_chars (label, (int)g_utf8_strlen (text, -1) / 2 + BALANCE_SLACK);
}

SudokuVariantCard *
sudoku_variant_card_new (SudokuVariant variant)
{
  SudokuVariantCard *self = g_object_new (SUDOKU_TYPE_VARIANT_CARD, NULL);

  self->variant = variant;
  gtk_label_set_label (self->name, sudoku_variant_name (variant));
  set_balanced_text (self->rule, sudoku_variant_summary (variant));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sudoku_variant_name (variant), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", sudoku_variant_id (variant));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.play-variant");
  sudoku_show_sample (self->thumbnail, variant);
  return self;
}

void
sudoku_variant_card_show_level (SudokuVariantCard *self, SudokuLevel level, guint best_time)
{
  g_autofree char *clock = sudoku_duration_clock (best_time);
  g_autofree char *words = sudoku_duration_words (best_time);
  g_autofree char *best = g_strdup_printf (_ ("Best time: %s"), words);
  g_autofree char *description = NULL;

  g_return_if_fail (SUDOKU_IS_VARIANT_CARD (self));

  gtk_label_set_label (self->best_time, clock);
  gtk_widget_set_visible (self->best, best_time > 0);
  gtk_widget_set_tooltip_text (self->best, best);

  description
      = g_strjoin ("\n", sudoku_variant_summary (self->variant),
                   sudoku_level_summary (level, self->variant), best_time > 0 ? best : NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}
