#include "web/assets.hpp"

#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "io/files.hpp"
#include "io/secrets.hpp"

namespace misstep {
namespace {

namespace fs = std::filesystem;

/// Every asset is listed at the start, so no request's path ever reaches the file system.
std::map<std::string, Response> gather() {
  static const std::map<fs::path, std::string> types{{".html", "text/html; charset=utf-8"},
                                                     {".js", "text/javascript; charset=utf-8"},
                                                     {".css", "text/css; charset=utf-8"},
                                                     {".json", "application/json"},
                                                     {".svg", "image/svg+xml"},
                                                     {".txt", "text/plain; charset=utf-8"},
                                                     {".woff2", "font/woff2"}};
  std::map<std::string, Response> assets;
  const auto add = [&](const std::string& path, std::string body) {
    const std::string tag = '"' + digest_of("etag", body).substr(0, 20) + '"';
    assets[path] = {.type = types.at(fs::path(path).extension()),
                    .body = std::move(body),
                    .headers = {{"ETag", tag}, {"Cache-Control", "no-cache"}}};
  };
  for (const auto& [name, text] : browser_files()) add("/" + std::string(name), std::string(text));
  assets["/"] = assets.at("/index.html");
  for (const Lang lang : languages) {
    nlohmann::json words;
    for (const char* section : {"student", "teacher", "editor"}) {
      for (const auto& [key, wording] : catalogue(section)) words[key] = wording.in(lang);
    }
    add(std::string("/words/") + code_of(lang) + ".json", words.dump());
  }
  const fs::path katex = KATEX_DIR;
  for (const std::string name : {"katex.min.js", "katex.min.css", "contrib/mhchem.js"})
    add("/katex/" + name, read_bytes(katex / name));
  for (const fs::directory_entry& font : fs::directory_iterator(katex / "fonts")) {
    if (font.path().extension() == ".woff2")
      add("/katex/fonts/" + font.path().filename().string(), read_bytes(font));
  }
  return assets;
}

}  // namespace

std::optional<Response> find_asset(const Request& request) {
  static const std::map<std::string, Response> assets = gather();
  const auto found = assets.find(request.path);
  if (found == assets.end()) return std::nullopt;
  const Response& asset = found->second;
  return request.header("if-none-match") == asset.headers.at("ETag")
             ? Response{304, asset.type, "", asset.headers}
             : asset;
}

}  // namespace misstep
