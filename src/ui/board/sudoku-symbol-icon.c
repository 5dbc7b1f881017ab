#include "sudoku-symbol-icon.h"

#include "sudoku-canvas.h"

#define LEAST_SIDE 20
#define MOST_SIDE 36

typedef struct
{
  SudokuSymbols symbols;
  int digit;
} Symbol;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Symbol *symbol = data;
  double side = MIN (MIN (width, height), MOST_SIDE);
  cairo_rectangle_t box = { (width - side) / 2, (height - side) / 2, side, side };
  GdkRGBA ink;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  G_GNUC_END_IGNORE_DEPRECATIONS
  sudoku_painter_draw_symbol (
      sudoku_shared_painter (), cr, symbol->symbols, symbol->digit,
      (SudokuColour){ (double)ink.red, (double)ink.green, (double)ink.blue, (double)ink.alpha },
      &box);
}

GtkWidget *
sudoku_symbol_icon_new (SudokuSymbols symbols, int digit)
{
  Symbol symbol = { symbols, digit };
  GtkWidget *area
      = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                      "content-width", LEAST_SIDE, "content-height", LEAST_SIDE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, g_memdup2 (&symbol, sizeof symbol),
                                  g_free);
  return area;
}
