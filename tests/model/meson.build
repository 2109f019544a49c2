unit_tests += {
  'model/game': [],
  'model/playback': [],
}
