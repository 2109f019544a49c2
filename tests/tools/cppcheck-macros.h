/* GLib macros that cppcheck's gtk library does not know. Without these it gives up on a file. */

#pragma once

#define G_DEFINE_FINAL_TYPE(Type, prefix, parent)
#define G_DEFINE_FINAL_TYPE_WITH_CODE(Type, prefix, parent, code)
#define G_DEFINE_QUARK(name, prefix)
#define G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Type, clear)
#define GTK_CHECK_VERSION(major, minor, micro) 0
#define ADW_CHECK_VERSION(major, minor, micro) 0
