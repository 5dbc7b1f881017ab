#include "sudoku-editor-page.h"

#include "sudoku-continue-list.h"
#include "sudoku-editor-sheet.h"
#include "sudoku-names.h"
#include "sudoku-settings.h"
#include "sudoku-tasks.h"
#include "sudoku-thumbnail.h"

struct _SudokuEditorPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwBin *sheet_bin;
  AdwComboRow *variant_row;
  AdwComboRow *size_row;
  GtkWidget *blank_row;
  GtkWidget *full_row;
  AdwActionRow *current_row;
  SudokuThumbnail *blank_thumbnail;
  SudokuThumbnail *full_thumbnail;
  SudokuThumbnail *current_thumbnail;
  GtkBox *drafts;

  SudokuStore *store;
  GSettings *settings;
  SudokuPuzzle *current;
  SudokuPuzzle *full_grid; /* the one on offer; NULL while it is being made */
  GCancellable *filling;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (SudokuEditorPage, sudoku_editor_page, ADW_TYPE_BIN)

static guint play_signal;
static guint print_signal;
static guint close_signal;

static SudokuVariant
get_variant (SudokuEditorPage *self)
{
  return adw_combo_row_get_selected (self->variant_row);
}

/* The sizes that the chosen variant comes in, as bits. */
static guint
list_sizes (SudokuEditorPage *self)
{
  guint sizes = 0;

  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    if (sudoku_mix_check ((SudokuMix){ sudoku_variants_of (get_variant (self)), size })
        == SUDOKU_REFUSAL_NONE)
      sizes |= 1U << size;
  return sizes;
}

static SudokuMix
get_mix (SudokuEditorPage *self)
{
  guint skipped = adw_combo_row_get_selected (self->size_row);

  SUDOKU_FOR_EACH_BIT (size, list_sizes (self))
    if (skipped-- == 0)
      return sudoku_mix_make (sudoku_variants_of (get_variant (self)), size);
  return sudoku_mix_of (get_variant (self));
}

static void
on_play (SudokuEditorPage *self, gpointer puzzle, gpointer grade, gboolean solution_seen)
{
  g_signal_emit (self, play_signal, 0, puzzle, grade, solution_seen);
}

static void
on_print (SudokuEditorPage *self, gpointer puzzle)
{
  g_signal_emit (self, print_signal, 0, puzzle);
}

static void
save_draft (SudokuEditorPage *self, SudokuEditor *editor)
{
  sudoku_store_save_draft (self->store, sudoku_editor_get_draft (editor));
}

static void
stop_loading (SudokuEditorPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

/* Takes @draft. It is first saved when it is edited, so a mere look leaves nothing behind. */
static void
show_draft (SudokuEditorPage *self, SudokuDraft *draft)
{
  g_autoptr (SudokuEditor) editor = sudoku_editor_new (draft);
  GtkWidget *sheet = sudoku_editor_sheet_new (editor, self->settings);

  stop_loading (self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (save_draft), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (sheet, "play", G_CALLBACK (on_play), self);
  g_signal_connect_swapped (sheet, "print", G_CALLBACK (on_print), self);
  adw_bin_set_child (self->sheet_bin, sheet);
  gtk_stack_set_visible_child_name (self->stack, "sheet");
  gtk_widget_grab_focus (sheet);
}

void
sudoku_editor_page_edit_puzzle (SudokuEditorPage *self, const SudokuPuzzle *puzzle)
{
  g_return_if_fail (SUDOKU_IS_EDITOR_PAGE (self));
  g_return_if_fail (puzzle != NULL);

  show_draft (self, sudoku_draft_new (sudoku_puzzle_variant (puzzle), puzzle));
}

static void
on_draft_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  /* Without a draft, it was cancelled or the store has said why. */
  SudokuDraft *draft = sudoku_store_load_draft_finish (SUDOKU_STORE (store), result, NULL);

  if (draft != NULL)
    show_draft (data, draft);
}

void
sudoku_editor_page_open_draft (SudokuEditorPage *self, const char *id)
{
  g_return_if_fail (SUDOKU_IS_EDITOR_PAGE (self));

  stop_loading (self);
  self->loading = g_cancellable_new ();
  sudoku_store_load_draft_async (self->store, id, self->loading, on_draft_loaded, self);
}

static void
on_blank_activated (SudokuEditorPage *self)
{
  SudokuPuzzle blank;

  sudoku_puzzle_init_for_mix (&blank, get_mix (self));
  show_draft (self, sudoku_draft_new (get_variant (self), &blank));
}

static void
on_full_activated (SudokuEditorPage *self)
{
  sudoku_editor_page_edit_puzzle (self, self->full_grid);
}

static void
on_current_activated (SudokuEditorPage *self)
{
  sudoku_editor_page_edit_puzzle (self, self->current);
}

static void
fill_in_thread (GTask *task, gpointer source, gpointer mix, GCancellable *cancellable)
{
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);

  g_task_return_pointer (task,
                         sudoku_generate_full (*(SudokuMix *)mix, sudoku_fresh_seed (), &watch),
                         (GDestroyNotify)sudoku_puzzle_free);
}

static void
on_filled (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuEditorPage *self = data;
  SudokuPuzzle *grid = g_task_propagate_pointer (G_TASK (result), NULL);

  if (grid == NULL) /* cancelled, or none was found */
    return;

  self->full_grid = grid;
  sudoku_thumbnail_set_puzzle (self->full_thumbnail, grid, NULL);
  gtk_widget_set_sensitive (self->full_row, TRUE);
}

static void
drop_full_grid (SudokuEditorPage *self)
{
  g_cancellable_cancel (self->filling);
  g_clear_object (&self->filling);
  g_clear_pointer (&self->full_grid, sudoku_puzzle_free);
}

static void
update_offers (SudokuEditorPage *self)
{
  g_autoptr (GTask) task = NULL;
  SudokuMix mix = get_mix (self);
  SudokuPuzzle blank;

  sudoku_puzzle_init_for_mix (&blank, get_mix (self));
  sudoku_thumbnail_set_puzzle (self->blank_thumbnail, &blank, NULL);

  drop_full_grid (self);
  gtk_widget_set_sensitive (self->full_row, FALSE);
  self->filling = g_cancellable_new ();
  task = g_task_new (NULL, self->filling, on_filled, self);
  g_task_set_task_data (task, g_memdup2 (&mix, sizeof mix), g_free);
  sudoku_run_task (task, fill_in_thread);
}

static void
on_variant_chosen (SudokuEditorPage *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int usual = sudoku_variant_info (get_variant (self))->size;

  SUDOKU_FOR_EACH_BIT (size, list_sizes (self))
    {
      g_autofree char *name = g_strdup_printf ("%d×%d", size, size);

      gtk_string_list_append (names, name);
    }
  g_object_freeze_notify (G_OBJECT (self->size_row));
  adw_combo_row_set_model (self->size_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->size_row,
                              sudoku_count_bits (list_sizes (self) & ((1U << usual) - 1)));
  g_object_thaw_notify (G_OBJECT (self->size_row));
  update_offers (self);
}

static void
go_to_start (SudokuEditorPage *self)
{
  stop_loading (self);
  update_offers (self);
  gtk_stack_set_visible_child_name (self->stack, "start");
  gtk_widget_grab_focus (self->blank_row);
  adw_bin_set_child (self->sheet_bin, NULL);
}

void
sudoku_editor_page_show_start (SudokuEditorPage *self, const SudokuPuzzle *current)
{
  g_return_if_fail (SUDOKU_IS_EDITOR_PAGE (self));

  g_clear_pointer (&self->current, sudoku_puzzle_free);
  gtk_widget_set_visible (GTK_WIDGET (self->current_row), current != NULL);
  if (current != NULL)
    {
      g_autofree char *kind = sudoku_puzzle_kind_name (current);

      self->current = sudoku_puzzle_copy (current);
      adw_action_row_set_subtitle (self->current_row, kind);
      sudoku_thumbnail_set_puzzle (self->current_thumbnail, current, NULL);
      if (sudoku_puzzle_variant (current) < SUDOKU_N_VARIANTS)
        adw_combo_row_set_selected (self->variant_row, sudoku_puzzle_variant (current));
    }
  go_to_start (self);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuEditorPage *self = SUDOKU_EDITOR_PAGE (widget);

  if (adw_bin_get_child (self->sheet_bin) != NULL)
    go_to_start (self);
  else
    g_signal_emit (self, close_signal, 0);
}

static gboolean
sudoku_editor_page_grab_focus (GtkWidget *widget)
{
  SudokuEditorPage *self = SUDOKU_EDITOR_PAGE (widget);
  GtkWidget *sheet = adw_bin_get_child (self->sheet_bin);

  return gtk_widget_grab_focus (sheet != NULL ? sheet : self->blank_row);
}

static void
sudoku_editor_page_dispose (GObject *object)
{
  SudokuEditorPage *self = SUDOKU_EDITOR_PAGE (object);

  stop_loading (self);
  drop_full_grid (self);
  g_clear_pointer (&self->current, sudoku_puzzle_free);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sudoku_editor_page_parent_class)->dispose (object);
}

static void
sudoku_editor_page_class_init (SudokuEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_editor_page_dispose;
  widget_class->grab_focus = sudoku_editor_page_grab_focus;

  play_signal = g_signal_new ("play", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                              G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  print_signal = g_signal_new ("print", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               1, G_TYPE_POINTER);
  close_signal
      = g_signal_new ("close", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "editor.back", NULL, go_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "editor.back",
                                       NULL);

  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, sheet_bin);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, variant_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, size_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, blank_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, full_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, current_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, blank_thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, full_thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, current_thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorPage, drafts);
  gtk_widget_class_bind_template_callback (widget_class, on_blank_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_full_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_current_activated);
}

static void
sudoku_editor_page_init (SudokuEditorPage *self)
{
  g_autoptr (GtkStringList) variants = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    gtk_string_list_append (variants, sudoku_variant_name (variant));
  adw_combo_row_set_model (self->variant_row, G_LIST_MODEL (variants));
}

static void
add_drafts (SudokuEditorPage *self)
{
  GtkWidget *list = sudoku_continue_list_new (self->store);

  sudoku_continue_list_set_drafts_only (SUDOKU_CONTINUE_LIST (list), TRUE);
  g_signal_connect_swapped (list, "draft-activated", G_CALLBACK (sudoku_editor_page_open_draft),
                            self);
  g_object_bind_property (list, "n-items", self->drafts, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (self->drafts, list);
}

GtkWidget *
sudoku_editor_page_new (SudokuStore *store, GSettings *settings)
{
  SudokuEditorPage *self;

  g_return_val_if_fail (SUDOKU_IS_STORE (store), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_EDITOR_PAGE, NULL);
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  adw_combo_row_set_selected (self->variant_row, sudoku_settings_get_variant (settings));
  on_variant_chosen (self);
  g_signal_connect_object (self->variant_row, "notify::selected", G_CALLBACK (on_variant_chosen),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->size_row, "notify::selected", G_CALLBACK (update_offers), self,
                           G_CONNECT_SWAPPED);
  add_drafts (self);
  return GTK_WIDGET (self);
}
