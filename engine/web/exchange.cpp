#include "web/exchange.hpp"

#include <iostream>

#include "base/refusal.hpp"
#include "io/json.hpp"
#include "math/budget.hpp"

namespace misstep {
namespace {

Response error_response(unsigned status, const std::string& why) {
  return {.status = status, .body = to_json(ByName<std::string>{{"error", why}})};
}

void log_fault(const std::exception& error) { std::cerr << "misstep: " + std::string(error.what()) + '\n'; }

unsigned status_for(Refusal::Cause cause) {
  switch (cause) {
    case Refusal::BadInput: return 400;
    case Refusal::SignedOut: return 401;
    case Refusal::Forbidden: return 403;
    case Refusal::Unknown: return 404;
    case Refusal::NotNow: return 409;
    case Refusal::TooLarge: return 413;
    case Refusal::TooOften: return 429;
    case Refusal::Storage: break;
  }
  return 503;
}

}  // namespace

std::string security_policy(const std::string& sites) {
  // KaTeX sizes the arrow of \vec, among others, by a style attribute.
  return "default-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
         "form-action 'self'" +
         (sites.empty() ? "; frame-ancestors 'none'" : ' ' + sites + "; frame-ancestors " + sites);
}

Response failure_response(Lang lang) {
  // A fault in a file, or a list of near names, is for the operator: it could show a student a formula or a
  // path.
  try {
    throw;
  } catch (const Refusal& refusal) {
    if (refusal.cause == Refusal::Storage) log_fault(refusal);
    return error_response(
        status_for(refusal.cause),
        say(refusal.cause == Refusal::Storage ? Message{"refusal.not-stored"} : refusal.message, lang));
  } catch (const NotFound&) {
    return error_response(404, say({"refusal.not-found"}, lang));
  } catch (const BankError& error) {
    log_fault(error);
    return error_response(409, say({"refusal.broken-problem"}, lang));
  } catch (const OverBudget& error) {
    log_fault(error);
    return error_response(409, say({"refusal.broken-problem"}, lang));
  } catch (const std::exception& error) {
    log_fault(error);
    return error_response(500, say({"refusal.server-fault"}, lang));
  }
}

}  // namespace misstep
