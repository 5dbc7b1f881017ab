/* Pictures of variants and mixes. Where there is no ready one, a worker makes a puzzle: one at a
 * time, the same on every run, and only for thumbnails that are on show. Until then they have an
 * empty board. */
#pragma once

#include "sudoku-mix.h"
#include "sudoku-thumbnail.h"

void sudoku_show_sample (SudokuThumbnail *thumbnail, SudokuVariant variant);
/* @mix must pass sudoku_mix_check(). */
void sudoku_show_mix_sample (SudokuThumbnail *thumbnail, SudokuMix mix);
void sudoku_show_empty_board (SudokuThumbnail *thumbnail, SudokuMix mix);
