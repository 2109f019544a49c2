unit_tests += {
  'render/marks': render_dep,
  'render/paint': render_dep,
}
