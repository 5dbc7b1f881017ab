foreach name : ['code', 'drawing', 'link', 'reader']
  sources = ['fuzz-@0@.c'.format(name), 'sudoku-fuzz.c']

  test(
    'fuzz-replay-' + name,
    executable('replay-' + name, sources, 'replay.c', dependencies: formats_private_dep),
    args: meson.current_source_dir() / 'corpus' / name,
    env: test_env,
    protocol: 'tap',
    suite: 'formats',
  )

  if cc.get_id() == 'clang'
    executable(
      'fuzz-' + name,
      sources,
      dependencies: formats_private_dep,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
