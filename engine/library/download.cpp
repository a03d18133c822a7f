#include "library/download.hpp"

#include <fmt/format.h>

#include "authoring/image_check.hpp"
#include "bank/yaml_writing.hpp"
#include "base/strings.hpp"
#include "io/archive.hpp"
#include "library/pictures.hpp"
#include "library/shelf.hpp"
#include "store/images.hpp"

namespace misstep {
namespace {

class Packer {
 public:
  explicit Packer(const Author& author) : context_(author.context), contents_(context_.library.contents()) {}

  void add(const std::string& id) {
    if (!packed_.insert(id).second) return;
    const std::optional<Authored> own = find_authored(context_.db, id);
    const Draft draft = own && own->published == 0 ? draft_of(context_.db, id) : Draft{};
    const auto edition = draft.revision > 0 ? nullptr : context_.library.last_good(context_.db, id);
    const ProblemSource source =
        edition ? edition->source : ProblemSource{id, {"", draft.problem}, {"", draft.rubric}};
    const std::string name = own ? free_name(id.substr(0, id.rfind(authored_mark))) : id;
    // A draft may have faults, so it stands outside the bank, where an upload still finds it.
    const std::string folder = edition ? "" : "drafts/";
    names_.insert(name);
    put(folder + "problems/" + name + ".yaml", source.problem.text);
    if (!source.rubric.text.empty()) put(folder + "rubrics/" + name + ".yaml", source.rubric.text);
    const Wording chapter = own ? contents_->syllabus.chapter_title(own->chapter)
                                : contents_->chapter_title(contents_->chapters.at(contents_->places.at(id)));
    if (edition && !chapter.empty()) chapters_[yaml_wording(chapter)].push_back(yaml_quoted(name));
    add_images(source);
    if (edition) add_needs(edition->scheme->problem);
  }

  std::string finish() && {
    const Syllabus& syllabus = contents_->syllabus;
    std::string text = fmt::format("format: {}\nskills:\n", file_format);
    for (const std::string& skill : skills_)
      text += fmt::format("  {}: {{name: {}}}\n", skill, yaml_wording(syllabus.skill_name(skill)));
    text += "chapters:\n";
    for (const auto& [title, names] : chapters_)
      text += fmt::format("  - title: {}\n    problems: [{}]\n", title, fmt::join(names, ", "));
    put("chapters.yaml", text);
    std::map<std::string, Misconception> used = syllabus.misconceptions;
    std::erase_if(used, [&](const auto& entry) { return !misconceptions_.contains(entry.first); });
    if (!used.empty())
      put("rubrics/misconceptions.yaml", fmt::format("format: {}\n{}", file_format, to_yaml(used)));
    return zip_of(files_);
  }

 private:
  void put(const std::string& name, std::string bytes) {
    if (files_.contains(name)) return;
    bytes_ += bytes.size();
    if (bytes_ > max_zip_contents || packed_.size() > max_zipped_problems)
      throw Refusal(Refusal::TooLarge, "zip-too-large");
    files_[name] = std::move(bytes);
  }

  [[nodiscard]] std::string free_name(const std::string& stem) const {
    std::string name = stem;
    for (int number = 2;
         names_.contains(name) || contents_->places.contains(name) || name == misconceptions_id; ++number)
      name = fmt::format("{}-{}", stem, number);
    return name;
  }

  /// A name with a blank stands for all that start as it does.
  [[nodiscard]] std::vector<std::string> images_meant_by(const std::string& name) const {
    if (!name.ends_with('{')) return {name};
    const std::string start = name.substr(0, name.size() - 1);
    if (start.size() >= image_prefix_length) {
      if (std::vector<std::string> own = images_starting(context_.db, start); !own.empty()) return own;
    }
    std::vector<std::string> found;
    std::error_code no_folder;
    for (const auto& file :
         std::filesystem::directory_iterator(context_.library.bank().folder() / "images", no_folder)) {
      if (file.path().filename().string().starts_with(start)) found.push_back(file.path().filename());
    }
    return found;
  }

  void add_images(const ProblemSource& source) {
    for (const std::string& named : images_named_in(source)) {
      for (const std::string& name : images_meant_by(named)) {
        if (std::optional<std::string> bytes = image_named(context_, name))
          put("images/" + name, *std::move(bytes));
      }
    }
  }

  void add_needs(const Problem& problem) {
    skills_.insert(problem.skills.begin(), problem.skills.end());
    for (const Mistake& mistake : problem.mistakes) misconceptions_.insert(mistake.misconception);
    for (const Figure& figure : problem.figures) {
      for (const Figure::Load& load : figure.loads) {
        if (contents_->places.contains(load.problem)) add(load.problem);
      }
    }
  }

  const Context& context_;
  std::shared_ptr<const Library::Contents> contents_;
  std::map<std::string, std::string> files_;
  std::map<std::string, std::vector<std::string>> chapters_;
  std::set<std::string> packed_, names_, skills_, misconceptions_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::string download_problems(const Author& author, const Fields& request) {
  const std::vector<std::string> ids = problems_found(author, request);
  if (ids.empty()) throw Refusal(Refusal::Unknown, "not-found");
  if (ids.size() > max_zipped_problems) throw Refusal(Refusal::TooLarge, "zip-too-large");
  Packer packer(author);
  for (const std::string& id : ids) packer.add(id);
  return std::move(packer).finish();
}

}  // namespace misstep
