#include "lti/jwt.hpp"

#include <openssl/core_names.h>
#include <openssl/param_build.h>

#include <jwt/jwt.hpp>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/secrets.hpp"
#include "store/platforms.hpp"

namespace misstep {
namespace {

constexpr int key_bits = 2048;
constexpr Time token_seconds = 300;

template <class Thing, auto release>
using Owned = std::unique_ptr<Thing, decltype([](Thing* thing) { release(thing); })>;
using RsaKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using BigNumber = Owned<BIGNUM, BN_free>;
using Buffer = Owned<BIO, BIO_free>;

std::string from_base64url(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  if (text.empty() || text.size() % 4 == 1 ||
      !std::ranges::all_of(text, [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; }))
    throw Refusal(Refusal::BadInput, "lti-bad-token");
  return jwt::base64_uri_decode(text.data(), text.size());
}

std::string contents_of(const Buffer& buffer) {
  char* start = nullptr;
  const long size = BIO_get_mem_data(buffer.get(), &start);
  return {start, static_cast<std::size_t>(size)};
}

std::string number_of_key(const std::string& private_pem, const char* name) {
  const Buffer buffer(BIO_new_mem_buf(private_pem.data(), static_cast<int>(private_pem.size())));
  const RsaKey key(PEM_read_bio_PrivateKey(buffer.get(), nullptr, nullptr, nullptr));
  BIGNUM* found = nullptr;
  if (!key || EVP_PKEY_get_bn_param(key.get(), name, &found) != 1)
    throw std::runtime_error("the signing key is damaged");
  const BigNumber number(found);
  std::string bytes(BN_num_bytes(found), '\0');
  BN_bn2bin(found, reinterpret_cast<unsigned char*>(bytes.data()));
  std::string text = jwt::base64_encode(bytes.data(), bytes.size());
  text.resize(jwt::base64_uri_encode(text.data(), text.size()));
  return text;
}

std::string id_of_key(const std::string& pem) { return digest_of("key id", pem).substr(0, 16); }

/// Empty if it is no key, or too short a one.
std::string public_pem(const Fields& jwk) {
  const auto number = [&](const char* name) {
    const std::string bytes = from_base64url(jwk.text(name));
    return BigNumber(BN_bin2bn(reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), nullptr));
  };
  const BigNumber modulus = number("n");
  const BigNumber exponent = number("e");
  const Owned<OSSL_PARAM_BLD, OSSL_PARAM_BLD_free> builder(OSSL_PARAM_BLD_new());
  OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_RSA_N, modulus.get());
  OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_RSA_E, exponent.get());
  const Owned<OSSL_PARAM, OSSL_PARAM_free> parameters(OSSL_PARAM_BLD_to_param(builder.get()));
  const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> maker(EVP_PKEY_CTX_new_from_name(nullptr, "RSA", nullptr));
  EVP_PKEY* made = nullptr;
  if (BN_num_bits(modulus.get()) < key_bits || EVP_PKEY_fromdata_init(maker.get()) != 1 ||
      EVP_PKEY_fromdata(maker.get(), &made, EVP_PKEY_PUBLIC_KEY, parameters.get()) != 1)
    return "";
  const Buffer buffer(BIO_new(BIO_s_mem()));
  PEM_write_bio_PUBKEY(buffer.get(), RsaKey(made).get());
  return contents_of(buffer);
}

std::string new_private_pem() {
  const RsaKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", std::size_t{key_bits}));
  const Buffer buffer(BIO_new(BIO_s_mem()));
  if (!key || PEM_write_bio_PrivateKey(buffer.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) != 1)
    throw std::runtime_error("no signing key could be made");
  return contents_of(buffer);
}

/// The first is made when it is first needed.
std::vector<std::string> own_keys(Database& db) {
  if (signing_keys(db).empty()) {
    const std::string pem = new_private_pem();
    db.write([&] {
      if (signing_keys(db).empty()) add_signing_key(db, pem);
    });
  }
  return signing_keys(db);
}

}  // namespace

void rotate_key(Database& db) {
  const std::string pem = new_private_pem();
  db.write([&] { add_signing_key(db, pem); });
}

std::string published_keys(Database& db) {
  Json set;
  for (const std::string& pem : own_keys(db))
    set["keys"].push_back({{"kty", "RSA"},
                           {"alg", "RS256"},
                           {"use", "sig"},
                           {"kid", id_of_key(pem)},
                           {"n", number_of_key(pem, OSSL_PKEY_PARAM_RSA_N)},
                           {"e", number_of_key(pem, OSSL_PKEY_PARAM_RSA_E)}});
  return set.dump();
}

std::string signed_token(Database& db, Json claims, Time now) {
  const std::string pem = own_keys(db).front();
  jwt::jwt_object token{jwt::params::algorithm("RS256"), jwt::params::secret(pem)};
  token.header().add_header("kid", id_of_key(pem));
  // A platform whose clock is a little behind may refuse a token from its future.
  claims.update({{"iat", now - 5}, {"exp", now + token_seconds}});
  for (const auto& [name, value] : claims.items()) token.payload().add_claim(name, nlohmann::json(value));
  return token.signature();
}

KeySet read_key_set(std::string_view text) {
  KeySet keys;
  for (const Json& each : parse_object(text).value("keys", Json::array())) {
    const Fields jwk(each);
    if (!each.is_object() || jwk.text("kty", "") != "RSA" || jwk.text("use", "sig") != "sig" ||
        jwk.text("alg", "RS256") != "RS256")
      continue;
    if (std::string pem = public_pem(jwk); !pem.empty()) keys[jwk.text("kid", "")] = std::move(pem);
  }
  return keys;
}

Json verified_claims(std::string_view token,
                     const std::function<std::string(const std::string&)>& key_named) {
  const std::vector<std::string_view> parts = split(token, '.');
  if (parts.size() != 3) throw Refusal(Refusal::BadInput, "lti-bad-token");
  const Json header = parse_object(from_base64url(parts[0]));
  const Fields about(header);
  if (about.text("alg", "") != "RS256" || about.has("crit") || from_base64url(parts[2]).empty())
    throw Refusal(Refusal::Forbidden, "lti-bad-signature");
  const std::string pem = key_named(about.text("kid", ""));
  const auto [holds, error] =
      jwt::PEMSign<jwt::algo::RS256>::verify(pem, token.substr(0, token.rfind('.')), parts[2]);
  if (!holds || error) throw Refusal(Refusal::Forbidden, "lti-bad-signature");
  return parse_object(from_base64url(parts[1]));
}

Fields fields_under(const Fields& outer, const std::string& key) {
  static const Json nothing = Json::object();
  const Json* found = outer.find(key);
  return Fields(found != nullptr && found->is_object() ? *found : nothing);
}

}  // namespace misstep
