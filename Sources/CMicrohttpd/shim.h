// Swift cannot call a variadic function, and the names it gives libmicrohttpd's enum cases differ
// between versions of the library. These functions hide both, for 0.9.75 and 1.x.
#pragma once

#include <fcntl.h>
#include <microhttpd.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

static inline enum MHD_Result mhd_result(bool succeeded) { return succeeded ? MHD_YES : MHD_NO; }

// The library's own decoding would end a path at "%00", so escapes are left for Swift.
static inline size_t mhd_keep_escapes(void *context, struct MHD_Connection *connection,
                                      char *text) {
  (void)context;
  (void)connection;
  return strlen(text);
}

// Each query item takes up to 64 bytes of a connection's memory, and 0.9.75 never answers a request
// whose items use it up. These bounds leave room.
enum { mhd_memory_bytes = 64 << 10, mhd_target_bytes = 32 << 10, mhd_query_items = 400 };

// Runs before the query is split, and gives the request's first state: NULL, or `context` for a
// target over the bounds, whose query it empties.
static inline void *mhd_screen_target(void *context, const char *target,
                                      struct MHD_Connection *connection) {
  (void)connection;
  char *query = target ? strchr(target, '?') : NULL;
  if (!query || !query[1]) return NULL;
  int items = 1;
  const char *end = query;
  for (; *end; end++) items += *end == '&';
  if (items <= mhd_query_items && end - target <= mhd_target_bytes) return NULL;
  query[1] = 0;
  return context;
}

// Serves on a listening socket, which the daemon closes when it stops. Every callback gets
// `context`.
static inline struct MHD_Daemon *mhd_start(int listener, unsigned threads, unsigned connections,
                                           unsigned idle_seconds, MHD_AcceptPolicyCallback admit,
                                           MHD_NotifyConnectionCallback track,
                                           MHD_AccessHandlerCallback advance,
                                           MHD_RequestCompletedCallback complete, void *context) {
  struct MHD_OptionItem options[] = {
      {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
      {MHD_OPTION_THREAD_POOL_SIZE, threads, NULL},
      {MHD_OPTION_THREAD_STACK_SIZE, 8 << 20, NULL},
      // Holds a request's head. The standard 32 KB is too little for 300 ids with some filters.
      {MHD_OPTION_CONNECTION_MEMORY_LIMIT, mhd_memory_bytes, NULL},
      {MHD_OPTION_CONNECTION_LIMIT, connections, NULL},
      {MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)track, context},
      {MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds, NULL},
      {MHD_OPTION_URI_LOG_CALLBACK, (intptr_t)mhd_screen_target, context},
      {MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)complete, context},
      {MHD_OPTION_UNESCAPE_CALLBACK, (intptr_t)mhd_keep_escapes, NULL},
      {MHD_OPTION_END, 0, NULL},
  };
  return MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC | MHD_ALLOW_SUSPEND_RESUME, 0,
                          admit, context, advance, context, MHD_OPTION_ARRAY, options,
                          MHD_OPTION_END);
}

static inline bool mhd_is_opening(enum MHD_ConnectionNotificationCode event) {
  return event == MHD_CONNECTION_NOTIFY_STARTED;
}

static inline int mhd_socket(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
  return info ? info->connect_fd : -1;
}

static inline const char *mhd_header(struct MHD_Connection *connection, const char *name) {
  return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static inline void mhd_each_header(struct MHD_Connection *connection, MHD_KeyValueIteratorN visit,
                                   void *context) {
  MHD_get_connection_values_n(connection, MHD_HEADER_KIND, visit, context);
}

// Names and values keep their percent escapes, but "+" has become a space.
static inline void mhd_each_query_item(struct MHD_Connection *connection,
                                       MHD_KeyValueIteratorN visit, void *context) {
  MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, visit, context);
}

static inline const struct sockaddr *mhd_peer(struct MHD_Connection *connection) {
  const union MHD_ConnectionInfo *info =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
  return info ? info->client_addr : NULL;
}

static inline struct MHD_Response *mhd_response_copying(const void *body, size_t size) {
  return MHD_create_response_from_buffer(size, (void *)body, MHD_RESPMEM_MUST_COPY);
}

// The response has a descriptor of its own, which the library closes.
static inline struct MHD_Response *mhd_response_from_file(int descriptor) {
  off_t size = lseek(descriptor, 0, SEEK_END);
  int own = size < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  if (own < 0) return NULL;
  struct MHD_Response *response = MHD_create_response_from_fd64((uint64_t)size, own);
  if (!response) close(own);
  return response;
}
