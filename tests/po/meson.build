test(
  'catalogs',
  find_program('test-catalogs.sh'),
  args: meson.project_source_root(),
  env: test_env,
  protocol: 'tap',
  suite: 'po',
  timeout: 120,
)

test(
  'locale',
  find_program('test-locale.sh'),
  args: sudoku_cli,
  depends: catalogs,
  env: test_env,
  protocol: 'tap',
  suite: 'po',
  timeout: 120,
)
