# Registered by the first hint and not by a constructor, so that a launch never touches the weights
# and a static link cannot drop them.
coach_resources = gnome.compile_resources('rd-coach-resources', 'coach.gresource.xml',
  c_name: 'rd_coach',
  extra_args: '--manual-register',
)

# A library of its own, as generated code does not meet strict_args.
coach_weights_lib = static_library('coach-weights', coach_resources, dependencies: gio_dep)

coach_lib = static_library('coach',
  'rd-bitboard.c',
  'rd-board-map.c',
  'rd-coach.c',
  'rd-mistakes.c',
  'rd-network-search.c',
  'rd-network.c',
  'rd-outlook.c',
  'rd-perfect.c',
  'rd-plain-search.c',
  'rd-reason.c',
  'rd-review.c',
  'rd-risk.c',
  'rd-search.c',
  'rd-small-board.c',
  'rd-solver.c',
  'rd-steady-player.c',
  'rd-table.c',
  coach_resources[1],
  c_args: strict_args,
  link_with: coach_weights_lib,
  dependencies: [model_dep, m_dep],
)

coach_dep = declare_dependency(link_with: coach_lib, dependencies: [model_dep, m_dep])

learner_dep = declare_dependency(
  link_with: static_library('learner', 'train/rd-learner.c',
    c_args: strict_args,
    dependencies: core_dep,
  ),
  dependencies: [coach_dep, m_dep],
)

executable('train-coach', 'train/train-coach.c', c_args: strict_args, dependencies: learner_dep)
