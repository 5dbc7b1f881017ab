render_tests += {
  'booklet': files('test-booklet.c'),
  'example': files('test-example.c'),
  'pages': files('test-pages.c'),
}
