#pragma once

#include <adwaita.h>

#include "sudoku-board-layout.h"
#include "sudoku-board-view.h"
#include "sudoku-digit-pad.h"
#include "sudoku-hint-panel.h"
#include "sudoku-names.h"
#include "sudoku-play-page.h"

#define SUDOKU_NOTHING_HELD (-1)

/* What the colour mode draws. */
typedef enum
{
  SUDOKU_PEN_CELLS,
  SUDOKU_PEN_NOTES,
  SUDOKU_PEN_STRONG,
  SUDOKU_PEN_WEAK,
  SUDOKU_N_PENS
} SudokuPen;

struct _SudokuPlayPage
{
  GtkBox parent_instance;

  GSettings *settings;
  SudokuRecords *records;
  SudokuGame *game; /* NULL while the first puzzle is being made */
  GSignalGroup *game_signals;
  GActionMap *actions;

  GtkWidget *header;
  GtkMenuButton *title_button;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *all_rules;
  GtkWidget *clock_box;
  GtkLabel *clock;
  GtkButton *pause_button;
  GtkMenuButton *menu_button;
  SudokuBoardLayout *layout;
  SudokuBoardView *board;
  GtkWidget *pause_cover;
  GtkBox *panel;
  GtkWidget *controls;
  GtkWidget *toolbar;
  GtkWidget *hint_button;
  GtkWidget *short_hint_button;
  GtkMenuButton *tools_button;
  SudokuDigitPad *pad;
  GtkWidget *info_area;
  GtkBox *info;
  GtkWidget *pens;
  GtkLabel *status;
  GtkLabel *rules;

  /* Built on first use. */
  SudokuHintPanel *hint_panel;
  GtkWidget *killer_panel;
  GtkWidget *result_panel;
  GtkWidget *review_panel;

  guint header_source;
  SudokuEntryMode mode;
  int held; /* the pad's button that is down, or SUDOKU_NOTHING_HELD */
  SudokuPen pen;
  int ink;                    /* the colour for notes */
  SudokuCandidate link_start; /* its digit is 0 unless a link is half drawn */
  /* To take back the first key of a two-key number. */
  SudokuCandidate earlier_link_start;
  gboolean pen_moved;

  SudokuBoard seen; /* the board as last shown, to tell what a change was */
  SudokuDigits just_ruled_out[SUDOKU_MAX_CELLS]; /* notes that hints took since the last digit */
  /* Both last until the board changes. */
  SudokuCells found_wrong;
  char *message;
};

/* sudoku-play-page.c */
void sudoku_play_page_refresh (SudokuPlayPage *self);
SudokuNotation sudoku_play_page_get_notation (SudokuPlayPage *self);
void sudoku_play_page_focus_board (SudokuPlayPage *self);
/* Whether there is a game, and it takes moves. */
gboolean sudoku_play_page_is_playing (SudokuPlayPage *self);

/* sudoku-play-page-panels.c */
void sudoku_play_page_arrange_panel (SudokuPlayPage *self);
void sudoku_play_page_show_killer_panel (SudokuPlayPage *self);
void sudoku_play_page_advance_hint (SudokuPlayPage *self);
void sudoku_play_page_list_steps (SudokuPlayPage *self);
void sudoku_play_page_show_result (SudokuPlayPage *self);
void sudoku_play_page_open_review (SudokuPlayPage *self);
gboolean sudoku_play_page_is_reviewing (SudokuPlayPage *self);
/* Closes a hint or the review, and returns whether there was one. */
gboolean sudoku_play_page_close_panel (SudokuPlayPage *self);

/* sudoku-play-page-pens.c */
void sudoku_play_page_set_pen (SudokuPlayPage *self, SudokuPen pen);
/* Whether digits and taps now aim at single notes. */
gboolean sudoku_play_page_draws_on_notes (SudokuPlayPage *self);
gboolean sudoku_play_page_draws_links (SudokuPlayPage *self);
/* Colours the note @digit of @cells, or makes that of the first of them an end of a link. Returns
 * whether that made a move. */
gboolean sudoku_play_page_use_pen (SudokuPlayPage *self, SudokuCells cells, int digit);
/* What to do with the pen in hand, or NULL. */
const char *sudoku_play_page_describe_pen (SudokuPlayPage *self);

/* sudoku-play-page-actions.c */
void sudoku_play_page_add_actions (SudokuPlayPage *self);
void sudoku_play_page_update_actions (SudokuPlayPage *self);

/* sudoku-play-page-entry.c */
void sudoku_play_page_connect_entry (SudokuPlayPage *self);
void sudoku_play_page_set_mode (SudokuPlayPage *self, SudokuEntryMode mode);
gboolean sudoku_play_page_is_digit_first (SudokuPlayPage *self);
/* Selects every cell with the digit, or else the colour, of the cell under the cursor. */
void sudoku_play_page_select_alike (SudokuPlayPage *self);

/* sudoku-play-page-display.c. These need a game. */
void sudoku_play_page_show_board (SudokuPlayPage *self);
SudokuCells sudoku_play_page_get_mistakes (SudokuPlayPage *self);
void sudoku_play_page_show_status (SudokuPlayPage *self);
void sudoku_play_page_show_titles (SudokuPlayPage *self);
void sudoku_play_page_show_clock (SudokuPlayPage *self);
void sudoku_play_page_announce_game (SudokuPlayPage *self);
/* Speaks what an undo or redo did. */
void sudoku_play_page_announce_changes (SudokuPlayPage *self);
/* Speaks what the latest move did wrong, if anything. */
void sudoku_play_page_announce_trouble (SudokuPlayPage *self);
/* Shows and speaks @message. */
void sudoku_play_page_say (SudokuPlayPage *self, const char *message);
