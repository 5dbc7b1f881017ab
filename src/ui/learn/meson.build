ui_sources += files('sudoku-learn-page.c', 'sudoku-step-scene.c')
ui_resources += gnome.compile_resources('learn-resources', 'learn.gresource.xml')
