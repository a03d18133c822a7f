#pragma once

#include <fmt/format.h>

#include "grading/variants.hpp"
#include "importing/conversion.hpp"
#include "support.hpp"

namespace misstep::test {

inline std::string xml_text(const std::string& tag, const std::string& text) {
  return fmt::format(R"(<{0} format="html"><text><![CDATA[{1}]]></text></{0}>)", tag, text);
}

inline std::string moodle_question(const std::string& type, const std::string& text, const std::string& rest,
                                   const std::string& name = "Q") {
  return fmt::format(R"(<question type="{}">{}{}{}</question>)", type, xml_text("name", name),
                     xml_text("questiontext", text), rest);
}

inline std::string moodle_answer(double percent, const std::string& text, const std::string& rest = "") {
  return fmt::format(R"(<answer fraction="{}"><text><![CDATA[{}]]></text>{}</answer>)", percent, text, rest);
}

inline std::string moodle_quiz(const std::string& questions) { return "<quiz>" + questions + "</quiz>"; }

/// The first question of a file.
struct ImportedFile : importing::Converted {
  explicit ImportedFile(const std::string& file) {
    importing::Sources sources;
    sources.add_file("f.xml", file, [](const std::string&) { return std::nullopt; });
    static_cast<Converted&>(*this) = importing::convert(sources.questions().at(0), Lang::En);
  }

  [[nodiscard]] Variant with(const std::map<std::string, double>& given = {}) const {
    BOOST_TEST_REQUIRE(reason == "");
    return with_numbers(load(source.problem.text, source.rubric.text), given);
  }
  [[nodiscard]] Result result(const std::string& answer, const std::map<std::string, double>& given = {},
                              int part = 1) const {
    return grade(with(given), fmt::format("part-{}", part), answer);
  }
  [[nodiscard]] double score(const std::string& answer, const std::map<std::string, double>& given = {},
                             int part = 1) const {
    return result(answer, given, part).score;
  }
  [[nodiscard]] double points(std::size_t part = 1) const {
    return with().problem().parts.at(part - 1).marking.points;
  }
};

}  // namespace misstep::test
