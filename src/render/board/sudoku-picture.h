/* A board as the contents of an image file. */
#pragma once

#include "sudoku-palette.h"

typedef enum
{
  SUDOKU_PICTURE_SVG,
  SUDOKU_PICTURE_PNG,
} SudokuPictureFormat;

#define SUDOKU_PICTURE_DEFAULT_SIDE 1200

/* A square of @side pixels, with a narrow margin in the colour of the board. */
GBytes *sudoku_picture_render (const SudokuScene *scene, const SudokuPalette *palette,
                               SudokuPictureFormat format, int side, GError **error);

/* A cairo_write_func_t that appends to the GByteArray @bytes. */
cairo_status_t sudoku_append_to_byte_array (void *bytes, const unsigned char *data,
                                            unsigned int length);
