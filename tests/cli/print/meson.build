cli_tests += {'print': files('test-print.c')}
