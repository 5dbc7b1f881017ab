#include "sudoku-digit-pad.h"

#include <glib/gi18n.h>

#include "sudoku-canvas.h"
#include "sudoku-names.h"
#include "sudoku-style.h"
#include "sudoku-symbol-icon.h"

#define SPACING 6
#define SLIM_SPACING 3
#define MOST_IN_A_ROW 10
#define SWATCH_SIDE 26

struct _SudokuDigitPad
{
  GtkWidget parent_instance;

  int size;
  gboolean letters;
  SudokuSymbols symbols;
  gboolean compact;
  gboolean slim;
  gboolean colours;
  int held;
  gboolean counting;
  int remaining[SUDOKU_MAX_SIZE + 1];

  /* By digit. Button 0 clears. */
  GtkWidget *buttons[SUDOKU_MAX_SIZE + 1];
  GtkWidget *counts[SUDOKU_MAX_SIZE + 1];
  GtkWidget *companion;
};

G_DEFINE_FINAL_TYPE (SudokuDigitPad, sudoku_digit_pad, GTK_TYPE_WIDGET)

static int
count_keys (SudokuDigitPad *self)
{
  return self->colours ? SUDOKU_N_CELL_COLOURS : self->size;
}

static const char *
name_digit (SudokuDigitPad *self, int digit)
{
  if (self->symbols != SUDOKU_SYMBOLS_DIGITS)
    return sudoku_symbol_name (self->symbols, digit);
  return sudoku_digit_name (digit,
                            self->letters ? SUDOKU_NOTATION_LETTERS : SUDOKU_NOTATION_NUMBERS);
}

static void
on_clicked (SudokuDigitPad *self, GtkWidget *button)
{
  int digit = 0;

  while (self->buttons[digit] != button)
    digit++;
  g_signal_emit_by_name (self, "pressed", digit);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  sudoku_draw_colour_swatch (cr, sudoku_current_palette (), GPOINTER_TO_INT (colour),
                             &(cairo_rectangle_t){ 0, 0, width, height });
}

static GtkWidget *
create_swatch (int colour)
{
  GtkWidget *swatch
      = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height",
                      SWATCH_SIDE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GINT_TO_POINTER (colour),
                                  NULL);
  sudoku_follow_palette (swatch);
  return swatch;
}

static GtkWidget *
create_digit_face (SudokuDigitPad *self, int digit)
{
  const char *text = name_digit (self, digit);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *label = self->symbols == SUDOKU_SYMBOLS_SHAPES
                         ? sudoku_symbol_icon_new (self->symbols, digit)
                         : gtk_label_new (text);

  self->counts[digit] = gtk_label_new (NULL);
  gtk_widget_add_css_class (label, self->symbols == SUDOKU_SYMBOLS_SHAPES ? "figure" : "digit");
  gtk_widget_add_css_class (self->counts[digit], "count");
  gtk_widget_set_valign (face, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (face), label);
  gtk_box_append (GTK_BOX (face), self->counts[digit]);
  return face;
}

static GtkWidget *
create_button (SudokuDigitPad *self, int digit)
{
  GtkWidget *button = gtk_button_new ();

  if (digit == 0)
    {
      gtk_button_set_icon_name (GTK_BUTTON (button), "sudoku-clear-symbolic");
      gtk_widget_set_tooltip_text (button, _ ("Clear"));
    }
  else
    gtk_button_set_child (GTK_BUTTON (button),
                          self->colours ? create_swatch (digit) : create_digit_face (self, digit));
  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static char *
name_button (SudokuDigitPad *self, int digit)
{
  const char *label = name_digit (self, digit);
  int left = self->remaining[digit];

  if (digit == 0)
    return g_strdup (_ ("Clear"));
  if (self->colours)
    return g_strdup_printf (_ ("Colour %d"), digit);
  if (!self->counting)
    return g_strdup (label);
  /* Translators: spoken for a button of the number pad. %s is its digit. */
  return g_strdup_printf (ngettext ("%s, %d left", "%s, %d left", left), label, left);
}

static void
update_buttons (SudokuDigitPad *self)
{
  for (int digit = 0; digit <= count_keys (self); digit++)
    {
      GtkWidget *button = self->buttons[digit];
      g_autofree char *name = name_button (self, digit);
      g_autofree char *count = g_strdup_printf ("×%d", self->remaining[digit]);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                                   digit == self->held, -1);
      sudoku_set_css_class (button, "suggested-action", digit == self->held);
      if (self->counts[digit] != NULL)
        {
          gtk_label_set_label (GTK_LABEL (self->counts[digit]), count);
          gtk_widget_set_visible (self->counts[digit], self->counting && !self->slim);
          sudoku_set_css_class (button, "complete", self->counting && self->remaining[digit] == 0);
        }
    }
}

static int
count_columns (SudokuDigitPad *self)
{
  int n_keys = count_keys (self);

  if (!self->compact)
    return n_keys > 9 || n_keys % 4 == 0 ? 4 : 3;
  return n_keys < (self->slim ? MOST_IN_A_ROW : 7) ? n_keys + 1 : n_keys / 2 + 1;
}

static void
place (SudokuDigitPad *self, GtkWidget *child, int slot, gboolean to_the_end)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  int columns = count_columns (self);

  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "row", slot / columns,
                "column", slot % columns, "column-span", to_the_end ? columns - slot % columns : 1,
                NULL);
}

static void
place_buttons (SudokuDigitPad *self)
{
  int n_keys = count_keys (self);
  int spacing = self->slim ? SLIM_SPACING : SPACING;

  for (int digit = 0; digit <= n_keys; digit++)
    place (self, self->buttons[digit], digit == 0 ? n_keys : digit - 1, FALSE);
  if (self->companion != NULL)
    {
      /* Even hidden, it would count towards the number of rows. */
      place (self, self->companion, self->compact ? 0 : n_keys + 1, TRUE);
      gtk_widget_set_visible (self->companion, !self->compact);
    }
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "row-spacing", spacing,
                "column-spacing", spacing, NULL);
  sudoku_set_css_class (GTK_WIDGET (self), "compact", self->compact);
  sudoku_set_css_class (GTK_WIDGET (self), "slim", self->slim);
}

static void
remove_buttons (SudokuDigitPad *self)
{
  for (int digit = 0; digit <= SUDOKU_MAX_SIZE; digit++)
    {
      g_clear_pointer (&self->buttons[digit], gtk_widget_unparent);
      self->counts[digit] = NULL;
    }
}

static void
rebuild (SudokuDigitPad *self)
{
  int n_buttons = count_keys (self) + 1;

  remove_buttons (self);
  for (int i = 1; i <= n_buttons; i++)
    {
      int digit = i % n_buttons;

      self->buttons[digit] = create_button (self, digit);
      gtk_widget_insert_before (self->buttons[digit], GTK_WIDGET (self), self->companion);
    }
  place_buttons (self);
  update_buttons (self);
}

static void
sudoku_digit_pad_dispose (GObject *object)
{
  remove_buttons (SUDOKU_DIGIT_PAD (object));
  g_clear_pointer (&SUDOKU_DIGIT_PAD (object)->companion, gtk_widget_unparent);

  G_OBJECT_CLASS (sudoku_digit_pad_parent_class)->dispose (object);
}

static void
sudoku_digit_pad_class_init (SudokuDigitPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_digit_pad_dispose;

  g_signal_new ("pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "digitpad");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sudoku_digit_pad_init (SudokuDigitPad *self)
{
  self->size = 9;
  self->held = -1;

  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "row-homogeneous", TRUE,
                "column-homogeneous", TRUE, NULL);
  /* Number pads count from the left in every script. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Number Pad"), -1);
  rebuild (self);
}

void
sudoku_digit_pad_set_digits (SudokuDigitPad *self, int size, gboolean letters)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));
  g_return_if_fail (size >= SUDOKU_MIN_SIZE && size <= SUDOKU_MAX_SIZE);

  if (self->size == size && self->letters == letters)
    return;

  self->size = size;
  self->letters = letters;
  rebuild (self);
}

void
sudoku_digit_pad_set_symbols (SudokuDigitPad *self, SudokuSymbols symbols)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));

  if (self->symbols == symbols)
    return;

  self->symbols = symbols;
  rebuild (self);
}

void
sudoku_digit_pad_set_companion (SudokuDigitPad *self, GtkWidget *widget)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self) && self->companion == NULL);

  self->companion = widget;
  gtk_widget_set_parent (widget, GTK_WIDGET (self));
  place_buttons (self);
}

void
sudoku_digit_pad_set_slim (SudokuDigitPad *self, gboolean slim)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));

  if (self->slim == slim)
    return;

  self->slim = slim;
  place_buttons (self);
  update_buttons (self);
}

void
sudoku_digit_pad_set_compact (SudokuDigitPad *self, gboolean compact)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));

  if (self->compact == compact)
    return;

  self->compact = compact;
  place_buttons (self);
}

void
sudoku_digit_pad_show_remaining (SudokuDigitPad *self, const guint8 *values)
{
  int placed[SUDOKU_MAX_SIZE + 1] = { 0 };

  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));

  self->counting = values != NULL;
  for (int cell = 0; self->counting && cell < self->size * self->size; cell++)
    placed[MIN (values[cell], SUDOKU_MAX_SIZE)]++;
  for (int digit = 1; digit <= self->size; digit++)
    self->remaining[digit] = MAX (self->size - placed[digit], 0);
  update_buttons (self);
}

void
sudoku_digit_pad_set_held (SudokuDigitPad *self, int digit)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));

  if (self->held == digit)
    return;

  self->held = digit;
  update_buttons (self);
}

void
sudoku_digit_pad_show_colours (SudokuDigitPad *self, gboolean colours)
{
  g_return_if_fail (SUDOKU_IS_DIGIT_PAD (self));

  if (self->colours == colours)
    return;

  self->colours = colours;
  rebuild (self);
}
