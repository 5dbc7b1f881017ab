#include "sudoku-style.h"

#include "sudoku-compat.h"

void
sudoku_style_install (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (SUDOKU_RESOURCE (""), 0, NULL);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".css"))
      {
        g_autofree char *path = g_strconcat (SUDOKU_RESOURCE (""), *name, NULL);

        sudoku_load_style_sheet (path);
      }

  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                    SUDOKU_RESOURCE ("icons"));
}

void
sudoku_set_css_class (GtkWidget *widget, const char *name, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}
