store_lib = static_library('store',
  'rd-database.c',
  'rd-schema.c',
  'rd-store.c',
  'rd-store-check.c',
  'rd-store-error.c',
  'rd-store-list.c',
  'rd-store-load.c',
  'rd-store-save.c',
  'rd-summary.c',
  c_args: strict_args,
  dependencies: [model_dep, sqlite_dep],
)

store_dep = declare_dependency(link_with: store_lib, dependencies: [model_dep, sqlite_dep])
