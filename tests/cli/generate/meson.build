cli_tests += {'generate': files('test-generate.c')}
