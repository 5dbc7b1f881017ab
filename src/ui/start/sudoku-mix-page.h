/* Mix Your Own: rules, size, level, symmetry and minimal, beside a puzzle that follows them. It has
 * no header bar.
 *
 * Signal: play (const SudokuRequest *request, const SudokuPuzzle *puzzle, const SudokuGrade *grade)
 *   The last two are those of the preview, or NULL if that is still being made. */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_MIX_PAGE (sudoku_mix_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuMixPage, sudoku_mix_page, SUDOKU, MIX_PAGE, GtkBox)

GtkWidget *sudoku_mix_page_new (GSettings *settings);
