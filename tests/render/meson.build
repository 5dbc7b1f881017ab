test_image = files('sudoku-test-image.c')
render_tests = {}
foreach room : ['board', 'drawing', 'pages', 'rules', 'steps']
  subdir(room)
endforeach

foreach name, sources : render_tests
  test(
    name,
    executable('test-' + name, sources, dependencies: [render_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'render',
    timeout: 120,
  )
endforeach
