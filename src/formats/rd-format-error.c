#include "formats/rd-format-error.h"

G_DEFINE_QUARK (rd_format_error, rd_format_error)
