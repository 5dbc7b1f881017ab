#include "sudoku-code.h"
#include "sudoku-record-members.h"
#include "sudoku-record.h"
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
add_puzzle (GString *json, const SudokuPuzzle *puzzle)
{
  sudoku_json_add_string (json, "variant", sudoku_variant_id (sudoku_puzzle_variant (puzzle)));
  sudoku_json_add_number (json, "size", puzzle->size);
  sudoku_json_add_labels (json, puzzle);
  sudoku_record_add_board (json, puzzle);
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
