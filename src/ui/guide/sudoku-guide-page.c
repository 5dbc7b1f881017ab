#include "sudoku-guide-page.h"

#include <glib/gi18n.h>

#include "sudoku-board-layout.h"
#include "sudoku-board-view.h"
#include "sudoku-compat.h"
#include "sudoku-digit-pad.h"
#include "sudoku-guide.h"
#include "sudoku-met-rules.h"
#include "sudoku-style.h"

/* Everyone gets the same boards, which are known to read well and to come at once. */
#define SEED 1
/* The smallest board with the panel below it, which is taller than the layout expects. */
#define NARROW_HEIGHT 480

struct _SudokuGuidePage
{
  AdwBin parent_instance;

  SudokuBoardLayout *layout;
  SudokuBoardView *board;
  GtkWidget *panel;
  GtkScrolledWindow *words;
  GtkLabel *title;
  GtkProgressBar *progress;
  GtkLabel *rule_label;
  GtkLabel *reply;
  GtkLabel *task;
  GtkStack *controls;
  SudokuDigitPad *pad;
  GtkButton *onward;

  GSettings *settings;
  SudokuGuide *guide;
  SudokuRule rule;
  SudokuRules later; /* the guides still to come */
  SudokuRules company;
  gboolean from_game;
};

G_DEFINE_FINAL_TYPE (SudokuGuidePage, sudoku_guide_page, ADW_TYPE_BIN)

static gboolean
sudoku_guide_page_grab_focus (GtkWidget *widget)
{
  SudokuGuidePage *self = SUDOKU_GUIDE_PAGE (widget);

  return gtk_widget_grab_focus (self->guide != NULL && sudoku_guide_is_done (self->guide)
                                    ? GTK_WIDGET (self->onward)
                                    : GTK_WIDGET (self->board));
}

static void
show_guide (SudokuGuidePage *self)
{
  SudokuAnswer answer = sudoku_guide_get_answer (self->guide);
  const char *reply = sudoku_guide_get_reply (self->guide);
  SudokuScene scene;

  sudoku_guide_get_scene (self->guide, &scene);
  sudoku_board_view_set_scene (self->board, &scene);
  sudoku_digit_pad_set_digits (self->pad, scene.puzzle->size, FALSE);
  gtk_progress_bar_set_fraction (self->progress, sudoku_guide_get_progress (self->guide));
  gtk_label_set_label (self->task, sudoku_guide_get_task (self->guide));
  gtk_label_set_label (self->reply, reply);
  gtk_widget_set_visible (GTK_WIDGET (self->reply), *reply != '\0');
  sudoku_set_css_class (GTK_WIDGET (self->reply), "success", answer == SUDOKU_ANSWER_RIGHT);
  sudoku_set_css_class (GTK_WIDGET (self->reply), "warning", answer == SUDOKU_ANSWER_WRONG);
  gtk_stack_set_visible_child (self->controls, sudoku_guide_is_done (self->guide)
                                                   ? GTK_WIDGET (self->onward)
                                                   : GTK_WIDGET (self->pad));
}

/* Moves on to the task's cell, and speaks @first and the task. */
static void
set_task (SudokuGuidePage *self, const char *first)
{
  g_autofree char *speech = g_strjoin (" ", first, sudoku_guide_get_task (self->guide), NULL);

  sudoku_board_view_select_cell (self->board, sudoku_guide_get_cell (self->guide));
  sudoku_announce (GTK_WIDGET (self), speech);
}

static void
enter (SudokuGuidePage *self, int digit)
{
  SudokuCells selection = sudoku_board_view_get_selection (self->board);
  int cell = sudoku_cells_is_one (selection) ? sudoku_cells_first (selection) : -1;

  if (self->guide == NULL || sudoku_guide_is_done (self->guide))
    return;
  sudoku_guide_enter (self->guide, cell, digit);
  show_guide (self);
  if (sudoku_guide_get_answer (self->guide) != SUDOKU_ANSWER_RIGHT)
    {
      if (digit != 0)
        sudoku_announce (GTK_WIDGET (self), sudoku_guide_get_reply (self->guide));
      return;
    }

  if (sudoku_guide_is_done (self->guide))
    {
      sudoku_add_met_rules (self->settings, SUDOKU_RULE_BIT (self->rule));
      sudoku_board_view_celebrate_win (self->board, cell);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  else
    sudoku_board_view_celebrate (self->board, selection, cell);
  set_task (self, sudoku_guide_get_reply (self->guide));
}

static void
on_cleared (SudokuGuidePage *self)
{
  enter (self, 0);
}

static void
on_typed (SudokuGuidePage *self, int digit, SudokuTyping typing, gboolean amends)
{
  enter (self, digit);
}

static char *
describe_onward (SudokuGuidePage *self)
{
  if (self->later != 0)
    /* Translators: %s names a rule, such as "Cages" */
    return g_strdup_printf (_ ("Next: %s"),
                            sudoku_guide_title (__builtin_ctzll (self->later), self->company));
  if (self->rule == SUDOKU_GUIDE_BASICS)
    return g_strdup (_ ("Play a Mini"));
  return g_strdup (self->from_game ? _ ("Back to the Game") : _ ("Done"));
}

static void
start_next (SudokuGuidePage *self)
{
  g_autofree char *onward = NULL;

  self->rule = __builtin_ctzll (self->later);
  self->later &= ~SUDOKU_RULE_BIT (self->rule);
  g_clear_pointer (&self->guide, sudoku_guide_free);
  self->guide = sudoku_guide_new (self->rule, self->company, SEED);

  onward = describe_onward (self);
  gtk_button_set_label (self->onward, onward);
  gtk_label_set_label (self->title, sudoku_guide_title (self->rule, self->company));
  gtk_label_set_label (self->rule_label, sudoku_guide_get_rule (self->guide));
  show_guide (self);
  set_task (self, sudoku_guide_get_rule (self->guide));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
go_on (SudokuGuidePage *self)
{
  if (self->later != 0)
    start_next (self);
  else if (self->rule == SUDOKU_GUIDE_BASICS)
    g_signal_emit_by_name (self, "play-mini");
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
follow_layout (SudokuGuidePage *self)
{
  gboolean compact = sudoku_board_layout_get_compact (self->layout);

  sudoku_set_css_class (self->panel, "roomy", !compact);
  gtk_widget_set_valign (self->panel, compact ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1,
                               sudoku_board_layout_get_narrow (self->layout) ? NARROW_HEIGHT : -1);
}

/* Where the words overflow, the rule has been read by the first reply, and gives way to it. */
static void
follow_words (SudokuGuidePage *self, GtkAdjustment *scroll)
{
  gboolean replying = gtk_widget_get_visible (GTK_WIDGET (self->reply));

  sudoku_scroll_in_layout (self->words, replying ? gtk_adjustment_get_upper (scroll) : 0);
}

static void
sudoku_guide_page_finalize (GObject *object)
{
  SudokuGuidePage *self = SUDOKU_GUIDE_PAGE (object);

  g_clear_pointer (&self->guide, sudoku_guide_free);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (sudoku_guide_page_parent_class)->finalize (object);
}

static void
sudoku_guide_page_class_init (SudokuGuidePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_guide_page_finalize;
  widget_class->grab_focus = sudoku_guide_page_grab_focus;

  g_signal_new ("play-mini", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (SUDOKU_TYPE_BOARD_LAYOUT);
  g_type_ensure (SUDOKU_TYPE_BOARD_VIEW);
  g_type_ensure (SUDOKU_TYPE_DIGIT_PAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-guide-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, layout);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, panel);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, words);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, progress);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, rule_label);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, reply);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, task);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, controls);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuGuidePage, onward);
  gtk_widget_class_bind_template_callback (widget_class, enter);
  gtk_widget_class_bind_template_callback (widget_class, on_cleared);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, follow_layout);
}

static void
sudoku_guide_page_init (SudokuGuidePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sudoku_digit_pad_set_compact (self->pad, TRUE);
  follow_layout (self);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->words), "changed",
                           G_CALLBACK (follow_words), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sudoku_guide_page_new (GSettings *settings)
{
  SudokuGuidePage *self = g_object_new (SUDOKU_TYPE_GUIDE_PAGE, NULL);

  self->settings = g_object_ref (settings);
  return GTK_WIDGET (self);
}

void
sudoku_guide_page_start (SudokuGuidePage *self, SudokuRules guides, SudokuRules company,
                         gboolean from_game)
{
  g_return_if_fail (SUDOKU_IS_GUIDE_PAGE (self) && guides != 0);

  self->later = guides;
  self->company = company;
  self->from_game = from_game;
  start_next (self);
}
