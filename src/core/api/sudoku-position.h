/* A puzzle part-way through a human solve: digits, candidates, and the steps on from there. */
#pragma once

#include "sudoku-step.h"
#include "sudoku-watch.h"

typedef struct _SudokuPosition SudokuPosition;

typedef enum
{
  SUDOKU_STEPS_LADDER = 0,
  SUDOKU_STEPS_ASSUME_UNIQUE = 1 << 0, /* also unique-rectangle and bug */
} SudokuStepFlags;

/* Starts at the givens. @puzzle must have @solution as its only one; both are copied. Without a
 * @solution, a solve ends where the ladder and forcing chains stall. */
SudokuPosition *sudoku_position_new (const SudokuPuzzle *puzzle, const guint8 *solution);
SudokuPosition *sudoku_position_copy (const SudokuPosition *position);
void sudoku_position_free (SudokuPosition *position);

const SudokuPuzzle *sudoku_position_get_puzzle (const SudokuPosition *position);
/* One entry for each cell. A filled cell has no candidates. */
const guint8 *sudoku_position_get_values (const SudokuPosition *position);
const SudokuDigits *sudoku_position_get_candidates (const SudokuPosition *position);
gboolean sudoku_position_is_solved (const SudokuPosition *position);
/* Whether a cell, a digit, a sum or a clue is plainly left without a way. */
gboolean sudoku_position_is_broken (const SudokuPosition *position);

int sudoku_position_count_parts (const SudokuPosition *position);
const SudokuPart *sudoku_position_get_part (const SudokuPosition *position, int part);
/* Whether @part has a filling from @options, which go by the cells of the board and need not be
 * the position's: a filled cell needs its digit there. @possible, which may be NULL, receives for
 * the part's cells the options that occur in one. */
gboolean sudoku_position_fill_part (const SudokuPosition *position, int part,
                                    const SudokuDigits *options, SudokuDigits *possible);
/* A part of just the two cells that the two candidates would break, or SUDOKU_NO_PART. */
int sudoku_position_find_broken_part (const SudokuPosition *position, SudokuCandidate one,
                                      SudokuCandidate other);

/* These do nothing to a filled cell. */
void sudoku_position_place (SudokuPosition *position, int cell, int digit);
void sudoku_position_eliminate (SudokuPosition *position, int cell, SudokuDigits digits);
void sudoku_position_apply (SudokuPosition *position, const SudokuStep *step);

/* The simplest step, not yet applied. Returns NULL when solved or cancelled. */
SudokuStep *sudoku_position_next_step (const SudokuPosition *position, SudokuStepFlags flags,
                                       const SudokuWatch *watch);
/* The simplest steps up to and including the next placement, without those that it does not rest
 * on. They end early at a step beyond the ladder, as a hundred slow ones may follow it. Returns an
 * array of SudokuStep, empty when solved or cancelled. */
GPtrArray *sudoku_position_steps_to_placement (const SudokuPosition *position,
                                               SudokuStepFlags flags, const SudokuWatch *watch);
/* The whole simplest-first solve from here, as an array of SudokuStep; NULL when cancelled. */
GPtrArray *sudoku_position_solve (const SudokuPosition *position, SudokuStepFlags flags,
                                  const SudokuWatch *watch);
/* Every step of one technique, as an array of SudokuStep. */
GPtrArray *sudoku_position_find_all (const SudokuPosition *position, SudokuTechnique technique);
/* What the forcing chain @step has made of @position just before its turn number @turn. */
SudokuPosition *sudoku_position_before_turn (const SudokuPosition *position, const SudokuStep *step,
                                             guint turn);
/* The forcing chain that rules out @candidate, or NULL. */
SudokuStep *sudoku_position_refute (const SudokuPosition *position, SudokuCandidate candidate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPosition, sudoku_position_free)
