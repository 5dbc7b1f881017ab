/* Toasts. Their text is plain, never markup, and is spoken too. Add none to an overlay in any other
 * way. */
#pragma once

#include <adwaita.h>

/* Shows @message for a few seconds, in place of what is on show. */
void sudoku_show_toast (AdwToastOverlay *overlay, const char *message);
/* Shows @message until it is dismissed: it returns after any later one. A message that still waits
 * for that is not added again. */
void sudoku_show_lasting_toast (AdwToastOverlay *overlay, const char *message);
gboolean sudoku_has_lasting_toast (AdwToastOverlay *overlay);
