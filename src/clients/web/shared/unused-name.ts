/** The name itself, else the first of name-2, name-3 and so on that is free. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let unused = name;
  for (let count = 2; isTaken(unused); count++) unused = `${name}-${count}`;
  return unused;
}
