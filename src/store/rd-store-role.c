#include "store/rd-store-role.h"

G_DEFINE_ENUM_TYPE (RdStoreRole,
                    rd_store_role,
                    G_DEFINE_ENUM_VALUE (RD_STORE_FOREGROUND, "foreground"),
                    G_DEFINE_ENUM_VALUE (RD_STORE_BACKGROUND, "background"),
                    G_DEFINE_ENUM_VALUE (RD_STORE_SALVAGE, "salvage"))
