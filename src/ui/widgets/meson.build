ui_sources += files(
  'sudoku-actions.c',
  'sudoku-choices.c',
  'sudoku-compat-speech.c',
  'sudoku-compat.c',
  'sudoku-dialogs.c',
  'sudoku-digit-pad.c',
  'sudoku-drag-trail.c',
  'sudoku-flow.c',
  'sudoku-style.c',
  'sudoku-tasks.c',
  'sudoku-tiles.c',
  'sudoku-toasts.c',
)
ui_resources += gnome.compile_resources('widgets-resources', 'widgets.gresource.xml')
