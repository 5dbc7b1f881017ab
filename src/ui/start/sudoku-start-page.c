#include "sudoku-start-page.h"

#include <glib/gi18n.h>

#include "sudoku-card.h"
#include "sudoku-compat.h"
#include "sudoku-menus.h"
#include "sudoku-names.h"
#include "sudoku-settings.h"
#include "sudoku-style.h"
#include "sudoku-tiles.h"
#include "sudoku-today-cards.h"

#define N_RECENT_CARDS 3
#define WIDE_CARD_WIDTH 250

struct _SudokuStartPage
{
  GtkBox parent_instance;

  GSettings *settings;
  SudokuRecords *records;

  GtkMenuButton *menu_button;
  GtkBox *content;
  SudokuTiles *levels;
  GtkLabel *level_summary;
  SudokuTiles *recent;
  SudokuTiles *destinations;
  SudokuCard *recent_cards[N_RECENT_CARDS];

  /* These start out of sight, so they are built after the first frame. */
  guint build_source;
  GtkWidget *mixes; /* those played too long ago for the recent cards */
  SudokuCard *variant_cards[SUDOKU_N_VARIANTS];
};

G_DEFINE_FINAL_TYPE (SudokuStartPage, sudoku_start_page, GTK_TYPE_BOX)

static void
append_new (GArray *recipes, SudokuRecipe recipe)
{
  for (guint i = 0; i < recipes->len; i++)
    if (sudoku_recipe_equal (g_array_index (recipes, SudokuRecipe, i), recipe))
      return;
  g_array_append_val (recipes, recipe);
}

/* Latest first. The first variants make up the number for a new player. */
static GArray *
list_recent (SudokuStartPage *self)
{
  GArray *recipes = g_array_new (FALSE, FALSE, sizeof (SudokuRecipe));
  SudokuRecipe recent[SUDOKU_MAX_RECENT];
  int count = sudoku_recent_get (self->settings, recent);

  append_new (recipes, sudoku_recent_get_choice (self->settings));
  for (int i = 0; i < count; i++)
    append_new (recipes, recent[i]);
  for (SudokuVariant variant = 0; recipes->len < N_RECENT_CARDS; variant++)
    append_new (recipes, (SudokuRecipe){ sudoku_mix_of (variant) });
  return recipes;
}

static void
show_recipe (SudokuStartPage *self, SudokuCard *card, SudokuRecipe recipe)
{
  sudoku_card_show_recipe (card, recipe, sudoku_settings_get_level (self->settings), self->records);
}

/* A heading above the tiles that are its last child. */
static GtkWidget *
new_section (const char *title)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);
  GtkWidget *tiles = g_object_new (SUDOKU_TYPE_TILES, "columns", 3, "tile-width", WIDE_CARD_WIDTH,
                                   "spacing", 12, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (heading, "family");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tiles), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_box_append (GTK_BOX (section), heading);
  gtk_box_append (GTK_BOX (section), tiles);
  return section;
}

static SudokuCard *
add_card (GtkWidget *section)
{
  SudokuCard *card = sudoku_card_new (SUDOKU_CARD_WIDE);

  sudoku_tiles_append (SUDOKU_TILES (gtk_widget_get_last_child (section)), GTK_WIDGET (card));
  return card;
}

static void
show_older_mixes (SudokuStartPage *self, GArray *recent)
{
  if (self->mixes != NULL)
    gtk_box_remove (self->content, g_steal_pointer (&self->mixes));
  for (guint i = N_RECENT_CARDS; i < recent->len; i++)
    {
      SudokuRecipe recipe = g_array_index (recent, SudokuRecipe, i);

      if (sudoku_recipe_is_plain (recipe))
        continue;
      if (self->mixes == NULL)
        {
          self->mixes = new_section (_ ("Your Mixes"));
          gtk_box_insert_child_after (self->content, self->mixes, GTK_WIDGET (self->destinations));
        }
      show_recipe (self, add_card (self->mixes), recipe);
    }
}

static void
update (SudokuStartPage *self)
{
  g_autoptr (GArray) recent = list_recent (self);
  SudokuVariant latest = sudoku_mix_first (g_array_index (recent, SudokuRecipe, 0).mix);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_label_set_label (self->level_summary,
                       sudoku_level_summary (sudoku_settings_get_level (self->settings), latest));
  for (int i = 0; i < N_RECENT_CARDS; i++)
    show_recipe (self, self->recent_cards[i], g_array_index (recent, SudokuRecipe, i));
  if (self->variant_cards[0] == NULL)
    return;
  show_older_mixes (self, recent);
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    show_recipe (self, self->variant_cards[variant], (SudokuRecipe){ sudoku_mix_of (variant) });
}

static void
build_families (gpointer data)
{
  SudokuStartPage *self = data;

  self->build_source = 0;
  for (SudokuFamily family = 0; family < SUDOKU_N_FAMILIES; family++)
    {
      GtkWidget *section = new_section (sudoku_family_name (family));

      for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
        if (sudoku_variant_family (variant) == family)
          self->variant_cards[variant] = add_card (section);
      gtk_box_append (self->content, section);
    }
  update (self);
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

  g_signal_connect (button, "toggled", G_CALLBACK (speak_choice), NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", sudoku_level_id (level));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.level");
  sudoku_set_description (button, sudoku_level_summary (level, SUDOKU_VARIANT_CLASSIC));
  gtk_widget_add_css_class (button, "choice");
  return button;
}

static void
add_destinations (SudokuStartPage *self)
{
  static const struct
  {
    const char *label;
    const char *icon;
    const char *action;
  } destinations[] = {
    { N_ ("Continue"), "document-open-recent-symbolic", "win.continue" },
    { N_ ("Calendar"), "x-office-calendar-symbolic", "win.daily" },
    { N_ ("Statistics"), "sudoku-trophy-symbolic", "win.statistics" },
    { N_ ("Learn"), "sudoku-hint-symbolic", "win.learn" },
    { N_ ("Editor"), "document-edit-symbolic", "win.editor" },
    { N_ ("Print"), "printer-symbolic", "win.print" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (destinations); i++)
    {
      const char *label = _ (destinations[i].label);
      GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "label", label, "icon-name",
                                         destinations[i].icon, "halign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "action-name",
                                        destinations[i].action, NULL);

      gtk_widget_add_css_class (button, "destination");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
      sudoku_tiles_append (self->destinations, button);
    }
}

static void
add_recent_cards (SudokuStartPage *self)
{
  SudokuCard *mix = sudoku_card_new (SUDOKU_CARD_TALL);

  for (int i = 0; i < N_RECENT_CARDS; i++)
    {
      self->recent_cards[i] = sudoku_card_new (SUDOKU_CARD_TALL);
      sudoku_tiles_append (self->recent, GTK_WIDGET (self->recent_cards[i]));
    }
  sudoku_card_show_icon (mix, "list-add-symbolic");
  sudoku_card_set_text (mix, _ ("Mix Your Own"), _ ("Any rules together, from 4×4 to 16×16"));
  sudoku_card_set_action (mix, "win.mix", NULL);
  sudoku_tiles_append (self->recent, GTK_WIDGET (mix));
}

/* Enter then deals the kind of puzzle last played. */
static gboolean
sudoku_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SUDOKU_START_PAGE (widget)->recent_cards[0]));
}

static gboolean
build_after_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SUDOKU_START_PAGE (widget)->build_source = g_idle_add_once (build_families, widget);
  return G_SOURCE_REMOVE;
}

static void
sudoku_start_page_dispose (GObject *object)
{
  g_clear_handle_id (&SUDOKU_START_PAGE (object)->build_source, g_source_remove);
  G_OBJECT_CLASS (sudoku_start_page_parent_class)->dispose (object);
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

  G_OBJECT_CLASS (klass)->dispose = sudoku_start_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = sudoku_start_page_finalize;
  widget_class->grab_focus = sudoku_start_page_grab_focus;

  g_type_ensure (SUDOKU_TYPE_TILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, levels);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, level_summary);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, destinations);
  gtk_widget_class_bind_template_child (widget_class, SudokuStartPage, content);
}

static void
sudoku_start_page_init (SudokuStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_attach_menu (self->menu_button, "start", NULL);

  for (int level = 0; level < SUDOKU_N_LEVELS; level++)
    sudoku_tiles_append (self->levels, create_level_button (level));
  add_recent_cards (self);
  add_destinations (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), build_after_frame, NULL, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
sudoku_start_page_new (GSettings *settings, SudokuStore *store)
{
  SudokuStartPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (SUDOKU_IS_STORE (store), NULL);

  self = g_object_new (SUDOKU_TYPE_START_PAGE, NULL);
  self->settings = g_object_ref (settings);
  self->records = g_object_ref (sudoku_store_get_records (store));
  gtk_box_prepend (self->content, sudoku_today_cards_new (store, settings));
  g_signal_connect_object (settings, "changed::level", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
