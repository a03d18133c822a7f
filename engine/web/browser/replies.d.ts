// What the server replies, by method and route. types.d.ts names the pieces.

type Nothing = Record<string, never>;

interface Axis {
  from: number;
  to: number;
  label: string;
  hidden: boolean;
}

interface Figure {
  id: string;
  caption: string;
  sliders: { name: string; label: string; from: number; to: number; value: number }[];
  panels: {
    x: Axis;
    y: Axis;
    height: number;
    marks: { shape: string; style: string; label: string; points: (number | null)[][] }[];
  }[];
}

interface Turn {
  id: number;
  move: string;
  said: string;
  feedback: string;
  verdict?: string;
  read_as?: string;
  repeated?: boolean;
  override?: { score: number; by: string; reason: string };
  disputes?: { id: number; text: string; reply: string }[];
}

interface Box {
  kind: string;
  unit: string;
  options: string[];
  variables: string[];
}

interface Terms {
  id: number;
  title: string;
  due: string;
  late: boolean;
  rules: string[];
}

interface ProblemRow {
  problem: string;
  assignment: number;
  title: string;
  state: string;
  score: number;
  locked: boolean;
}

type Next = (ProblemRow & { reason: string }) | null;
type Person = { id: string; name: string };
type Grading = { verdict: string; score: number; mistakes: string[] };
type Saved = { assignment: number; warnings?: { problem: string; text: string }[] };

interface Regrade {
  changed: number;
  kept: number;
  spared: number;
  stale: number;
  applied: boolean;
  preview: string;
  changes: {
    student: string;
    name: string;
    problem: string;
    before: number;
    after: number;
    answers: { attempt: number; part: string; answer: string; before: Grading; after: Grading }[];
  }[];
  unfit: { student: string; problem: string; why: string }[];
}

export interface Replies {
  "GET session": {
    demo: boolean;
    csrf?: string;
    teacher?: { id: string };
    student?: { id: string; name: string; class: string; class_title: string; trial: boolean };
  };
  "POST sign-in": { csrf: string };
  "POST demo": { csrf: string };
  "POST sign-out": { csrf: string };
  "POST password": { csrf: string };

  "GET work": {
    next: Next;
    assignments: (Terms & { score: number; problems: ProblemRow[] })[];
    chapters: { title: string; problems: ProblemRow[] }[];
    replies: { opening: number; reply: string }[];
    explorers: { problem: string; figure: string; title: string }[];
  };
  "GET progress": {
    skills: { name: string; tries: number; mastery: number }[];
    ideas: {
      name: string;
      mistake: string;
      title: string;
      repaired: boolean;
      problem: string;
      locked: boolean;
    }[];
    next: Next;
  };
  "POST openings": { id: number };
  "GET openings/{opening}": {
    id: number;
    problem: string;
    title: string;
    source: string;
    background: string;
    statement: string;
    assignment: Terms | null;
    points: number;
    possible: number;
    finished: boolean;
    solved: boolean;
    gave_up: boolean;
    closed: boolean;
    solutions_open: boolean;
    step_help: boolean;
    guided_credit: number;
    part_count: number;
    parts: {
      id: string;
      ask: string;
      box: Box;
      possible: number;
      points: number;
      solved: boolean;
      skipped: boolean;
      guided: boolean;
      answerable: boolean;
      for_credit: boolean;
      turns: Turn[];
      attempts_left?: number;
      waiting?: Box;
      solution?: { answer: string; working: string };
    }[];
    figures: Figure[];
  };
  "POST openings/{opening}/moves": Turn;
  "POST openings/{opening}/reading": { read_as?: string; unreadable?: string };
  "POST openings/{opening}/figures": Figure[];
  "POST explorers/{problem}/{figure}": {
    title: string;
    figures: Figure[];
    presets: { title: string; sliders: Record<string, number> }[];
  };
  "POST attempts/{attempt}/dispute": Nothing;

  "GET bank": { id: string; chapter: string; title: string }[];
  "GET bank/{problem}": {
    stamp: string;
    faults?: {
      file: string;
      line: number;
      column: number;
      cause: string;
      repair: string;
      message: string;
      warning: boolean;
    }[];
    variant?: {
      title: string;
      background: string;
      statement: string;
      steps: { name: string; formula: string; value: string }[];
      parts: {
        id: string;
        ask: string;
        options: { id: string; text: string }[];
        answer: string;
        working: string;
        mistakes: { name: string; answer: string; hints: string[] }[];
      }[];
      figures: Figure[];
    };
  };
  "POST bank/{problem}/grade": Grading & {
    read_as: string;
    alternatives: string[][];
    slip: { step: string; instead: string } | null;
    sure: boolean;
    feedback: string;
    feedback_html: string;
  };
  "POST bank/{problem}/figures": Figure[];

  "GET classes": { number: number; id: string; title: string; closed: boolean }[];
  "POST classes": { number: number };
  "POST end-trial": Nothing;
  "GET classes/{class}": {
    number: number;
    id: string;
    title: string;
    time_zone: string;
    closed: boolean;
    assistant: boolean;
    questions: number;
    staff: { id: string; assistant: boolean }[];
    actions: { by: string; action: string; student: string; detail: string; at: string }[];
  };
  "POST classes/{class}": Nothing;
  "POST classes/{class}/assistants": { password?: string };
  "POST classes/{class}/trial": Nothing;
  "GET classes/{class}/roster": (Person & { active?: boolean; has_password?: boolean })[];
  "POST classes/{class}/roster": {
    added: Person[];
    changed: (Person & { was?: string })[];
    missing: Person[];
    unchanged: number;
    skipped: string[];
    applied: boolean;
  };
  "POST classes/{class}/passwords": (Person & { class: string; password: string })[];
  "POST classes/{class}/active": Nothing;
  "POST classes/{class}/erase": Nothing;
  "GET classes/{class}/assignments": {
    assignment: number;
    title: string;
    problems: string[];
    opens: string;
    due: string;
    solutions: string;
    course_numbers: boolean;
    attempts: number;
    last_counts: boolean;
    step_help: boolean;
    help_credit: number;
    late_credit: number;
    extensions: { student: string; due: string }[];
  }[];
  "POST classes/{class}/assignments": Saved;
  "POST classes/{class}/assignments/{assignment}/extension": Nothing;
  "POST classes/{class}/assignments/{assignment}/copy": Saved;
  "POST classes/{class}/assignments/{assignment}/withdraw": Nothing;

  "GET classes/{class}/report": {
    class: string;
    title: string;
    attempts: number;
    held: {
      id: string;
      shared: boolean;
      name: string;
      students: number;
      who: string[];
      problems: string[];
    }[];
    stuck: {
      student: string;
      problem: string;
      part: string;
      number: number;
      tries: number;
      mistake: string | null;
    }[];
    not_started: string[];
    students: (Person & {
      score: number;
      attempts: number;
      problems: Record<string, number>;
      mastery: Record<string, number>;
    })[];
    problems: {
      id: string;
      title: string;
      parts: { id: string; unaided: number; helped: number; unsolved: number; untried: number }[];
    }[];
    skills: Record<string, string>;
    mistakes: {
      problem: string;
      id: string;
      name: string;
      students: number;
      who: string[];
      holding: number;
      hints: { level: number; shown: number; right_after: number }[];
    }[];
    days: { date: string; attempts: number; solved: number }[];
  };
  "GET classes/{class}/threads": {
    total: number;
    threads: {
      student: string;
      name: string;
      problem: string;
      title: string;
      part: string;
      number: number;
      statement: string;
      ask: string;
      given: Record<string, number>;
      answer: string;
      turns: (Turn & { at: string; score: number; sure: boolean; mistakes: string[]; slip?: string })[];
      labels: Record<string, string[]>;
    }[];
  };
  "GET classes/{class}/discoveries": {
    problem: string;
    title: string;
    id: string;
    instead: Record<string, string>;
    rightly: Record<string, string>;
    students: number;
    who: string[];
    attempts: number[];
    hint: { en: string; ko: string };
    rubric: string;
  }[];
  "POST classes/{class}/discoveries": Regrade;
  "GET classes/{class}/regrade": Regrade & {
    history: { by: string; at: string; changed: number; undone: boolean }[];
  };
  "POST classes/{class}/regrade": Regrade;
  "POST classes/{class}/undo-regrade": Nothing;
  "POST classes/{class}/disputes/{dispute}": Nothing;
  "POST classes/{class}/attempts/{attempt}/override": Nothing;
}

// Without this, a declaration file exports every name in it.
export {};
