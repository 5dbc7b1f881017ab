#include "sudoku-start-page.h"

#include <glib/gi18n.h>

#include "sudoku-menus.h"
#include "sudoku-names.h"
#include "sudoku-settings.h"
#include "sudoku-style.h"
#include "sudoku-tiles.h"
#include "sudoku-variant-card.h"

struct _SudokuStartPage
{
  GtkBox parent_instance;

  GSettings *settings;
  SudokuRecords *records;

  GtkMenuButton *menu_button;
  SudokuTiles *levels;
  GtkLabel *level_summary;
  SudokuTiles *variants;
  SudokuVariantCard *cards[SUDOKU_N_VARIANTS];
};

G_DEFINE_FINAL_TYPE (SudokuStartPage, sudoku_start_page, GTK_TYPE_BOX)

static char *
describe_level (SudokuLevel level)
{
  const char *usual = sudoku_level_summary (level, SUDOKU_VARIANT_CLASSIC);
  const char *caged = sudoku_level_summary (level, SUDOKU_VARIANT_KILLER);

  if (g_str_equal (usual, caged))
    return g_strdup_printf (C_ ("what a level asks", "%s."), usual);
  /* Translators: both %s say what a level asks of the player, such as "Pairs and triples". */
  return g_strdup_printf (_ ("%s. In Killer: %s."), usual, caged);
}

static void
show_level (SudokuStartPage *self)
{
  SudokuLevel level = sudoku_settings_get_level (self->settings);
  g_autofree char *summary = describe_level (level);

  gtk_label_set_label (self->level_summary, summary);
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    sudoku_variant_card_show_level (self->cards[variant], level,
                                    sudoku_records_get_best_time (self->records, variant, level));
}

static void
speak_choice (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
}

static GtkWidget *
create_level_button (SudokuLevel level)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", sudoku_level_name (level),
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);
  g_autofree char *summary = describe_level (level);

  g_signal_connect (button, "toggled", G_CALLBACK (speak_choice), NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", sudoku_level_id (level));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.level");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary, -1);
  gtk_widget_add_css_class (button, "choice");
  return button;
}

/* Enter then plays the variant last played. */
static gboolean
sudoku_start_page_grab_focus (GtkWidget *widget)
{
  SudokuStartPage *self = SUDOKU_START_PAGE (widget);

  return gtk_widget_grab_focus (
      GTK_WIDGET (self->cards[sudoku_settings_get_variant (self->settings)]));
}

static void
sudoku_start_page_finalize (GObject *object)
{
  SudokuStartPage *self = SUDOKU_START_PAGE (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->records);

  G_OBJECT_CLASS (sudoku_start_page_parent_class)->finalize (object);
}

static void
sudoku_start_page_class_init (SudokuStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_start_page_finalize;
  widget_class->grab_focus = sudoku_start_page_grab_focus;

  g_type_ensure (SUDOKU_TYPE_TILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, levels);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, level_summary);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, variants);
}

static void
sudoku_start_page_init (SudokuStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_attach_menu (self->menu_button, "start", NULL);

  for (int level = 0; level < SUDOKU_N_LEVELS; level++)
    sudoku_tiles_append (self->levels, create_level_button (level));
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      self->cards[variant] = sudoku_variant_card_new (variant);
      sudoku_tiles_append (self->variants, GTK_WIDGET (self->cards[variant]));
    }
}

GtkWidget *
sudoku_start_page_new (GSettings *settings, SudokuRecords *records)
{
  SudokuStartPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (SUDOKU_IS_RECORDS (records), NULL);

  self = g_object_new (SUDOKU_TYPE_START_PAGE, NULL);
  self->settings = g_object_ref (settings);
  self->records = g_object_ref (records);
  g_signal_connect_object (settings, "changed::level", G_CALLBACK (show_level), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "changed", G_CALLBACK (show_level), self, G_CONNECT_SWAPPED);
  show_level (self);
  return GTK_WIDGET (self);
}
