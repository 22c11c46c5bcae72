// libical 3 and 4 differ in how a repeat rule is passed, and in whether truth is an int or a bool.
#include <libical/ical.h>
#include <stdbool.h>

// Some builds of libical abort on bad input unless they are told otherwise.
static inline void ical_survive_errors(void) { icalerror_set_errors_are_fatal(0); }

static inline bool ical_is_backwards(struct icaldurationtype duration) { return duration.is_neg; }

static inline bool ical_is_bad_duration(struct icaldurationtype duration) {
  return icaldurationtype_is_bad_duration(duration);
}

typedef struct {
  // NULL where the rule is refused or never gives a date.
  icalrecur_iterator *iterator;
  // Only libical 4 keeps the rule outside the iterator.
  struct icalrecurrencetype *rule;
} ical_repeat;

// Pass every result to ical_repeat_free.
static inline ical_repeat ical_repeat_new(const char *text, const char *start) {
  ical_repeat repeat = {NULL, NULL};
  struct icaltimetype first = icaltime_from_string(start);
#if ICAL_MAJOR_VERSION >= 4
  repeat.rule = icalrecurrencetype_new_from_string(text);
  if (repeat.rule) repeat.iterator = icalrecur_iterator_new(repeat.rule, first);
#else
  struct icalrecurrencetype rule = icalrecurrencetype_from_string(text);
  if (rule.freq != ICAL_NO_RECURRENCE) repeat.iterator = icalrecur_iterator_new(rule, first);
#endif
  return repeat;
}

static inline void ical_repeat_free(ical_repeat repeat) {
  if (repeat.iterator) icalrecur_iterator_free(repeat.iterator);
#if ICAL_MAJOR_VERSION >= 4
  if (repeat.rule) icalrecurrencetype_unref(repeat.rule);
#endif
}
