#include "sudoku-code.h"
#include "sudoku-record.h"
#include "sudoku-symbols.h"
#include "sudoku-variant.h"

void
sudoku_json_add_labels (GString *json, const SudokuPuzzle *puzzle)
{
  if (puzzle->title != NULL)
    sudoku_json_add_string (json, "title", puzzle->title);
  if (puzzle->author != NULL)
    sudoku_json_add_string (json, "author", puzzle->author);
}

static void
add_regions (GString *json, const SudokuPuzzle *puzzle)
{
  guint8 from_1[SUDOKU_MAX_CELLS];

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    from_1[cell] = puzzle->regions[cell] + 1;
  sudoku_json_add_digits (json, "regions", from_1, sudoku_puzzle_n_cells (puzzle));
}

static void
add_parity (GString *json, const SudokuPuzzle *puzzle)
{
  static const char symbols[]
      = { [SUDOKU_PARITY_ANY] = '.', [SUDOKU_PARITY_EVEN] = 'e', [SUDOKU_PARITY_ODD] = 'o' };
  char marks[SUDOKU_MAX_CELLS + 1] = { 0 };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    marks[cell] = symbols[puzzle->parity[cell]];
  sudoku_json_add_string (json, "parity", marks);
}

static void
add_cage (GString *json, SudokuCells cells, int sum)
{
  sudoku_json_separate (json);
  g_string_append (json, sum == 0 ? "{\"sum\":null" : "{\"sum\":");
  if (sum != 0)
    sudoku_append_number (json, sum);
  g_string_append (json, ",\"cells\":[");
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      sudoku_json_separate (json);
      sudoku_append_number (json, cell);
    }
  g_string_append (json, "]}");
}

static void
add_cages (GString *json, const SudokuPuzzle *puzzle)
{
  sudoku_json_add_key (json, "cages");
  g_string_append_c (json, '[');
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);

      if (sudoku_cells_any (cells))
        add_cage (json, cells, puzzle->cage_sums[cage]);
    }
  g_string_append_c (json, ']');
}

static void
add_puzzle (GString *json, const SudokuPuzzle *puzzle)
{
  sudoku_json_add_string (json, "variant", sudoku_variant_id (sudoku_puzzle_variant (puzzle)));
  sudoku_json_add_number (json, "size", puzzle->size);
  sudoku_json_add_labels (json, puzzle);
  sudoku_json_add_digits (json, "givens", puzzle->givens, sudoku_puzzle_n_cells (puzzle));
  if (!sudoku_puzzle_has_usual_boxes (puzzle))
    add_regions (json, puzzle);
  if (puzzle->diagonals)
    g_string_append (json, ",\"diagonals\":true");
  if (puzzle->windows)
    g_string_append (json, ",\"windows\":true");
  if (sudoku_puzzle_has_parity (puzzle))
    add_parity (json, puzzle);
  if (puzzle->n_cages > 0)
    add_cages (json, puzzle);
}

static void
add_trace (GString *json, const SudokuGrade *grade)
{
  const SudokuPacing *pacing = &grade->pacing;

  g_string_append (json, ",\"techniques\":{");
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (grade->technique_counts[technique] > 0)
      sudoku_json_add_number (json, sudoku_technique_id (technique),
                              grade->technique_counts[technique]);
  g_string_append_c (json, '}');
  sudoku_json_add_number (json, "score", MAX (grade->score, 0));
  if (grade->level < SUDOKU_LEVEL_MEDIUM)
    return;

  g_string_append (json, ",\"pacing\":{");
  sudoku_json_add_number (json, "opening", pacing->opening);
  sudoku_json_add_number (json, "wall", pacing->wall);
  sudoku_json_add_number (json, "hard_steps", pacing->hard_steps);
  sudoku_json_add_number (json, "spacing", pacing->spacing);
  sudoku_json_add_number (json, "longest_run", pacing->longest_run);
  sudoku_json_add_number (json, "payoff", pacing->payoff);
  sudoku_json_add_number (json, "spread", pacing->spread);
  g_string_append_c (json, '}');
}

void
sudoku_record_add_members (GString *json, const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  g_return_if_fail (json != NULL && puzzle != NULL);

  add_puzzle (json, puzzle);
  if (grade != NULL && grade->solutions.count == 1)
    {
      sudoku_json_add_digits (json, "solution", grade->solutions.first,
                              sudoku_puzzle_n_cells (puzzle));
      sudoku_json_add_string (json, "level", sudoku_level_id (grade->level));
      if (grade->has_trace)
        add_trace (json, grade);
    }
  if (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE)
    {
      g_string_append (json, ",\"code\":\"");
      sudoku_code_append (json, puzzle);
      g_string_append_c (json, '"');
    }
}

void
sudoku_record_append (GString *json, const SudokuPuzzle *puzzle)
{
  g_return_if_fail (json != NULL && puzzle != NULL);

  g_string_append_c (json, '{');
  add_puzzle (json, puzzle);
  g_string_append_c (json, '}');
}
