#pragma once

#include <functional>

#include "io/fields.hpp"
#include "store/database.hpp"

namespace misstep {

/// Makes the key that signs from now on. The one before it is still published.
void rotate_key(Database& db);

/// Our public keys, as a JWK set.
std::string published_keys(Database& db);

/// With RS256, from now for five minutes.
std::string signed_token(Database& db, Json claims, Time now);

/// The RSA keys of a JWK set that may sign, in PEM by their ids.
using KeySet = std::map<std::string, std::string>;
KeySet read_key_set(std::string_view text);

/// The claims of a token that is signed with RS256 by the key that `key_named` gives for its id. It looks at
/// none of them.
Json verified_claims(std::string_view token, const std::function<std::string(const std::string&)>& key_named);

/// The object under a key; an empty one if there is none.
Fields fields_under(const Fields& outer, const std::string& key);

}  // namespace misstep
