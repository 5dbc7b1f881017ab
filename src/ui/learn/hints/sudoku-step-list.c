#include "sudoku-step-list.h"

#include <glib/gi18n.h>

struct _SudokuStepList
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE (SudokuStepList, sudoku_step_list, GTK_TYPE_WIDGET)

static guint step_activated_signal;

static GtkWidget *
add_label (GtkWidget *row, float xalign, gboolean dim)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", (double)xalign, NULL);

  if (dim)
    {
      gtk_widget_add_css_class (label, "dim-label");
      gtk_widget_add_css_class (label, "caption");
    }
  gtk_widget_add_css_class (label, "numeric");
  gtk_box_append (GTK_BOX (row), label);
  return label;
}

static void
choose (SudokuStepList *self, guint position)
{
  gtk_selection_model_select_item (gtk_list_view_get_model (GTK_LIST_VIEW (self->view)), position,
                                   TRUE);
  g_signal_emit (self, step_activated_signal, 0);
}

/* The view's own single-click activation would select whatever the pointer passes over. */
static void
on_row_clicked (GtkGesture *gesture, int n_presses, double x, double y, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  SudokuStepList *self = SUDOKU_STEP_LIST (gtk_widget_get_ancestor (row, SUDOKU_TYPE_STEP_LIST));

  choose (self, gtk_list_item_get_position (item));
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_label_set_width_chars (GTK_LABEL (add_label (row, 1, TRUE)), 3);
  g_object_set (add_label (row, 0, FALSE), "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_object_set (add_label (row, 1, TRUE), "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  g_signal_connect (click, "released", G_CALLBACK (on_row_clicked), item);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *first = gtk_widget_get_first_child (row);
  g_auto (GStrv) parts
      = g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", 2);
  g_autofree char *number = g_strdup_printf ("%u", gtk_list_item_get_position (item) + 1);

  gtk_label_set_text (GTK_LABEL (first), number);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (first)), parts[0]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), parts[1]);
}

static void
scroll_to_selected (SudokuStepList *self)
{
  GtkSelectionModel *model = gtk_list_view_get_model (GTK_LIST_VIEW (self->view));
  guint selected = model != NULL ? gtk_single_selection_get_selected (GTK_SINGLE_SELECTION (model))
                                 : GTK_INVALID_LIST_POSITION;

  if (selected != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", selected);
}

/* A list can scroll only once it has a size, and a popover gives the focus to its first row. */
static gboolean
open_at_selected (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (view) == 0)
    return gtk_widget_get_mapped (view);

  scroll_to_selected (data);
  if (gtk_widget_get_focus_child (view) != NULL)
    for (GtkWidget *row = gtk_widget_get_first_child (view); row != NULL;
         row = gtk_widget_get_next_sibling (row))
      if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED)
        gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

static void
on_mapped (SudokuStepList *self)
{
  gtk_widget_add_tick_callback (self->view, open_at_selected, self, NULL);
}

static void
sudoku_step_list_dispose (GObject *object)
{
  SudokuStepList *self = SUDOKU_STEP_LIST (object);

  g_clear_pointer (&self->scroller, gtk_widget_unparent);

  G_OBJECT_CLASS (sudoku_step_list_parent_class)->dispose (object);
}

static void
sudoku_step_list_class_init (SudokuStepListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sudoku_step_list_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);

  step_activated_signal = g_signal_new ("step-activated", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_step_list_init (SudokuStepList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);

  self->view = gtk_list_view_new (NULL, factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  gtk_widget_add_css_class (self->view, "step-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("All Steps"), -1);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (choose), self);
  g_signal_connect_swapped (self->view, "map", G_CALLBACK (on_mapped), self);

  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "child", self->view, NULL);
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
}

void
sudoku_step_list_set_model (SudokuStepList *self, GtkSingleSelection *steps)
{
  g_return_if_fail (SUDOKU_IS_STEP_LIST (self) && GTK_IS_SINGLE_SELECTION (steps));

  gtk_list_view_set_model (GTK_LIST_VIEW (self->view), GTK_SELECTION_MODEL (steps));
  g_signal_connect_object (steps, "notify::selected", G_CALLBACK (scroll_to_selected), self,
                           G_CONNECT_SWAPPED);
}
