#include "library/download.hpp"
#include "library/drafting.hpp"
#include "library/pictures.hpp"
#include "library/shelf.hpp"
#include "library/upload.hpp"
#include "store/cards.hpp"
#include "web/route.hpp"

namespace misstep {
namespace {

constexpr std::size_t rows_in_a_page = 100;

struct NewDraft {
  std::string id;
  MISSTEP_FIELDS(id)
};

struct NewImage {
  std::string address;
  MISSTEP_FIELDS(address)
};

struct Indexed {
  std::size_t unread;
  MISSTEP_FIELDS(unread)
};

/// For a route that is one function of a teacher and a request.
template <auto action>
auto as_author(const Call& call) {
  return action(call.author(), call.fields);
}

Response download(const Call& call) {
  return {.type = "application/zip",
          .body = download_problems(call.author(), call.fields),
          .headers = as_download("problems.zip")};
}

}  // namespace

std::vector<Route> library_routes() {
  return {
      {"GET", "/api/library", Access::Author, Lane::Drafts,
       [](const Call& call) {
         return search_shelf(call.author(), call.fields, call.typeset, rows_in_a_page);
       }},
      {"POST", "/api/library/index", Access::Author, Lane::Drafts,
       [](const Call& call) { return Indexed{refresh_cards(call.context, std::chrono::seconds(2))}; }},
      {"GET", "/api/library/zip", Access::Author, Lane::Reports, download},
      {"POST", "/api/library/zip", Access::Author, Lane::Drafts,
       [](const Call& call) {
         return upload_problems(call.author(), call.fields.bytes("file"), call.lang());
       },
       max_upload_bytes},
      {"POST", "/api/imports", Access::Author, Lane::Drafts,
       [](const Call& call) { return call.imports.receive(call.author(), call.fields, call.lang()); },
       max_upload_bytes},
      {"POST", "/api/imports/{token}/convert", Access::Author, Lane::Drafts,
       [](const Call& call) { return call.imports.convert(call.author(), call.fields, call.lang()); }},
      {"GET", "/api/imports/{token}/questions/{number}", Access::Author, Lane::Drafts,
       [](const Call& call) { return call.imports.question(call.author(), call.fields, call.typeset); }},
      {"POST", "/api/imports/{token}/keep", Access::Author, Lane::Drafts,
       [](const Call& call) { return call.imports.keep(call.author(), call.fields); }},
      {"POST", "/api/images", Access::Author, Lane::Drafts,
       [](const Call& call) {
         return NewImage{upload_image(call.author(), call.fields.text("name"), call.fields.bytes("file"))};
       },
       max_upload_bytes},
      {"POST", "/api/drafts", Access::Author, Lane::Drafts,
       [](const Call& call) { return NewDraft{start_draft(call.author(), call.fields)}; },
       max_long_body_bytes},
      {"GET", "/api/drafts/{problem}", Access::Author, Lane::Reading, as_author<draft_view>},
      {"POST", "/api/drafts/{problem}", Access::Author, Lane::Drafts, as_author<save_draft>,
       max_long_body_bytes},
      {"POST", "/api/drafts/{problem}/restore", Access::Author, Lane::Drafts, as_author<restore_version>},
      {"POST", "/api/drafts/{problem}/sharing", Access::Author, Lane::Writing, as_author<set_sharing>},
      {"POST", "/api/drafts/{problem}/delete", Access::Author, Lane::Drafts, as_author<delete_problem>},
      {"POST", "/api/drafts/{problem}/publish", Access::Author, Lane::Drafts,
       [](const Call& call) { return publish(call.author(), call.fields, call.lang()); }},
  };
}

}  // namespace misstep
