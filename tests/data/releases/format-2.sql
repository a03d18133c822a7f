PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE classes (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  title TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  closed_at INTEGER,
  mastery_weights TEXT
, chapters TEXT) STRICT;
INSERT INTO classes VALUES(1,'c1','Course <c1>','Asia/Seoul',NULL,'',NULL);
CREATE TABLE teachers (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  assists_only INTEGER NOT NULL
, disabled INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO teachers VALUES(1,'Person t','',0,0);
CREATE TABLE staff (
  class INTEGER NOT NULL REFERENCES classes,
  teacher INTEGER NOT NULL REFERENCES teachers,
  assistant INTEGER NOT NULL,
  PRIMARY KEY (class, teacher)
) STRICT;
INSERT INTO staff VALUES(1,1,0);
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
  password_hash TEXT, login TEXT NOT NULL DEFAULT '', signed_in INTEGER NOT NULL DEFAULT 0,
  UNIQUE (class, code)
) STRICT;
INSERT INTO students VALUES(1,1,'7','Person s','','','',1,0,NULL,'',1);
CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  student INTEGER REFERENCES students ON DELETE SET NULL,  -- a teacher on trial stays signed in
  teacher INTEGER REFERENCES teachers,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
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
, restores_credit INTEGER NOT NULL DEFAULT 0, for_all INTEGER NOT NULL DEFAULT 1, section TEXT NOT NULL DEFAULT '', idea_problem TEXT NOT NULL DEFAULT '', idea TEXT NOT NULL DEFAULT '', draw INTEGER NOT NULL DEFAULT 0, shuffled INTEGER NOT NULL DEFAULT 0, points TEXT NOT NULL DEFAULT '{}') STRICT;
INSERT INTO assignments VALUES(1,1,'Homework','tank~1',1798565521,9223372036854775807,0,1,0,0,1,0.69999999999999995559,0.0,0,1,'','','',0,0,'{}');
INSERT INTO assignments VALUES(2,1,'Exam','tank~1',1798565521,9223372036854775807,9223372036854775806,1,0,0,1,0.69999999999999995559,0.0,0,1,'','','',0,0,'{}');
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
INSERT INTO files VALUES(656943962690771117,'problem',replace('format: 1\ntitle: Tank\ngiven: {volume: {value: 120, from: 60, to: 180, by: 10}, pump: 8, leak: 3}\nsteps: {net: pump - leak, time: volume / net}\nstatement: A tank holds {{volume}} L. A pump adds {{pump}} L a minute and a leak loses {{leak}}. ![A tank](images/de9afc877ebabf2c-image.svg)\nparts:\n  time: {ask: How long does it take to fill, answer: time}\n  why: {ask: Explain, kind: written, points: 3}\n','\n',char(10)));
INSERT INTO files VALUES(4127699795507815629,'rubric',replace('format: 1\nmistakes: {added-the-leak: {instead: {net: pump + leak}, hints: [Would a bigger leak fill it sooner]}}\n','\n',char(10)));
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
, last_part TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO openings VALUES(1,1,'tank~1',1,0,'{"leak":3.0,"pump":8.0,"volume":120.0}',656943962690771117,4127699795507815629,1798565521,'');
INSERT INTO openings VALUES(2,1,'tank~1',2,0,'{"leak":3.0,"pump":8.0,"volume":120.0}',656943962690771117,4127699795507815629,1798565521,'');
CREATE TABLE attempts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
  move TEXT NOT NULL,
  part TEXT NOT NULL,
  text TEXT NOT NULL,
  received_at INTEGER NOT NULL,
  request_key TEXT NOT NULL  -- the same for a retry of the same request
, working TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO attempts VALUES(1,1,'answer','time','10.91',1798565521,'',replace('8 + 3 = 11\n120 / 11 = 10.91\n','\n',char(10)));
INSERT INTO attempts VALUES(2,1,'answer','time','24',1798565521,'','');
INSERT INTO attempts VALUES(3,2,'answer','time','24',1798565521,'','');
INSERT INTO attempts VALUES(4,2,'answer','why','The leak works against the pump.',1798565521,'','');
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
, sure INTEGER NOT NULL DEFAULT 1, marks TEXT NOT NULL DEFAULT '', wrong_line INTEGER NOT NULL DEFAULT 0, slip_kind TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO gradings VALUES(1,1,NULL,'incorrect',0.0,'10.91','10.91','added-the-leak','','','',0,'added-the-leak',1,'','',0,'{}',656943962690771117,4127699795507815629,'2.0.0','Look at line 1. Would a bigger leak fill it sooner Your later lines follow from that one.','1번째 줄을 보세요. Would a bigger leak fill it sooner 그 뒤의 줄은 그 줄에서 맞게 이어져요.',1,'wrong follows',1,'');
INSERT INTO gradings VALUES(2,2,NULL,'correct',1.0,'24','24','','','','',0,'',0,'','',0,'{}',656943962690771117,4127699795507815629,'2.0.0','That''s right.','맞았어요.',1,'',0,'');
INSERT INTO gradings VALUES(3,3,NULL,'correct',1.0,'24','24','','','','',0,'',0,'','',0,'{}',656943962690771117,4127699795507815629,'2.0.0','That''s right.','맞았어요.',1,'',0,'');
INSERT INTO gradings VALUES(4,4,NULL,'pending',0.0,'','','','','','',0,'',0,'','',0,'{}',656943962690771117,4127699795507815629,'2.0.0','Your teacher will read this. You can send it again until it is marked.','선생님이 읽고 채점할 거예요. 채점 전에는 다시 낼 수 있어요.',1,'',0,'');
CREATE TABLE reopenings (  -- the files to which a regrade moved an opening
  opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
  regrade INTEGER NOT NULL REFERENCES regrades,
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files, given TEXT,
  PRIMARY KEY (opening, regrade)
) STRICT, WITHOUT ROWID;
CREATE TABLE overrides (
  id INTEGER PRIMARY KEY,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  score REAL NOT NULL,
  made_by TEXT NOT NULL,
  reason TEXT NOT NULL,
  made_at INTEGER NOT NULL
, removes INTEGER NOT NULL DEFAULT 0, after_attempt INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO overrides VALUES(1,4,0.5,'Person t','Say by how much',1798565521,0,4);
CREATE TABLE disputes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  text TEXT NOT NULL,
  asked_at INTEGER NOT NULL,
  reply TEXT,
  replied_by TEXT
, replied_at INTEGER NOT NULL DEFAULT 0, unread INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE staff_actions (
  id INTEGER PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  made_by TEXT NOT NULL,
  action TEXT NOT NULL,
  student INTEGER REFERENCES students ON DELETE SET NULL,
  detail TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
INSERT INTO staff_actions VALUES(1,1,'Person t','course-list',NULL,'2',1798565520);
INSERT INTO staff_actions VALUES(2,1,'Person t','assign',NULL,'Homework',1798565521);
INSERT INTO staff_actions VALUES(3,1,'Person t','assign',NULL,'Exam',1798565521);
INSERT INTO staff_actions VALUES(4,1,'Person t','override',1,'50%',1798565521);
INSERT INTO staff_actions VALUES(5,1,'Person t','release-solutions',NULL,'Exam',1798565521);
CREATE TABLE assignees (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  PRIMARY KEY (assignment, student)
) STRICT, WITHOUT ROWID;
CREATE TABLE authored (  -- problems written in the browser
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT UNIQUE,  -- a name, "~" and the number
  owner INTEGER REFERENCES teachers ON DELETE SET NULL,
  shared INTEGER NOT NULL DEFAULT 0,
  chapter TEXT NOT NULL DEFAULT '',
  published INTEGER NOT NULL DEFAULT 0  -- the number of the version in force
) STRICT;
INSERT INTO authored VALUES(1,'tank~1',1,0,'',1);
CREATE TABLE drafts (
  problem TEXT PRIMARY KEY REFERENCES authored (id) ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  saved_by TEXT NOT NULL,
  problem_text TEXT NOT NULL,
  rubric_text TEXT NOT NULL
) STRICT;
INSERT INTO drafts VALUES('tank~1',1,'Person t',replace('format: 1\ntitle: Tank\ngiven: {volume: {value: 120, from: 60, to: 180, by: 10}, pump: 8, leak: 3}\nsteps: {net: pump - leak, time: volume / net}\nstatement: A tank holds {{volume}} L. A pump adds {{pump}} L a minute and a leak loses {{leak}}. ![A tank](images/de9afc877ebabf2c-image.svg)\nparts:\n  time: {ask: How long does it take to fill, answer: time}\n  why: {ask: Explain, kind: written, points: 3}\n','\n',char(10)),replace('format: 1\nmistakes: {added-the-leak: {instead: {net: pump + leak}, hints: [Would a bigger leak fill it sooner]}}\n','\n',char(10)));
CREATE TABLE versions (
  problem TEXT NOT NULL REFERENCES authored (id) ON DELETE CASCADE,
  number INTEGER NOT NULL,
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files,
  published_by TEXT NOT NULL,
  published_at INTEGER NOT NULL,
  PRIMARY KEY (problem, number)
) STRICT, WITHOUT ROWID;
INSERT INTO versions VALUES('tank~1',1,656943962690771117,4127699795507815629,'Person t',1798565521);
CREATE TABLE images (
  name TEXT PRIMARY KEY,  -- starts with a digest, so that it cannot be guessed and never changes
  owner INTEGER REFERENCES teachers ON DELETE SET NULL,
  bytes BLOB NOT NULL
) STRICT;
INSERT INTO images VALUES('de9afc877ebabf2c-image.svg',1,X'3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222f3e');
CREATE TABLE cards (  -- what a search reads; made again from the problems as they change
  problem TEXT PRIMARY KEY,
  stamp INTEGER NOT NULL,
  title_en TEXT NOT NULL,
  title_ko TEXT NOT NULL,
  tags TEXT NOT NULL,
  words TEXT NOT NULL
) STRICT;
INSERT INTO cards VALUES('tank~1',0,'Tank','Tank','[idea:][kind:number][kind:written]','tank~1 tank holds pump adds minute and leak loses images de9afc877ebabf2c svg how long does it take to fill explain ');
CREATE TABLE practice_problems (  -- opened to a class
  class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
  problem TEXT NOT NULL,
  PRIMARY KEY (class, problem)
) STRICT, WITHOUT ROWID;
CREATE TABLE adoptions (  -- mistakes that one teacher's classes add to a rubric
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
  problem TEXT NOT NULL,
  entry TEXT NOT NULL  -- JSON
) STRICT;
CREATE TABLE exams (
  assignment INTEGER PRIMARY KEY REFERENCES assignments ON DELETE CASCADE,
  minutes INTEGER NOT NULL,
  extra_minutes INTEGER NOT NULL,
  code TEXT NOT NULL,
  marks_at INTEGER NOT NULL,
  released INTEGER NOT NULL,
  last_end INTEGER NOT NULL  -- of anyone's window
) STRICT;
INSERT INTO exams VALUES(2,30,0,'',9223372036854775806,2,9223372036854775807);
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
INSERT INTO sittings VALUES(2,1,1,0,1798565521,1798565521,0);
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
INSERT INTO platforms VALUES(1,'http://localhost:36137','tool','http://localhost:36137/auth','http://localhost:36137/token','http://localhost:36137/keys','d1','http://localhost:36137');
CREATE TABLE signing_keys (id INTEGER PRIMARY KEY, pem TEXT NOT NULL) STRICT;
CREATE TABLE tickets (  -- invitations, used nonces, and platforms' requests for a link
  digest TEXT PRIMARY KEY,
  contents TEXT NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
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
INSERT INTO courses VALUES(1,1,'d1','c1',1,'Course <c1>','http://localhost:36137/members');
CREATE TABLE teacher_identities (
  issuer TEXT NOT NULL,
  subject TEXT NOT NULL,
  teacher INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
  PRIMARY KEY (issuer, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO teacher_identities VALUES('http://localhost:36137','t',1);
CREATE TABLE student_identities (  -- one person has a row in each of their classes
  student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE,
  class INTEGER NOT NULL,
  issuer TEXT NOT NULL,
  subject TEXT NOT NULL,
  UNIQUE (class, issuer, subject)
) STRICT;
INSERT INTO student_identities VALUES(1,1,'http://localhost:36137','s');
CREATE TABLE link_tokens (  -- by which a platform's link names an assignment
  token TEXT PRIMARY KEY,
  assignment INTEGER NOT NULL UNIQUE REFERENCES assignments ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO link_tokens VALUES('7015adf7de7173d27c572f553676ce58',1);
CREATE TABLE activities (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  course INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
  resource TEXT NOT NULL,
  token TEXT NOT NULL,
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  line_item TEXT NOT NULL,
  UNIQUE (course, resource)
) STRICT;
INSERT INTO activities VALUES(1,1,'r1','7015adf7de7173d27c572f553676ce58',1,'http://localhost:36137/items/c1-r1?type=1');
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
INSERT INTO outbox VALUES(1,1,0,0,0,'25.0',1798565521,'','');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('platforms',1);
INSERT INTO sqlite_sequence VALUES('courses',1);
INSERT INTO sqlite_sequence VALUES('students',1);
INSERT INTO sqlite_sequence VALUES('authored',1);
INSERT INTO sqlite_sequence VALUES('assignments',2);
INSERT INTO sqlite_sequence VALUES('activities',1);
INSERT INTO sqlite_sequence VALUES('openings',2);
INSERT INTO sqlite_sequence VALUES('attempts',4);
CREATE INDEX sessions_by_student ON sessions (student);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX assignments_by_class ON assignments (class);
CREATE INDEX openings_by_student ON openings (student, problem);
CREATE INDEX attempts_by_opening ON attempts (opening);
CREATE INDEX gradings_by_attempt ON gradings (attempt, regrade);
CREATE INDEX overrides_by_attempt ON overrides (attempt);
CREATE INDEX disputes_by_student ON disputes (student);
CREATE INDEX disputes_by_attempt ON disputes (attempt);
CREATE INDEX staff_actions_by_class ON staff_actions (class);
CREATE TRIGGER openings_never_change BEFORE UPDATE ON openings BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER gradings_never_change BEFORE UPDATE ON gradings BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER openings_stay BEFORE DELETE ON openings WHEN EXISTS (SELECT 1 FROM students WHERE id = OLD.student)
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER attempts_stay BEFORE DELETE ON attempts WHEN EXISTS (SELECT 1 FROM openings WHERE id = OLD.opening)
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER gradings_stay BEFORE DELETE ON gradings WHEN EXISTS (SELECT 1 FROM attempts WHERE id = OLD.attempt)
  AND (SELECT undone_at FROM regrades WHERE id = OLD.regrade) IS NOT 0
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER work_outlasts_a_change_of_section AFTER UPDATE OF section ON students WHEN OLD.section != NEW.section
  BEGIN
    INSERT INTO assignees SELECT DISTINCT assignment, student FROM openings o JOIN assignments a ON a.id = assignment
    WHERE student = NEW.id AND a.section = OLD.section AND a.section != '' ON CONFLICT DO NOTHING;
  END;
CREATE INDEX tickets_by_expiry ON tickets (expires_at);
CREATE INDEX outbox_by_activity ON outbox (activity);
CREATE INDEX outbox_by_time ON outbox (due_at) WHERE changes > 0;
CREATE TRIGGER answers_reach_the_outbox AFTER INSERT ON attempts BEGIN
  UPDATE outbox SET changes = changes + 1 WHERE student = (SELECT student FROM openings WHERE id = NEW.opening)
    AND (SELECT assignment FROM activities WHERE id = activity) = (SELECT assignment FROM openings WHERE id = NEW.opening);
  END;
CREATE TRIGGER staff_actions_reach_the_outbox AFTER INSERT ON staff_actions BEGIN
  UPDATE outbox SET changes = changes + 1, due_at = iif(failures > 0, due_at, 0)
    WHERE activity IN (SELECT a.id FROM activities a JOIN courses c ON c.id = course WHERE class = NEW.class)
    AND student = coalesce(NEW.student, student);
  END;
COMMIT;
PRAGMA user_version = 2;
PRAGMA application_id = 1297314928;
