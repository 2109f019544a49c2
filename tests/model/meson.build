unit_tests += {
  'model/game': [],
}
