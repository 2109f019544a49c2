# Debian's Python first: it is the one that has the bindings for AT-SPI.
python = find_program('/usr/bin/python3', 'python3')

program_env = test_env
program_env.set('REDOUBLE', redouble.full_path())
program_env.set('GTK_VERSION', gtk_dep.version())
program_env.set('PYTHONDONTWRITEBYTECODE', '1')

program_tests = {
  'cli': 'unit',
  'backups': 'unit',
  'desktop': 'data',
  'translations': 'data',
  'structure': 'data',
  'dev': 'data',
  'play': 'window',
  'library': 'window',
  'coach': 'window',
  'faults': 'window',
  'monkey': 'window',
  'input': 'window',
  'race': 'window',
  'study': 'window',
  'orca': 'desktop',
  'sandbox': 'desktop',
  'touchpad': 'desktop',
  'gestures': 'compositor',
  'flatpak': 'flatpak',
  'portal': 'flatpak',
  'bundle_script': 'flatpak',
}

desktop_options = {'touchpad': '--touchpad', 'portal': '--portal'}

foreach name, suite : program_tests
  script = files('test_' + name + '.py')
  on_x11 = suite in ['window', 'desktop'] or name in desktop_options
  options = desktop_options.get(name, [])
  test('programs/' + name, on_x11 ? with_desktop : python,
    args: on_x11 ? [options, python.full_path(), script] : script,
    depends: [redouble, schemas, desktop_files],
    env: program_env,
    suite: suite,
    priority: 1, # the longest tests start first
    timeout: 900,
  )
endforeach
