test(
  'guide',
  executable('test-guide', 'test-guide.c', dependencies: [guide_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'guide',
  timeout: 120,
)
