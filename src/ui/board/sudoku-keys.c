#include "sudoku-keys.h"

#include "sudoku-bits.h"

/* X11 and Wayland both number keys by their place: 10 to 19 are the top row's 1 to 0. */
#define KEYCODE_1 10
#define KEYCODE_0 19

/* Where a QWERTY keyboard has A to Z. */
static const guint letter_keycodes[] = { 38, 56, 54, 40, 26, 41, 42, 43, 31, 44, 45, 46, 58,
                                         57, 32, 33, 24, 27, 39, 28, 30, 55, 25, 53, 29, 52 };

/* What the keypad's 0 to 9 send with Shift held, or with Num Lock off. */
static const guint keypad_twins[] = {
  GDK_KEY_KP_Insert, GDK_KEY_KP_End,   GDK_KEY_KP_Down, GDK_KEY_KP_Page_Down, GDK_KEY_KP_Left,
  GDK_KEY_KP_Begin,  GDK_KEY_KP_Right, GDK_KEY_KP_Home, GDK_KEY_KP_Up,        GDK_KEY_KP_Page_Up,
};

int
sudoku_key_to_digit (guint keyval, guint keycode)
{
  if (keycode >= KEYCODE_1 && keycode <= KEYCODE_0)
    return (int)(keycode - KEYCODE_1 + 1) % 10;

  for (guint digit = 0; digit < G_N_ELEMENTS (keypad_twins); digit++)
    if (keyval == keypad_twins[digit])
      return (int)digit;

  /* The keypad, keyboards on the screen, and the digits of other scripts. */
  return g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}

int
sudoku_key_to_letter (guint keyval, guint keycode)
{
  gunichar letter = gdk_keyval_to_unicode (gdk_keyval_to_lower (keyval));
  GUnicodeScript script = g_unichar_get_script (letter);

  if (letter >= 'a' && letter <= 'z')
    return (int)(letter - 'a');

  /* A layout without Latin letters has them printed on the keys where QWERTY does. */
  if (script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON)
    for (guint i = 0; i < G_N_ELEMENTS (letter_keycodes); i++)
      if (keycode == letter_keycodes[i])
        return (int)i;

  return SUDOKU_NO_DIGIT_KEY;
}

int
sudoku_key_to_letter_digit (guint keyval, guint keycode)
{
  int letter = sudoku_key_to_letter (keyval, keycode);

  return letter >= 0 && 10 + letter <= SUDOKU_MAX_SIZE ? 10 + letter : SUDOKU_NO_DIGIT_KEY;
}
