render_lib = static_library('render',
  'rd-chart.c',
  'rd-confetti.c',
  'rd-marks.c',
  'rd-numeral.c',
  'rd-paint.c',
  'rd-palette.c',
  'rd-picture.c',
  'rd-scene.c',
  c_args: strict_args,
  dependencies: [captions_dep, pango_dep],
)

render_dep = declare_dependency(link_with: render_lib, dependencies: [captions_dep, pango_dep])
