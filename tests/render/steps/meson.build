render_tests += {'overlay': files('test-overlay.c')}
