#pragma once

#include <optional>

#include "people/roll.hpp"
#include "store/accounts.hpp"

namespace misstep {

inline constexpr Time session_seconds = 12 * 60 * 60;

/// An empty `class_code` names a teacher.
struct Credentials {
  std::string class_code;
  std::string code;
  std::string password;
};

/// Slow, and writes nothing.
std::optional<Session> check_credentials(Database& db, const Credentials& credentials);

/// Returns the token for the browser. Only its digest is stored.
std::string begin_session(const Context& context, Session session);
std::string session_key(std::string_view token);

/// Who a token belongs to. A student who was made inactive is signed out.
struct Visitor {
  std::optional<Student> student{};
  std::optional<Teacher> teacher{};
};
Visitor visitor_of(const Context& context, std::string_view token);

}  // namespace misstep
