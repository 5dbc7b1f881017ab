#include "sudoku-editor-sheet.h"

#include "sudoku-board-layout.h"
#include "sudoku-checker.h"
#include "sudoku-compat.h"
#include "sudoku-dialogs.h"
#include "sudoku-editor-details.h"
#include "sudoku-editor-tools.h"
#include "sudoku-names.h"
#include "sudoku-share-dialog.h"

#include <glib/gi18n.h>

struct _SudokuEditorSheet
{
  GtkBox parent_instance;

  AdwWindowTitle *window_title;
  AdwToastOverlay *toasts;
  SudokuBoardView *board;
  SudokuEditorTools *tools;
  SudokuEditorDetails *details;
  GtkImage *verdict_icon;
  GtkLabel *verdict_heading;
  GtkLabel *verdict_detail;
  GtkWidget *make_unique_button;
  GtkWidget *minimize_button;

  SudokuEditor *editor;
  SudokuChecker *checker;
  GSettings *settings;
  char *spoken_heading;
};

G_DEFINE_FINAL_TYPE (SudokuEditorSheet, sudoku_editor_sheet, GTK_TYPE_BOX)

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [SUDOKU_VERDICT_CHECKING] = { "content-loading-symbolic", "dim-label" },
  [SUDOKU_VERDICT_EMPTY] = { "document-edit-symbolic", "dim-label" },
  [SUDOKU_VERDICT_FLAWED] = { "dialog-warning-symbolic", "error" },
  [SUDOKU_VERDICT_NONE] = { "dialog-warning-symbolic", "error" },
  [SUDOKU_VERDICT_SEVERAL] = { "dialog-question-symbolic", "warning" },
  [SUDOKU_VERDICT_UNIQUE] = { "object-select-symbolic", "success" },
  [SUDOKU_VERDICT_FULL] = { "object-select-symbolic", "dim-label" },
  [SUDOKU_VERDICT_UNKNOWN] = { "dialog-question-symbolic", "warning" },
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

static void
update_board (SudokuEditorSheet *self)
{
  const SudokuPuzzle *puzzle = get_puzzle (self);
  const SudokuVerdict *verdict = get_verdict (self);
  const SudokuSolutions *solutions = &verdict->grade.solutions;
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.letters = sudoku_notation_from_settings (self->settings) == SUDOKU_NOTATION_LETTERS;
  scene.mistakes = verdict->at_fault;

  if (sudoku_editor_tools_get_tool (self->tools) == SUDOKU_TOOL_REGIONS)
    for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
      scene.corner_notes[cell] = sudoku_digit_bit (puzzle->regions[cell] + 1);
  else
    scene.marked = verdict->differing;

  SUDOKU_FOR_EACH_CELL (cell, scene.marked)
    scene.centre_notes[cell]
        = sudoku_digit_bit (solutions->first[cell]) | sudoku_digit_bit (solutions->second[cell]);
  sudoku_board_view_set_scene (self->board, &scene);
}

static void
update_actions (SudokuEditorSheet *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  SudokuVerdictKind kind = get_verdict (self)->kind;
  gboolean is_puzzle = kind == SUDOKU_VERDICT_UNIQUE;
  gboolean has_one = is_puzzle || kind == SUDOKU_VERDICT_FULL;

  gtk_widget_action_set_enabled (widget, "editor.undo", sudoku_editor_can_undo (self->editor));
  gtk_widget_action_set_enabled (widget, "editor.redo", sudoku_editor_can_redo (self->editor));
  gtk_widget_action_set_enabled (widget, "editor.play", is_puzzle);
  gtk_widget_action_set_enabled (widget, "editor.print", is_puzzle);
  gtk_widget_action_set_enabled (widget, "editor.share",
                                 sudoku_puzzle_find_flaw (get_puzzle (self), NULL)
                                     == SUDOKU_FLAW_NONE);
  gtk_widget_action_set_enabled (widget, "editor.make-unique",
                                 kind == SUDOKU_VERDICT_SEVERAL || kind == SUDOKU_VERDICT_EMPTY);
  gtk_widget_action_set_enabled (widget, "editor.minimize",
                                 has_one && sudoku_puzzle_count_givens (get_puzzle (self)) > 0);
  gtk_widget_set_visible (self->make_unique_button, !has_one);
  gtk_widget_set_visible (self->minimize_button, has_one);
}

/* Only news is spoken, not the same verdict after every digit. */
static void
speak_verdict (SudokuEditorSheet *self, const SudokuVerdict *verdict)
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

static void
on_verdict (SudokuEditorSheet *self)
{
  const SudokuVerdict *verdict = get_verdict (self);

  gtk_image_set_from_icon_name (self->verdict_icon, looks[verdict->kind].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict_icon),
                              (const char *[]){ looks[verdict->kind].style, NULL });
  gtk_label_set_text (self->verdict_heading, verdict->heading);
  gtk_label_set_text (self->verdict_detail, verdict->detail);
  /* In a small window the panel's verdict is scrolled out of sight. */
  adw_window_title_set_subtitle (self->window_title, verdict->heading);
  speak_verdict (self, verdict);
  update_board (self);
  update_actions (self);
}

static void
on_edited (SudokuEditorSheet *self)
{
  const char *title = get_puzzle (self)->title;

  adw_window_title_set_title (self->window_title, title != NULL ? title : _ ("Editor"));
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
  sudoku_checker_start (self->checker, sudoku_notation_from_settings (self->settings));
}

static void
on_compact_changed (SudokuEditorSheet *self, GParamSpec *pspec, SudokuBoardLayout *layout)
{
  sudoku_editor_tools_set_compact (self->tools, sudoku_board_layout_get_compact (layout));
}

static void
undo_or_redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuEditorSheet *self = SUDOKU_EDITOR_SHEET (widget);

  if (g_str_equal (action, "editor.undo"))
    sudoku_editor_undo (self->editor);
  else
    sudoku_editor_redo (self->editor);
}

/* The actions that follow from the verdict stay enabled for a moment after an edit outdates it. */
static void
act_on_verdict (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuEditorSheet *self = SUDOKU_EDITOR_SHEET (widget);
  SudokuSymmetry symmetry = sudoku_editor_settings_get_symmetry (self->settings);

  if (!sudoku_checker_is_settled (self->checker))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (g_str_equal (action, "editor.make-unique"))
    sudoku_checker_make_unique (self->checker, symmetry);
  else if (g_str_equal (action, "editor.minimize"))
    sudoku_checker_minimize (self->checker, symmetry);
  else if (g_str_equal (action, "editor.print"))
    g_signal_emit (self, print_signal, 0, get_puzzle (self));
  else
    g_signal_emit (self, play_signal, 0, get_puzzle (self), &get_verdict (self)->grade,
                   sudoku_editor_has_shown_full_grid (self->editor));
}

static void
share (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuEditorSheet *self = SUDOKU_EDITOR_SHEET (widget);

  gtk_window_present (sudoku_share_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), get_puzzle (self),
      sudoku_notation_from_settings (self->settings) == SUDOKU_NOTATION_LETTERS));
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuEditorSheet *self = SUDOKU_EDITOR_SHEET (widget);
  g_autofree char *message = sudoku_copy_puzzle (widget, get_puzzle (self));

  show_message (self, message);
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

  g_object_unref (self->checker);
  g_object_unref (self->editor);
  g_object_unref (self->settings);
  g_free (self->spoken_heading);
  G_OBJECT_CLASS (sudoku_editor_sheet_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *keys;
  } actions[] = {
    { "editor.undo", undo_or_redo, "<Control>z" },
    { "editor.redo", undo_or_redo, "<Control><Shift>z|<Control>y" },
    { "editor.make-unique", act_on_verdict, "<Control>u" },
    { "editor.minimize", act_on_verdict, "<Control>m" },
    { "editor.play", act_on_verdict, "<Control>Return|<Control>KP_Enter" },
    { "editor.print", act_on_verdict, "<Control>p" },
    { "editor.share", share, "<Control><Shift>s" },
    { "editor.copy", copy, "<Control>c" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkShortcut) shortcut
          = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                              gtk_named_action_new (actions[i].name));

      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      gtk_widget_class_add_shortcut (widget_class, shortcut);
    }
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
  install_actions (widget_class);

  g_type_ensure (SUDOKU_TYPE_BOARD_LAYOUT);
  g_type_ensure (SUDOKU_TYPE_BOARD_VIEW);
  g_type_ensure (SUDOKU_TYPE_EDITOR_DETAILS);
  g_type_ensure (SUDOKU_TYPE_EDITOR_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-editor-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, window_title);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, toasts);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, board);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, tools);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, details);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, verdict_heading);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, verdict_detail);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, make_unique_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorSheet, minimize_button);
  gtk_widget_class_bind_template_callback (widget_class, on_compact_changed);
}

static void
sudoku_editor_sheet_init (SudokuEditorSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow (SudokuEditorSheet *self, gpointer instance, const char *signal, GCallback callback)
{
  g_signal_connect_object (instance, signal, callback, self, G_CONNECT_SWAPPED);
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
  sudoku_editor_tools_attach (self->tools, editor, self->board, settings);
  sudoku_editor_details_attach (self->details, editor, settings);

  follow (self, editor, "changed", G_CALLBACK (on_edited));
  follow (self, self->checker, "changed", G_CALLBACK (on_verdict));
  follow (self, self->checker, "message", G_CALLBACK (show_message));
  follow (self, self->tools, "tool-changed", G_CALLBACK (update_board));
  follow (self, settings, "changed::large-digits", G_CALLBACK (start_checking));
  on_edited (self);
  on_verdict (self);
  sudoku_board_view_select_cell (self->board, 0);
  return GTK_WIDGET (self);
}
