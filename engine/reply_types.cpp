#include <iostream>

#include "web/route.hpp"

/// Prints the type of every route's reply, in TypeScript.
int main() {
  constexpr std::string_view prefix = "/api/";
  std::cout << "export interface Replies {\n";
  for (const misstep::Route& route : misstep::all_routes()) {
    if (route.path.starts_with(prefix))
      std::cout << "  \"" << route.method << ' ' << route.path.substr(prefix.size())
                << "\": " << route.reply_type() << ";\n";
  }
  std::cout << "}\n";
}
