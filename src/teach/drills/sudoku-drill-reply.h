/* What a drill says to a mark: whether it is right, and why. */
#pragma once

#include "sudoku-drill.h"
#include "sudoku-notation.h"

typedef enum
{
  SUDOKU_MARK_VOID,  /* it claims nothing: the cell is filled, or has no such candidate to lose */
  SUDOKU_MARK_RIGHT, /* a step of the drill's technique */
  SUDOKU_MARK_ASIDE, /* a true step of another technique that is no harder in level */
  SUDOKU_MARK_WRONG,
} SudokuMark;

typedef struct
{
  SudokuMark mark;
  SudokuCandidate candidate; /* the one that the reply is about */
  SudokuStep *step;          /* that bears a true mark out, or NULL */
  char *text;                /* that step's reason, or why the mark is wrong; NULL if void */
  SudokuCells named;         /* the cells that the reason against a mark speaks of */
} SudokuDrillReply;

/* Judges placing @digit in @cells, or ruling it out of them, whichever the drill asks for. The
 * reply is about the worst of those marks. */
void sudoku_drill_judge (const SudokuDrill *drill, SudokuCells cells, int digit,
                         SudokuNotation notation, SudokuDrillReply *reply);
/* The reply to one who gives up: the shortest of the answers. */
void sudoku_drill_reveal (const SudokuDrill *drill, SudokuNotation notation,
                          SudokuDrillReply *reply);
/* Leaves it void. */
void sudoku_drill_reply_clear (SudokuDrillReply *reply);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SudokuDrillReply, sudoku_drill_reply_clear)
