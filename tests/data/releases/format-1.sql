PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE classes (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  title TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  closed_at INTEGER,
  mastery_weights TEXT
) STRICT;
INSERT INTO classes VALUES(1,'c','','UTC',NULL,'');
CREATE TABLE teachers (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  assists_only INTEGER NOT NULL
) STRICT;
INSERT INTO teachers VALUES(1,'t','$argon2id$v=19$m=8192,t=1,p=1$Ip3wgb6LCqPqHuoD9S/xnQ$n84/hRxJSJ7ZLnh2+pbGZTwhfhgXkNqIeZyfi51ODuA',0);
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
  password_hash TEXT,
  UNIQUE (class, code)
) STRICT;
INSERT INTO students VALUES(1,1,'001','가나','','','',1,0,'$argon2id$v=19$m=8192,t=1,p=1$Me2LD5FGuh2JOz4VxfdjSg$elRDMaJNh6VbF+Djs3Oj8rUYoTmMooxZ+3c+/ZxfxJA');
INSERT INTO students VALUES(2,1,'002','Sample','','','',1,0,'$argon2id$v=19$m=8192,t=1,p=1$WQkn3n7ZbBBDrCQbKvBn2g$zetiMzMF4uGN9/sT3lhuCDHHnlTSR2I9x+nlgjgw87U');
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
) STRICT;
INSERT INTO assignments VALUES(1,1,'Week 1','braking',1798237433,4070995199,4070995199,1,0,0,1,0.69999999999999995559,0.0);
CREATE TABLE extensions (
  assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (assignment, student)
) STRICT;
INSERT INTO extensions VALUES(1,2,4073673599);
CREATE TABLE files (
  id INTEGER PRIMARY KEY,  -- a digest of the name and the text
  name TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
INSERT INTO files VALUES(2297488272277057664,'problems/braking.yaml',replace('format: 1\ntitle: {en: An emergency stop, ko: 급정거}\nskills: [kinematics]\ngiven:\n  v: {value: 20, from: 12, to: 30, by: 2}\n  a: {value: 5, choices: [4, 5, 8]}\n  delay: 0.8\nrequire: [v > 2 * a]\nsteps:\n  time: v / a\n  mean_speed: v / 2\n  braking: mean_speed * time\n  total: v * delay + braking\n  speed(t): v - a * t\nchecks:\n  - braking == integral(speed(t), t, 0, time)\nstatement: A van at {{v}} m/s brakes after {{delay}} s, and loses {{a}} m/s each second.\nparts:\n  braking:\n    ask: How long are its skid marks?\n    answer: braking\n    unit: m\n  total:\n    ask: How far does it travel before it stands still?\n    answer: total\n    unit: m\n','\n',char(10)));
INSERT INTO files VALUES(3016705407473536597,'problems/braking.yaml',replace('format: 1\ntitle: {en: An emergency stop, ko: 급정거}\nskills: [kinematics]\ngiven:\n  v: {value: 20, from: 12, to: 30, by: 2}\n  a: {value: 5, choices: [4, 5, 8]}\n  delay: 0.8\nrequire: [v > 2 * a]\nsteps:\n  time: v / a\n  mean_speed: v / 2\n  braking: mean_speed * time\n  total: 2 * v * delay + braking\n  speed(t): v - a * t\nchecks:\n  - braking == integral(speed(t), t, 0, time)\nstatement: A van at {{v}} m/s brakes after {{delay}} s, and loses {{a}} m/s each second.\nparts:\n  braking:\n    ask: How long are its skid marks?\n    answer: braking\n    unit: m\n  total:\n    ask: How far does it travel before it stands still?\n    answer: total\n    unit: m\n','\n',char(10)));
INSERT INTO files VALUES(8737349012824549503,'rubrics/braking.yaml',replace('format: 1\ntolerance: 0.5%\nmistakes:\n  kept-full-speed:\n    instead: {mean_speed: v}\n    hints:\n      - Does the van do {{v}} m/s all the way?\n      - ask: What is its mean speed during the skid?\n        answer: mean_speed\n        unit: m/s\n      - An even fall to zero has half the first speed as its mean.\n  no-reaction:\n    instead: {total: braking}\n    credit: 0.25\n    hints: Did the van brake at once?\nexamples:\n  - {part: total, answer: 96 m, mistakes: [kept-full-speed]}\n','\n',char(10)));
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
INSERT INTO openings VALUES(1,1,'braking',1,0,'{"a":5.0,"delay":0.8,"v":20.0}',2297488272277057664,8737349012824549503,1798237434);
INSERT INTO openings VALUES(2,2,'braking',NULL,0,'{"a":5.0,"delay":0.8,"v":20.0}',3016705407473536597,8737349012824549503,1798237434);
CREATE TABLE attempts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
  move TEXT NOT NULL,
  part TEXT NOT NULL,
  text TEXT NOT NULL,
  received_at INTEGER NOT NULL,
  request_key TEXT NOT NULL  -- the same for a retry of the same request
) STRICT;
INSERT INTO attempts VALUES(1,1,'answer','braking','80',1798237434,'');
INSERT INTO attempts VALUES(2,1,'help','braking','',1798237434,'');
INSERT INTO attempts VALUES(3,1,'answer','braking','40',1798237434,'');
INSERT INTO attempts VALUES(4,1,'answer','total','1',1798237434,'');
INSERT INTO attempts VALUES(5,2,'answer','total','56',1798237434,'');
CREATE TABLE regrades (
  id INTEGER PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  made_by TEXT NOT NULL,
  made_at INTEGER NOT NULL,
  changed INTEGER NOT NULL,
  undone_at INTEGER
) STRICT;
INSERT INTO regrades VALUES(1,1,'(command line)',1798237434,1,NULL);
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
INSERT INTO gradings VALUES(1,1,NULL,'incorrect',0.0,'80 m','80','kept-full-speed','','','',0,'kept-full-speed',1,'','',0,'{}',2297488272277057664,8737349012824549503,'1.0.0','Does the van do 20 m/s all the way?','Does the van do 20 m/s all the way?');
INSERT INTO gradings VALUES(2,2,NULL,'invalid',0.0,'','','','','','',0,'kept-full-speed',2,'','hint:kept-full-speed:1',0,'{}',2297488272277057664,8737349012824549503,'1.0.0','What is its mean speed during the skid?','What is its mean speed during the skid?');
INSERT INTO gradings VALUES(3,3,NULL,'correct',1.0,'40 m','40','','','','',0,'',0,'','',0,'{}',2297488272277057664,8737349012824549503,'1.0.0','That''s right.','맞았어요.');
INSERT INTO gradings VALUES(4,4,NULL,'incorrect',0.0,'1 m','1','','','','',0,'',0,'','step:mean_speed',0,'{"braking":"40"}',2297488272277057664,8737349012824549503,'1.0.0',replace('Not yet, and I can''t tell from this answer which step went differently.\n\nLet''s take it one step at a time.\n\nWhat do you get for "mean speed"?','\n',char(10)),replace('아직 아니에요. 이 답만으로는 어느 단계에서 달라졌는지 알기 어려워요.\n\n한 단계씩 같이 가 볼게요.\n\n‘mean speed’의 값은 얼마인가요?','\n',char(10)));
INSERT INTO gradings VALUES(5,5,NULL,'incorrect',0.0,'56 m','56','','','total','v * delay + braking',0,'',0,'','',0,'{}',3016705407473536597,8737349012824549503,'1.0.0','Look again at the step "total". Is there a factor that you have not used?','‘total’ 단계를 다시 살펴보세요. 곱해야 하는데 빠뜨린 것은 없나요?');
INSERT INTO gradings VALUES(6,5,1,'correct',1.0,'56 m','56','','','','',0,'',0,'','',0,'{}',2297488272277057664,8737349012824549503,'1.0.0','That''s right.','맞았어요.');
CREATE TABLE reopenings (  -- the files to which a regrade moved an opening
  opening INTEGER NOT NULL REFERENCES openings ON DELETE CASCADE,
  regrade INTEGER NOT NULL REFERENCES regrades,
  problem_file INTEGER NOT NULL REFERENCES files,
  rubric_file INTEGER NOT NULL REFERENCES files,
  PRIMARY KEY (opening, regrade)
) STRICT, WITHOUT ROWID;
INSERT INTO reopenings VALUES(2,1,2297488272277057664,8737349012824549503);
CREATE TABLE overrides (
  id INTEGER PRIMARY KEY,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  score REAL NOT NULL,
  made_by TEXT NOT NULL,
  reason TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
INSERT INTO overrides VALUES(1,4,0.5,'(command line)','Half right on paper',1798237434);
CREATE TABLE disputes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
  attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  text TEXT NOT NULL,
  asked_at INTEGER NOT NULL,
  reply TEXT,
  replied_by TEXT
) STRICT;
CREATE TABLE staff_actions (
  id INTEGER PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  made_by TEXT NOT NULL,
  action TEXT NOT NULL,
  student INTEGER REFERENCES students ON DELETE SET NULL,
  detail TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;
INSERT INTO staff_actions VALUES(1,1,'(command line)','roster',NULL,'2',1798237433);
INSERT INTO staff_actions VALUES(2,1,'(command line)','passwords',NULL,'2',1798237433);
INSERT INTO staff_actions VALUES(3,1,'(command line)','assign',NULL,'Week 1',1798237433);
INSERT INTO staff_actions VALUES(4,1,'(command line)','extend',2,'Week 1',1798237434);
INSERT INTO staff_actions VALUES(5,1,'(command line)','override',1,'50%',1798237434);
INSERT INTO staff_actions VALUES(6,1,'(command line)','regrade',NULL,'1',1798237434);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('students',2);
INSERT INTO sqlite_sequence VALUES('assignments',1);
INSERT INTO sqlite_sequence VALUES('openings',2);
INSERT INTO sqlite_sequence VALUES('attempts',5);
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
  BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
COMMIT;
PRAGMA user_version = 1;
PRAGMA application_id = 1297314928;
