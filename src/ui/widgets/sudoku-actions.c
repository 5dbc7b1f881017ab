#include "sudoku-actions.h"

/* X11 and Wayland both number keys by their place. These are QWERTY's, from the key Q on. */
#define KEYCODE_Q 24
static const char qwerty[] = "qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

void
sudoku_add_keys (GtkShortcutController *shortcuts, const char *keys, const char *action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name (action, &name, &target, NULL);
  shortcut
      = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (shortcuts, shortcut);
}

static gboolean
has_keys (GtkShortcut *shortcut, const char *keys)
{
  g_autofree char *text = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
  g_auto (GStrv) choices = g_strsplit (text, "|", 0);

  return g_strv_contains ((const char *const *)choices, keys);
}

static gboolean
is_foreign_letter (guint keyval)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

/* GTK looks for a shortcut's letter in the other layouts, but there may be no other. */
static gboolean
on_foreign_key (GListModel *shortcuts, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  GtkWidget *owner = gtk_event_controller_get_widget (controller);
  g_autofree char *keys = NULL;

  if (!is_foreign_letter (keyval) || keycode - KEYCODE_Q >= sizeof qwerty - 1
      || GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (owner))))
    return GDK_EVENT_PROPAGATE;

  keys = gtk_accelerator_name (qwerty[keycode - KEYCODE_Q],
                               state & gtk_accelerator_get_default_mod_mask ());
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (shortcuts, i);
      GtkShortcut *shortcut = GTK_SHORTCUT (item);

      if (has_keys (shortcut, keys))
        return gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, owner,
                                             gtk_shortcut_get_arguments (shortcut));
    }
  return GDK_EVENT_PROPAGATE;
}

void
sudoku_add_commands (GtkWidget *owner, GActionMap *map, const char *prefix,
                     GtkShortcutController *shortcuts, const SudokuCommand *commands,
                     gsize n_commands)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_foreign_key), shortcuts,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (owner, keys);

  for (const SudokuCommand *command = commands; command < commands + n_commands; command++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);
      g_autofree char *full_name = g_strconcat (prefix, ".", command->name, NULL);

      g_signal_connect_object (action, "activate", command->run, owner, G_CONNECT_SWAPPED);
      g_action_map_add_action (map, G_ACTION (action));
      if (command->keys != NULL)
        sudoku_add_keys (shortcuts, command->keys, full_name);
    }
}

void
sudoku_add_setting_action (GActionMap *map, GSettings *settings, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (settings, key);

  g_action_map_add_action (map, action);
}

void
sudoku_enable_action (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
sudoku_set_action_state (GActionMap *map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}
