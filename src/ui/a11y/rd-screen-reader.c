#include "ui/a11y/rd-screen-reader.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define TIMEOUT_MILLIS 5000

/* GTK keeps its own connection to itself. */
static GDBusConnection *accessibility_bus;

/* Each step owns the task, and hands it to the next. */

static void
answer (GTask *task, gboolean hears)
{
  g_task_return_boolean (task, hears);
  g_object_unref (task);
}

static void
events_cb (GObject *bus, GAsyncResult *result, gpointer task)
{
  g_autoptr (GVariant)
      reply = g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariantIter) listeners = NULL;
  gboolean hears = FALSE;
  const char *event;

  if (reply != NULL)
    g_variant_get (reply, "(a(ss))", &listeners);

  while (listeners != NULL && g_variant_iter_next (listeners, "(&s&s)", NULL, &event))
    hears |= g_str_has_prefix (event, "Object:Announcement");

  answer (task, hears);
}

static void
ask_registry (GTask *task)
{
  g_dbus_connection_call (accessibility_bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY,
                          "GetRegisteredEvents", NULL, G_VARIANT_TYPE ("(a(ss))"),
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, TIMEOUT_MILLIS, NULL, events_cb, task);
}

static void
connected_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  g_autoptr (GDBusConnection) bus = g_dbus_connection_new_for_address_finish (result, NULL);

  if (bus == NULL)
    {
      answer (task, FALSE);
      return;
    }

  g_set_object (&accessibility_bus, bus);
  ask_registry (task);
}

static void
connect_to (const char *address, GTask *task)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, connected_cb, task);
}

static void
address_cb (GObject *bus, GAsyncResult *result, gpointer task)
{
  g_autoptr (GVariant)
      reply = g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  const char *address;

  if (reply == NULL)
    {
      answer (task, FALSE);
      return;
    }

  g_variant_get (reply, "(&s)", &address);
  connect_to (address, task);
}

void
rd_screen_reader_hears_announcements_async (gpointer source,
                                            GAsyncReadyCallback callback,
                                            gpointer user_data)
{
  GTask *task = g_task_new (source, NULL, callback, user_data);
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS"); /* as Flatpak sets it */
  GApplication *application = g_application_get_default ();
  GDBusConnection *session = application != NULL ? g_application_get_dbus_connection (application)
                                                 : NULL;

  if (accessibility_bus != NULL)
    ask_registry (task);
  else if (address != NULL && *address != '\0')
    connect_to (address, task);
  else if (session != NULL)
    g_dbus_connection_call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                            NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                            TIMEOUT_MILLIS, NULL, address_cb, task);
  else
    answer (task, FALSE);
}

gboolean
rd_screen_reader_hears_announcements_finish (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}
