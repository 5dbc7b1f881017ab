cli_tests += {}
