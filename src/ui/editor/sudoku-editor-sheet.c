#include "sudoku-editor-sheet.h"

#include "sudoku-actions.h"
#include "sudoku-board-layout.h"
#include "sudoku-editor-details.h"
#include "sudoku-share-dialog.h"
#include "sudoku-toasts.h"
#include "tools/sudoku-editor-tools.h"
#include "verdict/sudoku-finisher.h"
#include "verdict/sudoku-verdict-card.h"

#include <glib/gi18n.h>

struct _SudokuEditorSheet
{
  GtkBox parent_instance;

  AdwWindowTitle *window_title;
  AdwToastOverlay *toasts;
  SudokuBoardView *board;
  SudokuEditorTools *tools;
  SudokuVerdictCard *card;
  SudokuEditorDetails *details;

  GActionMap *actions;
  SudokuEditor *editor;
  SudokuChecker *checker;
  SudokuFinisher *finisher;
  GSettings *settings;
  SudokuInsightKind wanted;
  gboolean solution_seen; /* through an insight */
};

G_DEFINE_FINAL_TYPE (SudokuEditorSheet, sudoku_editor_sheet, GTK_TYPE_BOX)

#define VERDICT(name) (1U << SUDOKU_VERDICT_##name)
#define HAS_ONE (VERDICT (UNIQUE) | VERDICT (FULL))
#define HAS_MANY (VERDICT (EMPTY) | VERDICT (SEVERAL) | VERDICT (UNKNOWN))
/* A clash may be just what taking sums or marks, or new digits, will put right. */
#define IS_SOUND (HAS_ONE | HAS_MANY | VERDICT (NONE))

/* The actions of Finish It for Me, and the verdicts under which each makes sense. */
static const struct
{
  const char *name;
  SudokuDesignKind kind;
  guint verdicts;
  const GVariantType *parameter;
} finishes[] = {
  { "tune", SUDOKU_DESIGN_TUNE, HAS_ONE | HAS_MANY, G_VARIANT_TYPE_STRING },
  { "make-unique", SUDOKU_DESIGN_MAKE_UNIQUE, HAS_MANY },
  { "minimize", SUDOKU_DESIGN_SPARE_GIVENS, HAS_ONE },
  { "remove-spare-clues", SUDOKU_DESIGN_SPARE_CLUES, HAS_ONE },
  { "complete", SUDOKU_DESIGN_COMPLETE_GRID, HAS_MANY | VERDICT (UNIQUE) | VERDICT (UNFINISHED) },
  { "take-sums", SUDOKU_DESIGN_TAKE_SUMS, IS_SOUND | VERDICT (UNFINISHED) | VERDICT (FLAWED) },
  { "take-marks", SUDOKU_DESIGN_TAKE_MARKS, IS_SOUND | VERDICT (UNFINISHED),
    G_VARIANT_TYPE_STRING },
  { "fill-pattern", SUDOKU_DESIGN_PATTERN, IS_SOUND },
};

static const char *const insight_actions[] = {
  [SUDOKU_INSIGHT_CANDIDATES] = "candidates",
  [SUDOKU_INSIGHT_PATH] = "path",
};

static guint play_signal;
static guint print_signal;

static const SudokuPuzzle *
get_puzzle (SudokuEditorSheet *self)
{
  return sudoku_editor_get_puzzle (self->editor);
}

static const SudokuVerdict *
get_verdict (SudokuEditorSheet *self)
{
  return sudoku_checker_get_verdict (self->checker);
}

static SudokuNotation
get_notation (SudokuEditorSheet *self)
{
  return sudoku_notation_from_settings (self->settings);
}

static void
update_board (SudokuEditorSheet *self)
{
  const SudokuVerdict *verdict = get_verdict (self);
  const SudokuSolutions *solutions = &verdict->grade.solutions;
  const SudokuInsight *insight = sudoku_checker_get_insight (self->checker);
  SudokuScene scene;

  sudoku_scene_init (&scene, get_puzzle (self));
  scene.letters = get_notation (self) == SUDOKU_NOTATION_LETTERS;
  scene.mistakes = verdict->at_fault;
  /* Or the board would shrink under the pointer that draws the first arrow or cage. */
  scene.room_below = TRUE;
  if (self->wanted == SUDOKU_INSIGHT_NONE)
    scene.marked = verdict->differing;
  SUDOKU_FOR_EACH_CELL (cell, scene.marked)
    scene.centre_notes[cell]
        = sudoku_digit_bit (solutions->first[cell]) | sudoku_digit_bit (solutions->second[cell]);
  sudoku_editor_tools_decorate (self->tools, &scene);

  if (insight != NULL && insight->kind == SUDOKU_INSIGHT_CANDIDATES
      && insight->outcome == SUDOKU_OUTCOME_DONE)
    {
      sudoku_scene_set_candidates (&scene, insight->candidates);
      scene.show_candidates = scene.keypad_notes = TRUE;
    }
  sudoku_path_bar_decorate (sudoku_verdict_card_get_path_bar (self->card), &scene);
  sudoku_board_view_set_scene (self->board, &scene);
}

static void
update_actions (SudokuEditorSheet *self)
{
  SudokuVerdictKind kind = get_verdict (self)->kind;
  gboolean is_sound = sudoku_puzzle_find_flaw (get_puzzle (self), NULL) == SUDOKU_FLAW_NONE;
  gboolean is_busy = sudoku_finisher_is_busy (self->finisher);

  sudoku_enable_action (self->actions, "undo", sudoku_editor_can_undo (self->editor));
  sudoku_enable_action (self->actions, "redo", sudoku_editor_can_redo (self->editor));
  sudoku_enable_action (self->actions, "play", kind == SUDOKU_VERDICT_UNIQUE);
  sudoku_enable_action (self->actions, "print", kind == SUDOKU_VERDICT_UNIQUE);
  sudoku_enable_action (self->actions, "share", is_sound);
  sudoku_enable_action (self->actions, "cancel", is_busy);

  /* A slow verdict keeps nobody waiting: each search says for itself what stands in its way. */
  for (gsize i = 0; i < G_N_ELEMENTS (finishes); i++)
    sudoku_enable_action (self->actions, finishes[i].name,
                          ((finishes[i].verdicts | VERDICT (CHECKING)) >> kind) & 1);

  sudoku_verdict_card_set_busy (self->card, is_busy);
  /* In a small window the card is scrolled out of sight. */
  adw_window_title_set_subtitle (self->window_title,
                                 is_busy ? _ ("Searching…") : get_verdict (self)->heading);
}

static const char *
describe_insight (SudokuEditorSheet *self, const SudokuInsight *insight)
{
  guint verdict = 1U << get_verdict (self)->kind;

  if (insight != NULL)
    return insight->outcome != SUDOKU_OUTCOME_DONE ? _ ("The search grew too long.") : NULL;
  if (self->wanted == SUDOKU_INSIGHT_NONE)
    return NULL;
  if ((verdict & (HAS_ONE | VERDICT (SEVERAL) | VERDICT (EMPTY) | VERDICT (CHECKING))) != 0)
    return _ ("Searching…");
  return _ ("This needs a puzzle with a solution.");
}

static void
on_checked (SudokuEditorSheet *self)
{
  const SudokuInsight *insight = sudoku_checker_get_insight (self->checker);

  if (insight != NULL && get_verdict (self)->kind == SUDOKU_VERDICT_UNIQUE)
    self->solution_seen = TRUE;
  sudoku_verdict_card_set_verdict (self->card, get_verdict (self));
  sudoku_verdict_card_set_note (self->card, describe_insight (self, insight));
  sudoku_path_bar_set_path (sudoku_verdict_card_get_path_bar (self->card),
                            insight != NULL ? insight->puzzle : NULL,
                            insight != NULL ? insight->path : NULL, get_notation (self));
  update_board (self);
  update_actions (self);
}

static void
on_edited (SudokuEditorSheet *self)
{
  const char *title = get_puzzle (self)->title;

  adw_window_title_set_title (self->window_title, title != NULL ? title : _ ("Editor"));
  sudoku_verdict_card_set_puzzle (self->card, get_puzzle (self));
  update_board (self);
  update_actions (self);
}

static void
show_message (SudokuEditorSheet *self, const char *message)
{
  sudoku_show_toast (self->toasts, message);
}

static void
start_checking (SudokuEditorSheet *self)
{
  sudoku_checker_start (self->checker, get_notation (self));
}

/* Several selected cells, or else those that have givens now. */
static SudokuCells
get_pattern (SudokuEditorSheet *self)
{
  SudokuCells cells = sudoku_board_view_get_selection (self->board);

  return sudoku_cells_count (cells) > 1 ? cells : sudoku_design_given_cells (get_puzzle (self));
}

static void
on_finish (SudokuEditorSheet *self, GVariant *parameter, GAction *action)
{
  SudokuDesign design = { .symmetry = sudoku_editor_settings_get_symmetry (self->settings),
                          .pattern = get_pattern (self) };
  const char *choice = parameter != NULL ? g_variant_get_string (parameter, NULL) : "";
  SudokuVariant variant;

  for (gsize i = 0; i < G_N_ELEMENTS (finishes); i++)
    if (g_str_equal (finishes[i].name, g_action_get_name (action)))
      design.kind = finishes[i].kind;
  sudoku_level_from_id (choice, &design.level);
  if (sudoku_variant_from_id (choice, &variant))
    design.marks = sudoku_variant_info (variant)->rules | sudoku_variant_info (variant)->optional;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (design.kind == SUDOKU_DESIGN_PATTERN && !sudoku_cells_any (design.pattern))
    show_message (self, _ ("Select the cells of the pattern first"));
  else
    sudoku_finisher_start (self->finisher, design);
}

static void
on_insight_toggled (SudokuEditorSheet *self, GVariant *parameter, GAction *action)
{
  SudokuInsightKind old = self->wanted;

  self->wanted = SUDOKU_INSIGHT_NONE;
  for (SudokuInsightKind kind = SUDOKU_INSIGHT_CANDIDATES; kind <= SUDOKU_INSIGHT_PATH; kind++)
    {
      if (kind != old && g_str_equal (insight_actions[kind], g_action_get_name (action)))
        self->wanted = kind;
      sudoku_set_action_state (self->actions, insight_actions[kind],
                               g_variant_new_boolean (self->wanted == kind));
    }
  sudoku_checker_want (self->checker, self->wanted);
}

static void
undo (SudokuEditorSheet *self)
{
  sudoku_editor_undo (self->editor);
}

static void
redo (SudokuEditorSheet *self)
{
  sudoku_editor_redo (self->editor);
}

/* Playing and printing stay enabled for a moment after an edit outdates the verdict. */
static void
play (SudokuEditorSheet *self)
{
  if (sudoku_checker_is_settled (self->checker))
    g_signal_emit (self, play_signal, 0, get_puzzle (self), &get_verdict (self)->grade,
                   self->solution_seen || sudoku_editor_has_shown_full_grid (self->editor));
}

static void
print (SudokuEditorSheet *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (sudoku_checker_is_settled (self->checker))
    g_signal_emit (self, print_signal, 0, get_puzzle (self));
}

static void
share (SudokuEditorSheet *self)
{
  gtk_window_present (sudoku_share_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                               get_puzzle (self),
                                               get_notation (self) == SUDOKU_NOTATION_LETTERS));
}

static void
copy (SudokuEditorSheet *self)
{
  g_autofree char *message = sudoku_copy_puzzle (GTK_WIDGET (self), get_puzzle (self));

  show_message (self, message);
}

static void
cancel (SudokuEditorSheet *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  sudoku_finisher_cancel (self->finisher);
}

static void
next_tool (SudokuEditorSheet *self)
{
  sudoku_editor_tools_next (self->tools);
}

static void
choose_rule (SudokuEditorSheet *self)
{
  sudoku_editor_tools_open_menu (self->tools);
}

static void
choose_finish (SudokuEditorSheet *self)
{
  sudoku_verdict_card_open_menu (self->card);
}

static void
follow (SudokuEditorSheet *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
}

/* Takes @action. */
static void
add_action (SudokuEditorSheet *self, GSimpleAction *action, GCallback callback)
{
  follow (self, action, "activate", callback);
  g_action_map_add_action (self->actions, G_ACTION (action));
  g_object_unref (action);
}

static void
add_actions (SudokuEditorSheet *self)
{
  static const SudokuCommand commands[] = {
    { "undo", G_CALLBACK (undo), "<Control>z" },
    { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
    { "play", G_CALLBACK (play), "<Control>Return|<Control>KP_Enter" },
    { "print", G_CALLBACK (print), "<Control>p" },
    { "share", G_CALLBACK (share), "<Control><Shift>s" },
    { "copy", G_CALLBACK (copy), "<Control>c" },
    { "cancel", G_CALLBACK (cancel), NULL },
    { "next-tool", G_CALLBACK (next_tool), "t" },
    { "choose-rule", G_CALLBACK (choose_rule), "r" },
    { "choose-finish", G_CALLBACK (choose_finish), "<Control>f" },
  };
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  GtkShortcutController *first = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
  sudoku_add_commands (GTK_WIDGET (self), self->actions, "editor", keys, commands,
                       G_N_ELEMENTS (commands));
  for (gsize i = 0; i < G_N_ELEMENTS (finishes); i++)
    add_action (self, g_simple_action_new (finishes[i].name, finishes[i].parameter),
                G_CALLBACK (on_finish));
  for (SudokuInsightKind kind = SUDOKU_INSIGHT_CANDIDATES; kind <= SUDOKU_INSIGHT_PATH; kind++)
    add_action (
        self,
        g_simple_action_new_stateful (insight_actions[kind], NULL, g_variant_new_boolean (FALSE)),
        G_CALLBACK (on_insight_toggled));

  sudoku_add_keys (keys, "<Control>u", "editor.make-unique");
  sudoku_add_keys (keys, "<Control>m", "editor.minimize");
  sudoku_add_keys (keys, "<Control>k", "editor.candidates");
  sudoku_add_keys (keys, "<Control>l", "editor.path");
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));

  /* The board would take Escape for itself. */
  sudoku_add_keys (first, "Escape", "editor.cancel");
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (first), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (first));
}

static void
sudoku_editor_sheet_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sudoku_editor_sheet_parent_class)->map (widget);
  start_checking (SUDOKU_EDITOR_SHEET (widget));
  gtk_widget_grab_focus (widget);
}

static void
sudoku_editor_sheet_unmap (GtkWidget *widget)
{
  sudoku_checker_stop (SUDOKU_EDITOR_SHEET (widget)->checker);
  sudoku_finisher_cancel (SUDOKU_EDITOR_SHEET (widget)->finisher);
  GTK_WIDGET_CLASS (sudoku_editor_sheet_parent_class)->unmap (widget);
}

static gboolean
sudoku_editor_sheet_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SUDOKU_EDITOR_SHEET (widget)->board));
}

static void
sudoku_editor_sheet_finalize (GObject *object)
{
  SudokuEditorSheet *self = SUDOKU_EDITOR_SHEET (object);

  g_object_unref (self->actions);
  g_object_unref (self->finisher);
  g_object_unref (self->checker);
  g_object_unref (self->editor);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (sudoku_editor_sheet_parent_class)->finalize (object);
}

static void
sudoku_editor_sheet_class_init (SudokuEditorSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_editor_sheet_finalize;
  widget_class->map = sudoku_editor_sheet_map;
  widget_class->unmap = sudoku_editor_sheet_unmap;
  widget_class->grab_focus = sudoku_editor_sheet_grab_focus;

  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  print_signal = g_signal_new ("print", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SUDOKU_TYPE_BOARD_LAYOUT);
  g_type_ensure (SUDOKU_TYPE_BOARD_VIEW);
  g_type_ensure (SUDOKU_TYPE_EDITOR_DETAILS);
  g_type_ensure (SUDOKU_TYPE_EDITOR_TOOLS);
  g_type_ensure (SUDOKU_TYPE_VERDICT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-editor-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, window_title);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, toasts);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, tools);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, card);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, details);
}

static void
sudoku_editor_sheet_init (SudokuEditorSheet *self)
{
  add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sudoku_editor_sheet_new (SudokuEditor *editor, GSettings *settings)
{
  SudokuEditorSheet *self;

  g_return_val_if_fail (SUDOKU_IS_EDITOR (editor), NULL);

  self = g_object_new (SUDOKU_TYPE_EDITOR_SHEET, NULL);
  self->editor = g_object_ref (editor);
  self->settings = g_object_ref (settings);
  self->checker = sudoku_checker_new (editor);
  self->finisher = sudoku_finisher_new (editor);
  sudoku_editor_tools_attach (self->tools, editor, self->board, settings);
  sudoku_verdict_card_attach (self->card, GTK_WIDGET (self->board));
  sudoku_editor_details_attach (self->details, editor, settings);

  follow (self, editor, "changed", G_CALLBACK (on_edited));
  follow (self, self->checker, "changed", G_CALLBACK (on_checked));
  follow (self, self->finisher, "changed", G_CALLBACK (update_actions));
  follow (self, self->finisher, "message", G_CALLBACK (show_message));
  follow (self, self->tools, "changed", G_CALLBACK (update_board));
  follow (self, sudoku_verdict_card_get_path_bar (self->card), "changed",
          G_CALLBACK (update_board));
  follow (self, settings, "changed::large-digits", G_CALLBACK (start_checking));
  on_edited (self);
  on_checked (self);
  sudoku_board_view_select_cell (self->board, 0);
  return GTK_WIDGET (self);
}
