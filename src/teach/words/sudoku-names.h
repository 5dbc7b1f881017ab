/* The translated names of things. Strings that are not const are the caller's to free. */
#pragma once

#include "sudoku-clash.h"
#include "sudoku-generator.h"
#include "sudoku-notation.h"

/* "1, 4 and 7" */
char *sudoku_digits_name (SudokuDigits digits, SudokuNotation notation);
/* "r4c7" */
char *sudoku_cell_name (const SudokuPuzzle *puzzle, int cell);

/* The variants in groups, for lists. */
typedef enum
{
  SUDOKU_FAMILY_BASICS,
  SUDOKU_FAMILY_REGIONS,
  SUDOKU_FAMILY_SUMS,
  SUDOKU_FAMILY_LINES,
  SUDOKU_FAMILY_MARKS,
  SUDOKU_FAMILY_NEIGHBOURS,
  SUDOKU_N_FAMILIES
} SudokuFamily;

SudokuFamily sudoku_variant_family (SudokuVariant variant);
const char *sudoku_family_name (SudokuFamily family);
const char *sudoku_variant_name (SudokuVariant variant);
/* What sets the variant apart, in a line short enough for a card. A @size of 0 is its usual one. */
char *sudoku_variant_summary (SudokuVariant variant, int size);
/* Its rules in full, for the help. */
char *sudoku_variant_description (SudokuVariant variant);
/* "Killer", or "Killer + X, 6×6" */
char *sudoku_mix_name (SudokuMix mix);
/* The same for any puzzle, also one that can't be generated. */
char *sudoku_puzzle_kind_name (const SudokuPuzzle *puzzle);
const char *sudoku_rule_name (SudokuRule rule);
/* What @rule asks in @puzzle, in a sentence that stands alone. */
char *sudoku_rule_text (SudokuRule rule, const SudokuPuzzle *puzzle, SudokuNotation notation);
/* "Each row, column and box holds 1 to 9 once." */
char *sudoku_basic_rule_text (const SudokuPuzzle *puzzle, SudokuNotation notation);
/* All the rules of @puzzle, one short sentence each, in one line. */
char *sudoku_puzzle_rules (const SudokuPuzzle *puzzle, SudokuNotation notation);

const char *sudoku_level_name (SudokuLevel level);
/* What a level asks of the player, in one line. */
const char *sudoku_level_summary (SudokuLevel level, SudokuVariant variant);
const char *sudoku_technique_name (SudokuTechnique technique);
/* "X-Wing and XY-Wing" */
char *sudoku_techniques_name (SudokuTechniques techniques);

/* A sentence that names the rule broken. */
char *sudoku_clash_text (const SudokuPuzzle *puzzle, const SudokuClash *clash,
                         SudokuNotation notation);
/* Why @request makes no sense, or NULL if it passes sudoku_request_check(). */
char *sudoku_refusal_text (const SudokuRequest *request);
/* What to say when the search for @request ends over budget. */
char *sudoku_not_found_text (const SudokuRequest *request);

/* "4:07" or "1:04:07" */
char *sudoku_duration_clock (gint64 seconds);
/* "4 minutes and 7 seconds", for screen readers */
char *sudoku_duration_words (gint64 seconds);
