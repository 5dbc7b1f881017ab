/* A scene that a widget owns, and draws in the palette of the desktop's style. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-painter.h"

typedef struct
{
  SudokuScene scene; /* its puzzle is NULL while there is nothing to show */
  SudokuPuzzle *puzzle;
  SudokuStep *step;
  SudokuLink *links;
} SudokuCanvas;

/* Copies @scene, which may be NULL, with all that it borrows. */
void sudoku_canvas_set_scene (SudokuCanvas *canvas, const SudokuScene *scene);
/* The canvas must have a scene. */
SudokuGeometry sudoku_canvas_fit (const SudokuCanvas *canvas, GtkWidget *widget);
void sudoku_canvas_snapshot (const SudokuCanvas *canvas, GtkWidget *widget, GtkSnapshot *snapshot);

/* One painter serves every widget, so that they share its shaped digits. */
SudokuPainter *sudoku_shared_painter (void);
const SudokuPalette *sudoku_current_palette (void);
/* Redraws @widget whenever the current palette changes. */
void sudoku_follow_palette (GtkWidget *widget);
