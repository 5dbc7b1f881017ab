#include "sudoku-tool-picker.h"

#include "sudoku-actions.h"
#include "sudoku-compat.h"
#include "sudoku-flow.h"
#include "sudoku-names.h"
#include "sudoku-tool.h"

#include <glib/gi18n.h>

/* The givens and two rules: as many as fit on a phone. */
#define N_SLOTS 3

typedef struct
{
  GtkToggleButton *button;
  SudokuRule rule;
  guint used_at; /* 0 while it is empty */
} Slot;

struct _SudokuToolPicker
{
  GtkBox parent_instance;

  Slot slots[N_SLOTS];
  int current;
  guint clock;
  GtkMenuButton *menu_button;
  GSimpleActionGroup *actions;
  SudokuEditor *editor;
};

G_DEFINE_FINAL_TYPE (SudokuToolPicker, sudoku_tool_picker, GTK_TYPE_BOX)

static const struct
{
  SudokuShape shape;
  const char *label;
} menus[] = {
  { SUDOKU_SHAPE_CELLS, N_ ("In Cells") },
  { SUDOKU_SHAPE_LINE, N_ ("Along a Line") },
  { SUDOKU_SHAPE_EDGE, N_ ("On an Edge") },
  { SUDOKU_SHAPE_CORNER, N_ ("At a Corner") },
  { SUDOKU_SHAPE_OUTSIDE, N_ ("Outside the Board") },
  { SUDOKU_SHAPE_SWITCH, N_ ("For the Whole Board") },
};

static guint changed_signal;

SudokuRule
sudoku_tool_picker_get_rule (SudokuToolPicker *self)
{
  return self->slots[self->current].rule;
}

static const char *
name_of (SudokuRule rule)
{
  return rule == SUDOKU_GIVENS_TOOL ? _ ("Givens") : sudoku_rule_name (rule);
}

static GtkLabel *
get_label (const Slot *slot)
{
  return GTK_LABEL (gtk_button_get_child (GTK_BUTTON (slot->button)));
}

static void
take_up (SudokuToolPicker *self, int slot)
{
  self->current = slot;
  self->slots[slot].used_at = ++self->clock;
  gtk_toggle_button_set_active (self->slots[slot].button, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_toggled (SudokuToolPicker *self, GtkToggleButton *button)
{
  for (int slot = 0; slot < N_SLOTS; slot++)
    if (self->slots[slot].button == button && slot != self->current
        && gtk_toggle_button_get_active (button))
      take_up (self, slot);
}

/* Returns the slot of @rule. If it has none, it gets the one that has been idle longest. */
static int
offer (SudokuToolPicker *self, SudokuRule rule)
{
  int idlest = 1;
  Slot *slot;

  for (int each = 0; each < N_SLOTS; each++)
    if (self->slots[each].used_at != 0 && self->slots[each].rule == rule)
      return each;
    else if (each > 0 && self->slots[each].used_at < self->slots[idlest].used_at)
      idlest = each;

  slot = &self->slots[rule == SUDOKU_GIVENS_TOOL ? 0 : idlest];
  *slot = (Slot){ slot->button, rule, ++self->clock };
  gtk_label_set_text (get_label (slot), name_of (rule));
  gtk_widget_set_visible (GTK_WIDGET (slot->button), TRUE);

  /* Once there is a rule beside it, the menu's sign says enough. */
  if (rule != SUDOKU_GIVENS_TOOL)
    {
      gtk_menu_button_set_icon_name (self->menu_button, "list-add-symbolic");
      gtk_widget_set_hexpand (GTK_WIDGET (self->menu_button), FALSE);
    }
  return (int)(slot - self->slots);
}

void
sudoku_tool_picker_next (SudokuToolPicker *self)
{
  int next = (self->current + 1) % N_SLOTS;

  take_up (self, self->slots[next].used_at != 0 ? next : 0);
  sudoku_announce (GTK_WIDGET (self), name_of (sudoku_tool_picker_get_rule (self)));
}

/* The picker is at the top of a panel that scrolls, and a menu can't hang from a button that is
 * out of sight. */
static gboolean
pop_up_in_sight (GtkWidget *button, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *panel = gtk_widget_get_ancestor (button, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (button, panel, &bounds) && bounds.origin.y < 0)
    {
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (panel)),
                                0);
      return G_SOURCE_CONTINUE;
    }
  if (gtk_widget_get_mapped (button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return G_SOURCE_REMOVE;
}

void
sudoku_tool_picker_open_menu (SudokuToolPicker *self)
{
  GtkWidget *button = GTK_WIDGET (self->menu_button);

  if (pop_up_in_sight (button, NULL, NULL) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (button, pop_up_in_sight, NULL, NULL);
}

static void
on_rule_chosen (SudokuToolPicker *self, GVariant *parameter, GAction *action)
{
  SudokuRules present = sudoku_puzzle_rule_set (sudoku_editor_get_puzzle (self->editor));
  SudokuRule rule;

  sudoku_rule_from_id (g_action_get_name (action), &rule);
  if (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH)
    sudoku_editor_set_switch (self->editor, rule, (present & SUDOKU_RULE_BIT (rule)) == 0);
  else
    take_up (self, offer (self, rule));
}

static gboolean
suits_size (SudokuRule rule, int size)
{
  SudokuPuzzle blank;

  sudoku_puzzle_init (&blank, size);
  sudoku_puzzle_set_switch (&blank, rule, TRUE);
  return sudoku_puzzle_find_flaw (&blank, NULL) == SUDOKU_FLAW_NONE;
}

static void
show_switches (SudokuToolPicker *self)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (self->editor);
  GActionMap *map = G_ACTION_MAP (self->actions);

  SUDOKU_FOR_EACH_RULE (rule, sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH))
    {
      gboolean on = (sudoku_puzzle_rule_set (puzzle) & SUDOKU_RULE_BIT (rule)) != 0;

      sudoku_set_action_state (map, sudoku_rule_id (rule), g_variant_new_boolean (on));
      sudoku_enable_action (map, sudoku_rule_id (rule), on || suits_size (rule, puzzle->size));
    }
}

/* The rule that the draft's variant still lacks, if it needs no grid first. */
static SudokuRule
first_tool (SudokuRules wanted, const SudokuPuzzle *puzzle)
{
  SudokuRules lacking = wanted & (~sudoku_puzzle_rule_set (puzzle) | SUDOKU_HAS (CAGES));

  if (sudoku_puzzle_count_givens (puzzle) < sudoku_puzzle_n_cells (puzzle))
    SUDOKU_FOR_EACH_RULE (rule, lacking)
      return rule;
  return SUDOKU_GIVENS_TOOL;
}

void
sudoku_tool_picker_attach (SudokuToolPicker *self, SudokuEditor *editor, GtkWidget *board)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (editor);
  SudokuRules drawn = ~sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH);
  SudokuRules wanted
      = sudoku_variant_info (sudoku_editor_get_draft (editor)->variant)->rules & drawn;

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_switches), self, G_CONNECT_SWAPPED);
  show_switches (self);
  sudoku_focus_after_menu (self->menu_button, board);

  offer (self, SUDOKU_GIVENS_TOOL);
  SUDOKU_FOR_EACH_RULE (rule, wanted | (sudoku_puzzle_rule_set (puzzle) & drawn))
    offer (self, rule);
  take_up (self, offer (self, first_tool (wanted, puzzle)));
}

/* Each rule has an action named after it. */
static GMenuModel *
build_menu (SudokuToolPicker *self, SudokuShape shape)
{
  GMenu *menu = g_menu_new ();

  SUDOKU_FOR_EACH_RULE (rule, sudoku_rules_of_shape (shape))
    {
      const char *id = sudoku_rule_id (rule);
      g_autofree char *name = g_strconcat ("rule.", id, NULL);
      g_autoptr (GSimpleAction) action
          = shape == SUDOKU_SHAPE_SWITCH
                ? g_simple_action_new_stateful (id, NULL, g_variant_new_boolean (FALSE))
                : g_simple_action_new (id, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (on_rule_chosen), self,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
      g_menu_append (menu, sudoku_rule_name (rule), name);
    }
  return G_MENU_MODEL (menu);
}

static void
add_menu_button (SudokuToolPicker *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      g_autoptr (GMenuModel) rules = build_menu (self, menus[i].shape);

      g_menu_append_submenu (menu, _ (menus[i].label), rules);
    }
  self->menu_button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add a Rule"), "tooltip-text",
                                    _ ("Add a Rule"), "menu-model", menu, "hexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Add a Rule"), -1);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->menu_button));
}

static void
sudoku_tool_picker_finalize (GObject *object)
{
  SudokuToolPicker *self = SUDOKU_TOOL_PICKER (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (sudoku_tool_picker_parent_class)->finalize (object);
}

static void
sudoku_tool_picker_class_init (SudokuToolPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_tool_picker_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_tool_picker_init (SudokuToolPicker *self)
{
  SudokuFlow *flow = g_object_new (SUDOKU_TYPE_FLOW, "hexpand", TRUE, NULL);

  self->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rule", G_ACTION_GROUP (self->actions));
  gtk_widget_add_css_class (GTK_WIDGET (self), "tool-picker");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (flow), "editor-tools");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (flow));

  for (Slot *slot = self->slots; slot < self->slots + N_SLOTS; slot++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      slot->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "focus-on-click", FALSE,
                                   "visible", FALSE, "group", self->slots[0].button, NULL);
      g_object_bind_property (label, "label", slot->button, "tooltip-text", G_BINDING_DEFAULT);
      g_signal_connect_swapped (slot->button, "toggled", G_CALLBACK (on_toggled), self);
      sudoku_flow_append (flow, GTK_WIDGET (slot->button));
    }
  add_menu_button (self);
}
