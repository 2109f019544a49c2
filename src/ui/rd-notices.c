#include "ui/rd-notices.h"

#include "library/rd-retry.h"
#include "ui/dialogs/rd-alert.h"

#include <glib/gi18n.h>

struct _RdNotices
{
  GObject parent_instance;

  RdLibrary *library;
  RdToaster *toaster;
  RdRetry *retry;
  GSignalGroup *game_signals;
};

G_DEFINE_FINAL_TYPE (RdNotices, rd_notices, G_TYPE_OBJECT)

enum
{
  PROP_0,
  PROP_LIBRARY,
  PROP_TOASTER,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
tell (RdNotices *self, const char *text)
{
  rd_toaster_show_notice (self->toaster, text, NULL, NULL);
}

static void
offer_way_back (RdNotices *self, const char *text)
{
  if (rd_session_get_previous (rd_library_get_session (self->library)) != NULL)
    rd_toaster_show_notice (self->toaster, text, _ ("_Go Back"), "win.previous-game");
}

static void
dismiss (RdNotices *self)
{
  rd_toaster_dismiss_notice (self->toaster);
}

static const char *
announce_new_game (const RdNotices *self)
{
  const RdFacts *facts =
      rd_game_get_facts (rd_session_get_game (rd_library_get_session (self->library)));

  if (facts->day == 0)
    return _ ("New game started");

  return facts->ranked ? _ ("Today’s Game") : _ ("Today’s Game, not ranked");
}

static void
switched_cb (RdNotices *self, RdSwitch reason)
{
  if (reason == RD_SWITCH_NEW_GAME)
    offer_way_back (self, announce_new_game (self));
  else if (reason == RD_SWITCH_BRANCH)
    offer_way_back (self, _ ("Playing a new branch"));
  else if (reason == RD_SWITCH_POSITION)
    offer_way_back (self, _ ("Position opened"));
}

static void
branched_cb (RdNotices *self)
{
  tell (self, _ ("Branched. The other line is kept in Games."));
}

static void
beaten_cb (RdNotices *self)
{
  tell (self, _ ("New record!"));
}

static void
outlasted_cb (RdNotices *self)
{
  tell (self, _ ("You have got further than before!"));
}

static void
running_changed_cb (RdNotices *self)
{
  if (!rd_autoplay_get_running (rd_library_get_autoplay (self->library)))
    offer_way_back (self, _ ("The coach has stopped"));
}

static void
trash_changed_cb (RdNotices *self)
{
  const guint count = rd_trash_get_n_games (rd_library_get_trash (self->library));
  g_autofree char *text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count),
                                           count);

  if (count > 0)
    rd_toaster_make_offer (self->toaster, text, _ ("_Undo"));
  else
    rd_toaster_withdraw_offer (self->toaster);
}

static void
offer_taken_cb (RdNotices *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->toaster), "win.undelete", NULL);
}

static void
offer_ended_cb (RdNotices *self)
{
  rd_trash_empty (rd_library_get_trash (self->library));
}

static void
resume_failed_cb (RdNotices *self, const GError *error)
{
  rd_alert_show_error (GTK_WIDGET (self->toaster), _ ("Cannot Open the Game"), error);
}

static void
rd_notices_constructed (GObject *object)
{
  RdNotices *self = RD_NOTICES (object);
  RdSession *session = rd_library_get_session (self->library);

  G_OBJECT_CLASS (rd_notices_parent_class)->constructed (object);

  /* A notice would cover the figures that a game over brings. */
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::over", G_CALLBACK (dismiss), self);
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);

  self->retry = rd_retry_new (self->library);
  g_signal_connect_object (self->retry, "outlasted", G_CALLBACK (outlasted_cb), self,
                           G_CONNECT_SWAPPED);

  /* After the window has turned to the board, which dismisses any notice. */
  g_signal_connect_object (session, "switched", G_CALLBACK (switched_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_signal_connect_object (session, "notify::game", G_CALLBACK (dismiss), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "branched", G_CALLBACK (branched_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_best_score (self->library), "beaten",
                           G_CALLBACK (beaten_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_autoplay (self->library), "notify::running",
                           G_CALLBACK (running_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_library_get_trash (self->library), "notify::n-games",
                           G_CALLBACK (trash_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "resume-failed", G_CALLBACK (resume_failed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toaster, "offer-taken", G_CALLBACK (offer_taken_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toaster, "offer-ended", G_CALLBACK (offer_ended_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
rd_notices_dispose (GObject *object)
{
  RdNotices *self = RD_NOTICES (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->retry);
  g_clear_object (&self->toaster);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (rd_notices_parent_class)->dispose (object);
}

static void
rd_notices_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const RdNotices *self = RD_NOTICES (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      g_value_set_object (value, self->library);
      break;
    case PROP_TOASTER:
      g_value_set_object (value, self->toaster);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_notices_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  RdNotices *self = RD_NOTICES (object);

  switch (prop_id)
    {
    case PROP_LIBRARY:
      self->library = g_value_dup_object (value);
      break;
    case PROP_TOASTER:
      self->toaster = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
rd_notices_class_init (RdNoticesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = rd_notices_constructed;
  object_class->dispose = rd_notices_dispose;
  object_class->get_property = rd_notices_get_property;
  object_class->set_property = rd_notices_set_property;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, RD_TYPE_LIBRARY,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  props[PROP_TOASTER] = g_param_spec_object ("toaster", NULL, NULL, RD_TYPE_TOASTER,
                                             G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY |
                                                 G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rd_notices_init (RdNotices *self)
{
}

RdNotices *
rd_notices_new (RdLibrary *library, RdToaster *toaster)
{
  g_return_val_if_fail (RD_IS_LIBRARY (library), NULL);
  g_return_val_if_fail (RD_IS_TOASTER (toaster), NULL);

  return g_object_new (RD_TYPE_NOTICES, "library", library, "toaster", toaster, NULL);
}
