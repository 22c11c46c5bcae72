#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/// Gives freed memory back to the system. glibc would keep what the building of a search index has
/// freed, which is about as much again as the index. Other allocators need no asking.
static inline void staybnb_return_freed_memory(void) {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}
