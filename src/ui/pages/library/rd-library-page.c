#include "ui/pages/library/rd-library-page.h"

#include "ui/pages/games/rd-games-page.h"
#include "ui/pages/progress/rd-progress-page.h"
#include "ui/pages/scores/rd-scores-page.h"
#include "ui/rd-compat.h"
#include "ui/widgets/rd-template.h"

struct _RdLibraryPage
{
  RdPage parent_instance;

  AdwViewStack *stack;

  RdPage *view; /* on show; NULL until the page is opened */
};

G_DEFINE_FINAL_TYPE (RdLibraryPage, rd_library_page, RD_TYPE_PAGE)

static GType
get_view_type (const char *name)
{
  if (g_str_equal (name, "games"))
    return RD_TYPE_GAMES_PAGE;

  return g_str_equal (name, "scores") ? RD_TYPE_SCORES_PAGE : RD_TYPE_PROGRESS_PAGE;
}

/* Progress opens on the table that was on show, and otherwise on that of the game in play. */
static void
enter_view (RdLibraryPage *self)
{
  RdLibrary *library = rd_page_get_library (RD_PAGE (self));
  AdwBin *bin = ADW_BIN (adw_view_stack_get_visible_child (self->stack));
  gpointer subject = RD_IS_SCORES_PAGE (self->view)
                         ? (gpointer) rd_scores_page_get_list (RD_SCORES_PAGE (self->view))
                         : rd_session_get_game (rd_library_get_session (library));

  if (adw_bin_get_child (bin) == NULL)
    {
      adw_bin_set_child (
          bin, g_object_new (get_view_type (adw_view_stack_get_visible_child_name (self->stack)),
                             "library", library, NULL));
      rd_compat_name_widgets (GTK_WIDGET (bin));
    }

  self->view = RD_PAGE (adw_bin_get_child (bin));
  rd_page_enter (self->view, subject);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
view_changed_cb (RdLibraryPage *self)
{
  if (self->view != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    enter_view (self);
}

void
rd_library_page_open (RdNavigator *navigator, const char *view)
{
  RdLibraryPage *self;

  rd_navigator_show (navigator, "library", NULL);
  self = RD_LIBRARY_PAGE (rd_navigator_get_page (navigator));

  adw_view_stack_set_visible_child_name (self->stack, view);

  if (self->view == NULL)
    enter_view (self);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.undelete", NULL);
}

static void
rd_library_page_enter (RdPage *page, GObject *subject)
{
  RD_LIBRARY_PAGE (page)->view = NULL;
}

static gboolean
rd_library_page_handle_key (RdPage *page, const RdKey *key)
{
  return rd_page_handle_key (RD_LIBRARY_PAGE (page)->view, key);
}

static gboolean
rd_library_page_grab_focus (GtkWidget *widget)
{
  RdPage *view = RD_LIBRARY_PAGE (widget)->view;

  return view != NULL && gtk_widget_grab_focus (GTK_WIDGET (view));
}

static void
rd_library_page_class_init (RdLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RdPageClass *page_class = RD_PAGE_CLASS (klass);

  widget_class->grab_focus = rd_library_page_grab_focus;
  page_class->enter = rd_library_page_enter;
  page_class->handle_key = rd_library_page_handle_key;

  gtk_widget_class_set_template_from_resource (widget_class, RD_TEMPLATE ("library-page"));
  gtk_widget_class_bind_template_child (widget_class, RdLibraryPage, stack);
  gtk_widget_class_bind_template_callback (widget_class, view_changed_cb);
}

static void
rd_library_page_init (RdLibraryPage *self)
{
  static const GActionEntry undo = { .name = "undo", .activate = undo_cb };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (rd_page_get_actions (RD_PAGE (self)), &undo, 1, self);
}
