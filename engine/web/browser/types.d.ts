import type { ComponentChildren } from "preact";
import type { Replies } from "replies";

export type Child = ComponentChildren;
/** A form's fields, or an address's query. */
export type Values = Record<string, string>;
/** Loads what an address shows. It runs again at every redraw, so state belongs in the components it returns. */
export type Page = (path: string[], query: Values) => Promise<Child>;
export type Tab = (group: Group, query: Values) => Promise<Child>;

export type Route<Method extends string, Key = keyof Replies> = Key extends `${Method} ${infer Path}`
  ? Path
  : never;
type Blanks<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | Blanks<Rest> : never;
/** A value for each {name} of a route, and whatever else is sent. */
export type Fields<Path> = [Blanks<Path>] extends [never]
  ? [fields?: Record<string, unknown>]
  : [fields: Record<Blanks<Path>, string | number> & Record<string, unknown>];

export type Opening = Replies["GET openings/{opening}"];
export type Part = Opening["parts"][number];
export type Turn = Part["turns"][number];
export type Figure = Opening["figures"][number];
export type Panel = Figure["panels"][number];
export type Work = Replies["GET work"];
export type Group = Replies["GET classes/{class}"];
export type Roster = Replies["GET classes/{class}/roster"];
export type Assignment = Replies["GET classes/{class}/assignments"][number];
export type Report = Replies["GET classes/{class}/report"];
export type Thread = Replies["GET classes/{class}/threads"]["threads"][number];
export type Regrade = Replies["GET classes/{class}/regrade"];
export type Shelf = Replies["GET library"];
export type Preview = Replies["GET bank/{problem}"];
export type Variant = NonNullable<Preview["variant"]>;
