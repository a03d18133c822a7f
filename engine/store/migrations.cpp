#include "store/migrations.hpp"

#include <fmt/format.h>

#include <array>

#include "base/refusal.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

constexpr int application_id = 0x4D537470;

/// Each takes a database from the version before it to its own. One that has been released never changes.
constexpr std::array migrations{R"sql(
CREATE TABLE classes (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  title TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  closed_at INTEGER,
  mastery_weights TEXT
) STRICT;
CREATE TABLE teachers (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  assists_only INTEGER NOT NULL
) STRICT;
CREATE TABLE staff (
  class INTEGER NOT NULL REFERENCES classes,
  teacher INTEGER NOT NULL REFERENCES teachers,
  assistant INTEGER NOT NULL,
  PRIMARY KEY (class, teacher)
) STRICT;
CREATE TABLE students (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes,
  code TEXT NOT NULL COLLATE NOCASE,
  name TEXT NOT NULL,
  email TEXT NOT NULL,
  canvas_id TEXT NOT NULL,
  section TEXT NOT NULL,
  active INTEGER NOT NULL,
  trial INTEGER NOT NULL,  -- a teacher trying the class as a student, who counts in no report
  password_hash TEXT,
  UNIQUE (class, code)
) STRICT;
CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  student INTEGER REFERENCES students ON DELETE SET NULL,  -- a teacher on trial stays signed in
  teacher INTEGER REFERENCES teachers,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_student ON sessions (student);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE TABLE assignments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER NOT NULL REFERENCES classes,
  title TEXT NOT NULL,
  problems TEXT NOT NULL,  -- ids, with "/" between them
  opens_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  solutions_at INTEGER NOT NULL,
  course_numbers INTEGER NOT NULL,
  attempt_limit INTEGER NOT NULL,
  last_counts INTEGER NOT NULL,
  step_help INTEGER NOT NULL,
  guided_credit REAL NOT NULL,
  late_credit REAL NOT NULL
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class);
CREATE TABLE extensions (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (assignment, student)
) STRICT;
CREATE TABLE files (
  id INTEGER PRIMARY KEY,  -- a digest of the name and the text
  name TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE TABLE openings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  problem TEXT NOT NULL,
  assignment INTEGER REFERENCES assignments,
  seed INTEGER NOT NULL,
  given TEXT NOT NULL,
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files,
  opened_at INTEGER NOT NULL
) STRICT;
CREATE INDEX openings_by_student ON openings (student, problem);
CREATE TABLE attempts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
  move TEXT NOT NULL,
  part TEXT NOT NULL,
  text TEXT NOT NULL,
  received_at INTEGER NOT NULL,
  request_key TEXT NOT NULL  -- the same for a retry of the same request
) STRICT;
CREATE INDEX attempts_by_opening ON attempts (opening);
CREATE TABLE regrades (
  id INTEGER PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  made_by TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  changed INTEGER NOT NULL,
  undone_at INTEGER
) STRICT;
CREATE TABLE gradings (
  id INTEGER PRIMARY KEY,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  regrade INTEGER REFERENCES regrades,
  verdict TEXT NOT NULL,
  score REAL NOT NULL,
  read_as TEXT NOT NULL,
  value TEXT NOT NULL,
  mistakes TEXT NOT NULL,      -- ids, with spaces between them
  alternatives TEXT NOT NULL,  -- such lists, with "|" between them
  slip_step TEXT NOT NULL,
  slip_instead TEXT NOT NULL,
  imprecise INTEGER NOT NULL,
  hinted TEXT NOT NULL,
  hint_level INTEGER NOT NULL,
  question TEXT NOT NULL,
  asks TEXT NOT NULL,
  repeated INTEGER NOT NULL,
  earlier TEXT NOT NULL,  -- JSON: the answers to other parts that it built on
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files,
  engine TEXT NOT NULL,
  feedback_en TEXT NOT NULL,
  feedback_ko TEXT NOT NULL
) STRICT;
CREATE INDEX gradings_by_attempt ON gradings (attempt, regrade);
CREATE TABLE reopenings (  -- the files to which a regrade moved an opening
  opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
  regrade INTEGER NOT NULL REFERENCES regrades,
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files,
  PRIMARY KEY (opening, regrade)
) STRICT, WITHOUT ROWID;
CREATE TABLE overrides (
  id INTEGER PRIMARY KEY,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  score REAL NOT NULL,
  made_by TEXT NOT NULL,
  reason TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX overrides_by_attempt ON overrides (attempt);
CREATE TABLE disputes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  text TEXT NOT NULL,
  asked_at INTEGER NOT NULL,
  reply TEXT,
  replied_by TEXT
) STRICT;
CREATE INDEX disputes_by_student ON disputes (student);
CREATE INDEX disputes_by_attempt ON disputes (attempt);
CREATE TABLE staff_actions (
  id INTEGER PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  made_by TEXT NOT NULL,
  action TEXT NOT NULL,
  student INTEGER REFERENCES students ON DELETE SET NULL,
  detail TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
CREATE INDEX staff_actions_by_class ON staff_actions (class);

-- The log is append-only. Its rows go only with the student whom they belong to.
CREATE TRIGGER openings_never_change BEFORE UPDATE ON openings BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER gradings_never_change BEFORE UPDATE ON gradings BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER openings_stay BEFORE DELETE ON openings WHEN EXISTS (SELECT 1 FROM students WHERE id = OLD.student)
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER attempts_stay BEFORE DELETE ON attempts WHEN EXISTS (SELECT 1 FROM openings WHERE id = OLD.opening)
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER gradings_stay BEFORE DELETE ON gradings WHEN EXISTS (SELECT 1 FROM attempts WHERE id = OLD.attempt)
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
)sql",
                                R"sql(
ALTER TABLE gradings ADD COLUMN sure INTEGER NOT NULL DEFAULT 1;
ALTER TABLE attempts ADD COLUMN working TEXT NOT NULL DEFAULT '';  -- each line ends in a newline
ALTER TABLE gradings ADD COLUMN marks TEXT NOT NULL DEFAULT '';  -- one for each, with spaces between them
ALTER TABLE gradings ADD COLUMN wrong_line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE gradings ADD COLUMN slip_kind TEXT NOT NULL DEFAULT '';
ALTER TABLE reopenings ADD COLUMN given TEXT;  -- the numbers in force, if not the opening's own
DROP TRIGGER gradings_stay;  -- what a regrade has only staged is not yet part of the log
CREATE TRIGGER gradings_stay BEFORE DELETE ON gradings WHEN EXISTS (SELECT 1 FROM attempts WHERE id = OLD.attempt)
  AND (SELECT undone_at FROM regrades WHERE id = OLD.regrade) IS NOT 0
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
ALTER TABLE overrides ADD COLUMN removes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE overrides ADD COLUMN after_attempt INTEGER NOT NULL DEFAULT 0;  -- later answers may earn more
UPDATE overrides SET after_attempt = (SELECT max(id) FROM attempts);
ALTER TABLE disputes ADD COLUMN replied_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE disputes ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teachers ADD COLUMN disabled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN login TEXT NOT NULL DEFAULT '';  -- at Canvas
ALTER TABLE students ADD COLUMN signed_in INTEGER NOT NULL DEFAULT 0;  -- with the present password
UPDATE students SET signed_in = id IN (SELECT student FROM openings UNION SELECT coalesce(student, 0) FROM sessions);
ALTER TABLE openings ADD COLUMN last_part TEXT NOT NULL DEFAULT '';  -- of a short check
ALTER TABLE assignments ADD COLUMN restores_credit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN for_all INTEGER NOT NULL DEFAULT 1;  -- or else for its section and assignees
ALTER TABLE assignments ADD COLUMN section TEXT NOT NULL DEFAULT '';
ALTER TABLE assignments ADD COLUMN idea_problem TEXT NOT NULL DEFAULT '';  -- the idea that it follows up
ALTER TABLE assignments ADD COLUMN idea TEXT NOT NULL DEFAULT '';
CREATE TABLE assignees (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER work_outlasts_a_change_of_section AFTER UPDATE OF section ON students WHEN OLD.section != NEW.section
  BEGIN
    INSERT INTO assignees SELECT DISTINCT assignment, student FROM openings o JOIN assignments a ON a.id = assignment
    WHERE student = NEW.id AND a.section = OLD.section AND a.section != '' ON CONFLICT DO NOTHING;
  END;
CREATE TABLE authored (  -- problems written in the browser
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT UNIQUE,  -- a name, "~" and the number
  owner INTEGER REFERENCES teachers ON DELETE SET NULL,
  shared INTEGER NOT NULL DEFAULT 0,
  chapter TEXT NOT NULL DEFAULT '',
  published INTEGER NOT NULL DEFAULT 0  -- the number of the version in force
) STRICT;
CREATE TABLE drafts (
  problem TEXT PRIMARY KEY REFERENCES authored (id) ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  saved_by TEXT NOT NULL,
  problem_text TEXT NOT NULL,
  rubric_text TEXT NOT NULL
) STRICT;
CREATE TABLE versions (
  problem TEXT NOT NULL REFERENCES authored (id) ON DELETE CASCADE,
  number INTEGER NOT NULL,
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files,
  published_by TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  PRIMARY KEY (problem, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE images (
  name TEXT PRIMARY KEY,  -- starts with a digest, so that it cannot be guessed and never changes
  owner INTEGER REFERENCES teachers ON DELETE SET NULL,
  bytes BLOB NOT NULL
) STRICT;
CREATE TABLE cards (  -- what a search reads; made again from the problems as they change
  problem TEXT PRIMARY KEY,
  stamp INTEGER NOT NULL,
  title_en TEXT NOT NULL,
  title_ko TEXT NOT NULL,
  tags TEXT NOT NULL,
  words TEXT NOT NULL
) STRICT;
CREATE TABLE practice_problems (  -- opened to a class
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  problem TEXT NOT NULL,
  PRIMARY KEY (class, problem)
) STRICT, WITHOUT ROWID;
ALTER TABLE classes ADD COLUMN chapters TEXT;  -- JSON: those of the bank that it may practise; NULL for all
CREATE TABLE adoptions (  -- mistakes that one teacher's classes add to a rubric
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
  problem TEXT NOT NULL,
  entry TEXT NOT NULL  -- JSON
) STRICT;
ALTER TABLE assignments ADD COLUMN draw INTEGER NOT NULL DEFAULT 0;  -- so many of its problems for each student
ALTER TABLE assignments ADD COLUMN shuffled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN points TEXT NOT NULL DEFAULT '{}';  -- JSON, by problem
CREATE TABLE exams (
  assignment INTEGER PRIMARY KEY REFERENCES assignments ON DELETE CASCADE,
  minutes INTEGER NOT NULL,
  extra_minutes INTEGER NOT NULL,
  code TEXT NOT NULL,
  marks_at INTEGER NOT NULL,
  released INTEGER NOT NULL,
  last_end INTEGER NOT NULL  -- of anyone's window
) STRICT;
CREATE TABLE sittings (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  number INTEGER NOT NULL,
  extra_minutes INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  handed_in_at INTEGER NOT NULL,
  after_opening INTEGER NOT NULL,  -- those up to it belong to earlier sittings
  PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;
CREATE TABLE platforms (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  issuer TEXT NOT NULL,
  client_id TEXT NOT NULL,
  auth_url TEXT NOT NULL,
  token_url TEXT NOT NULL,
  keys_url TEXT NOT NULL,
  deployments TEXT NOT NULL,  -- each on a line, as are the sites
  sites TEXT NOT NULL,
  UNIQUE (issuer, client_id)
) STRICT;
CREATE TABLE signing_keys (id INTEGER PRIMARY KEY, pem TEXT NOT NULL) STRICT;
CREATE TABLE tickets (  -- invitations, used nonces, and platforms' requests for a link
  digest TEXT PRIMARY KEY,
  contents TEXT NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tickets_by_expiry ON tickets (expires_at);
CREATE TABLE courses (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  platform INTEGER NOT NULL REFERENCES platforms ON DELETE CASCADE,
  deployment TEXT NOT NULL,
  context TEXT NOT NULL,
  class INTEGER NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
  title TEXT NOT NULL,
  members_url TEXT NOT NULL,
  UNIQUE (platform, deployment, context)
) STRICT;
CREATE TABLE teacher_identities (
  issuer TEXT NOT NULL,
  subject TEXT NOT NULL,
  teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
  PRIMARY KEY (issuer, subject)
) STRICT, WITHOUT ROWID;
CREATE TABLE student_identities (  -- one person has a row in each of their classes
  student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE,
  class INTEGER NOT NULL,
  issuer TEXT NOT NULL,
  subject TEXT NOT NULL,
  UNIQUE (class, issuer, subject)
) STRICT;
CREATE TABLE link_tokens (  -- by which a platform's link names an assignment
  token TEXT PRIMARY KEY,
  assignment INTEGER NOT NULL UNIQUE REFERENCES assignments ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TABLE activities (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  course INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
  resource TEXT NOT NULL,
  token TEXT NOT NULL,
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  line_item TEXT NOT NULL,
  UNIQUE (course, resource)
) STRICT;
CREATE TABLE outbox (
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  activity INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
  changes INTEGER NOT NULL DEFAULT 1,  -- that may bear on the grade, since it was last looked at
  due_at INTEGER NOT NULL DEFAULT 0,
  failures INTEGER NOT NULL DEFAULT 0,
  sent TEXT NOT NULL DEFAULT '',
  tried_at INTEGER NOT NULL DEFAULT 0,
  trouble_en TEXT NOT NULL DEFAULT '',
  trouble_ko TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (student, activity)
) STRICT, WITHOUT ROWID;
CREATE INDEX outbox_by_activity ON outbox (activity);
CREATE INDEX outbox_by_time ON outbox (due_at) WHERE changes > 0;
-- A grade is put in the outbox by the very commit that may change it.
CREATE TRIGGER answers_reach_the_outbox AFTER INSERT ON attempts BEGIN
  UPDATE outbox SET changes = changes + 1 WHERE student = (SELECT student FROM openings WHERE id = NEW.opening)
    AND (SELECT assignment FROM activities WHERE id = activity) = (SELECT assignment FROM openings WHERE id = NEW.opening);
  END;
CREATE TRIGGER staff_actions_reach_the_outbox AFTER INSERT ON staff_actions BEGIN
  UPDATE outbox SET changes = changes + 1, due_at = iif(failures > 0, due_at, 0)
    WHERE activity IN (SELECT a.id FROM activities a JOIN courses c ON c.id = course WHERE class = NEW.class)
    AND student = coalesce(NEW.student, student);
  END;
)sql"};

int stored_version(Database& db) { return select_one<int>(db, "PRAGMA user_version"); }

}  // namespace

int schema_version() { return static_cast<int>(migrations.size()); }

void require_known_schema(Database& db) {
  const std::string& file = db.connection().sqlite.getFilename();
  db.read([&] {
    if (const int version = stored_version(db); version > schema_version()) {
      throw Refusal(
          Refusal::Storage, "database-newer",
          {{"file", file}, {"found", std::to_string(version)}, {"known", std::to_string(schema_version())}});
    }
    if (select_one<int>(db, "PRAGMA application_id") != application_id &&
        select_one<int>(db, "SELECT count(*) FROM sqlite_schema") > 0) {
      throw Refusal(Refusal::Storage, "database-foreign", {{"file", file}});
    }
  });
}

void migrate(Database& db) {
  if (stored_version(db) == schema_version()) return;
  db.write([&] {
    SQLite::Database& sqlite = db.connection().sqlite;
    // Read again under the lock: another process may have been first.
    for (int version = stored_version(db); version < schema_version(); ++version)
      sqlite.exec(migrations.at(version));
    sqlite.exec(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}", schema_version(),
                            application_id));
  });
}

}  // namespace misstep
