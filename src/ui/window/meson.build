ui_sources += files(
  'sudoku-window-actions.c',
  'sudoku-window-clock.c',
  'sudoku-window-deal.c',
  'sudoku-window-drills.c',
  'sudoku-window-games.c',
  'sudoku-window-guides.c',
  'sudoku-window-pages.c',
  'sudoku-window.c',
)
ui_resources += gnome.compile_resources('window-resources', 'window.gresource.xml')
