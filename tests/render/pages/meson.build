render_tests += {
  'booklet': files('test-booklet.c'),
  'pages': files('test-pages.c'),
}
