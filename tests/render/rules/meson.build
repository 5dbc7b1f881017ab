render_tests += {'rule-art': files('test-rule-art.c') + test_image}
