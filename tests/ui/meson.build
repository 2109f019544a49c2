unit_tests += {
  'ui/keys': ui_dep,
  'ui/renderer': ui_dep,
}

window_test_dep = declare_dependency(
  link_with: static_library('test-window', 'rd-test-window.c', dependencies: [support_dep, ui_dep]),
  dependencies: [support_dep, ui_dep],
)

window_tests = ['board-view', 'coach', 'dialogs', 'layout', 'lists', 'pages', 'playing']
