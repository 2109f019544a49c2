unit_tests += {
  'render/paint': render_dep,
}
