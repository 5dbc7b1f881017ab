records_test_support = files('../../game/sudoku-test-game.c')

foreach name : ['continue-list', 'daily-view', 'killer-panel', 'preferences', 'statistics-view']
  ui_tests += {name: [files('test-@0@.c'.format(name)), records_test_support]}
endforeach
