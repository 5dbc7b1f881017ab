#include "sudoku-actions.h"

void
sudoku_add_keys (GtkShortcutController *shortcuts, const char *keys, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      shortcuts,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
}

void
sudoku_add_commands (GtkWidget *owner, GActionMap *map, const char *prefix,
                     GtkShortcutController *shortcuts, const SudokuCommand *commands,
                     gsize n_commands)
{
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
