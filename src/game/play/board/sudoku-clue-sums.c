#include "sudoku-clue-sums.h"

#include <stdlib.h>
#include <string.h>

/* Tries every digit in every open cell. There are at most 16⁴ ways. */
typedef struct
{
  const SudokuPuzzle *puzzle;
  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  int circle; /* an arrow's, or -1 */
  int sum;    /* of a little killer, or of a filled circle; otherwise 0 */
  int n_open;
  int cells[SUDOKU_MOST_ADDENDS];
  int visits[SUDOKU_MOST_ADDENDS];
  SudokuCells peers[SUDOKU_MOST_ADDENDS];
  guint8 digits[SUDOKU_MOST_ADDENDS];
  GArray *found;
} Search;

static int
first_addend (const SudokuClue *clue)
{
  return clue->rule == SUDOKU_RULE_ARROW ? 1 : 0;
}

static int
add_filled (const SudokuBoard *board, const SudokuClue *clue, SudokuCells *open)
{
  int sum = 0;

  *open = SUDOKU_NO_CELLS;
  for (int i = first_addend (clue); i < clue->n_cells; i++)
    if (board->values[clue->cells[i]] == 0)
      sudoku_cells_add (open, clue->cells[i]);
    else
      sum += board->values[clue->cells[i]];
  return sum;
}

/* 0 while an arrow's circle is open. */
static int
known_sum (const SudokuBoard *board, const SudokuClue *clue)
{
  return clue->rule == SUDOKU_RULE_ARROW ? board->values[clue->cells[0]] : clue->sum;
}

SudokuRemainder
sudoku_clue_remainder (const SudokuPuzzle *puzzle, const SudokuBoard *board, const SudokuClue *clue)
{
  SudokuCells open;
  int filled = add_filled (board, clue, &open);
  int n_open = sudoku_cells_count (open);
  int sum = known_sum (board, clue);

  if (clue->rule == SUDOKU_RULE_ARROW && sum == 0)
    return (SudokuRemainder){ n_open, n_open, puzzle->size - filled };
  return (SudokuRemainder){ n_open, sum - filled, sum - filled };
}

static int
compare_digits (const void *a, const void *b)
{
  return *(const guint8 *)a - *(const guint8 *)b;
}

static int
compare_addends (gconstpointer a, gconstpointer b)
{
  const SudokuAddends *one = a;
  const SudokuAddends *other = b;

  if (one->total != other->total)
    return one->total - other->total;
  if (one->count != other->count)
    return one->count - other->count;
  return memcmp (one->digits, other->digits, sizeof one->digits);
}

static void
keep_filling (Search *search, int total)
{
  SudokuAddends addends = { .count = search->n_open, .total = total };

  addends.possible
      = search->sum != 0 || sudoku_digits_has (search->candidates[search->circle], total);
  for (int i = 0; i < search->n_open; i++)
    addends.possible &= sudoku_digits_has (search->candidates[search->cells[i]], search->digits[i]);
  memcpy (addends.digits, search->digits, search->n_open);
  qsort (addends.digits, addends.count, 1, compare_digits);

  for (guint i = 0; i < search->found->len; i++)
    if (compare_addends (&g_array_index (search->found, SudokuAddends, i), &addends) == 0)
      {
        g_array_index (search->found, SudokuAddends, i).possible |= addends.possible;
        return;
      }
  g_array_append_val (search->found, addends);
}

static void
fill_from (Search *search, int index, int total)
{
  SudokuDigits digits = sudoku_digits_up_to (search->puzzle->size);

  if (total > (search->sum != 0 ? search->sum : search->puzzle->size))
    return;
  if (index == search->n_open)
    {
      if (search->sum == 0 || total == search->sum)
        keep_filling (search, total);
      return;
    }

  for (int i = 0; i < index; i++)
    if (sudoku_cells_has (&search->peers[index], search->cells[i]))
      digits &= ~sudoku_digit_bit (search->digits[i]);
  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    {
      search->digits[index] = (guint8)digit;
      fill_from (search, index + 1, total + digit * search->visits[index]);
    }
}

static void
list_along_line (Search *search, const SudokuBoard *board, const SudokuClue *clue)
{
  SudokuCells open;
  int filled = add_filled (board, clue, &open);

  if (!sudoku_cells_any (open) || sudoku_cells_count (open) > SUDOKU_MOST_ADDENDS)
    return;
  search->circle = clue->rule == SUDOKU_RULE_ARROW ? clue->cells[0] : -1;
  search->sum = known_sum (board, clue);
  SUDOKU_FOR_EACH_CELL (cell, open)
    {
      for (int i = first_addend (clue); i < clue->n_cells; i++)
        search->visits[search->n_open] += clue->cells[i] == cell;
      search->peers[search->n_open] = sudoku_puzzle_peers (search->puzzle, cell);
      search->cells[search->n_open++] = cell;
    }
  fill_from (search, 0, filled);
}

/* Whether @cells, one after another, can take all of @digits. @tried notes the sets that failed,
 * since a set's size says which cell it starts at. */
static gboolean
can_take (const SudokuDigits *options, const guint8 *cells, SudokuDigits digits, GHashTable *tried)
{
  if (digits == 0)
    return TRUE;
  if (!g_hash_table_add (tried, GUINT_TO_POINTER (digits)))
    return FALSE;
  SUDOKU_FOR_EACH_DIGIT (digit, digits & options[*cells])
    if (can_take (options, cells + 1, digits & ~sudoku_digit_bit (digit), tried))
      return TRUE;
  return FALSE;
}

static gboolean
fits_between_crusts (const SudokuDigits *options, const SudokuClue *clue, SudokuDigits digits)
{
  int size = clue->n_cells;
  int gap = sudoku_count_bits (digits) + 1;

  for (int start = 0; start + gap < size; start++)
    {
      SudokuDigits first = options[clue->cells[start]];
      SudokuDigits last = options[clue->cells[start + gap]];
      g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

      if (((sudoku_digits_has (first, 1) && sudoku_digits_has (last, size))
           || (sudoku_digits_has (first, size) && sudoku_digits_has (last, 1)))
          && can_take (options, clue->cells + start + 1, digits, tried))
        return TRUE;
    }
  return FALSE;
}

static void
list_in_sandwich (Search *search, const SudokuBoard *board, const SudokuClue *clue)
{
  int size = search->puzzle->size;

  SUDOKU_FOR_EACH_CELL (cell, sudoku_clue_cell_set (clue))
    if (board->values[cell] != 0)
      search->candidates[cell] = sudoku_digit_bit (board->values[cell]);

  /* Every set of the digits from 2 to one below the size. */
  for (guint digits = 2; digits < sudoku_digit_bit (size); digits += 2)
    {
      SudokuAddends addends = { 0 };

      SUDOKU_FOR_EACH_DIGIT (digit, digits)
        {
          addends.digits[addends.count++] = (guint8)digit;
          addends.total += digit;
        }
      if (addends.total != clue->sum)
        continue;
      addends.possible = fits_between_crusts (search->candidates, clue, (SudokuDigits)digits);
      g_array_append_val (search->found, addends);
    }
}

GArray *
sudoku_list_addends (const SudokuPuzzle *puzzle, const SudokuBoard *board, const SudokuClue *clue)
{
  Search search = { puzzle, .found = g_array_new (FALSE, FALSE, sizeof (SudokuAddends)) };

  sudoku_board_candidates (board, puzzle, search.candidates);
  if (clue->rule == SUDOKU_RULE_SANDWICH)
    list_in_sandwich (&search, board, clue);
  else
    list_along_line (&search, board, clue);
  g_array_sort (search.found, compare_addends);
  return search.found;
}
