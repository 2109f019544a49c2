/* Tells the leak checker to ignore what libraries allocate while they load. GLib makes its table of
 * quarks then, and leaks it on purpose once a window with many pages has outgrown it. A suppression
 * cannot name that, as GLib has no frame pointers. */

#ifdef __SANITIZE_ADDRESS__

#include <sanitizer/lsan_interface.h>

/* This runs before the libraries' constructors, and the program's own run after them. */
__attribute__ ((section (".preinit_array"), used)) static void (*disable) (void) = __lsan_disable;

__attribute__ ((constructor)) static void
enable (void)
{
  __lsan_enable ();
}

#endif
