/* Alternating chains whose nodes are groups: a digit, and cells of which one holds it.
 *
 * A unit links a group where it crosses another unit to the rest of the digit's places. An almost
 * locked set links the places of any two of its digits, as it can do without only one. Each
 * candidate is assumed true in turn, and followed breadth first, so the first chain that denies it
 * is its shortest. */
#include "sudoku-cover.h"
#include "sudoku-finders.h"

#define MAX_SET_CELLS 6
#define NONE (-1)

typedef struct
{
  SudokuCells cells;
  int digit;
  gboolean is_single;
  SudokuCells seeing; /* the digit's places that see all the cells */
  int first_link;     /* of the strong links that hold once it is false */
  int first_rival;    /* of the nodes that are false once it is true; NONE until they are listed */
  int end_rival;

  /* The number of the search that last made it false, and true. */
  int false_in;
  int true_in;
  int cause; /* the true node before it, and the link from there */
  int link;
  int length;
} Node;

typedef struct
{
  int from;
  int to;
  int unit;
  SudokuCells set;
  int next;
} Link;

typedef struct
{
  SudokuSearch *search;
  GArray *nodes; /* Node, starting with every candidate */
  GArray *links;
  GArray *rivals;                        /* int */
  GArray *by_digit[SUDOKU_MAX_SIZE + 1]; /* int: the groups */
  gint16 singles[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE + 1];
  int unit; /* whose sets are being listed */
  int n_searches;
  int *queue;
} Graph;

static Node *
node_at (const Graph *graph, int index)
{
  return &g_array_index (graph->nodes, Node, index);
}

static const Link *
link_at (const Graph *graph, int index)
{
  return &g_array_index (graph->links, Link, index);
}

static int
add_node (Graph *graph, SudokuCells cells, int digit, SudokuCells seeing)
{
  Node node = { cells, digit, sudoku_cells_is_one (cells), seeing, NONE, NONE };

  g_array_append_val (graph->nodes, node);
  return (int)graph->nodes->len - 1;
}

/* Returns NONE for a group that no candidate sees, which can take no part in a chain. */
static int
find_node (Graph *graph, SudokuCells cells, int digit)
{
  const SudokuSearch *search = graph->search;
  GArray *groups = graph->by_digit[digit];
  SudokuCells seeing;
  int index;

  if (sudoku_cells_is_one (cells))
    return graph->singles[sudoku_cells_first (cells)][digit];
  seeing = sudoku_cells_and (sudoku_layout_seeing_all (search->grid->layout, cells),
                             search->survey.places[digit]);
  if (!sudoku_cells_any (cells) || !sudoku_cells_any (seeing))
    return NONE;
  for (guint i = 0; i < groups->len; i++)
    if (sudoku_cells_equal (node_at (graph, g_array_index (groups, int, i))->cells, cells))
      return g_array_index (groups, int, i);
  index = add_node (graph, cells, digit, seeing);
  g_array_append_val (groups, index);
  return index;
}

static void
add_link (Graph *graph, int from, int to, int unit, SudokuCells set)
{
  Link link = { from, to, unit, set };

  if (from == NONE || to == NONE || from == to)
    return;
  /* The first link between two nodes is the plainest. */
  for (int known = node_at (graph, from)->first_link; known != NONE;
       known = link_at (graph, known)->next)
    if (link_at (graph, known)->to == to)
      return;
  link.next = node_at (graph, from)->first_link;
  node_at (graph, from)->first_link = (int)graph->links->len;
  g_array_append_val (graph->links, link);
}

static void
link_places (Graph *graph, int unit, int digit)
{
  const SudokuLayout *layout = graph->search->grid->layout;
  SudokuCells places
      = sudoku_cells_and (graph->search->survey.places[digit], layout->unit_sets[unit]);

  SUDOKU_FOR_EACH_CELL (cell, places)
    for (int home = -1; home < layout->n_homes[cell]; home++)
      {
        SudokuCells some
            = home < 0
                  ? sudoku_cells_of (cell)
                  : sudoku_cells_and (places, layout->unit_sets[layout->homes[cell][home].unit]);
        SudokuCells rest = sudoku_cells_minus (places, some);
        /* A group must be seen from outside the unit. */
        SudokuCells outside
            = sudoku_cells_minus (sudoku_layout_seeing_all (layout, rest), layout->unit_sets[unit]);
        int one;
        int other;

        if (!sudoku_cells_any (rest) || sudoku_cells_first (some) != cell
            || !sudoku_cells_any (outside))
          continue;
        one = find_node (graph, some, digit);
        other = find_node (graph, rest, digit);
        add_link (graph, one, other, unit, SUDOKU_NO_CELLS);
        add_link (graph, other, one, unit, SUDOKU_NO_CELLS);
      }
}

static void
link_set (const SudokuCover *cover, guint slots, guint digits)
{
  Graph *graph = cover->data;
  const SudokuLayout *layout = graph->search->grid->layout;
  SudokuCells set = sudoku_layout_slot_cells (layout, graph->unit, slots);
  int nodes[SUDOKU_MAX_SIZE + 1];

  if (sudoku_count_bits (digits) != cover->max_bits
      || sudoku_layout_unit_holding (layout, set, 0) != graph->unit)
    return;
  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    nodes[digit]
        = find_node (graph, sudoku_cells_and (set, graph->search->survey.places[digit]), digit);
  SUDOKU_FOR_EACH_DIGIT (from, digits)
    SUDOKU_FOR_EACH_DIGIT (to, digits)
      add_link (graph, nodes[from], nodes[to], graph->unit,
                cover->n_chosen > 1 ? set : SUDOKU_NO_CELLS);
}

static void
link_sets (Graph *graph, int n_cells)
{
  const SudokuGrid *grid = graph->search->grid;
  SudokuCover cover = { n_cells, n_cells + 1, link_set, graph };

  for (graph->unit = 0; graph->unit < grid->layout->n_units; graph->unit++)
    {
      for (int slot = 0; slot < grid->layout->size; slot++)
        sudoku_cover_offer (
            &cover, slot,
            graph->search->survey.candidates[grid->layout->unit_cells[graph->unit][slot]]);
      sudoku_cover_run (&cover);
    }
}

static void
graph_init (Graph *graph, SudokuSearch *search, int max_set_cells)
{
  const SudokuSurvey *survey = sudoku_search_survey (search);
  const SudokuLayout *layout = search->grid->layout;

  *graph = (Graph){ search, g_array_new (FALSE, FALSE, sizeof (Node)),
                    g_array_new (FALSE, FALSE, sizeof (Link)),
                    g_array_new (FALSE, FALSE, sizeof (int)) };
  for (int digit = 1; digit <= layout->size; digit++)
    {
      graph->by_digit[digit] = g_array_new (FALSE, FALSE, sizeof (int));
      SUDOKU_FOR_EACH_CELL (cell, survey->places[digit])
        graph->singles[cell][digit]
            = (gint16)add_node (graph, sudoku_cells_of (cell), digit,
                                sudoku_cells_and (layout->sight[cell], survey->places[digit]));
    }

  link_sets (graph, 1);
  for (int unit = 0; unit < layout->n_units; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, search->grid->missing[unit])
      link_places (graph, unit, digit);
  for (int n_cells = 2; n_cells <= max_set_cells; n_cells++)
    link_sets (graph, n_cells);
  graph->queue = g_new (int, graph->nodes->len + 1);
}

static void
graph_clear (Graph *graph)
{
  for (int digit = 1; digit <= graph->search->grid->layout->size; digit++)
    g_array_unref (graph->by_digit[digit]);
  g_array_unref (graph->nodes);
  g_array_unref (graph->links);
  g_array_unref (graph->rivals);
  g_free (graph->queue);
}

/* The digits of @cell that can't be true along with @node. */
static SudokuDigits
denied_by (const Graph *graph, const Node *node, int cell)
{
  if (node->is_single)
    return sudoku_layout_clashing (graph->search->grid->layout, sudoku_cells_first (node->cells),
                                   node->digit, cell);
  return sudoku_digit_bit (node->digit) * sudoku_cells_has (&node->seeing, cell);
}

static void
add_rival (Graph *graph, int rival)
{
  if (node_at (graph, rival)->first_link != NONE)
    g_array_append_val (graph->rivals, rival);
}

static void
list_rivals (Graph *graph, Node *node)
{
  const SudokuSearch *search = graph->search;
  const GArray *groups = graph->by_digit[node->digit];
  SudokuCells near = search->grid->layout->parts != NULL
                         ? search->grid->open
                         : sudoku_cells_or (node->seeing, node->cells);

  node->first_rival = (int)graph->rivals->len;
  SUDOKU_FOR_EACH_CELL (cell, near)
    SUDOKU_FOR_EACH_DIGIT (digit, denied_by (graph, node, cell) & search->survey.candidates[cell])
      add_rival (graph, graph->singles[cell][digit]);
  for (guint i = 0; i < groups->len; i++)
    if (sudoku_cells_within (node_at (graph, g_array_index (groups, int, i))->cells, node->seeing))
      add_rival (graph, g_array_index (groups, int, i));
  node->end_rival = (int)graph->rivals->len;
}

/* Queues the nodes that are true once @rival is false. Returns the new length of the queue. */
static int
make_false (Graph *graph, int rival, int cause, int count)
{
  Node *node = node_at (graph, rival);

  if (node->false_in == graph->n_searches)
    return count;
  node->false_in = graph->n_searches;
  for (int link = node->first_link; link != NONE; link = link_at (graph, link)->next)
    {
      Node *forced = node_at (graph, link_at (graph, link)->to);

      if (forced->true_in == graph->n_searches)
        continue;
      forced->true_in = graph->n_searches;
      forced->cause = cause;
      forced->link = link;
      forced->length = node_at (graph, cause)->length + 1;
      graph->queue[count++] = link_at (graph, link)->to;
    }
  return count;
}

/* Returns the node that ends a chain of at most @max_length strong links, or NONE. */
static int
refute (Graph *graph, int cell, int digit, int max_length)
{
  Node *assumed = node_at (graph, graph->singles[cell][digit]);
  int count = 0;

  assumed->true_in = ++graph->n_searches;
  assumed->length = 0;
  graph->queue[count++] = graph->singles[cell][digit];
  for (int next = 0; next < count && node_at (graph, graph->queue[next])->length < max_length;
       next++)
    {
      Node *node = node_at (graph, graph->queue[next]);
      int first_new = count;

      if (node->first_rival == NONE)
        list_rivals (graph, node);
      for (int i = node->first_rival; i < node->end_rival; i++)
        count
            = make_false (graph, g_array_index (graph->rivals, int, i), graph->queue[next], count);
      for (int i = first_new; i < count; i++)
        if (sudoku_digits_has (denied_by (graph, node_at (graph, graph->queue[i]), cell), digit))
          return graph->queue[i];
    }
  return NONE;
}

static SudokuLink
link_between (const Node *from, const Node *to)
{
  return (SudokuLink){ { sudoku_cells_first (from->cells), from->digit },
                       { sudoku_cells_first (to->cells), to->digit },
                       .from_group = from->is_single ? SUDOKU_NO_CELLS : from->cells,
                       .to_group = to->is_single ? SUDOKU_NO_CELLS : to->cells };
}

static void
describe (const Graph *graph, SudokuStep *step, const Node *last)
{
  for (const Node *node = last; node->length > 0; node = node_at (graph, node->cause))
    {
      const Link *link = link_at (graph, node->link);
      const Node *denied = node_at (graph, link->from);
      SudokuLink strong = link_between (denied, node);
      SudokuLink weak = link_between (node_at (graph, node->cause), denied);

      strong.strong = TRUE;
      strong.unit = graph->search->grid->layout->units[link->unit];
      strong.set = link->set;
      g_array_prepend_val (step->links, strong);
      if (node->length > 1)
        g_array_prepend_val (step->links, weak);
      step->cells = sudoku_cells_or (step->cells, sudoku_cells_or (denied->cells, node->cells));
      step->other_cells = sudoku_cells_or (step->other_cells, link->set);
    }
  step->other_cells = sudoku_cells_minus (step->other_cells, step->cells);
  step->digit = g_array_index (step->eliminations, SudokuCandidate, 0).digit;
}

/* Out of turn, a chain may lack the group or the set that would make it this technique's. */
static void
report (const Graph *graph, int end, gboolean with_sets)
{
  SudokuSearch *search = graph->search;
  const Node *last = node_at (graph, end);
  const Node *first = last;
  gboolean fits = FALSE;
  gboolean any = FALSE;
  SudokuStep *step;

  for (const Node *node = last; node->length > 0; node = node_at (graph, node->cause))
    {
      first = node_at (graph, link_at (graph, node->link)->from);
      fits |= with_sets ? sudoku_cells_any (link_at (graph, node->link)->set)
                        : !first->is_single || !node->is_single;
    }
  SUDOKU_FOR_EACH_CELL (cell, fits || !search->out_of_turn ? search->grid->open : SUDOKU_NO_CELLS)
    any |= sudoku_search_strike_cell (
        search, cell, denied_by (graph, first, cell) & denied_by (graph, last, cell));
  step = any ? sudoku_search_conclude (search) : NULL;
  if (step != NULL)
    describe (graph, step, last);
}

void
sudoku_find_grouped_chain (SudokuSearch *search, int order)
{
  SudokuCandidate best = { 0 };
  int max_length = G_MAXINT;
  Graph graph;

  graph_init (&graph, search, order ? MAX_SET_CELLS : 1);
  SUDOKU_FOR_EACH_CELL (cell, search->grid->open)
    SUDOKU_FOR_EACH_DIGIT (digit, search->grid->candidates[cell])
      {
        int end = sudoku_search_knows_true (search, cell, digit)
                      ? NONE
                      : refute (&graph, cell, digit, max_length);

        if (end != NONE && !search->first_only)
          report (&graph, end, order);
        else if (end != NONE)
          {
            best = (SudokuCandidate){ cell, digit };
            max_length = node_at (&graph, end)->length - 1;
          }
      }
  if (best.digit != 0)
    report (&graph, refute (&graph, best.cell, best.digit, G_MAXINT), order);
  graph_clear (&graph);
}
