unit_tests += {
  'ui/keys': ui_dep,
  'ui/renderer': ui_dep,
}
