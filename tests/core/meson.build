unit_tests += {
  'core/board': [],
  'core/history': [],
  'core/spawn': [],
}
