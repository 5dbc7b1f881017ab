#include "sudoku-drill-page.h"

#include "sudoku-actions.h"
#include "sudoku-board-layout.h"
#include "sudoku-board-view.h"
#include "sudoku-compat.h"
#include "sudoku-digit-pad.h"
#include "sudoku-drill-round.h"
#include "sudoku-drill-supply.h"
#include "sudoku-lessons.h"
#include "sudoku-step-scene.h"
#include "sudoku-streak-dots.h"
#include "sudoku-style.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* On a large board a 1 may begin a number, and a mark can't be taken back. In milliseconds. */
#define WAIT_AFTER_ONE 900

struct _SudokuDrillPage
{
  GtkWidget parent_instance;

  GtkStack *stack;
  GtkWidget *waiting;
  AdwStatusPage *failure;
  SudokuBoardLayout *layout;
  SudokuBoardView *board;
  GtkBox *panel;
  GtkLabel *title;
  GtkBox *heading;
  GtkScrolledWindow *scroller;
  GtkLabel *verdict;
  GtkLabel *text;
  GtkLabel *reminder;
  SudokuDigitPad *pad;
  GtkStack *buttons;
  GtkWidget *next_button;
  GtkWidget *dots;
  GtkToggleButton *pairs_button;

  GSettings *settings;
  SudokuDrillLog *log;
  GSimpleActionGroup *actions;
  SudokuDrillSupply *supply;
  SudokuDrillOrder order; /* of the next drill to be made */
  gboolean mixed;
  SudokuDrillRound *round; /* NULL while there is no drill to show */
  int lit_digit;
  guint pending_one;
};

G_DEFINE_FINAL_TYPE (SudokuDrillPage, sudoku_drill_page, GTK_TYPE_WIDGET)

static guint lesson_requested_signal;

static gboolean
is_open (SudokuDrillPage *self)
{
  return self->round != NULL && !sudoku_drill_round_is_over (self->round);
}

static void
show_board (SudokuDrillPage *self)
{
  const SudokuDrillRound *round = self->round;
  const SudokuDrill *drill = round->drill;
  const SudokuDrillReply *reply = &round->reply;
  SudokuScene scene;

  sudoku_scene_init (&scene, sudoku_position_get_puzzle (drill->position));
  sudoku_scene_set_values (&scene, sudoku_position_get_values (drill->position));
  sudoku_scene_set_candidates (&scene, sudoku_position_get_candidates (drill->position));
  if (round->stage == SUDOKU_DRILL_HINTED || !is_open (self))
    sudoku_scene_init_for_step (&scene, drill->position, reply->step,
                                is_open (self) ? SUDOKU_STEP_VIEW_WHERE : SUDOKU_STEP_VIEW_WHY,
                                round->notation);
  else if (round->stage == SUDOKU_DRILL_MISSED)
    {
      scene.mistakes = sudoku_cells_of (reply->candidate.cell);
      scene.marked = sudoku_cells_minus (reply->named, scene.mistakes);
      if (drill->places)
        scene.values[reply->candidate.cell] = (guint8)reply->candidate.digit;
      else
        scene.picked = reply->candidate;
    }
  scene.letters = round->notation == SUDOKU_NOTATION_LETTERS;
  scene.keypad_notes = scene.coordinates = scene.steady = TRUE;
  scene.show_candidates = !drill->bare;
  scene.same_digit = self->lit_digit;
  scene.lit_digit = drill->bare ? 0 : self->lit_digit;
  scene.light_pairs
      = is_open (self) && !drill->bare && gtk_toggle_button_get_active (self->pairs_button);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pairs_button), !drill->bare);
  sudoku_board_view_set_scene (self->board, &scene);
  sudoku_digit_pad_set_held (self->pad, self->lit_digit > 0 ? self->lit_digit : -1);
}

static void
show_streak (SudokuDrillPage *self)
{
  const SudokuMastery *mastery = sudoku_drill_log_get_mastery (self->log);

  /* The dots would tell which technique a mixed drill is for. */
  gtk_widget_set_visible (self->dots, !self->mixed || !is_open (self));
  sudoku_streak_dots_show (self->dots,
                           &mastery->skills[sudoku_drill_round_technique (self->round)]);
}

/* The lesson's idea goes with the task, and its advice on spotting with the answer. */
static void
show_reminder (SudokuDrillPage *self)
{
  g_autofree char *lesson = sudoku_lesson_text (sudoku_drill_round_technique (self->round));
  g_auto (GStrv) paragraphs = g_strsplit (lesson, "\n\n", 2);

  gtk_label_set_text (self->reminder,
                      is_open (self) && self->mixed ? "" : paragraphs[is_open (self) ? 0 : 1]);
}

static void
update_actions (SudokuDrillPage *self)
{
  GActionMap *map = G_ACTION_MAP (self->actions);

  sudoku_enable_action (map, "hint", is_open (self));
  sudoku_enable_action (map, "reveal", is_open (self));
  sudoku_enable_action (map, "lesson", self->round != NULL && !is_open (self));
}

static const char *
choose_verdict (SudokuDrillPage *self)
{
  const SudokuMastery *mastery = sudoku_drill_log_get_mastery (self->log);

  if (self->round->stage == SUDOKU_DRILL_SOLVED && !self->round->missed
      && mastery->skills[sudoku_drill_round_technique (self->round)].streak
             == SUDOKU_MASTERY_STREAK)
    return _ ("Right! You have mastered it.");
  return sudoku_drill_round_verdict (self->round);
}

static void
show_round (SudokuDrillPage *self)
{
  SudokuDrillStage stage = self->round->stage;
  g_autofree char *title = sudoku_drill_round_title (self->round);
  g_autofree char *text = sudoku_drill_round_text (self->round);
  const char *verdict = choose_verdict (self);
  g_autofree char *spoken = g_strjoin ("\n", verdict, title, text, NULL);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), *verdict != '\0');
  sudoku_set_css_class (GTK_WIDGET (self->verdict), "success", stage == SUDOKU_DRILL_SOLVED);
  sudoku_set_css_class (GTK_WIDGET (self->verdict), "error", stage == SUDOKU_DRILL_MISSED);
  sudoku_label_set_step_text (self->text, text);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  if (!is_open (self))
    {
      self->lit_digit = 0;
      sudoku_board_view_select_cell (self->board, -1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->pad), is_open (self));
  gtk_stack_set_visible_child_name (self->buttons, is_open (self) ? "open" : "over");
  show_board (self);
  show_streak (self);
  show_reminder (self);
  update_actions (self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  sudoku_announce (GTK_WIDGET (self), spoken);
}

/* Follows each thing that the player does to the round. */
static void
go_on (SudokuDrillPage *self)
{
  gboolean right;

  if (sudoku_drill_round_take_result (self->round, &right))
    sudoku_drill_log_add (self->log, sudoku_drill_round_technique (self->round), right);
  show_round (self);
}

static void
light (SudokuDrillPage *self, int digit)
{
  self->lit_digit = digit != self->lit_digit ? digit : 0;
  if (is_open (self))
    show_board (self);
}

static void
on_pairs_toggled (SudokuDrillPage *self)
{
  if (self->round != NULL)
    show_board (self);
}

static void
toggle_pairs (SudokuDrillPage *self)
{
  gtk_toggle_button_set_active (self->pairs_button,
                                !gtk_toggle_button_get_active (self->pairs_button));
}

static void
mark (SudokuDrillPage *self, int digit)
{
  const SudokuStep *step;

  if (!is_open (self))
    return;
  if (digit == 0)
    sudoku_board_view_set_selection (self->board, SUDOKU_NO_CELLS);
  if (digit == 0
      || !sudoku_drill_round_mark (self->round, sudoku_board_view_get_selection (self->board),
                                   digit))
    {
      light (self, digit);
      return;
    }
  go_on (self);
  step = self->round->reply.step;
  if (!is_open (self))
    sudoku_board_view_celebrate (self->board, sudoku_cells_or (step->cells, step->other_cells),
                                 self->round->reply.candidate.cell);
}

static void
mark_one (gpointer data)
{
  SudokuDrillPage *self = data;

  self->pending_one = 0;
  mark (self, 1);
}

/* The 1 was meant for the cells that were selected then. */
static void
drop_pending_one (SudokuDrillPage *self)
{
  g_clear_handle_id (&self->pending_one, g_source_remove);
}

static void
on_digit_typed (SudokuDrillPage *self, int digit, SudokuTyping typing)
{
  drop_pending_one (self);
  if (!is_open (self))
    return;
  if (typing != SUDOKU_TYPING_PLAIN)
    light (self, digit);
  else if (digit == 1 && sudoku_position_get_puzzle (self->round->drill->position)->size > 9)
    self->pending_one = g_timeout_add_once (WAIT_AFTER_ONE, mark_one, self);
  else
    mark (self, digit);
}

static void
on_clear_typed (SudokuDrillPage *self)
{
  mark (self, 0);
}

static void
on_cell_tapped (SudokuDrillPage *self, int cell)
{
  if (is_open (self) && sudoku_position_get_values (self->round->drill->position)[cell] != 0)
    light (self, sudoku_position_get_values (self->round->drill->position)[cell]);
}

static void
hint (SudokuDrillPage *self)
{
  sudoku_drill_round_hint (self->round);
  go_on (self);
}

static void
reveal (SudokuDrillPage *self)
{
  sudoku_drill_round_reveal (self->round);
  go_on (self);
}

static void
request_lesson (SudokuDrillPage *self)
{
  g_signal_emit (self, lesson_requested_signal, 0, sudoku_drill_round_technique (self->round));
}

static void
show_child (SudokuDrillPage *self, gpointer child)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  gtk_stack_set_visible_child (self->stack, child);
  update_actions (self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
next (SudokuDrillPage *self)
{
  drop_pending_one (self);
  g_clear_pointer (&self->round, sudoku_drill_round_free);
  sudoku_drill_supply_ask (self->supply);
  if (self->round == NULL)
    show_child (self, self->waiting);
}

static SudokuDrillOrder
take_order (gpointer data)
{
  SudokuDrillPage *self = data;
  SudokuDrillOrder order = self->order;
  SudokuRandom random = { sudoku_seed_branch (order.seed, order.index) };

  self->order.index++;
  if (self->mixed)
    {
      order.technique = sudoku_mastery_draw (sudoku_drill_log_get_mastery (self->log), &random);
      order.mix = sudoku_mix_of (sudoku_lesson_variant (order.technique));
    }
  return order;
}

static void
receive (gpointer data, SudokuDrill *drill, const char *failure)
{
  SudokuDrillPage *self = data;

  if (drill == NULL)
    {
      g_autofree char *markup = g_markup_escape_text (failure, -1);

      adw_status_page_set_description (self->failure, markup);
      show_child (self, self->failure);
      sudoku_announce (GTK_WIDGET (self), failure);
      return;
    }
  self->round
      = sudoku_drill_round_new (drill, self->mixed, sudoku_notation_from_settings (self->settings));
  self->lit_digit = 0;
  sudoku_digit_pad_set_digits (self->pad, sudoku_position_get_puzzle (drill->position)->size,
                               self->round->notation == SUDOKU_NOTATION_LETTERS);
  sudoku_board_view_select_cell (self->board, -1);
  show_child (self, self->layout);
  show_round (self);
}

static void
arrange (SudokuDrillPage *self)
{
  gboolean compact = sudoku_board_layout_get_compact (self->layout);

  gtk_box_set_spacing (self->panel, compact ? 4 : 12);
  sudoku_set_css_class (GTK_WIDGET (self->panel), "roomy", !compact);
  gtk_widget_set_visible (GTK_WIDGET (self->reminder), !compact);
  sudoku_digit_pad_set_compact (self->pad, compact);
  sudoku_digit_pad_set_slim (self->pad, compact);
}

static gboolean
sudoku_drill_page_grab_focus (GtkWidget *widget)
{
  SudokuDrillPage *self = SUDOKU_DRILL_PAGE (widget);
  GtkWidget *shown = gtk_stack_get_visible_child (self->stack);

  if (self->round != NULL)
    return gtk_widget_grab_focus (is_open (self) ? GTK_WIDGET (self->board) : self->next_button);
  return gtk_widget_grab_focus (shown == self->waiting ? shown
                                                       : adw_status_page_get_child (self->failure));
}

static void
sudoku_drill_page_unmap (GtkWidget *widget)
{
  SudokuDrillPage *self = SUDOKU_DRILL_PAGE (widget);

  drop_pending_one (self);
  sudoku_drill_supply_stop (self->supply);

  GTK_WIDGET_CLASS (sudoku_drill_page_parent_class)->unmap (widget);
}

static void
sudoku_drill_page_dispose (GObject *object)
{
  SudokuDrillPage *self = SUDOKU_DRILL_PAGE (object);

  drop_pending_one (self);
  g_clear_pointer (&self->supply, sudoku_drill_supply_free);
  g_clear_pointer (&self->round, sudoku_drill_round_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), SUDOKU_TYPE_DRILL_PAGE);
  g_clear_object (&self->actions);
  g_clear_object (&self->settings);
  g_clear_object (&self->log);

  G_OBJECT_CLASS (sudoku_drill_page_parent_class)->dispose (object);
}

static void
sudoku_drill_page_class_init (SudokuDrillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_drill_page_dispose;
  widget_class->grab_focus = sudoku_drill_page_grab_focus;
  widget_class->unmap = sudoku_drill_page_unmap;

  lesson_requested_signal
      = g_signal_new ("lesson-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (SUDOKU_TYPE_BOARD_LAYOUT);
  g_type_ensure (SUDOKU_TYPE_BOARD_VIEW);
  g_type_ensure (SUDOKU_TYPE_DIGIT_PAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SUDOKU_RESOURCE ("sudoku-drill-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, failure);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, text);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, reminder);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, pad);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, SudokuDrillPage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, drop_pending_one);
  gtk_widget_class_bind_template_callback (widget_class, mark);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_tapped);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_digit_typed);
}

static void
sudoku_drill_page_init (SudokuDrillPage *self)
{
  static const SudokuCommand commands[] = {
    { "hint", G_CALLBACK (hint), "h" },
    { "reveal", G_CALLBACK (reveal), "s" },
    { "lesson", G_CALLBACK (request_lesson), "l" },
    { "pairs", G_CALLBACK (toggle_pairs), "<Control><Shift>l" },
    { "next", G_CALLBACK (next), "n|<Control>n" },
  };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->dots = sudoku_streak_dots_new ();
  gtk_box_append (self->heading, self->dots);
  self->pairs_button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Light Up Pairs"),
                                     "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (self->pairs_button, "toggled", G_CALLBACK (on_pairs_toggled), self);
  sudoku_digit_pad_set_companion (self->pad, GTK_WIDGET (self->pairs_button));
  self->supply = sudoku_drill_supply_new (take_order, receive, self);

  self->actions = g_simple_action_group_new ();
  sudoku_add_commands (GTK_WIDGET (self), G_ACTION_MAP (self->actions), "drill",
                       GTK_SHORTCUT_CONTROLLER (shortcuts), commands, G_N_ELEMENTS (commands));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "drill", G_ACTION_GROUP (self->actions));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
  update_actions (self);
  arrange (self);
}

GtkWidget *
sudoku_drill_page_new (GSettings *settings, SudokuDrillLog *log)
{
  SudokuDrillPage *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings) && SUDOKU_IS_DRILL_LOG (log), NULL);

  self = g_object_new (SUDOKU_TYPE_DRILL_PAGE, NULL);
  self->settings = g_object_ref (settings);
  self->log = g_object_ref (log);
  return GTK_WIDGET (self);
}

static void
start (SudokuDrillPage *self, SudokuDrillOrder order, gboolean mixed)
{
  sudoku_drill_supply_stop (self->supply);
  self->order = order;
  self->mixed = mixed;
  next (self);
}

void
sudoku_drill_page_start (SudokuDrillPage *self, SudokuTechnique technique, SudokuMix mix,
                         guint64 seed)
{
  g_return_if_fail (SUDOKU_IS_DRILL_PAGE (self) && sudoku_drill_exists (technique, mix));

  start (self, (SudokuDrillOrder){ technique, mix, seed }, FALSE);
}

void
sudoku_drill_page_start_mixed (SudokuDrillPage *self, guint64 seed)
{
  g_return_if_fail (SUDOKU_IS_DRILL_PAGE (self));

  start (self, (SudokuDrillOrder){ .seed = seed }, TRUE);
}

const SudokuDrill *
sudoku_drill_page_get_drill (SudokuDrillPage *self)
{
  g_return_val_if_fail (SUDOKU_IS_DRILL_PAGE (self), NULL);

  return self->round != NULL ? self->round->drill : NULL;
}
