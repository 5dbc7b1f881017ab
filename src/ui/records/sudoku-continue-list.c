#include "sudoku-continue-list.h"

#include <glib/gi18n.h>

#include "sudoku-dialogs.h"
#include "sudoku-save-row.h"
#include "sudoku-saves-watch.h"

struct _SudokuContinueList
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *scroller;
  GtkWidget *empty;
  GtkListView *list;

  SudokuStore *store;
  GListStore *summaries;
  gboolean drafts_only;
  SudokuSavesWatch *saves;
  gboolean just_shown;
};

static guint game_activated_signal;
static guint draft_activated_signal;
static GParamSpec *n_items_property;

G_DEFINE_FINAL_TYPE (SudokuContinueList, sudoku_continue_list, ADW_TYPE_BIN)

static gboolean
shows_at (SudokuContinueList *self, guint position, const SudokuSummary *summary)
{
  g_autoptr (SudokuSummary) shown
      = g_list_model_get_item (G_LIST_MODEL (self->summaries), position);

  return g_str_equal (shown->id, summary->id) && shown->saved_at == summary->saved_at
         && shown->seconds == summary->seconds;
}

/* Replaces only the rows between those that stay, which keeps the focus and the scroll position. */
static void
show_summaries (SudokuContinueList *self, GPtrArray *summaries)
{
  guint old_end = sudoku_continue_list_get_n_items (self);
  guint new_end = summaries->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && shows_at (self, start, summaries->pdata[start]))
    start++;
  while (start < MIN (old_end, new_end)
         && shows_at (self, old_end - 1, summaries->pdata[new_end - 1]))
    {
      old_end--;
      new_end--;
    }
  g_list_store_splice (self->summaries, start, old_end - start,
                       new_end > start ? summaries->pdata + start : NULL, new_end - start);
  /* The list would stay with the row that was first, and hide the newer ones above it. */
  if (start == 0 && new_end > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);

  gtk_stack_set_visible_child (self->stack, summaries->len > 0 ? self->scroller : self->empty);
  g_object_notify_by_pspec (G_OBJECT (self), n_items_property);
}

static gboolean
holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

static void
focus_first_row (SudokuContinueList *self)
{
  GtkWidget *list = GTK_WIDGET (self->list);

  if (sudoku_continue_list_get_n_items (self) == 0)
    return;
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", 0);
  /* Grabbing the focus would pass it on to the row's Delete button. */
  gtk_root_set_focus (gtk_widget_get_root (list), gtk_widget_get_first_child (list));
}

/* Out of sight, only whether the list is empty matters, and each edit of a draft need not read
 * every save. */
static void
update_laziness (SudokuContinueList *self)
{
  if (self->saves != NULL)
    sudoku_saves_watch_set_lazy (
        self->saves, !gtk_widget_get_mapped (GTK_WIDGET (self))
                         && (self->drafts_only || sudoku_continue_list_get_n_items (self) > 1));
}

static void
on_listed (SudokuContinueList *self)
{
  /* The page can be given the focus before it has a row to take it. */
  gboolean focused = holds_focus (GTK_WIDGET (self));
  g_autoptr (GPtrArray) summaries = g_ptr_array_new ();
  GPtrArray *all = sudoku_saves_watch_get_summaries (self->saves);

  for (guint i = 0; i < all->len; i++)
    if (!self->drafts_only || SUDOKU_SUMMARY (all->pdata[i])->is_draft)
      g_ptr_array_add (summaries, all->pdata[i]);
  show_summaries (self, summaries);
  if (focused && (self->just_shown || !holds_focus (GTK_WIDGET (self->list))))
    focus_first_row (self);
  self->just_shown = FALSE;
  update_laziness (self);
}

static void
on_activate (SudokuContinueList *self, guint position)
{
  g_autoptr (SudokuSummary) summary
      = g_list_model_get_item (G_LIST_MODEL (self->summaries), position);

  if (summary != NULL)
    g_signal_emit (self, summary->is_draft ? draft_activated_signal : game_activated_signal, 0,
                   summary->id);
}

static void
on_delete_confirmed (GObject *dialog, const char *response, SudokuStore *store)
{
  sudoku_store_delete (store, g_object_get_data (dialog, "id"));
}

static void
confirm_delete (GtkWidget *widget, const char *action, GVariant *id)
{
  GtkWidget *dialog
      = sudoku_confirm_destructive (widget, _ ("Delete This Puzzle?"),
                                    _ ("Your work on it will be lost for good."), _ ("_Delete"));

  g_object_set_data_full (G_OBJECT (dialog), "id", g_variant_dup_string (id, NULL), g_free);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (on_delete_confirmed),
                           SUDOKU_CONTINUE_LIST (widget)->store, 0);
}

static void
sudoku_continue_list_map (GtkWidget *widget)
{
  SudokuContinueList *self = SUDOKU_CONTINUE_LIST (widget);

  GTK_WIDGET_CLASS (sudoku_continue_list_parent_class)->map (widget);
  self->just_shown = TRUE;
  update_laziness (self);
  sudoku_saves_watch_refresh (self->saves);
}

static void
sudoku_continue_list_dispose (GObject *object)
{
  SudokuContinueList *self = SUDOKU_CONTINUE_LIST (object);

  g_clear_object (&self->saves);
  g_clear_object (&self->store);
  g_clear_object (&self->summaries);
  G_OBJECT_CLASS (sudoku_continue_list_parent_class)->dispose (object);
}

static void
sudoku_continue_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == n_items_property)
    g_value_set_uint (value, sudoku_continue_list_get_n_items (SUDOKU_CONTINUE_LIST (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sudoku_continue_list_class_init (SudokuContinueListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sudoku_continue_list_dispose;
  object_class->get_property = sudoku_continue_list_get_property;
  widget_class->map = sudoku_continue_list_map;

  n_items_property = g_param_spec_uint ("n-items", NULL, NULL, 0, G_MAXUINT, 0,
                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, n_items_property);
  game_activated_signal
      = g_signal_new ("game-activated", SUDOKU_TYPE_CONTINUE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                      NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  draft_activated_signal
      = g_signal_new ("draft-activated", SUDOKU_TYPE_CONTINUE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "saves.delete", "s", confirm_delete);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-continue-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuContinueList, stack);
  gtk_widget_class_bind_template_child (widget_class, SudokuContinueList, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuContinueList, empty);
  gtk_widget_class_bind_template_child (widget_class, SudokuContinueList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SUDOKU_TYPE_SAVE_ROW, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  sudoku_save_row_show (SUDOKU_SAVE_ROW (gtk_list_item_get_child (item)),
                        gtk_list_item_get_item (item));
}

static void
sudoku_continue_list_init (SudokuContinueList *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSelectionModel) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->summaries = g_list_store_new (SUDOKU_TYPE_SUMMARY);
  model
      = GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->summaries))));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, model);
}

GtkWidget *
sudoku_continue_list_new (SudokuStore *store)
{
  SudokuContinueList *self;

  g_return_val_if_fail (SUDOKU_IS_STORE (store), NULL);

  self = g_object_new (SUDOKU_TYPE_CONTINUE_LIST, NULL);
  self->store = g_object_ref (store);
  self->saves = sudoku_saves_watch_new (store);
  g_signal_connect_swapped (self->saves, "changed", G_CALLBACK (on_listed), self);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_laziness), NULL);
  return GTK_WIDGET (self);
}

void
sudoku_continue_list_set_drafts_only (SudokuContinueList *self, gboolean drafts_only)
{
  g_return_if_fail (SUDOKU_IS_CONTINUE_LIST (self));

  self->drafts_only = drafts_only;
  update_laziness (self);
  sudoku_saves_watch_refresh (self->saves);
}

guint
sudoku_continue_list_get_n_items (SudokuContinueList *self)
{
  g_return_val_if_fail (SUDOKU_IS_CONTINUE_LIST (self), 0);

  return self->summaries != NULL ? g_list_model_get_n_items (G_LIST_MODEL (self->summaries)) : 0;
}
