#include "ui/input/rd-touchpad.h"

#include "files/rd-files.h"
#include "ui/rd-compat.h"

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>
#endif

#define GNOME_TOUCHPAD "org.gnome.desktop.peripherals.touchpad"

/* Device properties of X11's two touchpad drivers. */
#define LIBINPUT_NATURAL "libinput Natural Scrolling Enabled"
#define SYNAPTICS_DISTANCE "Synaptics Scrolling Distance"

static gboolean
is_from_x11 (GdkEvent *event)
{
#ifdef GDK_WINDOWING_X11
  return GDK_IS_X11_DISPLAY (gdk_event_get_display (event));
#else
  return FALSE;
#endif
}

/* Gets the first number in a property of the touchpad. On X11 an event names only the pointer that
 * all devices share, so this asks the first touchpad that has the property. */
static gboolean
get_x11_property (GdkEvent *event, const char *name, int *value)
{
  gboolean found = FALSE;
#ifdef GDK_WINDOWING_X11
  GdkDisplay *display = gdk_event_get_display (event);
  g_autoptr (GList)
      devices = gdk_seat_get_devices (gdk_event_get_seat (event), GDK_SEAT_CAPABILITY_POINTER);

  /* A device may be unplugged at any moment. */
  gdk_x11_display_error_trap_push (display);

  for (const GList *link = devices; link != NULL && !found; link = link->next)
    {
      unsigned long n_items, n_left;
      unsigned char *items;
      Atom type;
      int bits;

      if (gdk_device_get_source (link->data) != GDK_SOURCE_TOUCHPAD ||
          XIGetProperty (gdk_x11_display_get_xdisplay (display), gdk_x11_device_get_id (link->data),
                         gdk_x11_get_xatom_by_name_for_display (display, name), 0, 1, False,
                         XIAnyPropertyType, &type, &bits, &n_items, &n_left, &items) != Success)
        continue;

      found = n_items > 0 && (bits == 8 || bits == 32);

      if (found)
        *value = bits == 8 ? items[0] : *(const gint32 *) (gconstpointer) items;

      XFree (items);
    }

  gdk_x11_display_error_trap_pop_ignored (display);
#endif

  return found;
}

static gboolean
is_natural_on_x11 (GdkEvent *event)
{
  int value;

  if (get_x11_property (event, LIBINPUT_NATURAL, &value))
    return value != 0;

  return get_x11_property (event, SYNAPTICS_DISTANCE, &value) && value < 0;
}

static gboolean
is_natural_on_gnome (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) touchpad = NULL;

  /* In a sandbox the schema holds only its defaults, not the player's choice. */
  if (source != NULL && !rd_files_is_sandboxed ())
    schema = g_settings_schema_source_lookup (source, GNOME_TOUCHPAD, TRUE);

  if (schema == NULL || !g_settings_schema_has_key (schema, "natural-scroll"))
    return TRUE;

  touchpad = g_settings_new_full (schema, NULL, NULL);

  return g_settings_get_boolean (touchpad, "natural-scroll");
}

gboolean
rd_touchpad_made_event (GdkEvent *event)
{
  g_return_val_if_fail (GDK_IS_EVENT (event), FALSE);

  /* GDK gives a wheel's events a direction. On X11 that is all there is to go by, since it names a
   * mouse as the device of every event. */
  return gdk_event_get_event_type (event) == GDK_SCROLL &&
         gdk_scroll_event_get_direction (event) == GDK_SCROLL_SMOOTH &&
         (is_from_x11 (event) ||
          gdk_device_get_source (gdk_event_get_device (event)) != GDK_SOURCE_MOUSE);
}

gboolean
rd_touchpad_reports_lifting (GdkEvent *event)
{
  int value;

  g_return_val_if_fail (GDK_IS_EVENT (event), FALSE);

  return !is_from_x11 (event) || get_x11_property (event, LIBINPUT_NATURAL, &value);
}

gboolean
rd_touchpad_is_natural (GdkEvent *event)
{
  gboolean natural;

  g_return_val_if_fail (GDK_IS_EVENT (event), FALSE);

  if (is_from_x11 (event))
    return is_natural_on_x11 (event);

  return rd_compat_is_natural_scroll (event, &natural) ? natural : is_natural_on_gnome ();
}
