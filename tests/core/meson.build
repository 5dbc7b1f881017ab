foreach name : [
  'dailies',
  'design',
  'filling',
  'generator',
  'hodoku',
  'model',
  'requests',
  'score',
  'solver',
  'steps',
  'techniques',
  'vectors',
]
  test(
    'core-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, math_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 900,
  )
endforeach
