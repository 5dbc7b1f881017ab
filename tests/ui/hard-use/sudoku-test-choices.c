#include "sudoku-test-choices.h"

#include "sudoku-test-acts.h"
#include "sudoku-test-ui.h"

static void
choice_free (gpointer data)
{
  SudokuTestChoice *choice = data;

  g_object_unref (choice->widget);
  g_free (choice->name);
  g_free (choice->action);
  g_free (choice);
}

void
sudoku_test_choices_add (GPtrArray *choices, GtkWidget *widget, const char *name, SudokuTestAct act)
{
  SudokuTestChoice choice = { act, g_object_ref (widget), g_strdup (name) };

  g_ptr_array_add (choices, g_memdup2 (&choice, sizeof choice));
}

static void
add_action (GPtrArray *choices, GtkWidget *widget, const char *name, GVariant *target)
{
  g_autofree char *detailed = g_action_print_detailed_name (name, target);
  SudokuTestChoice *choice;

  sudoku_test_choices_add (choices, widget, detailed, sudoku_test_act_action);
  choice = choices->pdata[choices->len - 1];
  choice->action = g_steal_pointer (&detailed);
}

static gboolean
is_ours (GtkWidget *widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Sudoku");
}

static void
add_menu (GPtrArray *choices, GtkWidget *widget, GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GVariant) target
          = g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *action = NULL;

      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
        add_action (choices, widget, action, target);
      add_menu (choices, widget, section);
      add_menu (choices, widget, submenu);
    }
}

static void
add_shortcuts (GPtrArray *choices, GtkWidget *widget, GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (GTK_IS_NAMED_ACTION (action))
        add_action (choices, widget, gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)),
                    gtk_shortcut_get_arguments (shortcut));
    }
}

/* Actions that take a value are reached through the menus and buttons that give one. */
static void
add_own_actions (GPtrArray *choices, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_auto (GStrv) names = NULL;
  const GVariantType *parameter;
  const char *property;
  const char *name;
  GType owner;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        add_shortcuts (choices, widget, G_LIST_MODEL (controller));
    }

  for (guint i = 0; gtk_widget_class_query_action (GTK_WIDGET_GET_CLASS (widget), i, &owner, &name,
                                                   &parameter, &property);
       i++)
    if (owner == G_OBJECT_TYPE (widget) && parameter == NULL)
      add_action (choices, widget, name, NULL);

  if (G_IS_ACTION_GROUP (widget))
    names = g_action_group_list_actions (G_ACTION_GROUP (widget));
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *full_name = g_strconcat ("win.", names[i], NULL);

      if (g_action_group_get_action_parameter_type (G_ACTION_GROUP (widget), names[i]) == NULL)
        add_action (choices, widget, full_name, NULL);
    }
}

/* Controls without an id or an action share the name of their kind within one of our widgets. */
static void
add_control (GPtrArray *choices, GtkWidget *widget, SudokuTestAct act)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  const char *action = GTK_IS_ACTIONABLE (widget)
                           ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))
                           : NULL;
  GtkWidget *owner = widget;
  g_autofree char *name = NULL;

  while (!is_ours (owner) && gtk_widget_get_parent (owner) != NULL)
    owner = gtk_widget_get_parent (owner);
  if (action != NULL)
    id = action;
  name = g_strjoin (" ", G_OBJECT_TYPE_NAME (owner), G_OBJECT_TYPE_NAME (widget), id, NULL);
  sudoku_test_choices_add (choices, widget, name, act);
}

static void
walk (GPtrArray *choices, GtkWidget *widget)
{
  SudokuTestAct act;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  act = sudoku_test_act_for (widget);
  if (act != NULL)
    add_control (choices, widget, act);
  if (is_ours (widget))
    add_own_actions (choices, widget);
  if (GTK_IS_MENU_BUTTON (widget))
    add_menu (choices, widget, gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)));
  if (act == sudoku_test_act_on_board)
    return;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    walk (choices, child);
}

GtkWindow *
sudoku_test_find_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_visible (window))
        return GTK_WINDOW (window);
    }
  return NULL;
}

static void
close_popover (const SudokuTestChoice *choice, GRand *rand)
{
  gtk_popover_popdown (GTK_POPOVER (choice->widget));
}

GPtrArray *
sudoku_test_choices_find (GtkWindow *window)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func (choice_free);
  GtkWidget *popover = sudoku_test_find_type (GTK_WIDGET (window), GTK_TYPE_POPOVER);

  /* GTK's own print dialog leads to printers, and About's links to the web. */
  if (GTK_IS_DIALOG (window) || ADW_IS_ABOUT_WINDOW (window))
    return choices;

  if (popover != NULL)
    {
      walk (choices, popover);
      add_control (choices, popover, close_popover);
    }
  else
    walk (choices, GTK_WIDGET (window));
  return choices;
}
