#include "sudoku-series.h"

static int
nth_bit (guint bits, guint64 n)
{
  for (; n > 0; n--)
    bits &= bits - 1;
  return __builtin_ctz (bits);
}

static int
rank_of (SudokuMix mix)
{
  return sudoku_variants_count (mix.parts) > 1 ? SUDOKU_N_VARIANTS : (int)sudoku_mix_first (mix);
}

gboolean
sudoku_series_add_mix (SudokuSeries *series, SudokuMix mix)
{
  int turn = series->n_mixes;

  for (int i = 0; i < series->n_mixes; i++)
    if (sudoku_mix_equal (series->mixes[i], mix))
      return TRUE;
  if (series->n_mixes == SUDOKU_MAX_TURNS)
    return FALSE;
  for (; turn > 0 && rank_of (series->mixes[turn - 1]) > rank_of (mix); turn--)
    series->mixes[turn] = series->mixes[turn - 1];
  series->mixes[turn] = mix;
  series->n_mixes++;
  return TRUE;
}

void
sudoku_series_add_variants (SudokuSeries *series, SudokuVariants variants)
{
  SUDOKU_FOR_EACH_VARIANT (variant, variants)
    sudoku_series_add_mix (series, sudoku_mix_of (variant));
}

void
sudoku_series_fit_symmetry (SudokuSeries *series)
{
  SudokuRequest request = series->request;

  for (int turn = 0; turn < series->n_mixes; turn++)
    SUDOKU_FOR_EACH_BIT (level, series->levels)
      {
        SudokuRefusal refusal;

        request.mix = series->mixes[turn];
        request.level = level;
        refusal = sudoku_request_check (&request, NULL);
        if (refusal == SUDOKU_REFUSAL_GIVENS_SYMMETRY || refusal == SUDOKU_REFUSAL_SYMMETRY)
          series->request.symmetry = SUDOKU_SYMMETRY_NONE;
      }
}

SudokuRequest
sudoku_series_get_request (const SudokuSeries *series, guint64 index)
{
  SudokuRequest request = series->request;
  guint64 n_mixes = (guint64)series->n_mixes;
  guint64 n_levels = (guint64)sudoku_count_bits (series->levels);

  g_return_val_if_fail (n_mixes > 0 && n_levels > 0 && index < series->count, request);

  request.mix = series->mixes[index % n_mixes];
  request.level = nth_bit (series->levels, index * n_levels / series->count);
  request.index = index;
  return request;
}

static void
append_item (GString *text, const char *id)
{
  if (text->str[text->len - 1] != ' ')
    g_string_append_c (text, ',');
  g_string_append (text, id);
}

static void
append_difficulty (GString *text, const SudokuSeries *series)
{
  if (sudoku_techniques_any (series->request.techniques))
    {
      g_string_append (text, " --technique ");
      for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
        if (sudoku_techniques_has (series->request.techniques, technique))
          append_item (text, sudoku_technique_id (technique));
      if (series->request.only)
        g_string_append (text, " --only");
      /* Left out, the level is that of the techniques, or with --givens any on the ladder. */
      if (series->request.aim == SUDOKU_AIM_ANYWHERE)
        g_string_append (text, " --level any");
      else if (series->request.aim == SUDOKU_AIM_AT_LEVEL && series->request.givens.counted)
        g_string_append_printf (text, " --level %s",
                                sudoku_level_id (sudoku_request_level (&series->request)));
      return;
    }

  if (series->request.aim == SUDOKU_AIM_ON_LADDER)
    return;

  g_string_append (text, " --level ");
  if (series->request.aim == SUDOKU_AIM_ANYWHERE)
    g_string_append (text, "any");
  else if (series->levels == SUDOKU_ALL_LEVELS)
    g_string_append (text, "all");
  else
    SUDOKU_FOR_EACH_BIT (level, series->levels)
      append_item (text, sudoku_level_id (level));
}

static gboolean
is_just (const SudokuSeries *series, SudokuVariants variants, int size)
{
  for (int i = 0; i < series->n_mixes; i++)
    if (!sudoku_variants_any (variants)
        || !sudoku_mix_equal (
            series->mixes[i],
            sudoku_mix_make (sudoku_variants_of (sudoku_variants_take (&variants)), size)))
      return FALSE;
  return !sudoku_variants_any (variants);
}

/* The size that has to be named, or 0. */
static int
unusual_size (const SudokuSeries *series)
{
  for (int i = 0; i < series->n_mixes; i++)
    if (sudoku_mix_size (series->mixes[i])
        != sudoku_variant_info (sudoku_mix_first (series->mixes[i]))->size)
      return series->mixes[i].size;
  return 0;
}

static void
append_mixes (GString *text, const SudokuSeries *series)
{
  int size = unusual_size (series);

  g_string_append (text, "--variant ");
  if (is_just (series, SUDOKU_FIRST_VARIANTS, size))
    g_string_append (text, "all");
  else if (is_just (series, SUDOKU_MODERN_VARIANTS, size))
    g_string_append (text, "modern");
  else
    for (int i = 0; i < series->n_mixes; i++)
      {
        g_autofree char *id = sudoku_mix_to_id (series->mixes[i]);

        append_item (text, id);
      }
  if (size != 0)
    g_string_append_printf (text, " --size %d", size);
}

char *
sudoku_series_to_options (const SudokuSeries *series)
{
  const SudokuGivensRange *givens = &series->request.givens;
  GString *text = g_string_new (NULL);

  append_mixes (text, series);
  append_difficulty (text, series);
  if (givens->counted)
    g_string_append_printf (text, " --givens %d", givens->fewest);
  if (givens->counted && givens->most > givens->fewest)
    g_string_append_printf (text, "-%d", givens->most);
  if (series->request.symmetry != SUDOKU_SYMMETRY_ROTATIONAL)
    g_string_append_printf (text, " --symmetry %s", sudoku_symmetry_id (series->request.symmetry));
  if (series->request.minimal)
    g_string_append (text, " --minimal");
  g_string_append_printf (text, " --count %" G_GUINT64_FORMAT " --seed %" G_GUINT64_FORMAT,
                          series->count, series->request.seed);
  return g_string_free (text, FALSE);
}
