#include "io/secrets.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

[[maybe_unused]] const int sodium_ready = sodium_init();

/// An issued password has 59 random bits, so it needs less stretching than one that a person chose. That lets
/// a whole class sign in within seconds.
constexpr std::size_t issued_memory = 8 << 20;

using Bytes = std::array<unsigned char, 32>;

std::string in_hex(const Bytes& bytes) {
  std::string hex(2 * bytes.size(), '\0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

std::string stretch(const std::string& password, unsigned long long passes, std::size_t memory) {
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(), passes, memory) != 0)
    throw std::bad_alloc();
  return hash.data();
}

}  // namespace

std::uint64_t random_seed() {
  std::uint64_t seed = 0;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

std::string random_token() {
  Bytes bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_hex(bytes);
}

std::string digest_of(std::string_view purpose, std::string_view token) {
  const std::string text = fmt::format("{}:{}", purpose, token);
  Bytes bytes{};
  crypto_generichash(bytes.data(), bytes.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  return in_hex(bytes);
}

bool same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string image_prefix(std::string_view bytes) {
  return digest_of("image", bytes).substr(0, image_prefix_length - 1) + '-';
}

std::optional<std::string> from_base64(std::string_view coded) {
  std::string decoded(coded.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(decoded.data()), decoded.size(), coded.data(),
                        coded.size(), " \t\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
    return std::nullopt;
  decoded.resize(size);
  return decoded;
}

std::string hash_password(std::string_view password) {
  password = trim(password);
  const std::size_t length = count_characters(password);
  if (!is_utf8(password) || length < min_password_characters || length > max_password_characters) {
    throw Refusal(Refusal::BadInput, "bad-password",
                  {{"least", std::to_string(min_password_characters)},
                   {"most", std::to_string(max_password_characters)}});
  }
  return stretch(composed(password), crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                 crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE);
}

IssuedPassword issue_password() {
  constexpr std::string_view alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  std::string password = "....-....-....";
  for (char& c : password) {
    if (c == '.') c = alphabet[randombytes_uniform(alphabet.size())];
  }
  return {password, stretch(password, 1, issued_memory)};
}

bool password_matches(const std::string& hash, std::string_view password) {
  static const std::string nobodys = issue_password().hash;
  const std::string typed = is_utf8(password) ? composed(trim(password)) : "";
  return crypto_pwhash_argon2id_str_verify((hash.empty() ? nobodys : hash).c_str(), typed.data(),
                                           typed.size()) == 0 &&
         !hash.empty();
}

}  // namespace misstep
