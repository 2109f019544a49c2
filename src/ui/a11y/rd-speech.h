/* Has a screen reader say things, each once, whichever GTK and whichever reader this is.
 *
 * An announcement needs GTK 4.14 and a reader that listens for it, as Orca does from 45. Otherwise
 * the text becomes the description of the widget that has the focus, and Orca speaks the change. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives @window a voice, for as long as it lives. */
void rd_speech_attach (GtkWindow *window);

/* @widget is any widget in such a window. What is said together is spoken together. */
void rd_speech_say (GtkWidget *widget, const char *text);

/* Says the text of a toast, unless the reader hears it from libadwaita. */
void rd_speech_say_toast (GtkWidget *widget, const char *text);

/* Sets the accessible description of a widget that can have the focus, so that it comes back after
 * something has been said in its place. */
void rd_speech_describe (GtkWidget *widget, const char *description);

G_END_DECLS
