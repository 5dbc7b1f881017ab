#include "sudoku-card.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"
#include "sudoku-recipe-text.h"
#include "sudoku-sample.h"
#include "sudoku-style.h"

#define WIDE_SIDE 72
#define TALL_SIDE 128
/* Characters by which the longer line of a rule may pass the half. */
#define BALANCE_SLACK 3

struct _SudokuCard
{
  GtkButton parent_instance;

  SudokuCardShape shape;
  GtkBox *box;
  AdwBin *picture;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *details;
  GtkWidget *best;
  GtkLabel *best_time;
};

G_DEFINE_FINAL_TYPE (SudokuCard, sudoku_card, GTK_TYPE_BUTTON)

static void
sudoku_card_class_init (SudokuCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SUDOKU_RESOURCE ("sudoku-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, box);
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, details);
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, best);
  gtk_widget_class_bind_template_child (widget_class, SudokuCard, best_time);
}

static void
sudoku_card_init (SudokuCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
picture_side (SudokuCard *self)
{
  return self->shape == SUDOKU_CARD_TALL ? TALL_SIDE : WIDE_SIDE;
}

SudokuCard *
sudoku_card_new (SudokuCardShape shape)
{
  SudokuCard *self = g_object_new (SUDOKU_TYPE_CARD, NULL);

  self->shape = shape;
  gtk_widget_set_size_request (GTK_WIDGET (self->picture), picture_side (self),
                               picture_side (self));
  if (shape == SUDOKU_CARD_WIDE)
    return self;

  gtk_widget_add_css_class (GTK_WIDGET (self), "tall");
  g_object_set (self->box, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  g_object_set (self->heading, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  gtk_widget_set_halign (self->best, GTK_ALIGN_CENTER);
  g_object_set (self->title, "justify", GTK_JUSTIFY_CENTER, "xalign", 0.5, NULL);
  g_object_set (self->details, "justify", GTK_JUSTIFY_CENTER, "xalign", 0.5, "halign",
                GTK_ALIGN_CENTER, NULL);
  return self;
}

static void
show_text (SudokuCard *self, const char *title, const char *details)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->details, details);
  /* Two lines of about the same length leave no word alone on the second. */
  if (self->shape == SUDOKU_CARD_TALL)
    gtk_label_set_max_width_chars (self->details,
                                   (int)g_utf8_strlen (details, -1) / 2 + BALANCE_SLACK);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void
sudoku_card_set_text (SudokuCard *self, const char *title, const char *details)
{
  show_text (self, title, details);
  sudoku_set_description (GTK_WIDGET (self), details);
}

void
sudoku_card_set_action (SudokuCard *self, const char *action, GVariant *target)
{
  /* GTK warns of an action and a target that don't match, even for a moment. */
  if (g_strcmp0 (action, gtk_actionable_get_action_name (GTK_ACTIONABLE (self))) != 0)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
}

SudokuThumbnail *
sudoku_card_show_thumbnail (SudokuCard *self)
{
  if (!SUDOKU_IS_THUMBNAIL (adw_bin_get_child (self->picture)))
    adw_bin_set_child (self->picture, sudoku_thumbnail_new (picture_side (self)));
  return SUDOKU_THUMBNAIL (adw_bin_get_child (self->picture));
}

static void
show_emblem (SudokuCard *self, GtkWidget *emblem)
{
  gtk_widget_add_css_class (emblem, "emblem");
  adw_bin_set_child (self->picture, emblem);
}

void
sudoku_card_show_icon (SudokuCard *self, const char *icon_name)
{
  show_emblem (self, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "pixel-size",
                                   picture_side (self) * 4 / 9, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

void
sudoku_card_show_number (SudokuCard *self, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  show_emblem (self, gtk_label_new (text));
}

void
sudoku_card_show_recipe (SudokuCard *self, SudokuRecipe recipe, SudokuLevel level,
                         SudokuRecords *records)
{
  SudokuVariant variant = sudoku_mix_first (recipe.mix);
  guint seconds = sudoku_mix_is_preset (recipe.mix)
                      ? sudoku_records_get_best_time (records, variant, level)
                      : 0;
  g_autofree char *name = sudoku_mix_name (recipe.mix);
  g_autofree char *summary = sudoku_recipe_summary (recipe);
  g_autofree char *clock = sudoku_duration_clock (seconds);
  g_autofree char *words = sudoku_duration_words (seconds);
  g_autofree char *best = g_strdup_printf (_ ("Best time: %s"), words);
  g_autofree char *description = g_strjoin ("\n", summary, sudoku_level_summary (level, variant),
                                            seconds > 0 ? best : NULL, NULL);

  show_text (self, name, summary);
  sudoku_set_description (GTK_WIDGET (self), description);
  sudoku_card_set_action (self, "win.play-recipe", sudoku_recipe_to_value (recipe));
  sudoku_show_mix_sample (sudoku_card_show_thumbnail (self), recipe.mix);
  gtk_label_set_label (self->best_time, clock);
  gtk_widget_set_visible (self->best, seconds > 0);
  gtk_widget_set_tooltip_text (self->best, best);
}
