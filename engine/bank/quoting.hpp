#pragma once

#include <optional>

#include "bank/yaml.hpp"

// An author's slips with YAML's quotes, which yaml-cpp either passes in silence or reports at another place.
namespace misstep {

/// Of the quote that closes the one at `open`; npos if none does.
std::size_t closing_quote(std::string_view text, std::size_t open);

/// Throws BankError if the double-quoted text at `open` has an escape that can only be LaTeX, as "\frac" is a
/// form feed and "rac". No version with one was ever stored.
void refuse_lost_command(const SourceFile& file, std::size_t open);

/// Quotes that run past the end of their text, and the other backslashes that double quotes eat.
std::vector<Fault> misreadings_in(const Yaml& value);

/// The quote that made the parser stop at `stop`, if one did.
std::optional<Fault> misplaced_quote_before(const SourceFile& file, std::size_t stop);

/// For a parser that stopped within bare text in {…} or […]: that text, and how to write it.
std::optional<Fault> text_that_needs_quotes(const SourceFile& file, std::size_t stop);

}  // namespace misstep
