/* What a tool of the editor does with the pointer and the keys. There is one for givens, one for
 * each shape of clue, and one for each rule that is kept by the cell. */
#pragma once

#include "sudoku-board-view.h"
#include "sudoku-editor.h"
#include "sudoku-place.h"

/* Stands for the givens, where a tool goes by its rule. */
#define SUDOKU_GIVENS_TOOL SUDOKU_N_RULES
#define SUDOKU_TOOL_MAX_BUTTONS 3

/* What a tool works on, and what it remembers between one key and the next. */
typedef struct
{
  SudokuEditor *editor;
  SudokuBoardView *board;
  GSettings *settings;
  SudokuRule rule;

  gboolean is_steering; /* the tool itself is changing the selection or the draft */
  int drag_start;       /* the last cell that was selected alone */
  gboolean after_one;   /* the cursor waits on a 1, which may begin 12 */
  SudokuClue place;     /* what is aimed at, or the line being drawn; without cells for none */
  SudokuSide side;      /* where the cursor's place lies */
  int n_passed;         /* the lines through the cursor that have been passed over */
} SudokuHand;

typedef enum
{
  SUDOKU_PAD_NONE,
  SUDOKU_PAD_DIGITS,
  SUDOKU_PAD_SUMS,    /* each sum that the selection can make */
  SUDOKU_PAD_FIGURES, /* 0 to 9 */
} SudokuPad;

typedef struct
{
  const char *label;
  void (*press) (SudokuHand *hand);
  gboolean needs_direction; /* it is only for rules whose clues have one */
} SudokuToolButton;

/* Any function but `clear` may be NULL. */
typedef struct
{
  const char *help;
  SudokuPad pad;
  gboolean raw_digits; /* these two are as for the board view */
  gboolean adds_cells;
  SudokuToolButton buttons[SUDOKU_TOOL_MAX_BUTTONS];

  void (*clear) (SudokuHand *hand);
  void (*type) (SudokuHand *hand, int digit, gboolean amends);
  /* A button of the pad, where that is not the same as its key. */
  void (*press) (SudokuHand *hand, int number);
  void (*tap) (SudokuHand *hand);
  void (*drop) (SudokuHand *hand);
  /* The user moved the selection, or took up the tool. */
  void (*follow) (SudokuHand *hand);
  /* Sees a key before the board does, and returns whether it took it. */
  gboolean (*key) (SudokuHand *hand, guint keyval, gboolean shifted);
  /* With this, the board leaves the pointer to the tool. The point is as in sudoku-place.h. */
  void (*point) (SudokuHand *hand, double column, double row, gboolean is_first);
  void (*decorate) (SudokuHand *hand, SudokuScene *scene);
} SudokuTool;

extern const SudokuTool sudoku_givens_tool;
extern const SudokuTool sudoku_cages_tool;
extern const SudokuTool sudoku_regions_tool;
extern const SudokuTool sudoku_parity_tool;
extern const SudokuTool sudoku_cells_tool;
extern const SudokuTool sudoku_line_tool;
extern const SudokuTool sudoku_edge_tool;
extern const SudokuTool sudoku_corner_tool;
extern const SudokuTool sudoku_outside_tool;

static inline const SudokuPuzzle *
sudoku_hand_puzzle (const SudokuHand *hand)
{
  return sudoku_editor_get_puzzle (hand->editor);
}

static inline SudokuCells
sudoku_hand_selection (const SudokuHand *hand)
{
  return sudoku_board_view_get_selection (hand->board);
}

/* Moves the cursor and the selection without ending what the tool is doing. */
void sudoku_hand_steer (SudokuHand *hand, int cursor, SudokuCells selection);
/* The side that an arrow key points to, or -1. */
int sudoku_side_of_key (guint keyval);
/* The index of the chosen one among the tool's clues on the cursor, or SUDOKU_NO_CLUE. */
int sudoku_hand_clue_at_cursor (const SudokuHand *hand);

/* The keys "editor-symmetric-erase" and "editor-symmetry" as one. */
SudokuSymmetry sudoku_editor_settings_get_symmetry (GSettings *settings);
void sudoku_editor_settings_set_symmetry (GSettings *settings, SudokuSymmetry symmetry);
