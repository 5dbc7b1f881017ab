core_tests = {}
foreach room : ['model', 'rules', 'techniques', 'solver', 'grading', 'generator', 'design']
  subdir(room)
endforeach

foreach name, sources : core_tests
  test(
    'core-' + name,
    executable('test-' + name, sources, dependencies: [core_private_dep, support_dep, math_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 900,
  )
endforeach
