ui_sources += files(
  'review/sudoku-moment-text.c',
  'review/sudoku-review-panel.c',
  'review/sudoku-timeline.c',
  'sudoku-killer-panel.c',
  'sudoku-play-page-actions.c',
  'sudoku-play-page-display.c',
  'sudoku-play-page-entry.c',
  'sudoku-play-page-panels.c',
  'sudoku-play-page-pens.c',
  'sudoku-play-page.c',
  'sudoku-result-panel.c',
  'sudoku-step-chooser.c',
)
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml')
