/* Sets of the members of an enum, as values. A set grows with its enum, and takes one word for each
 * 64 members. Zeroed, it is empty. */
#pragma once

#include "sudoku-bits.h"

#define SUDOKU_FOR_EACH_WORD(set, i) for (int i = 0; i < (int)G_N_ELEMENTS ((set).words); i++)

#define SUDOKU_DEFINE_SET_OPERATOR(Set, name, operation)                                           \
  static inline Set name (Set a, Set b)                                                            \
  {                                                                                                \
    SUDOKU_FOR_EACH_WORD (a, i)                                                                    \
      a.words[i] operation b.words[i];                                                             \
    return a;                                                                                      \
  }

/* clang-format off */
#define SUDOKU_DEFINE_SET(Set, prefix, n_members)                                                  \
  typedef struct                                                                                   \
  {                                                                                                \
    guint64 words[((n_members) + 63) / 64];                                                        \
  } Set;                                                                                           \
                                                                                                   \
  SUDOKU_DEFINE_SET_OPERATOR (Set, prefix##_or, |=)                                                \
  SUDOKU_DEFINE_SET_OPERATOR (Set, prefix##_and, &=)                                               \
  SUDOKU_DEFINE_SET_OPERATOR (Set, prefix##_minus, &= ~)                                           \
                                                                                                   \
  static inline void prefix##_add (Set *set, guint member)                                         \
  {                                                                                                \
    set->words[SUDOKU_WORD_OF (*set, member)] |= (guint64)1 << (member % 64);                      \
  }                                                                                                \
  static inline void prefix##_remove (Set *set, guint member)                                      \
  {                                                                                                \
    set->words[SUDOKU_WORD_OF (*set, member)] &= ~((guint64)1 << (member % 64));                   \
  }                                                                                                \
  static inline gboolean prefix##_has (Set set, guint member)                                      \
  {                                                                                                \
    return (gboolean)((set.words[SUDOKU_WORD_OF (set, member)] >> (member % 64)) & 1);             \
  }                                                                                                \
  static inline Set prefix##_from (const guint *members, gsize count)                              \
  {                                                                                                \
    Set set = { { 0 } };                                                                           \
    for (gsize i = 0; i < count; i++)                                                              \
      prefix##_add (&set, members[i]);                                                             \
    return set;                                                                                    \
  }                                                                                                \
  static inline Set prefix##_of (guint member)                                                     \
  {                                                                                                \
    return prefix##_from (&member, 1);                                                             \
  }                                                                                                \
  /* All the members before @end. */                                                               \
  static inline Set prefix##_before (int end)                                                      \
  {                                                                                                \
    Set set;                                                                                       \
    SUDOKU_FOR_EACH_WORD (set, i)                                                                  \
      set.words[i] = end >= 64 * (i + 1) ? G_MAXUINT64 : ((guint64)1 << MAX (end - 64 * i, 0)) - 1;\
    return set;                                                                                    \
  }                                                                                                \
  static inline int prefix##_count (Set set)                                                       \
  {                                                                                                \
    int count = 0;                                                                                 \
    SUDOKU_FOR_EACH_WORD (set, i)                                                                  \
      count += sudoku_count_bits (set.words[i]);                                                   \
    return count;                                                                                  \
  }                                                                                                \
  /* These two return -1 for an empty set. */                                                      \
  static inline int prefix##_first (Set set)                                                       \
  {                                                                                                \
    SUDOKU_FOR_EACH_WORD (set, i)                                                                  \
      if (set.words[i] != 0)                                                                       \
        return 64 * i + __builtin_ctzll (set.words[i]);                                            \
    return -1;                                                                                     \
  }                                                                                                \
  static inline int prefix##_last (Set set)                                                        \
  {                                                                                                \
    int last = -1;                                                                                 \
    SUDOKU_FOR_EACH_WORD (set, i)                                                                  \
      if (set.words[i] != 0)                                                                       \
        last = 64 * i + 63 - __builtin_clzll (set.words[i]);                                       \
    return last;                                                                                   \
  }                                                                                                \
  /* Removes and returns the first member, or returns -1. */                                       \
  static inline int prefix##_take (Set *set)                                                       \
  {                                                                                                \
    int first = prefix##_first (*set);                                                             \
    guint64 *word = &set->words[SUDOKU_WORD_OF (*set, MAX (first, 0))];                            \
    *word &= *word - 1;                                                                            \
    return first;                                                                                  \
  }                                                                                                \
  static inline gboolean prefix##_any (Set set)                                                    \
  {                                                                                                \
    return prefix##_first (set) >= 0;                                                              \
  }                                                                                                \
  static inline gboolean prefix##_overlap (Set a, Set b)                                           \
  {                                                                                                \
    return prefix##_any (prefix##_and (a, b));                                                     \
  }                                                                                                \
  static inline gboolean prefix##_within (Set inner, Set outer)                                    \
  {                                                                                                \
    return !prefix##_any (prefix##_minus (inner, outer));                                          \
  }                                                                                                \
  static inline gboolean prefix##_equal (Set a, Set b)                                             \
  {                                                                                                \
    return prefix##_within (a, b) && prefix##_within (b, a);                                       \
  }
/* clang-format on */

/* The remainder lets a set of one word stay in a register. */
#define SUDOKU_WORD_OF(set, member) ((member) / 64 % G_N_ELEMENTS ((set).words))

#define SUDOKU_SET_FROM(prefix, ...)                                                               \
  prefix##_from ((const guint[]){ __VA_ARGS__ },                                                   \
                 sizeof ((const guint[]){ __VA_ARGS__ }) / sizeof (guint))

#define SUDOKU_FOR_EACH_MEMBER(Set, prefix, member, set)                                           \
  for (Set member##_left = (set), *member##_once = &member##_left; member##_once != NULL;          \
       member##_once = NULL)                                                                       \
    for (int member = 0; (member = prefix##_take (&member##_left)) >= 0;)
