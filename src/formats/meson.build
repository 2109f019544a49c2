formats_lib = static_library('formats',
  'rd-format-andstatus.c',
  'rd-format-browser.c',
  'rd-format-error.c',
  'rd-format-gnome.c',
  'rd-format-redouble.c',
  'rd-format-verse.c',
  'rd-formats.c',
  'rd-json-span.c',
  'rd-json.c',
  'rd-line.c',
  'rd-reader.c',
  'rd-text.c',
  c_args: strict_args,
  dependencies: [model_dep, json_dep],
)

formats_dep = declare_dependency(link_with: formats_lib, dependencies: model_dep)
