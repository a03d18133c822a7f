#include "web/exchange.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "math/budget.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

Response error_response(unsigned status, const std::string& why) {
  return {.status = status, .body = to_line({{"error", why}})};
}

void log_fault(const std::exception& error) { std::cerr << "misstep: " + std::string(error.what()) + '\n'; }

}  // namespace

Response json_response(const Json& value) { return {.body = to_line(value)}; }

Response download(const std::string& name, const std::string& type, std::string body) {
  return {.type = type,
          .body = std::move(body),
          .headers = {{"Content-Disposition", "attachment; filename=\"" + name + '"'}}};
}

Response failure_response(Lang lang) {
  // A fault in a file, or a list of near names, is for the operator: it could show a student a formula or a
  // path.
  try {
    throw;
  } catch (const Refusal& refusal) {
    static constexpr std::array<unsigned, 8> statuses{400, 404, 401, 403, 409, 413, 429, 503};
    if (refusal.cause == Refusal::Storage) log_fault(refusal);
    return error_response(
        statuses.at(refusal.cause),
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
