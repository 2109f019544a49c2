#include "config.h"

#include "cli/rd-cli.h"
#include "ui/app/rd-application.h"
#include "ui/app/rd-install.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (RdApplication) application = NULL;
  g_autofree char *locale_dir = rd_install_find_locale_dir ();
  RdExit status;

  /* In the bare C locale, GLib would print a question mark for each letter beyond ASCII. */
  if (setlocale (LC_ALL, "") == NULL || g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A limit on file size should fail the write, like a full disk, and not kill the game. */
  (void) signal (SIGXFSZ, SIG_IGN);

  if (rd_cli_run (argv, &status))
    return (int) status;

  application = rd_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
