render_tests += {
  'painter': files('test-painter.c') + test_image,
  'picture': files('test-picture.c') + test_image,
}

benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', dependencies: render_dep),
  suite: 'render',
)
