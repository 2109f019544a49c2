captions_lib = static_library('captions',
  'rd-captions.c',
  'rd-coach-captions.c',
  'rd-lesson-captions.c',
  'rd-reason-captions.c',
  c_args: strict_args,
  dependencies: [coach_dep, m_dep],
)

captions_dep = declare_dependency(link_with: captions_lib, dependencies: [coach_dep, m_dep])
