/* A slim bar that offers guides. It never takes the focus, and hides while it has none to offer.
 *
 * Signals:
 *   accepted (SudokuRules guides, SudokuRules company)    As for sudoku_guide_page_start().
 */
#pragma once

#include <adwaita.h>

#include "sudoku-store.h"

#define SUDOKU_TYPE_GUIDE_OFFER (sudoku_guide_offer_get_type ())
G_DECLARE_FINAL_TYPE (SudokuGuideOffer, sudoku_guide_offer, SUDOKU, GUIDE_OFFER, AdwBin)

SudokuGuideOffer *sudoku_guide_offer_new (GSettings *settings, SudokuStore *store);
/* Offers the first guide, for as long as nothing shows that the player has played. */
void sudoku_guide_offer_basics (SudokuGuideOffer *self);
/* Offers those of @rules that no saved game has but @puzzle, in place of any earlier offer. */
void sudoku_guide_offer_rules (SudokuGuideOffer *self, SudokuRules rules,
                               const SudokuPuzzle *puzzle);
