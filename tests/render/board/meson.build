render_tests += {
  'geometry': files('test-geometry.c'),
  'notes': files('test-notes.c'),
  'overlay': files('test-overlay.c'),
  'painter': files('test-painter.c'),
  'palette': files('test-palette.c'),
}

benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', dependencies: render_dep),
  suite: 'render',
)
