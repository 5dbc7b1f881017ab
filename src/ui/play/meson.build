ui_sources += files(
  'sudoku-killer-panel.c',
  'sudoku-play-page-actions.c',
  'sudoku-play-page-display.c',
  'sudoku-play-page-entry.c',
  'sudoku-play-page.c',
  'sudoku-result-panel.c',
)
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml')
