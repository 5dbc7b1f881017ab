foreach name : ['hardship', 'wayland']
  test(
    name + '-window',
    python,
    args: [files('test-' + name + '.py'), sudoku_game, sudoku_cli],
    depends: compiled_schemas,
    env: python_env + {'PYTHONPATH': meson.current_source_dir() / '..'},
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach
