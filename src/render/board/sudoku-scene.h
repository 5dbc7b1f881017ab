/* Everything that a board shows, as plain data. A scene can be copied by assignment; it only
 * borrows its puzzle, its step and its links. */
#pragma once

#include "sudoku-board.h"
#include "sudoku-focus.h"
#include "sudoku-step.h"
#include "sudoku-symbol-set.h"

#define SUDOKU_NO_CURSOR (-1)

/* The rules whose steps have a sum to show below the board. */
#define SUDOKU_RULES_WITH_ARITHMETIC                                                               \
  (SUDOKU_HAS (CAGES) | SUDOKU_HAS (ARROW) | SUDOKU_HAS (LITTLE_KILLER) | SUDOKU_HAS (SANDWICH)    \
   | SUDOKU_HAS (REGION_SUM))

typedef enum
{
  SUDOKU_STEP_VIEW_WHERE, /* only the area to look in */
  SUDOKU_STEP_VIEW_WHY,   /* the pattern, and what follows from it */
  SUDOKU_STEP_VIEW_AFTER, /* the board has the step applied: only what changed is pointed out */
} SudokuStepView;

typedef struct
{
  const SudokuPuzzle *puzzle; /* may have flaws, as a draft does */

  /* One entry for each cell. A value is drawn as a given where the puzzle has one. */
  guint8 values[SUDOKU_MAX_CELLS];
  SudokuDigits corner_notes[SUDOKU_MAX_CELLS];
  SudokuDigits centre_notes[SUDOKU_MAX_CELLS];
  guint8 colours[SUDOKU_MAX_CELLS];
  guint8 note_colours[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE]; /* by digit - 1 */
  SudokuDigits ruled_out[SUDOKU_MAX_CELLS];               /* by hints: shown struck through */
  float glow[SUDOKU_MAX_CELLS];                           /* from 0 to 1, as a reward */

  /* The player's own, between notes. Their units are not used. */
  const SudokuLink *links;
  int n_links;
  SudokuCandidate picked; /* a note that is ringed; its digit is 0 for none */

  SudokuCells selection;
  int cursor;           /* the cell that has the keyboard, or SUDOKU_NO_CURSOR */
  SudokuCells peers;    /* faintly shaded */
  int same_digit;       /* cells that hold it are lit, and notes of it are bold; 0 for none */
  int lit_digit;        /* open cells that have it among their `candidates` are lit; 0 for none */
  gboolean light_pairs; /* open cells with exactly two `candidates` are lit */
  SudokuCells mistakes;
  SudokuCells marked; /* singled out, such as the cells where two solutions differ */
  int lit_clue;       /* one more than the index of a clue that stands out; 0 for none */

  /* The place of a clue on an edge, at a corner or outside the board, which is ringed whether or
   * not the puzzle has it. It has no cells for none. */
  SudokuClue marker;

  /* What each open cell can still hold. Needed for lit_digit, light_pairs and a step. */
  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  gboolean show_candidates; /* in every open cell, in place of the notes */

  /* The cells that a step is about show their `candidates` in place of their notes. */
  const SudokuStep *step;
  SudokuStepView step_view;
  /* What the words beside the board have said of the step so far. */
  gboolean has_focus;
  SudokuFocus focus;

  gboolean keypad_notes; /* each centre note keeps its own place, rather than forming a run */
  gboolean letters;      /* A B C rather than 10 11 12 */
  SudokuSymbols symbols;
  gboolean large;        /* large print: heavy lines, bold digits and larger clues */
  gboolean thumbnail;    /* leaves out what would be noise, where cells are small */
  gboolean room_outside; /* for clues on all four sides, whether or not there are any */
  gboolean room_below;   /* for badges and arithmetic, likewise */
  gboolean no_badges;    /* for the rules that nothing on the board shows */
  gboolean hidden;       /* paused: a bare grid that gives nothing away */
  /* Row and column numbers along the edge and, where there are sums, the arithmetic of the step
   * below. They take room from the board. */
  gboolean coordinates;
  gboolean steady; /* keeps a slim room for those at all times, so that the board never moves */
} SudokuScene;

/* Shows the givens of @puzzle and nothing else. */
void sudoku_scene_init (SudokuScene *scene, const SudokuPuzzle *puzzle);
/* Each takes one entry for each cell of the puzzle. */
void sudoku_scene_set_values (SudokuScene *scene, const guint8 *values);
void sudoku_scene_set_candidates (SudokuScene *scene, const SudokuDigits *candidates);

/* As @scene writes it: "12", "C" or "star". */
const char *sudoku_scene_digit_name (const SudokuScene *scene, int digit);
/* Whether some digits take two characters. */
gboolean sudoku_scene_has_numbers (const SudokuScene *scene);
/* A note that the player has put back no longer counts. */
gboolean sudoku_scene_is_ruled_out (const SudokuScene *scene, int cell, int digit);
/* The switches that get a badge. */
SudokuRules sudoku_scene_badges (const SudokuScene *scene);
/* The open cells that lit_digit and light_pairs light up. */
SudokuCells sudoku_scene_lit_cells (const SudokuScene *scene);
