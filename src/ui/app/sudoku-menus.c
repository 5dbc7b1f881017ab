#include "sudoku-menus.h"

#include "sudoku-compat.h"
#include "sudoku-names.h"
#include "sudoku-style.h"

typedef struct
{
  const char *id;
  GtkWidget *focus;
} Attachment;

static void
append_choice (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
}

static void
fill_in_choices (GtkBuilder *builder)
{
  GMenu *variants = G_MENU (gtk_builder_get_object (builder, "variants"));
  GMenu *levels = G_MENU (gtk_builder_get_object (builder, "levels"));

  for (SudokuFamily family = 0; family < SUDOKU_N_FAMILIES; family++)
    {
      g_autoptr (GMenu) members = g_menu_new ();

      for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
        if (sudoku_variant_family (variant) == family)
          append_choice (members, sudoku_variant_name (variant), "win.play-variant",
                         sudoku_variant_id (variant));
      g_menu_append_submenu (variants, sudoku_family_name (family), G_MENU_MODEL (members));
    }
  for (int level = 0; level < SUDOKU_N_LEVELS; level++)
    append_choice (levels, sudoku_level_name (level), "win.play-level", sudoku_level_id (level));
}

static void
create_popup (GtkMenuButton *button, gpointer data)
{
  const Attachment *attachment = data;
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource (SUDOKU_RESOURCE ("sudoku-menus.ui"));
  fill_in_choices (builder);
  gtk_menu_button_set_menu_model (button,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, attachment->id)));
  if (attachment->focus != NULL)
    sudoku_focus_after_menu (button, attachment->focus);
}

void
sudoku_attach_menu (GtkMenuButton *button, const char *id, GtkWidget *focus)
{
  Attachment attachment = { g_intern_string (id), focus };

  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  gtk_menu_button_set_create_popup_func (button, create_popup,
                                         g_memdup2 (&attachment, sizeof attachment), g_free);
}
