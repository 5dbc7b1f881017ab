/* A board as the contents of an image file. */
#pragma once

#include "sudoku-palette.h"

typedef enum
{
  SUDOKU_PICTURE_SVG,
  SUDOKU_PICTURE_PNG,
} SudokuPictureFormat;

#define SUDOKU_PICTURE_DEFAULT_SIDE 1200
#define SUDOKU_PICTURE_MIN_WIDTH 64
#define SUDOKU_PICTURE_MAX_WIDTH 10000

/* The board under its title and author, @width pixels wide, with a narrow margin in the colour of
 * the board. A board with nothing around it gives a square. */
GBytes *sudoku_picture_render (const SudokuScene *scene, const SudokuPalette *palette,
                               SudokuPictureFormat format, int width, GError **error);

/* A cairo_write_func_t that appends to the GByteArray @bytes. */
cairo_status_t sudoku_append_to_byte_array (void *bytes, const unsigned char *data,
                                            unsigned int length);
