/* Tables of actions, each with its keys. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *name;
  GCallback run;    /* void (*) (Owner *owner) */
  const char *keys; /* as for gtk_shortcut_trigger_parse_string(), or NULL */
} SudokuCommand;

/* Adds an action for each command to @map, which @owner knows as @prefix. On a layout without Latin
 * letters, all of @shortcuts then work from the keys that have those letters on QWERTY. */
void sudoku_add_commands (GtkWidget *owner, GActionMap *map, const char *prefix,
                          GtkShortcutController *shortcuts, const SudokuCommand *commands,
                          gsize n_commands);
/* @action is a full name, such as "win.new-game" or "game.mode::corner". */
void sudoku_add_keys (GtkShortcutController *shortcuts, const char *keys, const char *action);
/* Adds an action that toggles or sets the setting @key, under that name. */
void sudoku_add_setting_action (GActionMap *map, GSettings *settings, const char *key);

void sudoku_enable_action (GActionMap *map, const char *name, gboolean enabled);
void sudoku_set_action_state (GActionMap *map, const char *name, GVariant *state);
