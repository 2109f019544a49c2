library_deps = [store_dep, files_dep, coach_dep]

library_lib = static_library('library',
  'rd-advisor.c',
  'rd-autoplay.c',
  'rd-autosave.c',
  'rd-best-score.c',
  'rd-game-list.c',
  'rd-hints.c',
  'rd-import.c',
  'rd-job.c',
  'rd-job-queue.c',
  'rd-library.c',
  'rd-load.c',
  'rd-output.c',
  'rd-replay.c',
  'rd-resumer.c',
  'rd-score-list.c',
  'rd-session.c',
  'rd-summary-list.c',
  'rd-trash.c',
  c_args: strict_args,
  dependencies: library_deps,
)

library_dep = declare_dependency(link_with: library_lib, dependencies: library_deps)
