/* Boards as pixels. */
#pragma once

#include "sudoku-painter.h"

#define SUDOKU_TEST_SIDE 450

cairo_surface_t *sudoku_test_paint_scaled (const SudokuScene *scene, SudokuPaletteKind kind,
                                           double scale);
/* The palette for paper has no hue, so what differs here differs by more than colour. */
cairo_surface_t *sudoku_test_paint (const SudokuScene *scene);
guint32 sudoku_test_pixel (cairo_surface_t *image, int x, int y);
/* The pixels that differ by @by levels or more, in grey or in opacity. */
int sudoku_test_count_changes (cairo_surface_t *a, cairo_surface_t *b, int by);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
