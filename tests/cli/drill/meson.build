cli_tests += {'drill': files('test-drill.c')}
