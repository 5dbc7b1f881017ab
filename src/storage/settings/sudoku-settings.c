#include "sudoku-settings.h"

#include "sudoku-files.h"
#include "sudoku-install.h"
#include "sudoku-key-file.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define KEEPER "sudoku-keeper"

/* What saves the changes to settings that live in the key file. */
typedef struct
{
  char *path;
  SudokuWriter *writer;
  gboolean warned;
  SudokuProblemFunc report;
  gpointer data;
} Keeper;

static GSettingsSchema *
find_schema (GError **error)
{
  g_autofree char *folder
      = sudoku_install_find_folder ("share/glib-2.0/schemas", "data", "gschemas.compiled");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own
      = folder != NULL ? g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL)
                       : NULL;
  GSettingsSchema *schema = NULL;

  if (own != NULL || system != NULL)
    schema = g_settings_schema_source_lookup (own != NULL ? own : system, APP_ID, TRUE);
  g_clear_pointer (&own, g_settings_schema_source_unref);
  if (schema == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("The settings schema %s is missing. Please install Sudoku again."), APP_ID);
  return schema;
}

/* Two of GLib's choices of backend break our promises: dconf without a session bus takes changes
 * and drops them, and for its key file see sudoku-key-file.h. Any other is used as it is. */
static gboolean
needs_key_file (GSettingsBackend *usual)
{
  g_autoptr (GDBusConnection) bus = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (usual), "DConfSettingsBackend"))
    return g_str_equal (G_OBJECT_TYPE_NAME (usual), "GKeyfileSettingsBackend");
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  return bus == NULL;
}

static const char *
cannot_save_text (void)
{
  return _ ("Preferences can’t be saved, so changes last only until you quit.");
}

static char *
set_aside_if_damaged (const char *path)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, &error)
      || error->domain != G_KEY_FILE_ERROR)
    return NULL;
  aside = sudoku_files_set_aside (path, folder);
  shown = g_filename_display_name (aside != NULL ? aside : path);
  /* Translators: %s is the path of a file. */
  return g_strdup_printf (
      _ ("The preferences were damaged and have been reset. The old ones are in %s."), shown);
}

/* Settings that can change while the program runs. They start from @stored. */
static GSettings *
new_in_memory (GSettingsSchema *schema, GSettingsBackend *stored)
{
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettings) original = g_settings_new_full (schema, stored, NULL);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  GSettings *settings = g_settings_new_full (schema, memory, NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (original, *key);

      if (value != NULL)
        g_settings_set_value (settings, *key, value);
    }
  return settings;
}

static void
keeper_free (gpointer data)
{
  Keeper *keeper = data;

  sudoku_writer_free (keeper->writer);
  g_free (keeper->path);
  g_free (keeper);
}

static void
save_change (GSettings *settings, const char *key, Keeper *keeper)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);

  sudoku_key_file_set (keeper->writer, keeper->path, key, value);
}

static void
on_write_failed (const GError *error, gpointer data)
{
  Keeper *keeper = data;

  if (!keeper->warned && keeper->report != NULL)
    keeper->report (keeper->data, cannot_save_text ());
}

static GSettings *
new_in_key_file (GSettingsSchema *schema, gboolean writable, char **warning)
{
  Keeper *keeper = g_new0 (Keeper, 1);
  g_autoptr (GSettingsBackend) stored = NULL;
  GSettings *settings;

  keeper->path = g_build_filename (g_get_user_config_dir (), "glib-2.0/settings/keyfile", NULL);
  keeper->writer = sudoku_writer_new (on_write_failed, keeper);
  keeper->warned = !writable;
  if (writable)
    *warning = set_aside_if_damaged (keeper->path);

  /* The backend warns if it can't make the file's folder. */
  stored = g_file_test (keeper->path, G_FILE_TEST_EXISTS)
               ? g_keyfile_settings_backend_new (keeper->path, "/", NULL)
               : g_memory_settings_backend_new ();
  settings = new_in_memory (schema, stored);
  g_object_set_data_full (G_OBJECT (settings), KEEPER, keeper, keeper_free);
  g_signal_connect (settings, "changed", G_CALLBACK (save_change), keeper);
  return settings;
}

GSettings *
sudoku_settings_new (char **warning, GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema (error);
  g_autoptr (GSettingsBackend) usual = g_settings_backend_get_default ();
  const char *home = g_get_user_config_dir ();
  gboolean writable = g_mkdir_with_parents (home, 0700) == 0 && g_access (home, W_OK) == 0;
  g_autofree char *unwanted = NULL;

  if (warning == NULL)
    warning = &unwanted;
  *warning = writable || schema == NULL ? NULL : g_strdup (cannot_save_text ());

  if (schema == NULL)
    return NULL;
  if (needs_key_file (usual))
    return new_in_key_file (schema, writable, warning);
  return writable ? g_settings_new_full (schema, usual, NULL) : new_in_memory (schema, usual);
}

void
sudoku_settings_report_to (GSettings *settings, SudokuProblemFunc report, gpointer data)
{
  Keeper *keeper = g_object_get_data (G_OBJECT (settings), KEEPER);

  if (keeper == NULL)
    return;
  keeper->report = report;
  keeper->data = data;
}

void
sudoku_settings_flush (GSettings *settings)
{
  Keeper *keeper = g_object_get_data (G_OBJECT (settings), KEEPER);

  if (keeper != NULL)
    sudoku_writer_flush (keeper->writer);
  else
    g_settings_sync ();
}

SudokuVariant
sudoku_settings_get_variant (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "variant");
  SudokuVariant variant;

  return sudoku_variant_from_id (id, &variant) && variant < SUDOKU_N_VARIANTS
             ? variant
             : SUDOKU_VARIANT_CLASSIC;
}

SudokuLevel
sudoku_settings_get_level (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "level");
  SudokuLevel level;

  return sudoku_level_from_id (id, &level) && level < SUDOKU_N_LEVELS ? level : SUDOKU_LEVEL_EASY;
}

void
sudoku_settings_set_choice (GSettings *settings, SudokuVariant variant, SudokuLevel level)
{
  g_return_if_fail (variant < SUDOKU_N_VARIANTS && level < SUDOKU_N_LEVELS);

  if (variant != sudoku_settings_get_variant (settings))
    g_settings_set_string (settings, "variant", sudoku_variant_id (variant));
  if (level != sudoku_settings_get_level (settings))
    g_settings_set_string (settings, "level", sudoku_level_id (level));
}
