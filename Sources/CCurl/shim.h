// Swift cannot call libcurl's variadic functions, so each kind of argument gets a wrapper.
#include <curl/curl.h>
#include <netinet/in.h>
#include <stddef.h>
#include <string.h>

static inline CURLcode curl_set_number(CURL *handle, CURLoption option, long value) {
  return curl_easy_setopt(handle, option, value);
}

static inline CURLcode curl_set_text(CURL *handle, CURLoption option, const char *value) {
  return curl_easy_setopt(handle, option, value);
}

static inline CURLcode curl_set_writer(CURL *handle, curl_write_callback writer, void *context) {
  CURLcode code = curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, writer);
  return code == CURLE_OK ? curl_easy_setopt(handle, CURLOPT_WRITEDATA, context) : code;
}

// It is given each line of an HTTP reply's head, or each of an SMTP server's replies.
static inline CURLcode curl_set_line_reader(CURL *handle, curl_write_callback reader, void *context) {
  CURLcode code = curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, reader);
  return code == CURLE_OK ? curl_easy_setopt(handle, CURLOPT_HEADERDATA, context) : code;
}

// It is given each address after the name has been resolved, and makes the socket or refuses.
static inline CURLcode curl_set_opener(CURL *handle, curl_opensocket_callback opener, void *context) {
  CURLcode code = curl_easy_setopt(handle, CURLOPT_OPENSOCKETFUNCTION, opener);
  return code == CURLE_OK ? curl_easy_setopt(handle, CURLOPT_OPENSOCKETDATA, context) : code;
}

// Copies the bytes of an IP address, and returns how many there are: 4, 16, or 0 for another kind.
static inline int curl_address_bytes(const struct curl_sockaddr *address, unsigned char bytes[16]) {
  const void *start = &address->addr;
  if (address->family == AF_INET) {
    memcpy(bytes, (const char *)start + offsetof(struct sockaddr_in, sin_addr), 4);
    return 4;
  }
  if (address->family != AF_INET6) return 0;
  memcpy(bytes, (const char *)start + offsetof(struct sockaddr_in6, sin6_addr), 16);
  return 16;
}

// For a list or a MIME structure, which must outlive the transfer.
static inline CURLcode curl_set_pointer(CURL *handle, CURLoption option, void *value) {
  return curl_easy_setopt(handle, option, value);
}

// Allows only SMTP, or only HTTP. The option's name changed in libcurl 7.85.
static inline CURLcode curl_limit_protocols(CURL *handle, _Bool is_mail) {
#if LIBCURL_VERSION_NUM >= 0x075500
  return curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, is_mail ? "smtp,smtps" : "http,https");
#else
  long mail = CURLPROTO_SMTP | CURLPROTO_SMTPS, web = CURLPROTO_HTTP | CURLPROTO_HTTPS;
  return curl_easy_setopt(handle, CURLOPT_PROTOCOLS, is_mail ? mail : web);
#endif
}

// Zero where there is none.
static inline long curl_get_number(CURL *handle, CURLINFO info) {
  long value = 0;
  curl_easy_getinfo(handle, info, &value);
  return value;
}

// NULL where there is none. The handle owns the text.
static inline const char *curl_get_text(CURL *handle, CURLINFO info) {
  char *value = NULL;
  curl_easy_getinfo(handle, info, &value);
  return value;
}
