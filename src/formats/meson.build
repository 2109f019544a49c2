formats_lib = static_library('formats',
  # Bytes to games: what every format needs, and the choice among them.
  'rd-formats.c',
  'rd-json.c',
  'rd-line.c',
  'rd-reader.c',
  'rd-text.c',

  # The formats that hold one position.
  'boards/rd-format-browser.c',
  'boards/rd-format-code.c',
  'boards/rd-format-gnome.c',
  'boards/rd-format-grid.c',
  'boards/rd-grid-lines.c',
  'boards/rd-grid.c',

  # The formats that hold a game's moves.
  'replays/rd-format-andstatus.c',
  'replays/rd-format-next.c',
  'replays/rd-format-old-verse.c',
  'replays/rd-format-redouble.c',
  'replays/rd-format-verse.c',
  c_args: strict_args,
  dependencies: [model_dep, json_dep, zlib_dep],
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: model_dep)
