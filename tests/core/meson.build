foreach name : ['vectors']
  test(
    'core-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, math_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 600,
  )
endforeach
