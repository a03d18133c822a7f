#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "bank/bank.hpp"
#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "cli/command_table.hpp"
#include "cli/terminal.hpp"
#include "store/migrations.hpp"

namespace misstep {
namespace {

/// Put before an argument that CLI11 would take for something else, and taken off again.
constexpr char shield = '\x1F';

/// An answer may start with a minus sign, or be empty or bracketed. The only short option is -h.
std::string shielded(const std::string& argument) {
  const bool like_an_option = argument.size() > 1 && argument[0] == '-' && argument != "-h" &&
                              argument != "--" &&
                              !(argument.size() > 3 && argument[1] == '-' && is_letter(argument[2]));
  return like_an_option || argument.empty() || argument[0] == '[' || argument == "++" ? shield + argument
                                                                                      : argument;
}

std::string unshielded(const std::string& argument) {
  return argument.starts_with(shield) ? argument.substr(1) : argument;
}

std::string key_of(const Argument& argument) {
  std::string key = argument.name;
  key.erase(0, key.find_first_not_of('-'));
  std::ranges::replace(key, '-', '_');
  return key;
}

void add_pair(Json& request, const std::string& key, const std::string& pair) {
  const std::size_t equals = pair.find('=');
  if (equals == std::string::npos) throw CLI::ValidationError("--" + key, "write it as NAME=VALUE");
  const std::string value = pair.substr(equals + 1);
  if (key != "variable") {
    request[key][pair.substr(0, equals)] = value;
    return;
  }
  const std::size_t dots = value.find("..");
  if (dots == std::string::npos) throw CLI::ValidationError("--variable", "write it as t=0..2");
  request["variables"][pair.substr(0, equals)] = {{"from", value.substr(0, dots)},
                                                  {"to", value.substr(dots + 2)}};
}

void declare(CLI::App& app, const Argument& argument, Json& request) {
  const std::string key = key_of(argument);
  if (argument.form == Argument::Flag) {
    app.add_flag_callback(argument.name, [&request, key] { request[key] = true; }, argument.help);
    return;
  }
  CLI::Option* option = app.add_option(argument.name, argument.help)
                            ->type_name(argument.form == Argument::Pairs ? "NAME=VALUE" : "");
  if (argument.form == Argument::Pairs) option->take_all();
  if (argument.form == Argument::Rest) option->expected(1, -1)->allow_extra_args();
  option->each([&request, key, form = argument.form](const std::string& value) {
    if (form == Argument::Pairs) {
      add_pair(request, key, unshielded(value));
    } else if (form == Argument::Rest) {
      request[key].push_back(unshielded(value));
    } else {
      request[key] = unshielded(value);
    }
  });
}

void declare(CLI::App& parent, const Command& command, Options& options, const Command*& chosen) {
  const std::vector<std::string_view> path = split(command.name, ' ');
  CLI::App& under = path.size() == 1 ? parent : *parent.get_subcommand(std::string(path[0]));
  CLI::App& app = *under.add_subcommand(std::string(path.back()), command.help);
  if (command.run == nullptr) {
    app.require_subcommand(1);
    return;
  }
  app.require_subcommand(0, 0);
  for (const Argument& argument : command.arguments) declare(app, argument, options.request);
  if (command.takes_batch)
    app.add_option("--batch", options.batch, "read JSON Lines from a file, or from standard input with -");
  app.footer(fmt::format("Examples:\n  misstep {}\n\nAlso: --bank DIR, --db FILE, --lang en|ko, --json",
                         fmt::join(command.examples, "\n  misstep ")));
  app.callback([&] {
    if (!app.get_subcommands().empty()) return;
    chosen = &command;
    for (const Argument& argument : command.arguments) {
      const bool present = options.request.contains(key_of(argument));
      if (options.batch.empty() && argument.form == Argument::Required && !present)
        throw CLI::RequiredError(argument.name);
      if (!options.batch.empty() && present && key_of(argument) != "class")
        throw CLI::ExcludesError("--batch", argument.name);
    }
  });
}

int run_chosen(const Command& command, const Options& options) {
  try {
    const ExitStatus status = command.run(options);
    if (!std::cout.flush()) throw Refusal(Refusal::Storage, "file-unwritten", {{"file", "stdout"}});
    return status;
  } catch (const Refusal& refusal) {
    print_note("misstep: " + say(refusal.message, options.lang));
    const bool in_the_call =
        refusal.cause == Refusal::Unknown ||
        contains(std::array{"refusal.bad-field", "refusal.needs-field", "refusal.bad-code"},
                 refusal.message.key);
    return in_the_call ? WrongCall : FaultInData;
  } catch (const BankError& error) {
    print_note(render(error.faults, options.lang));
    return FaultInData;
  } catch (const std::exception& error) {
    print_note(std::string("misstep: ") + error.what());
    return dynamic_cast<const NotFound*>(&error) != nullptr ||
                   dynamic_cast<const std::invalid_argument*>(&error) != nullptr
               ? WrongCall
               : FaultInData;
  }
}

}  // namespace

int run_command(std::vector<std::string> arguments) {
  std::ios::sync_with_stdio(false);
  // A limit on file size must come back as an error, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
  Options options;
  std::string lang = "en";
  const Command* chosen = nullptr;
  CLI::App app(
      "Misstep grades exercises, names the step that went wrong, and asks the question that shows it.",
      "misstep");
  app.fallthrough();
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", fmt::format("misstep {} (problem format {}, database format {})",
                                                MISSTEP_VERSION, file_format, schema_version()));
  app.add_option("--bank", options.bank, "the folder that holds problems/ and rubrics/")->type_name("DIR");
  app.add_option("--db", options.db, "the database")->type_name("FILE");
  app.add_option("--lang", lang, "the language")->transform(CLI::IsMember({"en", "ko"}, CLI::ignore_case));
  app.add_flag("--json", options.json, "print JSON");
  std::vector<std::string> names;
  for (const Command& command : command_table()) {
    declare(app, command, options, chosen);
    names.emplace_back(command.name);
  }
  app.footer("Examples:\n  misstep list\n  misstep show PROBLEM --lang ko\n  misstep grade --help");
  if (!arguments.empty() && !arguments[0].starts_with('-') && !contains(names, arguments[0])) {
    print_note(std::string("misstep: ") + NotFound("command", arguments[0], names).what());
    return WrongCall;
  }
  std::ranges::transform(arguments, arguments.begin(), shielded);
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Done : WrongCall;
  }
  if (chosen == nullptr) {
    std::cerr << app.help();
    return WrongCall;
  }
  options.lang = find_language(lang).value_or(Lang::En);
  return run_chosen(*chosen, options);
}

}  // namespace misstep
