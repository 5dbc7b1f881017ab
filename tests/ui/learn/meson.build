ui_tests += {
  'drill-page': files('test-drill-page.c'),
  'hint-panel': files('test-hint-panel.c'),
  'learn-page': files('test-learn-page.c'),
  'walkthrough-page': files('test-walkthrough-page.c'),
}
window_tests += {'drill-window': files('test-drill-window.py')}
