#include "sudoku-mix-page.h"

#include <glib/gi18n.h>

#include "sudoku-compat.h"
#include "sudoku-mix-form.h"
#include "sudoku-names.h"
#include "sudoku-recipe.h"
#include "sudoku-sample.h"
#include "sudoku-settings.h"
#include "sudoku-style.h"
#include "sudoku-tasks.h"

/* Several quick changes start one search. */
#define SEARCH_DELAY_MS 120
#define FORM_WIDTH 470
#define LEAST_PREVIEW_WIDTH 220

struct _SudokuMixPage
{
  GtkBox parent_instance;

  GtkWidget *split;
  SudokuThumbnail *preview;
  SudokuMixForm *form;
  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *another_button;
  GtkWidget *play_button;

  GSettings *settings;
  SudokuRequest request;
  guint search_timeout;
  GCancellable *search;
  SudokuPuzzle *puzzle; /* of the request, once it is found */
  SudokuGrade grade;
};

static guint play_signal;

G_DEFINE_FINAL_TYPE (SudokuMixPage, sudoku_mix_page, GTK_TYPE_BOX)

static void
stop_search (SudokuMixPage *self)
{
  g_clear_handle_id (&self->search_timeout, g_source_remove);
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->puzzle, sudoku_puzzle_free);
}

static void
refuse (SudokuMixPage *self, const char *reason)
{
  gtk_label_set_text (self->status, reason);
  gtk_widget_set_sensitive (self->play_button, FALSE);
  sudoku_announce (GTK_WIDGET (self), reason);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuMixPage *self = data;
  g_autoptr (GError) error = NULL;
  SudokuGrade grade;
  SudokuPuzzle *puzzle = sudoku_generate_finish (result, &grade, &error);
  g_autofree char *givens = NULL;
  int count;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (puzzle == NULL)
    {
      refuse (self, error->message);
      return;
    }

  self->puzzle = puzzle;
  self->grade = grade;
  count = sudoku_puzzle_count_givens (puzzle);
  givens = g_strdup_printf (ngettext ("%d given", "%d givens", count), count);
  gtk_label_set_text (self->status, givens);
  sudoku_thumbnail_set_puzzle (self->preview, puzzle, NULL);
  gtk_widget_remove_css_class (GTK_WIDGET (self->preview), "stale");
}

static void
start_search (gpointer data)
{
  SudokuMixPage *self = data;

  self->search_timeout = 0;
  self->search = g_cancellable_new ();
  sudoku_generate_async (&self->request, self->search, NULL, on_generated, self);
}

static void
update (SudokuMixPage *self)
{
  g_autofree char *refusal = NULL;
  g_autofree char *name = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  stop_search (self);
  self->request = sudoku_mix_form_get_request (self->form);
  self->request.seed = sudoku_fresh_seed ();
  refusal = sudoku_refusal_text (&self->request);
  name = sudoku_mix_name (self->request.mix);

  gtk_label_set_text (self->title, name);
  gtk_widget_add_css_class (GTK_WIDGET (self->preview), "stale");
  gtk_widget_set_sensitive (self->another_button, refusal == NULL);
  if (refusal != NULL)
    {
      sudoku_show_empty_board (self->preview,
                               (SudokuMix){ .size = sudoku_mix_size (self->request.mix) });
      refuse (self, refusal);
      return;
    }
  gtk_label_set_text (self->status, _ ("Making a puzzle…"));
  gtk_widget_set_sensitive (self->play_button, TRUE);
  self->search_timeout = g_timeout_add_once (SEARCH_DELAY_MS, start_search, self);
}

static void
on_play (SudokuMixPage *self)
{
  g_autoptr (SudokuPuzzle) puzzle = g_steal_pointer (&self->puzzle);

  stop_search (self);
  g_signal_emit (self, play_signal, 0, &self->request, puzzle,
                 puzzle != NULL ? &self->grade : NULL);
}

/* It starts from the player's last choice. */
static void
sudoku_mix_page_map (GtkWidget *widget)
{
  SudokuMixPage *self = SUDOKU_MIX_PAGE (widget);
  SudokuRecipe recipe = sudoku_recent_get_choice (self->settings);
  SudokuRequest request = sudoku_recipe_to_request (
      recipe, sudoku_recipe_nearest_level (recipe, sudoku_settings_get_level (self->settings)));

  sudoku_mix_form_set_request (self->form, &request);
  sudoku_show_empty_board (self->preview, recipe.mix);
  GTK_WIDGET_CLASS (sudoku_mix_page_parent_class)->map (widget);
  update (self);
}

static void
sudoku_mix_page_unmap (GtkWidget *widget)
{
  stop_search (SUDOKU_MIX_PAGE (widget));
  GTK_WIDGET_CLASS (sudoku_mix_page_parent_class)->unmap (widget);
}

static void
sudoku_mix_page_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_MIX_PAGE (object)->settings);
  G_OBJECT_CLASS (sudoku_mix_page_parent_class)->finalize (object);
}

static void
sudoku_mix_page_class_init (SudokuMixPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_mix_page_finalize;
  widget_class->map = sudoku_mix_page_map;
  widget_class->unmap = sudoku_mix_page_unmap;
  play_signal = g_signal_new ("play", SUDOKU_TYPE_MIX_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);

  g_type_ensure (SUDOKU_TYPE_MIX_FORM);
  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-mix-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, split);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, preview);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, form);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, status);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, another_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuMixPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
measure_split (GtkWidget *split, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  int preview;
  int form;

  gtk_widget_measure (gtk_widget_get_first_child (split), orientation, -1, &form, NULL, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (split), orientation, -1, &preview, NULL, NULL,
                      NULL);
  *minimum = *natural
      = orientation == GTK_ORIENTATION_VERTICAL ? form + preview : MAX (form, preview);
}

/* The preview stays in sight while the form scrolls: beside it, or else above it. */
static void
allocate_split (GtkWidget *split, int width, int height, int baseline)
{
  GtkWidget *form = gtk_widget_get_first_child (split);
  GtkWidget *preview = gtk_widget_get_last_child (split);
  gboolean mirrored = gtk_widget_get_direction (split) == GTK_TEXT_DIR_RTL;
  int rest = width - FORM_WIDTH;
  int top;

  if (rest >= LEAST_PREVIEW_WIDTH)
    {
      gtk_widget_size_allocate (form,
                                &(GtkAllocation){ mirrored ? rest : 0, 0, FORM_WIDTH, height }, -1);
      gtk_widget_size_allocate (preview,
                                &(GtkAllocation){ mirrored ? 0 : FORM_WIDTH, 0, rest, height }, -1);
      return;
    }
  gtk_widget_measure (preview, GTK_ORIENTATION_VERTICAL, -1, &top, NULL, NULL, NULL);
  top = MAX (top, height * 2 / 5);
  gtk_widget_size_allocate (preview, &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (form, &(GtkAllocation){ 0, top, width, height - top }, -1);
}

static void
sudoku_mix_page_init (SudokuMixPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_thumbnail_draw_in_full (self->preview);
  gtk_widget_set_layout_manager (self->split,
                                 gtk_custom_layout_new (NULL, measure_split, allocate_split));
}

GtkWidget *
sudoku_mix_page_new (GSettings *settings)
{
  SudokuMixPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_MIX_PAGE, NULL);
  self->settings = g_object_ref (settings);
  return GTK_WIDGET (self);
}
