ui_sources += files(
  'sudoku-hint-panel.c',
  'sudoku-hint-task.c',
  'sudoku-figure-layout.c',
  'sudoku-learn-page.c',
  'sudoku-lesson-view.c',
  'sudoku-mix-view.c',
  'sudoku-practice-box.c',
  'sudoku-step-list.c',
  'sudoku-step-scene.c',
  'sudoku-technique-tags.c',
  'sudoku-walkthrough-page.c',
)
ui_resources += gnome.compile_resources('learn-resources', 'learn.gresource.xml')
