reading_lib = static_library('sudoku-test-reading', 'sudoku-test-reading.c', dependencies: formats_dep)

names = [
  'code',
  'drawings',
  'export',
  'inputs',
  'limits',
  'links',
  'programs',
  'record',
  'rules',
  'samples',
  'text',
  'write-file',
]
foreach name : names
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    link_with: reading_lib,
    dependencies: [support_dep, formats_private_dep],
  )
  test('formats-' + name, program, env: test_env, protocol: 'tap', suite: 'formats')
endforeach
