store_test_dep = declare_dependency(
  link_with: static_library('store-support', 'rd-test-store.c', 'rd-test-disk.c',
    dependencies: [support_dep, library_dep],
  ),
  dependencies: library_dep,
)

unit_tests += {
  'store/carrying': store_test_dep,
  'store/crashes': store_test_dep,
  'store/damage': store_test_dep,
  'store/faults': store_test_dep,
  'store/files': store_test_dep,
  'store/migration': store_test_dep,
  'store/records': store_test_dep,
  'store/remote': store_test_dep,
  'store/restore': store_test_dep,
  'store/salvage': store_test_dep,
  'store/ranking': store_test_dep,
}
