test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

subdir('support')

# Each folder adds its C test programs here, as 'folder/name': [dependencies], for the source
# file folder/test-name.c. They need no display, and form the suite "unit".
unit_tests = {}

subdir('core')
subdir('model')
subdir('formats')
subdir('coach')
subdir('store')
subdir('render')

foreach path, deps : unit_tests
  parts = path.split('/')
  test(path,
    executable('test-' + '-'.join(parts), parts[0] / 'test-' + parts[1] + '.c',
      dependencies: [support_dep, deps],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
