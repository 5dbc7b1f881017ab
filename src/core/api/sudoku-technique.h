/* The ladder: levels, and the techniques that define them. */
#pragma once

#include "sudoku-puzzle.h"
#include "sudoku-set.h"

typedef enum
{
  SUDOKU_LEVEL_BEGINNER,
  SUDOKU_LEVEL_EASY,
  SUDOKU_LEVEL_MEDIUM,
  SUDOKU_LEVEL_HARD,
  SUDOKU_LEVEL_EXPERT,
  SUDOKU_LEVEL_MASTER,
  SUDOKU_LEVEL_EXTREME, /* beyond the ladder; never generated */
} SudokuLevel;

#define SUDOKU_N_LEVELS SUDOKU_LEVEL_EXTREME

/* Simplest first. Store a technique by its identifier, as the numbers move when one is added. */
typedef enum
{
  SUDOKU_TECHNIQUE_FULL_HOUSE,
  SUDOKU_TECHNIQUE_CAGE_LAST_CELL,
  SUDOKU_TECHNIQUE_CLUE_LAST_CELL,
  SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX,

  SUDOKU_TECHNIQUE_HIDDEN_SINGLE,
  SUDOKU_TECHNIQUE_NAKED_SINGLE,
  SUDOKU_TECHNIQUE_CAGE_COMBINATION,
  SUDOKU_TECHNIQUE_CLUE_COMBINATION,
  SUDOKU_TECHNIQUE_RULE_45,

  SUDOKU_TECHNIQUE_HIDDEN_WINDOW,
  SUDOKU_TECHNIQUE_LOCKED_CANDIDATES,
  SUDOKU_TECHNIQUE_CAGE_LOCKED,
  SUDOKU_TECHNIQUE_CLUE_TRIPLE,
  SUDOKU_TECHNIQUE_CLUE_LOCKED,
  SUDOKU_TECHNIQUE_CLUE_POINTING,
  SUDOKU_TECHNIQUE_CLUE_LONG,
  SUDOKU_TECHNIQUE_NAKED_PAIR,
  SUDOKU_TECHNIQUE_HIDDEN_PAIR,
  SUDOKU_TECHNIQUE_RULE_45_PAIR,
  SUDOKU_TECHNIQUE_NAKED_TRIPLE,
  SUDOKU_TECHNIQUE_HIDDEN_TRIPLE,

  SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE,
  SUDOKU_TECHNIQUE_BUG,
  SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS,
  SUDOKU_TECHNIQUE_CAGE_MUST_USE,
  SUDOKU_TECHNIQUE_CLUE_MUST_USE,
  SUDOKU_TECHNIQUE_X_WING,
  SUDOKU_TECHNIQUE_SKYSCRAPER,
  SUDOKU_TECHNIQUE_TWO_STRING_KITE,
  SUDOKU_TECHNIQUE_TURBOT_FISH,
  SUDOKU_TECHNIQUE_EMPTY_RECTANGLE,
  SUDOKU_TECHNIQUE_XY_WING,
  SUDOKU_TECHNIQUE_SWORDFISH,
  SUDOKU_TECHNIQUE_XYZ_WING,
  SUDOKU_TECHNIQUE_W_WING,
  SUDOKU_TECHNIQUE_FINNED_X_WING,
  SUDOKU_TECHNIQUE_RULE_45_TRIPLE,
  SUDOKU_TECHNIQUE_NAKED_QUAD,
  SUDOKU_TECHNIQUE_HIDDEN_QUAD,
  SUDOKU_TECHNIQUE_JELLYFISH,

  SUDOKU_TECHNIQUE_FINNED_SWORDFISH,
  SUDOKU_TECHNIQUE_WXYZ_WING,
  SUDOKU_TECHNIQUE_X_CHAIN,
  SUDOKU_TECHNIQUE_XY_CHAIN,
  SUDOKU_TECHNIQUE_RULE_45_QUAD,

  SUDOKU_TECHNIQUE_AIC,
  SUDOKU_TECHNIQUE_ALS_XZ,

  SUDOKU_TECHNIQUE_FORCING_CHAIN,
  SUDOKU_TECHNIQUE_REVEAL,
  SUDOKU_N_TECHNIQUES
} SudokuTechnique;

SUDOKU_DEFINE_SET (SudokuTechniques, sudoku_techniques, SUDOKU_N_TECHNIQUES)

#define SUDOKU_NO_TECHNIQUES ((SudokuTechniques){ { 0 } })
#define SUDOKU_TECHNIQUES(...) SUDOKU_SET_FROM (sudoku_techniques, __VA_ARGS__)
#define SUDOKU_FOR_EACH_TECHNIQUE(technique, techniques)                                           \
  SUDOKU_FOR_EACH_MEMBER (SudokuTechniques, sudoku_techniques, technique, techniques)

const char *sudoku_level_id (SudokuLevel level);
gboolean sudoku_level_from_id (const char *id, SudokuLevel *level);

const char *sudoku_technique_id (SudokuTechnique technique);
gboolean sudoku_technique_from_id (const char *id, SudokuTechnique *technique);
SudokuLevel sudoku_technique_level (SudokuTechnique technique);
/* Such a technique is tried only on request, ahead of the other Hard ones, and enters no level. */
gboolean sudoku_technique_assumes_uniqueness (SudokuTechnique technique);
/* Whether @technique can occur in a puzzle with @rules. */
gboolean sudoku_technique_fits (SudokuTechnique technique, SudokuRules rules);
