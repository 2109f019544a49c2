unit_tests += {
  'core/board': [],
  'core/deal': [],
  'core/history': [],
  'core/spawn': [],
}
