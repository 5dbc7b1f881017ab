#include "sudoku-settings.h"

#include "sudoku-files.h"
#include "sudoku-install.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define KEYFILE_GROUP "org/example/Sudoku"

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

/* Without a session bus, dconf accepts changes and drops them. */
static gboolean
dconf_works (void)
{
  g_autoptr (GDBusConnection) bus = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;

  if (g_strcmp0 (g_getenv ("GSETTINGS_BACKEND"), "keyfile") == 0)
    return FALSE;
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  if (bus == NULL)
    return FALSE;
  backend = g_settings_backend_get_default ();
  return g_str_equal (G_OBJECT_TYPE_NAME (backend), "DConfSettingsBackend");
}

static gboolean
can_write_beside (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return sudoku_files_make_folder_for (path, NULL) && g_access (folder, W_OK) == 0;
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

/* Settings that can change while the program runs. They start from @stored, unless it is NULL. */
static GSettings *
new_in_memory (GSettingsSchema *schema, GSettingsBackend *stored)
{
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettings) original
      = g_settings_new_full (schema, stored != NULL ? stored : memory, NULL);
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

typedef struct
{
  char *path;
  GHashTable *unsaved; /* keys, interned */
} Keyfile;

static void
keyfile_free (gpointer data, GClosure *closure)
{
  Keyfile *keyfile = data;

  g_free (keyfile->path);
  g_hash_table_unref (keyfile->unsaved);
  g_free (keyfile);
}

/* GLib's keyfile backend empties its file when the disk is full. So it only does the reading, and
 * changes are written here, in its format. One that fails goes along with the next. */
static void
save_change (GSettings *settings, const char *changed, Keyfile *keyfile)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  GHashTableIter keys;
  gpointer key;

  g_hash_table_add (keyfile->unsaved, (gpointer)g_intern_string (changed));
  if (!g_key_file_load_from_file (file, keyfile->path, G_KEY_FILE_KEEP_COMMENTS, NULL)
      && g_file_test (keyfile->path, G_FILE_TEST_EXISTS))
    return;

  g_hash_table_iter_init (&keys, keyfile->unsaved);
  while (g_hash_table_iter_next (&keys, &key, NULL))
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);
      g_autofree char *printed = value != NULL ? g_variant_print (value, FALSE) : NULL;

      if (printed != NULL)
        g_key_file_set_value (file, KEYFILE_GROUP, key, printed);
      else
        g_key_file_remove_key (file, KEYFILE_GROUP, key, NULL);
    }
  text = g_key_file_to_data (file, NULL, NULL);
  if (sudoku_files_replace (keyfile->path, text, NULL))
    g_hash_table_remove_all (keyfile->unsaved);
}

static GSettings *
new_in_keyfile (GSettingsSchema *schema, const char *path)
{
  g_autoptr (GSettingsBackend) stored = g_file_test (path, G_FILE_TEST_EXISTS)
                                            ? g_keyfile_settings_backend_new (path, "/", NULL)
                                            : NULL;
  GSettings *settings = new_in_memory (schema, stored);
  Keyfile keyfile = { g_strdup (path), g_hash_table_new (NULL, NULL) };

  g_signal_connect_data (settings, "changed", G_CALLBACK (save_change),
                         g_memdup2 (&keyfile, sizeof keyfile), keyfile_free, 0);
  return settings;
}

static GSettings *
new_on_disk (GSettingsSchema *schema, char **warning)
{
  gboolean dconf = dconf_works ();
  g_autofree char *path = g_build_filename (
      g_get_user_config_dir (), dconf ? "dconf/user" : "glib-2.0/settings/keyfile", NULL);
  gboolean writable = can_write_beside (path);
  g_autoptr (GSettingsBackend) backend = NULL;

  if (!writable)
    *warning = g_strdup (_ ("Preferences can’t be saved, so changes last only until you quit."));
  else if (!dconf)
    *warning = set_aside_if_damaged (path);

  if (!dconf)
    return new_in_keyfile (schema, path);
  backend = g_settings_backend_get_default ();
  return writable ? g_settings_new_full (schema, backend, NULL) : new_in_memory (schema, backend);
}

GSettings *
sudoku_settings_new (char **warning, GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema (error);
  const char *backend = g_getenv ("GSETTINGS_BACKEND");
  g_autofree char *unwanted = NULL;

  if (warning == NULL)
    warning = &unwanted;
  *warning = NULL;

  if (schema == NULL)
    return NULL;
  if (backend != NULL && !g_str_equal (backend, "dconf") && !g_str_equal (backend, "keyfile"))
    return g_settings_new_full (schema, NULL, NULL);
  return new_on_disk (schema, warning);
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

  g_settings_set_string (settings, "variant", sudoku_variant_id (variant));
  g_settings_set_string (settings, "level", sudoku_level_id (level));
}
