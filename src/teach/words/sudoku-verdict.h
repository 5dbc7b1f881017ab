/* What a draft amounts to, in words and in cells to point at. */
#pragma once

#include "sudoku-grader.h"
#include "sudoku-names.h"

typedef enum
{
  SUDOKU_VERDICT_CHECKING,
  SUDOKU_VERDICT_EMPTY,
  SUDOKU_VERDICT_UNFINISHED, /* a clue lacks its sum or digits */
  SUDOKU_VERDICT_FLAWED,     /* its regions, cages or clues are no rules yet */
  SUDOKU_VERDICT_NONE,
  SUDOKU_VERDICT_SEVERAL,
  SUDOKU_VERDICT_UNIQUE,
  SUDOKU_VERDICT_FULL,
  SUDOKU_VERDICT_UNKNOWN, /* the search passed its budget */
} SudokuVerdictKind;

typedef struct
{
  SudokuVerdictKind kind;
  char *heading;
  char *detail;
  SudokuCells at_fault;
  SudokuCells differing; /* between the two solutions in `grade` */
  SudokuGrade grade;     /* set by a search */
} SudokuVerdict;

/* How many solutions there are. */
typedef struct
{
  int count;
  gboolean is_exact; /* or else there may be more */
} SudokuTally;

/* Judges what needs no search, or returns NULL. */
SudokuVerdict *sudoku_verdict_at_a_glance (const SudokuPuzzle *puzzle, SudokuNotation notation);
/* @tally counts only where @grade has several solutions. */
SudokuVerdict *sudoku_verdict_from_grade (const SudokuPuzzle *puzzle, const SudokuGrade *grade,
                                          SudokuTally tally, SudokuNotation notation);
SudokuVerdict *sudoku_verdict_checking (void);
SudokuVerdict *sudoku_verdict_unknown (const char *reason);
void sudoku_verdict_free (SudokuVerdict *verdict);

/* Cages and parity marks count too. */
int sudoku_count_clues (const SudokuPuzzle *puzzle, SudokuRules rules);
/* "12 givens · Thermometer ×4 · Anti-Knight" */
char *sudoku_describe_counts (const SudokuPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuVerdict, sudoku_verdict_free)
