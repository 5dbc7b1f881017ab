foreach name : ['completions', 'metadata', 'scripts']
  test(
    name,
    find_program('test-' + name + '.sh'),
    args: [meson.project_source_root(), meson.project_build_root(), meson.project_version()],
    depends: sudoku_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'packaging',
    timeout: 120,
  )
endforeach
