/* What it takes to hand text to json-glib safely. */
#pragma once

#include "sudoku-json.h"

/* Follows strings and brackets from @at, counting in @depth, and stops at the end of the text,
 * after the bracket that brings @depth to 0 or past SUDOKU_MAX_NESTING, or where @damaged is set.
 */
const char *sudoku_json_skim (const char *at, int *depth, gboolean *damaged);
