/* Imports games into the library of @navigator, and turns it to the page that suits them. */

#pragma once

#include "library/transfer/rd-import.h"
#include "ui/pages/rd-navigator.h"

G_BEGIN_DECLS

/* Takes @import. */
void rd_opener_open (RdNavigator *navigator, RdImport *import);

void rd_opener_open_files (RdNavigator *navigator, GFile *const *files, guint n_files);

/* Asks which files. */
void rd_opener_choose_files (RdNavigator *navigator);

G_END_DECLS
