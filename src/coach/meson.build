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
  'rd-coach.c',
  'rd-reason.c',
  'rd-shape.c',
  'practice/rd-exercise.c',
  'practice/rd-habits.c',
  'practice/rd-lessons.c',
  'review/rd-mistakes.c',
  'review/rd-outlook.c',
  'review/rd-review.c',
  'review/rd-steady-player.c',
  'search/rd-network-search.c',
  'search/rd-network.c',
  'search/rd-plain-search.c',
  'search/rd-risk.c',
  'search/rd-search.c',
  'search/rd-sure.c',
  'solver/rd-board-map.c',
  'solver/rd-perfect.c',
  'solver/rd-small-board.c',
  'solver/rd-solver.c',
  'solver/rd-table.c',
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
executable('make-lessons', 'train/make-lessons.c', c_args: strict_args, dependencies: coach_dep)
