#include "importing/xml.hpp"

#include <libxml/HTMLparser.h>

#include <memory>
#include <sstream>

#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

bool is_text(Element node) { return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata; }

const char* as_chars(const xmlChar* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

void copy_children(const xmlNode* first, Element parent, int depth) {
  if (depth > max_nesting) throw Skip("nested-too-deeply");
  for (const xmlNode* node = first; node != nullptr; node = node->next) {
    if (node->type == XML_TEXT_NODE || node->type == XML_COMMENT_NODE)
      parent.append_child(node->type == XML_TEXT_NODE ? pugi::node_pcdata : pugi::node_comment)
          .set_value(as_chars(node->content));
    if (node->type != XML_ELEMENT_NODE) continue;
    Element copy = parent.append_child(as_chars(node->name));
    for (const xmlAttr* attribute = node->properties; attribute != nullptr; attribute = attribute->next)
      copy.append_attribute(as_chars(attribute->name)) =
          attribute->children != nullptr ? as_chars(attribute->children->content) : "";
    copy_children(node->children, copy, depth + 1);
  }
}

}  // namespace

bool is_nested_too_deeply(Element root) {
  struct Walker : pugi::xml_tree_walker {
    bool for_each(Element& /*node*/) override { return depth() <= max_nesting; }
  } walker;
  return !root.traverse(walker);
}

std::string_view name_of(Element element) {
  const std::string_view full = element.name();
  return full.substr(full.find(':') + 1);
}

std::vector<Element> all_named(Element root, std::string_view name) {
  std::vector<Element> found;
  for (const Element child : root)
    std::ranges::copy(name_of(child) == name ? std::vector{child} : all_named(child, name),
                      std::back_inserter(found));
  return found;
}

std::string markup_of(Element element) {
  std::ostringstream markup;
  element.print(markup, "", pugi::format_raw);
  return std::move(markup).str();
}

std::string content_of(Element element) {
  std::string content;
  for (const Element child : element)
    content += is_text(child) ? child.value() : child.type() == pugi::node_element ? markup_of(child) : "";
  return content;
}

std::string words_of(Element element) {
  std::string words = is_text(element) ? element.value() : "";
  for (const Element child : element) words += words_of(child);
  return words;
}

pugi::xml_document parse_html(std::string_view html) {
  constexpr std::size_t longest = 9'000'000;
  if (html.size() > longest) throw Skip("too-long");
  [[maybe_unused]] static const bool ready_for_threads = (xmlInitParser(), true);
  const std::string page = "<body>" + std::string(html);
  const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> parsed(
      htmlReadMemory(page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
                     HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                         HTML_PARSE_IGNORE_ENC),
      xmlFreeDoc);
  pugi::xml_document tree;
  if (parsed) copy_children(parsed->children, tree, 0);
  return tree;
}

}  // namespace misstep::importing
