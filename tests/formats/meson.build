fuzz_target = files('../fuzz/rd-fuzz.c')

formats_test_dep = declare_dependency(
  link_with: static_library('formats-test', 'rd-test-formats.c', fuzz_target,
    dependencies: [support_dep, formats_dep, zlib_dep],
  ),
  dependencies: formats_dep,
)

unit_tests += {
  'formats/andstatus': [formats_test_dep],
  'formats/damage': [formats_test_dep],
  'formats/grid': [formats_test_dep],
  'formats/limits': [formats_test_dep],
  'formats/next': [formats_test_dep],
  'formats/old-verse': [formats_test_dep],
  'formats/positions': [formats_test_dep],
  'formats/redouble': [formats_test_dep],
  'formats/samples': [formats_test_dep, json_dep],
  'formats/text': [formats_test_dep],
  'formats/typing': [formats_test_dep],
  'formats/verse': [formats_test_dep],
}

# Only tests/fuzz/run instruments a build for libFuzzer.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzz-formats', fuzz_target,
    link_args: '-fsanitize=fuzzer',
    dependencies: [support_dep, formats_dep, zlib_dep],
  )
endif
