#include "cli/rd-status-line.h"

#include "captions/rd-captions.h"

#include <unistd.h>

#define PROGRESS_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

static gint64 progress_due;
static gboolean progress_shown;

void
rd_status_line_show (const char *text)
{
  const gint64 now = g_get_monotonic_time ();

  if (now < progress_due)
    return;

  if (progress_due != 0 && isatty (STDERR_FILENO))
    {
      g_printerr (ERASE_LINE "%s", text);
      progress_shown = TRUE;
    }

  progress_due = now + PROGRESS_INTERVAL;
}

void
rd_status_line_clear (void)
{
  if (progress_shown)
    g_printerr (ERASE_LINE);

  progress_shown = FALSE;
}

static void
progress_cb (double fraction, gpointer user_data)
{
  g_autofree char *percent = rd_caption_percent (fraction);

  rd_status_line_show (percent);
}

const RdProgress rd_status_line_progress = { .func = progress_cb };
