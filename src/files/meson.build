files_lib = static_library('files',
  'rd-export.c',
  'rd-files.c',
  c_args: strict_args,
  dependencies: [formats_dep, render_dep],
)

files_dep = declare_dependency(link_with: files_lib, dependencies: [formats_dep, render_dep])
