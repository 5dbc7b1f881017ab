foreach name : ['geometry', 'notes', 'painter', 'palette']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: render_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'render',
    timeout: 120,
  )
endforeach

benchmark(
  'redraw',
  executable('bench-redraw', 'bench-redraw.c', dependencies: render_dep),
  suite: 'render',
)
