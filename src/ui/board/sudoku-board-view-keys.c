/* The board's keys. Left is always left, as the board is never mirrored. */
#include "sudoku-board-view-private.h"

#include "sudoku-keys.h"

/* How soon a second digit must follow a 1 to make one number with it. */
#define TWO_DIGIT_TIME (800 * G_TIME_SPAN_MILLISECOND)

/* Returns the cell that a key moves to, or -1 if it is no such key. */
static int
find_destination (SudokuBoardView *self, guint keyval, gboolean control)
{
  int last = self->size - 1;
  int row = MAX (self->cursor, 0) / self->size;
  int column = MAX (self->cursor, 0) % self->size;
  /* With no cursor yet, an arrow only brings it out. */
  int stride = self->cursor == SUDOKU_NO_CURSOR ? 0 : 1;

  switch (keyval)
    {
    case GDK_KEY_Left:
      column -= stride;
      break;
    case GDK_KEY_Right:
      column += stride;
      break;
    case GDK_KEY_Up:
      row -= stride;
      break;
    case GDK_KEY_Down:
      row += stride;
      break;
    case GDK_KEY_Home:
      row = control ? 0 : row;
      column = 0;
      break;
    case GDK_KEY_End:
      row = control ? last : row;
      column = last;
      break;
    case GDK_KEY_Page_Up:
      row = 0;
      break;
    case GDK_KEY_Page_Down:
      row = last;
      break;
    default:
      return -1;
    }
  return CLAMP (row, 0, last) * self->size + CLAMP (column, 0, last);
}

static gboolean
handle_movement (SudokuBoardView *self, guint keyval, GdkModifierType state)
{
  gboolean control = (state & GDK_CONTROL_MASK) != 0;
  gboolean is_arrow = keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
  SudokuCells selection = self->canvas.scene.selection;
  int cell = find_destination (self, keyval, control);

  if (cell < 0)
    return FALSE;

  if (state & GDK_SHIFT_MASK)
    selection = sudoku_cells_or (selection, sudoku_board_view_span (self, cell));
  else if (!control || !is_arrow || !sudoku_cells_any (selection))
    selection = sudoku_cells_of (cell);
  sudoku_board_view_move (self, cell, selection);
  return TRUE;
}

static SudokuTyping
typing_of (GdkModifierType state)
{
  if (state & GDK_CONTROL_MASK)
    return SUDOKU_TYPING_CONTROL;
  return (state & GDK_SHIFT_MASK) ? SUDOKU_TYPING_SHIFT : SUDOKU_TYPING_PLAIN;
}

static void
type_digit (SudokuBoardView *self, int digit, SudokuTyping typing, gint64 one_typed_at)
{
  gint64 now = g_get_monotonic_time ();
  gboolean follows_one
      = one_typed_at != 0 && now - one_typed_at < TWO_DIGIT_TIME && typing == self->one_typing;

  if (self->raw_digits)
    g_signal_emit_by_name (self, "digit-typed", digit, typing, FALSE);
  else if (follows_one && 10 + digit <= self->size)
    g_signal_emit_by_name (self, "digit-typed", 10 + digit, typing, TRUE);
  else if (digit == 0)
    g_signal_emit_by_name (self, "clear-typed");
  else if (digit <= self->size)
    {
      self->one_typed_at = digit == 1 ? now : 0;
      self->one_typing = typing;
      g_signal_emit_by_name (self, "digit-typed", digit, typing, FALSE);
    }
}

static gboolean
handle_digit (SudokuBoardView *self, guint keyval, guint keycode, GdkModifierType state,
              gint64 one_typed_at)
{
  int digit = sudoku_key_to_digit (keyval, keycode);

  if (digit == SUDOKU_NO_DIGIT_KEY && !(state & GDK_CONTROL_MASK) && !self->raw_digits)
    {
      int letter = sudoku_key_to_letter (keyval, keycode);

      if (self->canvas.scene.symbols != SUDOKU_SYMBOLS_LETTERS)
        digit = sudoku_key_to_letter_digit (keyval, keycode);
      else if (letter >= 0 && letter < self->size)
        {
          g_signal_emit_by_name (self, "digit-typed", letter + 1, typing_of (state), FALSE);
          return TRUE;
        }
    }
  if (digit == SUDOKU_NO_DIGIT_KEY || digit > MAX (self->size, 9))
    return FALSE;

  type_digit (self, digit, typing_of (state), one_typed_at);
  return TRUE;
}

static gboolean
handle_control_command (SudokuBoardView *self, guint keyval, guint keycode)
{
  SudokuCells selection = self->canvas.scene.selection;

  if (sudoku_key_to_letter_digit (keyval, keycode) == 10) /* A, on any layout */
    {
      for (int cell = 0; cell < self->size * self->size; cell++)
        sudoku_cells_add (&selection, cell);
    }
  else if (keyval != GDK_KEY_space || self->cursor == SUDOKU_NO_CURSOR)
    return FALSE;
  else if (sudoku_cells_has (&selection, self->cursor))
    sudoku_cells_remove (&selection, self->cursor);
  else
    sudoku_cells_add (&selection, self->cursor);

  sudoku_board_view_move (self, MAX (self->cursor, 0), selection);
  return TRUE;
}

static gboolean
handle_command (SudokuBoardView *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_BackSpace:
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_KP_Decimal:
    case GDK_KEY_KP_Separator:
      g_signal_emit_by_name (self, "clear-typed");
      return TRUE;
    case GDK_KEY_space:
      g_signal_emit_by_name (self, "next-mode");
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      if (self->cursor == SUDOKU_NO_CURSOR)
        return FALSE;
      g_signal_emit_by_name (self, "cell-tapped", self->cursor);
      return TRUE;
    case GDK_KEY_Escape:
      if (!sudoku_cells_any (self->canvas.scene.selection))
        return FALSE;
      sudoku_board_view_move (self, self->cursor, SUDOKU_NO_CELLS);
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
is_modifier (guint keyval)
{
  return (keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Hyper_R) || keyval == GDK_KEY_Num_Lock;
}

static gboolean
on_key_pressed (SudokuBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gint64 one_typed_at = self->one_typed_at;

  if (self->size == 0 || is_modifier (keyval))
    return GDK_EVENT_PROPAGATE;

  self->one_typed_at = 0;
  if (state & (GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  /* Some layouts have the question mark on a digit's key. */
  if ((state & GDK_CONTROL_MASK) && keyval == GDK_KEY_question)
    return GDK_EVENT_PROPAGATE;
  if (handle_digit (self, keyval, keycode, state, one_typed_at)
      || handle_movement (self, keyval, state))
    return GDK_EVENT_STOP;
  if (state & GDK_CONTROL_MASK)
    return handle_control_command (self, keyval, keycode);
  return handle_command (self, keyval);
}

void
sudoku_board_view_add_keys (SudokuBoardView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
