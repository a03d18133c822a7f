#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "teaching/invigilation.hpp"

namespace misstep {
namespace {

ExitStatus change_exam(const Options& options, void (*change)(const Staff&, const Fields&)) {
  Workplace place(options);
  change(place.staff(), options.fields());
  return print_outcome(options);
}

}  // namespace

ExitStatus exam_status_command(const Options& options) {
  Workplace place(options);
  const ExamView view = exam_view(place.staff(), options.fields());
  return options.json ? print_outcome(options, view)
                      : print_rows(options, view.students,
                                   {"student", "name", "state", "saved", "extra_minutes", "sitting"});
}

ExitStatus exam_extra_time_command(const Options& options) { return change_exam(options, give_extra_time); }
ExitStatus exam_second_sitting_command(const Options& options) {
  return change_exam(options, give_second_sitting);
}
ExitStatus exam_release_command(const Options& options) { return change_exam(options, release_exam); }

}  // namespace misstep
