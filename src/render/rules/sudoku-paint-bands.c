/* The lines that are a band and no more. Each has the colour that players know, and a texture. */
#include "sudoku-rule-art.h"

const SudokuRuleArt sudoku_thermometer_art = {
  .clue_layer = SUDOKU_LAYER_WIDE_LINES,
  .band = { 0.27, SUDOKU_HUE_GREY, SUDOKU_TEXTURE_SOLID, .bulb = 0.39 },
};

const SudokuRuleArt sudoku_renban_art = {
  .clue_layer = SUDOKU_LAYER_WIDE_LINES,
  .band = { 0.3, SUDOKU_HUE_PURPLE, SUDOKU_TEXTURE_OUTLINED, .lane = -0.16 },
};

const SudokuRuleArt sudoku_whisper_art = {
  .clue_layer = SUDOKU_LAYER_LINES,
  .band = { 0.19, SUDOKU_HUE_GREEN, SUDOKU_TEXTURE_SOLID, .lane = 0.25 },
};

const SudokuRuleArt sudoku_region_sum_art = {
  .clue_layer = SUDOKU_LAYER_LINES,
  .band = { 0.24, SUDOKU_HUE_BLUE, SUDOKU_TEXTURE_SPLIT, .lane = 0.1 },
};

const SudokuRuleArt sudoku_palindrome_art = {
  .clue_layer = SUDOKU_LAYER_LINES,
  .band = { 0.2, SUDOKU_HUE_GREY, SUDOKU_TEXTURE_PERFORATED, .lane = -0.25 },
};

const SudokuRuleArt sudoku_entropic_art = {
  .clue_layer = SUDOKU_LAYER_LINES,
  .band = { 0.21, SUDOKU_HUE_PEACH, SUDOKU_TEXTURE_SEGMENTED, .lane = -0.07 },
};
