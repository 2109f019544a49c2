#include "ui/input/rd-touchpad.h"

#include "ui/rd-compat.h"

#include <json-glib/json-glib.h>

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>
#endif

#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

/* From this version of wl_seat on, a scroll says which way the fingers went. */
#define SEAT_WITH_DIRECTION 9

#define GNOME_TOUCHPAD "org.gnome.desktop.peripherals.touchpad"

#define KWIN_DEVICES "/org/kde/KWin/InputDevice"
#define KWIN_TIMEOUT_MILLIS 1000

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

/* Each of these returns FALSE if it gets no answer. A desktop answers for its first touchpad. */

static gboolean
ask_compositor (GdkEvent *event, gboolean *natural)
{
  static gboolean has_told, told_natural;

#ifdef GDK_WINDOWING_WAYLAND
  GdkSeat *seat = gdk_event_get_seat (event);

  /* Where the compositor sends no direction, GTK calls the first scroll "identical". */
  if (GDK_IS_WAYLAND_SEAT (seat) &&
      wl_seat_get_version (gdk_wayland_seat_get_wl_seat (seat)) < SEAT_WITH_DIRECTION)
    return FALSE;
#endif

  /* GTK drops the direction of a swipe that a busy window gets in one event with its end. */
  if (rd_compat_is_natural_scroll (event, natural))
    {
      has_told = TRUE;
      told_natural = *natural;
    }

  *natural = told_natural;

  return has_told;
}

static gboolean
ask_sway (gboolean *natural)
{
  g_autofree char *reply = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (GList) devices = NULL;

  if (g_getenv ("SWAYSOCK") == NULL ||
      !g_spawn_command_line_sync ("swaymsg --raw --type get_inputs", &reply, NULL, NULL, NULL))
    return FALSE;

  root = json_from_string (reply, NULL);

  if (root == NULL || !JSON_NODE_HOLDS_ARRAY (root))
    return FALSE;

  devices = json_array_get_elements (json_node_get_array (root));

  for (const GList *link = devices; link != NULL; link = link->next)
    {
      JsonObject *device = json_node_get_object (link->data);

      if (g_str_equal (json_object_get_string_member (device, "type"), "touchpad"))
        {
          JsonObject *libinput = json_object_get_object_member (device, "libinput");

          *natural = g_str_equal (
              json_object_get_string_member_with_default (libinput, "natural_scroll", ""),
              "enabled");
          return TRUE;
        }
    }

  return FALSE;
}

/* The caller owns the properties, which are NULL if KWin does not answer. */
static GVariant *
get_kwin_properties (const char *path, const char *interface)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = NULL;

  if (bus != NULL)
    reply = g_dbus_connection_call_sync (
        bus, "org.kde.KWin", path, "org.freedesktop.DBus.Properties", "GetAll",
        g_variant_new ("(s)", interface), G_VARIANT_TYPE ("(a{sv})"),
        G_DBUS_CALL_FLAGS_NO_AUTO_START, KWIN_TIMEOUT_MILLIS, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static gboolean
ask_kwin (gboolean *natural)
{
  g_autoptr (GVariant)
      manager = get_kwin_properties (KWIN_DEVICES, "org.kde.KWin.InputDeviceManager");
  g_auto (GStrv) names = NULL;

  if (manager == NULL || !g_variant_lookup (manager, "devicesSysNames", "^as", &names))
    return FALSE;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (KWIN_DEVICES "/", names[i], NULL);
      g_autoptr (GVariant) device = get_kwin_properties (path, "org.kde.KWin.InputDevice");
      gboolean touchpad;

      if (device != NULL && g_variant_lookup (device, "touchpad", "b", &touchpad) && touchpad)
        return g_variant_lookup (device, "naturalScroll", "b", natural);
    }

  return FALSE;
}

/* No portal offers this setting. Flatpak copies it in at the first launch: see the manifest. */
static gboolean
is_natural_on_gnome (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) touchpad = NULL;

  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, GNOME_TOUCHPAD, TRUE);

  if (schema == NULL || !g_settings_schema_has_key (schema, "natural-scroll"))
    return TRUE;

  touchpad = g_settings_new_full (schema, NULL, NULL);

  return g_settings_get_boolean (touchpad, "natural-scroll");
}

/* Desktops that keep no setting of GNOME's start with libinput's default, which is not natural. */
static gboolean
uses_gnome_settings (void)
{
  const char *desktop = g_getenv ("XDG_CURRENT_DESKTOP");

  return desktop == NULL || strstr (desktop, "GNOME") != NULL ||
         strstr (desktop, "Pantheon") != NULL;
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

  if (ask_compositor (event, &natural) || ask_sway (&natural) || ask_kwin (&natural))
    return natural;

  return uses_gnome_settings () && is_natural_on_gnome ();
}
