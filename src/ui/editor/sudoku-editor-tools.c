#include "sudoku-editor-tools.h"

#include "sudoku-compat.h"
#include "sudoku-digit-pad.h"
#include "sudoku-names.h"
#include "sudoku-sum-pad.h"

#include <glib/gi18n.h>

struct _SudokuEditorTools
{
  GtkBox parent_instance;

  GtkWidget *switcher;
  GtkStack *pads;
  SudokuDigitPad *digit_pad;
  SudokuSumPad *sum_pad;
  GtkLabel *help;

  SudokuEditor *editor;
  SudokuBoardView *board; /* a sibling, which lasts as long */
  GSettings *settings;
  SudokuTool tool;
  GtkToggleButton *buttons[SUDOKU_N_TOOLS];
  int drag_start; /* the last cell that was selected alone */
};

G_DEFINE_FINAL_TYPE (SudokuEditorTools, sudoku_editor_tools, GTK_TYPE_BOX)

static const struct
{
  const char *name;
  const char *pad;
  const char *help;
} tools[SUDOKU_N_TOOLS] = {
  [SUDOKU_TOOL_GIVENS] = { N_ ("Givens"), "digits", N_ ("Select a cell and enter its digit.") },
  [SUDOKU_TOOL_CAGES]
  = { N_ ("Cages"), "sums",
      N_ ("Drag over a cage, or hold Shift and use the arrows. Then enter its sum.") },
  [SUDOKU_TOOL_REGIONS]
  = { N_ ("Regions"), "digits",
      N_ ("Drag from a region to extend it, or select cells and enter a region’s number.") },
  [SUDOKU_TOOL_PARITY]
  /* Translators: the keys are E and O in every language. */
  = { N_ ("Parity"), "parity", N_ ("Click a cell to change its mark, or press E or O.") },
};

static guint tool_changed_signal;

SudokuSymmetry
sudoku_editor_settings_get_symmetry (GSettings *settings)
{
  return g_settings_get_boolean (settings, "editor-symmetric-erase") ? SUDOKU_SYMMETRY_ROTATIONAL
                                                                     : SUDOKU_SYMMETRY_NONE;
}

static const SudokuPuzzle *
get_puzzle (SudokuEditorTools *self)
{
  return sudoku_editor_get_puzzle (self->editor);
}

static SudokuCells
get_selection (SudokuEditorTools *self)
{
  return sudoku_board_view_get_selection (self->board);
}

static SudokuCells
get_cage (SudokuEditorTools *self)
{
  return sudoku_editor_cage_for (self->editor, get_selection (self));
}

static void
update_pads (SudokuEditorTools *self)
{
  const SudokuPuzzle *puzzle = get_puzzle (self);

  sudoku_digit_pad_set_digits (self->digit_pad, puzzle->size,
                               sudoku_notation_from_settings (self->settings)
                                   == SUDOKU_NOTATION_LETTERS);
  sudoku_sum_pad_set_cage (self->sum_pad, puzzle->size, sudoku_cells_count (get_cage (self)));
}

static void
on_tool_toggled (SudokuEditorTools *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  for (self->tool = 0; self->buttons[self->tool] != button;)
    self->tool++;
  sudoku_editor_end_step (self->editor);
  sudoku_board_view_set_raw_digits (self->board, self->tool == SUDOKU_TOOL_CAGES);
  /* Keys must go on reaching the board. GTK also leaks a pad hidden twice with the focus in it. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->pads)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_stack_set_visible_child_name (self->pads, tools[self->tool].pad);
  gtk_label_set_text (self->help, _ (tools[self->tool].help));
  g_signal_emit (self, tool_changed_signal, 0);
}

static void
on_next_mode (SudokuEditorTools *self)
{
  gtk_toggle_button_set_active (self->buttons[(self->tool + 1) % SUDOKU_N_TOOLS], TRUE);
  sudoku_announce (GTK_WIDGET (self), _ (tools[self->tool].name));
}

/* With "editor-advance", givens are typed like text. Returns whether the cursor moved. */
static gboolean
advance (SudokuEditorTools *self, int stride)
{
  int next = sudoku_board_view_get_cursor (self->board) + stride;

  if (!g_settings_get_boolean (self->settings, "editor-advance")
      || !sudoku_cells_is_one (get_selection (self)) || next < 0
      || next >= sudoku_puzzle_n_cells (get_puzzle (self)))
    return FALSE;
  sudoku_board_view_select_cell (self->board, next);
  return TRUE;
}

static void
move_past_cage (SudokuEditorTools *self, SudokuCells cage)
{
  int next = sudoku_editor_next_cell_without_sum (self->editor, sudoku_cells_first (cage));

  sudoku_editor_end_step (self->editor);
  if (next >= 0)
    sudoku_board_view_select_cell (self->board, next);
}

static void
mark_parity (SudokuEditorTools *self, SudokuParity parity)
{
  sudoku_editor_set_parity (self->editor, get_selection (self), parity);
}

static void
erase_givens (SudokuEditorTools *self)
{
  sudoku_editor_erase_givens (self->editor, get_selection (self),
                              sudoku_editor_settings_get_symmetry (self->settings));
}

static void
on_clear (SudokuEditorTools *self)
{
  switch (self->tool)
    {
    case SUDOKU_TOOL_CAGES:
      sudoku_editor_remove_cages (self->editor, get_selection (self));
      break;
    case SUDOKU_TOOL_REGIONS:
      sudoku_editor_reset_regions (self->editor, get_selection (self));
      break;
    case SUDOKU_TOOL_PARITY:
      mark_parity (self, SUDOKU_PARITY_ANY);
      break;
    default:
      erase_givens (self);
      advance (self, 1);
    }
}

static void
on_digit_typed (SudokuEditorTools *self, int digit, SudokuTyping typing, gboolean amends)
{
  SudokuCells cage = get_cage (self);

  switch (self->tool)
    {
    case SUDOKU_TOOL_CAGES:
      if (sudoku_editor_type_sum (self->editor, cage, digit))
        move_past_cage (self, cage);
      break;
    case SUDOKU_TOOL_REGIONS:
      sudoku_editor_paint_region (self->editor, get_selection (self), digit - 1, amends);
      break;
    case SUDOKU_TOOL_PARITY:
      mark_parity (self, digit % 2 == 0 ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD);
      break;
    default:
      sudoku_editor_set_givens (self->editor, get_selection (self), digit, amends);
      /* On a large board a 1 may be the start of 12. */
      if (digit != 1 || get_puzzle (self)->size <= 9)
        advance (self, 1);
    }
}

static void
on_digit_pressed (SudokuEditorTools *self, int digit)
{
  if (digit == 0)
    on_clear (self);
  else
    on_digit_typed (self, digit, SUDOKU_TYPING_PLAIN, FALSE);
}

static void
on_sum_pressed (SudokuEditorTools *self, int sum)
{
  SudokuCells cage = get_cage (self);

  sudoku_editor_set_cage (self->editor, cage, sum);
  if (sum != 0)
    move_past_cage (self, cage);
}

static void
on_no_sum_clicked (SudokuEditorTools *self)
{
  on_sum_pressed (self, 0);
}

static void
on_even_clicked (SudokuEditorTools *self)
{
  mark_parity (self, SUDOKU_PARITY_EVEN);
}

static void
on_odd_clicked (SudokuEditorTools *self)
{
  mark_parity (self, SUDOKU_PARITY_ODD);
}

static void
on_selection_changed (SudokuEditorTools *self)
{
  if (sudoku_cells_is_one (get_selection (self)))
    self->drag_start = sudoku_cells_first (get_selection (self));
  /* A cage that was dragged out may still grow by Ctrl and a click, but that is another step. */
  sudoku_editor_end_step (self->editor);
  update_pads (self);
}

static void
on_cell_tapped (SudokuEditorTools *self, int cell)
{
  if (self->tool == SUDOKU_TOOL_PARITY)
    mark_parity (self, (get_puzzle (self)->parity[cell] + 1) % (SUDOKU_PARITY_ODD + 1));
}

static gboolean
could_be_new_cage (const SudokuPuzzle *puzzle, SudokuCells cells)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
      return FALSE;
  return sudoku_cells_count (cells) <= puzzle->size;
}

static void
on_drag_finished (SudokuEditorTools *self)
{
  const SudokuPuzzle *puzzle = get_puzzle (self);
  SudokuCells selection = get_selection (self);

  /* A drag across other cages breaks them up only once it gets a sum. */
  if (self->tool == SUDOKU_TOOL_CAGES && could_be_new_cage (puzzle, selection))
    sudoku_editor_set_cage (self->editor, selection, 0);
  else if (self->tool == SUDOKU_TOOL_REGIONS && sudoku_cells_has (&selection, self->drag_start))
    sudoku_editor_paint_region (self->editor, selection, puzzle->regions[self->drag_start], FALSE);
}

/* The keys that mean more here than in a game, seen before the board sees them. */
static gboolean
on_key_pressed (SudokuEditorTools *self, guint keyval, guint keycode, GdkModifierType state)
{
  guint key = gdk_keyval_to_lower (keyval);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  if (self->tool == SUDOKU_TOOL_PARITY && (key == GDK_KEY_e || key == GDK_KEY_o))
    mark_parity (self, key == GDK_KEY_e ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD);
  else if (self->tool == SUDOKU_TOOL_GIVENS && key == GDK_KEY_period)
    on_clear (self);
  else if (self->tool == SUDOKU_TOOL_GIVENS && key == GDK_KEY_BackSpace && advance (self, -1))
    erase_givens (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static SudokuTool
first_tool (const SudokuDraft *draft, const SudokuPuzzle *puzzle)
{
  const SudokuVariantInfo *info = sudoku_variant_info (draft->variant);

  if (sudoku_puzzle_count_givens (puzzle) == sudoku_puzzle_n_cells (puzzle))
    return SUDOKU_TOOL_GIVENS;
  if ((info->rules & SUDOKU_HAS (CAGES)) != 0)
    return SUDOKU_TOOL_CAGES;
  if ((info->rules & SUDOKU_HAS (REGIONS)) != 0 && sudoku_puzzle_has_usual_boxes (puzzle))
    return SUDOKU_TOOL_REGIONS;
  if ((info->rules & SUDOKU_HAS (PARITY)) != 0 && !sudoku_puzzle_has_parity (puzzle))
    return SUDOKU_TOOL_PARITY;
  return SUDOKU_TOOL_GIVENS;
}

static void
follow (SudokuEditorTools *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

void
sudoku_editor_tools_attach (SudokuEditorTools *self, SudokuEditor *editor, SudokuBoardView *board,
                            GSettings *settings)
{
  GtkEventController *keys;

  g_return_if_fail (SUDOKU_IS_EDITOR_TOOLS (self) && self->editor == NULL);

  self->editor = g_object_ref (editor);
  self->board = board;
  self->settings = g_object_ref (settings);

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (board), keys);
  follow (self, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  follow (self, board, "selection-changed", G_CALLBACK (on_selection_changed));
  follow (self, board, "cell-tapped", G_CALLBACK (on_cell_tapped));
  follow (self, board, "drag-finished", G_CALLBACK (on_drag_finished));
  follow (self, board, "digit-typed", G_CALLBACK (on_digit_typed));
  follow (self, board, "clear-typed", G_CALLBACK (on_clear));
  follow (self, board, "next-mode", G_CALLBACK (on_next_mode));
  follow (self, editor, "changed", G_CALLBACK (update_pads));
  follow (self, settings, "changed::large-digits", G_CALLBACK (update_pads));

  update_pads (self);
  gtk_toggle_button_set_active (
      self->buttons[first_tool (sudoku_editor_get_draft (editor), get_puzzle (self))], TRUE);
}

SudokuTool
sudoku_editor_tools_get_tool (SudokuEditorTools *self)
{
  return self->tool;
}

void
sudoku_editor_tools_set_compact (SudokuEditorTools *self, gboolean compact)
{
  sudoku_digit_pad_set_compact (self->digit_pad, compact);
}

static void
sudoku_editor_tools_finalize (GObject *object)
{
  SudokuEditorTools *self = SUDOKU_EDITOR_TOOLS (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sudoku_editor_tools_parent_class)->finalize (object);
}

static void
sudoku_editor_tools_class_init (SudokuEditorToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_editor_tools_finalize;

  tool_changed_signal = g_signal_new ("tool-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SUDOKU_TYPE_DIGIT_PAD);
  g_type_ensure (SUDOKU_TYPE_SUM_PAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-editor-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, switcher);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, pads);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, digit_pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, sum_pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, help);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_digit_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_sum_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_no_sum_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_even_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_odd_clicked);
}

static void
sudoku_editor_tools_init (SudokuEditorTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (SudokuTool tool = 0; tool < SUDOKU_N_TOOLS; tool++)
    {
      GtkWidget *button
          = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (tools[tool].name), "focus-on-click",
                          FALSE, "hexpand", TRUE, "group", self->buttons[0], NULL);

      self->buttons[tool] = GTK_TOGGLE_BUTTON (button);
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                               PANGO_ELLIPSIZE_END);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_tool_toggled), self);
      gtk_box_append (GTK_BOX (self->switcher), button);
    }
}
