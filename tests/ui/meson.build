unit_tests += {
  'ui/keys': ui_dep,
}
