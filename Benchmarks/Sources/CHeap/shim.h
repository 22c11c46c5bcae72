#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

/// What the allocator has handed out and not had back.
static inline long heapBytes(void) {
#ifdef __APPLE__
  return mstats().bytes_used;
#else
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}
