#include "sudoku-best-times.h"

static void
add_unbeaten (GVariantBuilder *merged, GVariant *times, GVariant *rivals, gboolean wins_ties)
{
  GVariantIter entries;
  const char *key;
  guint32 seconds;

  g_variant_iter_init (&entries, times);
  while (g_variant_iter_next (&entries, "{&su}", &key, &seconds))
    {
      guint32 rival = 0;

      g_variant_lookup (rivals, key, "u", &rival);
      if (seconds > 0 && (rival == 0 || seconds < rival || (seconds == rival && wins_ties)))
        g_variant_builder_add (merged, "{su}", key, seconds);
    }
}

GVariant *
sudoku_best_times_merge (GVariant *old, GVariant *new)
{
  GVariantBuilder merged;

  g_variant_builder_init (&merged, G_VARIANT_TYPE ("a{su}"));
  add_unbeaten (&merged, old, new, TRUE);
  add_unbeaten (&merged, new, old, FALSE);
  return g_variant_builder_end (&merged);
}
