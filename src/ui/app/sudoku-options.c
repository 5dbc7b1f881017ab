#include "sudoku-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "sudoku-tasks.h"

static const GOptionEntry entries[] = {
  { "variant", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Start a new game of this variant, or of a mix such as killer+x"), N_ ("VARIANT") },
  { "size", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game on a board of this size"),
    N_ ("SIZE") },
  { "level", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game at this level"), N_ ("LEVEL") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Play the puzzle that this number stands for"),
    N_ ("SEED") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE | CODE]") },
  G_OPTION_ENTRY_NULL,
};

static char *
list_variants (SudokuVariants variants)
{
  const char *ids[SUDOKU_N_VARIANTS + 1] = { NULL };
  int count = 0;

  SUDOKU_FOR_EACH_VARIANT (variant, variants)
    ids[count++] = sudoku_variant_id (variant);
  return g_strjoinv (", ", (char **)ids);
}

static char *
list_sizes (void)
{
  GString *sizes = g_string_new (NULL);

  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    g_string_append_printf (sizes, "%s%d", sizes->len > 0 ? ", " : "", size);
  return g_string_free (sizes, FALSE);
}

static char *
list_levels (void)
{
  const char *ids[SUDOKU_N_LEVELS + 1] = { NULL };

  for (int level = 0; level < SUDOKU_N_LEVELS; level++)
    ids[level] = sudoku_level_id (level);
  return g_strjoinv (", ", (char **)ids);
}

void
sudoku_options_add_to (GApplication *application)
{
  g_autofree char *variants = list_variants (sudoku_variants_before (SUDOKU_N_VARIANTS));
  g_autofree char *sizes = list_sizes ();
  g_autofree char *levels = list_levels ();
  g_autofree char *description
      = g_strdup_printf (_ ("Variants: %s\nSizes: %s\nLevels: %s\n"), variants, sizes, levels);

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_summary (application,
                                            _ ("Play, learn, print and design Sudoku puzzles."));
  g_application_set_option_context_description (application, description);
}

static gboolean
read_size (const char *text, int *size, GError **error)
{
  g_autofree char *choices = list_sizes ();
  guint64 number = 0;

  g_ascii_string_to_unsigned (text, 10, 0, SUDOKU_MAX_SIZE, &number, NULL);
  *size = (int)number;
  if ((SUDOKU_MIX_SIZES >> number & 1) != 0)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no size “%s”. Choose from: %s"), text, choices);
  return FALSE;
}

static gboolean
read_mix (const char *id, int size, SudokuMix *mix, GError **error)
{
  gboolean is_mix = strchr (id, '+') != NULL;
  g_autofree char *choices = list_variants (is_mix ? sudoku_mixable_variants ()
                                                   : sudoku_variants_before (SUDOKU_N_VARIANTS));

  if (sudoku_mix_from_id (id, size, mix))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               is_mix ? _ ("There is no mix “%s”. Its parts can be: %s")
                      : _ ("There is no variant “%s”. Choose from: %s"),
               id, choices);
  return FALSE;
}

static gboolean
read_level (const char *id, SudokuLevel *level, GError **error)
{
  g_autofree char *choices = list_levels ();

  if (sudoku_level_from_id (id, level) && *level < SUDOKU_N_LEVELS)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("There is no level “%s”. Choose from: %s"), id, choices);
  return FALSE;
}

static gboolean
read_seed (const char *text, guint64 *seed, GError **error)
{
  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is no seed. A seed is a whole number of up to 19 digits."), text);
  return FALSE;
}

static gboolean
read_request (GVariantDict *dictionary, SudokuOptions *options, GError **error)
{
  SudokuRequest *request = &options->request;
  const char *variant = NULL;
  const char *level = NULL;
  const char *seed = NULL;
  const char *size_text = NULL;
  int size = 0;

  g_variant_dict_lookup (dictionary, "variant", "&s", &variant);
  g_variant_dict_lookup (dictionary, "level", "&s", &level);
  g_variant_dict_lookup (dictionary, "seed", "&s", &seed);
  g_variant_dict_lookup (dictionary, "size", "&s", &size_text);
  options->has_request = variant != NULL || size_text != NULL || level != NULL || seed != NULL;

  /* The defaults are those of sudoku-cli, so that the same options give the same puzzle. */
  *request = (SudokuRequest){ .seed = sudoku_fresh_seed () };
  if ((size_text != NULL && !read_size (size_text, &size, error))
      || !read_mix (variant != NULL ? variant : "classic", size, &request->mix, error))
    return FALSE;
  request->level = sudoku_mix_default_level (request->mix);
  return (level == NULL || read_level (level, &request->level, error))
         && (seed == NULL || read_seed (seed, &request->seed, error));
}

gboolean
sudoku_options_read (GVariantDict *dictionary, SudokuOptions *options, GError **error)
{
  g_autofree const char **arguments = NULL;

  g_return_val_if_fail (dictionary != NULL && options != NULL, FALSE);

  g_variant_dict_lookup (dictionary, G_OPTION_REMAINING, "^a&ay", &arguments);
  options->argument = arguments != NULL ? arguments[0] : NULL;
  if (!read_request (dictionary, options, error))
    return FALSE;

  if (arguments != NULL && g_strv_length ((char **)arguments) > 1)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Give one file or code. A code with spaces needs quotes around it."));
  else if (options->argument != NULL && options->has_request)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("A file or code cannot go with --variant, --size, --level or --seed."));
  else
    return TRUE;
  return FALSE;
}
