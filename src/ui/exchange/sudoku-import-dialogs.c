#include "sudoku-import-dialogs.h"

#include "sudoku-names.h"

#include <glib/gi18n.h>

#define TALLEST_RULES 240

static AdwMessageDialog *
make_message (GtkWindow *parent, const char *heading, const char *body, const char *dismiss)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", dismiss);
  adw_message_dialog_set_default_response (dialog, "close");
  return dialog;
}

static void
suggest (AdwMessageDialog *dialog, const char *response, const char *label)
{
  adw_message_dialog_add_response (dialog, response, label);
  adw_message_dialog_set_response_appearance (dialog, response, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, response);
}

static void
add_section (GtkBox *box, const char *heading, const char *text)
{
  GtkWidget *title
      = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "wrap", TRUE, "margin-top",
                      gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL ? 12 : 0, NULL);

  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (box, title);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, NULL));
}

static void
compare_rules (AdwMessageDialog *dialog, const SudokuEntry *entry)
{
  g_autofree char *rules = sudoku_puzzle_rules (entry->puzzle, SUDOKU_NOTATION_NUMBERS);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  gtk_widget_set_margin_end (GTK_WIDGET (box), 6);
  add_section (box, _ ("As Understood"), rules);
  if (entry->prose != NULL)
    add_section (box, _ ("In the Setter’s Words"), entry->prose);
  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "overlay-scrolling", FALSE, "propagate-natural-height", TRUE,
                            "min-content-height", TALLEST_RULES / 2, "max-content-height",
                            TALLEST_RULES, "margin-top", 6, "child", box, NULL));
}

AdwMessageDialog *
sudoku_import_error_new (GtkWindow *parent, const char *message)
{
  return make_message (parent, _ ("Cannot Open the Puzzle"), message, _ ("_Close"));
}

AdwMessageDialog *
sudoku_import_offer_new (GtkWindow *parent, const char *heading, const char *body,
                         const SudokuEntry *entry)
{
  AdwMessageDialog *dialog = make_message (
      parent, heading, entry->warning != NULL ? entry->warning : body, _ ("_Close"));

  if (entry->prose != NULL)
    compare_rules (dialog, entry);
  suggest (dialog, "edit", _ ("Open in _Editor"));
  return dialog;
}

AdwMessageDialog *
sudoku_import_rules_new (GtkWindow *parent, const SudokuEntry *entry)
{
  AdwMessageDialog *dialog
      = make_message (parent, _ ("Check the Rules"),
                      entry->warning != NULL ? entry->warning : entry->understood, _ ("_Cancel"));

  compare_rules (dialog, entry);
  adw_message_dialog_add_response (dialog, "edit", _ ("Open in _Editor"));
  suggest (dialog, "play", _ ("_Play"));
  return dialog;
}

AdwMessageDialog *
sudoku_import_wait_new (GtkWindow *parent)
{
  AdwMessageDialog *dialog = make_message (parent, _ ("Opening…"), NULL, _ ("_Cancel"));

  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL));
  return dialog;
}

void
sudoku_import_wait_set_progress (AdwMessageDialog *dialog, double fraction_of_budget)
{
  if (!GTK_IS_PROGRESS_BAR (adw_message_dialog_get_extra_child (dialog)))
    {
      adw_message_dialog_set_body (
          dialog, _ ("Searching for solutions. The search gives up when the bar is full."));
      adw_message_dialog_set_extra_child (dialog, gtk_progress_bar_new ());
    }
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (adw_message_dialog_get_extra_child (dialog)),
                                 fraction_of_budget);
}
