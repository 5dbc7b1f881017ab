/* What the start page leads with: today's daily with the streak, and the game in progress. */
#pragma once

#include <adwaita.h>

#include "sudoku-store.h"

#define SUDOKU_TYPE_TODAY_CARDS (sudoku_today_cards_get_type ())
G_DECLARE_FINAL_TYPE (SudokuTodayCards, sudoku_today_cards, SUDOKU, TODAY_CARDS, AdwBin)

GtkWidget *sudoku_today_cards_new (SudokuStore *store, GSettings *settings);
