/* One deduction, as data: what it does, and the pattern that shows why.
 *
 * Which fields hold the pattern:
 *
 * full-house, hidden-single-box, hidden-single
 *     `digit`, in `units[0]`.
 * naked-single, reveal
 *     Only the placement.
 * cage-last-cell
 *     `cage`. `sum` is what it still lacks.
 * cage-combination
 *     `cage`, whose open `cells` make `sum`.
 * cage-locked
 *     Every filling of `cage` to `sum` uses `digit`, whose places in the cage are `cells`.
 * cage-must-use
 *     `cage` holds all places of each of `digits` in one of `units`, in rising order of digit. With
 *     `digit` 0 the rest is as for cage-combination, and otherwise as for cage-locked.
 * rule-45, rule-45-pair, rule-45-triple, rule-45-quad
 *     The area is `units`. `other_cells` are all its innies, or with `outies` its outies, and add
 *     up to `total`. The open ones are `cells`, and make `sum`. One open cell gets its digit.
 * clue-last-cell, clue-combination, clue-triple, clue-long
 *     The `part` of `clue`, under `rule`. `other_cells` are all its cells, and `cells` those open.
 * clue-locked
 *     The same, but every filling puts `digit` in one of `cells`, which all the eliminations see.
 * clue-must-use
 *     The part holds all places of each of `needs`. With `digit` 0 the rest is as for
 *     clue-combination, and otherwise as for clue-locked.
 * clue-pointing
 *     `cells` are the places of `digit` in `units[0]`, and each clashes with every elimination, all
 *     of which are in one cell. `part` is one that makes them clash, and `other_cells` its cells.
 * hidden-window
 *     In `units[0]`, either `digit` stands in `cells` and leaves the rest, or it has one place.
 * locked-candidates
 *     `cells` are the places of `digit` in `units[0]`. Where they and the eliminations share a
 *     unit it is `other_units[0]`, or else where they share a cage it is `cage`.
 * naked and hidden pairs, triples and quads
 *     `digits` and `cells`, in `units[0]`.
 * x-wing, swordfish, jellyfish, and the finned fish
 *     The places of `digit` in the lines `units` are `cells`, which lie in the crossing lines
 *     `other_units`, and the fins `other_cells`, which every elimination sees. A finned fish has
 *     fewer crossing lines than lines; its fins are all the places that the eliminations see.
 * skyscraper, two-string-kite, turbot-fish, empty-rectangle
 *     `cells` are the two places of `digit` in `units[0]`, and `links[0]` runs from the one that
 *     the eliminations see to the other, B. `other_cells` are its places in `units[1]`: each sees
 *     B or the eliminations. With two such places, `links` is a whole chain, as for x-chain.
 * xy-wing, xyz-wing
 *     The pivot is `cells`, the pincers are `other_cells`, and `digit` goes.
 * w-wing
 *     `cells` have the same two `digits`, and `digit` goes. The other digit has two places,
 *     `other_cells`, in `units[0]`. `links` is the chain.
 * law-of-leftovers
 *     `cells` are in the lines `units` but not the regions `other_units`, and `other_cells` are
 *     the reverse.
 * wxyz-wing, als-xz
 *     The sets are `cells` in `units[0]` and `other_cells` in `units[1]`. `digits` is the one that
 *     only one of them can hold, and `digit` goes. In a wxyz-wing `cells` is the single cell.
 * x-chain, xy-chain, aic
 *     `links` alternate, and start and end strong: if the first candidate is false, the last is
 *     true. Each elimination is at odds with both. `cells` are the chain's. In an aic, two
 *     candidates may be at odds through a part: see sudoku_position_find_broken_part().
 * grouped-aic, als-chain
 *     The same, but an end of a link may be a group: the digit is in one of several cells. A strong
 *     link may also run through an almost locked set.
 * sue-de-coq
 *     `cells` lie in both `units`, with the candidates `digits`. The two `sets` lie in one unit
 *     each, and `other_cells` are both. Between them all, the cells use up each candidate.
 * unique-rectangle
 *     The corners would let `digits` swap. `cells` are those with just these two, and
 *     `other_cells` the rest. `form` says which argument applies.
 * hidden-rectangle
 *     `cells` is a corner with just `digits`, and `other_cells` are the other three. In the two
 *     `units` through the opposite corner, `digit` has no places but these. That corner loses the
 *     other digit.
 * bug
 *     Every open cell but the placed one has two candidates, and `digit` has three places in
 *     `units[0]`.
 * forcing-chain
 *     `turns` suppose the one elimination true, and follow it to a dead end, or to a split of which
 *     every case has one. `cells` are those of that dead end or split.
 */
#pragma once

#include "sudoku-contradiction.h"
#include "sudoku-part.h"
#include "sudoku-technique.h"
#include "sudoku-units.h"

typedef struct
{
  int cell;
  int digit;
} SudokuCandidate;

typedef struct
{
  SudokuCandidate from;
  SudokuCandidate to;
  gboolean strong;
  SudokuUnit unit; /* for a strong link between two cells */
  /* Empty unless that end is a group, of which the candidate is then the first. */
  SudokuCells from_group;
  SudokuCells to_group;
  SudokuCells set; /* the almost locked set in `unit` that makes a strong link, or none */
} SudokuLink;

/* `cells` are all the places of `digit` in `unit`. */
typedef struct
{
  int digit;
  SudokuUnit unit;
  SudokuCells cells;
} SudokuNeed;

typedef enum
{
  SUDOKU_RECTANGLE_ONE_EXTRA,   /* one corner has more candidates, and loses both digits */
  SUDOKU_RECTANGLE_SAME_EXTRA,  /* two corners have one more, `digit`, so one of them holds it */
  SUDOKU_RECTANGLE_LOCKED_PAIR, /* two corners hold all places of `digit` in `units[0]` */
  SUDOKU_RECTANGLE_HIDDEN,
} SudokuRectangleForm;

typedef struct _SudokuStep SudokuStep;

typedef enum
{
  SUDOKU_TURN_SUPPOSE,    /* that `cells` hold `digits` */
  SUDOKU_TURN_STEP,       /* `step` follows, cut down to the effects that matter later */
  SUDOKU_TURN_SPLIT_CELL, /* the one of `cells` holds one of `digits` */
  SUDOKU_TURN_SPLIT_UNIT, /* in `unit`, the one of `digits` is in one of `cells` */
  SUDOKU_TURN_SPLIT_CAGE, /* the open `cells` of `cage` hold the digits of one of the cases */
  SUDOKU_TURN_CASE,       /* go back to the split, and suppose that `cells` hold `digits` */
  SUDOKU_TURN_DEAD_END,   /* `contradiction`, in `cells` */
} SudokuTurnKind;

/* One line of a forcing chain. */
typedef struct
{
  SudokuTurnKind kind;
  SudokuCells cells;
  SudokuDigits digits;
  SudokuUnit unit;
  int cage;
  SudokuStep *step;
  SudokuContradiction contradiction;
} SudokuTurn;

struct _SudokuStep
{
  SudokuTechnique technique;
  GArray *placements;   /* SudokuCandidate; at most one */
  GArray *eliminations; /* SudokuCandidate; without those that a placement implies */

  int digit;
  SudokuDigits digits;
  SudokuCells cells;
  SudokuCells other_cells;
  GArray *units;       /* SudokuUnit */
  GArray *other_units; /* SudokuUnit */
  GArray *links;       /* SudokuLink */
  int cage;            /* or SUDOKU_NO_CAGE */
  int part;            /* or SUDOKU_NO_PART; see sudoku_position_get_part() */
  SudokuRule rule;     /* these three are those of the part */
  int clue;
  int other_clue;
  GArray *needs; /* SudokuNeed */
  int sum;
  int total;
  gboolean outies;
  SudokuRectangleForm form;
  SudokuCells sets[2];
  GArray *turns; /* SudokuTurn */
};

/* The arrays of a step are never NULL. */
SudokuStep *sudoku_step_new (SudokuTechnique technique);
SudokuStep *sudoku_step_ref (SudokuStep *step);
void sudoku_step_unref (SudokuStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuStep, sudoku_step_unref)

/* An empty array that owns the steps of its turns. */
GArray *sudoku_turns_new (void);
/* The digit that @turn enters. It is 0 for none. */
SudokuCandidate sudoku_turn_placement (const SudokuTurn *turn);

static inline gboolean
sudoku_turn_is_split (const SudokuTurn *turn)
{
  return turn->kind >= SUDOKU_TURN_SPLIT_CELL && turn->kind <= SUDOKU_TURN_SPLIT_CAGE;
}

/* The cells at each end of @link. */
static inline SudokuCells
sudoku_link_from_cells (const SudokuLink *link)
{
  return sudoku_cells_or (link->from_group, sudoku_cells_of (link->from.cell));
}

static inline SudokuCells
sudoku_link_to_cells (const SudokuLink *link)
{
  return sudoku_cells_or (link->to_group, sudoku_cells_of (link->to.cell));
}
