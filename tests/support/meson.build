support_includes = include_directories('..')

support_dep = declare_dependency(
  link_with: static_library('support', 'rd-test-cache.c', 'rd-test.c',
    include_directories: support_includes,
    dependencies: model_dep,
  ),
  include_directories: support_includes,
  dependencies: [model_dep, m_dep],
)
