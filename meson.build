project('redouble', 'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.redouble.Redouble'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
zlib_dep = dependency('zlib', version: '>= 1.2.9', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adw_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
m_dep = cc.find_library('m', required: false)

# GTK does not pass on all that the display server knows about a touchpad.
gtk_targets = gtk_dep.get_variable('targets').split()
display_deps = []

foreach name, target : {'x11': 'x11', 'xi': 'x11', 'wayland-client': 'wayland'}
  if target in gtk_targets
    display_deps += dependency(name, include_type: 'system')
  endif
endforeach

config = configuration_data()
config.set_quoted('RD_APP_ID', app_id)
config.set_quoted('RD_VERSION', meson.project_version())
config.set_quoted('RD_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

# Pinned to Debian 12, so that the newest stack builds without deprecation warnings.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Redouble"',
  '-Wno-unused-parameter',
  language: 'c',
)

strict_args = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wformat=2', '-Wstrict-prototypes', '-Wmissing-prototypes',
  '-Wvla', '-Wundef', '-Wwrite-strings', '-Wswitch-enum', '-Wimplicit-fallthrough',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')

if get_option('tests')
  subdir('tests')
endif

# All that playing needs, without the tests and tools.
alias_target('game', redouble, schemas, translations)
