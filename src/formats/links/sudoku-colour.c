#include "sudoku-colour.h"

#define GREY_SPREAD 24

static SudokuHue
name_hue (int red, int green, int blue)
{
  static const struct
  {
    int up_to; /* in degrees */
    SudokuHue hue;
  } wheel[] = {
    { 12, SUDOKU_HUE_RED },   { 65, SUDOKU_HUE_ORANGE },  { 165, SUDOKU_HUE_GREEN },
    { 255, SUDOKU_HUE_BLUE }, { 345, SUDOKU_HUE_PURPLE },
  };
  int most = MAX (red, MAX (green, blue));
  int spread = most - MIN (red, MIN (green, blue));
  int degrees;

  if (spread < GREY_SPREAD && most > 250)
    return SUDOKU_HUE_WHITE;
  if (spread < GREY_SPREAD)
    return most < 80 ? SUDOKU_HUE_BLACK : SUDOKU_HUE_GREY;

  if (most == red)
    degrees = (360 + 60 * (green - blue) / spread) % 360;
  else
    degrees = most == green ? 120 + 60 * (blue - red) / spread : 240 + 60 * (red - green) / spread;
  for (gsize i = 0; i < G_N_ELEMENTS (wheel); i++)
    if (degrees < wheel[i].up_to)
      return wheel[i].hue;
  return SUDOKU_HUE_RED;
}

SudokuHue
sudoku_hue_of (const char *colour)
{
  int channels[4] = { 0, 0, 0, 255 };
  gsize length;
  gsize width;

  if (colour == NULL || *colour == '\0' || g_str_equal (colour, "none")
      || g_str_equal (colour, "transparent"))
    return SUDOKU_HUE_NONE;
  colour += *colour == '#';
  length = strlen (colour);
  if (strspn (colour, "0123456789abcdefABCDEF") != length
      || (length != 1 && length != 3 && length != 4 && length != 6 && length != 8))
    return SUDOKU_HUE_OTHER;

  /* One digit is a grey, three or four a digit for each channel, and six or eight two. */
  width = length >= 6 ? 2 : 1;
  for (gsize i = 0; i < MAX (length / width, 3); i++)
    {
      const char *digits = length == 1 ? colour : colour + i * width;

      channels[i]
          = g_ascii_xdigit_value (digits[0]) * 16 + g_ascii_xdigit_value (digits[width - 1]);
    }
  if (channels[3] == 0)
    return SUDOKU_HUE_NONE;
  for (int i = 0; i < 3; i++)
    channels[i] = 255 - (255 - channels[i]) * channels[3] / 255;
  return name_hue (channels[0], channels[1], channels[2]);
}
