#pragma once

#include "io/json.hpp"
#include "web/exchange.hpp"

namespace misstep {

// What a handler returns, as a response and as a type for the browser's code.

/// For a route that has nothing to tell.
struct NoReply {
  static constexpr std::string_view field_names{};
  static std::tuple<> field_values() { return {}; }
};

inline Response response_to(Response response) { return response; }

template <class Reply>
Response response_to(const Reply& reply) {
  Response response{.body = to_json(reply)};
  if constexpr (requires { reply.headers; }) response.headers = reply.headers;
  return response;
}

template <class Reply>
Response response_to(Pending<Reply> pending) {
  return {.then = [pending = std::move(pending)](const Context& writing) {
    const std::optional<Reply> reply = pending(writing);
    return reply ? response_to(*reply) : Response{.outdated = true};
  }};
}

/// The same outcome, under a name.
template <class Reply, class Outcome>
Pending<Reply> named_as(Pending<Outcome> pending) {
  return [pending = std::move(pending)](const Context& writing) -> std::optional<Reply> {
    const std::optional<Outcome> outcome = pending(writing);
    return outcome ? std::optional(Reply{*outcome}) : std::nullopt;
  };
}

/// In TypeScript.
template <class Value>
std::string type_of() {
  if constexpr (std::same_as<Value, Response>) {
    return "unknown";
  } else if constexpr (std::invocable<Value, const Context&>) {
    return type_of<typename Value::result_type::value_type>();
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::same_as<Value, bool> ? "boolean" : "number";
  } else if constexpr (std::convertible_to<Value, std::string_view>) {
    return "string";
  } else if constexpr (MaybeEmpty<Value>) {
    return type_of<typename Value::value_type>() + (Omissible<Value> ? "" : " | null");
  } else if constexpr (Shaped<Value>) {
    std::string type = "{ ";
    for_each_field(Value{}, [&]<class Field>(std::string_view name, const Field&) {
      type.append(name).append(Omissible<Field> ? "?: " : ": ").append(type_of<Field>()).append("; ");
    });
    return type + '}';
  } else if constexpr (Keyed<Value>) {
    return "Record<string, " + type_of<typename Value::value_type::second_type>() + '>';
  } else {
    return "Array<" + type_of<typename Value::value_type>() + '>';
  }
}

}  // namespace misstep
