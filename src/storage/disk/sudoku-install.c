#include "sudoku-install.h"

#include <glib/gi18n.h>
#include <locale.h>

/* The deepest that a program lies in the build tree, as in tests/ui/records. */
#define BUILD_TREE_DEPTH 4

static char *
find_executable_folder (void)
{
  g_autofree char *path = g_file_read_link ("/proc/self/exe", NULL);

  if (path == NULL && g_get_prgname () != NULL)
    path = g_find_program_in_path (g_get_prgname ());
  return path != NULL ? g_path_get_dirname (path) : NULL;
}

static gboolean
folder_holds (const char *folder, const char *file)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static char *
find_build_tree (const char *start)
{
  g_autofree char *folder = g_strdup (start);

  for (int depth = 0; depth < BUILD_TREE_DEPTH; depth++)
    {
      char *parent;

      if (folder_holds (folder, "meson-info"))
        return g_steal_pointer (&folder);
      parent = g_path_get_dirname (folder);
      g_free (folder);
      folder = parent;
    }
  return NULL;
}

static char *
subfolder_with (const char *root, const char *subfolder, const char *file)
{
  g_autofree char *folder = root != NULL ? g_build_filename (root, subfolder, NULL) : NULL;

  return folder != NULL && folder_holds (folder, file) ? g_steal_pointer (&folder) : NULL;
}

char *
sudoku_install_find_folder (const char *installed, const char *built, const char *file)
{
  g_autofree char *programs = find_executable_folder ();
  g_autofree char *prefix = NULL;
  g_autofree char *build_tree = NULL;
  char *found;

  if (programs == NULL)
    return NULL;
  prefix = g_path_get_dirname (programs);
  found = subfolder_with (prefix, installed, file);
  if (found != NULL)
    return found;
  build_tree = find_build_tree (programs);
  return subfolder_with (build_tree, built, file);
}

void
sudoku_install_init_i18n (void)
{
  g_autofree char *folder = sudoku_install_find_folder ("share/locale", "po", ".");

  setlocale (LC_ALL, "");
  if (folder != NULL)
    bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
