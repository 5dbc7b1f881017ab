cli_tests += {'board': files('test-board.c')}
