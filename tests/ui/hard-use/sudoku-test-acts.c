#include "sudoku-test-acts.h"

#include "sudoku-board-view.h"
#include "sudoku-export.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-ui.h"

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

SudokuRequest
sudoku_test_random_request (GRand *rand)
{
  static const int sizes[] = { 0, 0, 0, 0, 0, 4, 6, 6, 8, 16 };
  SudokuRequest request = { .seed = g_rand_int (rand) };

  do
    {
      SudokuVariants parts = SUDOKU_NO_VARIANTS;

      for (int n = one_in (rand, 3) ? g_rand_int_range (rand, 2, 4) : 1; n > 0; n--)
        sudoku_variants_add (&parts, g_rand_int_range (rand, 0, SUDOKU_N_VARIANTS));
      request.mix = sudoku_mix_make (parts, SUDOKU_TEST_PICK (rand, sizes));
      request.level = g_rand_int_range (rand, 0, SUDOKU_N_LEVELS);
    }
  while (sudoku_request_check (&request, NULL) != SUDOKU_REFUSAL_NONE);
  return request;
}

static void
append_puzzle (GString *text, GRand *rand, SudokuExport format)
{
  SudokuVariant variant = g_rand_int_range (rand, 0, SUDOKU_N_VARIANTS);
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_test_generate (variant, SUDOKU_LEVEL_BEGINNER, g_rand_int_range (rand, 0, 3), NULL);

  /* Wrong givens leave no solution, and missing ones several. */
  for (int n = one_in (rand, 3) ? g_rand_int_range (rand, 1, 40) : 0; n > 0; n--)
    puzzle->givens[g_rand_int_range (rand, 0, sudoku_puzzle_n_cells (puzzle))] = one_in (rand, 20);
  if (!sudoku_export_append (text, puzzle, format, NULL))
    sudoku_export_append (text, puzzle, SUDOKU_EXPORT_RECORD, NULL);
  g_string_append_c (text, '\n');
}

char *
sudoku_test_random_puzzle_text (GRand *rand)
{
  SudokuExport format = g_rand_int_range (rand, 0, SUDOKU_N_EXPORTS);
  GString *text = g_string_new (NULL);

  for (int n = one_in (rand, 3) ? 3 : 1; n > 0; n--)
    append_puzzle (text, rand, format);
  if (one_in (rand, 6))
    g_string_truncate (text, g_rand_int_range (rand, 0, (int)text->len));
  return g_string_free (text, FALSE);
}

void
sudoku_test_solve_from (SudokuGame *game, int first)
{
  const guint8 *solution = sudoku_game_get_solution (game);

  for (int cell = first; cell < sudoku_puzzle_n_cells (sudoku_game_get_puzzle (game)); cell++)
    if (sudoku_game_get_board (game)->values[cell] != solution[cell])
      sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT, solution[cell]);
}

void
sudoku_test_act_action (const SudokuTestChoice *choice, GRand *rand)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (choice->action, &name, &target, NULL));
  /* A menu or shortcut that names no action is a fault. */
  g_assert_true (gtk_widget_activate_action_variant (choice->widget, name, target));
}

static void
drag (GtkWidget *board, GRand *rand)
{
  static const guint arrows[] = { GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down };
  SudokuCells selection;

  for (int n = g_rand_int_range (rand, 1, 5); n > 0; n--)
    sudoku_test_press_key (board, SUDOKU_TEST_PICK (rand, arrows), GDK_SHIFT_MASK);
  selection = sudoku_board_view_get_selection (SUDOKU_BOARD_VIEW (board));
  if (sudoku_cells_any (selection))
    g_signal_emit_by_name (board, "drag-finished");
}

void
sudoku_test_act_on_board (const SudokuTestChoice *choice, GRand *rand)
{
  static const GdkModifierType modifiers[] = { 0, 0, 0, 0, GDK_SHIFT_MASK, GDK_CONTROL_MASK };
  static const guint keys[] = {
    GDK_KEY_Left, GDK_KEY_Right,  GDK_KEY_Up,     GDK_KEY_Down,   GDK_KEY_Home,
    GDK_KEY_End,  GDK_KEY_Delete, GDK_KEY_space,  GDK_KEY_Return, GDK_KEY_a,
    GDK_KEY_c,    GDK_KEY_g,      GDK_KEY_Escape, GDK_KEY_KP_1,
  };

  for (int n = g_rand_int_range (rand, 1, 10); n > 0 && gtk_widget_get_mapped (choice->widget); n--)
    {
      guint digit = GDK_KEY_0 + g_rand_int_range (rand, 0, 10);
      guint key = one_in (rand, 2) ? digit : SUDOKU_TEST_PICK (rand, keys);

      if (one_in (rand, 3))
        sudoku_test_act_with_pointer (choice, rand);
      else if (one_in (rand, 8))
        drag (choice->widget, rand);
      else
        sudoku_test_press_key (choice->widget, key, SUDOKU_TEST_PICK (rand, modifiers));
    }
}

static void
click (const SudokuTestChoice *choice, GRand *rand)
{
  if (gtk_widget_get_focus_on_click (choice->widget))
    gtk_widget_grab_focus (choice->widget);
  /* Activating a button would click it only after its animation. */
  if (GTK_IS_BUTTON (choice->widget))
    g_signal_emit_by_name (choice->widget, "clicked");
  else
    gtk_widget_activate (choice->widget);
}

static void
type_text (const SudokuTestChoice *choice, GRand *rand)
{
  static const char *const texts[] = {
    "",
    " ",
    "0",
    "7",
    "45",
    "-1",
    "500",
    "99999999999999999999999",
    "<b>&amp;",
    "%s%n",
    "../a/b",
    "数独 سودوكو",
    "A title that goes on and on, for much longer than any line has room",
  };

  gtk_widget_grab_focus (choice->widget);
  gtk_editable_set_text (GTK_EDITABLE (choice->widget), SUDOKU_TEST_PICK (rand, texts));
  if (one_in (rand, 2))
    g_signal_emit_by_name (choice->widget, "activate");
}

static void
select_item (const SudokuTestChoice *choice, GRand *rand)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (choice->widget, "model", &model, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (choice->widget, "selected",
                  g_rand_int_range (rand, 0, (int)g_list_model_get_n_items (model)), NULL);
}

static void
activate_item (const SudokuTestChoice *choice, GRand *rand)
{
  g_autoptr (GListModel) model = NULL;
  guint position;

  g_object_get (choice->widget, "model", &model, NULL);
  if (model == NULL || g_list_model_get_n_items (model) == 0)
    return;
  position = g_rand_int_range (rand, 0, (int)g_list_model_get_n_items (model));
  gtk_widget_activate_action (choice->widget, "list.select-item", "(ubb)", position, FALSE, FALSE);
  gtk_widget_activate_action (choice->widget, "list.activate-item", "u", position);
}

static void
slide (const SudokuTestChoice *choice, GRand *rand)
{
  g_autoptr (GtkAdjustment) range = NULL;

  g_object_get (choice->widget, "adjustment", &range, NULL);
  gtk_adjustment_set_value (range, g_rand_double_range (rand, gtk_adjustment_get_lower (range),
                                                        gtk_adjustment_get_upper (range)));
}

SudokuTestAct
sudoku_test_act_for (GtkWidget *widget)
{
  if (SUDOKU_IS_BOARD_VIEW (widget))
    return sudoku_test_act_on_board;
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "SudokuTimeline"))
    return sudoku_test_act_with_pointer;
  if (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget)))
    return type_text;
  if (ADW_IS_COMBO_ROW (widget) || GTK_IS_DROP_DOWN (widget))
    return select_item;
  if (GTK_IS_LIST_VIEW (widget) || GTK_IS_GRID_VIEW (widget))
    return activate_item;
  if (GTK_IS_RANGE (widget) || GTK_IS_SPIN_BUTTON (widget))
    return slide;
  if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
      || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton") || GTK_IS_EXPANDER (widget)
      || GTK_IS_FLOW_BOX_CHILD (widget)
      || (GTK_IS_LIST_BOX_ROW (widget)
          && gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget))))
    return click;
  return NULL;
}
