#include "sudoku-preferences-window.h"

#include <glib/gi18n.h>

#define MOST_CHOICES 3

typedef struct
{
  const char *id; /* as in the schema */
  const char *name;
} Choice;

/* Without a key it starts a group, and without choices it is a switch. */
typedef struct
{
  const char *key;
  const char *title;
  const char *subtitle;
  Choice choices[MOST_CHOICES + 1];
} Row;

static const Row rows[] = {
  { NULL, N_ ("Entering") },
  { "entry-order",
    N_ ("Choose First"),
    NULL,
    { { "cell-first", N_ ("The cell") }, { "digit-first", N_ ("The digit") } } },
  { "clear-notes", N_ ("Clear Notes"), N_ ("Remove a placed digit from related notes") },
  { "auto-candidates", N_ ("Automatic Candidates"),
    N_ ("Always show what each cell can be, less what you strike out") },

  { NULL, N_ ("Help") },
  { "show-mistakes",
    N_ ("Show Mistakes"),
    NULL,
    { { "never", N_ ("Never") },
      { "clash", N_ ("On a clash") },
      { "solution", N_ ("Against the solution") } } },
  { "show-remaining", N_ ("Remaining Digits"), N_ ("Count them on the number pad") },
  { "show-killer-helper", N_ ("Killer Arithmetic"),
    N_ ("Combinations for cages, arrows, sandwiches and little killers") },
  { "uniqueness-hints", N_ ("Uniqueness Techniques"),
    N_ ("Hints may rely on there being only one solution") },
  { "offer-guides", N_ ("Offer Guides"), N_ ("A small board to try each new rule on") },

  { NULL, N_ ("Highlights") },
  { "highlight-peers", N_ ("Related Cells"), N_ ("Those that the selected cell sees") },
  { "highlight-same-digit", N_ ("Same Digit"), N_ ("Wherever the selected digit stands") },
  { "highlight-candidates", N_ ("Possible Places"),
    N_ ("Wherever the selected digit can still go") },
  { "highlight-two-candidates", N_ ("Cells With Two Candidates") },

  { NULL, N_ ("Appearance") },
  { "color-scheme",
    N_ ("Style"),
    NULL,
    { { "system", N_ ("Follow the system") },
      { "light", N_ ("Light") },
      { "dark", N_ ("Dark") } } },
  { "show-clock", N_ ("Clock"), N_ ("Games are timed even while it is hidden") },
  { "centre-notes",
    N_ ("Centre Notes"),
    NULL,
    { { "run", N_ ("In a row") }, { "keypad", N_ ("As a keypad") } } },
  { "large-digits",
    N_ ("Digits Above 9"),
    NULL,
    { { "numbers", N_ ("10, 11, 12") }, { "letters", N_ ("A, B, C") } } },
  { "symbols",
    N_ ("Small Boards"),
    N_ ("Up to 6×6. Rules that do arithmetic keep their digits."),
    { { "digits", N_ ("Digits") }, { "letters", N_ ("Letters") }, { "shapes", N_ ("Shapes") } } },
};

static gboolean
id_to_position (GValue *position, GVariant *id, gpointer data)
{
  const Choice *choices = data;

  for (guint i = 0; choices[i].id != NULL; i++)
    if (g_str_equal (choices[i].id, g_variant_get_string (id, NULL)))
      {
        g_value_set_uint (position, i);
        return TRUE;
      }
  return FALSE;
}

static GVariant *
position_to_id (const GValue *position, const GVariantType *type, gpointer data)
{
  const Choice *choices = data;
  guint index = g_value_get_uint (position);

  /* A row that is being destroyed has nothing selected. */
  return index < MOST_CHOICES ? g_variant_new_string (choices[index].id) : NULL;
}

static GtkWidget *
new_choice_row (const Row *row, GSettings *settings)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GtkWidget *widget;

  for (const Choice *choice = row->choices; choice->id != NULL; choice++)
    gtk_string_list_append (names, _ (choice->name));
  widget = g_object_new (ADW_TYPE_COMBO_ROW, "model", names, NULL);
  g_settings_bind_with_mapping (settings, row->key, widget, "selected", G_SETTINGS_BIND_DEFAULT,
                                id_to_position, position_to_id, (gpointer)row->choices, NULL);
  return widget;
}

static GtkWidget *
new_switch_row (const Row *row, GSettings *settings)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *widget = g_object_new (ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (widget), toggle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (row->title), -1);
  g_settings_bind (settings, row->key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return widget;
}

static GtkWidget *
new_row (const Row *row, GSettings *settings)
{
  GtkWidget *widget = row->choices[0].id != NULL ? new_choice_row (row, settings)
                                                 : new_switch_row (row, settings);

  g_object_set (widget, "name", row->key, "title", _ (row->title), "subtitle",
                row->subtitle != NULL ? _ (row->subtitle) : "", NULL);
  return widget;
}

GtkWidget *
sudoku_preferences_window_new (GSettings *settings)
{
  AdwPreferencesGroup *group = NULL;
  AdwPreferencesPage *page;
  GtkWidget *window;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  for (const Row *row = rows; row < rows + G_N_ELEMENTS (rows); row++)
    if (row->key == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (row->title), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      adw_preferences_group_add (group, new_row (row, settings));

  window = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "search-enabled", FALSE, "default-width", 520,
                         "default-height", 600, "destroy-with-parent", TRUE, NULL);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), page);
  return window;
}
