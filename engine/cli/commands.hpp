#pragma once

#include "cli/options.hpp"

namespace misstep {

enum ExitStatus : std::uint8_t { Done = 0, FaultInData = 1, WrongCall = 2 };

// bank_commands.cpp
ExitStatus list_command(const Options& options);
ExitStatus show_command(const Options& options);
ExitStatus grade_command(const Options& options);
ExitStatus compare_command(const Options& options);
ExitStatus working_command(const Options& options);
ExitStatus check_command(const Options& options);

// new_command.cpp
ExitStatus new_command(const Options& options);

// import_command.cpp
ExitStatus import_command(const Options& options);

// student_commands.cpp
ExitStatus submit_command(const Options& options);
ExitStatus hint_command(const Options& options);

// practice_command.cpp
ExitStatus practice_command(const Options& options);

// report_command.cpp
ExitStatus report_command(const Options& options);
ExitStatus reflections_command(const Options& options);
ExitStatus feedback_command(const Options& options);

// class_commands.cpp
ExitStatus teacher_add_command(const Options& options);
ExitStatus teacher_password_command(const Options& options);
ExitStatus teacher_join_command(const Options& options);
ExitStatus teacher_list_command(const Options& options);
ExitStatus teacher_disable_command(const Options& options);
ExitStatus teacher_remove_command(const Options& options);
ExitStatus class_delete_command(const Options& options);
ExitStatus class_list_command(const Options& options);
ExitStatus class_set_command(const Options& options);
ExitStatus roster_import_command(const Options& options);
ExitStatus roster_list_command(const Options& options);
ExitStatus roster_passwords_command(const Options& options);
ExitStatus student_export_command(const Options& options);
ExitStatus student_erase_command(const Options& options);
ExitStatus assignment_set_command(const Options& options);
ExitStatus assignment_follow_up_command(const Options& options);
ExitStatus assignment_list_command(const Options& options);
ExitStatus assignment_extend_command(const Options& options);
ExitStatus assignment_copy_command(const Options& options);
ExitStatus assignment_withdraw_command(const Options& options);

// exam_commands.cpp
ExitStatus exam_status_command(const Options& options);
ExitStatus exam_extra_time_command(const Options& options);
ExitStatus exam_second_sitting_command(const Options& options);
ExitStatus exam_release_command(const Options& options);

// review_commands.cpp
ExitStatus discover_command(const Options& options);
ExitStatus adopt_command(const Options& options);
ExitStatus regrade_command(const Options& options);
ExitStatus override_command(const Options& options);
ExitStatus mark_command(const Options& options);
ExitStatus export_command(const Options& options);
ExitStatus mastery_fit_command(const Options& options);

// server_commands.cpp
ExitStatus lti_command(const Options& options);
ExitStatus lti_invite_command(const Options& options);
ExitStatus lti_add_command(const Options& options);
ExitStatus lti_allow_command(const Options& options);
ExitStatus lti_remove_command(const Options& options);
ExitStatus lti_rotate_command(const Options& options);
ExitStatus serve_command(const Options& options);
ExitStatus backup_command(const Options& options);

}  // namespace misstep
