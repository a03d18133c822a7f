#include "lti/http.hpp"

#include <curl/curl.h>

#include <memory>
#include <regex>

#include "base/refusal.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

constexpr long patience_seconds = 10;
constexpr std::size_t max_reply_bytes = 20'000'000;
constexpr std::size_t max_link_header_bytes = 8000;

using CurlText = std::unique_ptr<char, decltype(&curl_free)>;

std::string escaped(const std::string& text) {
  return CurlText(curl_easy_escape(nullptr, text.c_str(), static_cast<int>(text.size())), curl_free).get();
}

std::string unescaped(std::string_view piece) {
  std::string text(piece);
  std::ranges::replace(text, '+', ' ');
  return CurlText(curl_easy_unescape(nullptr, text.c_str(), static_cast<int>(text.size()), nullptr),
                  curl_free)
      .get();
}

std::size_t take_body(const char* piece, std::size_t /*one*/, std::size_t size, void* out) {
  auto& body = *static_cast<std::string*>(out);
  return body.append(piece, size).size() > max_reply_bytes ? 0 : size;
}

int is_stopped(void* stop, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
               curl_off_t /*unused*/) {
  return static_cast<const std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

std::string next_page_of(CURL* curl) {
  static const std::regex next(R"(<([^<>]*)>[^<]*;\s*rel="?next\b)");
  curl_header* header = nullptr;
  for (std::size_t i = 0; curl_easy_header(curl, "Link", i, CURLH_HEADER, -1, &header) == CURLHE_OK; ++i) {
    const std::string value = std::string(header->value).substr(0, max_link_header_bytes);
    if (std::smatch found; std::regex_search(value, found, next)) return found[1];
  }
  return "";
}

}  // namespace

std::string form_encoded(const FormFields& fields) {
  std::string text;
  for (const auto& [name, value] : fields)
    text += (text.empty() ? "" : "&") + escaped(name) + '=' + escaped(value);
  return text;
}

FormFields form_decoded(std::string_view body) {
  FormFields fields;
  for (const std::string_view pair : split(body, '&')) {
    if (const std::size_t equals = pair.find('='); equals != std::string_view::npos)
      fields.emplace(unescaped(pair.substr(0, equals)), unescaped(pair.substr(equals + 1)));
  }
  return fields;
}

std::string with_query(const std::string& url, const FormFields& fields) {
  return url + (contains(url, '?') ? '&' : '?') + form_encoded(fields);
}

std::string origin_of(const std::string& url) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> parsed(curl_url(), curl_url_cleanup);
  const bool is_url = curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK;
  const auto part = [&](CURLUPart which) {
    char* text = nullptr;
    return curl_url_get(parsed.get(), which, &text, CURLU_NO_DEFAULT_PORT) == CURLUE_OK
               ? lower(CurlText(text, curl_free).get())
               : "";
  };
  const std::string host = part(CURLUPART_HOST);
  // It goes into a content security policy.
  const bool is_plain = std::ranges::all_of(
      host, [](char c) { return is_letter(c) || is_digit(c) || contains(std::string_view(".-_:[]"), c); });
  if (!is_url || !is_plain || !part(CURLUPART_USER).empty() || contains(url, '\\') ||
      (part(CURLUPART_SCHEME) != "https" && !(part(CURLUPART_SCHEME) == "http" && is_loopback(host))))
    throw Refusal(Refusal::BadInput, "lti-address", {{"address", url.substr(0, 200)}});
  return part(CURLUPART_SCHEME) + "://" + host +
         (part(CURLUPART_PORT).empty() ? "" : ':' + part(CURLUPART_PORT));
}

HttpReply send_request(const HttpRequest& request, const std::stop_token& stop) {
  const std::string origin = origin_of(request.url);
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(nullptr, curl_slist_free_all);
  for (const std::string& header : request.headers)
    headers.reset(
        curl_slist_append(headers.release(), header.substr(0, header.find_first_of("\r\n")).c_str()));
  HttpReply reply;
  CURL* curl = handle.get();
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "Misstep");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, patience_seconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_stopped);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &stop);
  if (origin.starts_with("http:")) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  if (!request.body.empty()) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.c_str());
  if (const CURLcode code = curl_easy_perform(curl); code != CURLE_OK)
    throw Refusal(Refusal::NotNow, code == CURLE_WRITE_ERROR ? "lti-reply-too-large" : "lti-unreached",
                  {{"site", origin}, {"detail", curl_easy_strerror(code)}});
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
  reply.next_page = next_page_of(curl);
  return reply;
}

bool is_loopback(std::string_view host) {
  return contains(std::array{"localhost", "127.0.0.1", "[::1]"}, host);
}

Refusal refusal_of(const HttpReply& reply) {
  return {Refusal::NotNow,
          "lti-refused",
          {{"status", std::to_string(reply.status)}, {"detail", reply.body.substr(0, 300)}}};
}

void require_ok(const HttpReply& reply) {
  if (!reply.is_ok()) throw refusal_of(reply);
}

}  // namespace misstep
