#include "sudoku-cli-series.h"

#include "sudoku-names.h"

#include <glib/gi18n.h>

/* Small enough to type, and for any program that reads JSON to keep exactly. */
#define RANDOM_SEED_LIMIT G_MAXINT32
#define MAX_COUNT G_GUINT64_CONSTANT (1000000000000)
#define N_ENTRIES 11

struct _SudokuCliSeries
{
  char *variant;
  char *size;
  char *level;
  char *givens;
  char *count;
  char *seed;
  char *symmetry;
  char **techniques;
  char *variant_help;
  char *size_help;
  GOptionEntry entries[N_ENTRIES];
  SudokuSeries series;
};

static char *
list_variants (SudokuVariants variants)
{
  GString *list = g_string_new (NULL);

  SUDOKU_FOR_EACH_VARIANT (variant, variants)
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", sudoku_variant_id (variant));
  return g_string_free (list, FALSE);
}

static char *
list_sizes (void)
{
  GString *list = g_string_new (NULL);

  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    g_string_append_printf (list, "%s%d", list->len > 0 ? ", " : "", size);
  return g_string_free (list, FALSE);
}

char *
sudoku_cli_describe_variants (void)
{
  g_autofree char *names = list_variants (sudoku_variants_before (SUDOKU_N_VARIANTS));

  /* Translators: %s is a list of names. Keep “killer+x” and “classic” as they are. */
  return g_strdup_printf (_ ("%s, or a mix such as killer+x (default: classic)"), names);
}

char *
sudoku_cli_describe_sizes (void)
{
  g_autofree char *sizes = list_sizes ();

  /* Translators: %s is a list of numbers. */
  return g_strdup_printf (_ ("The cells in a row: %s (default: the variant’s own)"), sizes);
}

SudokuCliSeries *
sudoku_cli_series_new (void)
{
  SudokuCliSeries *self = g_new0 (SudokuCliSeries, 1);
  g_autofree char *one = sudoku_cli_describe_variants ();
  /* Translators: %s says what one name can be. Keep “all” and “modern” as they are. */
  char *variant_help
      = g_strdup_printf (_ ("%s; all for the first eight, modern for the rest"), one);
  char *size_help = sudoku_cli_describe_sizes ();
  const GOptionEntry entries[N_ENTRIES] = {
    { "variant", 0, 0, G_OPTION_ARG_STRING, &self->variant, variant_help, N_ ("A,B") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &self->size, size_help, "N" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &self->level,
      /* Translators: keep the names as they are. */
      N_ ("beginner, easy, medium (the default), hard, expert, master, all, or any"), N_ ("A,B") },
    { "givens", 0, 0, G_OPTION_ARG_STRING, &self->givens,
      N_ ("How many digits are given; without --level, any level will do"), "N[-M]" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &self->count, N_ ("How many puzzles (default: 1)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      N_ ("The same seed gives the same puzzles (default: a random one)"), "N" },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, &self->symmetry,
      /* Translators: keep the names as they are. */
      N_ ("rotational (the default), quarter, mirror, diagonal or none"), N_ ("NAME") },
    { "minimal", 0, 0, G_OPTION_ARG_NONE, &self->series.request.minimal,
      N_ ("Leave no given that could be removed"), NULL },
    { "technique", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->techniques,
      N_ ("Techniques that each puzzle needs; the hardest sets the level"), N_ ("A,B") },
    { "only", 0, 0, G_OPTION_ARG_NONE, &self->series.request.only,
      N_ ("Need nothing beyond singles and those techniques"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  self->variant_help = variant_help;
  self->size_help = size_help;
  memcpy (self->entries, entries, sizeof entries);
  return self;
}

void
sudoku_cli_series_free (SudokuCliSeries *self)
{
  g_free (self->variant);
  g_free (self->size);
  g_free (self->level);
  g_free (self->givens);
  g_free (self->count);
  g_free (self->seed);
  g_free (self->symmetry);
  g_strfreev (self->techniques);
  g_free (self->variant_help);
  g_free (self->size_help);
  g_free (self);
}

const GOptionEntry *
sudoku_cli_series_entries (SudokuCliSeries *self)
{
  return self->entries;
}

gboolean
sudoku_cli_series_is_given (const SudokuCliSeries *self)
{
  return self->variant != NULL || self->level != NULL || self->count != NULL || self->seed != NULL
         || self->symmetry != NULL || self->techniques != NULL || self->series.request.minimal
         || self->series.request.only || self->size != NULL || self->givens != NULL;
}

const SudokuSeries *
sudoku_cli_series_get (const SudokuCliSeries *self)
{
  return &self->series;
}

void
sudoku_cli_series_report_seed (const SudokuCliSeries *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->series.request.seed);

  if (self->seed == NULL)
    sudoku_cli_warn (_ ("Seed %s"), seed);
}

const char *
sudoku_cli_level_id (int level)
{
  return sudoku_level_id (level);
}

/* What --level takes after the levels themselves. */
enum
{
  LEVEL_ALL = SUDOKU_N_LEVELS,
  LEVEL_ANY,
  N_LEVEL_CHOICES
};

static const char *
level_choice_id (int choice)
{
  if (choice < SUDOKU_N_LEVELS)
    return sudoku_level_id (choice);
  return choice == LEVEL_ALL ? "all" : "any";
}

static const char *
symmetry_id (int symmetry)
{
  return sudoku_symmetry_id (symmetry);
}

static const char *
technique_id (int technique)
{
  return sudoku_technique_id (technique);
}

/* Ticks an entry of @chosen for each name in a list with commas, which may be NULL. */
static gboolean
parse_set (const char *option, const char *text, const char *(*id_of) (int), int n_choices,
           gboolean *chosen)
{
  g_auto (GStrv) names = text == NULL ? NULL : g_strsplit (*text == '\0' ? "," : text, ",", -1);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    {
      int choice = 0;

      if (sudoku_cli_parse_choice (option, g_strstrip (names[i]), id_of, n_choices, &choice)
          != SUDOKU_EXIT_DONE)
        return FALSE;
      chosen[choice] = TRUE;
    }
  return TRUE;
}

static gboolean
parse_size (const char *text, int *size)
{
  g_autofree char *sizes = NULL;
  guint64 number = 0;

  if (text == NULL
      || (g_ascii_string_to_unsigned (text, 10, 0, SUDOKU_MAX_SIZE, &number, NULL)
          && (SUDOKU_MIX_SIZES >> number & 1) != 0))
    {
      *size = (int)number;
      return TRUE;
    }
  sizes = list_sizes ();
  sudoku_cli_fail_usage (_ ("%s does not know “%s”. Choose from: %s."), "--size", text, sizes);
  return FALSE;
}

/* @groups ends the list of choices. */
static gboolean
parse_name (const char *name, int size, const char *groups, SudokuMix *mix)
{
  gboolean is_mix = strchr (name, '+') != NULL;
  g_autofree char *names = NULL;
  g_autofree char *choices = NULL;

  if (sudoku_mix_from_id (name, size, mix))
    return TRUE;
  names = list_variants (is_mix ? sudoku_mixable_variants ()
                                : sudoku_variants_before (SUDOKU_N_VARIANTS));
  choices = g_strconcat (names, groups, NULL);
  if (is_mix)
    /* Translators: the last %s is a list of names. */
    sudoku_cli_fail_usage (_ ("--variant can’t mix “%s”. The parts of a mix are: %s."), name,
                           names);
  else
    sudoku_cli_fail_usage (_ ("%s does not know “%s”. Choose from: %s."), "--variant", name,
                           choices);
  return FALSE;
}

SudokuExit
sudoku_cli_parse_mix (const char *variant, const char *size, SudokuMix *mix)
{
  int n;

  return parse_size (size, &n) && parse_name (variant != NULL ? variant : "classic", n, "", mix)
             ? SUDOKU_EXIT_DONE
             : SUDOKU_EXIT_USAGE;
}

/* A group stands for those of its members that come in the size. */
static void
add_group (SudokuSeries *series, SudokuVariants group, int size)
{
  SUDOKU_FOR_EACH_VARIANT (variant, group)
    {
      SudokuMix mix = sudoku_mix_make (sudoku_variants_of (variant), size);

      if (sudoku_mix_check (mix) == SUDOKU_REFUSAL_NONE)
        sudoku_series_add_mix (series, mix);
    }
}

static gboolean
parse_mixes (SudokuCliSeries *self)
{
  const char *text = self->variant != NULL ? self->variant : "classic";
  g_auto (GStrv) names = g_strsplit (*text == '\0' ? "," : text, ",", -1);
  int size;

  if (!parse_size (self->size, &size))
    return FALSE;
  for (char **name = names; *name != NULL; name++)
    {
      SudokuMix mix;

      if (g_ascii_strcasecmp (g_strstrip (*name), "all") == 0)
        add_group (&self->series, SUDOKU_FIRST_VARIANTS, size);
      else if (g_ascii_strcasecmp (*name, "modern") == 0)
        add_group (&self->series, SUDOKU_MODERN_VARIANTS, size);
      else if (!parse_name (*name, size, ", all, modern", &mix))
        return FALSE;
      else if (!sudoku_series_add_mix (&self->series, mix))
        {
          sudoku_cli_fail_usage (_ ("--variant takes at most %d names."), SUDOKU_MAX_TURNS);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
parse_levels (SudokuCliSeries *self)
{
  SudokuSeries *series = &self->series;
  gboolean chosen[N_LEVEL_CHOICES] = { FALSE };

  if (!parse_set ("--level", self->level, level_choice_id, N_LEVEL_CHOICES, chosen))
    return FALSE;
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    series->levels |= (guint)(chosen[level] || chosen[LEVEL_ALL]) << level;
  if (chosen[LEVEL_ANY] && series->levels != 0)
    {
      sudoku_cli_fail_usage (
          _ ("--level any takes every level, so it can’t be listed with others."));
      return FALSE;
    }

  if (series->levels == 0)
    series->levels = 1U << sudoku_mix_default_level (series->mixes[0]);
  if (chosen[LEVEL_ANY])
    series->request.aim = SUDOKU_AIM_ANYWHERE;
  else if (self->level == NULL && self->givens != NULL)
    series->request.aim = SUDOKU_AIM_ON_LADDER;
  return TRUE;
}

static gboolean
parse_givens (const char *text, SudokuGivensRange *range)
{
  g_auto (GStrv) ends = text != NULL ? g_strsplit (text, "-", 2) : NULL;
  guint64 fewest;
  guint64 most;

  if (text == NULL)
    return TRUE;
  if (ends[0] != NULL && g_ascii_string_to_unsigned (ends[0], 10, 0, G_MAXINT, &fewest, NULL)
      && g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, MIN (fewest, G_MAXINT), G_MAXINT,
                                     &most, NULL))
    {
      *range = (SudokuGivensRange){ TRUE, (int)fewest, (int)most };
      return TRUE;
    }
  sudoku_cli_fail_usage (_ ("--givens takes a number, or a rising range such as 28-32, not “%s”."),
                         text);
  return FALSE;
}

static gboolean
parse_values (SudokuCliSeries *self)
{
  SudokuSeries *series = &self->series;
  g_autofree char *techniques = self->techniques ? g_strjoinv (",", self->techniques) : NULL;
  gboolean needed[SUDOKU_N_TECHNIQUES] = { FALSE };
  int symmetry = SUDOKU_SYMMETRY_ROTATIONAL;

  series->count = 1;
  if (self->seed == NULL)
    series->request.seed = g_random_int_range (1, RANDOM_SEED_LIMIT);
  if (!parse_mixes (self) || !parse_levels (self)
      || !parse_givens (self->givens, &series->request.givens)
      || !parse_set ("--technique", techniques, technique_id, SUDOKU_N_TECHNIQUES, needed)
      || sudoku_cli_parse_choice ("--symmetry", self->symmetry, symmetry_id, SUDOKU_N_SYMMETRIES,
                                  &symmetry)
             != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_number ("--count", self->count, 1, MAX_COUNT, &series->count)
             != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_number ("--seed", self->seed, 0, G_MAXUINT64, &series->request.seed)
             != SUDOKU_EXIT_DONE)
    return FALSE;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (needed[technique])
      sudoku_techniques_add (&series->request.techniques, technique);
  series->request.symmetry = symmetry;
  if (self->symmetry == NULL)
    sudoku_series_fit_symmetry (series);
  return TRUE;
}

SudokuExit
sudoku_cli_check_request (const SudokuRequest *request)
{
  g_autofree char *refusal = NULL;

  if (sudoku_request_check (request, NULL) == SUDOKU_REFUSAL_NONE)
    return SUDOKU_EXIT_DONE;
  refusal = sudoku_refusal_text (request);
  return sudoku_cli_fail ("%s", refusal);
}

static SudokuExit
check_turn (const SudokuCliSeries *self, const SudokuRequest *request)
{
  SudokuRequest anywhere = *request;

  anywhere.aim = SUDOKU_AIM_ANYWHERE;
  if (sudoku_request_check (request, NULL) == SUDOKU_REFUSAL_LEVEL
      && sudoku_request_check (&anywhere, NULL) != SUDOKU_REFUSAL_LEVEL)
    /* Translators: the name of a technique. Keep “--level any” as it is. */
    return sudoku_cli_fail (_ ("“%s” lies beyond Master, the hardest level on offer. Order it with "
                               "--level any."),
                            sudoku_technique_name (sudoku_techniques_last (request->techniques)));
  if (sudoku_cli_check_request (request) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_FAILED;
  if (self->level != NULL && request->aim == SUDOKU_AIM_AT_LEVEL
      && sudoku_request_level (request) != request->level)
    return sudoku_cli_fail (_ ("The techniques set the level to %s, not %s. Leave out --level."),
                            sudoku_level_id (sudoku_request_level (request)),
                            sudoku_level_id (request->level));
  return SUDOKU_EXIT_DONE;
}

SudokuExit
sudoku_cli_series_resolve (SudokuCliSeries *self)
{
  SudokuRequest request;

  if (!parse_values (self))
    return SUDOKU_EXIT_USAGE;
  request = self->series.request;
  if (request.only && !sudoku_techniques_any (request.techniques))
    return sudoku_cli_fail_usage (_ ("--only needs --technique."));

  for (int turn = 0; turn < self->series.n_mixes; turn++)
    SUDOKU_FOR_EACH_BIT (level, self->series.levels)
      {
        request.mix = self->series.mixes[turn];
        request.level = level;
        if (check_turn (self, &request) != SUDOKU_EXIT_DONE)
          return SUDOKU_EXIT_FAILED;
      }
  return SUDOKU_EXIT_DONE;
}
