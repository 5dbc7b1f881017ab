pdf_test_dep = declare_dependency(sources: files('sudoku-test-pdf.c'), include_directories: '.')

foreach name : ['booklet', 'geometry', 'notes', 'overlay', 'pages', 'painter', 'palette']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [render_dep, support_dep]),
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
