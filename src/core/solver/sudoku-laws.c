#include "sudoku-laws.h"

#include <string.h>

/* A longer sum that follows from the cages costs more to keep up than it prunes. */
#define MAX_DERIVED_CELLS 6

typedef struct
{
  const SudokuLayout *layout;
  GArray *laws;
  GArray *sums; /* SudokuSum: cells with a known total, no two of which overlap */
} Builder;

static SudokuLaw
law_over (SudokuLawKind kind, SudokuCells cells)
{
  SudokuLaw law = { kind };

  SUDOKU_FOR_EACH_CELL (cell, cells)
    law.cells[law.n_cells++] = (guint8)cell;
  return law;
}

static gboolean
has_sum (const Builder *builder, const SudokuLaw *law)
{
  for (guint i = 0; i < builder->laws->len; i++)
    {
      const SudokuLaw *other = &g_array_index (builder->laws, SudokuLaw, i);

      if (other->kind == law->kind && other->n_cells == law->n_cells && other->total == law->total
          && other->mirrored == law->mirrored
          && memcmp (other->cells, law->cells, law->n_cells) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
list_sets (GArray *sets, SudokuDigits chosen, int n_more, int lacking, int highest)
{
  int least;
  int most;

  sudoku_sum_range (highest, n_more, &least, &most);
  if (n_more > highest || lacking < least || lacking > most)
    return;
  if (n_more == 0)
    {
      g_array_append_val (sets, chosen);
      return;
    }
  list_sets (sets, chosen | sudoku_digit_bit (highest), n_more - 1, lacking - highest, highest - 1);
  list_sets (sets, chosen, n_more, lacking, highest - 1);
}

static void
add_sets (Builder *builder, SudokuLaw *law)
{
  g_autoptr (GArray) sets = g_array_new (FALSE, FALSE, sizeof (SudokuDigits));

  list_sets (sets, 0, law->n_cells, law->total, builder->layout->size);
  law->n_vectors = ((int)sets->len + SUDOKU_SETS_A_VECTOR - 1) / SUDOKU_SETS_A_VECTOR;
  law->sets = g_aligned_alloc0 (law->n_vectors, sizeof *law->sets, sizeof *law->sets);
  for (guint i = 0; i < sets->len; i++)
    law->sets[i / SUDOKU_SETS_A_VECTOR][i % SUDOKU_SETS_A_VECTOR]
        = g_array_index (sets, SudokuDigits, i);
}

/* The most cells that all see each other, of those that a few greedy tries find. */
static SudokuCells
largest_group (const SudokuLayout *layout, SudokuCells cells)
{
  SudokuCells best = SUDOKU_NO_CELLS;

  for (int unit = -1; unit < layout->n_units; unit++)
    {
      SudokuCells group
          = unit >= 0 ? sudoku_cells_and (cells, layout->unit_sets[unit]) : SUDOKU_NO_CELLS;

      if (unit >= 0 && !sudoku_cells_any (group))
        continue;
      SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (cells, group))
        if (sudoku_cells_within (group, layout->sight[cell]))
          sudoku_cells_add (&group, cell);
      if (sudoku_cells_count (group) > sudoku_cells_count (best))
        best = group;
    }
  return best;
}

static void
append_groups (const SudokuLayout *layout, SudokuLaw *law, SudokuCells cells, gboolean mirrored)
{
  while (sudoku_cells_any (cells))
    {
      SudokuCells group = largest_group (layout, cells);

      SUDOKU_FOR_EACH_CELL (cell, group)
        {
          law->mirrored |= (guint32)mirrored << law->n_cells;
          law->total += mirrored * (layout->size + 1);
          law->cells[law->n_cells++] = (guint8)cell;
        }
      law->group_ends |= (guint32)((G_GUINT64_CONSTANT (1) << law->n_cells) >> 1);
      cells = sudoku_cells_minus (cells, group);
    }
}

/* @added, less @taken, makes @total. With @max_cells, a long sum is left out unless all differ. */
static void
add_sum (Builder *builder, SudokuCells added, SudokuCells taken, int total, int max_cells)
{
  gboolean flipped = !sudoku_cells_any (added);
  int n_cells = sudoku_cells_count (sudoku_cells_or (added, taken));
  SudokuLaw law = { SUDOKU_LAW_SUM, .total = flipped ? -total : total };

  if (n_cells == 0 || n_cells > MAX (max_cells, builder->layout->size - 1))
    return;
  append_groups (builder->layout, &law, flipped ? taken : added, FALSE);
  append_groups (builder->layout, &law, flipped ? added : taken, TRUE);
  if (sudoku_is_one_bit (law.group_ends))
    law.kind = SUDOKU_LAW_SETS;
  if ((law.kind == SUDOKU_LAW_SUM && n_cells > max_cells) || has_sum (builder, &law))
    return;
  if (law.kind == SUDOKU_LAW_SETS)
    add_sets (builder, &law);
  g_array_append_val (builder->laws, law);
}

/* The 45 rule in three forms: the innies, the outies, and the difference that takes the fewer cells
 * of each cage that straddles the border. */
static void
add_area (Builder *builder, SudokuCells area)
{
  const SudokuSum *sums = (const SudokuSum *)(gpointer)builder->sums->data;
  int size = builder->layout->size;
  SudokuSum whole = { area, sudoku_cells_count (area) / size * sudoku_unit_total (size) };
  SudokuCells taken = SUDOKU_NO_CELLS;
  SudokuSum innies;
  SudokuSum outies;

  sudoku_split_area (sums, (int)builder->sums->len, whole, &innies, &outies);
  if (innies.sum != whole.sum)
    add_sum (builder, innies.cells, SUDOKU_NO_CELLS, innies.sum, MAX_DERIVED_CELLS);
  add_sum (builder, outies.cells, SUDOKU_NO_CELLS, outies.sum, MAX_DERIVED_CELLS);

  for (guint i = 0; i < builder->sums->len; i++)
    {
      SudokuCells outside = sudoku_cells_minus (sums[i].cells, area);

      if (sudoku_cells_any (outside)
          && 2 * sudoku_cells_count (outside) < sudoku_cells_count (sums[i].cells))
        {
          taken = sudoku_cells_or (taken, outside);
          innies = (SudokuSum){ sudoku_cells_minus (innies.cells, sums[i].cells),
                                innies.sum - sums[i].sum };
        }
    }
  if (sudoku_cells_any (taken))
    add_sum (builder, innies.cells, taken, innies.sum, MAX_DERIVED_CELLS);
}

static void
add_areas (Builder *builder)
{
  const SudokuLayout *layout = builder->layout;
  const SudokuCells *regions = layout->unit_sets + 2 * layout->size;
  int size = layout->size;

  for (int first = 0; first < layout->n_units; first++)
    {
      SudokuCells area = SUDOKU_NO_CELLS;
      int end = first < 2 * size ? first - first % size + size : first + 1;

      for (int last = first; last < end; last++)
        {
          area = sudoku_cells_or (area, layout->unit_sets[last]);
          add_area (builder, area);
        }
    }
  for (int one = 0; one < size; one++)
    for (int other = one + 1; other < size; other++)
      add_area (builder, sudoku_cells_or (regions[one], regions[other]));
}

static void
add_part (Builder *builder, const SudokuCondition *condition)
{
  const SudokuPart *part = &condition->part;
  SudokuLaw law = { part->n_cells == 2 ? SUDOKU_LAW_PAIR : SUDOKU_LAW_PART, part->n_cells,
                    .condition = condition };
  SudokuCells signs[2] = { SUDOKU_NO_CELLS, SUDOKU_NO_CELLS };

  for (int i = 0; i < part->n_cells; i++)
    if (ABS (part->weights[i]) == 1)
      sudoku_cells_add (&signs[part->weights[i] < 0], part->cells[i]);
  if (part->n_cells > 2 && sudoku_cells_equal (sudoku_cells_or (signs[0], signs[1]), part->set))
    {
      add_sum (builder, signs[0], signs[1], part->total, SUDOKU_MAX_PART_CELLS);
      return;
    }
  memcpy (law.cells, part->cells, sizeof law.cells);
  g_array_append_val (builder->laws, law);
}

static int
compare_laws (gconstpointer a, gconstpointer b)
{
  const SudokuLaw *one = a;
  const SudokuLaw *other = b;

  return one->kind != other->kind ? (int)one->kind - (int)other->kind
                                  : one->n_cells - other->n_cells;
}

void
sudoku_laws_init (SudokuLaws *laws, const SudokuLayout *layout)
{
  g_autoptr (GArray) sums = g_array_new (FALSE, FALSE, sizeof (SudokuSum));
  Builder builder = { layout, g_array_new (FALSE, FALSE, sizeof (SudokuLaw)), sums };

  for (int unit = 0; unit < layout->n_units; unit++)
    {
      SudokuLaw law = law_over (SUDOKU_LAW_UNIT, layout->unit_sets[unit]);

      g_array_append_val (builder.laws, law);
    }
  for (const SudokuCage *cage = layout->cages; cage < layout->cages + layout->n_cages; cage++)
    if (cage->sum != 0)
      {
        SudokuSum sum = { cage->set, cage->sum };

        g_array_append_val (sums, sum);
        add_sum (&builder, cage->set, SUDOKU_NO_CELLS, cage->sum, layout->size);
      }
  for (int part = 0; layout->parts != NULL && part < layout->parts->first_triple; part++)
    add_part (&builder, sudoku_parts_get (layout->parts, part));
  if (sums->len > 0)
    add_areas (&builder);
  g_array_sort (builder.laws, compare_laws);

  laws->count = (int)builder.laws->len;
  laws->laws = (SudokuLaw *)(gpointer)g_array_free (builder.laws, FALSE);
  laws->n_words = (laws->count + 63) / 64;
  laws->of_cell = g_new0 (guint64, (gsize)laws->n_words * layout->n_cells);
  for (int index = 0; index < laws->count; index++)
    for (int i = 0; i < laws->laws[index].n_cells; i++)
      laws->of_cell[laws->laws[index].cells[i] * laws->n_words + index / 64] |= (guint64)1
                                                                                << (index % 64);
}

void
sudoku_laws_clear (SudokuLaws *laws)
{
  for (int index = 0; index < laws->count; index++)
    g_aligned_free (laws->laws[index].sets);
  g_free (laws->laws);
  g_free (laws->of_cell);
}
