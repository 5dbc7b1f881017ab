#pragma once

#include <adwaita.h>

#include "sudoku-board-layout.h"
#include "sudoku-board-view.h"
#include "sudoku-digit-pad.h"
#include "sudoku-hint-panel.h"
#include "sudoku-names.h"
#include "sudoku-play-page.h"

#define SUDOKU_NOTHING_HELD (-1)

struct _SudokuPlayPage
{
  GtkBox parent_instance;

  GSettings *settings;
  SudokuRecords *records;
  SudokuGame *game; /* NULL while the first puzzle is being made */
  GSignalGroup *game_signals;
  GActionMap *actions;

  AdwWindowTitle *title;
  GtkLabel *clock;
  GtkButton *pause_button;
  GtkMenuButton *menu_button;
  SudokuBoardLayout *layout;
  SudokuBoardView *board;
  GtkWidget *pause_cover;
  GtkBox *panel;
  GtkWidget *controls;
  GtkOrientable *toolbar;
  GtkMenuButton *tools_button;
  SudokuDigitPad *pad;
  GtkWidget *info_area;
  GtkBox *info;
  GtkLabel *status;
  GtkLabel *rules;

  /* Built on first use. */
  SudokuHintPanel *hint_panel;
  GtkWidget *killer_panel;
  GtkWidget *result_panel;

  SudokuEntryMode mode;
  int held;                        /* the pad's button that is down, or SUDOKU_NOTHING_HELD */
  guint8 digits[SUDOKU_MAX_CELLS]; /* as last seen, to tell a digit from other changes */
  /* Both last until the board changes. */
  SudokuCells found_wrong;
  char *message;
};

/* sudoku-play-page.c */
void sudoku_play_page_refresh (SudokuPlayPage *self);
void sudoku_play_page_advance_hint (SudokuPlayPage *self);
void sudoku_play_page_focus_board (SudokuPlayPage *self);
/* Whether there is a game, and it takes moves. */
gboolean sudoku_play_page_is_playing (SudokuPlayPage *self);

/* sudoku-play-page-actions.c */
void sudoku_play_page_add_actions (SudokuPlayPage *self);
void sudoku_play_page_update_actions (SudokuPlayPage *self);

/* sudoku-play-page-entry.c */
void sudoku_play_page_connect_entry (SudokuPlayPage *self);
void sudoku_play_page_set_mode (SudokuPlayPage *self, SudokuEntryMode mode);
gboolean sudoku_play_page_is_digit_first (SudokuPlayPage *self);

/* sudoku-play-page-display.c. These need a game. */
void sudoku_play_page_show_board (SudokuPlayPage *self);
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
