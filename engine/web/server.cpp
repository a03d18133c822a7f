#include "web/server.hpp"

#include <microhttpd.h>
#include <netdb.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstring>

#include <fcntl.h>
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/clock.hpp"
#include "web/assets.hpp"
#include "web/cookies.hpp"

namespace misstep {
namespace {

constexpr rlim_t max_connections = 10'000;
constexpr unsigned idle_seconds = 60;

/// For all requests together, since a body arrives before its sender is known. Uploads leave room for
/// answers.
constexpr std::size_t max_buffered_bytes = 48'000'000;
constexpr std::size_t max_buffered_for_uploads = 32'000'000;

/// One request's life on a connection.
struct Transfer {
  std::shared_ptr<Request> request = std::make_shared<Request>();
  std::size_t body_limit = 0;
  std::mutex mutex;
  std::optional<Response> response;
  bool dispatched = false;
};

std::map<std::string, std::string> values_of(MHD_Connection* connection, MHD_ValueKind kind) {
  std::map<std::string, std::string> values;
  const auto add = [](void* out, MHD_ValueKind of, const char* name, const char* value) {
    static_cast<std::map<std::string, std::string>*>(out)->emplace(of == MHD_HEADER_KIND ? lower(name) : name,
                                                                   value != nullptr ? value : "");
    return MHD_YES;
  };
  MHD_get_connection_values(connection, kind, add, &values);
  return values;
}

MHD_Result send(MHD_Connection* connection, Response response) {
  response.headers.insert({{"Content-Type", response.type},
                           {"Cache-Control", "no-store"},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Referrer-Policy", "no-referrer"},
                           {"Content-Security-Policy", security_policy()}});
  MHD_Response* wire =
      response.file ? MHD_create_response_from_fd64(std::filesystem::file_size(response.file->path()),
                                                    open(response.file->path().c_str(), O_RDONLY | O_CLOEXEC))
                    : MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                                      MHD_RESPMEM_MUST_COPY);
  for (const auto& [name, value] : response.headers)
    MHD_add_response_header(wire, name.c_str(), value.c_str());
  for (const std::string& cookie : response.cookies)
    MHD_add_response_header(wire, "Set-Cookie", cookie.c_str());
  const MHD_Result queued = MHD_queue_response(connection, response.status, wire);
  MHD_destroy_response(wire);
  return queued;
}

void begin(Transfer& transfer, const Site& site, MHD_Connection* connection, const char* path,
           const char* method) {
  Request& request = *transfer.request;
  request = {method, path, values_of(connection, MHD_GET_ARGUMENT_KIND),
             values_of(connection, MHD_HEADER_KIND), values_of(connection, MHD_COOKIE_KIND)};
  request.token = session_token_in(request);
  transfer.body_limit = site.body_limit(request);
}

MHD_Result dispatch(Transfer& transfer, Server::Shared& shared, MHD_Connection* connection) {
  if (shared.stopping) return MHD_NO;
  ++shared.under_way;
  transfer.dispatched = true;
  transfer.request->received_at = time_now();
  MHD_suspend_connection(connection);
  shared.site.handle(transfer.request, [&transfer, connection](Response response) {
    const std::scoped_lock lock(transfer.mutex);
    transfer.response = std::move(response);
    MHD_resume_connection(connection);
  });
  return MHD_YES;
}

/// Called for the headers, for each piece of the body, at its end, and again when the response is ready.
MHD_Result on_request(void* server, MHD_Connection* connection, const char* path, const char* method,
                      const char* /*version*/, const char* piece, std::size_t* piece_size, void** state) {
  auto& shared = *static_cast<Server::Shared*>(server);
  if (*state == nullptr) {
    *state = new Transfer;
    begin(*static_cast<Transfer*>(*state), shared.site, connection, path, method);
    return MHD_YES;
  }
  auto& transfer = *static_cast<Transfer*>(*state);
  if (transfer.dispatched) {
    const std::scoped_lock lock(transfer.mutex);
    return send(connection, *std::move(transfer.response));
  }
  if (*piece_size == 0) return dispatch(transfer, shared, connection);
  // The rest of a body that is too large is read and dropped, so that its sender gets to hear why.
  Request& request = *transfer.request;
  request.too_large = request.too_large || request.body.size() + *piece_size > transfer.body_limit;
  const std::size_t room =
      transfer.body_limit > max_body_bytes ? max_buffered_for_uploads : max_buffered_bytes;
  request.crowded_out = request.crowded_out || shared.buffered + *piece_size > room;
  if (!request.too_large && !request.crowded_out) {
    request.body.append(piece, *piece_size);
    shared.buffered += *piece_size;
  }
  *piece_size = 0;
  return MHD_YES;
}

void on_end(void* server, MHD_Connection* /*connection*/, void** state, MHD_RequestTerminationCode /*why*/) {
  const std::unique_ptr<Transfer> transfer(static_cast<Transfer*>(std::exchange(*state, nullptr)));
  if (!transfer) return;
  auto& shared = *static_cast<Server::Shared*>(server);
  shared.buffered -= transfer->request->body.size();
  if (!transfer->dispatched) return;
  const std::scoped_lock lock(transfer->mutex);
  --shared.under_way;
}

/// As many as the system allows, less some files for the database.
unsigned raise_connection_limit() {
  constexpr rlim_t spare = 100;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min(files.rlim_max, max_connections + spare);
  setrlimit(RLIMIT_NOFILE, &files);
  return files.rlim_cur - spare;
}

}  // namespace

Server::Server(Site& site, const std::string& host, int port) : shared_{site} {
  // Gathers the assets, so that a missing KaTeX stops the start and not a lesson.
  find_asset({});
  const auto refuse = [&](const char* detail) {
    return Refusal(Refusal::NotNow, "cannot-listen",
                   {{"host", host}, {"port", std::to_string(port)}, {"detail", detail}});
  };
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int status = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found);
      status != 0)
    throw refuse(gai_strerror(status));
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> address(found, freeaddrinfo);
  const unsigned flags = MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME |
                         (address->ai_family == AF_INET6 ? MHD_USE_DUAL_STACK : MHD_NO_FLAG);
  daemon_ = MHD_start_daemon(flags, port, nullptr, nullptr, on_request, &shared_, MHD_OPTION_SOCK_ADDR,
                             address->ai_addr, MHD_OPTION_NOTIFY_COMPLETED, on_end, &shared_,
                             MHD_OPTION_CONNECTION_LIMIT, raise_connection_limit(),
                             MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds, MHD_OPTION_END);
  if (daemon_ == nullptr) throw refuse(std::strerror(errno));
}

Server::~Server() {
  const MHD_socket listening = MHD_quiesce_daemon(daemon_);
  shared_.stopping = true;
  do {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  } while (shared_.under_way > 0);
  MHD_stop_daemon(daemon_);
  close(listening);
}

int Server::port() const { return MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port; }

}  // namespace misstep
