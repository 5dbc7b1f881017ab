/* Plays one guide after another. It leaves by the action "win.back".
 *
 * Signals:
 *   play-mini ()    The player goes on from the first guide.
 */
#pragma once

#include <adwaita.h>

#include "sudoku-rule.h"

#define SUDOKU_TYPE_GUIDE_PAGE (sudoku_guide_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuGuidePage, sudoku_guide_page, SUDOKU, GUIDE_PAGE, AdwBin)

GtkWidget *sudoku_guide_page_new (GSettings *settings);
/* @guides is not empty. @company is as for sudoku_guide_new(). With @from_game, a game is waiting.
 */
void sudoku_guide_page_start (SudokuGuidePage *self, SudokuRules guides, SudokuRules company,
                              gboolean from_game);
