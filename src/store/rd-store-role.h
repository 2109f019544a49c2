/* Who uses a store, and so how it goes about its file. */

#pragma once

typedef enum
{
  RD_STORE_FOREGROUND, /* the window's thread: it waits a frame for a lock, and never for a sync */
  RD_STORE_BACKGROUND, /* the command line and other threads: they wait for seconds */
  RD_STORE_SALVAGE,    /* reads a private copy of a file, however old or damaged */
} RdStoreRole;
