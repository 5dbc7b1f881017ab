ui_tests += {'guides': files('test-guides.c')}
window_tests += {'guides-window': files('test-guides-window.py')}
