#include "sudoku-cli-series.h"

#include "sudoku-names.h"

#include <glib/gi18n.h>

/* Small enough to type, and for any program that reads JSON to keep exactly. */
#define RANDOM_SEED_LIMIT G_MAXINT32
#define MAX_COUNT G_GUINT64_CONSTANT (1000000000000)
#define N_ENTRIES 9

struct _SudokuCliSeries
{
  char *variant;
  char *level;
  char *count;
  char *seed;
  char *symmetry;
  char **techniques;
  GOptionEntry entries[N_ENTRIES];
  SudokuSeries series;
};

SudokuCliSeries *
sudoku_cli_series_new (void)
{
  SudokuCliSeries *self = g_new0 (SudokuCliSeries, 1);
  const GOptionEntry entries[N_ENTRIES] = {
    { "variant", 0, 0, G_OPTION_ARG_STRING, &self->variant,
      /* Translators: keep the names as they are. */
      N_ ("classic (the default), mini, killer, irregular, x, windoku, even-odd, 12x12, or all"),
      N_ ("A,B") },
    { "level", 0, 0, G_OPTION_ARG_STRING, &self->level,
      /* Translators: keep the names as they are. */
      N_ ("beginner, easy, medium (the default), hard, expert, master, or all"), N_ ("A,B") },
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

  memcpy (self->entries, entries, sizeof entries);
  return self;
}

void
sudoku_cli_series_free (SudokuCliSeries *self)
{
  g_free (self->variant);
  g_free (self->level);
  g_free (self->count);
  g_free (self->seed);
  g_free (self->symmetry);
  g_strfreev (self->techniques);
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
         || self->series.request.only;
}

const SudokuSeries *
sudoku_cli_series_get (const SudokuCliSeries *self)
{
  return &self->series;
}

const char *
sudoku_cli_variant_id (int variant)
{
  return sudoku_variant_id (variant);
}

const char *
sudoku_cli_level_id (int level)
{
  return sudoku_level_id (level);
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

/* Ticks an entry of @chosen for each name in a list with commas. A NULL @text keeps the default. */
static gboolean
parse_set (const char *option, const char *text, const char *(*id_of) (int), int n_choices,
           gboolean *chosen)
{
  g_auto (GStrv) names = text == NULL ? NULL : g_strsplit (*text == '\0' ? "," : text, ",", -1);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    {
      int choice = 0;

      if (id_of != technique_id && g_ascii_strcasecmp (names[i], "all") == 0)
        choice = -1;
      else if (sudoku_cli_parse_choice (option, g_strstrip (names[i]), id_of, n_choices, &choice)
               != SUDOKU_EXIT_DONE)
        return FALSE;
      for (int each = 0; each < n_choices; each++)
        chosen[each] = (i > 0 && chosen[each]) || choice < 0 || choice == each;
    }
  return TRUE;
}

static gboolean
parse_values (SudokuCliSeries *self)
{
  SudokuSeries *series = &self->series;
  g_autofree char *techniques = self->techniques ? g_strjoinv (",", self->techniques) : NULL;
  gboolean variants[SUDOKU_N_VARIANTS] = { [SUDOKU_VARIANT_CLASSIC] = TRUE };
  gboolean levels[SUDOKU_N_LEVELS] = { [SUDOKU_LEVEL_MEDIUM] = TRUE };
  gboolean needed[SUDOKU_N_TECHNIQUES] = { FALSE };
  int symmetry = SUDOKU_SYMMETRY_ROTATIONAL;

  series->count = 1;
  if (self->seed == NULL)
    series->request.seed = g_random_int_range (1, RANDOM_SEED_LIMIT);
  if (!parse_set ("--variant", self->variant, sudoku_cli_variant_id, SUDOKU_N_VARIANTS, variants)
      || !parse_set ("--level", self->level, sudoku_cli_level_id, SUDOKU_N_LEVELS, levels)
      || !parse_set ("--technique", techniques, technique_id, SUDOKU_N_TECHNIQUES, needed)
      || sudoku_cli_parse_choice ("--symmetry", self->symmetry, symmetry_id, SUDOKU_N_SYMMETRIES,
                                  &symmetry)
             != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_number ("--count", self->count, 1, MAX_COUNT, &series->count)
             != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_number ("--seed", self->seed, 0, G_MAXUINT64, &series->request.seed)
             != SUDOKU_EXIT_DONE)
    return FALSE;

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (variants[variant])
      sudoku_series_add_mix (series, sudoku_mix_of (variant));
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    series->levels |= (guint)levels[level] << level;
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (needed[technique])
      sudoku_techniques_add (&series->request.techniques, technique);
  series->request.symmetry = symmetry;
  return TRUE;
}

static SudokuExit
check_request (const SudokuCliSeries *self, const SudokuRequest *request)
{
  g_autofree char *refusal = sudoku_refusal_text (request);

  if (refusal != NULL)
    return sudoku_cli_fail ("%s", refusal);
  if (self->level != NULL && sudoku_request_level (request) != request->level)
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
        if (check_request (self, &request) != SUDOKU_EXIT_DONE)
          return SUDOKU_EXIT_FAILED;
      }
  return SUDOKU_EXIT_DONE;
}
