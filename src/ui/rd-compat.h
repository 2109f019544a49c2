/* The only place that asks which GTK or libadwaita this is. Each function uses a newer API where
 * that is better for the player. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Call before GTK starts. Keeps it from loading a software OpenGL that it will not use. */
void rd_compat_disable_gpu (void);

/* How many of the screen's pixels there are to the unit, such as 1.25. */
double rd_compat_get_scale (GtkWidget *widget);

/* Announcements, which not every screen reader speaks. To have something said, see rd-speech.h. */
gboolean rd_compat_can_announce (GtkWidget *widget);
void rd_compat_announce (GtkWidget *widget, const char *text);
gboolean rd_compat_toasts_announce_themselves (void);
void rd_compat_let_announce (GtkWidget *widget);

/* Mends the names that a screen reader speaks, from @widget down. */
void rd_compat_name_widgets (GtkWidget *widget);

/* Returns FALSE if the event does not say whether scrolling is natural. */
gboolean rd_compat_is_natural_scroll (GdkEvent *event, gboolean *natural);

gboolean rd_compat_prefers_reduced_motion (GtkWidget *widget);

/* The caller owns the page, which is not floating. */
typedef AdwPreferencesPage *(*RdNewPageFunc) (void);

/* Shows @parent's dialog of that @title. The first time, @new_page makes what it holds. */
void rd_compat_present_page (GtkWindow *parent, const char *title, RdNewPageFunc new_page);

/* Closes the dialog that @widget is in, and returns the window that it was shown over. */
GtkWindow *rd_compat_close_dialog (GtkWidget *widget);

/* Takes the properties of an about window, ending in NULL. */
void
rd_compat_present_about (GtkWindow *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  AdwResponseAppearance appearance;
} RdResponse;

/* Shows plain text. The first response closes, and the last is the default. The dialog belongs to
 * GTK, and emits "response" with the chosen id. */
GObject *rd_compat_present_alert (GtkWindow *parent,
                                  const char *heading,
                                  const char *body,
                                  const RdResponse *responses,
                                  guint n_responses);
void rd_compat_enable_response (GObject *alert, const char *id, gboolean enabled);

G_END_DECLS
