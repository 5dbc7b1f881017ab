#include "sudoku-series.h"

static int
nth_bit (guint bits, guint64 n)
{
  for (; n > 0; n--)
    bits &= bits - 1;
  return __builtin_ctz (bits);
}

SudokuRequest
sudoku_series_get_request (const SudokuSeries *series, guint64 index)
{
  SudokuRequest request = series->request;
  guint64 n_variants = (guint64)sudoku_count_bits (series->variants);
  guint64 n_levels = (guint64)sudoku_count_bits (series->levels);

  g_return_val_if_fail (n_variants > 0 && n_levels > 0 && index < series->count, request);

  request.variant = nth_bit (series->variants, index % n_variants);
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
  if (series->request.techniques != 0)
    {
      g_string_append (text, " --technique ");
      for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
        if ((series->request.techniques & sudoku_technique_bit (technique)) != 0)
          append_item (text, sudoku_technique_id (technique));
      if (series->request.only)
        g_string_append (text, " --only");
      return;
    }

  g_string_append (text, " --level ");
  if (series->levels == SUDOKU_ALL_LEVELS)
    g_string_append (text, "all");
  else
    SUDOKU_FOR_EACH_BIT (level, series->levels)
      append_item (text, sudoku_level_id (level));
}

char *
sudoku_series_to_options (const SudokuSeries *series)
{
  GString *text = g_string_new ("--variant ");

  if (series->variants == SUDOKU_ALL_VARIANTS)
    g_string_append (text, "all");
  else
    SUDOKU_FOR_EACH_BIT (variant, series->variants)
      append_item (text, sudoku_variant_id (variant));

  append_difficulty (text, series);
  if (series->request.symmetry != SUDOKU_SYMMETRY_ROTATIONAL)
    g_string_append_printf (text, " --symmetry %s", sudoku_symmetry_id (series->request.symmetry));
  if (series->request.minimal)
    g_string_append (text, " --minimal");
  g_string_append_printf (text, " --count %" G_GUINT64_FORMAT " --seed %" G_GUINT64_FORMAT,
                          series->count, series->request.seed);
  return g_string_free (text, FALSE);
}
