#include "sudoku-preferences-window.h"
#include "sudoku-settings.h"
#include "sudoku-test-ui.h"

/* These are state, or are set where they apply. */
static const char *const elsewhere[]
    = { "variant",  "level",    "best-times", "recent", "met-rules",
        "window-*", "editor-*", "practice-*", "print-*" };

static gboolean
is_set_elsewhere (const char *key)
{
  for (guint i = 0; i < G_N_ELEMENTS (elsewhere); i++)
    if (g_pattern_match_simple (elsewhere[i], key))
      return TRUE;
  return FALSE;
}

static void
try_choices (GSettings *settings, const char *key, AdwComboRow *row)
{
  for (guint i = 0; i < g_list_model_get_n_items (adw_combo_row_get_model (row)); i++)
    {
      adw_combo_row_set_selected (row, i);
      g_assert_cmpint (g_settings_get_enum (settings, key), ==, i);
    }
  g_settings_set_enum (settings, key, 0);
  g_assert_cmpuint (adw_combo_row_get_selected (row), ==, 0);
}

static void
try_switch (GSettings *settings, const char *key, GtkSwitch *toggle)
{
  gboolean before = g_settings_get_boolean (settings, key);

  g_assert_cmpint (gtk_switch_get_active (toggle), ==, before);
  gtk_switch_set_active (toggle, !before);
  g_assert_cmpint (g_settings_get_boolean (settings, key), ==, !before);
}

static void
test_every_preference_has_a_row (void)
{
  g_autoptr (GSettings) settings = sudoku_settings_new (NULL, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  GtkWidget *window = sudoku_preferences_window_new (settings);

  sudoku_test_show (window, 360, 600);
  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    if (!is_set_elsewhere (*key))
      {
        GtkWidget *row = sudoku_test_find_id (window, *key);

        g_assert_nonnull (row);
        if (ADW_IS_COMBO_ROW (row))
          try_choices (settings, *key, ADW_COMBO_ROW (row));
        else
          try_switch (settings, *key, sudoku_test_find_type (row, GTK_TYPE_SWITCH));
      }

  /* Closing must leave the choices as they are. */
  g_settings_set_string (settings, "show-mistakes", "solution");
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_cmpint (g_settings_get_enum (settings, "show-mistakes"), ==, 2);
}

static void
test_unknown_choice_falls_back (void)
{
  g_autoptr (GSettings) settings = sudoku_settings_new (NULL, NULL);

  g_settings_set_string (settings, "variant", "custom");
  g_settings_set_string (settings, "level", "impossible");
  g_assert_cmpint (sudoku_settings_get_variant (settings), ==, SUDOKU_VARIANT_CLASSIC);
  g_assert_cmpint (sudoku_settings_get_level (settings), ==, SUDOKU_LEVEL_EASY);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  g_test_add_func ("/preferences/every-one-has-a-row", test_every_preference_has_a_row);
  g_test_add_func ("/preferences/unknown-choice-falls-back", test_unknown_choice_falls_back);
  return g_test_run ();
}
