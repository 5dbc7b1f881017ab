#include "sudoku-lz-string.h"

#include "sudoku-import.h"

#include <glib/gi18n-lib.h>

#define SYMBOL_BITS 6

/* The first slots of the dictionary stand for no text. */
enum
{
  CODE_BYTE,
  CODE_WIDE,
  CODE_END,
  N_RESERVED
};

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Every text of the dictionary has been output, so a slot only points there. */
typedef struct
{
  guint32 start;
  guint32 length;
} Slot;

typedef struct
{
  const char *at;
  int symbol;
  int n_bits;
  GArray *slots;
  GArray *units; /* gunichar2 */
} Unpacker;

/* Returns -1 when the bits run out. */
static int
read_number (Unpacker *unpacker, guint width)
{
  int number = 0;

  for (guint bit = 0; bit < width; bit++)
    {
      if (unpacker->n_bits == 0)
        {
          const char *symbol = strchr (alphabet, *unpacker->at == ' ' ? '+' : *unpacker->at);

          if (symbol == NULL || *symbol == '\0')
            return -1;
          unpacker->at++;
          unpacker->symbol = (int)(symbol - alphabet);
          unpacker->n_bits = SYMBOL_BITS;
        }
      number |= (unpacker->symbol >> --unpacker->n_bits & 1) << bit;
    }
  return number;
}

static gboolean
output_character (Unpacker *unpacker, int code)
{
  int number = read_number (unpacker, code == CODE_BYTE ? 8 : 16);
  gunichar2 unit = (gunichar2)number;
  Slot slot = { unpacker->units->len, 1 };

  g_array_append_val (unpacker->units, unit);
  g_array_append_val (unpacker->slots, slot);
  return number > 0;
}

/* Unit by unit, as the last unit of @slot may be the first one that this call adds. */
static void
output_slot (Unpacker *unpacker, Slot slot)
{
  guint start = unpacker->units->len;
  gunichar2 *units = (gpointer)g_array_set_size (unpacker->units, start + slot.length)->data;

  for (guint i = 0; i < slot.length; i++)
    units[start + i] = units[slot.start + i];
}

static gboolean
unpack (Unpacker *unpacker, GError **error)
{
  Slot grown = { 0 }; /* the last output, and the first unit of the next */

  g_array_set_size (unpacker->slots, N_RESERVED);
  while (unpacker->units->len <= SUDOKU_MAX_DOCUMENT_BYTES)
    {
      int n_slots = (int)unpacker->slots->len;
      int code = read_number (unpacker, g_bit_storage (n_slots));
      const Slot *slots = (gconstpointer)unpacker->slots->data;
      guint start = unpacker->units->len;

      if (code == CODE_END)
        return TRUE;
      if (code >= N_RESERVED && code <= n_slots && start > 0)
        output_slot (unpacker, code == n_slots ? grown : slots[code]);
      else if (code < 0 || code >= N_RESERVED || !output_character (unpacker, code))
        return sudoku_fail_invalid (error, _ ("The link is damaged or cut short."));

      if (start > 0)
        g_array_append_val (unpacker->slots, grown);
      grown = (Slot){ start, unpacker->units->len - start + 1 };
    }
  return sudoku_fail_document_size (error);
}

char *
sudoku_lz_string_unpack (const char *base64, GError **error)
{
  g_autoptr (GArray) slots = g_array_new (FALSE, TRUE, sizeof (Slot));
  g_autoptr (GArray) units = g_array_new (TRUE, FALSE, sizeof (gunichar2));
  Unpacker unpacker = { base64, .slots = slots, .units = units };
  char *text;

  if (!unpack (&unpacker, error))
    return NULL;
  text = g_utf16_to_utf8 ((gconstpointer)units->data, units->len, NULL, NULL, NULL);
  if (text == NULL)
    sudoku_fail_invalid (error, _ ("The link is damaged or cut short."));
  return text;
}

typedef struct
{
  GString *base64;
  int symbol;
  int n_bits;
  GHashTable *slots; /* from a slot and one more unit, to the slot of the longer text */
  guint n_slots;     /* as many as the reader will have when it meets the next code */
} Packer;

static void
write_number (Packer *packer, guint number, guint width)
{
  for (guint bit = 0; bit < width; bit++)
    {
      packer->symbol = packer->symbol << 1 | (int)(number >> bit & 1);
      if (++packer->n_bits < SYMBOL_BITS)
        continue;
      g_string_append_c (packer->base64, alphabet[packer->symbol]);
      packer->symbol = packer->n_bits = 0;
    }
}

/* Slot 0 stands for the empty text here, and for "not found". */
static guint
find_slot (Packer *packer, guint slot, gunichar2 unit)
{
  gint64 key = (gint64)slot << 16 | unit;

  return GPOINTER_TO_UINT (g_hash_table_lookup (packer->slots, &key));
}

static void
name_slot (Packer *packer, guint slot, gunichar2 unit, guint longer)
{
  gint64 key = (gint64)slot << 16 | unit;

  g_hash_table_insert (packer->slots, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (longer));
}

/* Writes the longest known text at @units, moves past it, and returns its slot. */
static guint
write_longest (Packer *packer, const gunichar2 **units)
{
  guint width = g_bit_storage (packer->n_slots);
  gunichar2 first = **units;
  guint slot = 0;

  for (guint longer; **units != 0 && (longer = find_slot (packer, slot, **units)) != 0; (*units)++)
    slot = longer;
  if (slot != 0)
    {
      write_number (packer, slot, width);
      return slot;
    }

  write_number (packer, first < 256 ? CODE_BYTE : CODE_WIDE, width);
  write_number (packer, first, first < 256 ? 8 : 16);
  name_slot (packer, 0, first, packer->n_slots);
  (*units)++;
  return packer->n_slots++;
}

void
sudoku_lz_string_pack (GString *base64, const char *text)
{
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree gunichar2 *units = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
  Packer packer = { base64, .slots = slots, .n_slots = N_RESERVED };
  const gunichar2 *at = units;
  gsize start = base64->len;

  g_return_if_fail (units != NULL && *units != 0);

  for (guint previous = write_longest (&packer, &at); *at != 0; packer.n_slots++)
    {
      /* A new character takes its slot ahead of the text that it lengthens. */
      gboolean is_new = find_slot (&packer, 0, *at) == 0;

      name_slot (&packer, previous, *at, packer.n_slots + is_new);
      previous = write_longest (&packer, &at);
    }
  write_number (&packer, CODE_END, g_bit_storage (packer.n_slots));
  write_number (&packer, 0, SYMBOL_BITS - packer.n_bits);
  while ((base64->len - start) % 4 != 0)
    g_string_append_c (base64, '=');
}
