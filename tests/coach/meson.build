unit_tests += {
  'coach/bitboard': [coach_dep],
  'coach/coach': [coach_dep],
  'coach/exercises': [coach_dep],
  'coach/mistakes': [coach_dep, formats_dep],
  'coach/network': [learner_dep],
  'coach/perfect': [coach_dep],
  'coach/reasons': [captions_dep],
  'coach/risk': [coach_dep],
}

bench_coach = executable('bench-coach', '../bench/bench-coach.c',
  dependencies: [support_dep, coach_dep],
)
