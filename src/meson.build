# Each folder is a static library that links only to ones before it.
subdir('core')
subdir('model')
subdir('formats')
subdir('coach')
subdir('store')
subdir('captions')
subdir('render')
subdir('files')
subdir('library')
subdir('cli')
subdir('ui')

redouble = executable('redouble', 'main.c',
  c_args: strict_args,
  dependencies: [cli_dep, ui_dep],
  install: true,
)
