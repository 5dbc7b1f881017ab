foreach name : ['print', 'print-books']
  cli_tests += {name: files('sudoku-test-pages.c', 'test-' + name + '.c')}
endforeach
