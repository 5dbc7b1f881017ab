/* The options that order a series of fresh puzzles: --variant, --size, --level, --givens, --count,
 * --seed, --symmetry, --minimal, --technique and --only. */
#pragma once

#include "sudoku-cli.h"
#include "sudoku-series.h"

typedef struct _SudokuCliSeries SudokuCliSeries;

SudokuCliSeries *sudoku_cli_series_new (void);
void sudoku_cli_series_free (SudokuCliSeries *self);
/* For sudoku_cli_parse(). */
const GOptionEntry *sudoku_cli_series_entries (SudokuCliSeries *self);
/* Whether any of the options was given. */
gboolean sudoku_cli_series_is_given (const SudokuCliSeries *self);
/* Checks the options after parsing, chooses a seed if none was given, and reports what is wrong. */
SudokuExit sudoku_cli_series_resolve (SudokuCliSeries *self);

/* For output that has no place for the seed: tells one that was chosen, on standard error. */
void sudoku_cli_series_report_seed (const SudokuCliSeries *self);

/* Valid once resolved. */
const SudokuSeries *sudoku_cli_series_get (const SudokuCliSeries *self);

/* Reads --variant as one variant or mix, and --size. Either text may be NULL. */
SudokuExit sudoku_cli_parse_mix (const char *variant, const char *size, SudokuMix *mix);
/* Reports why @request can't be met, if so. */
SudokuExit sudoku_cli_check_request (const SudokuRequest *request);
/* The help of --variant for one puzzle, and of --size. */
char *sudoku_cli_describe_variants (void);
char *sudoku_cli_describe_sizes (void);
/* For sudoku_cli_parse_choice(). */
const char *sudoku_cli_level_id (int level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuCliSeries, sudoku_cli_series_free)
