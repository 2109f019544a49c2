datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

icon_dir = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

install_man('redouble.6')

# AppStream takes screenshots only by web address, so they stay commented out until a publisher
# gives one.
screenshot_url = get_option('screenshot_url')

metainfo = configure_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml.in',
  configuration: {
    'SCREENSHOTS': screenshot_url == '' ? 'data/screenshots' : screenshot_url,
    'HIDE': screenshot_url == '' ? '<!--' : '',
    'END_HIDE': screenshot_url == '' ? '-->' : '',
  },
)

desktop_files = []

foreach name, spec : {
  app_id + '.desktop': [app_id + '.desktop.in', 'desktop', 'applications'],
  app_id + '.metainfo.xml': [metainfo, 'xml', 'metainfo'],
  app_id + '.xml': [app_id + '.xml.in', 'xml', 'mime' / 'packages'],
}
  desktop_files += i18n.merge_file(
    input: spec[0],
    output: name,
    type: spec[1],
    po_dir: po_dir,
    install: true,
    install_dir: datadir / spec[2],
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
