benchmark(
  'peers',
  find_program('bench-peers.py'),
  args: [sudoku_cli],
  suite: 'engine',
  timeout: 1800,
)

bench_pacing = executable('bench-pacing', 'bench-pacing.c', dependencies: core_dep)
bench_pairs = executable('bench-pairs', 'bench-pairs.c', dependencies: core_dep)
benchmark('pacing', bench_pacing, suite: 'engine', timeout: 1800)
benchmark('pairs', bench_pairs, suite: 'engine', timeout: 1800)
benchmark('mixes', bench_pairs, args: ['mixes'], suite: 'engine', timeout: 1800)
