benchmark(
  'peers',
  find_program('bench-peers.py'),
  args: [sudoku_cli],
  suite: 'engine',
  timeout: 1800,
)

foreach name : ['pacing', 'pairs']
  benchmark(
    name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: core_dep),
    suite: 'engine',
    timeout: 1800,
  )
endforeach
