#include "sudoku-cli-complete.h"

#include "sudoku-export.h"
#include "sudoku-generator.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
add_variants (GString *values)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    g_string_append_printf (values, "|%s", sudoku_variant_id (variant));
}

static void
add_sizes (GString *values)
{
  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    g_string_append_printf (values, "|%d", size);
}

static void
add_levels (GString *values)
{
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    g_string_append_printf (values, "|%s", sudoku_level_id (level));
}

static void
add_symmetries (GString *values)
{
  for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
    g_string_append_printf (values, "|%s", sudoku_symmetry_id (symmetry));
}

static void
add_techniques (GString *values)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    g_string_append_printf (values, "|%s", sudoku_technique_id (technique));
}

static void
add_formats (GString *values)
{
  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    g_string_append_printf (values, "|%s", sudoku_export_id (format));
  g_string_append (values, "|svg|png");
}

/* Any other option spells its values out in its placeholder, in lower case as "a4|letter", or has
 * none. */
static const struct
{
  const char *option;
  void (*add) (GString *values);
  const char *in_lists; /* further values, where the placeholder is a list */
} sources[] = {
  { "variant", add_variants, "|all|modern" }, { "size", add_sizes, "" },
  { "level", add_levels, "|all|any" },        { "symmetry", add_symmetries, "" },
  { "technique", add_techniques, "" },        { "to", add_formats, "" },
};

static GStrv
list_values (const GOptionEntry *entry)
{
  const char *placeholder = entry->arg_description != NULL ? entry->arg_description : "";
  gboolean is_spelled_out = g_regex_match_simple ("^[^A-Z]+$", placeholder, 0, 0);
  g_autoptr (GString) values = g_string_new (is_spelled_out ? placeholder : "");

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    if (g_str_equal (entry->long_name, sources[i].option))
      {
        sources[i].add (values);
        g_string_append (values, strchr (placeholder, ',') != NULL ? sources[i].in_lists : "");
      }
  return g_strsplit (values->str + (values->str[0] == '|'), "|", -1);
}

void
sudoku_cli_offer (const char *word, const char *lead, const char *name, const char *description)
{
  g_autofree char *whole = g_strconcat (lead, name, NULL);

  if (g_str_has_prefix (whole, word))
    printf ("%s%s%s\n", whole, description != NULL ? "\t" : "",
            description != NULL ? description : "");
}

static gboolean
can_be_mixed (const char *id)
{
  SudokuVariant variant;

  return sudoku_variant_from_id (id, &variant)
         && sudoku_variants_within (sudoku_variants_of (variant), sudoku_mixable_variants ());
}

static SudokuExit
offer_values (const GOptionEntry *entry, const char *word)
{
  g_auto (GStrv) values = list_values (entry);
  g_autofree char *lead = NULL;
  gsize length = strlen (word);

  /* Only the last name of "--variant=x,killer+the" is open. */
  while (length > 0 && strchr ("=,+", word[length - 1]) == NULL)
    length--;
  lead = g_strndup (word, length);
  for (char **value = values; *value != NULL; value++)
    if (!g_str_has_suffix (lead, "+") || can_be_mixed (*value))
      sudoku_cli_offer (word, lead, *value, NULL);
  return entry->arg == G_OPTION_ARG_FILENAME ? SUDOKU_EXIT_FAILED : SUDOKU_EXIT_DONE;
}

static gboolean
is_value_of (const GOptionEntry *entry, const char *previous, const char *word)
{
  g_autofree char *name = g_strconcat ("--", entry->long_name, NULL);
  const char short_name[] = { '-', entry->short_name, '\0' };

  return entry->arg != G_OPTION_ARG_NONE && entry->long_name[0] != '\0'
         && (g_str_equal (previous, name)
             || (entry->short_name != 0 && g_str_equal (previous, short_name))
             || (g_str_has_prefix (word, name) && word[strlen (name)] == '='));
}

SudokuExit
sudoku_cli_complete (const GArray *entries, gboolean takes_files, const char *previous,
                     const char *word)
{
  for (guint i = 0; i < entries->len; i++)
    if (is_value_of (&g_array_index (entries, GOptionEntry, i), previous, word))
      return offer_values (&g_array_index (entries, GOptionEntry, i), word);
  if (takes_files && word[0] != '-')
    return SUDOKU_EXIT_FAILED;

  for (guint i = 0; i < entries->len; i++)
    {
      const GOptionEntry *entry = &g_array_index (entries, GOptionEntry, i);

      if (entry->description != NULL)
        sudoku_cli_offer (word, "--", entry->long_name, _ (entry->description));
    }
  sudoku_cli_offer (word, "--", "help", NULL);
  return SUDOKU_EXIT_DONE;
}
