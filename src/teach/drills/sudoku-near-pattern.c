/* Subsets and fish are one shape on three kinds of table: some rows whose candidates all lie in as
 * many columns. Those columns can only be the ones that the solution has in these rows. */
#include "sudoku-near-pattern.h"

#define MOST_SPOILERS 4

typedef enum
{
  CELLS_BY_DIGITS, /* of one unit */
  DIGITS_BY_CELLS,
  LINES_BY_LINES, /* of one digit */
} TableKind;

static const struct
{
  int order;
  TableKind kind;
  int n_fins;
} shapes[SUDOKU_N_TECHNIQUES] = {
  [SUDOKU_TECHNIQUE_HIDDEN_PAIR] = { 2, DIGITS_BY_CELLS },
  [SUDOKU_TECHNIQUE_NAKED_TRIPLE] = { 3, CELLS_BY_DIGITS },
  [SUDOKU_TECHNIQUE_HIDDEN_TRIPLE] = { 3, DIGITS_BY_CELLS },
  [SUDOKU_TECHNIQUE_NAKED_QUAD] = { 4, CELLS_BY_DIGITS },
  [SUDOKU_TECHNIQUE_HIDDEN_QUAD] = { 4, DIGITS_BY_CELLS },
  [SUDOKU_TECHNIQUE_X_WING] = { 2, LINES_BY_LINES },
  [SUDOKU_TECHNIQUE_SWORDFISH] = { 3, LINES_BY_LINES },
  [SUDOKU_TECHNIQUE_JELLYFISH] = { 4, LINES_BY_LINES },
  [SUDOKU_TECHNIQUE_FINNED_SWORDFISH] = { 3, LINES_BY_LINES, 1 },
  [SUDOKU_TECHNIQUE_FINNED_JELLYFISH] = { 4, LINES_BY_LINES, 1 },
};

typedef struct
{
  TableKind kind;
  int size;
  int digit;
  gboolean turned;            /* the table's rows are the board's columns */
  int cells[SUDOKU_MAX_SIZE]; /* of the unit */
} Table;

gboolean
sudoku_near_pattern_exists (SudokuTechnique technique)
{
  return shapes[technique].order > 0;
}

static Table
choose_table (const SudokuPuzzle *puzzle, TableKind kind, SudokuRandom *random)
{
  Table table = { kind, puzzle->size };
  SudokuUnit unit;
  int n_cells = 0;

  table.digit = 1 + sudoku_random_below (random, puzzle->size);
  table.turned = sudoku_random_below (random, 2);
  unit.kind = sudoku_random_below (random, SUDOKU_UNIT_REGION + 1);
  unit.index = sudoku_random_below (random, puzzle->size);
  if (kind != LINES_BY_LINES)
    SUDOKU_FOR_EACH_CELL (cell, sudoku_puzzle_unit_cells (puzzle, unit))
      table.cells[n_cells++] = cell;
  return table;
}

static SudokuCandidate
entry_at (const Table *table, int row, int column)
{
  if (table->kind == CELLS_BY_DIGITS)
    return (SudokuCandidate){ table->cells[row], column + 1 };
  if (table->kind == DIGITS_BY_CELLS)
    return (SudokuCandidate){ table->cells[column], row + 1 };
  return (SudokuCandidate){ table->turned ? column * table->size + row : row * table->size + column,
                            table->digit };
}

SudokuPosition *
sudoku_near_pattern_complete (const SudokuPosition *position, const guint8 *solution,
                              SudokuTechnique technique, SudokuRandom *random)
{
  const SudokuDigits *candidates = sudoku_position_get_candidates (position);
  Table table
      = choose_table (sudoku_position_get_puzzle (position), shapes[technique].kind, random);
  SudokuCandidate spoilers[SUDOKU_MAX_CELLS];
  guint open_columns[SUDOKU_MAX_SIZE] = { 0 };
  guint true_column[SUDOKU_MAX_SIZE] = { 0 };
  guint open_rows = 0;
  guint rows = 0;
  guint cover = 0;
  int n_spoilers = 0;
  SudokuPosition *completed;

  for (int row = 0; row < table.size; row++)
    for (int column = 0; column < table.size; column++)
      {
        SudokuCandidate entry = entry_at (&table, row, column);

        if (!sudoku_digits_has (candidates[entry.cell], entry.digit))
          continue;
        open_rows |= 1U << row;
        open_columns[row] |= 1U << column;
        true_column[row] |= solution[entry.cell] == entry.digit ? 1U << column : 0;
      }
  /* With fewer, the other rows are a smaller pattern with the same effect. */
  if (sudoku_count_bits (open_rows)
      < 2 * shapes[technique].order + (table.kind == DIGITS_BY_CELLS ? 1 : 0))
    return NULL;

  for (int i = 0; i < shapes[technique].order; i++)
    {
      int row = sudoku_random_bit (random, open_rows & ~rows);

      rows |= 1U << row;
      cover |= true_column[row];
    }
  SUDOKU_FOR_EACH_BIT (row, rows)
    SUDOKU_FOR_EACH_BIT (column, open_columns[row] & ~cover)
      spoilers[n_spoilers++] = entry_at (&table, row, column);
  for (int i = 0; i < shapes[technique].n_fins && n_spoilers > 0; i++)
    {
      int fin = sudoku_random_below (random, n_spoilers);

      spoilers[fin] = spoilers[--n_spoilers];
    }
  if (n_spoilers == 0 || n_spoilers > MOST_SPOILERS)
    return NULL;

  completed = sudoku_position_copy (position);
  for (int i = 0; i < n_spoilers; i++)
    sudoku_position_eliminate (completed, spoilers[i].cell, sudoku_digit_bit (spoilers[i].digit));
  return completed;
}
