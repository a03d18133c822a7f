#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace misstep {

inline constexpr std::size_t min_password_characters = 8;
inline constexpr std::size_t max_password_characters = 200;

std::uint64_t random_seed();

/// 256 random bits, in hex.
std::string random_token();

/// Keeps a token's uses apart: one digest is stored, and another proves that a request came from our own
/// page.
std::string digest_of(std::string_view purpose, std::string_view token);
bool same_secret(std::string_view a, std::string_view b);

/// Of what an image's name starts with, so that only those who have a problem's text can ask for its images.
inline constexpr std::size_t image_prefix_length = 17;

/// The same for the same bytes.
std::string image_prefix(std::string_view bytes);

/// Nothing if it is not base64. Spaces and line breaks do not count.
std::optional<std::string> from_base64(std::string_view coded);

/// Argon2id. Refuses a password that is too short or too long.
std::string hash_password(std::string_view password);

struct IssuedPassword {
  std::string password;
  std::string hash;
};

/// A password for a sign-in slip, with no characters that look alike.
IssuedPassword issue_password();

/// Takes as long for an account that does not exist, whose `hash` is empty, as for one with an issued
/// password.
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace misstep
