#include "sudoku-editor-tools.h"

#include "sudoku-digit-pad.h"
#include "sudoku-drag-trail.h"
#include "sudoku-names.h"
#include "sudoku-sum-pad.h"
#include "sudoku-tool-picker.h"

#include <glib/gi18n.h>

struct _SudokuEditorTools
{
  GtkBox parent_instance;

  SudokuToolPicker *picker;
  SudokuDigitPad *digit_pad;
  SudokuSumPad *sum_pad;
  GtkBox *button_box;
  GtkButton *buttons[SUDOKU_TOOL_MAX_BUTTONS];
  GtkLabel *help;

  SudokuHand hand; /* its board is a sibling, which lasts as long */
  const SudokuTool *tool;
  SudokuPoint pointer;
};

G_DEFINE_FINAL_TYPE (SudokuEditorTools, sudoku_editor_tools, GTK_TYPE_BOX)

static const SudokuTool *const tools_by_rule[SUDOKU_GIVENS_TOOL + 1] = {
  [SUDOKU_RULE_REGIONS] = &sudoku_regions_tool,
  [SUDOKU_RULE_CAGES] = &sudoku_cages_tool,
  [SUDOKU_RULE_PARITY] = &sudoku_parity_tool,
  [SUDOKU_GIVENS_TOOL] = &sudoku_givens_tool,
};

/* For every other rule. */
static const SudokuTool *const tools_by_shape[] = {
  [SUDOKU_SHAPE_CELLS] = &sudoku_cells_tool,     [SUDOKU_SHAPE_LINE] = &sudoku_line_tool,
  [SUDOKU_SHAPE_EDGE] = &sudoku_edge_tool,       [SUDOKU_SHAPE_CORNER] = &sudoku_corner_tool,
  [SUDOKU_SHAPE_OUTSIDE] = &sudoku_outside_tool,
};

static guint changed_signal;

static void
tell_change (SudokuEditorTools *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
act (SudokuEditorTools *self, void (*action) (SudokuHand *hand))
{
  if (action != NULL)
    action (&self->hand);
  tell_change (self);
}

void
sudoku_editor_tools_decorate (SudokuEditorTools *self, SudokuScene *scene)
{
  if (self->tool->decorate != NULL)
    self->tool->decorate (&self->hand, scene);
}

static void
update_pads (SudokuEditorTools *self)
{
  SudokuHand *hand = &self->hand;
  int size = sudoku_hand_puzzle (hand)->size;
  SudokuCells cage = sudoku_editor_cage_for (hand->editor, sudoku_hand_selection (hand));

  sudoku_digit_pad_set_digits (self->digit_pad, size,
                               sudoku_notation_from_settings (hand->settings)
                                   == SUDOKU_NOTATION_LETTERS);
  if (self->tool->pad == SUDOKU_PAD_SUMS)
    sudoku_sum_pad_set_cage (self->sum_pad, size, sudoku_cells_count (cage));
  else if (self->tool->pad == SUDOKU_PAD_FIGURES)
    sudoku_sum_pad_set_figures (self->sum_pad);
}

static gboolean
has_direction (SudokuRule rule)
{
  const SudokuRuleInfo *info = sudoku_rule_info (rule);

  return info->shape == SUDOKU_SHAPE_OUTSIDE ? info->slanted : info->directed;
}

static void
show_tool (SudokuEditorTools *self)
{
  const SudokuTool *tool = self->tool;

  gtk_widget_set_visible (GTK_WIDGET (self->digit_pad), tool->pad == SUDOKU_PAD_DIGITS);
  gtk_widget_set_visible (GTK_WIDGET (self->sum_pad), tool->pad > SUDOKU_PAD_DIGITS);
  gtk_widget_set_visible (GTK_WIDGET (self->button_box), tool->buttons[0].label != NULL);
  for (int i = 0; i < SUDOKU_TOOL_MAX_BUTTONS; i++)
    {
      const SudokuToolButton *button = &tool->buttons[i];
      gboolean shown
          = button->label != NULL && (!button->needs_direction || has_direction (self->hand.rule));

      gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), shown);
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->buttons[i])),
                          shown ? _ (button->label) : "");
    }
  gtk_label_set_text (self->help, _ (tool->help));
}

static void
let_go (SudokuEditorTools *self)
{
  SudokuHand *hand = &self->hand;

  /* A cage that was dragged out may still grow by Ctrl and a click, but that is another step. */
  sudoku_editor_end_step (hand->editor);
  hand->after_one = FALSE;
  hand->place.n_cells = 0;
  hand->n_passed = 0;
  update_pads (self);
  act (self, self->tool->follow);
}

static void
on_tool_picked (SudokuEditorTools *self)
{
  SudokuHand *hand = &self->hand;
  int cursor = sudoku_board_view_get_cursor (hand->board);
  gboolean had_pointer = self->tool->point != NULL || self->tool->adds_cells;

  hand->rule = sudoku_tool_picker_get_rule (self->picker);
  self->tool = tools_by_rule[hand->rule] != NULL
                   ? tools_by_rule[hand->rule]
                   : tools_by_shape[sudoku_rule_info (hand->rule)->shape];
  hand->side = self->tool == &sudoku_outside_tool ? SUDOKU_SIDE_LEFT : SUDOKU_SIDE_RIGHT;
  sudoku_board_view_set_raw_digits (hand->board, self->tool->raw_digits);
  sudoku_board_view_set_adding (hand->board, self->tool->adds_cells);
  if (cursor >= 0 && (had_pointer || self->tool->adds_cells))
    sudoku_hand_steer (hand, cursor,
                       self->tool->adds_cells ? SUDOKU_NO_CELLS : sudoku_cells_of (cursor));

  /* Keys must go on reaching the board. GTK also leaks a pad hidden twice with the focus in it. */
  gtk_widget_grab_focus (GTK_WIDGET (hand->board));
  show_tool (self);
  let_go (self);
}

static void
on_selection_changed (SudokuEditorTools *self)
{
  SudokuCells selection = sudoku_hand_selection (&self->hand);

  if (sudoku_cells_is_one (selection))
    self->hand.drag_start = sudoku_cells_first (selection);
  if (!self->hand.is_steering)
    let_go (self);
}

/* After an undo, say, the line in hand is no longer the one on the board. */
static void
on_edited (SudokuEditorTools *self)
{
  if (self->tool == &sudoku_line_tool && !self->hand.is_steering)
    self->hand.place.n_cells = 0;
  update_pads (self);
}

static void
on_clear (SudokuEditorTools *self)
{
  act (self, self->tool->clear);
}

static void
on_tap (SudokuEditorTools *self)
{
  if (sudoku_board_view_get_cursor (self->hand.board) >= 0)
    act (self, self->tool->tap);
}

static void
on_drop (SudokuEditorTools *self)
{
  act (self, self->tool->drop);
}

static void
on_digit_typed (SudokuEditorTools *self, int digit, SudokuTyping typing, gboolean amends)
{
  if (self->tool->type != NULL)
    self->tool->type (&self->hand, digit, amends);
  tell_change (self);
}

static void
on_pad_pressed (SudokuEditorTools *self, int number)
{
  if (self->tool->press != NULL)
    self->tool->press (&self->hand, number);
  else if (number == 0 && !self->tool->raw_digits)
    on_clear (self);
  else
    on_digit_typed (self, number, SUDOKU_TYPING_PLAIN, FALSE);
}

static void
on_button_clicked (SudokuEditorTools *self, GtkButton *button)
{
  for (int i = 0; i < SUDOKU_TOOL_MAX_BUTTONS; i++)
    if (button == self->buttons[i])
      act (self, self->tool->buttons[i].press);
}

static gboolean
on_key_pressed (SudokuEditorTools *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (self->tool->key == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
      || !self->tool->key (&self->hand, gdk_keyval_to_lower (keyval),
                           (state & GDK_SHIFT_MASK) != 0))
    return GDK_EVENT_PROPAGATE;
  tell_change (self);
  return GDK_EVENT_STOP;
}

/* Returns whether the tool has a use for the pointer. */
static gboolean
point_at (SudokuEditorTools *self, SudokuPoint point, gboolean is_first)
{
  double column;
  double row;

  if (self->tool->point == NULL
      || !sudoku_board_view_locate (self->hand.board, point.x, point.y, &column, &row))
    return FALSE;
  self->tool->point (&self->hand, column, row, is_first);
  return TRUE;
}

static void
on_drag_begin (SudokuEditorTools *self, double x, double y, GtkGesture *gesture)
{
  self->pointer = (SudokuPoint){ x, y };
  if (!point_at (self, self->pointer, TRUE))
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->hand.board));
  tell_change (self);
}

static void
on_drag_update (SudokuEditorTools *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  g_autoptr (GArray) trail = sudoku_drag_trail (gesture, offset_x, offset_y, &self->pointer);

  for (guint i = 0; i < trail->len; i++)
    point_at (self, g_array_index (trail, SudokuPoint, i), FALSE);
}

static void
follow (SudokuEditorTools *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

/* Sees events before the board does. */
static gpointer
intercept (SudokuEditorTools *self, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->hand.board), controller);
  return controller;
}

void
sudoku_editor_tools_attach (SudokuEditorTools *self, SudokuEditor *editor, SudokuBoardView *board,
                            GSettings *settings)
{
  GtkGesture *drag;

  g_return_if_fail (SUDOKU_IS_EDITOR_TOOLS (self) && self->hand.editor == NULL);

  self->hand = (SudokuHand){ g_object_ref (editor), board, g_object_ref (settings) };
  drag = intercept (self, GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ()));
  follow (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  follow (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  follow (self, intercept (self, gtk_event_controller_key_new ()), "key-pressed",
          G_CALLBACK (on_key_pressed));
  follow (self, board, "selection-changed", G_CALLBACK (on_selection_changed));
  follow (self, board, "cell-tapped", G_CALLBACK (on_tap));
  follow (self, board, "next-mode", G_CALLBACK (on_tap));
  follow (self, board, "drag-finished", G_CALLBACK (on_drop));
  follow (self, board, "digit-typed", G_CALLBACK (on_digit_typed));
  follow (self, board, "clear-typed", G_CALLBACK (on_clear));
  follow (self, editor, "changed", G_CALLBACK (on_edited));
  follow (self, settings, "changed::large-digits", G_CALLBACK (update_pads));
  sudoku_tool_picker_attach (self->picker, editor, GTK_WIDGET (board));
}

void
sudoku_editor_tools_next (SudokuEditorTools *self)
{
  sudoku_tool_picker_next (self->picker);
}

void
sudoku_editor_tools_open_menu (SudokuEditorTools *self)
{
  sudoku_tool_picker_open_menu (self->picker);
}

static void
sudoku_editor_tools_finalize (GObject *object)
{
  SudokuEditorTools *self = SUDOKU_EDITOR_TOOLS (object);

  g_clear_object (&self->hand.editor);
  g_clear_object (&self->hand.settings);
  G_OBJECT_CLASS (sudoku_editor_tools_parent_class)->finalize (object);
}

static void
sudoku_editor_tools_class_init (SudokuEditorToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_editor_tools_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SUDOKU_TYPE_DIGIT_PAD);
  g_type_ensure (SUDOKU_TYPE_SUM_PAD);
  g_type_ensure (SUDOKU_TYPE_TOOL_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-editor-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, picker);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, digit_pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, sum_pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, button_box);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorTools, help);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_pad_pressed);
}

static void
sudoku_editor_tools_init (SudokuEditorTools *self)
{
  self->tool = &sudoku_givens_tool;
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The verdict below needs the room at any size of window. */
  sudoku_digit_pad_set_compact (self->digit_pad, TRUE);

  for (int i = 0; i < SUDOKU_TOOL_MAX_BUTTONS; i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE,
                                       "hexpand", TRUE, NULL);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_button_clicked), self);
      gtk_box_append (self->button_box, GTK_WIDGET (self->buttons[i]));
    }
}
