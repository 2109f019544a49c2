cli_deps = [library_dep, json_dep]

cli_lib = static_library('cli',
  'rd-cli.c',
  'rd-command.c',
  'rd-commands-backup.c',
  'rd-commands-coach.c',
  'rd-commands-library.c',
  'rd-commands-play.c',
  'rd-commands-practice.c',
  'rd-commands-start.c',
  'rd-commands-stats.c',
  'rd-report.c',
  'rd-status-line.c',
  c_args: strict_args,
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
