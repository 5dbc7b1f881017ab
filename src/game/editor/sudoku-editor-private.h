#pragma once

#include "sudoku-editor.h"

/* What the latest step is about, for as long as further changes may join it. */
typedef enum
{
  SUDOKU_TOPIC_NONE,
  SUDOKU_TOPIC_GIVENS,
  SUDOKU_TOPIC_SUM,
  SUDOKU_TOPIC_REGION,
  SUDOKU_TOPIC_LINE,
  SUDOKU_TOPIC_CLUE_DIGITS,
  SUDOKU_TOPIC_TITLE,
  SUDOKU_TOPIC_AUTHOR,
} SudokuTopic;

struct _SudokuEditor
{
  GObject parent_instance;

  SudokuDraft *draft;
  SudokuTopic topic;
  int typed_sum;         /* the digits so far of an unfinished sum, or 0 */
  gboolean lists_digits; /* the next digit joins those of a clue */
};

/* A copy to change, and then to commit. */
SudokuPuzzle *sudoku_editor_begin (SudokuEditor *self);
/* Takes @next. A change on the topic of the latest step joins that step. */
void sudoku_editor_commit (SudokuEditor *self, SudokuPuzzle *next, SudokuTopic topic);
/* Returns the sum with @digit typed after it, for a clue that can make @least to @most. */
int sudoku_editor_add_to_sum (SudokuEditor *self, int digit, int least, int most);
