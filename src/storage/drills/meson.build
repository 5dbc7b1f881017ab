storage_sources += files('sudoku-drill-log.c')
