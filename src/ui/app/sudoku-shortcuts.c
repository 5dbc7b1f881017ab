#include "sudoku-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "sudoku-compat.h"

static const struct
{
  const char *title;
  const char *keys; /* as for GtkShortcutLabel, or NULL for the heading of a group */
} entries[] = {
  { NC_ ("shortcut", "Entering"), NULL },
  { NC_ ("shortcut", "Digit"), "1...9" },
  { NC_ ("shortcut", "Digit above 9"), "a...g" },
  { NC_ ("shortcut", "Corner note"), "<Shift>1...9" },
  { NC_ ("shortcut", "Centre note"), "<Control>1...9" },
  { NC_ ("shortcut", "Clear"), "0 BackSpace Delete" },
  { NC_ ("shortcut", "Next mode (space bar)"), "space" },
  { NC_ ("shortcut", "Digit, corner, centre or colour mode"), "z x c v" },
  { NC_ ("shortcut", "Undo"), "<Control>z" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z <Control>y" },
  { NC_ ("shortcut", "Choose the digit first"), "<Control>i" },
  { NC_ ("shortcut", "Place the chosen digit"), "Return" },

  { NC_ ("shortcut", "Moving and Selecting"), NULL },
  { NC_ ("shortcut", "Move"), "Left Right Up Down" },
  { NC_ ("shortcut", "Ends of the row"), "Home End" },
  { NC_ ("shortcut", "Ends of the column"), "Page_Up Page_Down" },
  { NC_ ("shortcut", "First cell"), "<Control>Home" },
  { NC_ ("shortcut", "Extend the selection"), "<Shift>Right" },
  { NC_ ("shortcut", "Move without selecting"), "<Control>Right" },
  { NC_ ("shortcut", "Select or deselect"), "<Control>space" },
  { NC_ ("shortcut", "Select all"), "<Control>a" },
  { NC_ ("shortcut", "Select the same digit or colour"), "s" },
  { NC_ ("shortcut", "Select none"), "Escape" },
  { NC_ ("shortcut", "Select several by tapping"), "<Control>m" },

  { NC_ ("shortcut", "Help with the Puzzle"), NULL },
  { NC_ ("shortcut", "Hint"), "h question" },
  { NC_ ("shortcut", "Fill in candidates"), "<Control>f" },
  { NC_ ("shortcut", "Automatic candidates"), "<Control><Shift>f" },
  { NC_ ("shortcut", "All steps from here"), "<Control><Shift>h" },
  { NC_ ("shortcut", "Check my board"), "<Control>k" },
  { NC_ ("shortcut", "Reveal this cell"), "<Control>r" },
  { NC_ ("shortcut", "Rewind to first mistake"), "<Control>u" },
  { NC_ ("shortcut", "Set bookmark"), "<Control>b" },
  { NC_ ("shortcut", "Return to bookmark"), "<Control><Shift>b" },
  { NC_ ("shortcut", "Light up candidates"), "<Control>l" },
  { NC_ ("shortcut", "Light up pairs"), "<Control><Shift>l" },
  { NC_ ("shortcut", "Walkthrough"), "<Control>h" },

  { NC_ ("shortcut", "Game"), NULL },
  { NC_ ("shortcut", "New game"), "n <Control>n" },
  { NC_ ("shortcut", "Review a won game"), "r" },
  { NC_ ("shortcut", "Pause"), "p" },
  { NC_ ("shortcut", "Restart"), "<Control><Shift>r" },
  { NC_ ("shortcut", "Open"), "<Control>o" },
  { NC_ ("shortcut", "Copy"), "<Control>c" },
  { NC_ ("shortcut", "Paste"), "<Control>v" },
  { NC_ ("shortcut", "Share"), "<Control><Shift>s" },
  { NC_ ("shortcut", "Print"), "<Control>p" },
  { NC_ ("shortcut", "Rules"), "F1" },

  { NC_ ("shortcut", "Pages"), NULL },
  { NC_ ("shortcut", "Back"), "<Alt>Left" },
  { NC_ ("shortcut", "Continue"), "<Control>g" },
  { NC_ ("shortcut", "Daily puzzle"), "<Control>d" },
  { NC_ ("shortcut", "Learn"), "<Control>j" },
  { NC_ ("shortcut", "Editor"), "<Control>e" },
  { NC_ ("shortcut", "Statistics"), "<Control>t" },

  { NC_ ("shortcut", "Drills"), NULL },
  { NC_ ("shortcut", "Place or rule out a digit"), "1...9" },
  { NC_ ("shortcut", "Light up a digit"), "<Shift>1...9" },
  { NC_ ("shortcut", "Hint"), "h" },
  { NC_ ("shortcut", "Show the answer"), "s" },
  { NC_ ("shortcut", "Next drill"), "n" },
  { NC_ ("shortcut", "Lesson"), "l" },

  { NC_ ("shortcut", "Walkthrough"), NULL },
  { NC_ ("shortcut", "Previous step"), "Left Page_Up" },
  { NC_ ("shortcut", "Next step"), "Right Page_Down" },

  { NC_ ("shortcut", "Editor"), NULL },
  { NC_ ("shortcut", "Next tool"), "t" },
  { NC_ ("shortcut", "Choose a rule"), "r" },
  { NC_ ("shortcut", "Leave a cell blank (space bar)"), "space" },
  { NC_ ("shortcut", "Select a cage, or draw a clue"), "<Shift>Right" },
  { NC_ ("shortcut", "Mark even or odd"), "e o" },
  { NC_ ("shortcut", "True candidates"), "<Control>k" },
  { NC_ ("shortcut", "Solve path"), "<Control>l" },
  { NC_ ("shortcut", "Finish it for me"), "<Control>f" },
  { NC_ ("shortcut", "Make unique"), "<Control>u" },
  { NC_ ("shortcut", "Remove spare givens"), "<Control>m" },
  { NC_ ("shortcut", "Play"), "<Control>Return" },

  { NC_ ("shortcut", "General"), NULL },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Full screen"), "F11" },
  { NC_ ("shortcut", "Preferences"), "<Control>comma" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question" },
  { NC_ ("shortcut", "Quit"), "<Control>q" },
  { NC_ ("shortcut", "Close the window"), "<Control>w" },
};

static char *
speak_keys (const char *keys)
{
  g_auto (GStrv) names = g_regex_split_simple (" |\\.\\.\\.", keys, 0, 0);

  for (char **name = names; *name != NULL; name++)
    {
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (*name, &keyval, &modifiers);
      g_free (*name);
      *name = gtk_accelerator_get_label (keyval, modifiers);
    }
  return g_strjoinv (strstr (keys, "...") != NULL ? " – " : ", ", names);
}

static GtkWidget *
create_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  g_auto (GStrv) choices = g_strsplit (keys, " ", 0);
  g_autofree char *speech = speak_keys (keys);
  /* Long alternatives go one below the other, which leaves room for the title. */
  gboolean stacked = strchr (keys, '<') != NULL;
  GtkWidget *box = gtk_box_new (stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 6);

  for (char **choice = choices; *choice != NULL; choice++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *choice,
                                                 "halign", GTK_ALIGN_END, NULL));
  gtk_widget_add_css_class (box, "keys");
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), box);
  sudoku_set_description (row, speech);
  return row;
}

GtkWindow *
sudoku_shortcuts_window_new (void)
{
  GtkWidget *window = adw_preferences_window_new ();
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      const char *title = g_dpgettext2 (NULL, "shortcut", entries[i].title);

      if (entries[i].keys == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      else
        adw_preferences_group_add (group, create_row (title, entries[i].keys));
    }

  gtk_window_set_title (GTK_WINDOW (window), _ ("Keyboard Shortcuts"));
  gtk_window_set_default_size (GTK_WINDOW (window), 520, 640);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (window), ADW_PREFERENCES_PAGE (page));
  return GTK_WINDOW (window);
}
