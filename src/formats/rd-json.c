#include "formats/rd-json.h"

#include "formats/rd-json-string.h"
#include "formats/rd-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Several times the largest value that a game has, however deeply it is indented. */
#define MAX_PARSED_SIZE (256L * 1024)

/* A double holds every whole number up to here. */
#define MAX_EXACT_DOUBLE 0x1p53

typedef enum
{
  KIND_NULL,
  KIND_BOOLEAN,
  KIND_DIGITS,
  KIND_NUMBER, /* with a sign, a fraction or an exponent */
  KIND_STRING,
  KIND_ARRAY,
  KIND_OBJECT,
} Kind;

/* The first child of an array or object is the node after it. */
struct _RdJsonNode
{
  Kind kind;
  guint n_children;
  const char *name; /* of a member */
  const char *text; /* a string's contents, or where a number is in the reader's text */
  const RdJsonNode *next;
};

struct _RdJsonParser
{
  RdReader *reader;
  RdJsonNode *nodes;
  char *strings;

  /* How far the parse has come in the text and in the two blocks. */
  const char *p;
  RdJsonNode *free_node;
  char *free_string;
};

RdJsonParser *
rd_json_parser_new (RdReader *reader)
{
  const gsize size = (gsize) MIN (reader->end - reader->text, MAX_PARSED_SIZE);
  RdJsonParser *self = g_new0 (RdJsonParser, 1);

  /* Every node but the root follows a character of its own, and no string grows when decoded. */
  self->reader = reader;
  self->nodes = g_new (RdJsonNode, size + 1);
  self->strings = g_malloc (size + 1);

  return self;
}

void
rd_json_parser_free (RdJsonParser *self)
{
  g_free (self->nodes);
  g_free (self->strings);
  g_free (self);
}

static gboolean
accept (RdJsonParser *self, char c)
{
  if (*self->p != c)
    return FALSE;

  self->p++;

  return TRUE;
}

static gboolean
accept_after_space (RdJsonParser *self, char c)
{
  self->p = rd_text_skip_space (self->p);

  return accept (self, c);
}

static gboolean
accept_word (RdJsonParser *self, const char *word)
{
  while (*word != '\0' && accept (self, *word))
    word++;

  return *word == '\0';
}

static gboolean
accept_digits (RdJsonParser *self)
{
  const char *start = self->p;

  while (g_ascii_isdigit (*self->p))
    self->p++;

  return self->p > start;
}

static gboolean
parse_number (RdJsonParser *self, RdJsonNode *node)
{
  const char *digits_end;

  node->text = self->p;
  accept (self, '-');

  if (!accept (self, '0') && !accept_digits (self))
    return FALSE;

  digits_end = self->p;

  if (accept (self, '.') && !accept_digits (self))
    return FALSE;

  if (accept (self, 'e') || accept (self, 'E'))
    {
      if (!accept (self, '+'))
        accept (self, '-');

      if (!accept_digits (self))
        return FALSE;
    }

  node->kind = *node->text != '-' && self->p == digits_end ? KIND_DIGITS : KIND_NUMBER;

  return TRUE;
}

static const char *
parse_string (RdJsonParser *self)
{
  const char *contents = self->free_string;

  self->p = rd_json_string_decode (self->p, &self->free_string);

  return contents;
}

static gboolean parse_value (RdJsonParser *self, const char *name);

static gboolean
parse_member (RdJsonParser *self)
{
  const char *name;

  self->p = rd_text_skip_space (self->p);

  if (*self->p != '"')
    return FALSE;

  name = parse_string (self);

  return accept_after_space (self, ':') && parse_value (self, name);
}

static gboolean
parse_children (RdJsonParser *self, RdJsonNode *node, char closer)
{
  RdJsonNode *previous = NULL;

  if (accept_after_space (self, closer))
    return TRUE;

  do
    {
      RdJsonNode *child = self->free_node;

      if (!(node->kind == KIND_OBJECT ? parse_member (self) : parse_value (self, NULL)))
        return FALSE;

      if (previous != NULL)
        previous->next = child;

      previous = child;
      node->n_children++;
    }
  while (accept_after_space (self, ','));

  return accept (self, closer);
}

/* rd_json_open() has vouched for the strings, and has bounded this recursion. */
static gboolean
parse_value (RdJsonParser *self, const char *name)
{
  RdJsonNode *node = self->free_node++;

  *node = (RdJsonNode){ .kind = KIND_NULL, .name = name };
  self->p = rd_text_skip_space (self->p);

  switch (*self->p)
    {
    case '{':
      node->kind = KIND_OBJECT;
      return accept (self, '{') && parse_children (self, node, '}');

    case '[':
      node->kind = KIND_ARRAY;
      return accept (self, '[') && parse_children (self, node, ']');

    case '"':
      node->kind = KIND_STRING;
      node->text = parse_string (self);
      return TRUE;

    case 't':
    case 'f':
      node->kind = KIND_BOOLEAN;
      return accept_word (self, *self->p == 't' ? "true" : "false");

    case 'n':
      return accept_word (self, "null");

    default:
      return parse_number (self, node);
    }
}

const RdJsonNode *
rd_json_parse (RdJsonParser *self, RdJsonSpan value, GError **error)
{
  static const RdJsonNode null = { .kind = KIND_NULL };

  self->reader->place = value.start;

  if (value.start == value.end)
    return &null;

  if (value.end - value.start > MAX_PARSED_SIZE)
    {
      rd_refuse (error, RD_FORMAT_ERROR_TOO_LARGE,
                 _ ("this JSON value is too large to be part of a game"));
      return NULL;
    }

  self->p = value.start;
  self->free_node = self->nodes;
  self->free_string = self->strings;

  if (!parse_value (self, NULL) || self->p != value.end)
    {
      self->reader->place = self->p;
      rd_refuse_json (error);
      return NULL;
    }

  return self->nodes;
}

static gboolean
holds (const RdJsonNode *node, Kind kind)
{
  return node != NULL && node->kind == kind;
}

static const RdJsonNode *
get_first_child (const RdJsonNode *node, Kind kind)
{
  return holds (node, kind) && node->n_children > 0 ? node + 1 : NULL;
}

gboolean
rd_json_is_null (const RdJsonNode *node)
{
  return holds (node, KIND_NULL);
}

/* Of two members with one name the last counts, as in JavaScript. */
const RdJsonNode *
rd_json_get_member (const RdJsonNode *node, const char *name)
{
  const RdJsonNode *found = NULL;

  for (node = get_first_child (node, KIND_OBJECT); node != NULL; node = node->next)
    if (*node->name == *name && g_str_equal (node->name, name))
      found = node;

  return found;
}

const RdJsonNode *
rd_json_get_first_element (const RdJsonNode *node)
{
  return get_first_child (node, KIND_ARRAY);
}

const RdJsonNode *
rd_json_get_next_element (const RdJsonNode *element)
{
  return element != NULL ? element->next : NULL;
}

guint
rd_json_get_length (const RdJsonNode *node)
{
  return holds (node, KIND_ARRAY) ? node->n_children : 0;
}

const char *
rd_json_get_string (const RdJsonNode *node)
{
  return holds (node, KIND_STRING) ? node->text : "";
}

guint64
rd_json_as_number (const RdJsonNode *node)
{
  if (holds (node, KIND_DIGITS))
    return rd_parse_digits (node->text, NULL);

  if (holds (node, KIND_NUMBER))
    {
      const double number = g_ascii_strtod (node->text, NULL);

      if (number >= 0 && number <= MAX_EXACT_DOUBLE && number == (double) (guint64) number)
        return (guint64) number;
    }

  return rd_parse_number (rd_json_get_string (node));
}

guint64
rd_json_get_number (const RdJsonNode *node, const char *member)
{
  return rd_json_as_number (rd_json_get_member (node, member));
}
