#pragma once

#include "sudoku-guide-offer.h"
#include "sudoku-importer.h"
#include "sudoku-recipe.h"
#include "sudoku-store.h"
#include "sudoku-window.h"

typedef enum
{
  SUDOKU_PAGE_NONE,
  SUDOKU_PAGE_START,
  SUDOKU_PAGE_PLAY,
  SUDOKU_PAGE_MIX,
  SUDOKU_PAGE_CONTINUE,
  SUDOKU_PAGE_DAILY,
  SUDOKU_PAGE_STATISTICS,
  SUDOKU_PAGE_LEARN,
  SUDOKU_PAGE_DRILL,
  SUDOKU_PAGE_WALKTHROUGH,
  SUDOKU_PAGE_EDITOR,
  SUDOKU_PAGE_GUIDE,
  SUDOKU_N_PAGES
} SudokuPage;

struct _SudokuWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  SudokuStore *store;
  SudokuImporter *importer;
  SudokuGame *game;
  gboolean has_recipe; /* whether puzzles like the game's can be dealt */
  SudokuRecipe recipe;

  AdwToastOverlay *toasts;
  GtkOverlay *overlay;
  GtkStack *stack;

  GtkWidget *pages[SUDOKU_N_PAGES]; /* each built on first use */
  SudokuPage page;
  SudokuPage home; /* the start page or the game, whichever was shown last */
  gboolean drills_from_learn;

  /* The puzzle being made or loaded. */
  GCancellable *generation;
  SudokuRequest request;
  SudokuDay request_day;
  gboolean request_is_direct; /* it comes from the command line, and is offered no guide */
  guint spinner_timeout;
  GtkWidget *spinner;
  GtkProgressBar *progress; /* in the spinner */

  SudokuGuideOffer *rule_offer; /* on the game's page */
  SudokuPage before_guide;

  gboolean behind_chooser;
  GCancellable *closing; /* while the last saves are being written */
};

/* sudoku-window-actions.c */
void sudoku_window_add_actions (SudokuWindow *self);
void sudoku_window_update_actions (SudokuWindow *self);
void sudoku_window_print (SudokuWindow *self, const SudokuPuzzle *puzzle);

/* sudoku-window-clock.c */
void sudoku_window_class_add_holds (GtkWidgetClass *widget_class);
void sudoku_window_watch_holds (SudokuWindow *self);
void sudoku_window_update_holds (SudokuWindow *self);

/* sudoku-window-deal.c */
void sudoku_window_add_dealing (SudokuWindow *self);
/* One like the game on show, or else like the player's last choice. */
void sudoku_window_deal_next (SudokuWindow *self);
gboolean sudoku_window_find_recipe (SudokuWindow *self, SudokuGame *game, SudokuRecipe *recipe);
/* Makes the kind and level of the game the player's last choice. */
void sudoku_window_remember_choice (SudokuWindow *self);

/* sudoku-window-drills.c */
void sudoku_window_add_drills (SudokuWindow *self);

/* sudoku-window-games.c */
void sudoku_window_cancel_generation (SudokuWindow *self);
/* The same, where the player stays: it leaves the game's page if that has no game yet. */
void sudoku_window_stop_waiting (SudokuWindow *self);
void sudoku_window_play_daily (SudokuWindow *self, SudokuDay day, SudokuVariant variant,
                               SudokuLevel level);
void sudoku_window_play_graded (SudokuWindow *self, const SudokuPuzzle *puzzle,
                                const SudokuGrade *grade);
/* Makes and plays a puzzle that was chosen in the window. */
void sudoku_window_deal_request (SudokuWindow *self, const SudokuRequest *request);
/* Plays the puzzle of @request. With NULL for the other two, it makes it first. */
void sudoku_window_play_request (SudokuWindow *self, const SudokuRequest *request,
                                 const SudokuPuzzle *puzzle, const SudokuGrade *grade);
void sudoku_window_play_saved (SudokuWindow *self, const char *id);

/* sudoku-window-guides.c */
void sudoku_window_add_guides (SudokuWindow *self);
GtkWidget *sudoku_window_create_guide (SudokuWindow *self);
/* Puts an offer below the header bar of @page. */
SudokuGuideOffer *sudoku_window_add_offer (SudokuWindow *self, GtkWidget *page);

/* sudoku-window-pages.c. Showing a page returns its content. */
gpointer sudoku_window_show_page (SudokuWindow *self, SudokuPage page);
void sudoku_window_go_back (SudokuWindow *self);
void sudoku_window_edit (SudokuWindow *self, const SudokuPuzzle *puzzle);
