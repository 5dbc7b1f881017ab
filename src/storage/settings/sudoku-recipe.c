#include "sudoku-recipe.h"

#include "sudoku-settings.h"

SudokuRecipe
sudoku_recipe_of (const SudokuRequest *request)
{
  return (SudokuRecipe){ request->mix, request->symmetry, request->minimal };
}

gboolean
sudoku_recipe_equal (SudokuRecipe a, SudokuRecipe b)
{
  return sudoku_mix_equal (a.mix, b.mix) && a.symmetry == b.symmetry && !a.minimal == !b.minimal;
}

gboolean
sudoku_recipe_is_plain (SudokuRecipe recipe)
{
  return sudoku_recipe_equal (recipe,
                              (SudokuRecipe){ sudoku_mix_of (sudoku_mix_first (recipe.mix)) });
}

SudokuRequest
sudoku_recipe_to_request (SudokuRecipe recipe, SudokuLevel level)
{
  return (SudokuRequest){
    .mix = recipe.mix, .level = level, .symmetry = recipe.symmetry, .minimal = recipe.minimal
  };
}

static gboolean
comes_in (SudokuRecipe recipe, int level)
{
  SudokuRequest request = sudoku_recipe_to_request (recipe, level);

  return level >= 0 && sudoku_request_check (&request, NULL) == SUDOKU_REFUSAL_NONE;
}

SudokuLevel
sudoku_recipe_nearest_level (SudokuRecipe recipe, SudokuLevel wanted)
{
  for (int distance = 0; distance <= SUDOKU_N_LEVELS; distance++)
    {
      if (comes_in (recipe, (int)wanted - distance))
        return wanted - distance;
      if (wanted + distance < SUDOKU_N_LEVELS && comes_in (recipe, (int)wanted + distance))
        return wanted + distance;
    }
  return wanted;
}

GVariant *
sudoku_recipe_to_value (SudokuRecipe recipe)
{
  g_autofree char *id = sudoku_mix_to_id (recipe.mix);

  return g_variant_new (SUDOKU_RECIPE_TYPE, id, sudoku_mix_size (recipe.mix),
                        sudoku_symmetry_id (recipe.symmetry), recipe.minimal);
}

gboolean
sudoku_recipe_from_value (GVariant *value, SudokuRecipe *recipe)
{
  const char *symmetry;
  const char *id;
  int size;

  *recipe = (SudokuRecipe){ 0 };
  g_variant_get (value, "(&si&sb)", &id, &size, &symmetry, &recipe->minimal);
  while (!g_str_equal (symmetry, sudoku_symmetry_id (recipe->symmetry)))
    if (++recipe->symmetry == SUDOKU_N_SYMMETRIES)
      return FALSE;
  return sudoku_mix_from_id (id, size, &recipe->mix)
         && sudoku_mix_check (recipe->mix) == SUDOKU_REFUSAL_NONE;
}

int
sudoku_recent_get (GSettings *settings, SudokuRecipe recipes[SUDOKU_MAX_RECENT])
{
  g_autoptr (GVariant) list = g_settings_get_value (settings, "recent");
  int count = 0;

  for (gsize i = 0; i < g_variant_n_children (list) && count < SUDOKU_MAX_RECENT; i++)
    {
      g_autoptr (GVariant) value = g_variant_get_child_value (list, i);

      count += sudoku_recipe_from_value (value, &recipes[count]);
    }
  return count;
}

void
sudoku_recent_add (GSettings *settings, SudokuRecipe recipe)
{
  SudokuRecipe old[SUDOKU_MAX_RECENT];
  int n_old = sudoku_recent_get (settings, old);
  GVariant *values[SUDOKU_MAX_RECENT];
  int count = 0;

  if (n_old > 0 && sudoku_recipe_equal (old[0], recipe))
    return;
  values[count++] = sudoku_recipe_to_value (recipe);
  for (int i = 0; i < n_old && count < SUDOKU_MAX_RECENT; i++)
    if (!sudoku_recipe_equal (old[i], recipe))
      values[count++] = sudoku_recipe_to_value (old[i]);
  g_settings_set_value (settings, "recent", g_variant_new_array (NULL, values, count));
}

SudokuRecipe
sudoku_recent_get_choice (GSettings *settings)
{
  SudokuRecipe recent[SUDOKU_MAX_RECENT];

  if (sudoku_recent_get (settings, recent) > 0 && !sudoku_recipe_is_plain (recent[0]))
    return recent[0];
  return (SudokuRecipe){ sudoku_mix_of (sudoku_settings_get_variant (settings)) };
}
