test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
}

subdir('support')
subdir('core')
subdir('formats')
subdir('fuzz')
subdir('game')
subdir('storage')
subdir('teach')
subdir('render')
subdir('guide')
subdir('ui')
subdir('cli')
subdir('compat')
subdir('po')
subdir('packaging')
subdir('bench')
