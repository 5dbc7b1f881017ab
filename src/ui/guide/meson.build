ui_sources += files(
  'sudoku-guide-offer.c',
  'sudoku-guide-page.c',
  'sudoku-met-rules.c',
)
ui_resources += gnome.compile_resources('guide-resources', 'guide.gresource.xml')
