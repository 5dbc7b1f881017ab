benchmark(
  'peers',
  find_program('bench-peers.py'),
  args: [sudoku_cli],
  suite: 'engine',
  timeout: 1800,
)

bench_lib = static_library('sudoku-bench', 'sudoku-bench.c', dependencies: glib_dep)
benches = {}
foreach name : ['hard', 'hints', 'pacing', 'pairs']
  benches += {
    name: executable(
      'bench-' + name,
      'bench-@0@.c'.format(name),
      link_with: bench_lib,
      dependencies: [support_dep, teach_dep],
    ),
  }
  benchmark(name, benches[name], suite: 'engine', timeout: 1800)
endforeach
benchmark('mixes', benches['pairs'], args: ['mixes'], suite: 'engine', timeout: 1800)
