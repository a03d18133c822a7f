#include "cli/command_table.hpp"

namespace misstep {

const std::vector<Command>& command_table() {
  using enum Argument::Form;
  constexpr Argument problem{"problem", Required, "a problem's id"};
  constexpr Argument part{"part", Required, "a part's id"};
  constexpr Argument answer{"answer", Required, "what the student typed"};
  constexpr Argument seed{"--seed", Optional, "which numbers; 0, the default, is the course's own"};
  constexpr Argument given{"--given", Pairs, "a number of the problem, whatever its range"};
  constexpr Argument student{"--student", Required, "the student's id"};
  constexpr Argument group{"--class", Optional, "the class's id; \"default\" unless given"};
  constexpr Argument assignment{"--assignment", Optional, "only the work in the assignment with this number"};
  constexpr Argument counted{"--assignment", Optional,
                             "the assignment that it counts in; without one it is practice"};
  constexpr Argument numbered{"assignment", Required, "the assignment's number"};
  constexpr Argument whose{"student", Required, "the student's id"};
  constexpr Argument teacher{"id", Required, "what the teacher signs in with"};
  constexpr Argument from_stdin{"--password-stdin", Flag, "read the password from standard input"};
  constexpr Argument encoding{"--encoding", Optional, "UTF-8 unless given; Korean Excel writes CP949"};
  constexpr Argument yes{"--yes", Flag, "confirm it: it cannot be undone"};
  constexpr Argument lowering{"--preview", Flag, "change nothing, and say how many scores would fall"};
  // clang-format off
  static const std::vector<Command> commands{
      {"list", list_command, "List the problems", {}, {"list --lang ko"}},
      {"show", show_command, "Show a variant of a problem",
       {problem, seed, given, {"--solution", Flag, "with its answers and their working"}},
       {"show PROBLEM --seed 7 --solution"}},
      {"grade", grade_command, "Grade an answer, and store nothing",
       {problem, part, answer, seed, given, {"--earlier", Pairs, "the answer to another part, for follow-through"}},
       {"grade PROBLEM PART 'N(0, 4)'", "grade PROBLEM PART 0.1 --earlier OTHER-PART=10", "grade --batch answers.jsonl"}, true},
      {"compare", compare_command, "Compare an answer with a value, with no problem file",
       {{"expected", Required, "the right answer"}, answer,
        {"--kind", Optional, "number (the default), quantity, normal, expression, vector or choice"},
        {"--tolerance", Optional, "such as 1%, 0.01 or exact"}, {"--variable", Pairs, "a variable's range, as t=0..2"},
        {"--difference", Flag, "the temperature is a difference, for which 1 °C is 1 K"}},
       {"compare '13.33 km/L' '31.4 mpg' --kind quantity", "compare 'sqrt(x^2)' x --kind expression --variable x=0..5",
        "compare --batch pairs.jsonl"}, true},
      {"submit", submit_command, "Grade a student's answer and log it",
       {student, group, problem, part, answer, seed, counted,
        {"--step", Flag, "the answer is to the tutor's smaller question"}},
       {"submit --student 20270001 --class stats PROBLEM PART 15", "submit --batch answers.jsonl"}, true},
      {"hint", hint_command, "Give a student the next hint for a part, and log it",
       {student, group, problem, part, seed, counted}, {"hint --student 20270001 PROBLEM PART"}},
      {"report", report_command, "Show a class's scores and mistakes", {group, assignment}, {"report --class stats"}},
      {"check", check_command, "Test the bank, or one problem",
       {{"problem", Optional, "a problem's id"}, {"--warnings", Flag, "with --json, list the warnings too"}},
       {"check", "check PROBLEM --bank my-course"}},
      {"new", new_command, "Write a commented problem and rubric to start from",
       {{"problem", Required, "the new problem's id"}}, {"new pendulum --bank my-course"}},
      {"practice", practice_command, "Work a problem with the tutor, in the terminal",
       {{"problem", Optional, "a problem's id; without it, the tutor chooses"}, student, group, counted,
        {"--seed", Optional, "these numbers, in place of fresh ones"}},
       {"practice --student 20270001", "practice PROBLEM --student 20270001 --lang ko"}},
      {"serve", serve_command, "Serve the web app",
       {{"--demo", Flag, "a simulated class with one-click sign-in, for this machine alone"},
        {"--port", Optional, "8080 unless given; 0 takes any free one"},
        {"--host", Optional, "127.0.0.1 unless given; 0.0.0.0 serves the whole network"},
        {"--public-url", Optional, "the address that students use, for their sign-in slips"}},
       {"serve --demo", "serve --host 0.0.0.0 --db school.db"}},
      {"teacher", nullptr, "Teachers' accounts", {}, {}},
      {"teacher add", teacher_add_command, "Create a teacher, and print their password",
       {teacher, {"--class", Optional, "a class for them to teach, which is created if need be"}, from_stdin},
       {"teacher add kim --class stats"}},
      {"teacher password", teacher_password_command, "Give a teacher a new password", {teacher, from_stdin},
       {"teacher password kim"}},
      {"teacher join", teacher_join_command, "Put a teacher on a class's staff",
       {teacher, group, {"--assistant", Flag, "as an assistant"}}, {"teacher join kim --class stats"}},
      {"teacher list", teacher_list_command, "List the teachers and assistants", {}, {"teacher list"}},
      {"teacher disable", teacher_disable_command, "Sign a teacher out, and keep them from signing in",
       {teacher, {"--undo", Flag, "let them sign in again"}}, {"teacher disable kim"}},
      {"teacher remove", teacher_remove_command, "Remove a teacher's account; their classes stay", {teacher},
       {"teacher remove kim"}},
      {"class", nullptr, "Classes", {}, {}},
      {"class list", class_list_command, "List the classes", {}, {"class list"}},
      {"class set", class_set_command, "Create a class or change it",
       {group, {"--title", Optional, "what people see"}, {"--time-zone", Optional, "such as Asia/Seoul; UTC at first"},
        {"--closed", Optional, "true freezes its grades; false opens it again"}},
       {"class set --class stats --time-zone Asia/Seoul", "class set --class stats --closed true"}},
      {"class delete", class_delete_command, "Erase a class, its students and all that they did",
       {{"--class", Required, "the class's id"}, yes}, {"class delete --class stats --yes"}},
      {"roster", nullptr, "Class lists", {}, {}},
      {"roster import", roster_import_command, "Import a class list: CSV, TSV or xlsx",
       {{"file", Required, "the list, or - for standard input"}, group, encoding,
        {"--preview", Flag, "only show what would change"},
        {"--id-column", Optional, "its number, in place of the headings"}, {"--name-column", Optional, "with --id-column"},
        {"--header-row", Optional, "with --id-column: the last row above the students"},
        {"--leave-out", Optional, "rows that are no students, as 3,17"}, {"--keep", Optional, "rows that are, whatever they say"},
        {"--deactivate-missing", Flag, "make students who are not in the list inactive, and keep their work"}},
       {"roster import list.xlsx --class stats", "roster import list.csv --class stats --encoding CP949"}},
      {"roster list", roster_list_command, "List a class's students",
       {group, {"--all", Flag, "inactive ones too"}}, {"roster list --class stats"}},
      {"roster passwords", roster_passwords_command, "Issue and print passwords",
       {group, {"students", Rest, "whose to reset; without any, all who have none yet"}},
       {"roster passwords --class stats", "roster passwords --class stats 20270001"}},
      {"student", nullptr, "One student's data", {}, {}},
      {"student export", student_export_command, "Print all that is kept about a student, as JSON",
       {whose, group}, {"student export 20270001 --class stats"}},
      {"student erase", student_erase_command, "Erase a student and all that they did",
       {whose, group, yes}, {"student erase 20270001 --class stats --yes"}},
      {"assignment", nullptr, "Assignments", {}, {}},
      {"assignment set", assignment_set_command, "Add an assignment or change one",
       {group, {"problems", Rest, "their ids, in order"}, {"--assignment", Optional, "the number of the one to change"},
        {"--title", Optional, "what students see"}, {"--opens", Optional, "as 2027-03-02 09:00, on the class's clock; now unless given"},
        {"--due", Optional, "a date alone means its end"}, {"--solutions", Optional, "due (the default), always, never or a time"},
        {"--attempts", Optional, "how many count in each part; 0, the default, is no limit"},
        {"--late-credit", Optional, "0 (the default) to 1"}, {"--help-credit", Optional, "what is left after step-by-step help; 0.7 unless given"},
        {"--step-help", Optional, "false turns step-by-step help off"}, {"--last-counts", Optional, "true counts the last attempt, not the best"},
        {"--course-numbers", Optional, "true gives everyone seed 0"}, lowering},
       {"assignment set --class stats --title 'Week 1' --due 2027-03-09 PROBLEM OTHER", "assignment set --class stats --assignment 1 --attempts 3"}},
      {"assignment list", assignment_list_command, "List a class's assignments", {group}, {"assignment list --class stats"}},
      {"assignment extend", assignment_extend_command, "Give a student a later due time",
       {numbered, group, student, {"--due", Optional, "without it, the extension is taken back"}, lowering},
       {"assignment extend 1 --class stats --student 20270001 --due 2027-03-12"}},
      {"assignment copy", assignment_copy_command, "Copy an assignment to another class",
       {numbered, group, {"--to", Required, "the other class"}}, {"assignment copy 1 --class stats --to stats-evening"}},
      {"assignment withdraw", assignment_withdraw_command, "Remove an assignment that nobody has opened",
       {numbered, group}, {"assignment withdraw 1 --class stats"}},
      {"discover", discover_command, "Find mistakes that a class makes and the rubrics lack", {group}, {"discover --class stats"}},
      {"adopt", adopt_command, "Add a discovered mistake to its rubric, and diagnose old attempts by it",
       {problem, {"id", Required, "as discover gives it"}, group, {"--name", Optional, "for reports"},
        {"--hint-en", Optional, "the first hint in English"}, {"--hint-ko", Optional, "and in Korean"}},
       {"adopt PROBLEM MISTAKE --class stats"}},
      {"regrade", regrade_command, "Replay a class's log on today's files",
       {group, {"--apply", Flag, "without it, only a preview"}, {"--may-lower", Flag, "let scores fall too"},
        {"--problem", Optional, "only this one"}, {"--undo", Flag, "take back the latest regrade"},
        {"--preview", Optional, "a preview's stamp: refuse if the files or the regrades have changed since"}},
       {"regrade --class stats", "regrade --class stats --apply"}},
      {"override", override_command, "Set the score of an attempt's part by hand",
       {{"attempt", Required, "its number in the exported log"}, {"score", Optional, "0 to 1"}, group,
        {"--reason", Optional, "the student sees it"}, {"--remove", Flag, "take the part's hand score away"}},
       {"override 412 1 --class stats --reason 'Right on paper'", "override 412 --class stats --remove"}},
      {"mark", mark_command, "Set the score of a part that may have no answer",
       {student, problem, part, {"score", Required, "0 to 1"}, group, counted, {"--reason", Required, "the student sees it"}},
       {"mark --student 20270001 --assignment 1 PROBLEM PART 1 --reason 'Right on paper'"}},
      {"export", export_command, "Write a gradebook or the attempt log",
       {{"file", Optional, "standard output unless given"}, group, {"--format", Optional, "xlsx, canvas, moodle, log or log-xlsx"},
        {"--replace", Flag, "write over the file if it exists"}},
       {"export grades.xlsx --class stats", "export canvas.csv --class stats --format canvas"}},
      {"mastery", nullptr, "The model of mastery", {}, {}},
      {"mastery fit", mastery_fit_command, "Fit the model to a log, and measure it",
       {{"log", Optional, "rows of student,skill,correct in time order; without it, the class's own"},
        {"--test", Optional, "another log to measure on"}, encoding, group, {"--apply", Flag, "use the weights for the class"}},
       {"mastery fit train.csv --test test.csv", "mastery fit --class stats --apply"}},
      {"backup", backup_command, "Copy the database, even while it is in use",
       {{"file", Required, "a name that is not taken"}}, {"backup monday.db"}},
  };
  // clang-format on
  return commands;
}

}  // namespace misstep
