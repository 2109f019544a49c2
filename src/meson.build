# Each folder is a static library that links only to the ones before it.
subdir('core')
subdir('model')
subdir('formats')
subdir('coach')
