test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

# The suite "unit" needs no display. Each test of "window" runs on a throwaway X server of its own.
# Three need more, and run on request: "desktop" has Xorg and Orca, "compositor" has Wayland, and
# "flatpak" has the installed bundle.
with_desktop = find_program('tools/with-desktop')

add_test_setup('default', exclude_suites: ['desktop', 'compositor', 'flatpak'], is_default: true)

subdir('support')

# Each folder adds its C test programs here, as 'folder/name': [dependencies], for the source
# file folder/test-name.c. They join the suite "unit".
unit_tests = {}

subdir('core')
subdir('model')
subdir('formats')
subdir('coach')
subdir('store')
subdir('library')
subdir('render')
subdir('files')
subdir('ui')
subdir('programs')
subdir('bench')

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

# Built here, from where a program finds the settings schema in ../data.
foreach name : window_tests
  test('ui/' + name, with_desktop,
    args: executable('test-ui-' + name, 'ui/test-' + name + '.c', dependencies: window_test_dep),
    depends: schemas,
    env: test_env,
    suite: 'window',
    timeout: 300,
  )
endforeach
