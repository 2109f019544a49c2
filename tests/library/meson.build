unit_tests += {
  'library/achievements': store_test_dep,
  'library/background': store_test_dep,
  'library/best-score': store_test_dep,
  'library/hints': store_test_dep,
  'library/import': store_test_dep,
  'library/lists': store_test_dep,
  'library/monkey': store_test_dep,
  'library/recovery': store_test_dep,
  'library/resume': store_test_dep,
  'library/session': store_test_dep,
  'library/trash': store_test_dep,
}
