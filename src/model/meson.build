model_lib = static_library('model',
  'rd-game.c',
  'rd-playback.c',
  'rd-progress.c',
  c_args: strict_args,
  dependencies: [core_dep, gio_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep])
