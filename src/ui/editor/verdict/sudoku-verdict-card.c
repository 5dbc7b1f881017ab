#include "sudoku-verdict-card.h"

#include "sudoku-compat.h"

struct _SudokuVerdictCard
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkLabel *counts;
  GtkLabel *note;
  GtkMenuButton *finish_button;
  GtkWidget *cancel_button;
  GMenu *levels;
  GMenu *marks;
  SudokuPathBar *path_bar;

  char *spoken_heading;
};

G_DEFINE_FINAL_TYPE (SudokuVerdictCard, sudoku_verdict_card, GTK_TYPE_BOX)

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [SUDOKU_VERDICT_CHECKING] = { "content-loading-symbolic", "dim-label" },
  [SUDOKU_VERDICT_EMPTY] = { "document-edit-symbolic", "dim-label" },
  [SUDOKU_VERDICT_UNFINISHED] = { "document-edit-symbolic", "warning" },
  [SUDOKU_VERDICT_FLAWED] = { "dialog-warning-symbolic", "error" },
  [SUDOKU_VERDICT_NONE] = { "dialog-warning-symbolic", "error" },
  [SUDOKU_VERDICT_SEVERAL] = { "dialog-question-symbolic", "warning" },
  [SUDOKU_VERDICT_UNIQUE] = { "object-select-symbolic", "success" },
  [SUDOKU_VERDICT_FULL] = { "object-select-symbolic", "dim-label" },
  [SUDOKU_VERDICT_UNKNOWN] = { "dialog-question-symbolic", "warning" },
};

/* Only news is spoken, not the same verdict after every digit. */
static void
speak (SudokuVerdictCard *self, const SudokuVerdict *verdict)
{
  g_autofree char *speech = NULL;

  if (verdict->kind == SUDOKU_VERDICT_CHECKING
      || g_strcmp0 (verdict->heading, self->spoken_heading) == 0)
    return;

  g_free (self->spoken_heading);
  self->spoken_heading = g_strdup (verdict->heading);
  speech = g_strjoin ("\n", verdict->heading, verdict->detail, NULL);
  sudoku_announce (GTK_WIDGET (self), speech);
}

void
sudoku_verdict_card_set_verdict (SudokuVerdictCard *self, const SudokuVerdict *verdict)
{
  gtk_image_set_from_icon_name (self->icon, looks[verdict->kind].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[verdict->kind].style, NULL });
  gtk_label_set_text (self->heading, verdict->heading);
  gtk_label_set_text (self->detail, verdict->detail);
  speak (self, verdict);
}

void
sudoku_verdict_card_set_puzzle (SudokuVerdictCard *self, const SudokuPuzzle *puzzle)
{
  g_autofree char *counts = sudoku_describe_counts (puzzle);

  gtk_label_set_text (self->counts, counts);
}

void
sudoku_verdict_card_set_busy (SudokuVerdictCard *self, gboolean busy)
{
  gtk_widget_set_visible (GTK_WIDGET (self->finish_button), !busy);
  gtk_widget_set_visible (self->cancel_button, busy);
}

void
sudoku_verdict_card_set_note (SudokuVerdictCard *self, const char *note)
{
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
}

void
sudoku_verdict_card_attach (SudokuVerdictCard *self, GtkWidget *board)
{
  sudoku_focus_after_menu (self->finish_button, board);
}

void
sudoku_verdict_card_open_menu (SudokuVerdictCard *self)
{
  if (gtk_widget_grab_focus (GTK_WIDGET (self->finish_button)))
    gtk_menu_button_popup (self->finish_button);
}

SudokuPathBar *
sudoku_verdict_card_get_path_bar (SudokuVerdictCard *self)
{
  return self->path_bar;
}

static void
sudoku_verdict_card_finalize (GObject *object)
{
  g_free (SUDOKU_VERDICT_CARD (object)->spoken_heading);
  G_OBJECT_CLASS (sudoku_verdict_card_parent_class)->finalize (object);
}

static void
sudoku_verdict_card_class_init (SudokuVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_verdict_card_finalize;

  g_type_ensure (SUDOKU_TYPE_PATH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, icon);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, counts);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, note);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, finish_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, levels);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, marks);
  gtk_widget_class_bind_template_child (widget_class, SudokuVerdictCard, path_bar);
}

static void
append_choice (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autofree char *detailed = g_strconcat (action, "::", id, NULL);

  g_menu_append (menu, label, detailed);
}

static void
sudoku_verdict_card_init (SudokuVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    append_choice (self->levels, sudoku_level_name (level), "editor.tune", sudoku_level_id (level));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if ((sudoku_variant_info (variant)->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE)) != 0)
      append_choice (self->marks, sudoku_variant_name (variant), "editor.take-marks",
                     sudoku_variant_id (variant));
}
