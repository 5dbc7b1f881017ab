render_deps = [core_dep, formats_dep, teach_dep, gio_dep, cairo_dep, pangocairo_dep, math_dep]

render_lib = static_library(
  'sudoku-render',
  'sudoku-booklet.c',
  'sudoku-cell-layout.c',
  'sudoku-geometry.c',
  'sudoku-glyphs.c',
  'sudoku-outline.c',
  'sudoku-overlay-sums.c',
  'sudoku-overlay.c',
  'sudoku-page-captions.c',
  'sudoku-page-frame.c',
  'sudoku-page-grids.c',
  'sudoku-page-steps.c',
  'sudoku-pages.c',
  'sudoku-paint-cages.c',
  'sudoku-paint-digits.c',
  'sudoku-paint-highlights.c',
  'sudoku-paint-rules.c',
  'sudoku-paint-step.c',
  'sudoku-painter.c',
  'sudoku-painting.c',
  'sudoku-palette.c',
  'sudoku-paper.c',
  'sudoku-pdf.c',
  'sudoku-picture.c',
  'sudoku-press.c',
  'sudoku-scene.c',
  'sudoku-series.c',
  'sudoku-tints.c',
  dependencies: render_deps,
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: render_deps,
)
