#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

namespace misstep::importing {

using Element = pugi::xml_node;

inline constexpr int max_nesting = 100;

bool is_nested_too_deeply(Element root);

/// Without the prefix of its namespace.
std::string_view name_of(Element element);

/// Those of this name at any depth, in the order of the file. It does not look inside them.
std::vector<Element> all_named(Element root, std::string_view name);

/// All that stands between its tags, with any elements as markup.
std::string content_of(Element element);

/// The same without markup.
std::string words_of(Element element);

std::string markup_of(Element element);

/// Of any HTML, as a browser would mend it. Throws Skip.
pugi::xml_document parse_html(std::string_view html);

}  // namespace misstep::importing
