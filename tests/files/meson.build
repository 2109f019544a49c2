unit_tests += {
  'files/files': files_dep,
}
