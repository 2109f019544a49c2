core_lib = static_library('core',
  'rd-board.c',
  'rd-deal.c',
  'rd-history.c',
  'rd-rules.c',
  'rd-spawn.c',
  'rd-transform.c',
  c_args: strict_args,
  include_directories: includes,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: glib_dep,
)
