render_tests += {
  'geometry': files('test-geometry.c'),
  'notes': files('test-notes.c'),
  'palette': files('test-palette.c'),
}
