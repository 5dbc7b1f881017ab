reading_lib = static_library('sudoku-test-reading', 'sudoku-test-reading.c', dependencies: formats_dep)

formats_tests = {
  'links': ['drawings', 'links'],
  'native': ['code', 'record', 'rules'],
  'programs': ['programs'],
  'reading': ['inputs', 'limits', 'samples'],
  'text': ['text'],
  'writing': ['export', 'write-file'],
}
foreach room, names : formats_tests
  foreach name : names
    program = executable(
      'test-' + name,
      room / 'test-@0@.c'.format(name),
      link_with: reading_lib,
      dependencies: [support_dep, formats_private_dep],
    )
    test('formats-' + name, program, env: test_env, protocol: 'tap', suite: 'formats')
  endforeach
endforeach
