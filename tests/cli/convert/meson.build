cli_tests += {'convert': files('test-convert.c')}
